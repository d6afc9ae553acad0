import { wrap } from '../math/range.js';
import { show } from '../messages/errors.js';
import { parseCssColor } from './css-color.js';

/** A colour packed as 0xRRGGBB. */
export type Rgb = number;

/** Up to 256 colours. A pixel whose index lies past the end shows black. */
export type Palette = Rgb[];

/** A colour as a scene writes it: any of CSS, such as `'#f80'` or `'orange'`, or else `0xff8800` or `[255, 136, 0]`. */
export type ColorLiteral = string | Rgb | readonly [red: number, green: number, blue: number];

/** Packs three channels, each rounded and clamped to 0-255. */
export function rgb(red: number, green: number, blue: number): Rgb {
  return (channel(red) << 16) | (channel(green) << 8) | channel(blue);
}

function channel(value: number): number {
  return Math.max(0, Math.min(255, Math.round(value)));
}

/** The red, green and blue of a colour. */
export function channels(color: ColorLiteral): [red: number, green: number, blue: number] {
  const packed = packColor(color);
  return [(packed >> 16) & 255, (packed >> 8) & 255, packed & 255];
}

/** The message about a value that is no colour. */
export function notAColor(value: unknown): string {
  return `${show(value)} is not a colour. Write an opaque one, such as '#ff8800', 'orange', 'hsl(32 100% 50%)', 0xff8800 or [255, 136, 0].`;
}

/** Any way of writing a colour, as 0xRRGGBB. A number passes unchecked, as this may run for every pixel. */
export function packColor(color: ColorLiteral): Rgb {
  return typeof color === 'number' ? color : (parseColor(color) ?? refuseColor(color));
}

function refuseColor(value: unknown): never {
  throw new TypeError(notAColor(value));
}

/** The colour that a value stands for, if it is a `ColorLiteral`. */
export function parseColor(value: unknown): Rgb | undefined {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= 0xffffff) return value;
  if (Array.isArray(value) && value.length === 3 && value.every(Number.isFinite)) {
    return rgb(value[0], value[1], value[2]);
  }
  return typeof value === 'string' ? (parseHexColor(value) ?? parseColor(parseCssColor(value))) : undefined;
}

/** Reads `#rrggbb` or `#rgb`, with or without the `#`. */
export function parseHexColor(text: string): Rgb | undefined {
  const digits = /^#?([\da-f]{6}|[\da-f]{3})$/i.exec(text.trim())?.[1];
  if (digits === undefined) return undefined;
  return parseInt(digits.length === 3 ? digits.replace(/./g, '$&$&') : digits, 16);
}

/** Writes `#rrggbb`. */
export function formatHexColor(color: Rgb): string {
  return `#${color.toString(16).padStart(6, '0')}`;
}

/** The square of the distance between two colours. The channels are weighted 3:4:2, roughly as the eye weighs them. */
export function colorDistance(a: Rgb, b: Rgb): number {
  const red = (a >> 16) - (b >> 16);
  const green = ((a >> 8) & 255) - ((b >> 8) & 255);
  const blue = (a & 255) - (b & 255);
  return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

/** The index, from `first` on, of the entry nearest to a colour as the eye sees it; the lowest wins a tie. */
export function nearestIndex(palette: readonly ColorLiteral[], color: ColorLiteral, first = 0): number {
  const wanted = packColor(color) & 0xffffff;
  let best = first;
  let least = Infinity;
  for (let index = first; index < palette.length && least > 0; index++) {
    const given = palette[index];
    const entry = typeof given === 'number' ? given : packColor(given ?? 0);
    const distance = colorDistance(entry, wanted);
    if (distance < least) {
      least = distance;
      best = index;
    }
  }
  return best;
}

const MAX_RAMP = 65_536;

/** The colour `amount` of the way, 0 to 1, from one colour to another. */
export function mixColors(from: ColorLiteral, to: ColorLiteral, amount: number): Rgb {
  const a = packColor(from);
  const b = packColor(to);
  return rgb(mixBytes(a >> 16, b >> 16, amount), mixBytes(a >> 8, b >> 8, amount), mixBytes(a, b, amount));
}

function mixBytes(from: number, to: number, amount: number): number {
  return (from & 255) + ((to & 255) - (from & 255)) * amount;
}

/** `count` colours that run evenly through the stops, from the first to the last. */
export function colorRamp(stops: readonly ColorLiteral[], count: number): Palette {
  if (count > MAX_RAMP) throw new RangeError(`A ramp has at most ${MAX_RAMP} colours, not ${count}.`);
  return Array.from({ length: count }, (_, step) => {
    const position = (step * (stops.length - 1)) / Math.max(1, count - 1);
    const stop = Math.floor(position);
    return mixColors(stops[stop], stops[stop + 1] ?? stops[stop], position - stop);
  });
}

/** Moves the colours of entries `first` to `last` up by `steps`, those that fall off the end coming round to the start. */
export function cyclePalette(palette: Palette, first: number, last: number, steps: number): void {
  const colors = palette.slice(first, last + 1);
  colors.forEach((color, n) => (palette[first + wrap(n + Math.floor(steps), colors.length)] = color));
}

/** Moves every colour `amount` of the way, 0 to 1, to one colour. */
export function fadePalette(palette: Palette, to: ColorLiteral, amount: number): void {
  const target = packColor(to);
  forEachEntry(palette, (index) => (palette[index] = mixColors(palette[index], target, amount)));
}

type EntryVisitor = (index: number) => void;

/** A palette that `makecol` can still add to has, under this symbol, the functions to tell of each new entry. */
export const VISITORS = /* @__PURE__ */ Symbol.for('putpixel.visitors');
export interface Growing {
  [VISITORS]?: EntryVisitor[];
}

/** Visits each entry that the palette has now, and each that it gains later. */
export function forEachEntry(palette: readonly ColorLiteral[] & Growing, visit: EntryVisitor): void {
  palette.forEach((_, index) => visit(index));
  palette[VISITORS]?.push(visit);
}
