// Keeps a session, its clock and the source of its pictures in step, through pauses, reloads and errors.
import { clamp } from '../math/range.js';
import type { Picture } from '../raster/picture.js';
import type { KeyName, PointerInput } from '../scene/keys.js';
import { createClock, type Clock } from './clock.js';
import { Session, type Target } from './session.js';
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
  /** The pointer for the next frame, unless it rests. */
  pointer?(): PointerInput | undefined;
  /** There is a new picture, an error or progress. */
  onChange(): void;
}

/** How long a load waits for the source to finish what it is doing, before taking it to hang. */
const HANG_MS = 1000;
/** How long a scene that draws every frame is left to itself, and how long its replay can keep a load waiting. */
const [SLICE_MS, PATIENCE_MS] = [30, 250];
/** How many frames are in the first slice, before the scene's speed is known. */
const FIRST_STRIDE = 8;
/** A delay times a rate may come out a hair over a whole number. */
const SLACK = 1e-6;

/** Something being played. It waits for its source, but never for the screen. It starts with `setPaused`. */
export class Playback<Request, Loaded extends Outline = Outline> {
  /** The newest picture. */
  drawn?: { frame: number; picture: Picture };
  /** What stopped the run. A load that succeeds clears it, and so does a seek if the error came from a frame. */
  error?: Error;
  isPaused = false;
  /** During a long replay, the share of it that is done. */
  progress?: number;
  /** False from the start of a load until one succeeds. */
  isLoaded = true;

  private clock: Clock;
  /** How many of the clock's beats the present frame has been shown for. */
  private beats = 0;
  /** How many frames the source draws in a slice of time, if it must draw every one, and the last that it drew. */
  private stride = FIRST_STRIDE;
  private reached = -1;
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
    this.clock = createClock(this.current.outline.fps, this.environment.now());
    this.catchUp();
  }

  /** Pauses, and goes one frame on, or one back, which forgets that frame's keys. */
  step(direction: 1 | -1): void {
    if (this.error) return;
    if (direction > 0) this.advance();
    else this.current.session.retreat();
    this.setPaused(true);
  }

  /** Pauses, and goes to a frame. If the one that it leaves hangs, a load ends that. */
  seek(frame: number): void {
    if (this.error && this.isLoaded) {
      this.error = undefined;
      this.current = { ...this.current, session: new Session(this.current.outline, this.current.session) };
    }
    const since = this.isLoaded && this.source.stop ? this.task?.since : undefined;
    if (since !== undefined) {
      this.environment.after(Math.max(0, HANG_MS - this.busyMs), () => {
        if (this.task?.since === since && !this.waitingLoad) void this.load(this.current.request, true);
      });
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
    this.progress = undefined;
    const before = this.current;
    await this.perform(async () => {
      const outline = await this.source.load(request);
      this.current = { request, outline, session: new Session(outline, keepsPlace ? before.session : undefined) };
      this.clock = createClock(outline.fps, this.environment.now());
      [this.error, this.isLoaded, this.stride] = [undefined, true, FIRST_STRIDE];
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
    // A replay that has made way for a load must not start again.
    if (this.waitingLoad && this.progress !== undefined) return;
    // This goes before a load that waits, or nothing would show while a slider is being dragged.
    const target = this.nextTarget();
    if (target) {
      void this.perform(() => this.drawUpTo(target));
    } else if (!this.isPaused && !this.waitingLoad) {
      this.cancelTimer = this.environment.after(this.clock.waitMs(this.environment.now()), () => this.tick());
    }
  }

  private nextTarget(): Target | undefined {
    const { session, outline } = this.current;
    return session.nextTarget(outline.drawsEveryFrame ? this.stride : Infinity);
  }

  /** A long way is gone in slices, between which the old picture stays, events are heard and a load may overtake. */
  private async drawUpTo(first: Target): Promise<void> {
    const { environment } = this;
    const started = environment.now();
    for (let target = first, rested = started; ;) {
      const picture = await this.drawSlice(target);
      const { session, outline } = this.current;
      const isBehind = outline.drawsEveryFrame && target.frame < session.frame;
      if (isBehind && environment.now() - rested >= SLICE_MS) {
        this.progress = target.frame / session.frame;
        environment.onChange();
        await new Promise<void>((resolve) => environment.after(0, resolve));
        rested = environment.now();
        if (this.isStopped || (this.waitingLoad && rested - started > PATIENCE_MS)) return;
      }
      const next = isBehind && this.nextTarget();
      if (next) target = next;
      else {
        // The time that setup and a replay took is not owed to the frames.
        if (first.isFresh || rested > started) this.clock = createClock(outline.fps, environment.now());
        [this.drawn, this.progress] = [{ frame: target.frame, picture }, undefined];
        return;
      }
    }
  }

  private async drawSlice(target: Target): Promise<Picture> {
    const since = this.environment.now();
    if (this.task) this.task.since = since;
    const picture = await this.source.draw(target);
    const framesPerMs = (target.frame - this.reached) / (this.environment.now() - since);
    if (!target.isFresh)
      this.stride = clamp(Math.floor(framesPerMs * SLICE_MS), 1, 4 * (target.frame - this.reached) + 8);
    this.reached = target.frame;
    return picture;
  }

  private advance(): void {
    this.current.session.advance(this.environment.heldKeys(), this.environment.pointer?.());
  }

  private tick(): void {
    const now = this.environment.now();
    const { session, outline } = this.current;
    const beatsOfFrame = (): number => (outline.delays ? outline.delays[session.frame] * outline.fps : 1);
    if (this.clock.waitMs(now) === 0) this.beats += this.clock.take(now);
    // A scene that cannot skip a draw slows down, where catching up would only put it further behind.
    if (outline.drawsEveryFrame) this.beats = Math.min(this.beats, this.stride);
    while (this.beats + SLACK >= beatsOfFrame()) {
      this.beats -= beatsOfFrame();
      this.advance();
    }
    this.catchUp();
  }

  private perform(work: () => Promise<void>): Promise<void> {
    this.cancelTimer?.();
    const done = work()
      .catch((error: Error) => {
        this.progress = undefined;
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
