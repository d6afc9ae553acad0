export { createBitmap, getClipRect, getpixel, putpixel, setClipRect, type Bitmap } from './bitmap.js';
export {
  channels,
  colorRamp,
  cyclePalette,
  fadePalette,
  mixColors,
  nearestIndex,
  rgb,
  type Palette,
  type Rgb,
} from './palette.js';
export { line } from './line.js';
export { clearToColor, hline, rect, rectfill, vline } from './rect.js';
export { circle, circlefill } from './circle.js';
export { ellipse, ellipsefill } from './ellipse.js';
export { arc, circleArc } from './arc.js';
export { triangle } from './triangle.js';
export { polygon } from './polygon.js';
export { spline } from './spline.js';
export type { ShapeOptions } from './ink.js';
export { floodfill } from './floodfill.js';
export { blit, maskedBlit } from './blit.js';
export { drawSprite, stretchSprite } from './sprite.js';
export { stretchBlit, type SpriteOptions } from './stretch.js';
export { TEXT_HEIGHT, textLength, textout, type TextOptions } from './text.js';
export type { Font } from './font/font.js';
export * from './color-tables.js';
export { pivotSprite, placeSprite, type SpritePlacement, type SpritePose } from './pivot-sprite.js';
export { bitmapFromText, type Legend } from './text-grid.js';
export { animateTilemap, tileAt, tilemapFromText, type MapObject, type Tilemap } from './tilemap.js';
export { drawTilemap, flattenTilemap } from './tilemap-draw.js';
export { cutSprites } from './sprite-sheet.js';
