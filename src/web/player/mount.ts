// A scene in a page: the player, on the page's own thread.
import { checkControls, dialsOf } from '../../playback/dials.js';
import { InputError, show } from '../../messages/errors.js';
import type { Settings } from '../../scene/param-types.js';
import { checkSettings } from '../../scene/params.js';
import type { AnyScene } from '../../scene/scene.js';
import { withDefaults } from '../../scene/stage.js';
import { checkFields } from '../../messages/suggest.js';
import { FRAME_NUMBER, readNumber } from '../../scene/values.js';
import { box, el, setText } from '../viewer/dom.js';
import { createStyle } from '../viewer/style.js';
import figureStyle from './figure.css';
import { refuseFiles } from './packed.js';
import playerStyle from './player.css';
import { Player } from './player.js';
import { createSceneSource, type PlayOptions } from './scene-source.js';

/** The options of `runScene`, and how to show the run. */
export interface MountOptions extends PlayOptions {
  /** Opens paused on this frame. */
  frame?: number;
  /** The parameters that get a control, in this order. Default: all that are not files. */
  controls?: readonly string[];
}

/** A scene in a page. */
export interface Mounted {
  /** Changes parameters, and keeps the frame. */
  set(settings: Settings): void;
  /** Pauses on a frame. */
  seek(frame: number): void;
  play(): void;
  pause(): void;
  /** Stops it, and takes it out of the page. */
  unmount(): void;
}

const OPTIONS = ['size', 'set', 'keys', 'seed', 'palette', 'frame', 'from', 'frames', 'controls'];

/** Adds a player of the scene to the end of an element. A bad option throws; what the scene throws shows in the player. */
export function mount(element: Element, given: AnyScene, options: MountOptions = {}): Mounted {
  if (!element?.append) throw new InputError(`mount takes an element of the page first, not ${show(element)}.`);
  checkFields('option', options, OPTIONS);
  const { frame, controls, ...playOptions } = options;
  const scene = withDefaults(given);
  const readFrame = (value: number): number => readNumber('`frame`', value, FRAME_NUMBER);
  const start = frame === undefined ? undefined : readFrame(frame);
  const source = createSceneSource(given, playOptions);
  const outline = source.load({});
  checkControls(controls, outline.dials);

  const problem = el('p', { className: 'pp-problem', role: 'alert' });
  const label = [scene.title, scene.description].filter(Boolean).join('. ') || 'The scene';
  const onChange = (): void => setText(problem, player.playback.error?.message ?? '');
  const player: Player = new Player(source, outline, { label, controls, onChange });
  const stage = box('pp-stage', player.view.element, problem, player.bar);
  const root = box(
    'putpixel pp-mounted',
    createStyle(playerStyle, figureStyle),
    box('pp-layout', stage, player.panel.element),
  );
  // A click anywhere in it gives it the keys.
  root.tabIndex = -1;
  element.append(root);
  player.listen(root);

  if (start !== undefined) player.seek(start);
  else player.setPaused(matchMedia('(prefers-reduced-motion: reduce)').matches);
  const observer = new IntersectionObserver((entries) => player.setOffScreen(!entries.at(-1)?.isIntersecting));
  observer.observe(player.view.element);

  return {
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
      observer.disconnect();
      player.playback.stop();
      root.remove();
    },
  };
}
