import type { CurrentFrames, FrameOptions } from './current.js';
import type { Keep } from './record.js';
import type { Animation } from './stored/animation.js';
import type { Manifest } from './stored/manifest.js';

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

/** How what is drawn now differs from a golden. */
export interface Change {
  expected: Manifest;
  actual: Manifest;
  /** The frames whose colours differ, or that only one of the two has. */
  frames: readonly number[];
}

/** A change, with all that it takes to explain it. */
export interface Failure extends Change {
  check: GoldenCheck;
  current: CurrentFrames;
  /** What is known of the old frames that differ, and whether Git LFS has kept any back. */
  animation?: Animation;
  isUnfetched?: boolean;
  /** Where its pictures go. */
  outFolder: string;
}
