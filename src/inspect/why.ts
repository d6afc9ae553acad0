// The history of one pixel, as plain data.
import { sourceLine, type Place } from '../load/source-places.js';
import { prepareClip, type ClipOptions } from '../load/prepare.js';
import type { Vector } from '../math/vector.js';
import { formatHexColor } from '../raster/palette.js';
import { InputError } from '../messages/errors.js';
import { placesOf, tracePixels, type PixelTrace } from './trace-pixels.js';
import { watchLibrary } from './watch-calls.js';

export interface PixelHistory extends Vector {
  frame: number;
  /** What the pixel ends as. */
  index: number;
  color: string;
  /** Oldest first. */
  writes: PlacedWrite[];
}

/** It has no place if it was made through `pixels.buffer`. */
export interface PlacedWrite extends Partial<Place> {
  index: number;
  color: string;
  /** The line of the source. */
  code?: string;
  call?: string;
  /** The places that led to it, innermost first. */
  callers: Place[];
  /** The pixel that was copied, with its own history if it is an inner scene's. */
  source?: Vector & { bitmap: string } & Partial<PixelHistory>;
}

export async function explainPixel({ at: { x, y }, ...options }: ClipOptions & { at: Vector }): Promise<PixelHistory> {
  const clip = await prepareClip(options);
  const frame = clip.from;
  const { width, height } = clip.stage;
  if (!(Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < width && y < height)) {
    throw new InputError(
      `There is no pixel ${x},${y}: the scene's run from 0,0 to ${width - 1},${height - 1}. For an enlarged picture, divide by its scale.`,
    );
  }
  const [trace] = tracePixels(await clip.freshStage(watchLibrary), frame, [y * width + x]);
  return { frame, x, y, ...historyOf(trace) };
}

function historyOf({ writes, colors }: PixelTrace): Pick<PixelHistory, 'index' | 'color' | 'writes'> {
  const placed = writes.map(({ index, trace, call, source: copied }): PlacedWrite => {
    const [place, ...callers] = placesOf(trace);
    const { inner, ...from } = copied ?? {};
    const source = copied && ({ ...from, ...(inner && historyOf(inner)) } as PlacedWrite['source']);
    const code = place && sourceLine(place).trim();
    return { index, color: formatHexColor(colors[index]), ...place, code, call, callers, source };
  });
  const index = writes.at(-1)?.index ?? 0;
  return { index, color: formatHexColor(colors[index]), writes: placed };
}
