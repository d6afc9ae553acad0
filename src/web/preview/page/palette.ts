import type { Picture } from '../../../raster/picture.js';
import { el, fill, setText } from '../../viewer/dom.js';
import { formatHexColor } from '../../../raster/palette.js';
import type { PictureView } from '../../viewer/picture-view.js';
import { section } from './header.js';

/** The palette of the frame on screen. It marks the colour that is pointed at, here or in the picture. */
export function createPalette(view: PictureView, current: () => Picture['palette']): HTMLElement {
  const grid = el('div', { className: 'pv-palette', role: 'img', ariaLabel: 'The palette' });
  const caption = el('span', { className: 'pp-figure pp-quiet' });
  const swatches = Array.from({ length: 256 }, (_, index) => el('span', { onpointerover: () => mark(index) }));
  let colors: Picture['palette'] = [];
  let probed: number | undefined;
  let marked: number | undefined;

  function mark(index: number | undefined): void {
    grid.querySelector('.pp-marker')?.classList.remove('pp-marker');
    marked = index;
    if (index !== undefined) swatches[index].classList.add('pp-marker');
    const color = formatHexColor(colors[index ?? 0] ?? 0);
    setText(caption, index === undefined ? `${colors.length} colours` : `${index}  ${color}`);
  }

  grid.onmouseleave = () => mark(probed);
  view.watch(() => {
    const [before, at] = [colors, view.lens.state.hovered ?? view.lens.state.chosen];
    colors = [...current()];
    for (const [n, color] of colors.entries())
      if (color !== before[n]) swatches[n].style.background = formatHexColor(color);
    if (colors.length !== before.length) fill(grid, ...swatches.slice(0, colors.length));
    const index = at && view.pixelAt(at)?.index;
    mark(index === probed ? marked : (probed = index));
  });
  return section('Palette', caption, grid);
}
