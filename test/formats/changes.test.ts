import { expect, test } from 'vitest';
import { changesByKernel, changesByLoops } from '../../src/formats/changed-area.js';
import { createRandom } from '../../src/math/random.js';

test('the kernel finds and draws the changes that plain loops do', () => {
  const random = createRandom(18);
  const below = (limit) => Math.floor(random() * limit);
  for (let round = 0; round < 400; round++) {
    // Every remainder of the kernel's 32 pixels, indices that share a colour, and indices past the palette's end.
    const width = 256 + (round % 67);
    const [indices, colors, run] = [[2, 20, 256][below(3)], [3, 1000][below(2)], [2, 12, 90][below(3)]];
    const newPalette = () => Array.from({ length: 1 + below(256) }, () => below(colors));
    const scribble = (pixels, count) => {
      for (let n = 0, at = below(width); n < count; n++, at = below(width)) {
        pixels.fill(below(indices), at, at + 1 + below(run));
      }
      return pixels;
    };
    const before = { width, height: 1, pixels: scribble(new Uint8Array(width), 60), palette: newPalette() };
    const palette = round % 4 ? before.palette : newPalette();
    const after = { ...before, pixels: scribble(before.pixels.slice(), [0, 3, 200][below(3)]), palette };
    const numbers = Uint8Array.from({ length: 256 }, () => below(255));

    const [fast, plain] = [changesByKernel(before, after), changesByLoops(before, after)];
    expect(fast.used.join()).toBe(plain.used.join());
    for (const longest of [0, 31, 0x3fffffff]) {
      expect(fast.draw(numbers, 255, longest).join()).toBe(plain.draw(numbers, 255, longest).join());
    }
  }
});
