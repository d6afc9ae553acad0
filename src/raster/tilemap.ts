import type { Bitmap } from './bitmap.js';
import { gridFromText, type Legend } from './text-grid.js';
import type { Painting, TileAnimation } from './tilemap-painting.js';
import type { Vector } from '../math/vector.js';
import { wrap } from '../math/range.js';

/** A picture, or a maze, made of tiles of one size. */
export interface Tilemap extends Partial<MapData> {
  readonly columns: number;
  readonly rows: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly tiles: readonly Bitmap[];
  /** The cells of each layer, bottom layer first, row by row. 0 is empty, and n is `tiles[n - 1]`. */
  readonly layers: readonly Uint16Array[];
  /** For a map that came from text, the cell that each character stands for. */
  readonly legend?: Legend;
  /** What `animateTilemap` plays. Its form may change between releases. */
  readonly animations?: readonly TileAnimation<Bitmap>[];
  /** The cells that were drawn while the map was loaded. Its form may change between releases. */
  readonly painting?: Painting;
  /** Its image layers and objects alone, which show behind a painted cell that the scene has changed. */
  readonly backdrop?: Painting;
}

/** A map of one layer from text with one character a cell. A dot or a space that has no tile is empty. */
export function tilemapFromText(text: string, tileset: Readonly<Record<string, Bitmap>>): Tilemap {
  const tiles = Object.values(tileset);
  if (tiles.length === 0) throw new RangeError("A tilemap needs a tile, as in { '#': wall }.");
  const { width: tileWidth, height: tileHeight } = tiles[0];
  for (const [symbol, { width, height }] of Object.entries(tileset)) {
    if (width === tileWidth && height === tileHeight) continue;
    throw new RangeError(`Tile "${symbol}" is ${width}x${height}, but every tile must be ${tileWidth}x${tileHeight}.`);
  }
  const legend = Object.fromEntries(Object.keys(tileset).map((symbol, n) => [symbol, n + 1]));
  const { columns, rows, cells } = gridFromText(text, legend);
  return { columns, rows, tileWidth, tileHeight, tiles, layers: [cells], legend };
}

/** The topmost cell that is not empty at a place, 0 if all are, or -1 outside the map. Fractions are floored. */
export function tileAt({ columns, rows, layers }: Tilemap, column: number, row: number): number {
  if (!(column >= 0 && row >= 0 && column < columns && row < rows)) return -1;
  const at = (row | 0) * columns + (column | 0);
  for (let layer = layers.length - 1; layer >= 0; layer--) if (layers[layer][at] !== 0) return layers[layer][at];
  return 0;
}

/** Custom properties, by name. A colour or a file is its text, an object is its id, and a class is its members. */
export interface MapProperties {
  readonly [name: string]: string | number | boolean | MapProperties | undefined;
}

/** Something placed on an object layer in Tiled. Lengths are in pixels. */
export interface MapObject {
  readonly id: number;
  readonly name: string;
  /** Its class. */
  readonly type: string;
  /** The name of its layer. */
  readonly layer: string;
  readonly shape: 'rectangle' | 'ellipse' | 'capsule' | 'point' | 'polygon' | 'polyline' | 'text' | 'tile';
  /** The point that it turns about, from the map's top left corner. That is its own top left, or a tile's bottom left. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** Clockwise on the screen. */
  readonly radians: number;
  /** False if it or its layer is hidden. */
  readonly visible: boolean;
  /** The corners of a polygon or a polyline, from (x, y), before it is turned. */
  readonly points?: readonly Vector[];
  readonly text?: string;
  /** The number of a tile object's tile. */
  readonly tile?: number;
  readonly properties: MapProperties;
}

/** What a map from Tiled holds beside its picture. */
export interface MapData {
  readonly objects: readonly MapObject[];
  readonly properties: MapProperties;
  /** The name of each of `layers`. */
  readonly layerNames: readonly string[];
  /** By name, for layers of every kind that have any. */
  readonly layerProperties: Readonly<Record<string, MapProperties | undefined>>;
  /** By the number that `tileAt` gives, for tiles that have any. */
  readonly tileProperties: Readonly<Record<number, MapProperties | undefined>>;
  /** The class of each tile that has one, likewise. */
  readonly tileTypes: Readonly<Record<number, string | undefined>>;
}

/** A time such as 29 / 100 falls a hair short of its millisecond. */
const SLACK_MS = 1e-6;

/** The map as it looks after so many seconds of its tile animations. It shares its `layers` with the original. */
export function animateTilemap(map: Tilemap, seconds: number): Tilemap {
  if (!Number.isFinite(seconds)) throw new RangeError(`animateTilemap needs a time in seconds, not ${seconds}.`);
  const { painting, backdrop } = map;
  const ms = 1000 * seconds + SLACK_MS;
  const played = (still: Painting): Painting => ({ ...still, tiles: tilesAt(still.tiles, still.animations, ms) });
  return {
    ...map,
    tiles: tilesAt(map.tiles, map.animations ?? [], ms),
    ...(painting && { painting: played(painting) }),
    ...(backdrop && { backdrop: played(backdrop) }),
  };
}

function tilesAt<Tile>(
  tiles: readonly Tile[],
  animations: readonly TileAnimation<Tile>[],
  ms: number,
): readonly Tile[] {
  if (animations.length === 0) return tiles;
  const shown = [...tiles];
  for (const { index, rhythms, frames } of animations) {
    shown[index] = frames[rhythms.reduce((frame, durations) => frame * durations.length + frameAt(durations, ms), 0)];
  }
  return shown;
}

/** As in Tiled, a frame that lasts 0 ms ends the animation, and stays. */
function frameAt(durations: readonly number[], ms: number): number {
  const period = durations.reduce((sum, duration) => sum + duration, 0);
  let left = durations.includes(0) ? ms : wrap(ms, period);
  let frame = 0;
  while (frame < durations.length - 1 && durations[frame] > 0 && left >= durations[frame]) left -= durations[frame++];
  return frame;
}
