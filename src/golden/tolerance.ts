// Lets frames from another program differ a little from their golden's, if the entry says so.
import { compareAnimations } from '../compare/animations.js';
import type { Playable } from '../compare/timeline.js';
import { describeTolerance, readTolerance, type Tolerance } from '../compare/tolerance.js';
import { counted } from '../messages/amounts.js';
import { InputError } from '../messages/errors.js';
import { framesOfGolden, type CurrentFrames } from './current.js';
import type { GoldenCheck } from './golden-check.js';
import { delaysOf, type Manifest } from './stored/manifest.js';
import { hasEveryFrame, openPictures, UNFETCHED, type Golden } from './stored/store.js';
import { inTrueColor } from '../formats/image.js';

export interface Excused {
  /** The frames that differ from the golden's, but within the tolerance. */
  frames: Set<number>;
  /** The timing differs too, but the whole is the same within the tolerance. */
  isInTime?: boolean;
  /** What a result says of it, unless the entry is exact. */
  note?: string;
}

export async function excuse(
  { entry, keep }: GoldenCheck,
  current: CurrentFrames,
  actual: Manifest,
  golden: Golden | undefined,
): Promise<Excused> {
  const tolerance = await readTolerance(entry);
  const words = describeTolerance(tolerance.options);
  if (words === undefined) return { frames: new Set() };
  if (entry.scene !== undefined) {
    throw new InputError(
      'A scene draws the same everywhere, so its golden takes no mask or tolerance. Leave that out.',
    );
  }
  if (keep !== undefined && keep !== 'animation' && keep !== 'all') {
    throw new InputError('A tolerance needs the pixels of every frame. Leave "keep" out.');
  }
  if (excusesAnything(tolerance, actual)) {
    throw new InputError(`Any ${actual.size} picture is within the tolerance (${words}). Narrow it.`);
  }
  const found = golden ? await compare(golden, current, actual, tolerance) : { frames: new Set<number>() };
  const amount = `${found.frames.size} of ${counted(current.frames.length, 'frame')}`;
  return { ...found, note: `The tolerance (${words}) excuses ${amount}${found.isInTime ? ', and the timing' : ''}.` };
}

function excusesAnything({ matches }: Tolerance, { size }: Manifest): boolean {
  const [width, height] = size.split('x').map(Number);
  const pixels = new Uint8Array(width * height);
  return matches({ width, height, pixels, palette: [0] }, { width, height, pixels, palette: [0xffffff] });
}

async function compare(
  golden: Golden,
  current: CurrentFrames,
  actual: Manifest,
  tolerance: Tolerance,
): Promise<Excused> {
  const { manifest: expected } = golden;
  const differing = expected.hashes.differences(actual.hashes);
  if (differing.length > 0 && golden.isUnfetched)
    throw new InputError(`A tolerance needs the old pixels. ${UNFETCHED}`);
  const [readOld, draw, frames] = [openPictures(golden), current.open(), new Set<number>()];
  for (const frame of actual.hashes.pick(differing).frames) {
    const old = await readOld(frame);
    if (old && tolerance.matches(old, await draw(frame))) frames.add(frame);
  }
  const isExact = frames.size === differing.length && delaysOf(expected).join() === delaysOf(actual).join();
  const isKnown = hasEveryFrame(golden) && !expected.old?.delays;
  if (isExact || tolerance.options.timeTolerance === 0 || !isKnown) return { frames };
  const [was, is] = [playable(framesOfGolden(golden), expected), playable(current, actual)];
  const { same } = await compareAnimations(was, is, tolerance.options);
  return same ? { frames: new Set(differing), isInTime: true } : { frames };
}

function playable({ source, scale, frames, open }: CurrentFrames, manifest: Manifest): Playable {
  const delays = delaysOf(manifest).map((microseconds) => microseconds / 1000);
  return {
    format: 'apng',
    width: source.width * scale,
    height: source.height * scale,
    frameCount: frames.length,
    milliseconds: delays.reduce((sum, delay) => sum + delay),
    plays: manifest.plays || 'forever',
    delays: () => delays,
    async *frames() {
      const read = open();
      for (const frame of frames) yield inTrueColor(await read(frame));
    },
  };
}

/** The current frames, but the golden's own in place of the excused ones, so that recording cannot let those drift. */
export function withoutDrift(current: CurrentFrames, golden: Golden, { frames }: Excused): CurrentFrames {
  return {
    ...current,
    open() {
      const [readOld, draw] = [framesOfGolden(golden).open(), current.open()];
      return (frame) => (frames.has(frame) ? readOld(frame) : draw(frame));
    },
  };
}
