import type { Vector } from '../../math/vector.js';
import type { MapData, MapProperties } from '../../raster/tilemap.js';
import { InputError } from '../../messages/errors.js';
import type { Image } from '../image.js';
import { checkTileCount, checkTilePixels, TILE_BITS, type CellSize } from './layer.js';
import { crop } from '../changed-area.js';

/** Tiles with ids from 0. Those of a collection may each have a size of their own. */
export interface Tileset extends CellSize {
  /** One more than the highest id. */
  readonly count: number;
  readonly style: TileStyle;
  /** By id, for the tiles of which Tiled says something. */
  readonly notes: ReadonlyMap<number, TileNotes>;
  /** A collection of images may have gaps. */
  has(id: number): boolean;
  tile(id: number): Promise<Image>;
}

/** How the tiles of a tileset are drawn. */
export interface TileStyle {
  /** In pixels. */
  readonly offset: Vector;
  /** On a layer, a tile is scaled to its cell. */
  readonly fillsCell: boolean;
  /** A tile that is scaled keeps its proportions. */
  readonly keepsAspect: boolean;
  /** The point of a tile that lies at an object's position, in fractions of its size. */
  readonly anchor: Vector;
}

export interface TileNotes {
  readonly type: string;
  readonly properties: MapProperties;
  readonly animation: readonly { id: number; ms: number }[];
}

/** A tileset in a map, where its tile 0 has the number `first`. */
export type PlacedTileset = Tileset & { readonly first: number };

/** Where the tiles lie in an image, in pixels. */
interface SheetLayout extends CellSize {
  margin?: number;
  spacing?: number;
}

/** Of some tilesets in order of `first`, the one that a tile's number falls in. */
export function tilesetOf<Placed extends { first: number }>(
  number: number,
  all: readonly Placed[],
): Placed | undefined {
  return all.findLast(({ first }) => first <= number);
}

/** The tiles of one image, in reading order: as many in a row as fit. */
export function sheetOf(image: Image, layout: SheetLayout): Tileset & { columns: number } {
  const { tileWidth: width, tileHeight: height, margin = 0, spacing = 0 } = layout;
  const fit = (side: number, tile: number): number => Math.floor((side - margin + spacing) / (tile + spacing));
  const [columns, rows] = [fit(image.width, width), fit(image.height, height)];
  if (rows < 1 || columns < 1) {
    const size = `The image is ${image.width}x${image.height}`;
    throw new InputError(`${size}, too small for its tiles of ${width}x${height}. Check the image and the tile size.`);
  }
  const count = columns * rows;
  checkTileCount(count);
  const tile = async (id: number): Promise<Image> => {
    const x = margin + (id % columns) * (width + spacing);
    const y = margin + Math.floor(id / columns) * (height + spacing);
    return crop(image, { x, y, width, height });
  };
  const style = { offset: { x: 0, y: 0 }, fillsCell: false, keepsAspect: false, anchor: { x: 0, y: 1 } };
  const has = (id: number): boolean => id < count;
  return { tileWidth: width, tileHeight: height, columns, count, style, notes: new Map(), has, tile };
}

/** A tile in true colour, and how it is drawn. */
export interface TileArt {
  readonly image: Image;
  /** Its animation, and how many milliseconds each frame lasts. Both are empty if it has none. */
  readonly frames: readonly Image[];
  readonly durations: readonly number[];
  readonly style: TileStyle;
  /** None of its pixels is translucent, in any frame. */
  readonly isSolid: boolean;
}

/** By the tiles' numbers. */
export type Arts = ReadonlyMap<number, TileArt>;

/** Cuts out the tiles with these numbers and no others, so that the rest add no colours to the palette. */
export async function cutTiles(numbers: number[], tilesets: readonly PlacedTileset[]): Promise<Arts> {
  const known = new Map<string, Image>();
  const translucent = new Set<Image>();
  let pixels = 0;
  async function cutOnce({ first, tile }: PlacedTileset, id: number): Promise<Image> {
    let image = known.get(`${first} ${id}`);
    if (image) return image;
    known.set(`${first} ${id}`, (image = await tile(id)));
    checkTilePixels((pixels += image.width * image.height));
    if (image.rgba.some((level, at) => at % 4 === 3 && level !== 0 && level !== 255)) translucent.add(image);
    return image;
  }

  const arts = new Map<number, TileArt>();
  for (const number of numbers) {
    const tileset = tilesetOf(number, tilesets) as PlacedTileset;
    const animation = tileset.notes.get(number - tileset.first)?.animation.filter(({ id }) => tileset.has(id)) ?? [];
    const image = await cutOnce(tileset, number - tileset.first);
    const frames: Image[] = [];
    for (const { id } of animation) frames.push(await cutOnce(tileset, id));
    const isSolid = ![image, ...frames].some((one) => translucent.has(one));
    arts.set(number, { image, frames, durations: animation.map(({ ms }) => ms), style: tileset.style, isSolid });
  }
  return arts;
}

/** The properties and classes of a map's tiles, given the gid of each. */
export function describeTiles(gids: number[], tilesets: PlacedTileset[]): Partial<MapData> {
  const tileProperties: Record<number, MapProperties> = {};
  const tileTypes: Record<number, string> = {};
  gids.forEach((gid, n) => {
    const tileset = tilesetOf(gid & TILE_BITS, tilesets);
    const id = (gid & TILE_BITS) - (tileset?.first ?? 0);
    const { type = '', properties = {} } = (tileset?.has(id) && tileset.notes.get(id)) || {};
    if (Object.keys(properties).length > 0) tileProperties[n + 1] = properties;
    if (type !== '') tileTypes[n + 1] = type;
  });
  return { tileProperties, tileTypes };
}
