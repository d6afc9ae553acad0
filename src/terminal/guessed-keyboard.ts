// Most terminals send a key when it goes down, nothing for a delay, and then repeats of the newest key alone.
// A tap and the start of a hold look the same, so each key errs on the side that suits its usual job:
// up and down are pedals, which must not falter, and the others aim and shoot, which must not overshoot.
import type { KeyName } from '../scene/keys.js';
import type { Keyboard } from '../playback/keyboard.js';

const PEDALS: readonly KeyName[] = ['up', 'down'];
const OPPOSITES: Partial<Record<KeyName, KeyName>> = { up: 'down', down: 'up', left: 'right', right: 'left' };

/** Longer than the gap between repeats, and about as long as a finger's tap. */
const TAP_MS = 120;
/** The delay before repeats start: assumed until it has been seen, and the longest believed. */
const [USUAL_DELAY_MS, MAX_DELAY_MS] = [500, 1000];
/** A pedal never repeats again once another key has been pressed, so it is kept down this long after that key. */
const CARRY_MS = 1500;

/** The keyboard of a terminal that reports no releases. */
export function createGuessedKeyboard(): Keyboard {
  const heldUntil = new Map<KeyName, number>();
  const unseen = new Set<KeyName>();
  let delayMs = USUAL_DELAY_MS;
  let last: { key: KeyName; at: number; gapMs: number } | undefined;
  const isHeld = (key: KeyName, now: number): boolean => now < (heldUntil.get(key) ?? -Infinity);

  return {
    hear(key, action, now) {
      if (action === 'release') return;
      const gapMs = last?.key === key ? now - last.at : Infinity;
      const isRepeat = gapMs < TAP_MS;
      if (isRepeat && last && last.gapMs > 1.5 * TAP_MS && last.gapMs < MAX_DELAY_MS) delayMs = last.gapMs;
      last = { key, at: now, gapMs };

      const opposite = OPPOSITES[key];
      if (opposite) heldUntil.delete(opposite);
      for (const pedal of PEDALS) if (isHeld(pedal, now)) heldUntil.set(pedal, now + CARRY_MS);
      heldUntil.set(key, now + TAP_MS + (PEDALS.includes(key) && !isRepeat ? delayMs : 0));
      unseen.add(key);
    },
    sample(now) {
      const keys = [...heldUntil.keys()].filter((key) => unseen.has(key) || isHeld(key, now));
      unseen.clear();
      return keys;
    },
    releaseAll() {
      heldUntil.clear();
      unseen.clear();
    },
  };
}
