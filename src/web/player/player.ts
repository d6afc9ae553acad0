// The one player: playback, with a picture, a transport, keys and controls. Whoever makes it lays these parts out.
import { imageOf } from '../../formats/image.js';
import { clamp } from '../../math/range.js';
import { createMouse } from '../../playback/keyboard.js';
import { Playback } from '../../playback/playback.js';
import { Session } from '../../playback/session.js';
import type { Outline, Source } from '../../playback/source.js';
import type { Settings } from '../../scene/param-types.js';
import { box, el, isKeyTaken, runShortcut, type Shortcuts } from '../viewer/dom.js';
import { iconButton } from '../viewer/icons.js';
import { PictureView } from '../viewer/picture-view.js';
import { createTransport } from '../viewer/transport.js';
import { createKeypad } from './keypad.js';
import { createPanel } from './panel.js';

/** About one refresh of a screen. */
const REFRESH_MS = 17;

export interface PlayerOptions {
  /** What the picture is, to a screen reader. */
  label: string;
  /** The names of the parameters that get a control. Default: all. */
  controls?: readonly string[];
  /** Whether a point has number fields beside its ring. Default: true. */
  hasCoordinates?: boolean;
  /** Whether the picture may fill its view with pixels of unequal sizes, rather than leave much of it empty. */
  mayStretch?: boolean;
  /** There is a new picture, run or error. */
  onChange(): void;
}

/** Plays a source that has been loaded once. It starts paused, and draws nothing before `seek` or `setPaused`. */
export class Player<Loaded extends Outline = Outline> {
  readonly playback: Playback<Settings, Loaded>;
  readonly view;
  readonly panel;
  readonly keypad = createKeypad(() => this.takeOver());
  readonly transport = createTransport({ seek: (to) => this.seek(to), setPaused: (is) => this.setPaused(is) });
  /** The transport and the keypad. */
  readonly bar;
  /** The settings that the viewer has changed. */
  changes: Settings = {};
  /** As the viewer wishes. Playback also pauses while the player is off screen, and on a still. */
  isPaused = true;

  private readonly restartButton = iconButton('restart', 'Forget my keys and restart', () => {
    // The button is about to be hidden.
    this.focus();
    void this.playback.load(this.changes, false);
  });
  private readonly progress = el('progress', { ariaLabel: 'Replaying', hidden: true });
  private readonly mouse = createMouse();
  private isOffScreen = false;
  private painted: unknown;
  private shownOutline: unknown;

  constructor(
    source: Source<Settings, Loaded>,
    outline: Loaded,
    private readonly options: PlayerOptions,
  ) {
    this.view = new PictureView(options.label, undefined, options.mayStretch);
    this.view.element.append(this.progress);
    Object.assign(this.view.element, { tabIndex: 0, role: 'group', ariaLabel: 'The picture' });
    this.panel = createPanel(
      this.view,
      (changes) => void this.load({ ...this.changes, ...changes }),
      options.hasCoordinates,
    );
    this.transport.element.append(this.restartButton);
    this.bar = box('pp-bar', this.transport.element, this.keypad.element);
    this.followPointer();
    for (const part of [this.transport.element, this.panel.element, this.view.overlay]) this.takeFocusFrom(part);
    const current = { request: this.changes, outline, session: new Session(outline) };
    this.playback = new Playback(current, source, {
      now: () => performance.now(),
      after,
      heldKeys: this.keypad.sample,
      pointer: this.mouse.sample,
      onChange: () => this.refresh(),
    });
    this.playback.isPaused = true;
  }

  /** Loads again with these changes, at the same frame. */
  load(changes = this.changes): Promise<unknown> {
    this.changes = changes;
    this.showControls();
    return this.playback.load(changes, true);
  }

  seek(frame: number): void {
    this.isPaused = true;
    this.playback.seek(frame);
    this.refresh();
  }

  setPaused(isPaused: boolean): void {
    this.isPaused = isPaused;
    this.refresh();
    this.playback.setPaused(this.playback.isPaused);
  }

  /** Gives the keys to the picture. */
  focus(): void {
    this.view.element.focus({ preventScroll: true });
  }

  /** While nobody can see the picture, the player neither plays nor takes keys. */
  setOffScreen(isOffScreen: boolean): void {
    this.isOffScreen = isOffScreen;
    this.setPaused(this.isPaused);
  }

  /** Hears the keys that are pressed inside `scope`. The scene's own go before any shortcut. */
  listen(scope: GlobalEventHandlers, more?: Shortcuts): void {
    scope.addEventListener('keydown', (event) => {
      if (this.isOffScreen || isKeyTaken(event)) return;
      const hasTransport = this.transport.element.offsetWidth > 0;
      if (this.keypad.onKey(event)) event.preventDefault();
      else runShortcut(event, { ...more, ...(hasTransport && this.transport.shortcuts) });
    });
    scope.addEventListener('keyup', this.keypad.onKey);
    // A release that happens elsewhere is never heard.
    scope.addEventListener('blur', this.keypad.releaseAll, true);
  }

  /** The viewer starts to steer. */
  private takeOver(): void {
    this.focus();
    if (this.isPaused) this.setPaused(false);
  }

  /** Gives the mouse or the first finger to a scene that uses the pointer. With Shift, a press is the view's own. */
  private followPointer(): void {
    const { overlay, canvas } = this.view;
    const hear = (event: PointerEvent): void => {
      if (this.playback.current.outline.pointer === undefined || !event.isPrimary || event.target !== overlay) return;
      if (event.type === 'pointerdown') {
        if (event.button !== 0 || event.shiftKey) return;
        event.stopPropagation();
        overlay.setPointerCapture(event.pointerId);
        this.takeOver();
      }
      const { x, y } = this.view.placeOf(event);
      const isDown = event.type !== 'pointerup' && overlay.hasPointerCapture(event.pointerId);
      this.mouse.hear(clamp(Math.floor(x), 0, canvas.width - 1), clamp(Math.floor(y), 0, canvas.height - 1), isDown);
    };
    overlay.onpointerdown = overlay.onpointermove = overlay.onpointerup = hear;
    overlay.onlostpointercapture = this.mouse.release;
  }

  /** A control that kept the focus after a click would take keys from the scene, or Space from the transport. */
  private takeFocusFrom(part: HTMLElement): void {
    let isPointing = false;
    part.addEventListener('pointerdown', () => (isPointing = true), true);
    part.addEventListener('keydown', () => (isPointing = false));
    const take = ({ type, target }: Event): void => {
      const hasKeys = Object.keys(this.playback.current.outline.keys ?? {}).length > 0;
      const done = type === 'click' ? 'button, [type=range]' : 'select, [type=checkbox], [type=color], [type=range]';
      if (isPointing && (hasKeys || part === this.transport.element) && (target as Element).closest(done)) this.focus();
    };
    part.addEventListener('click', take);
    part.addEventListener('change', take);
  }

  private showControls(): void {
    const { controls } = this.options;
    const { dials = [] } = (this.shownOutline = this.playback.current.outline);
    this.panel.show(
      controls?.flatMap((name) => dials.filter((dial) => dial.name === name)) ?? dials.filter((dial) => !dial.isHidden),
      this.playback.current.request === this.changes ? {} : this.changes,
    );
  }

  private refresh(): void {
    const { playback, isPaused } = this;
    const { outline, session } = playback.current;
    const { frame, first, last, steering } = session;
    const isStill = first === last && Object.keys(outline.keys ?? {}).length === 0 && outline.pointer === undefined;
    if (playback.isPaused !== (isPaused || isStill || this.isOffScreen)) playback.setPaused(!playback.isPaused);

    if (playback.drawn && playback.drawn !== this.painted) this.view.show(imageOf(playback.drawn.picture));
    this.painted = playback.drawn;
    if (outline !== this.shownOutline) this.showControls();
    Object.assign(this.progress, { hidden: playback.progress === undefined, value: playback.progress ?? 0 });
    this.view.overlay.classList.toggle('pp-pointed', outline.pointer !== undefined);
    this.transport.element.hidden = isStill;
    this.transport.show({ frame, first, last, isPaused });
    this.restartButton.hidden = !steering;
    this.keypad.show(outline, session.held());
    this.options.onChange();
  }
}

/** Every wait ends on a refresh of the screen, so a hidden tab does no work. */
function after(ms: number, action: () => void): () => void {
  let request = 0;
  const wait = (): void => void (request = requestAnimationFrame(action));
  const timer = ms > REFRESH_MS ? setTimeout(wait, ms - REFRESH_MS) : void wait();
  return () => {
    clearTimeout(timer);
    cancelAnimationFrame(request);
  };
}
