// The one player: playback, with a picture, a transport, keys and controls. Whoever makes it lays these parts out.
import { Playback } from '../../playback/playback.js';
import { createSession } from '../../playback/session.js';
import type { Outline, Source } from '../../playback/source.js';
import type { Settings } from '../../scene/param-types.js';
import { box, isKeyTaken } from '../viewer/dom.js';
import { iconButton } from '../viewer/icons.js';
import { createPictureView } from '../viewer/picture-view.js';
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
  /** What the viewer has changed so far. */
  changes?: Settings;
  /** There is a new picture, run or error. */
  onChange(): void;
}

/** Plays a source that has been loaded once. It starts paused, and draws nothing before `seek` or `setPaused`. */
export class Player<Loaded extends Outline = Outline> {
  readonly playback: Playback<Settings, Loaded>;
  readonly view;
  readonly panel;
  readonly keypad = createKeypad(() => this.isPaused && this.setPaused(false));
  readonly transport = createTransport({ seek: (to) => this.seek(to), setPaused: (is) => this.setPaused(is) });
  /** The transport and the keypad. */
  readonly bar;
  /** The settings that the viewer has changed. */
  changes: Settings;
  /** As the viewer wishes. Playback also pauses while the player is off screen, and on a still. */
  isPaused = true;

  private readonly restartButton = iconButton(
    'restart',
    'Forget my keys and restart',
    () => void this.playback.load(this.changes, false),
  );
  private isOffScreen = false;
  private painted: unknown;
  private shownOutline: unknown;

  constructor(
    source: Source<Settings, Loaded>,
    outline: Loaded,
    private readonly options: PlayerOptions,
  ) {
    this.changes = options.changes ?? {};
    this.view = createPictureView(options.label);
    Object.assign(this.view.element, { tabIndex: 0, role: 'group', ariaLabel: 'The picture' });
    this.panel = createPanel(this.view, (changes) => void this.load({ ...this.changes, ...changes }));
    this.transport.element.append(this.restartButton);
    this.bar = box('pp-bar', this.transport.element, this.keypad.element);
    // A button that kept the focus after a click would take Space and Enter from the scene.
    this.transport.element.onclick = ({ detail }) => detail > 0 && this.view.element.focus({ preventScroll: true });
    const current = { request: this.changes, outline, session: createSession(outline) };
    this.playback = new Playback(current, source, {
      now: () => performance.now(),
      after,
      heldKeys: this.keypad.sample,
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

  /** Stops drawing while nobody can see it. */
  setOffScreen(isOffScreen: boolean): void {
    this.isOffScreen = isOffScreen;
    this.setPaused(this.isPaused);
  }

  /** Hears the keys that are pressed inside `scope`. Those that the player has no use for go to `onOther`. */
  listen(scope: GlobalEventHandlers, onOther?: (event: KeyboardEvent) => boolean): void {
    scope.addEventListener('keydown', (event) => {
      if (isKeyTaken(event)) return;
      if (this.keypad.onKey(event) || this.transport.onKey(event) || onOther?.(event)) event.preventDefault();
    });
    scope.addEventListener('keyup', this.keypad.onKey);
    // A release that happens elsewhere is never heard.
    scope.addEventListener('blur', this.keypad.releaseAll, true);
  }

  private showControls(): void {
    const { controls } = this.options;
    const { dials = [] } = (this.shownOutline = this.playback.current.outline);
    this.panel.show(
      controls?.flatMap((name) => dials.filter((dial) => dial.name === name)) ?? dials,
      this.playback.current.request === this.changes ? {} : this.changes,
    );
  }

  private refresh(): void {
    const { playback, isPaused } = this;
    const { outline, session } = playback.current;
    const { frame, first, last, steering } = session;
    const isStill = first === last && Object.keys(outline.keys ?? {}).length === 0;
    if (playback.isPaused !== (isPaused || isStill || this.isOffScreen)) playback.setPaused(!playback.isPaused);

    if (playback.drawn && playback.drawn !== this.painted) this.view.show((this.painted = playback.drawn).picture);
    if (outline !== this.shownOutline) this.showControls();
    this.transport.element.hidden = isStill;
    this.transport.show({ frame, first, last, isPaused });
    this.restartButton.hidden = !steering;
    this.keypad.show(outline.keys, session.held());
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
