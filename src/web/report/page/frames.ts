// Decodes the frames of an entry's two APNGs, in any order. A canvas would not give translucent colours back exactly.
import { fromBase64 } from '@exodus/bytes/base64.js';
import type { Pair, PixelDifference } from '../../../compare/pixels.js';
import { readTolerance } from '../../../compare/tolerance.js';
import type { Area } from '../../../formats/changed-area.js';
import { wordsOf, type Image } from '../../../formats/image.js';
import type { Pictures, Step } from '../model.js';

/** What there is to see at one step. */
export interface Frames extends Partial<Pair<Image>> {
  step: Step;
  difference?: PixelDifference;
}

/** One frame as an APNG stores it. */
interface Patch {
  area: Area;
  /** Whether its transparent pixels leave the screen as it is. Its others are then opaque. */
  blends: boolean;
  rows: Uint8Array<ArrayBuffer>;
}

/** Images are kept at even steps, so that going back is quick, and take about this many bytes at most. */
const KEPT_BYTES = 48e6;
const MIN_STRIDE = 16;

const [ALPHA] = new Int32Array(Uint8Array.of(0, 0, 0, 255).buffer);

/** The function is for one request at a time. */
export function openFrames({ apngs, tolerance }: Pictures): (step: Step) => Promise<Frames> {
  const [readA, readB] = [apngs.a, apngs.b].map((apng) => (apng ? openApng(fromBase64(apng)) : undefined));
  const comparer = readTolerance(tolerance);
  return async (step) => {
    const { a: inA, b: inB } = step.images;
    const b = typeof inB === 'number' ? await readB?.(inB) : undefined;
    const a = typeof inA === 'number' ? await readA?.(inA) : inA === 'same' ? b : undefined;
    return { step, a, b, difference: a && b && (await comparer).compare(a, b) };
  };
}

/** The least size that holds both sides. A PNG starts with its own. */
export function sizeOf({ a, b }: Pictures['apngs']): Pick<Image, 'width' | 'height'> {
  const heads = [a, b].flatMap((apng) => (apng ? new DataView(fromBase64(apng.slice(0, 32)).slice().buffer) : []));
  const [width, height] = [16, 20].map((at) => Math.max(1, ...heads.map((head) => head.getUint32(at))));
  return { width, height };
}

export function openApng(bytes: Uint8Array<ArrayBuffer>): (index: number) => Promise<Image> {
  const { patches, palette } = readApng(bytes);
  const { width, height } = patches[0].area;
  const stride = Math.max(MIN_STRIDE, Math.ceil((4 * width * height * patches.length) / KEPT_BYTES));
  const kept = new Map([[-1, new Uint8Array(4 * width * height)]]);
  let latest = { index: -1, rgba: kept.get(-1) as Uint8Array };

  return async (index) => {
    const start = Math.max(...[...kept.keys(), latest.index].filter((each) => each <= index));
    latest = { index: start, rgba: kept.get(start) ?? latest.rgba };
    while (latest.index < index) {
      const next = Math.min(index, stride * (Math.floor(latest.index / stride) + 1));
      const needed = withoutCovered(patches.slice(latest.index + 1, next + 1));
      const rows = await Promise.all(needed.map((patch) => inflate(patch.rows)));
      const rgba = latest.rgba.slice();
      needed.forEach((patch, n) => paintPatch({ width, height, rgba }, patch, rows[n], palette));
      latest = { index: next, rgba };
      if (next % stride === 0) kept.set(next, rgba);
    }
    return { width, height, rgba: latest.rgba };
  };
}

/** It reads only what putpixel writes: a chunk for each frame, which is never disposed of, in 8-bit indices or RGBA. */
function readApng(bytes: Uint8Array<ArrayBuffer>): { patches: Patch[]; palette?: Uint8Array } {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const patches: Patch[] = [];
  let [control, palette]: [number, Uint8Array?] = [0];
  for (let at = 8; at < bytes.length; at += 12 + view.getUint32(at)) {
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    const data = bytes.subarray(at + 8, at + 8 + view.getUint32(at));
    if (type === 'PLTE') palette = new Uint8Array(1024).map((_, n) => (n % 4 < 3 ? data[n - (n >> 2)] : 255));
    else if (type === 'tRNS') data.forEach((alpha, index) => palette?.set([alpha], 4 * index + 3));
    else if (type === 'fcTL') control = at + 8;
    else if (type === 'IDAT' || type === 'fdAT') {
      const [width, height, x, y] = [4, 8, 12, 16].map((field) => view.getUint32(control + field));
      const rows = data.subarray(type === 'fdAT' ? 4 : 0);
      patches.push({ area: { x, y, width, height }, blends: bytes[control + 25] === 1, rows });
    }
  }
  return { patches, palette };
}

/** Leaves out the patches that a later one replaces, which in a scene that scrolls is nearly all. */
function withoutCovered(patches: readonly Patch[]): Patch[] {
  return patches.filter(
    ({ area }, at) => !patches.slice(at + 1).some((later) => !later.blends && holds(later.area, area)),
  );
}

function holds(outer: Area, { x, y, width, height }: Area): boolean {
  return outer.x <= x && outer.y <= y && outer.x + outer.width >= x + width && outer.y + outer.height >= y + height;
}

/** It goes by whole pixels, as a jump to a far frame paints hundreds of patches. */
function paintPatch(screen: Image, { area, blends }: Patch, rows: Uint8Array, palette?: Uint8Array): void {
  const row = new Uint8Array(rows.length / area.height - 1);
  const [words, colors] = [wordsOf(screen), new Int32Array((palette ?? row).buffer)];
  for (let y = 0, start = 1; y < area.height; y++, start += row.length + 1) {
    row.set(rows.subarray(start, start + row.length));
    // The only filter that putpixel uses stores differences from the pixel to the left.
    if (rows[start - 1] !== 0) for (let at = 4; at < row.length; at++) row[at] += row[at - 4];
    for (let x = 0, to = (area.y + y) * screen.width + area.x; x < area.width; x++, to++) {
      const color = colors[palette ? row[x] : x];
      if (!blends || color & ALPHA) words[to] = color;
    }
  }
}

async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  const { readable, writable } = new DecompressionStream('deflate');
  const writer = writable.getWriter();
  const [inflated] = await Promise.all([new Response(readable).arrayBuffer(), writer.write(bytes), writer.close()]);
  return new Uint8Array(inflated);
}
