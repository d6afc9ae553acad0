import type { Area } from '../formats/changed-area.js';
import type { StateDifference } from '../inspect/state.js';
import type { Viewing } from '../web/report/model.js';

/** docs/goldens.md says what each means. */
export type GoldenStatus = (typeof STATUSES)[number];

const SUCCESSES = ['passed', 'recorded', 'updated', 'pruned'] as const;
export const STATUSES = [...SUCCESSES, 'changed', 'missing', 'unstable', 'obsolete', 'invalid', 'crashed'] as const;

/** What was saved to show one frame. Paths are absolute, and name PNG files. */
export interface FrameEvidence {
  frame: number;
  differs: boolean;
  /** Absent if the scene no longer has this frame. */
  actual?: string;
  /** Absent if this frame's old pixels are not known. */
  expected?: string;
  /** The rest is present where both pictures are. */
  diff?: string;
  changedPixels?: number;
  area?: Area;
  /** Colours, as `#rrggbb`, that have left the palette, and what their entries have become. */
  recolored?: { from: string; to: string; pixels: number }[];
}

/** Frames of a failure, in one APNG. */
export interface SavedAnimation {
  /** Absolute. */
  path: string;
  fps: number;
  /** The numbers of the frames that it has, in rising order, and for each the image that shows it, counted from 0. */
  frames: number[];
  images: number[];
}

/** How a scene differs from that of the commit that draws its golden. */
export interface Cause {
  commit: string;
  /** Absent if the state is the same up to the first frame that differs. */
  state?: StateDifference;
  /** The scene's files that have changed since, by their absolute paths, with the new lines of those that are text. */
  changedFiles: { file: string; lines: number[] }[];
}

export interface GoldenResult {
  name: string;
  status: GoldenStatus;
  /** Whether it fails the run. An obsolete golden does so only under CI. */
  failed: boolean;
  /** What happened, in a line; empty for an exact pass. */
  summary: string;
  /** Further lines: what changed, the paths of the images, the command that updates. */
  details: string[];
  /** Says what was not counted, unless the check was exact. */
  tolerance?: string;
  /** The absolute path of the file to blame: the scene's own, or else the manifest. */
  file: string;
  /** How many frames were drawn. */
  frames: number;
  milliseconds: number;
  /** Every frame that differs, in order. */
  differingFrames: number[];
  /** In order of frame. It always has the first frame that differs, and the worst. */
  evidence: FrameEvidence[];
  /** The lines of the scene that draw the worst frame's changed pixels, each with its share from 0 to 1, largest first. */
  drawnBy?: { file: string; line: number; share: number }[];
  /** Present if the golden's commit could be run. */
  cause?: Cause;
  /** The absolute path of a GIF of expected, actual and diff, if the old pixels of several frames are known. */
  sideBySide?: string;
  /**
   * Of a changed or missing golden. `actual` has every frame, and `expected` at least each differing one whose old pixels are known.
   * Either stops early if it grows past 64 MB.
   */
  animations?: { expected?: SavedAnimation; actual?: SavedAnimation };
  /** For the HTML report alone: its form may change in any release. */
  viewing?: Viewing;
}

/** Fills in what a result leaves out. */
export function createResult(
  given: Pick<GoldenResult, 'name' | 'status' | 'file'> & Partial<GoldenResult>,
): GoldenResult {
  const failed = !SUCCESSES.some((status) => status === given.status);
  return { failed, summary: '', details: [], frames: 0, milliseconds: 0, differingFrames: [], evidence: [], ...given };
}

/** The sums over a run. `failed` counts those that fail it, whatever their status. */
export function totalsOf(
  results: readonly GoldenResult[],
): Record<'goldens' | 'failed' | 'frames' | 'milliseconds', number> {
  const sum = (field: 'failed' | 'frames' | 'milliseconds'): number =>
    results.reduce((total, result) => total + Number(result[field]), 0);
  return { goldens: results.length, failed: sum('failed'), frames: sum('frames'), milliseconds: sum('milliseconds') };
}

/** For `JSON.stringify` and `JSON.parse`: converts the paths of files in a result. A `path` into a state is none. */
export function eachPath(convert: (path: string) => string): (field: string, value: unknown) => unknown {
  return function (this: object, field, value) {
    const isPath = /^(file|expected|actual|diff|sideBySide)$/.test(field) || (field === 'path' && 'images' in this);
    return isPath && typeof value === 'string' ? convert(value) : value;
  };
}
