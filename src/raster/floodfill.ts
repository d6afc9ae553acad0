import { checkColor, clipOf, getpixel, type Bitmap } from './bitmap.js';
import { fillSpan } from './span.js';

/** Recolours the pixel at (x, y), and all of its index that join it by their sides. The clip rectangle bounds it. */
export function floodfill(bitmap: Bitmap, x: number, y: number, color: number): void {
  checkColor(color);
  const old = getpixel(bitmap, x, y);
  const { left, top, right, bottom } = clipOf(bitmap);
  if (!(x >= left && y >= top && x < right && y < bottom) || old === Math.floor(color)) return;
  const { width, pixels } = bitmap;
  const seeds = [Math.floor(y) * width + Math.floor(x)];

  /** Keeps one seed for each run of the old index between two offsets. */
  function sow(first: number, last: number): void {
    for (let at = first; at <= last; at++) {
      if (pixels[at] === old && (at === first || pixels[at - 1] !== old)) seeds.push(at);
    }
  }

  for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
    if (pixels[seed] !== old) continue;
    const rowStart = seed - (seed % width);
    let [first, last] = [seed, seed];
    while (first > rowStart + left && pixels[first - 1] === old) first--;
    while (last < rowStart + right - 1 && pixels[last + 1] === old) last++;
    fillSpan(bitmap, first - rowStart, rowStart / width, last - rowStart, color | 0);
    if (rowStart > top * width) sow(first - width, last - width);
    if (rowStart + width < bottom * width) sow(first + width, last + width);
  }
}
