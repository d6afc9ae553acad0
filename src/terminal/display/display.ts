import { clamp } from '../../math/range.js';
import type { Vector } from '../../math/vector.js';
import type { Picture } from '../../raster/picture.js';
import { createBlockPainter } from './blocks.js';
import { createImagePainter, type Protocol } from './images.js';
import { createKitty, ITERM2 } from './png-protocols.js';
import { CSI, moveTo, type Graphics, type Painter, type Place, type Room, type Viewport, type Size } from './screen.js';
import { SIXEL } from './sixel.js';

/** Keeps a picture on the screen. Its methods return what to write to the terminal, all of it and in order. */
export interface Display {
  /**
   * Brings the top `rows` rows up to date, with the picture fitted and centred; nothing if they already are.
   * It neither scrolls nor touches the rows below, and leaves the cursor anywhere.
   */
  draw(picture: Picture, viewport: Viewport): string;
  /** The pixel of the last picture that is nearest to the middle of a cell. */
  pixelAt(place: Place): Vector | undefined;
  /** Makes the next draw start from scratch, for when something else has written on the screen. */
  forget(): void;
  /** Deletes the images that the terminal holds. A later draw starts from scratch. */
  close(): string;
}

const PROTOCOLS: Partial<Record<Graphics, () => Protocol>> = {
  kitty: createKitty,
  iterm2: () => ITERM2,
  sixel: () => SIXEL,
};

function createPainter(graphics: Graphics, size: Size, viewport: Room): Painter {
  const protocol = PROTOCOLS[graphics]?.();
  const images = protocol && createImagePainter(size, viewport, protocol);
  return images ?? createBlockPainter(size, viewport, graphics !== 'blocks256');
}

/** A display that has drawn nothing yet. */
export function createDisplay(graphics: Graphics): Display {
  let painter: Painter | undefined;
  let layout = '';
  let shown: { origin: Place; extent: Size; size: Size } | undefined;

  function close(): string {
    const text = painter?.release?.() ?? '';
    painter = undefined;
    return text;
  }

  function draw(picture: Picture, viewport: Viewport): string {
    const { columns, rows, cell } = viewport;
    if (!(columns >= 1 && rows >= 1)) return close();
    const newLayout = [picture.width, picture.height, columns, rows, cell?.width, cell?.height].join();
    let text = '';
    if (!painter || layout !== newLayout) {
      text = `${close()}${CSI}m`;
      for (let row = 0; row < rows; row++) text += `${moveTo({ column: 0, row })}${CSI}2K`;
      painter = createPainter(graphics, picture, viewport);
      layout = newLayout;
    }
    const row = Math.min((rows - painter.rows) >> 1, rows - painter.reach);
    shown = { origin: { column: (columns - painter.columns) >> 1, row }, extent: painter.extent, size: picture };
    return text + painter.update(picture, shown.origin);
  }

  function pixelAt({ column, row }: Place): Vector | undefined {
    if (!shown) return undefined;
    const { origin, extent, size } = shown;
    const along = (side: keyof Size, cell: number): number =>
      clamp(Math.floor(((cell + 0.5) * size[side]) / extent[side]), 0, size[side] - 1);
    return { x: along('width', column - origin.column), y: along('height', row - origin.row) };
  }

  return { draw, pixelAt, close, forget: () => void (layout = '') };
}

/** A picture as ordinary output, which scrolls with the text. It starts and ends at the start of a line. */
export function inlinePicture(graphics: Graphics, picture: Picture, viewport: Viewport): string {
  return createPainter(graphics, picture, { ...viewport, isInline: true }).print(picture);
}
