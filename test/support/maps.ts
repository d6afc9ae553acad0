import { PNG } from 'pngjs';
import { fitInTurn } from '../../src/formats/fit-images.js';
import { flattenTilemap } from '../../src/raster/tilemap-draw.js';
import { loadTilemap } from '../../src/load/assets/tilemap.js';
import { makePng } from './decode.js';
import { project } from './project.js';

/** Loads a map as a scene with an empty palette would. */
export async function openMap(source, declared?) {
  const loaded = await loadTilemap({ name: 'map', ...source });
  const { files, images, warnings, build } = loaded;
  const fitted = fitInTurn([0], [loaded]);
  return { ...build(fitted, declared), palette: fitted.palette, overflow: fitted.overflow, files, images, warnings };
}

/** A PNG from rows such as 'ab/cd', where a letter's code is its colour and a dot is transparent. */
export const lettersPng = (rows) =>
  makePng(rows.split('/').map((row) => [...row].map((letter) => (letter === '.' ? -1 : letter.charCodeAt(0)))));

/** A whole map in such letters. */
export const mapLetters = (map) => lettersOf(flattenTilemap(map), map.palette);

export function lettersOf({ width, pixels }, palette) {
  const letters = [...pixels].map((index) => (index ? String.fromCharCode(palette[index]) : '.')).join('');
  return letters.match(new RegExp(`.{${width}}`, 'g')).join('/');
}

/** Opens the first of some files, `also` a second layer, beside tiles.png: four tiles of 2x2, lettered a to p. */
export function openFiles(files, { tileset, also, ...options } = {}, declared?) {
  const { path } = project({ 'tiles.png': lettersPng('abef/cdgh/ijmn/klop'), ...files });
  const source = {
    path: Object.keys(files)
      .map(path)[0]
      ?.concat(also ? `,${also}` : ''),
    tileset: tileset && path(tileset),
    ...options,
  };
  return openMap(source, declared);
}

const SHEET = '<tileset firstgid="1" name="t" tilewidth="2" tileheight="2"><image source="tiles.png"/></tileset>';

/** A .tmx file of two cells side by side, unless `attributes` gives another size. */
export const tmx = (layers, { tilesets = SHEET, attributes = 'width="2" height="1"' } = {}) =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<map ${attributes} tilewidth="2" tileheight="2">\n${tilesets}\n${layers}\n</map>\n`;

export const csvLayer = (cells, attributes = '') =>
  `<layer name="L" ${attributes}><data encoding="csv">\n${cells}\n</data></layer>`;

/** The same in JSON. */
export function tmj(layers, fields = {}) {
  const tilesets = [{ firstgid: 1, name: 't', tilewidth: 2, tileheight: 2, image: 'tiles.png' }];
  const typed = layers.map((layer) => ({ type: 'tilelayer', name: 'L', ...layer }));
  const map = { type: 'map', width: 2, height: 1, tilewidth: 2, tileheight: 2, tilesets, layers: typed, ...fields };
  return JSON.stringify(map, null, 1);
}

/** The same text as other editors save it. */
export const SAVED_AS = {
  'a byte-order mark': (text) => `\ufeff${text}`,
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'blank lines': (text) => `\n\n${text.replaceAll('\n', '\n\n')}\n`,
  'trailing spaces': (text) => text.replaceAll('\n', ' \t\n'),
};

/** A PNG whose pixel at (x, y) has the red, green, blue and alpha that a function gives. */
export function rgbaPng(width, height, pixelAt) {
  const pixels = Array.from({ length: width * height }, (_, at) => pixelAt(at % width, Math.floor(at / width)));
  return PNG.sync.write({ width, height, data: Buffer.from(pixels.flat()) });
}
