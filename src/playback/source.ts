// What playback asks of whatever makes its pictures: a scene here or in another thread, or frames from files.
import type { Picture } from '../raster/picture.js';
import { playKeyScript } from '../scene/keys.js';
import type { Settings } from '../scene/param-types.js';
import { startRun } from '../scene/run.js';
import type { Run } from '../scene/scene.js';
import type { Stage } from '../scene/stage.js';
import { dialsOf, type Dial } from './dials.js';
import type { Playable, Target } from './session.js';

/** What is known of something that has been loaded. Size, rate and length are all that it must have. */
export interface Outline extends Playable {
  width: number;
  height: number;
  fps: number;
  /** How many seconds each frame lasts, if they are not all alike. `fps` is then the rate of the shortest. */
  delays?: readonly number[];
  dials?: Dial[];
  /** The way to a frame leads through the draws of all before it, so it may be long. */
  drawsEveryFrame?: boolean;
}

/** Makes the pictures. It is asked one thing at a time. */
export interface Source<Request, Loaded extends Outline = Outline> {
  load(request: Request): Loaded | Promise<Loaded>;
  draw(target: Target): Picture | Promise<Picture>;
  /** Abandons what it is doing, as it seems to hang, and fails the open question. A load follows. */
  stop?(): void;
}

/** Describes a scene that was staged with the settings `set`. */
export function outlineOf(stage: Stage, set: Settings = {}): Outline {
  const { scene, width, height, script } = stage;
  const { fps, frames, loop, keys, pointer } = scene;
  const dials = dialsOf(scene.params, set, scene.controls);
  return { width, height, fps, frames, loop, keys, pointer, script, dials, drawsEveryFrame: drawsEveryFrame(stage) };
}

function drawsEveryFrame({ scene, inner }: Stage): boolean {
  return !scene.seekable || Object.values(inner).some(drawsEveryFrame);
}

/** Steps a run up to a target, and draws that frame. */
export function drawTarget(run: Run, { frame, script }: Target): Picture {
  const inputOn = playKeyScript(script);
  while (run.frame < frame) run.step(inputOn(run.frame + 1));
  return run.draw();
}

/** Runs a scene after a session, from the same modules each time. */
export function followTargets(stage: Stage): (target: Target) => Picture {
  let run: Run;
  return (target) => drawTarget((run = target.isFresh ? startRun(stage) : run), target);
}
