// A run is its frame number and the keys that led there. The session keeps those, and the pictures follow elsewhere.
import {
  playKeyScript,
  type Control,
  type Input,
  type KeyName,
  type KeyScript,
  type PointerInput,
  type ScriptEntry,
} from '../scene/keys.js';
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
  /** What it uses the pointer for. */
  pointer?: string;
  script?: KeyScript;
  /** The frames to play over and over while nobody steers, whatever the rest says. */
  range?: FrameRange;
}

/** The frame to draw next, and the way there. What cannot be steered needs only its number. */
export interface Target {
  frame: number;
  /** The run starts, or starts again, from its setup, and where that is possible from fresh modules. */
  isFresh: boolean;
  /** The entries that matter between the last target, or the start, and `frame`. */
  script: KeyScript;
}

/** Where a run has got to, and how. Its range is the frames to seek among, which steering past the end adds to. */
export interface Session extends Readonly<FrameRange> {
  readonly frame: number;
  /** The player's own run, once the player has taken over from the script. */
  readonly steering: Readonly<Steering> | undefined;
  /**
   * Goes on one frame. A key or a click takes over from the script, or from the rest of a run that was sought back in.
   * A pointer that only moves takes over from neither.
   */
  advance(held: readonly KeyName[], pointer?: PointerInput): void;
  /** Goes back one frame, and forgets that frame's keys. */
  retreat(): void;
  /** Goes to any frame, and forgets nothing. */
  seek(frame: number): void;
  /** The keys that are down on this frame. */
  held(): KeyName[];
  /** The pointer on this frame, if the scene uses it. */
  pointer(): PointerInput | undefined;
  /** Every entry from frame 0 to this one, the script's among them. */
  recording(): KeyScript;
  /** What has changed since the last target, if anything. It goes no more than `most` frames further. */
  nextTarget(most?: number): Target | undefined;
}

/** The script of a steered run, and the last frame that it has reached. */
export interface Steering {
  entries: ScriptEntry[];
  last: number;
}

/** Starts at the first frame, or at the place of an earlier session and with its steering. */
export function createSession(playable: Playable, earlier?: Session): Session {
  const { frames, loop, keys = {}, script = [], range } = playable;
  const hasPointer = playable.pointer !== undefined;
  const takes = (key: Control): boolean => (key === 'button' ? hasPointer : key in keys);
  const start = range?.first ?? 0;
  const end = range?.last ?? script.reduce((latest, { last }) => Math.max(latest, last), frames - 1);
  // A loop that needs its script would go on without it.
  const isEndless = loop && !range && script.length === 0 && end > 0;
  let steering = earlier?.steering && {
    entries: earlier.steering.entries.filter((entry) => takes('key' in entry ? entry.key : 'button')),
    last: earlier.steering.last,
  };
  let frame = earlier && (steering || isEndless || earlier.frame <= end) ? Math.max(start, earlier.frame) : start;
  let asked = -1;
  /** The presses that reach the current frame, and grow while their keys stay down. */
  let open = new Map<Control, ScriptEntry>();

  /** A glide that is under way stays whole, as a shorter one would pass through other places. */
  function recording(): ScriptEntry[] {
    const begun = (steering?.entries ?? script).filter(({ first }) => first <= frame);
    return begun.map((entry) => ('key' in entry ? { ...entry, last: Math.min(entry.last, frame) } : entry));
  }

  /** The entries that decide the frames after `after`, up to `last`. The pointer's place goes back to its last jump. */
  function entriesFor(after: number, last: number): KeyScript {
    const entries = steering?.entries ?? script;
    const jump = entries.findLastIndex((entry) => 'to' in entry && entry.first === entry.last && entry.last <= after);
    return entries.filter((entry, n) => entry.first <= last && ('to' in entry ? n >= jump : entry.last > after));
  }

  const input = (): Input => playKeyScript(entriesFor(frame - 1, frame))(frame);

  function seek(target: number): void {
    frame = target;
    open = new Map();
    if (frame < asked) asked = -1;
  }

  function forgetWhatFollows(): void {
    steering = { entries: recording(), last: frame };
  }

  function advance(given: readonly KeyName[], heard?: PointerInput): void {
    const pointer = hasPointer ? heard : undefined;
    const held = [...given, ...(pointer?.down ? (['button'] as const) : [])].filter(takes);
    const isReplaying = steering ? frame < steering.last : script.length > 0;
    const isSteered = held.length > 0 || (pointer !== undefined && !isReplaying);
    if (isSteered && steering?.last !== frame) forgetWhatFollows();
    if (frame >= (steering || isEndless ? MAX_FRAMES - 1 : end)) {
      steering = undefined;
      return seek(start);
    }
    frame++;
    if (steering) steering.last = Math.max(steering.last, frame);
    if (isSteered && pointer) moveTo(pointer);
    open = new Map(held.map((key) => [key, open.get(key) ?? { key, first: frame, last: frame }]));
    for (const press of open.values()) {
      if (press.first === frame) steering?.entries.push(press);
      press.last = frame;
    }
  }

  function moveTo({ x, y }: PointerInput): void {
    const now = input().pointer;
    if (x !== now?.x || y !== now.y) steering?.entries.push({ to: { x, y }, first: frame, last: frame });
  }

  function nextTarget(most = Infinity): Target | undefined {
    if (frame === asked) return undefined;
    const after = asked;
    asked = Math.min(frame, after + most);
    return { frame: asked, isFresh: after < 0, script: entriesFor(after, asked) };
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
    held: () => Object.keys(input()).filter((name) => name in keys) as KeyName[],
    pointer: () => (hasPointer ? input().pointer : undefined),
    recording,
    nextTarget,
  };
}
