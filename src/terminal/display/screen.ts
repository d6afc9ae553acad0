// What every way of drawing has in common.
import { rgb, type Palette } from '../../raster/palette.js';
import type { Picture } from '../../raster/picture.js';

/** The ways of putting a picture on a terminal. */
export const GRAPHICS = ['kitty', 'iterm2', 'sixel', 'blocks', 'blocks256'] as const;
export type Graphics = (typeof GRAPHICS)[number];

/** A size in pixels. */
export interface Size {
  width: number;
  height: number;
}

/** The room that a picture may take. */
export interface Viewport {
  columns: number;
  rows: number;
  /** One character's size in pixels, if the terminal tells it. */
  cell?: Size | undefined;
}

/** A viewport, and whether the picture in it is printed with the text, and so must be one image. */
export type Room = Viewport & { isInline?: boolean };

/** A character's place, counted from 0. */
export interface Place {
  column: number;
  row: number;
}

/** Draws pictures of one size on a block of cells. */
export interface Painter {
  /** How many cells the picture covers across and down, with the fractions of the last. */
  readonly extent: Size;
  /** How many rows it takes with those below the picture that its cursor may reach. */
  readonly reach: number;
  /** Brings the block whose top left is `origin` from the picture last given, if any, to this one. */
  update(picture: Picture, origin: Place): string;
  /** Prints the picture from the cursor's line down, and ends at the start of the line below it. */
  print(picture: Picture): string;
  /** Frees what erasing the text would leave behind. */
  release?(): string;
}

export const ESC = '\x1b';
/** Control sequence introducer. */
export const CSI = `${ESC}[`;
/** String terminator. */
export const ST = `${ESC}\\`;

/** Puts the cursor on a cell. */
export function moveTo({ column, row }: Place): string {
  return `${CSI}${row + 1};${column + 1}H`;
}

/** The largest size of the same shape that fits the room, and never less than a pixel. */
export function fitInside({ width, height }: Size, room: Size): Size {
  const scale = Math.min(room.width / width, room.height / height);
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

/** How many whole times a picture can be enlarged in the room: 0 if it has to shrink. */
export function wholeScale({ width, height }: Size, room: Size): number {
  return Math.floor(Math.min(room.width / width, room.height / height));
}

// A frame is tens of thousands of short numbers, which are several times quicker to write as bytes than to join.

/** Writes a whole number below 100,000 in decimal, and returns the offset after it. */
export function putNumber(bytes: Uint8Array, at: number, value: number): number {
  if (value >= 100) {
    if (value >= 10_000) bytes[at++] = 48 + ((value / 10_000) | 0);
    if (value >= 1000) bytes[at++] = 48 + (((value / 1000) | 0) % 10);
    bytes[at++] = 48 + (((value / 100) | 0) % 10);
  }
  if (value >= 10) bytes[at++] = 48 + (((value / 10) | 0) % 10);
  bytes[at++] = 48 + (value % 10);
  return at;
}

const LEVELS = [0, 95, 135, 175, 215, 255];

/** The fixed colours of a 256-colour terminal: a cube of six levels a side, then 24 greys. */
export const XTERM_COLORS: Palette = [
  ...LEVELS.flatMap((red) => LEVELS.flatMap((green) => LEVELS.map((blue) => rgb(red, green, blue)))),
  ...Array.from({ length: 24 }, (_, n) => 0x010101 * (8 + 10 * n)),
];

/** Unless told otherwise, xterm cuts a sixel image off at this many pixels a side. */
export const XTERM_MAX_SIDE = 1000;
