// Which lines of a scene's source draw a set of pixels.
import { sourceLine, type Place } from '../load/source-places.js';
import type { Clip } from '../load/prepare.js';
import type { Vector } from '../math/vector.js';
import { makeTraceable, type PixelTrace, type Write } from './trace-pixels.js';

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
  const { trace, placesOf } = await makeTraceable(clip);
  const lines = new Map<string, { place: Place | undefined; offset: number; count: number }>();
  trace(frame, sample).forEach((pixel, n) => {
    const write = lastWrite(pixel);
    const place = write && placesOf(write).at(0);
    const key = `${place?.file}:${place?.line}`;
    const line = lines.get(key) ?? { place, offset: sample[n], count: 0 };
    lines.set(key, { ...line, count: line.count + 1 });
  });
  const { width } = clip.stage;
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
