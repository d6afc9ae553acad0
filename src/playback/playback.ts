// Keeps a session, its clock and the source of its pictures in step, through pauses, reloads and errors.
import type { Picture } from '../raster/picture.js';
import type { KeyName } from '../scene/keys.js';
import { createClock, type Clock } from './clock.js';
import { createSession, type Session } from './session.js';
import type { Outline, Source } from './source.js';

/** One run, and what it was loaded from. */
export interface Current<Request, Loaded extends Outline = Outline> {
  request: Request;
  outline: Loaded;
  session: Session;
}

/** What playback needs from the terminal or the page that it runs in. */
export interface Environment {
  /** The time in milliseconds. */
  now(): number;
  /** Calls `action` after about `ms`, and gives the means to cancel that. */
  after(ms: number, action: () => void): () => void;
  /** The keys for the next frame. */
  heldKeys(): KeyName[];
  /** There is a new picture or an error. */
  onChange(): void;
}

/** How long a load waits for the source to finish what it is doing, before taking it to hang. */
const HANG_MS = 1000;
/** A delay times a rate may come out a hair over a whole number. */
const SLACK = 1e-6;

/** Something being played. It waits for its source, but never for the screen. It starts with `setPaused`. */
export class Playback<Request, Loaded extends Outline = Outline> {
  /** The newest picture. */
  drawn?: { frame: number; picture: Picture };
  /** What stopped the run. A load that succeeds clears it, and so does a seek if the error came from a frame. */
  error?: Error;
  isPaused = false;
  /** False from the start of a load until one succeeds. */
  isLoaded = true;

  private clock: Clock;
  /** How many of the clock's beats the present frame has been shown for. */
  private beats = 0;
  private cancelTimer?: () => void;
  /** What the source is doing. It settles, and never fails, when the source is free. */
  private task?: { since: number; done: Promise<void> };
  private waitingLoad?: symbol;
  private isStopped = false;

  constructor(
    public current: Current<Request, Loaded>,
    private readonly source: Source<Request, Loaded>,
    private readonly environment: Environment,
  ) {
    this.clock = createClock(current.outline.fps, environment.now());
  }

  /** How long the source has been at its present task. */
  get busyMs(): number {
    return this.task ? this.environment.now() - this.task.since : 0;
  }

  /** Plays on, or pauses. The time since the last frame is not made up for. */
  setPaused(isPaused: boolean): void {
    this.isPaused = isPaused;
    this.beats = 0;
    this.clock.reset(this.environment.now());
    this.catchUp();
  }

  /** Pauses, and goes one frame on, or one back, which forgets that frame's keys. */
  step(direction: 1 | -1): void {
    if (this.error) return;
    if (direction > 0) this.current.session.advance(this.environment.heldKeys());
    else this.current.session.retreat();
    this.setPaused(true);
  }

  /** Pauses, and goes to a frame. */
  seek(frame: number): void {
    if (this.error && this.isLoaded) {
      this.error = undefined;
      this.current = { ...this.current, session: createSession(this.current.outline, this.current.session) };
    }
    this.current.session.seek(frame);
    this.setPaused(true);
  }

  /** Loads anew and starts another run, unless a later load overtakes this one while it waits. */
  async load(request: Request, keepsPlace: boolean): Promise<'loaded' | 'failed' | 'overtaken'> {
    const own = (this.waitingLoad = Symbol());
    while (this.task) {
      const cancel = this.environment.after(Math.max(0, HANG_MS - this.busyMs), () => this.source.stop?.());
      await this.task.done;
      cancel();
      if (this.waitingLoad !== own) return 'overtaken';
    }
    this.waitingLoad = undefined;
    this.isLoaded = false;
    const before = this.current;
    await this.perform(async () => {
      const outline = await this.source.load(request);
      this.current = { request, outline, session: createSession(outline, keepsPlace ? before.session : undefined) };
      this.clock = createClock(outline.fps, this.environment.now());
      [this.error, this.isLoaded] = [undefined, true];
    });
    return this.current !== before ? 'loaded' : this.waitingLoad ? 'overtaken' : 'failed';
  }

  /** Leaves the run and the error as they are now. */
  stop(): void {
    this.isStopped = true;
    this.cancelTimer?.();
  }

  /**
   * Draws the session's frame if it has moved, and else waits for the next. Only the timer moves the session on,
   * so that a slow source on this very thread leaves the environment time for its events.
   */
  private catchUp(): void {
    this.cancelTimer?.();
    if (this.task || this.error || this.isStopped || !this.isLoaded) return;
    // This goes before a load that waits, or nothing would show while a slider is being dragged.
    const target = this.current.session.nextTarget();
    if (target) {
      void this.perform(async () => {
        const picture = await this.source.draw(target);
        // The time that setup took is not owed to the frames.
        if (target.isFresh) this.clock.reset(this.environment.now());
        this.drawn = { frame: target.frame, picture };
      });
    } else if (!this.isPaused && !this.waitingLoad) {
      this.cancelTimer = this.environment.after(this.clock.waitMs(this.environment.now()), () => this.tick());
    }
  }

  private tick(): void {
    const now = this.environment.now();
    const { session, outline } = this.current;
    const beatsOfFrame = (): number => (outline.delays ? outline.delays[session.frame] * outline.fps : 1);
    if (this.clock.waitMs(now) === 0) this.beats += this.clock.take(now);
    while (this.beats + SLACK >= beatsOfFrame()) {
      this.beats -= beatsOfFrame();
      session.advance(this.environment.heldKeys());
    }
    this.catchUp();
  }

  private perform(work: () => Promise<void>): Promise<void> {
    this.cancelTimer?.();
    const done = work()
      .catch((error: Error) => {
        if (!this.waitingLoad && !this.isStopped) this.error = error;
      })
      .then(() => {
        this.task = undefined;
        this.environment.onChange();
        this.catchUp();
      });
    this.task = { since: this.environment.now(), done };
    return done;
  }
}
