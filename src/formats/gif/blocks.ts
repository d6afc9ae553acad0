// The blocks of a GIF. Section numbers are those of the GIF89a specification.
import type { Area } from '../changed-area.js';
import { damagedImage, shortImage } from '../image.js';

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
export function readScreen(bytes: Buffer): { width: number; height: number } {
  if (bytes.length < SCREEN_END) throw shortImage('GIF');
  return { width: bytes.readUInt16LE(SCREEN_AT), height: bytes.readUInt16LE(SCREEN_AT + 2) };
}

/** A GIF's blocks, one at a time. Unknown ones are skipped, the trailer may be missing, and what follows it is ignored. */
export function* readBlocks(bytes: Buffer): Generator<GifImage | GifLoop> {
  let at = SCREEN_END;
  /** Passes over some bytes, and gives where they start. */
  function take(length: number): number {
    if (at + length > bytes.length) throw shortImage('GIF');
    return (at += length) - length;
  }
  const takeTable = (flags: number): Uint8Array | undefined =>
    flags & 0x80 ? bytes.subarray(take(6 << (flags & 7)), at) : undefined;
  const takeNumber = (): number => bytes.readUInt16LE(take(2));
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
      const area = { x: takeNumber(), y: takeNumber(), width: takeNumber(), height: takeNumber() };
      const flags = bytes[take(1)];
      const table = takeTable(flags) ?? globalTable;
      if (!table) throw damagedImage('GIF', 'an image has no colour table');
      const { delay, disposal, transparentIndex } = control;
      const isInterlaced = (flags & 0x40) !== 0;
      const minCodeSize = bytes[take(1)];
      yield { delay, disposal, transparentIndex, area, isInterlaced, table, minCodeSize, dataAt: takeSubBlocks() };
      control = NO_CONTROL;
      hasImage = true;
    } else if (introducer !== 0) throw damagedImage('GIF', `byte ${at - 1} starts no known block`);
  }
  if (at === bytes.length && !hasImage) throw damagedImage('GIF', 'it ends before its first image');
}

function readControl(bytes: Buffer, at: number): Control {
  if (bytes[at] < 4) throw damagedImage('GIF', 'a graphic control extension is too short');
  const flags = bytes[at + 1];
  const transparentIndex = flags & 1 ? bytes[at + 4] : undefined;
  return { delay: bytes.readUInt16LE(at + 2), disposal: (flags >> 2) & 7, transparentIndex };
}

function* readLoop(bytes: Buffer, at: number): Generator<GifLoop> {
  if (!LOOP_APPLICATIONS.includes(String.fromCharCode(...bytes.subarray(at + 1, at + 1 + bytes[at])))) return;
  for (; bytes[at] > 0; at += bytes[at] + 1) {
    if (bytes[at] >= 3 && bytes[at + 1] === 1) yield { repeats: bytes.readUInt16LE(at + 2) };
  }
}

/** The contents of a run of sub-blocks (section 15), end to end. */
export function joinSubBlocks(bytes: Buffer, at: number): Uint8Array {
  const joined = new Uint8Array(endOfSubBlocks(bytes, at) - at);
  let length = 0;
  for (; bytes[at] > 0; at += bytes[at] + 1) {
    joined.set(bytes.subarray(at + 1, at + 1 + bytes[at]), length);
    length += bytes[at];
  }
  return joined.subarray(0, length);
}

function endOfSubBlocks(bytes: Buffer, at: number): number {
  while (bytes[at] > 0) at += bytes[at] + 1;
  return at;
}
