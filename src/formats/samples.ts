/** Sample number `n` of a row that starts at byte `start`, and packs samples of 1, 2, 4 or 8 bits, highest bit first. */
export function packedSample(bytes: Uint8Array, start: number, n: number, depth: number): number {
  const bit = n * depth;
  return (bytes[start + (bit >> 3)] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
}

/** A sample that runs up to `highest`, as the nearest level from 0 to 255. */
export function toLevel(sample: number, highest: number): number {
  return Math.round((sample * 255) / highest);
}

/** Pixels of three bytes as opaque ones of four. */
export function withAlpha(rgb: Uint8Array): Uint8Array {
  const rgba = new Uint8Array((rgb.length / 3) * 4);
  const [source, target] = [rgb, rgba].map(viewOf);
  // Each is read with the byte after it, which the last one lacks.
  const last = rgb.length - 3;
  for (let from = 0, to = 0; from < last; from += 3, to += 4)
    target.setInt32(to, source.getInt32(from, true) | (255 << 24), true);
  rgba.set([...rgb.subarray(last), 255], rgba.length - 4);
  return rgba;
}

/** For reading four pixels at once, wherever in memory they start. */
export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** The same memory, with a `Buffer`'s methods. */
export function bufferOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Buffer {
  return Buffer.from(buffer, byteOffset, byteLength);
}
