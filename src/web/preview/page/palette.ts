import type { Picture } from '../../../raster/picture.js';
import { box, el, setText } from '../../viewer/dom.js';
import { formatHexColor } from '../../../raster/palette.js';
import { createPictureView, pinTo } from '../../viewer/picture-view.js';

const COLUMNS = 32;
const INDICES = Uint8Array.from({ length: 256 }, (_, index) => index);

/** The palette of the frame on screen. It marks the colour that is pointed at, here or in the picture. */
export function createPalette(): {
  element: HTMLElement;
  caption: HTMLElement;
  show(palette: Picture['palette'], index?: number): void;
} {
  const view = createPictureView('The palette');
  const marker = view.overlay.appendChild(box('pp-marker'));
  const caption = el('span', { className: 'pp-figure pp-quiet' });
  let colors: Picture['palette'] = [];
  let probed: number | undefined;
  let pointed: number | undefined;

  function mark(): void {
    const index = pointed ?? probed;
    marker.hidden = index === undefined;
    if (index !== undefined) pinTo(marker, { x: index % COLUMNS, y: Math.floor(index / COLUMNS) });
    setText(
      caption,
      index === undefined ? `${colors.length} colours` : `${index}  ${formatHexColor(colors[index] ?? 0)}`,
    );
  }

  view.element.onpointermove = view.element.onpointerdown = (event) => {
    const { x, y } = view.placeOf(event);
    const index = x >= 0 && y >= 0 ? view.pixelAt({ x: x | 0, y: y | 0 })?.index : undefined;
    pointed = index !== undefined && index < colors.length ? index : undefined;
    mark();
  };
  view.element.onpointerleave = ({ pointerType }) => {
    if (pointerType === 'mouse') pointed = undefined;
    mark();
  };

  return {
    element: box('pv-palette', view.element),
    caption,
    show(palette, index) {
      if (index !== probed) pointed = undefined;
      probed = index;
      if (String(palette) !== String(colors)) {
        colors = palette;
        const height = Math.ceil(palette.length / COLUMNS);
        view.show({ width: COLUMNS, height, pixels: INDICES, palette });
        // The last row ends where the palette does.
        const [x, y] = [(100 * (palette.length % COLUMNS || COLUMNS)) / COLUMNS, 100 - 100 / height];
        view.canvas.style.clipPath = `polygon(0 0, 100% 0, 100% ${y}%, ${x}% ${y}%, ${x}% 100%, 0 100%)`;
      }
      mark();
    },
  };
}
