// The one way to LZW: WebAssembly where the engine has it, and gifenc elsewhere.
import { GIFEncoder } from 'gifenc';
import { lazyKernel } from '../../raster/kernel.js';
import bytes from './lzw-kernel.wat';

export interface LzwEffort {
  /** Keeps a full table for as long as that pays. Without WebAssembly it gains nothing. */
  tight?: boolean;
  /** For each pixel, another index that gives the same picture. The one that makes the longer string is taken. */
  others?: Uint8Array | undefined;
}

/** gifenc starts a frame with a control extension and a descriptor, and fills its blocks to one short of the most. */
const GIFENC_PREAMBLE = 8 + 10;
const GIFENC_BLOCK_BYTES = 254;
const MAX_BLOCK_BYTES = 255;
const MAX_CODE_BITS = 12;
const MAX_CODES = 1 << MAX_CODE_BITS;

/**
 * An image's data: the code size, then the sub-blocks (GIF89a, section 22).
 * With no effort these are gifenc's very bytes, and `tight` alone never makes them longer.
 */
export function compressLzw(
  pixels: Uint8Array,
  codeSize: number,
  { tight = false, others }: LzwEffort = {},
): Uint8Array {
  const packed = packWithKernel(pixels, codeSize, tight, others);
  if (packed === undefined) return compressWithGifenc(pixels, codeSize);
  const blockBytes = tight ? MAX_BLOCK_BYTES : GIFENC_BLOCK_BYTES;
  const data = new Uint8Array(2 + packed.length + Math.ceil(packed.length / blockBytes));
  data[0] = codeSize;
  for (let from = 0, to = 1; from < packed.length; from += blockBytes, to += 1 + blockBytes) {
    const block = packed.subarray(from, from + blockBytes);
    data[to] = block.length;
    data.set(block, to + 1);
  }
  return data;
}

export function compressWithGifenc(pixels: Uint8Array, codeSize: number): Uint8Array {
  const encoder = GIFEncoder({ auto: false });
  encoder.writeFrame(pixels, pixels.length, 1, { colorDepth: codeSize });
  return encoder.bytesView().subarray(GIFENC_PREAMBLE);
}

/** Takes a table, the pixels from `at` to `end`, and where to write codes. Gives how far it came in both. */
type Coder = (table: number, at: number, end: number, others: number, to: number, last: number) => [number, number];

interface Loops {
  learn: Coder;
  reuse: Coder;
  pack(at: number, end: number, to: number, codeSize: number): number;
}

// The memory holds two tables, a rival's codes, the pixels twice, and their codes of two bytes each.
const TABLE_BYTES = 0x40a000;
const FRESH = 2 * TABLE_BYTES;
const PIXELS = FRESH + 2 * MAX_CODES;
/** The loops read and write a little past their ends. */
const SPARE_BYTES = 32;
/** There is room for a frame of the usual sizes from the start, as new tables are slow at first. */
const MIN_ROOM = 1920 * 1080;

const loadKernel = lazyKernel<Loops>(bytes, PIXELS + 2 * SPARE_BYTES);

/**
 * The packed codes of some pixels, valid until the next call; undefined where the engine cannot run the kernel.
 * Unless it is `tight`, a full table is cleared at once, as gifenc does.
 */
function packWithKernel(
  pixels: Uint8Array,
  codeSize: number,
  tight: boolean,
  others?: Uint8Array,
): Uint8Array | undefined {
  const kernel = loadKernel(4.1 * Math.max(pixels.length, MIN_ROOM));
  if (kernel === undefined) return undefined;
  const { memory, learn, reuse, pack } = kernel;
  const end = PIXELS + pixels.length;
  const toOthers = others ? pixels.length : 0;
  memory.set(pixels, PIXELS);
  if (others) memory.set(others, end);

  const clear = 1 << codeSize;
  const first = end + toOthers + SPARE_BYTES;
  let [at, to, table, rival] = [PIXELS, first, 0, TABLE_BYTES];
  function append(code: number): void {
    memory[to++] = code;
    memory[to++] = code >> 8;
  }

  while (at < end) {
    if (!tight || at === PIXELS) {
      append(clear);
      [at, to] = learn(table, at, end, toOthers, to, codeSize);
      continue;
    }
    // The full table races a new one over the stretch that fills the new one, and the cheaper goes on.
    const [goal, freshEnd] = learn(rival, at, end, toOthers, FRESH, codeSize);
    // A fresh table costs a clear code, but may narrow the code that follows the stretch.
    const limit = Math.floor((streamBits((freshEnd - FRESH) / 2, codeSize) + codeSize + 1) / MAX_CODE_BITS);
    const [reached, staleEnd] = reuse(table, at, goal, toOthers, to, to + 2 * limit);
    if (reached === goal) to = staleEnd;
    else {
      append(clear);
      memory.copyWithin(to, FRESH, freshEnd);
      [to, table, rival] = [to + freshEnd - FRESH, rival, table];
    }
    at = goal;
  }
  append(clear + 1);
  // Packed codes are shorter than their list, so they never catch up with it.
  return memory.subarray(PIXELS, pack(first, to, PIXELS, codeSize));
}

/** How many bits that many codes take, growing wider as the table fills, and starting again when it is full. */
export function streamBits(count: number, codeSize: number): number {
  const first = (1 << codeSize) + 2;
  const perTable = MAX_CODES + 1 - first;
  if (count > perTable) {
    return Math.floor(count / perTable) * streamBits(perTable, codeSize) + streamBits(count % perTable, codeSize);
  }
  let bits = count * (codeSize + 1);
  for (let width = codeSize + 1; width < MAX_CODE_BITS; width++) bits += Math.max(0, first + count - 1 - (1 << width));
  return bits;
}

/** How many codes fit in so many bits. */
export function codesIn(bits: number, codeSize: number): number {
  let [low, high] = [0, bits];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (streamBits(middle, codeSize) <= bits) low = middle;
    else high = middle - 1;
  }
  return low;
}
