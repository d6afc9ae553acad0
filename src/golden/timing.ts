// How long a golden's frames are shown, and how often it plays.
import { digestOf } from './stored/hashes.js';
import { microsecondsOf, type Manifest } from './stored/manifest.js';

/** A sentence for each way in which the timing differs. A still has none. */
export function describeTiming(was: Manifest, is: Manifest): string[] {
  if (was.hashes.frames.length < 2 || is.hashes.frames.length < 2) return [];
  const times = (plays: number): string => (plays === 0 ? 'for ever' : plays === 1 ? 'once' : `${plays} times`);
  const isReplayed = !was.old && !is.old && was.plays !== is.plays;
  const plays = isReplayed && `It played ${times(was.plays)}, and now plays ${times(is.plays)}.`;
  return [describeDelays(was, is), plays].filter((sentence) => typeof sentence === 'string');
}

function describeDelays(was: Manifest, is: Manifest): string | undefined {
  // Formats 1 and 2 have at most a digest of the delays, and under the option `fps` only that rate.
  const hasOnlyRate = [was, is].some(({ old, options }) => old && options.fps !== undefined);
  if (!hasOnlyRate && (was.old?.delays ?? is.old?.delays)) {
    return digestOfDelays(was) === digestOfDelays(is) ? undefined : 'The delays of the frames changed.';
  }
  if (hasOnlyRate || was.delays.size + is.delays.size === 0) {
    return was.fps === is.fps ? undefined : `The rate changed from ${was.fps} to ${is.fps} frames a second.`;
  }
  const frame = is.hashes.frames.find((n) => was.hashes.get(n) && microsecondsOf(was, n) !== microsecondsOf(is, n));
  if (frame === undefined) return undefined;
  const [before, now] = [was, is].map((side) => microsecondsOf(side, frame) / 1000);
  return `The delays of the frames changed: frame ${frame} lasted ${before} ms, and now lasts ${now} ms.`;
}

/** Every frame's, in microseconds. */
export function delaysOf(manifest: Manifest): number[] {
  return manifest.hashes.frames.map((frame) => microsecondsOf(manifest, frame));
}

function digestOfDelays(manifest: Manifest): string {
  return manifest.old?.delays ?? digestOf(delaysOf(manifest).join(' '));
}
