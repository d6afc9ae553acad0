// The palette of the frame on screen, and the colour of the pixel that is pointed at.
import type { Vector } from '../../../math/vector.js';
import { formatHexColor, type Palette } from '../../../raster/palette.js';
import type { Picture } from '../../../raster/picture.js';
import { box, el, fill, quiet, setText, swatch, type Part } from '../../viewer/dom.js';
import { section } from './header.js';

const HINT = 'Choose a pixel to trace it';

/** It marks the colour that is pointed at, here or in the picture. `probe` is a line about the pixel `at`. */
export function createPalette(): Part<[Picture, at?: Vector]> & { probe: HTMLElement } {
  const grid = el('div', { className: 'pv-palette', role: 'img', ariaLabel: 'The palette' });
  const caption = el('span', { className: 'pp-figure pp-quiet' });
  const swatches = Array.from({ length: 256 }, (_, index) => el('span', { onpointerover: () => mark(index) }));
  const probe = box('pp-row pp-small pp-clipped pp-probe');
  let colors: Palette = [];
  let probed: number | undefined;
  let marked: number | undefined;
  const colorOf = (index: number): string => formatHexColor(colors[index] ?? 0);

  function mark(index: number | undefined): void {
    grid.querySelector('.pp-marker')?.classList.remove('pp-marker');
    marked = index;
    if (index !== undefined) swatches[index].classList.add('pp-marker');
    setText(caption, index === undefined ? `${colors.length} colours` : `${index}  ${colorOf(index)}`);
  }

  function show({ width, height, pixels, palette }: Picture, at?: Vector): void {
    const before = colors;
    colors = palette;
    for (const [n, color] of colors.entries()) if (color !== before[n]) swatches[n].style.background = colorOf(n);
    if (colors.length !== before.length) fill(grid, ...swatches.slice(0, colors.length));

    const index = at && at.x < width && at.y < height ? pixels[at.y * width + at.x] : undefined;
    mark(index === probed ? marked : (probed = index));
    const text = index === undefined ? HINT : `${at?.x},${at?.y}  index ${index}  ${colorOf(index)}`;
    // Text that is left alone keeps its selection.
    if (text === probe.textContent) return;
    if (index === undefined) fill(probe, quiet(text));
    else fill(probe, swatch(colorOf(index)), el('span', { className: 'pp-figure' }, text));
  }

  grid.onmouseleave = () => mark(probed);
  return { element: section('Palette', caption, grid), probe, show };
}
