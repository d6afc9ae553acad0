import { checkOptions } from '../messages/suggest.js';
import { checkColor, createBitmap, getpixel, maskColor, type Bitmap } from './bitmap.js';
import { maskedBlit } from './blit.js';
import { checkBlend } from './ink.js';
import { drawStretched, axisScale, type SpriteOptions } from './stretch.js';

const SPRITE_OPTIONS = ['mirror', 'flip', 'shade', 'blend'];

/** Draws a sprite with its top left corner at (x, y). Index 0 is transparent. */
export function drawSprite(bitmap: Bitmap, sprite: Bitmap, x: number, y: number, options?: SpriteOptions): void {
  const { width, height } = sprite;
  if (options && (checkSpriteOptions(options).mirror || options.flip || options.shade || options.blend)) {
    stretchSprite(bitmap, sprite, x, y, width, height, options);
  } else {
    maskedBlit(sprite, bitmap, 0, 0, x, y, width, height);
  }
}

/** Draws a sprite scaled to `width` by `height`, without smoothing. Index 0 is transparent; a size under 1 draws nothing. */
export function stretchSprite(
  bitmap: Bitmap,
  sprite: Bitmap,
  x: number,
  y: number,
  width: number,
  height: number,
  options: SpriteOptions = {},
): void {
  checkTables(checkSpriteOptions(options));
  const across = axisScale(0, sprite.width, x, width);
  drawStretched(bitmap, sprite, across, axisScale(0, sprite.height, y, height), maskColor(sprite), options);
}

function checkSpriteOptions(options: SpriteOptions): SpriteOptions {
  return checkOptions('sprite', options, SPRITE_OPTIONS, 'To turn or scale one, use placeSprite.');
}

/** Refuses a number, or a table of the wrong kind, such as a whole shade table where one level of it belongs. */
export function checkTables({ shade, blend }: SpriteOptions): void {
  if (blend) checkBlend(blend);
  if (!shade || typeof shade[0] === 'number') return;
  throw new TypeError('`shade` takes one level of a shade table, as in createShadeTable(palette)[8].');
}

/** A copy of the same size, in which each hole that touches the sprite's side has a colour. */
export function outlineSprite(sprite: Bitmap, color: number): Bitmap {
  checkColor(color);
  const copy = createBitmap(sprite.width, sprite.height);
  const isSolid = (x: number, y: number): boolean => getpixel(sprite, x, y) > 0;
  sprite.pixels.forEach((own, at) => {
    const [x, y] = [at % sprite.width, Math.floor(at / sprite.width)];
    const touches = isSolid(x - 1, y) || isSolid(x + 1, y) || isSolid(x, y - 1) || isSolid(x, y + 1);
    copy.pixels[at] = own || (touches ? color : 0);
  });
  return copy;
}
