// MozJPEG, as WebAssembly: it works in whole numbers, so every machine gets the same pixels, and they are libjpeg's.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import decode, { init } from '@jsquash/jpeg/decode.js';
import { InputError, messageOf } from '../../messages/errors.js';
import { still, type Animation } from '../animation.js';
import type { Image } from '../image.js';
import { readOrientation, turnUpright } from './orientation.js';
import { readJpegFile, shortJpeg } from './segments.js';

const DECODER_PATH = createRequire(import.meta.url).resolve('@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm');
const DECODER = new WebAssembly.Module(readFileSync(DECODER_PATH));

/** The package's types leave out the module, which its manual gives as the first argument. */
const start = init as (
  module: WebAssembly.Module,
  options: { locateFile(): string; printErr(line: string): void },
) => Promise<void>;

/** The decoder's complaints that leave the pixels whole. */
const HARMLESS = /extraneous bytes before marker 0xd9|unknown JFIF revision|Invalid SOS parameters/;

/** Reads a baseline or progressive JPEG, and turns it upright. */
export async function decodeJpeg(bytes: Buffer): Promise<Animation> {
  const { essentials, exif } = readJpegFile(bytes);
  const image = turnUpright(await decodePixels(essentials), readOrientation(exif));
  return still('jpeg', image.width, image.height, () => image);
}

async function decodePixels(bytes: Buffer): Promise<Image> {
  const complaints: string[] = [];
  // Each file gets a decoder of its own, as one that has failed is unfit for more. Nothing may be awaited between
  // starting and using it, or another file's could take its place.
  const [started, result] = await Promise.allSettled([
    start(DECODER, { locateFile: () => DECODER_PATH, printErr: (line) => complaints.push(line) }),
    decode(new Uint8Array(bytes).buffer),
  ]);
  if (started.status === 'rejected') throw started.reason;
  const complaint = complaints.find((line) => !HARMLESS.test(line));
  if (result.status === 'rejected') throw damagedJpeg(complaint ?? messageOf(result.reason));
  if (complaint !== undefined) throw damagedJpeg(complaint);
  const { width, height, data } = result.value;
  return { width, height, rgba: new Uint8Array(data.buffer, data.byteOffset, data.length) };
}

function damagedJpeg(reason: string): InputError {
  if (/premature end|found marker 0xd9/.test(reason)) return shortJpeg();
  return new InputError(`The JPEG is damaged (${reason}). Save or copy it again.`);
}
