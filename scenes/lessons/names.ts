// Names for things that move. Each takes the nearest clear place, so write them after all else.
import { add, getpixel, multiply, Pen, textLength, toCartesian, toPolar, type Vector } from 'putpixel';
import { PALETTE, SLATE } from '../art/palette.js';

/** Eighths of a turn from the side that is asked for, and page pixels from the thing, the best first. */
const TURNS = [0, 1, -1, 2, -2, 4, 3, -3];
const GAPS = [4, 9, 15];

/** Writes a name beside a place, on that side if it is clear. Where nothing near is, the name is left out. */
export function name(pen: Pen, text: string, place: Vector, side: Vector, color: number): void {
  const page = new Pen(pen);
  const top = findRoom(page, text, pen.toPage(place), { x: side.x, y: side.y * Math.sign(pen.unit.y) });
  if (top) page.text(text, top, color, { terms: {} });
}

/** Gives the top left corner for a text near a place on the page. */
export function findRoom(page: Pen, text: string, place: Vector, side: Vector): Vector | undefined {
  const half = { x: textLength(text) / 2, y: 4 };
  for (const gap of GAPS) {
    for (const turn of TURNS) {
      const way = toCartesian({ angle: toPolar(side).angle + (turn * Math.PI) / 4, length: 1 });
      const middle = add(place, multiply(way, gap + Math.abs(way.x) * half.x + Math.abs(way.y) * half.y));
      const corner = { x: Math.round(middle.x - half.x), y: Math.round(middle.y - half.y) };
      if (isClear(page, corner, 2 * half.x)) return corner;
    }
  }
  return undefined;
}

/** Whether a line of text would be in view, and cover nothing but faint guides and a program's own art. */
function isClear(page: Pen, { x, y }: Vector, width: number): boolean {
  if (x - 2 < page.left || y - 1 < page.top || x + width + 2 > page.right || y + 10 > page.bottom) return false;
  const area = page.pixelsOf({ x: x - 2, y: y - 2, width: width + 4, height: 13 });
  for (let row = area.y; row < area.y + area.height; row++) {
    for (let column = area.x; column < area.x + area.width; column++) {
      const color = getpixel(page.screen, column, row);
      // Each ramp has eight shades, of which the lessons draw and write with the last three.
      if (color > SLATE[5] && color < PALETTE.length && (color - SLATE[0]) % 8 >= 5) return false;
    }
  }
  return true;
}
