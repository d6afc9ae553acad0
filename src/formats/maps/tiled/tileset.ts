import { show } from '../../../messages/errors.js';
import { decodeImage } from '../../decode.js';
import { damaged, fieldsOf, isFields, listOf, numberOf, textOf, wholeOf, wordOf, type Fields } from '../../fields.js';
import type { Image } from '../../image.js';
import { checkTileCount } from '../layer.js';
import { sheetOf, type TileNotes, type Tileset, type TileStyle } from '../tileset.js';
import type { Links } from './file.js';
import { colorOf } from './layers.js';
import { classOf, readProperties } from './properties.js';
import { crop } from '../../changed-area.js';

/** A tileset as a map lists it, with the number of its first tile. */
export interface ListedTileset {
  readonly first: number;
  readonly fields: Fields;
}

/** A Tiled tileset: one image, or a collection of them. */
export async function readTileset(fields: Fields, links: Links): Promise<Tileset> {
  const label = `Tileset ${show(textOf(fields, 'name'))}`;
  const [tileWidth, tileHeight] = [wholeOf(fields, 'tilewidth', 1), wholeOf(fields, 'tileheight', 1)];
  const described = { style: styleOf(fields), notes: readNotes(fields) };
  if (hasImage(fields)) {
    const [margin, spacing, saved] = ['margin', 'spacing', 'columns'].map((key) => wholeOf(fields, key, 0, 0));
    const sheet = sheetOf(await readImage(fields, links), { tileWidth, tileHeight, margin, spacing });
    if (saved > 0 && saved !== sheet.columns) {
      links.warn(
        `${label} was saved with ${saved} columns, and its image has ${sheet.columns}, so its tiles have moved. ` +
          'If the map looks wrong, open it in Tiled, let Tiled adjust the tiles, and save it.',
      );
    }
    return { ...sheet, ...described };
  }

  const pictured = tilesOf(fields).filter(hasImage);
  const tiles = new Map(pictured.map((tile) => [wholeOf(tile, 'id', 0), tile]));
  async function tile(id: number): Promise<Image> {
    const entry = tiles.get(id) ?? {};
    const image = await readImage(entry, links);
    const [x, y] = [wholeOf(entry, 'x', 0, 0), wholeOf(entry, 'y', 0, 0)];
    const [width, height] = [wholeOf(entry, 'width', 1, image.width), wholeOf(entry, 'height', 1, image.height)];
    if (x + width > image.width || y + height > image.height) throw damaged(`${label}: tile ${id} overruns its image.`);
    return crop(image, { x, y, width, height });
  }
  const count = [...tiles.keys()].reduce((most, id) => Math.max(most, id + 1), 0);
  checkTileCount(count);
  return { tileWidth, tileHeight, count, ...described, has: (id) => tiles.has(id), tile };
}

/** Before Tiled 1.2, JSON had the tiles in one object by id, and their properties in another. */
function tilesOf(tileset: Fields): Fields[] {
  if (Array.isArray(tileset.tiles)) return listOf(tileset, 'tiles');
  const [tiles, properties] = [fieldsOf(tileset, 'tiles'), fieldsOf(tileset, 'tileproperties')];
  return Object.keys({ ...tiles, ...properties }).map((id) => ({
    ...fieldsOf(tiles, id),
    id,
    properties: properties[id],
  }));
}

/** What a tileset says of its tiles, by id. It takes none of the images. */
export function readNotes(tileset: Fields): Map<number, TileNotes> {
  const isCount = (value: number): boolean => Number.isSafeInteger(value) && value >= 0;
  const countOf = (value: unknown): number =>
    typeof value === 'string' || typeof value === 'number' ? Number(value) : NaN;
  const notes = new Map<number, TileNotes>();
  for (const tile of tilesOf(tileset)) {
    const animation = (Array.isArray(tile.animation) ? tile.animation.filter(isFields) : [])
      .map((frame) => ({ id: countOf(frame.tileid), ms: countOf(frame.duration) }))
      .filter(({ id, ms }) => isCount(id) && isCount(ms));
    const id = countOf(tile.id);
    if (isCount(id)) notes.set(id, { type: classOf(tile), properties: readProperties(tile.properties), animation });
  }
  return notes;
}

function styleOf(tileset: Fields): TileStyle {
  const [x, y] = ['x', 'y'].map((key) => numberOf(fieldsOf(tileset, 'tileoffset'), key, 0));
  const alignment = wordOf(tileset, 'objectalignment').replace(/^(unspecified)?$/, 'bottomleft');
  const along = (start: string, end: string): number =>
    alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
  return {
    offset: { x, y },
    fillsCell: wordOf(tileset, 'tilerendersize') === 'grid',
    keepsAspect: wordOf(tileset, 'fillmode') === 'preserve-aspect-fit',
    anchor: { x: along('left', 'right'), y: along('top', 'bottom') },
  };
}

/** Whether a tileset, a tile or a layer has an image. */
export const hasImage = (owner: Fields): boolean => textOf(owner, 'image') !== '' || owner.imagedata !== undefined;

/** Its image, linked or embedded, with its transparent colour taken out. */
export async function readImage(owner: Fields, links: Links): Promise<Image> {
  const source = textOf(owner, 'image');
  const isLinked = source !== '' && !source.startsWith('data:');
  const base64 = source === '' ? textOf(owner, 'imagedata') : source.slice(source.indexOf(',') + 1);
  const image = await (isLinked ? links.image(source) : decodeImage(Buffer.from(base64, 'base64')));
  const key = colorOf(owner, 'transparentcolor');
  if (!key) return image;

  const rgba = new Uint8Array(image.rgba);
  for (let at = 0; at < rgba.length; at += 4) {
    if (rgba[at] === key[0] && rgba[at + 1] === key[1] && rgba[at + 2] === key[2]) rgba[at + 3] = 0;
  }
  return { width: image.width, height: image.height, rgba };
}
