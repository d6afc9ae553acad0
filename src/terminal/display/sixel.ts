// https://vt100.net/docs/vt3xx-gp/chapter14.html
// An image is bands six pixels high. A band is painted once for each of its colours, a character to a column.
import { channels, type Rgb } from '../../raster/palette.js';
import { ESC, putNumber, ST, XTERM_MAX_SIDE } from './screen.js';
import type { CellImage, Protocol } from './images.js';

const BAND = 6;
const [BLANK, REPEAT, COLOR, RETURN, NEXT_BAND] = Buffer.from('?!#$-');
/** Square pixels, and those not painted stay as they are: the last band seldom ends where the image does. */
const START = `${ESC}P9;1q"1;1;`;
/** The most that a stroke can cost: a change of colour, a gap and a run. */
const MAX_STROKE_BYTES = 20;

function putRun(bytes: Uint8Array, at: number, bits: number, length: number): number {
  if (length > 3) {
    bytes[at++] = REPEAT;
    at = putNumber(bytes, at, length);
    length = 1;
  }
  while (length-- > 0) bytes[at++] = BLANK + bits;
  return at;
}

function defineColor(register: number, color: Rgb): string {
  return `#${register};2;${channels(color).map(toPercent).join(';')}`;
}

const toPercent = (level: number): number => Math.round((level * 100) / 255);

/** Where each of the picture's columns starts in the image, and then where the last one ends. */
function columnEdges(xs: Int32Array): Int32Array {
  const edges = [];
  for (let x = 0; x < xs.length; x++) if (x === 0 || xs[x] !== xs[x - 1]) edges.push(x);
  return Int32Array.from([...edges, xs.length]);
}

/**
 * Works on the picture's own columns, so enlarging only lengthens runs. A stroke is one colour's bits in one column;
 * those of a colour are linked from left to right, so the cost does not grow with the number of colours.
 */
function encodeSixel({ picture, xs, ys }: CellImage): string {
  const { pixels } = picture;
  const edges = columnEdges(xs);
  const count = edges.length - 1;
  const [columnOf, bitsOf, nextOf] = [0, 0, 0].map(() => new Int32Array(BAND * count + 1));
  // Stroke 0 stands for none.
  columnOf[0] = -1;
  const [firstOf, lastOf] = [0, 0].map(() => new Int32Array(256));
  const [starts, masks] = [0, 0].map(() => new Int32Array(BAND));
  const bytes = Buffer.allocUnsafe(BAND * count * MAX_STROKE_BYTES);
  const registers: string[] = [];

  function gather(top: number): void {
    let rows = 0;
    for (let y = top; y < Math.min(top + BAND, ys.length); y++) {
      if (y === top || ys[y] !== ys[y - 1]) {
        starts[rows] = ys[y] * picture.width + xs[0];
        masks[rows++] = 0;
      }
      masks[rows - 1] |= 1 << (y - top);
    }
    lastOf.fill(0);
    for (let column = 0, strokes = 0; column < count; column++) {
      for (let row = 0; row < rows; row++) {
        const color = pixels[starts[row] + column];
        const last = lastOf[color];
        if (columnOf[last] === column) {
          bitsOf[last] |= masks[row];
          continue;
        }
        lastOf[color] = ++strokes;
        columnOf[strokes] = column;
        bitsOf[strokes] = masks[row];
        nextOf[strokes] = 0;
        if (last === 0) firstOf[color] = strokes;
        else nextOf[last] = strokes;
      }
    }
  }

  function write(top: number): number {
    gather(top);
    let at = 0;
    for (let color = 0; color < 256; color++) {
      if (lastOf[color] === 0) continue;
      registers[color] ??= defineColor(color, picture.palette[color] ?? 0);
      bytes[at++] = COLOR;
      at = putNumber(bytes, at, color);
      for (let stroke = firstOf[color], x = 0; stroke !== 0;) {
        const bits = bitsOf[stroke];
        const left = edges[columnOf[stroke]];
        let end = columnOf[stroke] + 1;
        for (stroke = nextOf[stroke]; columnOf[stroke] === end && bitsOf[stroke] === bits; end++)
          stroke = nextOf[stroke];
        at = putRun(bytes, putRun(bytes, at, 0, left - x), bits, edges[end] - left);
        x = edges[end];
      }
      bytes[at++] = RETURN;
    }
    bytes[at - 1] = NEXT_BAND;
    return at;
  }

  let bands = '';
  for (let top = 0; top < ys.length; top += BAND) {
    // A last NEXT_BAND would move the cursor further down.
    bands += bytes.toString('latin1', 0, write(top) - (top + BAND < ys.length ? 0 : 1));
  }
  return `${START}${xs.length};${ys.length}${registers.join('')}${bands}${ST}`;
}

/** DEC sixel, with a colour register for each palette index. */
export const SIXEL: Protocol = {
  stretches: false,
  // The last band may overhang, and the cursor may end on the row below that.
  margin: (cell) => cell.height + BAND - 1,
  maxSide: XTERM_MAX_SIDE,
  send: encodeSixel,
};
