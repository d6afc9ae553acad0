import type { AnyPicture } from '../../formats/image.js';

/** What each kind of outside frames provides. */
export interface OutsideFrames {
  name: string;
  files: string[];
  /** Unknown for a stream, which can be read only once. */
  count?: number;
  /** How many milliseconds each frame lasts, if it has a timing of its own. */
  milliseconds?: number[];
  plays?: number;
  list(): AsyncGenerator<OutsideFrame>;
}

/** A frame is decoded only if it is wanted. The name is what an error calls it. */
export interface OutsideFrame {
  name: string;
  decode(): AnyPicture | Promise<AnyPicture>;
}
