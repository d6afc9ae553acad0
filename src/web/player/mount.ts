// A scene in a page: the player, on the page's own thread.
import { checkControls, dialsOf, type Dial } from '../../playback/dials.js';
import { InputError, show } from '../../messages/errors.js';
import type { Settings } from '../../scene/param-types.js';
import { checkSettings } from '../../scene/params.js';
import type { AnyScene, SceneOptions } from '../../scene/scene.js';
import { withDefaults } from '../../scene/stage.js';
import { checkFields, unknownName } from '../../messages/suggest.js';
import { FRAME_NUMBER, readNumber, readPoint } from '../../scene/values.js';
import { box, el, hasModifier, isKeyTaken, setText } from '../viewer/dom.js';
import { createStyle } from '../viewer/style.js';
import figureStyle from './figure.css';
import { refuseFiles, type FigureOptions } from './packed.js';
import playerStyle from './player.css';
import { Player } from './player.js';
import { createSceneSource } from './scene-source.js';

/** The options of `runScene`, and how to show the run. */
export interface MountOptions extends SceneOptions, FigureOptions {
  /** The parts to leave out: the playback bar, the keys on screen, and the number fields of points. */
  hide?: readonly ('bar' | 'keys' | 'coordinates')[];
  /** There is a new picture. */
  onDraw?(mounted: Mounted): void;
  /** The scene has failed, and the player shows why. */
  onError?(error: Error): void;
}

/** A scene in a page. */
export interface Mounted {
  /** The frame on screen. */
  readonly frame: number;
  readonly paused: boolean;
  /** The values of the parameters that are not files. */
  readonly params: Readonly<Record<string, unknown>>;
  /** What the scene's `setup` gave, as it is now. */
  readonly state: unknown;
  /** Changes parameters, and keeps the frame. */
  set(settings: Settings): void;
  /** Pauses on a frame. */
  seek(frame: number): void;
  play(): void;
  pause(): void;
  /** Stops it, and takes it out of the page. */
  unmount(): void;
}

const OPTIONS = 'size set keys seed palette frame from frames controls hide onDraw onError'.split(' ');
export const PARTS = ['bar', 'keys', 'coordinates'] as const;

/** Adds a player of the scene to the end of an element. A bad option throws; what the scene throws shows in the player. */
export function mount(element: Element, scene: AnyScene, options: MountOptions = {}): Mounted {
  if (!element?.append) throw new InputError(`mount takes an element of the page first, not ${show(element)}.`);
  if (typeof scene === 'string') {
    throw new InputError(`mount takes a scene, not ${show(scene)}. Import a built-in one from 'putpixel/scenes/NAME'.`);
  }
  checkFields('option', options, OPTIONS);
  return mountScene(element, scene, () => scene, options);
}

/** The first run is of `first`, and each later one of a scene from `freshScene`. */
export function mountScene(
  parent: ParentNode,
  first: AnyScene,
  freshScene: () => AnyScene | Promise<AnyScene>,
  { frame, controls, hide = [], onDraw, onError, ...playOptions }: MountOptions,
): Mounted {
  const scene = withDefaults(first);
  const readFrame = (value: number): number => readNumber('`frame`', value, FRAME_NUMBER);
  const start = frame === undefined ? undefined : readFrame(frame);
  const source = createSceneSource(freshScene, playOptions);
  const outline = source.use(first, {});
  checkControls(controls, outline.dials ?? []);
  checkParts(hide);

  const problem = el('p', { className: 'pp-problem', role: 'alert' });
  const label = [scene.title, scene.description].filter(Boolean).join('. ') || 'The scene';
  const [mayStretch, hasCoordinates] = [parent !== document.body, !hide.includes('coordinates')];
  const player: Player = new Player(source, outline, { label, controls, mayStretch, hasCoordinates, onChange });
  const { playback, view } = player;
  const reset = el(
    'button',
    { type: 'button', className: 'pp-link pp-reset', ariaLabel: 'Reset the parameters' },
    'Reset',
  );
  reset.onclick = () => {
    player.focus();
    void player.load({});
  };
  const stage = box('pp-stage', view.element, problem, player.bar);
  const layout = box('pp-card pp-stack pp-layout', stage, box('pp-side', player.panel.element, reset));
  const root = box('putpixel pp-mounted', createStyle(playerStyle, figureStyle), layout);
  root.dataset.hide = hide.join(' ');
  // A click anywhere in it gives it the keys.
  root.tabIndex = -1;
  parent.append(root);
  const stopSharing = sharePage(root, player);

  let told: Pick<typeof playback, 'drawn' | 'error'> = {};
  function onChange(): void {
    const [{ drawn, error }, before] = [playback, told];
    told = { drawn, error };
    setText(problem, error?.message ?? '');
    if (start === undefined || !player.isPaused) root.classList.add('pp-plays');
    reset.disabled = Object.keys(player.changes).length === 0;
    // Afterwards, so that the page's own code can neither stop playback by throwing nor call back into it.
    if (drawn && drawn !== before.drawn) queueMicrotask(() => onDraw?.(mounted));
    if (error && error !== before.error) queueMicrotask(() => onError?.(error));
  }

  const mounted: Mounted = {
    get frame() {
      return playback.drawn?.frame ?? playback.current.session.frame;
    },
    get paused() {
      return player.isPaused;
    },
    get params() {
      return Object.fromEntries(playback.current.outline.dials?.map((dial) => [dial.name, valueOf(dial)]) ?? []);
    },
    get state() {
      return source.state();
    },
    set(settings) {
      checkSettings(scene.params, settings);
      refuseFiles(scene, settings);
      dialsOf(scene.params, settings);
      void player.load({ ...player.changes, ...settings });
    },
    seek: (target) => player.seek(readFrame(target)),
    play: () => player.setPaused(false),
    pause: () => player.setPaused(true),
    unmount() {
      stopSharing();
      playback.stop();
      root.remove();
    },
  };
  if (start !== undefined) player.seek(start);
  else player.setPaused(matchMedia('(prefers-reduced-motion: reduce)').matches);
  return mounted;
}

const valueOf = ({ kind, name, value }: Dial): unknown => (kind === 'point' ? readPoint(name, value) : value);

function checkParts(hide: readonly string[]): void {
  if (!Array.isArray(hide)) throw new InputError(`\`hide\` must be a list, such as ['bar'], not ${show(hide)}.`);
  const stray = hide.find((part) => !PARTS.includes(part));
  if (stray !== undefined) throw unknownName('part', String(stray), PARTS, `Choose from: ${PARTS.join(', ')}.`);
}

/** The player has the keys, and runs, only while the reader is with it. The function that this gives ends that. */
function sharePage(root: HTMLElement, player: Player): () => void {
  const letGo = (): void => (root.querySelector<HTMLElement>(':focus') ?? root).blur();
  player.listen(root);
  root.addEventListener('keydown', (event) => {
    // Docs sites have shortcuts of their own, such as the arrows for the next page.
    if (event.key === 'Escape') letGo();
    else if (event.defaultPrevented || (isKeyTaken(event) && !hasModifier(event))) event.stopPropagation();
  });
  const observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (target !== root) player.setOffScreen(!isIntersecting);
      else if (!isIntersecting) letGo();
    }
  });
  for (const element of [root, player.view.element]) observer.observe(element);
  return () => observer.disconnect();
}
