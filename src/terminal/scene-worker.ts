// The thread in which a played scene runs. Whatever the scene does there, be it to log, hang or exit,
// the main thread still owns the terminal and hears the keys.
import { AsyncResource } from 'node:async_hooks';
import type { MessagePort } from 'node:worker_threads';
import { contain } from '../containment/containment.js';
import type { Picture } from '../raster/picture.js';
import { openSource } from '../frames/open-source.js';
import type { FrameReader, FrameSource } from '../frames/source.js';
import { describeError } from '../load/module/source-places.js';
import { followTargets, outlineOf, type Outline } from '../playback/source.js';
import type { Target } from '../playback/session.js';
import { InputError, SceneError } from '../messages/errors.js';
import type { SceneOptions } from '../scene/scene.js';
import { hostScenes } from '../threads/host-scenes.js';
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
export interface SceneOutline extends Outline, Pick<FrameSource, 'name' | 'files' | 'warnings'> {}

/** Each question gets one answer. */
export type Question = { load: SceneRequest } | { draw: Target };

/** An error crosses as text, as only this thread has the source maps that place it. A stray one comes unasked. */
export type Answer =
  { value: SceneOutline | Picture } | { fault: 'input' | 'scene' | 'own' | 'stray'; message: string };

function faultOf(error: unknown): Answer {
  if (error instanceof InputError) return { fault: 'input', message: error.message };
  if (error instanceof SceneError) return { fault: 'scene', message: describeError(error) };
  return { fault: 'own', message: (error as Error)?.stack ?? String(error) };
}

/** Frames can only be read forwards, so going back reads them from the start. */
function followFrames(source: FrameSource): (target: Target) => Promise<Picture> {
  let read: FrameReader;
  return async ({ frame, isFresh }) => {
    if (isFresh) read = source.open();
    const picture = await read(frame);
    if (picture === undefined) throw new InputError(`There is no frame ${frame}.`);
    return flatten(picture);
  };
}

/** Makes this thread answer the questions that come through `port`. */
export function answerQuestions(port: MessagePort): void {
  let follow: (target: Target) => Picture | Promise<Picture>;

  async function load({ scene, isFrames, ...options }: SceneRequest): Promise<SceneOutline> {
    const source = await openSource({ ...options, [isFrames ? 'source' : 'scene']: scene });
    const { name, files, warnings, clip, width, height, fps, count, delays } = source;
    follow = clip ? followTargets(clip.stage) : followFrames(source);
    const outline = clip ? outlineOf(clip.stage, options.set) : { width, height, fps, frames: count, delays };
    return { ...outline, name, files, warnings };
  }

  async function answer(question: Question): Promise<void> {
    try {
      port.postMessage({ value: 'load' in question ? await load(question.load) : await follow(question.draw) });
    } catch (error) {
      port.postMessage(faultOf(error));
    }
  }

  void contain(
    () => new Promise(() => port.on('message', AsyncResource.bind(answer))),
    (stray) => port.postMessage({ fault: 'stray', message: describeError(stray as Error) }),
    { host: hostScenes() },
  );
}
