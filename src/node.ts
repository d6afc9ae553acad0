// The `putpixel/node` entry point: what the command line does, for a script.
import type { GoldenEntry } from './golden/entries.js';
import type { RenderEntry } from './render/plan.js';

export { compareFiles, type DiffOptions, type FileComparison } from './compare/files.js';
export { compareFolders, type FolderComparison } from './compare/folders.js';
export type { Image } from './formats/image.js';
export { checkGolden, type CheckGoldenOptions } from './golden/check.js';
export type { FrameEvidence, GoldenResult, GoldenStatus } from './golden/result.js';
export type { RenderOptions } from './render/plan.js';
export { WriteError } from './files/file-errors.js';
export { loadImage } from './load/assets/image.js';
export { loadRun, type LoadRunOptions } from './load/prepare.js';
export { render, renderBytes, renderFrames, type Rendered, type RenderedFrame } from './render/render.js';
export { listScenes, sceneInfo, type ParamInfo, type SceneInfo } from './inspect/scene-info.js';
export { packScene, type PackOptions } from './web/pack.js';
export type { GoldenEntry, RenderEntry };

/** The default export of a `putpixel.config.ts`. A bare name or path stands for `{ scene }`. */
export interface Config {
  renders?: readonly (RenderEntry | string)[];
  goldens?: readonly (GoldenEntry | string)[];
  /** Default: `goldens`. */
  goldenDir?: string;
}
