/**
 * - `fresh`: the file shows what the scene draws, and is within its budget.
 * - `built`, `rebuilt`: it was missing, or was not fresh, and has been written.
 * - `missing`, `stale`, `damaged`, `oversize`: why a build would write it.
 * - `invalid`: the entry cannot be used.
 * - `crashed`: the scene threw, or a write failed.
 */
export type BuildStatus =
  'fresh' | 'built' | 'rebuilt' | 'missing' | 'stale' | 'damaged' | 'oversize' | 'invalid' | 'crashed';

/** The state of one output. A sequence is one output. */
export interface Finding {
  status: BuildStatus;
  summary: string;
  details: string[];
  /** What it weighs on disk. */
  bytes: number;
}

/** A finding, and the path or the scene that it is about. */
export interface BuildResult extends Finding {
  name: string;
}
