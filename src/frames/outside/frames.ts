import type { AnyPicture } from '../../formats/image.js';

/** One frame from outside, and what an error calls it. */
export interface NamedPicture {
  name: string;
  picture: AnyPicture;
}

/** What each kind of outside frames provides. */
export interface OutsideFrames {
  name: string;
  files: string[];
  /** Unknown for a stream, which can be read only once. */
  count?: number;
  /** How many milliseconds each frame lasts, if it has a timing of its own. */
  milliseconds?: number[];
  plays?: number;
  /** Each frame in turn, as a function that decodes it, so that one which is skipped costs little. */
  list(): Iterable<FrameLoader> | AsyncIterable<FrameLoader>;
}

export type FrameLoader = () => NamedPicture | Promise<NamedPicture>;
