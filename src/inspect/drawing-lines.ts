// Which lines of a scene's source draw a set of pixels.
import type { Clip } from '../load/prepare.js';
import { sourceLine, type Place } from '../load/source-places.js';
import type { Vector } from '../math/vector.js';
import { drawWatched, placesOf, tracePixels, type PixelTrace, type Write } from './trace-pixels.js';
import { watchLibrary } from './watch-calls.js';

export interface DrawingLine {
  /** There is none for the pixels that nothing draws, or that are written through `pixels.buffer`. */
  place?: Place & { code: string };
  /** The part of the pixels, from 0 to 1, that it is the last to write. */
  share: number;
  /** One of those pixels. */
  at: Vector;
}

/** Each write to a traced pixel costs a stack trace. Of more pixels than this, a sample gives shares to about 2%. */
const MAX_TRACED = 2000;

/** Steps of this part of the whole never fall in with a picture's rows or patterns. */
const GOLDEN_RATIO = 0.618033988749895;

/** The largest share comes first. An offset is `y * width + x`, at the scene's own size. */
export async function findDrawingLines(clip: Clip, frame: number, offsets: ArrayLike<number>): Promise<DrawingLine[]> {
  const isSampled = offsets.length > MAX_TRACED;
  const sample = Array.from(
    { length: Math.min(offsets.length, MAX_TRACED) },
    (_, n) => offsets[isSampled ? Math.floor(((n * GOLDEN_RATIO) % 1) * offsets.length) : n],
  );
  const stage = await clip.freshStage(watchLibrary);
  const lines = new Map<string, { place: Place | undefined; offset: number; count: number }>();
  tracePixels(stage, frame, sample).forEach((pixel, n) => {
    const place = placesOf(lastWrite(pixel)?.trace).at(0);
    const key = `${place?.file}:${place?.line}`;
    const line = lines.get(key) ?? { place, offset: sample[n], count: 0 };
    lines.set(key, { ...line, count: line.count + 1 });
  });
  const { width } = stage;
  return [...lines.values()]
    .sort((a, b) => b.count - a.count)
    .map(({ place, offset, count }) => ({
      place: place && { ...place, code: sourceLine(place).trim() },
      share: count / sample.length,
      at: { x: offset % width, y: Math.floor(offset / width) },
    }));
}

/** A copy of an inner scene's pixel is that scene's doing, if it drew the pixel. */
function lastWrite({ writes }: PixelTrace): Write | undefined {
  const write = writes.at(-1);
  return (write?.source?.inner && lastWrite(write.source.inner)) ?? write;
}

// The line of a scene's source that is the last to write each pixel of a frame.

export interface LineMap {
  lines: { file: string; line: number; code: string }[];
  /** Of the scene's own picture. */
  width: number;
  /** Pairs in reading order: a number of pixels, and their place in `lines`, or -1 if that is not known. */
  runs: number[];
}

/** A call of the library costs one stack trace, and so does each write of the scene's own. Later ones stay unknown. */
const MAX_TRACES = 20_000;

/** What an inner scene draws is put down to the line that copies it. */
export async function mapLines(clip: Clip, frame: number): Promise<LineMap> {
  const stage = await clip.freshStage(watchLibrary);
  const traces = new Array<Error | undefined>(stage.width * stage.height).fill(undefined);
  let [call, spare]: [{ trace?: Error } | undefined, number] = [undefined, MAX_TRACES];

  drawWatched(stage, frame, {
    onCall(_name, args, run) {
      const outer = call;
      call = {};
      try {
        return run(args);
      } finally {
        call = outer;
      }
    },
    onWrite(offset, _index, isSeen) {
      traces[offset] = isSeen ? ((call ?? {}).trace ??= spare-- > 0 ? new Error() : undefined) : undefined;
    },
  });

  const lines: LineMap['lines'] = [];
  function numberOf({ file, line }: Place): number {
    const found = lines.findIndex((each) => each.file === file && each.line === line);
    return found >= 0 ? found : lines.push({ file, line, code: sourceLine({ file, line }).trim() }) - 1;
  }
  const numbers = new Map<string | undefined, number>([[undefined, -1]]);
  const runs: number[] = [];
  for (const trace of traces) {
    const stack = trace?.stack;
    if (!numbers.has(stack)) {
      const place = placesOf(trace).at(0);
      numbers.set(stack, place ? numberOf(place) : -1);
    }
    const number = numbers.get(stack) as number;
    if (runs.at(-1) === number) runs[runs.length - 2]++;
    else runs.push(1, number);
  }
  return { lines, width: stage.width, runs };
}
