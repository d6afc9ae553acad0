// A run is its frame number and the keys that led there. The session keeps those, and the pictures follow elsewhere.
import { clamp } from '../math/range.js';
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

/** The script of a steered run, and the last frame that it has reached. */
export interface Steering {
  /** Those for keys that the scene does not take are kept, as the next save may bring the keys back. */
  entries: ScriptEntry[];
  last: number;
  /** It grows with each frame. Otherwise it is being watched, and starts again at its end. */
  isLive: boolean;
}

/** Where a run has got to, and how. */
export class Session {
  frame: number;
  /** The frame that it was last sent to, which a scene that has since been shortened may lack. */
  place: number;
  /** The player's own run, once the player has taken over from the script. */
  steering?: Steering;

  private readonly script: KeyScript;
  private readonly range: FrameRange;
  private readonly isEndless: boolean;
  private asked = -1;
  /** The presses that reach the current frame, and grow while their keys stay down. */
  private open = new Map<Control, ScriptEntry>();

  /** Starts at the first frame, or at the place of an earlier session and with its steering. */
  constructor(
    private readonly playable: Playable,
    earlier?: Session,
  ) {
    const { frames, loop = false, script = [], range } = playable;
    this.script = script;
    this.range = range ?? { first: 0, last: script.reduce((latest, { last }) => Math.max(latest, last), frames - 1) };
    // A loop that needs its script would go on without it.
    this.isEndless = loop && !range && script.length === 0 && frames > 1;
    this.steering = earlier?.steering;
    this.place = earlier?.place ?? 0;
    this.frame = clamp(this.place, this.range.first, this.steering || this.isEndless ? Infinity : this.range.last);
  }

  get first(): number {
    return Math.min(this.range.first, this.frame);
  }

  /** The last of the frames to seek among: those of the player's run, if there is one. */
  get last(): number {
    return Math.max(this.frame, (this.steering ?? this.range).last);
  }

  /**
   * Goes on one frame. A key or a click takes over from the script, or from the rest of a run that was sought back in.
   * A pointer that only moves takes over from neither.
   */
  advance(given: readonly KeyName[], heard?: PointerInput): void {
    const pointer = this.takes('button') ? heard : undefined;
    const held = [...given, ...(pointer?.down ? (['button'] as const) : [])].filter((key) => this.takes(key));
    const isReplaying = this.steering ? !this.steering.isLive : this.script.length > 0;
    const isSteered = held.length > 0 || (pointer !== undefined && !isReplaying);
    if (isSteered && !this.steering?.isLive) this.trim(true);
    const { steering, open } = this;
    const isOpenEnded = steering?.isLive ?? this.isEndless;
    if (this.frame >= (isOpenEnded ? MAX_FRAMES - 1 : this.last)) return this.seek(this.range.first);
    const frame = (this.place = ++this.frame);
    if (!steering?.isLive) return;
    steering.last = frame;
    const before = pointer && this.pointer();
    if (pointer && (pointer.x !== before?.x || pointer.y !== before.y))
      steering.entries.push({ to: { x: pointer.x, y: pointer.y }, first: frame, last: frame });
    this.open = new Map(held.map((key) => [key, open.get(key) ?? { key, first: frame, last: frame }]));
    for (const press of this.open.values()) {
      if (press.first === frame) steering.entries.push(press);
      press.last = frame;
    }
  }

  /** Goes back one frame, and forgets that frame's keys. */
  retreat(): void {
    this.seek(Math.max(0, this.frame - 1));
    if (this.steering) this.trim(true);
  }

  /** Goes to any frame, and forgets nothing. The player's run stops growing, until it is steered again. */
  seek(frame: number): void {
    this.frame = this.place = frame;
    this.open = new Map();
    if (this.steering) this.steering.isLive = false;
    if (frame < this.asked) this.asked = -1;
  }

  /** Makes this frame the last of the player's run. */
  trim(isLive = false): void {
    this.steering = { entries: cutAfter(this.frame, this.steering?.entries ?? this.script), last: this.frame, isLive };
  }

  /** The keys that are down on this frame. */
  held(): KeyName[] {
    return Object.keys(this.input()).filter((name) => this.takes(name as KeyName)) as KeyName[];
  }

  /** The pointer on this frame, if the scene uses it. */
  pointer(): PointerInput | undefined {
    return this.takes('button') ? this.input().pointer : undefined;
  }

  /** Every entry from frame 0 to this one, or to `last`, the script's among them. */
  recording(last = this.frame): KeyScript {
    return cutAfter(last, this.entries());
  }

  /** What has changed since the last target, if anything. It goes no more than `most` frames further. */
  nextTarget(most = Infinity): Target | undefined {
    const after = this.asked;
    if (this.frame === after) return undefined;
    this.asked = Math.min(this.frame, after + most);
    return { frame: this.asked, isFresh: after < 0, script: this.entriesFor(after, this.asked) };
  }

  private takes(key: Control): boolean {
    return key === 'button' ? this.playable.pointer !== undefined : key in (this.playable.keys ?? {});
  }

  private entries(): KeyScript {
    return this.steering?.entries.filter((entry) => this.takes('key' in entry ? entry.key : 'button')) ?? this.script;
  }

  /** The entries that decide the frames after `after`, up to `last`. The pointer's place goes back to its last jump. */
  private entriesFor(after: number, last: number): KeyScript {
    const entries = this.entries();
    const jump = entries.findLastIndex((entry) => 'to' in entry && entry.first === entry.last && entry.last <= after);
    return entries.filter((entry, n) => entry.first <= last && ('to' in entry ? n >= jump : entry.last > after));
  }

  private input(): Input {
    return playKeyScript(this.entriesFor(this.frame - 1, this.frame))(this.frame);
  }
}

/** A glide that is under way stays whole, as a shorter one would pass through other places. */
function cutAfter(last: number, script: KeyScript): ScriptEntry[] {
  const begun = script.filter(({ first }) => first <= last);
  return begun.map((entry) => ('key' in entry ? { ...entry, last: Math.min(entry.last, last) } : entry));
}
