/** Says when frames are due. Times are in milliseconds. */
export interface Clock {
  /** How many frames have fallen due since the last call. */
  take(now: number): number;
  /** How long until the next draw is worth making. */
  waitMs(now: number): number;
}

/** Few screens show more pictures a second than this. */
const MAX_DRAW_RATE = 62.5;
/** A scene whose updates cannot keep up, or a machine that slept, loses the time beyond this. */
const MAX_CATCH_UP_MS = 500;

/** A clock that counts from its start, so that late timers do not add up to a drift. */
export function createClock(fps: number, start: number): Clock {
  const framesPerDraw = Math.ceil(fps / MAX_DRAW_RATE);
  const mostAtOnce = Math.ceil((MAX_CATCH_UP_MS * fps) / 1000);
  let taken = 0;
  return {
    take(now) {
      const due = Math.floor(((now - start) * fps) / 1000) - taken;
      taken += due;
      return Math.min(due, mostAtOnce);
    },
    waitMs(now) {
      const next = taken - (taken % framesPerDraw) + framesPerDraw;
      return Math.max(0, start + (next * 1000) / fps - now);
    },
  };
}
