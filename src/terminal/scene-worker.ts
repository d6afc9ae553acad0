// The task that runs a played scene. Whatever the scene does in its worker, be it to log, hang or exit,
// the main thread still owns the terminal and hears the keys.
import { openSource } from '../frames/open-source.js';
import type { FrameSource } from '../frames/source.js';
import { InputError } from '../messages/errors.js';
import type { Target } from '../playback/session.js';
import { followTargets, outlineOf, type Outline } from '../playback/source.js';
import type { Picture } from '../raster/picture.js';
import type { SceneOptions } from '../scene/scene.js';
import { flatten } from './display/flatten.js';

/** A scene, or the path of frames from elsewhere, and its options, as the command line gives them. */
export interface SceneRequest extends SceneOptions {
  scene: string;
  size?: string;
  palette?: string;
  isFrames?: boolean;
  sourceFps?: number;
}

/** What the main thread knows of a loaded scene. */
export interface SceneOutline extends Outline, Pick<FrameSource, 'name' | 'files'> {
  warnings: string[];
}

let source: FrameSource;
let follow: (target: Target) => Picture | Promise<Picture>;

export async function answer(
  question: { load: SceneRequest; onRead?: unknown } | { draw: Target },
): Promise<SceneOutline | Picture> {
  if ('load' in question) return load(question.load);
  if (question.draw.isFresh) follow = source.clip ? followTargets(await source.clip.freshStage()) : followFrames();
  return follow(question.draw);
}

async function load({ scene, isFrames, ...options }: SceneRequest): Promise<SceneOutline> {
  const warnings: string[] = [];
  const onWarning = (warning: string): number => warnings.push(warning);
  source = await openSource({ ...options, [isFrames ? 'source' : 'scene']: scene, onWarning });
  const { name, files, clip, width, height, fps, count, delays } = source;
  const outline = clip ? outlineOf(clip.stage, options.set) : { width, height, fps, frames: count, delays };
  return { ...outline, name, files, warnings };
}

function followFrames(): typeof follow {
  const read = source.open();
  return async ({ frame }) => {
    const picture = await read(frame);
    if (picture === undefined) throw new InputError(`There is no frame ${frame}.`);
    return flatten(picture);
  };
}
