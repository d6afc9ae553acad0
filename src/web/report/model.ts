// What a report's page is given. All of it is plain data, and bytes are in base64.
import type { Pair, PixelChange } from '../../compare/pixels.js';
import type { CompareOptions } from '../../compare/tolerance.js';
import type { LineMap } from '../../inspect/drawing-lines.js';

export type Side = keyof Pair<unknown>;

/** All that the page needs to open. The pictures of entry N are the page's attachment N. */
export interface Report {
  command: string;
  verdict: string;
  /** A line below the verdict. */
  about: string;
  sides: Pair<string>;
  /** The worst comes first. */
  entries: Entry[];
  /** What needs no attention. */
  passes: { status: string; rows: { name: string; note: string }[] };
}

/** A golden, or a pair of files, that needs attention. */
export interface Entry {
  name: string;
  status: string;
  /** Whether it could not be compared, differs, has nothing to be compared with, or is only worth a mention. */
  kind: 'error' | 'change' | 'lone' | 'notice';
  summary: string;
  details: string[];
  file?: string;
  /** How bad it looks, from 0 to 1, and in words how much changed. */
  severity?: number;
  extent?: string[];
  /** A PNG. */
  thumbnail?: string;
}

/** All that an entry's viewer knows, but for the pixels. */
export interface Viewing {
  steps: Step[];
  /** Each part of the change, in a word or two, if there are two sides. */
  kinds?: string[];
  tolerance?: CompareOptions;
  /** What became of the palette's colours in one frame: the worst, if it shows that. */
  recolored?: { frame: number; colors: { from: string; to: string; pixels: number }[] };
  /** Of one frame, as it is too slow to find for all. */
  lineMap?: LineMap & { frame: number };
  /** A command that explains a pixel, once it is given `--frame` and `--at`. */
  whyCommand?: string;
  /** How many times a scene's own picture was enlarged. That command and the `lineMap` count the scene's own pixels. */
  scale?: number;
}

export interface Pictures extends Viewing {
  apngs: Partial<Pair<string>>;
  /** Says why there are only some of the steps. */
  note?: string;
}

/** A time during which neither side changes. */
export interface Step {
  frame: number;
  milliseconds: number;
  /**
   * The number of an image in the side's animation. Or else the side shows the `same` as the other, has `none` at this
   * time, or has one whose pixels are `unknown`.
   */
  images: Pair<number | 'same' | 'none' | 'unknown'>;
  differs: boolean;
  change?: PixelChange;
}

/** The place of the first of the steps that look worst, or else of the first that differs. */
export function worstOf(steps: readonly Step[]): number {
  const weightOf = ({ differs, change }: Step): number => (differs ? (change?.severity ?? 0) : -1);
  return steps.reduce((worst, step, at) => (weightOf(step) > weightOf(steps[worst]) ? at : worst), 0);
}
