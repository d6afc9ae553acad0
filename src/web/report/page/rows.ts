// From a PNG's inflated rows to its samples. Section numbers are those of the PNG specification, third edition.
import { packedSample } from '../../../formats/samples.js';

/** How an image's samples lie in its rows. */
export interface Layout {
  width: number;
  height: number;
  /** Samples in a pixel. */
  channels: number;
  /** Bits in a sample. */
  depth: number;
  isInterlaced: boolean;
}

/** The first column and row of each of Adam7's passes, and its steps across and down (section 8.1). */
const INTERLACED_PASSES = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];
const ONE_PASS = [[0, 0, 1, 1]];

const [NONE, SUB, UP, AVERAGE, PAETH] = [0, 1, 2, 3, 4];

type Pass = Record<'left' | 'top' | 'across' | 'down' | 'columns' | 'rowBytes', number>;

function passesOf({ width, channels, depth, isInterlaced }: Layout): Pass[] {
  return (isInterlaced ? INTERLACED_PASSES : ONE_PASS)
    .map(([left, top, across, down]) => {
      const columns = Math.ceil((width - left) / across);
      return { left, top, across, down, columns, rowBytes: Math.ceil((columns * channels * depth) / 8) };
    })
    .filter(({ columns }) => columns > 0);
}

/** Every sample, pixel by pixel in reading order. It overwrites `rows`. */
export function readSamples(rows: Uint8Array, layout: Layout): Uint8Array | Uint16Array {
  const { width, height, channels, depth } = layout;
  const samples = new (depth === 16 ? Uint16Array : Uint8Array)(width * height * channels);
  let at = 0;
  for (const { left, top, across, down, columns, rowBytes } of passesOf(layout)) {
    let above: Uint8Array = new Uint8Array(rowBytes);
    for (let y = top; y < height; y += down) {
      const filter = rows[at++];
      const row = rows.subarray(at, (at += rowBytes));
      unfilter(filter, row, above, Math.ceil((channels * depth) / 8));
      above = row;

      let to = (y * width + left) * channels;
      if (depth === 8 && across === 1) samples.set(row, to);
      else {
        for (let n = 0; n < columns * channels; to += (across - 1) * channels) {
          for (const end = n + channels; n < end; n++) {
            samples[to++] = depth === 16 ? (row[2 * n] << 8) | row[2 * n + 1] : packedSample(row, 0, n, depth);
          }
        }
      }
    }
  }
  return samples;
}

/** Adds its prediction to each byte (section 9.2). The byte to the left is `step` back, and 0 at the edge. */
function unfilter(filter: number, row: Uint8Array, above: Uint8Array, step: number): void {
  const { length } = row;
  if (filter === SUB) for (let at = step; at < length; at++) row[at] += row[at - step];
  else if (filter === UP) for (let at = 0; at < length; at++) row[at] += above[at];
  else if (filter === AVERAGE) {
    for (let at = 0; at < length; at++) row[at] += ((at < step ? 0 : row[at - step]) + above[at]) >> 1;
  } else if (filter === PAETH) {
    for (let at = 0; at < length; at++) {
      row[at] += at < step ? above[at] : paeth(row[at - step], above[at], above[at - step]);
    }
  } else if (filter !== NONE) throw new Error(`A row has the unknown filter ${filter}`);
}

/** Of three neighbours, the nearest to the plane through them all. */
function paeth(left: number, above: number, corner: number): number {
  const fromLeft = Math.abs(above - corner);
  const fromAbove = Math.abs(left - corner);
  const fromCorner = Math.abs(left + above - 2 * corner);
  if (fromLeft <= fromAbove && fromLeft <= fromCorner) return left;
  return fromAbove <= fromCorner ? above : corner;
}
