import type { AnyPicture } from '../formats/image.js';
import type { Clip } from '../load/prepare.js';

/** Numbered pictures of one size, whatever makes them: a scene, a folder, a file or a pipe. */
export interface FrameSource {
  /** What outputs are called, unless the user names them. */
  readonly name: string;
  readonly width: number;
  readonly height: number;
  /** Frames a second. With `delays`, it is the rate of the shortest. */
  readonly fps: number;
  /** How many seconds each frame lasts, if they are not all alike. */
  readonly delays?: readonly number[] | undefined;
  /** How often it plays in all, if it says; 0 is for ever. */
  readonly plays?: number | undefined;
  /** The first frame that was asked for, and how many. A stream's `count` is Infinity until a read has met its end. */
  readonly from: number;
  readonly count: number;
  /** Its first picture is indexed, as pixel art is. */
  readonly hasPalette?: boolean | undefined;
  /** A stream can be opened only once. */
  readonly isStream?: boolean | undefined;
  /** What a contact sheet writes over a frame, if not its number. */
  labelOf?(frame: number): string;
  /** Every file that is read for it. */
  readonly files: readonly string[];
  /** Once the frames are read: tells `onWarning` of what only showed as they were drawn. */
  readonly review?: (() => Promise<void>) | undefined;
  /** The loaded scene, if there is one, for what only a scene can do. */
  readonly clip?: Clip;
  /**
   * Starts from the beginning. On a long way to a frame, the reader waits for `onSkip` now and then.
   * Whoever says `isBorrowed` keeps no picture past the next read, and so spares a scene the copy.
   */
  open(onSkip?: (frame: number) => Promise<void>, isBorrowed?: boolean): FrameReader;
}

/**
 * Gives a frame, or undefined past the end; a scene has no end. The number must not fall from one call to the next.
 * A picture never changes once it is given, so it may be kept.
 */
export type FrameReader = (frame: number) => Promise<AnyPicture | undefined>;
