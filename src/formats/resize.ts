// Resizes by area: each new pixel is the mean of what it covers, so thin lines fade and never break up.
import { isOpaque, wordsOf, type Image } from './image.js';

/** Weights add up to this, so that two channels can be summed in one word, and a flat colour stays exact. */
const WHOLE = 256;
const EVERY_OTHER_BYTE = 0x00ff00ff;
const HALVES = 0x00800080;

export function resize(image: Image, width: number, height: number): Image {
  // A colour counts for as much as it is opaque, or what is unseen would tint the edges.
  const hasAlpha = !isOpaque(image);
  const words = wordsOf(hasAlpha ? weigh(image, (level, alpha) => (level * alpha) / 255) : image);
  const turned = mixRows(words, image.width, image.height, height);
  const resized = { width, height, rgba: new Uint8Array(mixRows(turned, height, image.width, width).buffer) };
  return hasAlpha ? weigh(resized, (level, alpha) => (level * 255) / alpha) : resized;
}

function weigh({ width, height, rgba }: Image, change: (level: number, alpha: number) => number): Image {
  const changed = new Uint8ClampedArray(rgba);
  for (let at = 0; at < rgba.length; at++) if (at % 4 !== 3) changed[at] = change(rgba[at], rgba[at | 3]);
  return { width, height, rgba: new Uint8Array(changed.buffer) };
}

/** Mixes `from` rows into `to`, and gives these as columns: done twice, it resizes both ways. */
function mixRows(words: Int32Array, width: number, from: number, to: number): Int32Array {
  const mixed = new Int32Array(width * to);
  const sums = new Int32Array(2 * width);
  for (let y = 0; y < to; y++) {
    sums.fill(HALVES);
    for (let row = Math.floor((y * from) / to), spent = 0; spent < WHOLE; row++) {
      const weight = Math.min(WHOLE, Math.round((WHOLE * ((row + 1) * to - y * from)) / from)) - spent;
      addRow(sums, words, row * width, weight);
      spent += weight;
    }
    for (let x = 0; x < width; x++) {
      mixed[x * to + y] = ((sums[2 * x] >>> 8) & EVERY_OTHER_BYTE) | (sums[2 * x + 1] & ~EVERY_OTHER_BYTE);
    }
  }
  return mixed;
}

function addRow(sums: Int32Array, words: Int32Array, start: number, weight: number): void {
  for (let to = 0, at = start; to < sums.length; to += 2, at++) {
    sums[to] += Math.imul(words[at] & EVERY_OTHER_BYTE, weight);
    sums[to + 1] += Math.imul((words[at] >>> 8) & EVERY_OTHER_BYTE, weight);
  }
}
