// Draws a frame again, and records every write to some of its pixels, with its place in the scene's source.
import type { Bitmap } from '../raster/bitmap.js';
import { nearestIndex, type Palette, type Rgb } from '../raster/palette.js';
import { colorTable } from '../raster/picture.js';
import { startRun } from '../scene/run.js';
import type { SceneView } from '../scene/param-types.js';
import type { Stage } from '../scene/stage.js';
import { describeValue, isBitmap, isRecord, nameOf, nameValues, type Names } from './name-values.js';
import type { CallListener } from './watch-calls.js';
import { watchPixels, watchScreen, type ScreenWatcher } from './watch-pixels.js';
import { isAbsolute } from 'node:path';
import { IN_PACKAGE, isLibrary, traceOf, unbundle, type Place } from '../load/source-places.js';

export interface Write {
  index: number;
  /** Its stack says which code wrote. There is none for a write through `pixels.buffer`. */
  trace?: Error;
  /** The library's function or the method of `pixels` that wrote, with its arguments. */
  call?: string;
  /** The pixel that was copied. If that is an inner scene's, with the frame of that scene, and how it came about there. */
  source?: { bitmap: string; x: number; y: number; frame?: number; inner?: PixelTrace };
}

export interface PixelTrace {
  /** Oldest first. */
  writes: Write[];
  /** What each index shows as in this frame. */
  colors: Rgb[];
}

/** Enough to reach the scene's own code from deep inside the library. */
const TRACE_DEPTH = 50;

/**
 * Gives a trace for each offset, which is `y * width + x`. Calls and copies are known only if the scene's code
 * imported `putpixel` by way of `watchLibrary`.
 */
export function tracePixels(stage: Stage, frame: number, offsets: readonly number[]): PixelTrace[] {
  const writes = new Map(offsets.map((offset) => [offset, [] as Write[]]));
  const views = new Map<SceneView, { stage: Stage; copies: Required<Write>['source'][] }>();
  let names: Names;
  let call: { name: string; args: unknown[]; text?: string } | undefined;
  /** The last pixel that was read since the last write. */
  let read: { bitmap: Bitmap; offset: number; by: typeof call } | undefined;

  const onCall: CallListener = (name, args, run) => {
    const outer = call;
    call = { name, args };
    try {
      const mayCopy = name === 'getpixel' || name.startsWith('pen.') || args.some(isWatched);
      return run(mayCopy ? args.map((value) => withReadsWatched(value)) : args);
    } finally {
      // Only what getpixel gives to the scene can still be written after the call.
      if (name !== 'getpixel' && read?.by === call) read = undefined;
      call = outer;
    }
  };

  /** The same value, but the bitmaps in it tell which of their pixels is read. */
  function withReadsWatched(value: unknown, depth = 3): unknown {
    if (isBitmap(value)) {
      const onRead = (offset: number): void => void (read = { bitmap: value, offset, by: call });
      return isWatched(value) ? value : { ...value, pixels: watchPixels(value.pixels, { onRead }) };
    }
    if (!isRecord(value) || depth === 0) return value;
    const entries = Object.entries(value);
    const watched = entries.map(([key, part]) => [key, withReadsWatched(part, depth - 1)] as const);
    if (watched.every(([, part], n) => Object.is(part, entries[n][1]))) return value;
    const copy = Array.isArray(value) ? [] : Object.create(Object.getPrototypeOf(value));
    return Object.assign(copy, Object.fromEntries(watched));
  }

  function onCopy(source: ArrayLike<number>, position: number): void {
    const bitmap = names.get(source)?.bitmap;
    read = bitmap && { bitmap, offset: position, by: call };
  }

  function onWrite(offset: number, index: number, isSeen: boolean): void {
    if (!isSeen) return void writes.get(offset)?.push({ index });
    writes.get(offset)?.push({ index, trace: new Error(), call: describeCall(), source: sourceOf(index) });
    read = undefined;
  }

  function describeCall(): string | undefined {
    return call && (call.text ??= `${call.name}(${call.args.map((value) => describeValue(value, names)).join(', ')})`);
  }

  function sourceOf(index: number): Write['source'] {
    if (read === undefined) return undefined;
    const { bitmap, offset, by } = read;
    // A call may shade or blend what it reads, but the scene's own code may have read it for any reason.
    if (by !== call && bitmap.pixels[offset] !== index) return undefined;
    const source = { bitmap: nameOf(bitmap, names), x: offset % bitmap.width, y: Math.floor(offset / bitmap.width) };
    views.get(names.get(bitmap.pixels)?.bitmap as SceneView)?.copies.push(source);
    return source;
  }

  const onDraw: ScreenWatcher['onDraw'] = (screen, { params, state }) => {
    names = nameValues({ screen, params, state });
    for (const [name, inner] of Object.entries(stage.inner))
      views.set(params[name] as SceneView, { stage: inner, copies: [] });
  };
  const palette = drawWatched(stage, frame, { onDraw, onCall, onCopy, onWrite });

  for (const [view, { stage: inner, copies }] of views) {
    if (copies.length === 0 || !canRunAgain(inner)) continue;
    const copied = copies.map(({ x, y }) => y * inner.width + x);
    const traces = tracePixels(inner, view.frame, copied);
    copies.forEach((source, n) => Object.assign(source, { frame: view.frame, inner: traces[n] }));
  }
  const colors = colorsShown(palette, stage);
  return offsets.map((offset) => ({ writes: writes.get(offset) ?? [], colors }));
}

/** An inner scene is traced in a second run, which is refused if the first has changed a variable of its module. */
function canRunAgain(stage: Stage): boolean {
  try {
    return Boolean(startRun(stage).draw(0));
  } catch {
    return false;
  }
}

/** Whether it is the screen, or a bitmap that shares a part of the screen's pixels. */
function isWatched(value: unknown): boolean {
  return isBitmap(value) && !ArrayBuffer.isView(value.pixels);
}

/** Draws a frame for a watcher who makes stack traces, and gives the scene's own palette for it. */
export function drawWatched(stage: Stage, frame: number, watcher: ScreenWatcher): Palette {
  const { stackTraceLimit } = Error;
  try {
    Error.stackTraceLimit = TRACE_DEPTH;
    return startRun(watchScreen({ ...stage, shownIn: undefined }, watcher, frame)).draw(frame).palette;
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

function colorsShown(palette: Palette, { shownIn }: Stage): Rgb[] {
  const shown = Array.from(colorTable(palette));
  return shownIn ? shown.map((color) => shownIn[nearestIndex(shownIn, color)]) : shown;
}

/** Where in the scene's source a write was made, and then each place that led there. */
export function placesOf(trace: Error | undefined): Place[] {
  const frames = traceOf(trace).filter(({ file }) => isAbsolute(file) && !isLibrary(file));
  const compiled = frames.flatMap((place) => unbundle(place) ?? []);
  // Of code that Node loaded, only the innermost call is sure to be the scene's, and not whoever asked for the frame.
  const places = compiled.length > 0 ? compiled : frames.slice(0, 1);
  const written = places.filter((place) => !IN_PACKAGE.test(place.file));
  return written.length > 0 ? written : places;
}
