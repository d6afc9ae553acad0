// The two protocols that take PNGs. The first is https://sw.kovidgoyal.net/kitty/graphics-protocol/
// Editing an image in place is part of its animation commands, which not every terminal has, so the picture is tiles.
// Sending to an id removes that id's image at once, which would flicker. So a tile has two ids: the new image goes up
// under the free one, and only then is the old one deleted.
import { constants, deflateSync } from 'node:zlib';
import { CLEAR } from '../../formats/image.js';
import { headerChunk, writePngFile } from '../../formats/png/chunks.js';
import { INDEXED_COLOR, paletteChunks } from '../../formats/png/write.js';
import type { Palette } from '../../raster/palette.js';
import type { CellImage, Protocol } from './images.js';
import { ESC, ST } from './screen.js';

const MAX_CHUNK = 4096;
/** Ids are shared with other programs, which tend to count from 1. It is even, so `^ 1` gives a tile's other id. */
const FIRST_ID = 0x707800;

/** `q=2` silences the answers, which would arrive as keys. */
function command(keys: string, payload = ''): string {
  return `${ESC}_G${keys},q=2${payload && `;${payload}`}${ST}`;
}

/** A capital `I` frees the image's memory too. */
function deleteImage(id: number): string {
  return command(`a=d,d=I,i=${id}`);
}

/** The kitty graphics protocol, for one picture. */
export function createKitty(): Protocol {
  const shownIds = new Map<number, number>();
  return {
    stretches: true,
    margin: () => 0,
    tilesPerSide: 4,
    send(image, tile) {
      // Show a PNG over these cells, and leave the cursor alone.
      let keys = `a=T,f=100,c=${image.columns},r=${image.rows},C=1,`;
      let deletion = '';
      if (tile !== undefined) {
        const old = shownIds.get(tile);
        const id = old === undefined ? FIRST_ID + 2 * tile : old ^ 1;
        shownIds.set(tile, id);
        keys += `i=${id},`;
        if (old !== undefined) deletion = deleteImage(old);
      }
      const data = encodeCellPng(image).toString('base64');
      let text = '';
      for (let at = 0; at < data.length; at += MAX_CHUNK, keys = '') {
        text += command(`${keys}m=${at + MAX_CHUNK < data.length ? 1 : 0}`, data.slice(at, at + MAX_CHUNK));
      }
      return text + deletion;
    },
    release: () => [...shownIds.values()].map(deleteImage).join(''),
  };
}

/** https://iterm2.com/documentation-images.html: an image takes the place of its cells' text, so nothing needs deleting. */
export const ITERM2: Protocol = {
  stretches: true,
  // The cursor may end on the row below the image.
  margin: (cell) => cell.height,
  send(image) {
    const png = encodeCellPng(image);
    const keys = `inline=1;size=${png.length};width=${image.columns};height=${image.rows};preserveAspectRatio=0`;
    return `${ESC}]1337;File=${keys}:${png.toString('base64')}\x07`;
  },
};

/** With this filter, a row of zeros repeats the row above. */
const FILTER_UP = 2;

/**
 * An image as a PNG that fills its cells. It is made for speed, where `encodePng` is for size, and never enlarges a row
 * twice. Past the picture's edge it is transparent, or repeats the edge if all 256 colours are taken.
 */
function encodeCellPng({ picture, xs, ys, padded }: CellImage): Buffer {
  const { pixels } = picture;
  const pitch = 1 + padded.width;
  const rows = new Uint8Array(pitch * padded.height);
  const colors: Palette = [];
  const numbers = new Int16Array(256).fill(-1);
  const isRepeat = (y: number): boolean => y > 0 && ys[y] === ys[y - 1];

  for (let y = 0; y < ys.length; y++) {
    if (isRepeat(y)) continue;
    const from = ys[y] * picture.width;
    for (let x = 0, to = y * pitch + 1; x < xs.length; x++) {
      const index = pixels[from + xs[x]];
      if (numbers[index] < 0) numbers[index] = colors.push(picture.palette[index] ?? 0) - 1;
      rows[to++] = numbers[index];
    }
  }

  const isFull = xs.length === padded.width && ys.length === padded.height;
  const clear = isFull || colors.length === 256 ? undefined : colors.push(CLEAR) - 1;
  for (let y = 0, row = 0; y < padded.height; y++, row += pitch) {
    if (isRepeat(y) || (y === ys.length && clear === undefined)) rows[row] = FILTER_UP;
    else rows.fill(clear ?? rows[row + xs.length], row + 1 + (y < ys.length ? xs.length : 0), row + pitch);
  }

  const data = deflateSync(rows, { strategy: constants.Z_RLE });
  return Buffer.from(
    writePngFile([headerChunk(padded, 8, INDEXED_COLOR), ...paletteChunks(colors), { type: 'IDAT', data }]),
  );
}
