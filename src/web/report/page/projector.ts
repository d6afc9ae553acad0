// Decodes the images of a film, in any order.
import type { Area } from '../../../formats/changed-area.js';
import type { Image } from '../../../formats/image.js';
import { readSamples } from './rows.js';
import { wordsOf } from '../../../formats/true-color.js';
import type { Film, FilmPatch } from '../model.js';

/** Gives an image by its number. It is for one request at a time. */
export type Projector = (index: number) => Promise<Image>;

/** Images are kept at even steps, so that going back is quick, and take about this many bytes at most. */
const KEPT_BYTES = 48e6;
const MIN_STRIDE = 16;

const [ALPHA] = new Int32Array(Uint8Array.of(0, 0, 0, 255).buffer);

export function createProjector({ width, height, palette, patches }: Film): Projector {
  const stride = Math.max(MIN_STRIDE, Math.ceil((4 * width * height * patches.length) / KEPT_BYTES));
  const kept = new Map([[-1, new Uint8Array(4 * width * height)]]);
  let latest = { index: -1, rgba: kept.get(-1) as Uint8Array };

  return async (index) => {
    const start = Math.max(...[...kept.keys(), latest.index].filter((each) => each <= index));
    latest = { index: start, rgba: kept.get(start) ?? latest.rgba };
    while (latest.index < index) {
      const next = Math.min(index, stride * (Math.floor(latest.index / stride) + 1));
      const needed = withoutCovered(patches.slice(latest.index + 1, next + 1));
      const rows = await Promise.all(needed.map((patch) => inflate(bytesOf(patch.rows))));
      const rgba = latest.rgba.slice();
      needed.forEach((patch, n) => paintPatch({ width, height, rgba }, { palette, ...patch }, rows[n]));
      latest = { index: next, rgba };
      if (next % stride === 0) kept.set(next, rgba);
    }
    return { width, height, rgba: latest.rgba };
  };
}

/** Leaves out the patches that a later one replaces, which in a scene that scrolls is nearly all. */
function withoutCovered(patches: readonly FilmPatch[]): FilmPatch[] {
  return patches.filter(
    ({ area }, at) => !patches.slice(at + 1).some((later) => !later.blends && holds(later.area, area)),
  );
}

function holds(outer: Area, { x, y, width, height }: Area): boolean {
  return outer.x <= x && outer.y <= y && outer.x + outer.width >= x + width && outer.y + outer.height >= y + height;
}

/** It goes by whole pixels and in one pass, as a jump to a far frame paints hundreds of patches. */
function paintPatch(screen: Image, { area, blends, palette }: FilmPatch, rows: Uint8Array): void {
  const { width, height } = area;
  const samples = readSamples(rows, { width, height, channels: palette ? 1 : 4, depth: 8, isInterlaced: false });
  const colors = new Int32Array((palette ? bytesOf(palette) : samples).buffer);
  const words = wordsOf(screen);
  for (let y = 0, from = 0; y < height; y++) {
    for (let to = (area.y + y) * screen.width + area.x, end = to + width; to < end; to++, from++) {
      const color = colors[palette ? samples[from] : from];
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

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
