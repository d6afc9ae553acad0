import type { GoldenResult } from './result.js';
import type { Keep } from './stored/keep.js';
import type { FrameOptions } from './current.js';

/** One golden to check. It is plain data, which any thread can take, unless its entry holds an object. */
export interface GoldenCheck {
  name: string;
  entry: FrameOptions;
  keep?: Keep;
  /** The folders that hold all the goldens, and the pictures of all the failures. */
  goldenDir: string;
  outDir: string;
  /** Which goldens may be written. */
  update: 'none' | 'new' | 'all';
  /** The command that would write this one. */
  updateCommand: string;
  /** For a scene that is given as an object: the config that lists it, or else the file that defines it. */
  config?: string;
  sceneFile?: string;
  against?: Against;
}

/** A git revision as the user wrote it, its commit, and a copy of the goldens that it has. */
export interface Against {
  revision: string;
  commit: string;
  goldenDir: string;
}

export type Verdict = Pick<GoldenResult, 'status'> & Partial<GoldenResult>;
