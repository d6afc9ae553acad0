import { crc32 } from 'node:zlib';
import { damagedImage, type Image } from '../image.js';

export const PNG_SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);

export interface Chunk {
  type: string;
  data: Uint8Array;
}

/** A chunk as it stands in a file: length, type, data, checksum. */
export function writeChunk({ type, data }: Chunk): Uint8Array {
  const bytes = Buffer.alloc(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4, 'latin1');
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** A whole file from its chunks, less the closing one. */
export function writePngFile(chunks: readonly Chunk[]): Buffer {
  return Buffer.concat([PNG_SIGNATURE, ...[...chunks, { type: 'IEND', data: new Uint8Array() }].map(writeChunk)]);
}

export function isPng(bytes: Uint8Array): boolean {
  return PNG_SIGNATURE.every((byte, at) => bytes[at] === byte);
}

/** A chunk that was read, with the bytes of the file at which it starts and ends. */
export interface PlacedChunk extends Chunk {
  start: number;
  end: number;
}

/**
 * The whole chunks from a byte on, one at a time. They stop at IEND, since real files have padding after it, or where
 * the file does: what matters of a file that is cut short shows in its pixels.
 */
export function* readChunks(bytes: Buffer, start = PNG_SIGNATURE.length): Generator<PlacedChunk> {
  while (start + 12 <= bytes.length) {
    const type = String.fromCharCode(bytes[start + 4], bytes[start + 5], bytes[start + 6], bytes[start + 7]);
    const length = bytes.readUInt32BE(start);
    const end = start + 12 + length;
    if (type === 'IEND' || end > bytes.length) return;
    yield { type, data: new Uint8Array(bytes.buffer, bytes.byteOffset + start + 8, length), start, end };
    start = end;
  }
}

/** Refuses a chunk that fails its checksum. Only chunks that the pixels depend on need pass. */
export function checkChunk(bytes: Buffer, { type, start, end }: PlacedChunk): void {
  if (crc32(bytes.subarray(start + 4, end - 4)) === bytes.readUInt32BE(end - 4)) return;
  throw damagedImage('PNG', `its ${type} chunk at byte ${start} fails its checksum`);
}

export function headerChunk(
  size: Pick<Image, 'width' | 'height'>,
  depth: number,
  colorType: number,
  interlace = 0,
): Chunk {
  return { type: 'IHDR', data: Buffer.of(...uint32s(size.width, size.height), depth, colorType, 0, 0, interlace) };
}

export function uint32s(...values: number[]): Buffer {
  const bytes = Buffer.alloc(4 * values.length);
  values.forEach((value, n) => bytes.writeUInt32BE(value, 4 * n));
  return bytes;
}
