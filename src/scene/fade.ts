// Fading the screen for trails. A blend table would stick at the first colour whose nearest faded one is itself.
import { checkColor, type Bitmap } from '../raster/bitmap.js';
import { channels, colorDistance, nearestIndex, rgb, type Palette, type Rgb } from '../raster/palette.js';
import { usedIndices } from '../raster/indices.js';
import type { RunPalette } from './run-palette.js';
import { readNumber } from './values.js';

/** An automatic palette gains the colours on the way. In a named one, a pixel waits until the next that it has is due. */
export function fadeScreen(screen: Bitmap, palette: RunPalette, frame: number, amount: number, color = 0): void {
  checkColor(color);
  if (readNumber("A fade's amount", amount, { min: 0, max: 1 }) === 0) return;
  const { pixels } = screen;
  const before = [...palette.colors];
  const goal = before[color | 0] ?? 0;
  const shown = [...usedIndices(pixels).entries()].filter(([, isUsed]) => isUsed).map(([index]) => index);

  palette.releaseBorrowed();
  const wanted = palette.grows ? shown.map((index) => stepTowards(before[index] ?? 0, goal, amount)) : [];
  const { choices } = palette.choose(wanted);
  const faded = new Uint8Array(256);
  for (const index of shown) {
    const from = before[index] ?? 0;
    const next = nextCloser(choices, from, goal, amount);
    // On average, a pixel comes to this halfway through the period.
    const isDue = palette.grows || frame % (2 * stepsTo(next, from, goal, amount) - 1) === 0;
    faded[index] = !isDue ? index : next === goal ? color : palette.borrow(next);
  }
  for (let at = 0; at < pixels.length; at++) if (pixels[at] !== faded[pixels[at]]) pixels[at] = faded[pixels[at]];
}

/** Follows a colour as it fades, up to the first choice that is closer to the goal. */
function nextCloser(choices: Palette, from: Rgb, goal: Rgb, amount: number): Rgb {
  for (let exact = stepTowards(from, goal, amount); exact !== goal; exact = stepTowards(exact, goal, amount)) {
    const choice = choices[nearestIndex(choices, exact)];
    if (colorDistance(choice, goal) < colorDistance(from, goal)) return choice;
  }
  return goal;
}

/** How many steps an exact fade takes to come as close to the goal as `next` is. */
function stepsTo(next: Rgb, from: Rgb, goal: Rgb, amount: number): number {
  for (let steps = 1; ; steps++) {
    from = stepTowards(from, goal, amount);
    if (colorDistance(from, goal) <= colorDistance(next, goal)) return steps;
  }
}

/** Each channel's step is rounded up, so that it always gains on the goal. */
function stepTowards(from: Rgb, goal: Rgb, amount: number): Rgb {
  const ends = channels(goal);
  const [red, green, blue] = channels(from).map((start, n) => {
    const way = start - ends[n];
    return start - Math.sign(way) * Math.ceil(Math.abs(way) * amount);
  });
  return rgb(red, green, blue);
}
