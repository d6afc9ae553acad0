// A golden knows a frame by the hash of its colours.
import { createHash } from 'node:crypto';
import { isIndexed, pictureOf, type AnyPicture, type Image } from '../../formats/image.js';
import { hashPicture } from '../../formats/picture-hash.js';

const HASH_BYTES = 8;

/** One form for each look: indexed if it can be, and otherwise with no colour under what is wholly transparent. */
export function canonical(picture: AnyPicture): AnyPicture {
  return isIndexed(picture) ? picture : (pictureOf(picture) ?? withoutHiddenColors(picture));
}

function withoutHiddenColors({ width, height, rgba: given }: Image): Image {
  let rgba = given;
  for (let at = 0; at < rgba.length; at += 4) {
    if (rgba[at + 3] !== 0 || (rgba[at] | rgba[at + 1] | rgba[at + 2]) === 0) continue;
    if (rgba === given) rgba = new Uint8Array(given);
    rgba[at] = rgba[at + 1] = rgba[at + 2] = 0;
  }
  return { width, height, rgba };
}

/** The hash of a canonical picture. Stored goldens depend on the recipe, which docs/goldens.md gives. */
export function hashFrame(picture: AnyPicture): string {
  if (isIndexed(picture)) return hashPicture(picture);
  return digestOf(`${picture.width}x${picture.height} rgba\n`, picture.rgba);
}

/** Sixteen hex digits of a SHA-256. */
export function digestOf(...parts: (string | Uint8Array)[]): string {
  return parts
    .reduce((hash, part) => hash.update(part), createHash('sha256'))
    .digest('hex')
    .slice(0, 16);
}

/** Each frame's hash, by its number. A Map of strings would take ten times the memory. */
export class Hashes {
  /** In rising order. */
  readonly frames: number[] = [];
  #bytes = Buffer.alloc(64 * HASH_BYTES);

  /** Adds a frame that comes after all the others. */
  add(frame: number, hash: string): void {
    const at = HASH_BYTES * this.frames.length;
    if (at === this.#bytes.length) this.#bytes = Buffer.concat([this.#bytes], 2 * at);
    this.#bytes.write(hash, at, 'hex');
    this.frames.push(frame);
  }

  /** A frame's place in `frames`, or -1. */
  indexOf(frame: number): number {
    let [low, high] = [0, this.frames.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.frames[middle] < frame) low = middle + 1;
      else high = middle;
    }
    return this.frames[low] === frame ? low : -1;
  }

  get(frame: number): string | undefined {
    const index = this.indexOf(frame);
    return index < 0 ? undefined : this.#at(index);
  }

  /** The hashes of those of the rising `frames` that have one. */
  pick(frames: readonly number[]): Hashes {
    const picked = new Hashes();
    for (const frame of frames) {
      const hash = this.get(frame);
      if (hash !== undefined) picked.add(frame, hash);
    }
    return picked;
  }

  *[Symbol.iterator](): Generator<[frame: number, hash: string]> {
    for (let index = 0; index < this.frames.length; index++) yield [this.frames[index], this.#at(index)];
  }

  /** One digest of them all, in order. */
  digest(): string {
    return digestOf(this.#bytes.subarray(0, HASH_BYTES * this.frames.length));
  }

  /** The frames whose hashes differ, or that only one of the two has, in rising order. */
  differences(other: Hashes): number[] {
    const changed = this.frames.filter((frame, index) => other.get(frame) !== this.#at(index));
    return changed.concat(other.frames.filter((frame) => this.indexOf(frame) < 0)).sort((a, b) => a - b);
  }

  #at(index: number): string {
    return this.#bytes.toString('hex', HASH_BYTES * index, HASH_BYTES * (index + 1));
  }
}
