// What must be known of a JPEG before it is decoded. Markers are those of ITU-T T.81, table B.1.
import { InputError } from '../../messages/errors.js';
import { checkSize } from '../../scene/values.js';

export interface JpegFile {
  /** The segments that the pixels depend on, as a whole JPEG. Damage to any other then troubles nobody. */
  essentials: Buffer;
  /** The TIFF structure that holds its EXIF fields. */
  exif?: Buffer;
}

const [START, END, SCAN, JFIF, EXIF, ADOBE] = [0xd8, 0xd9, 0xda, 0xe0, 0xe1, 0xee];
const [BASELINE, PROGRESSIVE, LAST_FRAME] = [0xc0, 0xc2, 0xcf];
/** These lie among the markers that start a frame. */
const TABLES = [0xc4, 0xcc];
const [FIRST_RESTART, LAST_RESTART] = [0xd0, 0xd7];

/** A few bytes can add a scan, which costs a pass over the whole image. Encoders write about ten. */
const MAX_SCANS = 100;
const MAX_SEGMENTS = 100_000;

/** Takes a JPEG apart, and refuses one that is too large or of a kind that the decoder lacks. */
export function readJpegFile(bytes: Buffer): JpegFile {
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
  if (scans === 0 || (isProgressive && bytes[at + 1] !== END)) throw shortJpeg();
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
  if (data.length < 6) throw shortJpeg();
  checkSize('The image', data.readUInt16BE(3), data.readUInt16BE(1));
  const [bits, components] = [data[0], data[5]];
  const refuse = (kind: string): InputError =>
    new InputError(`It is a JPEG ${kind}, which cannot be read. Convert it to PNG, or to an ordinary RGB JPEG.`);
  if (marker > PROGRESSIVE) throw refuse('with lossless, hierarchical or arithmetic coding');
  if (bits !== 8) throw refuse(`of ${bits} bits a sample`);
  if (components === 4) throw refuse('in CMYK');
}

/** The error for a JPEG that lacks its end. */
export function shortJpeg(): InputError {
  return new InputError('The JPEG is cut short. Save or copy it again.');
}
