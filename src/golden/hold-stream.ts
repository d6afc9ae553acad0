import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { MAX_BYTES } from '../files/read-file.js';
import { isIndexed } from '../formats/image.js';
import type { FrameSource } from '../frames/source.js';
import { showBytes } from '../messages/amounts.js';
import type { Palette } from '../raster/palette.js';
import { InputError } from '../messages/errors.js';

/** About what a frame costs beside its pixels, so that an endless stream of tiny ones meets the limit too. */
const FRAME_BYTES = 1000;

/** A stream can be read once, and recording or explaining a golden takes several passes. This keeps it, compressed. */
export async function holdStream(stream: FrameSource): Promise<FrameSource> {
  const { from, width, height } = stream;
  const held: { packed: Uint8Array; palette?: Palette }[] = [];
  const read = stream.open();
  for (let bytes = 0; held.length < stream.count;) {
    const picture = await read(from + held.length);
    if (picture === undefined) break;
    // zlib's result is a slice of a larger buffer, which a copy lets go.
    const packed = new Uint8Array(deflateRawSync(isIndexed(picture) ? picture.pixels : picture.rgba, { level: 1 }));
    held.push({ packed, palette: isIndexed(picture) ? picture.palette : undefined });
    if ((bytes += packed.length + FRAME_BYTES) < MAX_BYTES.image) continue;
    throw new InputError(`The stream of frames is past the limit of ${showBytes(MAX_BYTES.image)}. Give \`frames\`.`);
  }
  return {
    ...stream,
    isStream: false,
    count: held.length,
    open: () => async (frame) => {
      const { packed, palette } = held[frame - from];
      const bytes = new Uint8Array(inflateRawSync(packed));
      return palette ? { width, height, pixels: bytes, palette } : { width, height, rgba: bytes };
    },
  };
}
