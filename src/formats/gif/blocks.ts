// The blocks of a GIF. Section numbers are those of the GIF89a specification.
import { InputError } from '../../messages/errors.js';
import type { Area } from '../changed-area.js';

/** What a graphic control extension (section 23) says of the image after it. */
interface Control {
  /** In hundredths of a second. */
  delay: number;
  disposal: number;
  transparentIndex?: number;
}

/** One image of a GIF, still compressed. */
export interface GifImage extends Control {
  area: Area;
  isInterlaced: boolean;
  /** Its own colour table or the global one, as red, green and blue. */
  table: Uint8Array;
  minCodeSize: number;
  /** The byte at which its sub-blocks start. */
  dataAt: number;
}

/** How often a GIF repeats after the first play; 0 is for ever. */
export interface GifLoop {
  repeats: number;
}

const [EXTENSION, IMAGE, TRAILER] = [0x21, 0x2c, 0x3b];
const [PLAIN_TEXT, GRAPHIC_CONTROL, APPLICATION] = [0x01, 0xf9, 0xff];
const LOOP_APPLICATIONS = ['NETSCAPE2.0', 'ANIMEXTS1.0'];
const NO_CONTROL: Control = { delay: 0, disposal: 0, transparentIndex: undefined };
const [SCREEN_AT, SCREEN_END] = [6, 13];

/** The size that a GIF gives for its screen (section 18). */
export function readScreen(bytes: Uint8Array): { width: number; height: number } {
  if (bytes.length < SCREEN_END) throw shortGif();
  return { width: uint16(bytes, SCREEN_AT), height: uint16(bytes, SCREEN_AT + 2) };
}

/** A GIF's blocks, one at a time. Unknown ones are skipped, the trailer may be missing, and what follows it is ignored. */
export function* readBlocks(bytes: Uint8Array): Generator<GifImage | GifLoop> {
  let at = SCREEN_END;
  /** Passes over some bytes, and gives where they start. */
  function take(length: number): number {
    if (at + length > bytes.length) throw shortGif();
    return (at += length) - length;
  }
  const takeTable = (flags: number): Uint8Array | undefined =>
    flags & 0x80
      ? new Uint8Array(bytes.buffer, bytes.byteOffset + take(6 << (flags & 7)), 6 << (flags & 7))
      : undefined;
  const takeSubBlocks = (): number => take(endOfSubBlocks(bytes, at) + 1 - at);

  const globalTable = takeTable(bytes[SCREEN_AT + 4]);
  let control = NO_CONTROL;
  let hasImage = false;
  while (at < bytes.length && bytes[at] !== TRAILER) {
    const introducer = bytes[at++];
    if (introducer === EXTENSION) {
      const label = bytes[take(1)];
      const dataAt = takeSubBlocks();
      if (label === GRAPHIC_CONTROL) control = readControl(bytes, dataAt);
      else if (label === APPLICATION) yield* readLoop(bytes, dataAt);
      // No viewer draws plain text, but the control before it was meant for it.
      else if (label === PLAIN_TEXT) control = NO_CONTROL;
    } else if (introducer === IMAGE) {
      const area = readArea(bytes, take(8));
      const flags = bytes[take(1)];
      const table = takeTable(flags) ?? globalTable;
      if (!table) throw damagedGif('an image has no colour table');
      const { delay, disposal, transparentIndex } = control;
      const isInterlaced = (flags & 0x40) !== 0;
      const minCodeSize = bytes[take(1)];
      yield { delay, disposal, transparentIndex, area, isInterlaced, table, minCodeSize, dataAt: takeSubBlocks() };
      control = NO_CONTROL;
      hasImage = true;
    } else if (introducer !== 0) throw damagedGif(`byte ${at - 1} starts no known block`);
  }
  if (at === bytes.length && !hasImage) throw damagedGif('it ends before its first image');
}

function readArea(bytes: Uint8Array, at: number): Area {
  return {
    x: uint16(bytes, at),
    y: uint16(bytes, at + 2),
    width: uint16(bytes, at + 4),
    height: uint16(bytes, at + 6),
  };
}

function readControl(bytes: Uint8Array, at: number): Control {
  if (bytes[at] < 4) throw damagedGif('a graphic control extension is too short');
  const flags = bytes[at + 1];
  return {
    delay: uint16(bytes, at + 2),
    disposal: (flags >> 2) & 7,
    transparentIndex: flags & 1 ? bytes[at + 4] : undefined,
  };
}

function* readLoop(bytes: Uint8Array, at: number): Generator<GifLoop> {
  if (!LOOP_APPLICATIONS.includes(String.fromCharCode(...bytes.subarray(at + 1, at + 1 + bytes[at])))) return;
  for (; bytes[at] > 0; at += bytes[at] + 1) {
    if (bytes[at] >= 3 && bytes[at + 1] === 1) yield { repeats: uint16(bytes, at + 2) };
  }
}

/** The contents of a run of sub-blocks (section 15), end to end. */
export function joinSubBlocks(bytes: Uint8Array, at: number): Uint8Array {
  const joined = new Uint8Array(endOfSubBlocks(bytes, at) - at);
  let length = 0;
  for (; bytes[at] > 0; at += bytes[at] + 1) {
    joined.set(bytes.subarray(at + 1, at + 1 + bytes[at]), length);
    length += bytes[at];
  }
  return joined.subarray(0, length);
}

function endOfSubBlocks(bytes: Uint8Array, at: number): number {
  while (bytes[at] > 0) at += bytes[at] + 1;
  return at;
}

function shortGif(): InputError {
  return new InputError('The GIF is cut short. Save or copy it again.');
}

function uint16(bytes: Uint8Array, at: number): number {
  return bytes[at] | (bytes[at + 1] << 8);
}

/** The error for a GIF that breaks the format's rules. */
export function damagedGif(reason: string): InputError {
  return new InputError(`The GIF is damaged (${reason}). Save or copy it again.`);
}
