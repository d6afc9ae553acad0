import { tmpdir } from 'node:os';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { WriteError } from '../files/file-errors.js';
import { Spool } from '../files/spool.js';
import { isIndexed, type AnyPicture } from '../formats/image.js';
import { showBytes } from '../messages/amounts.js';
import { InputError } from '../messages/errors.js';
import type { FrameSource } from './source.js';

const MAX_HELD_BYTES = 4e9;
const MAX_BYTES_IN_MEMORY = 64e6;

/** What a frame counts as beside its pixels, so that an endless stream of tiny ones meets the limit too. */
const FRAME_BYTES = 4000;

const unused = new FinalizationRegistry((spool: Spool) => spool.close());

/** Keeps frames that can be read only once, for work that takes several passes. */
export async function holdStream(stream: FrameSource, read = stream.open()): Promise<FrameSource> {
  const { from, width, height } = stream;
  const held: (() => AnyPicture)[] = [];
  const spool = new Spool(tmpdir());
  unused.register(held, spool);
  let bytes = 0;
  while (held.length < stream.count) {
    const picture = await read(from + held.length);
    if (picture === undefined) break;
    bytes += FRAME_BYTES + (isIndexed(picture) ? 1 : 4) * width * height;
    held.push(bytes <= MAX_BYTES_IN_MEMORY ? () => picture : store(picture, spool));
    if (spool.size + held.length * FRAME_BYTES < MAX_HELD_BYTES) continue;
    throw new InputError(`The stream of frames is past the limit of ${showBytes(MAX_HELD_BYTES)}. Give \`frames\`.`);
  }
  return { ...stream, isStream: false, count: held.length, open: () => async (frame) => held[frame - from]?.() };
}

/** Compresses a picture into a temporary file. The function gives it back. */
function store(picture: AnyPicture, spool: Spool): () => AnyPicture {
  const { width, height } = picture;
  const palette = isIndexed(picture) && picture.palette;
  const start = spool.size;
  try {
    spool.append(deflateRawSync(isIndexed(picture) ? picture.pixels : picture.rgba, { level: 1 }));
  } catch (error) {
    throw new WriteError(tmpdir(), error);
  }
  const end = spool.size;
  return () => {
    const packed = Buffer.concat(Array.from(spool.read(start, end), (block) => Buffer.from(block)));
    const bytes = new Uint8Array(inflateRawSync(packed));
    return palette ? { width, height, pixels: bytes, palette } : { width, height, rgba: bytes };
  };
}
