import { clipOf, createBitmap, type Bitmap } from './bitmap.js';
import { drawSprite } from './sprite.js';
import type { PaintedTile, Painting } from './tilemap-painting.js';
import type { Tilemap } from './tilemap.js';

/**
 * Draws a map flat, with its pixel (scrollX, scrollY) at the bitmap's top left corner. Only the cells in sight are
 * visited. Empty cells, a tile's index 0 and whatever lies beyond the map are left as they were.
 */
export function drawTilemap(bitmap: Bitmap, map: Tilemap, scrollX = 0, scrollY = 0): void {
  const { columns, rows, tileWidth, tileHeight, tiles, layers, painting } = map;
  const [left, top] = [Math.floor(scrollX), Math.floor(scrollY)];
  const clip = clipOf(bitmap);
  const area = painting ?? { left: 0, top: 0, columns, rows };
  const firstColumn = Math.max(area.left, Math.floor((left + clip.left) / tileWidth));
  const firstRow = Math.max(area.top, Math.floor((top + clip.top) / tileHeight));
  const endColumn = Math.min(area.left + area.columns, (left + clip.right) / tileWidth);
  const endRow = Math.min(area.top + area.rows, (top + clip.bottom) / tileHeight);
  for (let row = firstRow; row < endRow; row++) {
    for (let column = firstColumn; column < endColumn; column++) {
      const x = column * tileWidth - left;
      const y = row * tileHeight - top;
      const source = painting && paintingFor(map, column, row);
      const painted = source && paintedTileAt(source, column, row);
      if (painted) drawPainted(bitmap, painted, x, y, source);
      if ((painted && source === painting) || column < 0 || row < 0 || column >= columns || row >= rows) continue;
      for (const cells of layers) {
        const cell = cells[row * columns + column];
        if (cell === 0 || cell > tiles.length) continue;
        const { width, height, pixels } = tiles[cell - 1];
        // Without its `opaque` flag, a tile has the same holes here as in a projection.
        drawSprite(bitmap, { width, height, pixels }, x, y);
      }
    }
  }
}

function drawPainted(bitmap: Bitmap, tile: PaintedTile, x: number, y: number, { blendTable }: Painting): void {
  const { width, height, pixels, blends } = tile;
  if (!blends) return drawSprite(bitmap, tile, x, y);
  const clip = clipOf(bitmap);
  const target = bitmap.pixels;
  const [left, right] = [Math.max(x, clip.left), Math.min(x + width, clip.right)];
  for (let row = Math.max(y, clip.top); row < Math.min(y + height, clip.bottom); row++) {
    let from = (row - y) * width + left - x;
    for (let to = row * bitmap.width + left, end = to + right - left; to < end; to++, from++) {
      if (blends[from] !== 0) target[to] = blendTable[256 * (blends[from] - 1) + target[to]];
      else if (pixels[from] !== 0) target[to] = pixels[from];
    }
  }
}

/** The whole map as one new bitmap, with index 0 where it is empty. */
export function flattenTilemap(map: Tilemap): Bitmap {
  const bitmap = createBitmap(map.columns * map.tileWidth, map.rows * map.tileHeight);
  drawTilemap(bitmap, map);
  return bitmap;
}

/**
 * The painting that a cell is drawn from. That is the map's own, which is all that shows there, until the scene changes
 * the cell; then it is the backdrop, to be drawn under the cell's tiles. Neither fits a map with other layers.
 */
export function paintingFor(map: Tilemap, column: number, row: number): Painting | undefined {
  const { layers, columns, painting } = map;
  if (layers.length !== painting?.layers.length) return undefined;
  if (column >= 0 && row >= 0 && column < columns && row < map.rows) {
    const at = row * columns + column;
    for (let n = 0; n < layers.length; n++) if (layers[n][at] !== painting.layers[n][at]) return map.backdrop;
  }
  return painting;
}

/** A painting's tile for one of the map's cells, or for one that the painting adds to them. */
export function paintedTileAt(
  { left, top, columns, cells, tiles }: Painting,
  column: number,
  row: number,
): PaintedTile | undefined {
  const cell = cells[(row - top) * columns + column - left];
  return cell ? tiles[cell - 1] : undefined;
}
