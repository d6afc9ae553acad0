// A run is its frame number and the keys that led there. The session keeps those, and the pictures follow elsewhere.
import type { KeyName, KeyPress, KeyScript } from '../scene/keys.js';
import { MAX_FRAMES } from '../scene/values.js';

/** Frames from `first` to `last`, both included. */
export interface FrameRange {
  first: number;
  last: number;
}

/** What a session needs to know of what is played. Only a scene has more than a length. */
export interface Playable {
  frames: number;
  loop?: boolean;
  keys?: Partial<Record<KeyName, string>>;
  script?: KeyScript;
  /** The frames to play over and over while nobody steers, whatever the rest says. */
  range?: FrameRange;
}

/** The frame to draw next, and the way there. What cannot be steered needs only its number. */
export interface Target {
  frame: number;
  /** The run starts, or starts again, from its setup. */
  isFresh: boolean;
  /** The presses that matter between the last target, or the start, and `frame`. */
  script: KeyScript;
}

/** Where a run has got to, and how. Its range is the frames to seek among, which steering past the end adds to. */
export interface Session extends Readonly<FrameRange> {
  readonly frame: number;
  /** The player's own run, once the player has taken over from the script. */
  readonly steering: Readonly<Steering> | undefined;
  /** Goes on one frame. Held keys take over from the script, or from the rest of a run that was sought back in. */
  advance(held: readonly KeyName[]): void;
  /** Goes back one frame, and forgets that frame's keys. */
  retreat(): void;
  /** Goes to any frame, and forgets nothing. */
  seek(frame: number): void;
  /** The keys that are down on this frame. */
  held(): KeyName[];
  /** Every press from frame 0 to this one, the script's among them. */
  recording(): KeyScript;
  /** What has changed since the last target, if anything. */
  nextTarget(): Target | undefined;
}

/** The presses of a steered run, and the last frame that it has reached. */
export interface Steering {
  presses: KeyPress[];
  last: number;
}

/** Starts at the first frame, or at the place of an earlier session and with its steering. */
export function createSession({ frames, loop, keys = {}, script = [], range }: Playable, earlier?: Session): Session {
  const start = range?.first ?? 0;
  const end = range?.last ?? script.reduce((latest, { last }) => Math.max(latest, last), frames - 1);
  // A loop that needs its script would go on without it.
  const isEndless = loop && !range && script.length === 0 && end > 0;
  let steering = earlier?.steering && {
    presses: earlier.steering.presses.filter(({ key }) => key in keys),
    last: earlier.steering.last,
  };
  let frame = earlier && (steering || isEndless || earlier.frame <= end) ? Math.max(start, earlier.frame) : start;
  let asked = -1;
  /** The presses that reach the current frame, and grow while their keys stay down. */
  let open: KeyPress[] = [];

  function recording(): KeyPress[] {
    const begun = (steering?.presses ?? script).filter(({ first }) => first <= frame);
    return begun.map((press) => ({ ...press, last: Math.min(press.last, frame) }));
  }

  function seek(target: number): void {
    frame = target;
    open = [];
    if (frame < asked) asked = -1;
  }

  function forgetWhatFollows(): void {
    steering = { presses: recording(), last: frame };
  }

  function advance(given: readonly KeyName[]): void {
    const held = given.filter((key) => key in keys);
    if (held.length > 0 && steering?.last !== frame) forgetWhatFollows();
    if (frame >= (steering || isEndless ? MAX_FRAMES - 1 : end)) {
      steering = undefined;
      return seek(start);
    }
    frame++;
    if (steering) steering.last = Math.max(steering.last, frame);
    open = held.map((key) => {
      const press = open.find((press) => press.key === key) ?? { key, first: frame, last: frame };
      if (press.first === frame) steering?.presses.push(press);
      press.last = frame;
      return press;
    });
  }

  function nextTarget(): Target | undefined {
    if (frame === asked) return undefined;
    const presses = (steering?.presses ?? script).filter(({ first, last }) => last > asked && first <= frame);
    const result = { frame, isFresh: asked < 0, script: presses };
    asked = frame;
    return result;
  }

  return {
    get frame() {
      return frame;
    },
    get first() {
      return Math.min(start, frame);
    },
    get last() {
      return Math.max(end, frame, steering?.last ?? 0);
    },
    get steering() {
      return steering;
    },
    advance,
    retreat() {
      seek(Math.max(0, frame - 1));
      if (steering) forgetWhatFollows();
    },
    seek,
    held: () =>
      (steering?.presses ?? script).filter(({ first, last }) => first <= frame && frame <= last).map(({ key }) => key),
    recording,
    nextTarget,
  };
}

/** Each press in the syntax of a key script. */
export function scriptEntries(script: KeyScript): string[] {
  return script.map(({ key, first, last }) => `${first === last ? first : `${first}-${last}`}:${key}`);
}
