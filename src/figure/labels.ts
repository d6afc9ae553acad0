// Text on a figure: at a place, beside something, or as a caption. Points are on the screen.
import { clamp } from '../math/range.js';
import { hypot } from '../math/trig.js';
import { dot, multiply, type Vector } from '../math/vector.js';
import { shareLeftOf, TEXT_HEIGHT, textLength, textout } from '../raster/text.js';
import { breakLines, colorText, type Line, type PenText } from './rich-text.js';
import type { PenTextOptions, View } from './view.js';

/** A direction on the screen, or one in the world. */
export type Side = 'above' | 'below' | 'left' | 'right' | Vector;

/** Where a label goes. */
export interface LabelOptions extends PenTextOptions {
  /** Default: `'above'`. */
  side?: Side;
  /** Page pixels between the label and its thing. Default: 4. */
  gap?: number;
}

const SIDES = new Map([
  ['above', { x: 0, y: -1 }],
  ['below', { x: 0, y: 1 }],
  ['left', { x: -1, y: 0 }],
  ['right', { x: 1, y: 0 }],
]);

/** Page pixels between a caption and the edge. */
const MARGIN = 4;

/** Text that is ready to draw. Sizes are in screen pixels. */
interface Block {
  width: number;
  /** Down to the last baseline, which is what the eye centres. */
  height: number;
  /** What descenders and a shadow add below that. */
  tail: number;
  share: number;
  draw(x: number, y: number): void;
}

/** On a screen too small for its text to fit, a figure goes without: the font has no size below 1. */
function layOut(view: View, text: PenText, color: number, own: PenTextOptions): Block {
  const style = Object.assign({}, view.textOptions, own);
  const { wrap, terms, font, shadow, outline, align, scale: size = 1 } = style;
  const scale = Math.floor(size * view.zoom + 0.1);
  if (scale === 0 && size >= 1) view.screen.onTextLeftOut?.();
  const options = { font, shadow, outline, scale };
  const measure = (words: string): number => textLength(words, options);
  const fits = wrap === undefined ? undefined : (line: string): boolean => measure(line) <= wrap * view.zoom;
  const lines = breakLines(colorText(text, color, terms), fits);
  const lineHeight = (font?.height ?? TEXT_HEIGHT) * scale;
  const tail = Math.round(0.3 * lineHeight);
  const share = shareLeftOf(align);

  function drawLine({ text, runs }: Line, x: number, y: number): void {
    const left = x - Math.floor(share * measure(text));
    runs.forEach(({ end, color }, n) => {
      const words = text.slice(n === 0 ? 0 : runs[n - 1].end, end);
      const offset = n === 0 ? 0 : measure(text.slice(0, end)) - measure(words);
      textout(view.screen, words, left + offset, y, color, options);
    });
  }
  return {
    width: Math.max(...lines.map((line) => measure(line.text))),
    height: lines.length * lineHeight - tail,
    tail,
    share,
    draw: (x, y) => lines.forEach((line, n) => drawLine(line, Math.round(x), Math.round(y) + n * lineHeight)),
  };
}

/** The width and the height of a text, in screen pixels. */
export function sizeOfText(view: View, text: PenText): Vector {
  const { width, height } = layOut(view, text, 0, {});
  return { x: width, y: height };
}

/** Text with its top at a point. */
export function drawText(view: View, text: PenText, { x, y }: Vector, color: number, options: PenTextOptions): void {
  layOut(view, text, color, options).draw(x, y);
}

/** A side as a direction on the screen. For a line that runs `along` a direction, it is the nearer of the two normals. */
export function directionOf(view: View, side: Side, along: Vector): Vector {
  const wanted = typeof side === 'string' ? SIDES.get(side) : { x: side.x * view.unit.x, y: side.y * view.unit.y };
  if (wanted === undefined) {
    throw new TypeError(`A label's side is 'above', 'below', 'left', 'right' or a vector, not '${side}'.`);
  }
  if (along.x === 0 && along.y === 0) return wanted;
  const normal = { x: along.y, y: -along.x };
  return dot(normal, wanted) < 0 ? multiply(normal, -1) : normal;
}

/** Text beside a point, moved as little as keeps it in view. */
export function drawLabel(
  view: View,
  text: PenText,
  point: Vector,
  direction: Vector,
  color: number,
  { gap = 4, ...options }: Omit<LabelOptions, 'side'>,
): void {
  const { width, height, tail, share, draw } = layOut(view, text, color, { align: 'center', ...options });
  const length = hypot(direction.x, direction.y);
  const away = length > 0 ? multiply(direction, 1 / length) : { x: 0, y: -1 };
  // At this distance the box's nearest corner is a gap away from a line across the direction.
  const reach = gap * view.zoom + (Math.abs(away.x) * width + Math.abs(away.y) * height) / 2;
  const { bounds } = view;
  const left = clamp(point.x + away.x * reach - (width - 1) / 2, bounds.x + 1, bounds.x + bounds.width - width - 1);
  const top = clamp(
    point.y + away.y * reach - (height - 1) / 2,
    bounds.y + 1,
    bounds.y + bounds.height - height - tail,
  );
  draw(Math.floor(left) + Math.floor(share * width), Math.floor(top));
}

/** Wrapped text along the bottom or the top of what shows. */
export function drawCaption(
  view: View,
  text: PenText,
  color: number,
  { edge = 'bottom', ...options }: PenTextOptions & { edge?: 'top' | 'bottom' },
): void {
  if (edge !== 'top' && edge !== 'bottom') throw new TypeError(`A caption's edge is 'top' or 'bottom', not '${edge}'.`);
  const { bounds, zoom } = view;
  const margin = MARGIN * zoom;
  const room = bounds.width - 2 * margin;
  const { height, share, draw } = layOut(view, text, color, { align: 'center', wrap: room / zoom, ...options });
  draw(bounds.x + margin + share * room, bounds.y + (edge === 'top' ? margin : bounds.height - margin - height));
}
