// MozJPEG, as WebAssembly: it works in whole numbers, so every machine gets the same pixels, and they are libjpeg's.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import decode, { init } from '@jsquash/jpeg/decode.js';
import { InputError, messageOf } from '../messages/errors.js';
import { checkSize } from '../scene/values.js';
import { still, type Animation } from './animation.js';
import { damagedImage, shortImage, wordsOf, type Image } from './image.js';
import { viewOf } from './samples.js';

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
  if (/premature end|found marker 0xd9/.test(complaint ?? '')) throw shortImage('JPEG');
  if (complaint !== undefined) throw damagedImage('JPEG', complaint);
  if (result.status === 'rejected') throw damagedImage('JPEG', messageOf(result.reason));
  const { width, height, data } = result.value;
  return { width, height, rgba: new Uint8Array(data.buffer, data.byteOffset, data.length) };
}

/** Markers are those of ITU-T T.81, table B.1. */
const [START, END, SCAN, JFIF, EXIF, ADOBE] = [0xd8, 0xd9, 0xda, 0xe0, 0xe1, 0xee];
const [BASELINE, PROGRESSIVE, LAST_FRAME] = [0xc0, 0xc2, 0xcf];
/** These lie among the markers that start a frame. */
const TABLES = [0xc4, 0xcc];
const [FIRST_RESTART, LAST_RESTART] = [0xd0, 0xd7];

/** A few bytes can add a scan, which costs a pass over the whole image. Encoders write about ten. */
const MAX_SCANS = 100;
const MAX_SEGMENTS = 100_000;

/**
 * Refuses a JPEG that is too large or of a kind that the decoder lacks. `essentials` is a JPEG of the segments that the
 * pixels depend on, so that damage to any other troubles nobody.
 */
function readJpegFile(bytes: Buffer): { essentials: Buffer; exif?: Buffer } {
  const kept: Buffer[] = [Buffer.of(0xff, START)];
  let exif: Buffer | undefined;
  let [segments, scans, isProgressive] = [0, 0, false];
  let at = nextMarker(bytes, 2);
  while (at + 4 <= bytes.length && bytes[at + 1] !== END) {
    const marker = bytes[at + 1];
    const data = bytes.subarray(at + 4, at + 2 + bytes.readUInt16BE(at + 2));
    const next = nextMarker(bytes, at + 4 + data.length);
    if (++segments > MAX_SEGMENTS || (marker === SCAN && ++scans > MAX_SCANS)) {
      throw new InputError(`The JPEG has more than ${MAX_SCANS} scans or ${MAX_SEGMENTS} segments. Convert it to PNG.`);
    }
    if (marker === EXIF && data.toString('latin1', 0, 5) === 'Exif\0') exif ??= data.subarray(6);
    if (marker >= BASELINE && marker <= LAST_FRAME && !TABLES.includes(marker)) checkFrame(marker, data);
    isProgressive ||= marker === PROGRESSIVE;
    // Of the applications' segments, two say how colours are coded.
    if (marker <= JFIF || marker === ADOBE)
      kept.push(bytes.subarray(at, marker === SCAN ? next : at + 4 + data.length));
    at = next;
  }
  // Without its closing marker, a progressive file may lack whole scans, which the decoder would not notice.
  if (scans === 0 || (isProgressive && bytes[at + 1] !== END)) throw shortImage('JPEG');
  return { essentials: Buffer.concat([...kept, Buffer.of(0xff, END)]), exif };
}

/** Passes over a scan's data, in which 0xff is followed only by 0 or a restart, and over padding. */
function nextMarker(bytes: Buffer, at: number): number {
  for (; at + 1 < bytes.length; at++) {
    if (bytes[at] !== 0xff) continue;
    const code = bytes[at + 1];
    if (code !== 0 && code !== 0xff && (code < FIRST_RESTART || code > LAST_RESTART)) return at;
  }
  return bytes.length;
}

function checkFrame(marker: number, data: Buffer): void {
  if (data.length < 6) throw shortImage('JPEG');
  checkSize('The image', data.readUInt16BE(3), data.readUInt16BE(1));
  const [bits, components] = [data[0], data[5]];
  const refuse = (kind: string): InputError =>
    new InputError(`It is a JPEG ${kind}, which cannot be read. Convert it to PNG, or to an ordinary RGB JPEG.`);
  if (marker > PROGRESSIVE) throw refuse('with lossless, hierarchical or arithmetic coding');
  if (bits !== 8) throw refuse(`of ${bits} bits a sample`);
  if (components === 4) throw refuse('in CMYK');
}

const ORIENTATION_TAG = 0x112;
const ENTRY_BYTES = 12;

/** How EXIF, a TIFF structure, says to turn a photograph: from 1 to 8. If that is missing or damaged it is 1, upright. */
function readOrientation(tiff: Buffer | undefined): number {
  if (tiff === undefined || tiff.length < 8) return 1;
  const isLittleEndian = tiff.toString('latin1', 0, 2) === 'II';
  const view = viewOf(tiff);
  const entries = view.getUint32(4, isLittleEndian) + 2;
  if (entries > tiff.length) return 1;
  const end = Math.min(tiff.length, entries + ENTRY_BYTES * view.getUint16(entries - 2, isLittleEndian));
  for (let at = entries; at + ENTRY_BYTES <= end; at += ENTRY_BYTES) {
    const value = view.getUint16(at + 8, isLittleEndian);
    if (view.getUint16(at, isLittleEndian) === ORIENTATION_TAG && value >= 1 && value <= 8) return value;
  }
  return 1;
}

/** Turns and mirrors an image as an orientation says. */
function turnUpright(stored: Image, orientation: number): Image {
  if (orientation === 1) return stored;
  const swapsSides = orientation >= 5;
  const [width, height] = swapsSides ? [stored.height, stored.width] : [stored.width, stored.height];
  const [startsAtRight, startsAtBottom] = [[2, 3, 7, 8].includes(orientation), [3, 4, 6, 7].includes(orientation)];
  const [from, to] = [wordsOf(stored), new Int32Array(width * height)];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const across = swapsSides ? y : x;
      const down = swapsSides ? x : y;
      const column = startsAtRight ? stored.width - 1 - across : across;
      const row = startsAtBottom ? stored.height - 1 - down : down;
      to[y * width + x] = from[row * stored.width + column];
    }
  }
  return { width, height, rgba: new Uint8Array(to.buffer) };
}
