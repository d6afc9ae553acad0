/** A rectangle of palette indices, row by row with no padding. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
  /** Drawn as a sprite, it has no holes: index 0 is a colour like any other. */
  readonly opaque?: boolean;
  /** Where drawing on it has effect: everywhere, until `setClipRect` sets this. */
  clipRect?: Box;
  /** The characters drawn on it that their font lacks, for `render` to warn of. */
  lacking?: Set<string>;
  /** Hears that a pen's page was shrunk too far for its text. Only a scene's screen has this. */
  onTextLeftOut?(): void;
}

/** The whole pixels from `left` and `top` up to, and not including, `right` and `bottom`. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const MAX_SIDE = 16_384;
export const MAX_PIXELS = 8192 * 8192;

/** A new bitmap filled with index 0. Fractional sizes are floored. */
export function createBitmap(width: number, height: number): Bitmap {
  if (!(width >= 0 && height >= 0 && width <= MAX_SIDE && height <= MAX_SIDE && width * height <= MAX_PIXELS)) {
    throw new RangeError(
      `Cannot create a ${width}x${height} bitmap: a side is 0 to ${MAX_SIDE} pixels, and the area at most ${MAX_PIXELS}.`,
    );
  }
  width = Math.floor(width);
  height = Math.floor(height);
  return { width, height, pixels: new Uint8Array(width * height) };
}

/** Refuses a colour such as `'#fff'` or `0xffffff`, which a typed array would silently turn into some other index. */
export function checkColor(color: number): void {
  if (typeof color === 'number' && color >= 0 && color < 256) return;
  const shown = typeof color === 'string' ? `'${color}'` : Object(color) === color ? 'an object' : String(color);
  throw new TypeError(
    `A colour is a palette index from 0 to 255, not ${shown}. In a scene, makecol gives a colour's index, as in makecol('#f80').`,
  );
}

/** Sets one pixel. Fractional coordinates are floored; outside the clip rectangle, or at NaN, nothing is drawn. */
export function putpixel(bitmap: Bitmap, x: number, y: number, color: number): void {
  checkColor(color);
  const { width, height, clipRect: clip } = bitmap;
  if (clip && !(x >= clip.left && y >= clip.top && x < clip.right && y < clip.bottom)) return;
  if (x >= 0 && y >= 0 && x < width && y < height) {
    bitmap.pixels[(y | 0) * bitmap.width + (x | 0)] = color;
  }
}

/** The index at a pixel, or -1 outside the bitmap. */
export function getpixel(bitmap: Bitmap, x: number, y: number): number {
  if (!(x >= 0 && y >= 0 && x < bitmap.width && y < bitmap.height)) return -1;
  return bitmap.pixels[(y | 0) * bitmap.width + (x | 0)];
}

/** The index that sprite routines skip: 0, or none (-1) for an opaque bitmap. */
export function maskColor(sprite: Bitmap): number {
  return sprite.opaque ? -1 : 0;
}

/** Its sides are small integers, so that V8 keeps the fields of every box unboxed. */
const EVERYWHERE: Box = { left: 0, top: 0, right: 0x3fff_ffff, bottom: 0x3fff_ffff };

/**
 * Confines all drawing on the bitmap to a rectangle that includes both corners. It replaces the rectangle before it.
 * As in Allegro, nothing is drawn while `x2 < x1` or `y2 < y1`. A scene's screen starts every frame unclipped.
 */
export function setClipRect(bitmap: Bitmap, x1: number, y1: number, x2: number, y2: number): void {
  if (![x1, y1, x2, y2].every((side) => typeof side === 'number')) {
    throw new TypeError('setClipRect takes a bitmap and x1, y1, x2, y2. To stop clipping, give it the whole bitmap.');
  }
  const left = Math.max(Math.floor(x1), 0);
  const top = Math.max(Math.floor(y1), 0);
  const right = Math.min(Math.floor(x2) + 1, bitmap.width);
  const bottom = Math.min(Math.floor(y2) + 1, bitmap.height);
  bitmap.clipRect =
    left < right && top < bottom
      ? { left: left | 0, top: top | 0, right: right | 0, bottom: bottom | 0 }
      : { left: 0, top: 0, right: 0, bottom: 0 };
}

/** The corners that `setClipRect` takes to put the present rectangle back. */
export function getClipRect(bitmap: Bitmap): [x1: number, y1: number, x2: number, y2: number] {
  const { left, top, right, bottom } = clipOf(bitmap);
  return [left, top, right - 1, bottom - 1];
}

/** The pixels that may be drawn on. They lie inside the bitmap even if its rectangle was copied from a larger one. */
export function clipOf({ width, height, clipRect }: Bitmap): Box {
  const { left, top, right, bottom } = clipRect ?? EVERYWHERE;
  return { left, top, right: Math.min(right, width), bottom: Math.min(bottom, height) };
}
