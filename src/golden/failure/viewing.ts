// What the HTML report needs to know of a failure, besides its pictures.
import { mapLines } from '../../inspect/line-map.js';
import type { GoldenCheck } from '../golden-check.js';
import type { Moment, Viewing } from '../result.js';
import type { CurrentFrames } from '../current.js';
import { ifTraceable, whyCommand } from './blame.js';

interface Known {
  /** The golden's frames. */
  old: readonly number[];
  changedPixels?: ReadonlyMap<number, number>;
  /** The frame whose pixels are traced to their lines, which is too slow to do for all. */
  traced?: number;
}

export async function prepareViewing(
  { check, current }: { check: GoldenCheck; current: CurrentFrames },
  known: Known,
): Promise<Viewing> {
  const { source, scale, frames } = current;
  const { old, changedPixels, traced: frame } = known;
  const [was, is] = [new Set(old), new Set(frames)];
  const timeline = [...new Set([...old, ...frames])]
    .sort((a, b) => a - b)
    .map((frame): Moment => ({
      frame,
      milliseconds: 1000 * current.secondsOf(frame),
      only: !was.has(frame) ? 'actual' : is.has(frame) ? undefined : 'expected',
      changedPixels: changedPixels?.get(frame),
    }));
  const { clip } = source;
  const canTrace = clip !== undefined && frame !== undefined && is.has(frame);
  const lineMap = canTrace ? await ifTraceable(async () => ({ frame, ...(await mapLines(clip, frame)) })) : undefined;
  return { timeline, scale, lineMap, whyCommand: clip && whyCommand(check, current) };
}
