import { clamp } from '../../math/range.js';
import type { Vector } from '../../math/vector.js';
import type { Picture } from '../../raster/picture.js';
import { createBlockPainter } from './blocks.js';
import { createImagePainter, type Protocol } from './images.js';
import { createKitty, ITERM2 } from './png-protocols.js';
import { CSI, moveTo, type Graphics, type Painter, type Place, type Room, type Viewport, type Size } from './screen.js';
import { SIXEL } from './sixel.js';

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

/** Keeps a picture on the screen. Its methods return what to write to the terminal, all of it and in order. */
export class Display {
  private shown?: { layout: string; painter: Painter; origin: Place; size: Size };

  constructor(private readonly graphics: Graphics) {}

  /**
   * Brings the top `rows` rows up to date, with the picture fitted and centred; nothing if they already are.
   * It neither scrolls nor touches the rows below, and leaves the cursor anywhere.
   */
  draw(picture: Picture, viewport: Viewport): string {
    const { columns, rows, cell } = viewport;
    if (!(columns >= 1 && rows >= 1)) return this.close();
    const layout = [picture.width, picture.height, columns, rows, cell?.width, cell?.height].join();
    let text = '';
    if (layout !== this.shown?.layout) {
      text = `${this.close()}${CSI}m`;
      for (let row = 0; row < rows; row++) text += `${moveTo({ column: 0, row })}${CSI}2K`;
      const painter = createPainter(this.graphics, picture, viewport);
      const [across, down] = [painter.extent.width, painter.extent.height].map(Math.ceil);
      const row = Math.min((rows - down) >> 1, rows - painter.reach);
      this.shown = { layout, painter, origin: { column: (columns - across) >> 1, row }, size: picture };
    }
    return text + this.shown.painter.update(picture, this.shown.origin);
  }

  /** The pixel of the last picture that is nearest to the middle of a cell. */
  pixelAt({ column, row }: Place): Vector | undefined {
    if (!this.shown) return undefined;
    const { origin, painter, size } = this.shown;
    const along = (side: keyof Size, cell: number): number =>
      clamp(Math.floor(((cell + 0.5) * size[side]) / painter.extent[side]), 0, size[side] - 1);
    return { x: along('width', column - origin.column), y: along('height', row - origin.row) };
  }

  /** Deletes the images that the terminal holds. A later draw starts from scratch. */
  close(): string {
    const text = this.shown?.painter.release?.() ?? '';
    this.shown = undefined;
    return text;
  }
}

/** A picture as ordinary output, which scrolls with the text. It starts and ends at the start of a line. */
export function inlinePicture(graphics: Graphics, picture: Picture, viewport: Viewport): string {
  return createPainter(graphics, picture, { ...viewport, isInline: true }).print(picture);
}
