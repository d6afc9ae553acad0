// Keeps the place in an entry's steps, and moves it on in real time. Steps may last unequally long.
import type { Step } from '../model.js';

export interface Playhead {
  readonly at: number;
  readonly isPaused: boolean;
  /** A factor of real time. */
  speed: number;
  /** Also pauses. */
  seek(at: number): void;
  setPaused(isPaused: boolean): void;
}

/** A hidden tab gets no refreshes, and loses the time beyond this. */
const MAX_CATCH_UP_MS = 500;

export function createPlayhead(steps: readonly Step[], at: number, onChange: () => void): Playhead {
  const canPlay = steps.length > 1 && steps.some(({ milliseconds }) => milliseconds > 0);
  let [request, shownMs] = [0, 0];

  function playFrom(before: number): void {
    request = requestAnimationFrame((now) => {
      const was = playhead.at;
      shownMs += playhead.speed * Math.min(now - before, MAX_CATCH_UP_MS);
      while (shownMs >= steps[playhead.at].milliseconds) {
        shownMs -= steps[playhead.at].milliseconds;
        playhead.at = (playhead.at + 1) % steps.length;
      }
      playFrom(now);
      if (playhead.at !== was) onChange();
    });
  }

  const playhead = {
    at,
    isPaused: true,
    speed: 1,
    seek(to: number): void {
      [playhead.at, shownMs] = [to, 0];
      playhead.setPaused(true);
    },
    setPaused(isPaused: boolean): void {
      cancelAnimationFrame(request);
      playhead.isPaused = isPaused || !canPlay;
      if (!playhead.isPaused) playFrom(performance.now());
      onChange();
    },
  };
  return playhead;
}
