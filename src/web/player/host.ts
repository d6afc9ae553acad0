/// <reference lib="dom" />
import type { Environment } from '../../playback/playback.js';

/** About one refresh of a screen. */
const REFRESH_MS = 17;

/** A page's time, for playback. Every wait ends on a refresh of the screen, so a hidden tab does no work. */
export const PAGE_TIME: Pick<Environment, 'now' | 'after'> = {
  now: () => performance.now(),
  after(ms, action) {
    let request = 0;
    const wait = (): void => void (request = requestAnimationFrame(action));
    const timer = ms > REFRESH_MS ? setTimeout(wait, ms - REFRESH_MS) : void wait();
    return () => {
      clearTimeout(timer);
      cancelAnimationFrame(request);
    };
  },
};
