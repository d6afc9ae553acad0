import { createHash } from 'node:crypto';
import { inTrueColor, isIndexed, wordsOf } from '../formats/image.js';
import { hashPicture } from '../formats/picture-hash.js';
import { counted } from '../messages/amounts.js';
import { createPacer, type ProgressHooks } from './pacer.js';
import type { FrameSource } from './source.js';

/** How far a loop is looked for, unless the scene is longer or the user gives a length. */
const SEARCH_FRAMES = 1000;

/** A picture may come round while moving the other way, so this many frames after the seam must match too. */
const PROOF_FRAMES = 25;

/** A clip gives up its own length only for a seam with less than this share of the differing pixels. */
const CLEARLY_BETTER = 0.5;

/** Seams within this factor of the least count as equal to it. */
const ABOUT_EQUAL = 1.1;

/** The shortest length after which a clip repeats, or else its own, unless another has a clearly less visible seam. */
export async function findLoop(
  source: FrameSource,
  hooks: ProgressHooks & { isLengthGiven: boolean },
): Promise<{ count: number; note: string }> {
  const { from, count, clip } = source;
  const longest = hooks.isLengthGiven || !clip ? count : Math.max(count, SEARCH_FRAMES);
  const pace = createPacer(hooks);
  const read = source.open();
  const hashes: string[] = [];
  const seams: number[] = [];
  let first: Int32Array | undefined;

  /** Undefined past the end of frames that have one. */
  async function hashAt(offset: number): Promise<string | undefined> {
    while (hashes.length <= offset) {
      const picture = await read(from + hashes.length);
      if (picture === undefined) break;
      const image = inTrueColor(picture);
      const colors = wordsOf(image);
      first ??= colors;
      let seam = 0;
      for (let at = 0; at < colors.length; at++) if (colors[at] !== first[at]) seam++;
      seams.push(seam);
      const hash = isIndexed(picture) ? hashPicture(picture) : createHash('sha256').update(image.rgba).digest('hex');
      await pace(hashes.push(hash), longest + PROOF_FRAMES);
    }
    return hashes[offset];
  }

  /** A period must hold to the clip's end, so that a pause at its start is not taken for one. */
  async function isPeriod(length: number): Promise<boolean> {
    // A scene that promises to loop says nothing of later frames: its key script has ended by then.
    const isPromised = clip?.stage.scene.loop && from === 0 && length === clip.stage.scene.frames;
    const last = isPromised ? length : Math.max(count - 1, length + PROOF_FRAMES);
    for (let offset = length; offset <= last; offset++) {
      const hash = await hashAt(offset);
      if (hash === undefined) return offset > length;
      if (hash !== hashes[offset - length]) return false;
    }
    return true;
  }

  for (let length = 1; length <= longest; length++) {
    if (await isPeriod(length))
      return { count: length, note: `It loops seamlessly after ${counted(length, 'frame')}.` };
  }
  const describe = (length: number): string =>
    seams[length] === 0
      ? 'the picture matches but its motion does not'
      : `the first frame is off by ${counted(seams[length], 'pixel')} (${((100 * seams[length]) / (source.width * source.height)).toFixed(2)}%)`;
  // Frames that end have no next one to judge their own seam by, so the last stands in for it.
  seams[count] ??= seams[count - 1];
  const { chosen, best } = chooseSeam(seams.slice(0, longest + 1), count);
  const sentences = [
    `It has no seamless loop within ${counted(longest, 'frame')}.`,
    `The best seam is after ${best}, where ${describe(best)}.`,
    chosen !== best &&
      `That is not clearly better, so it keeps its own ${counted(chosen, 'frame')}, where ${describe(chosen)}.`,
    '`pingPong` loops any frames without a jump.',
  ];
  return { count: chosen, note: sentences.filter(Boolean).join(' ') };
}

/** `seams` has the pixels that differ at each length. Of those about as good as any, the best is the nearest to `own`. */
function chooseSeam(seams: readonly number[], own: number): { chosen: number; best: number } {
  // Any frame is like its neighbours, so only lengths of at least half the clip's count as a loop.
  const lengths = [...seams.keys()].slice(Math.ceil(own / 2)).sort((a, b) => Math.abs(a - own) - Math.abs(b - own));
  const least = lengths.reduce((pixels, length) => Math.min(pixels, seams[length]), Infinity);
  const best = lengths.find((length) => seams[length] <= ABOUT_EQUAL * least) ?? own;
  return { chosen: seams[best] < CLEARLY_BETTER * seams[own] ? best : own, best };
}
