// What a report's page is given. All of it is plain data, and bytes are in base64.
import type { Pair } from '../../compare/animations.js';
import type { PixelOptions } from '../../compare/pixels.js';
import type { Area } from '../../formats/changed-area.js';
import type { LineMap } from '../../inspect/line-map.js';

export type Side = keyof Pair<unknown>;

/** All that the page needs to open. The footage of entry N is the page's attachment N. */
export interface Report {
  command: string;
  verdict: string;
  /** A line below the verdict. */
  about: string;
  sides: Pair<string>;
  tolerance?: PixelOptions;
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
  extent?: Extent;
  thumbnail?: Thumbnail;
}

/** How much changed. */
export interface Extent {
  frames: number;
  differing: number;
  /**
   * The part, from 0 to 1, of all pixels of all frames. A frame that only one side has counts in full, and one whose old
   * pixels are unknown is taken to be like the rest.
   */
  share: number;
  /** Whether any pixels were compared, without which the share is that of the frames. */
  isMeasured: boolean;
}

export interface Thumbnail {
  /** A PNG, which may be smaller than the picture whose size is given. */
  png: string;
  width: number;
  height: number;
  changed?: Area;
}

/** What an entry's viewer plays. */
export interface Footage {
  steps: Step[];
  films: Partial<Pair<Film>>;
  /** A command that explains a pixel, once it is given `--frame` and `--at`. */
  whyCommand?: string;
  /** How many times a scene's own picture was enlarged. That command and a `LineMap` count the scene's own pixels. */
  scale?: number;
  /** Says why there are only a few of the frames. */
  note?: string;
}

/** A time during which neither side changes. */
export interface Step {
  frame: number;
  milliseconds: number;
  shots: Pair<Shot>;
  differs: boolean;
  changedPixels?: number;
  recolored?: { from: string; to: string; pixels: number }[];
  drawnBy?: LineMap;
}

/**
 * The number of an image in the side's film. Or else the side shows the `same` as the other, has `none` at this time, or
 * has one whose pixels are `unknown`.
 */
export type Shot = number | 'same' | 'none' | 'unknown';

/** Image N is what the patches up to N leave on a transparent screen. */
export interface Film {
  width: number;
  height: number;
  palette?: string;
  patches: FilmPatch[];
}

export interface FilmPatch {
  area: Area;
  /** Whether its transparent pixels leave the screen as it is. Its others are then opaque. */
  blends: boolean;
  /** A PNG's deflated rows at 8 bits a sample: indices if it or the film has a palette of RGBA, and otherwise RGBA. */
  rows: string;
  palette?: string;
}
