// What a player's hands do between two frames.
import type { KeyName, PointerInput } from '../scene/keys.js';

/** Which of a scene's keys are down. Times are in milliseconds. */
export interface Keyboard {
  hear(key: KeyName, action: 'press' | 'repeat' | 'release', now: number): void;
  /** The keys for one frame. A press counts for a frame even if it ended before. */
  sample(now: number): KeyName[];
  releaseAll(): void;
}

/** A keyboard that reports releases. */
export function createExactKeyboard(): Keyboard {
  const down = new Set<KeyName>();
  const unseen = new Set<KeyName>();
  return {
    hear(key, action) {
      if (action === 'release') down.delete(key);
      else down.add(key);
      if (action === 'press') unseen.add(key);
    },
    sample() {
      const keys = [...new Set([...down, ...unseen])];
      unseen.clear();
      return keys;
    },
    releaseAll() {
      down.clear();
      unseen.clear();
    },
  };
}

/** A mouse or a finger, in whole pixels of the picture. */
export interface Mouse {
  hear(x: number, y: number, isDown: boolean): void;
  /** The pointer for one frame, unless it rests. A click counts for a frame, at its own place, even if it ended before. */
  sample(): PointerInput | undefined;
  release(): void;
}

/** Clicks that come while nothing is played must not pile up. */
const MAX_UNSEEN = 4;

export function createMouse(): Mouse {
  let latest = { x: 0, y: 0, down: false };
  let hasMoved = false;
  /** Each press and release gets a frame of its own, so a double click is two. */
  let unseen: PointerInput[] = [];

  function hear(x: number, y: number, down: boolean): void {
    if (down !== latest.down) unseen = [...unseen, { x, y, down }].slice(-MAX_UNSEEN);
    hasMoved = down === latest.down;
    latest = { x, y, down };
  }
  return {
    hear,
    sample() {
      if (unseen.length > 0) return unseen.shift();
      const isActive = hasMoved || latest.down;
      hasMoved = false;
      return isActive ? latest : undefined;
    },
    release() {
      if (latest.down) hear(latest.x, latest.y, false);
    },
  };
}
