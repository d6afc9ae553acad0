// What the image protocols share. A picture lies on a block of cells, and is updated in parts of whole cells,
// because an image starts at the cursor, and some terminals keep one image to a cell.
import { changedArea, crop, type Area } from '../../formats/changed-area.js';
import { copyPicture, type Picture } from '../../raster/picture.js';
import { CSI, ESC, fitInside, moveTo, wholeScale, type Painter, type Room, type Size } from './screen.js';
import { createShrinker } from './resample.js';

/** A rectangle of cells, and the part of the enlarged picture that lies on it. */
export interface CellImage {
  picture: Picture;
  /** For each column and row of the image to send, the picture's. They stop at the picture's edge. */
  xs: Int32Array;
  ys: Int32Array;
  /** The image's size if it filled its cells. */
  padded: Size;
  columns: number;
  rows: number;
}

/** One way of sending images. */
export interface Protocol {
  /** Whether the terminal stretches an image over the cells that it is told. */
  stretches: boolean;
  /** How many pixels of height to leave empty, lest the terminal scroll. */
  margin(cell: Size): number;
  /** The most pixels a side in one image. */
  maxSide?: number;
  /** If given, the picture is this many fixed tiles a side, each sent whole. */
  tilesPerSide?: number;
  /** Shows an image at the cursor, in place of what that `tile` showed. With no tile it is there to stay. */
  send(image: CellImage, tile?: number): string;
  release?(): string;
}

/** One direction of a picture: its cells, the pixels sent for each, and the picture's pixel for each that is sent. */
type Axis = { cells: number; sent: number; sources: Int32Array };

/** For a terminal that does not tell. It errs on the small side, so that an unstretched image stays in its room. */
const ASSUMED_CELL = { width: 6, height: 12 };

/** Past this, as on a dense screen, an image is sent at half the size, and the terminal does the last doubling. */
const AFFORDABLE_PIXELS = 2_400_000;

/** Synchronised output: the terminal shows what lies between these all at once. */
const [BEGIN_FRAME, END_FRAME] = [`${CSI}?2026h`, `${CSI}?2026l`];

function differs(before: Picture, { picture, xs, ys }: CellImage): boolean {
  if (xs.length === 0 || ys.length === 0) return false;
  const area = { x: xs[0], y: ys[0], width: xs[xs.length - 1] + 1 - xs[0], height: ys[ys.length - 1] + 1 - ys[0] };
  const part = (whole: Picture): Picture => crop(whole, area);
  return changedArea(part(before), part(picture)) !== undefined;
}

/** Paints with images, enlarged by a whole number so that they stay crisp. There is none for a window too low for one. */
export function createImagePainter(size: Size, viewport: Room, protocol: Protocol): Painter | undefined {
  const cell = viewport.cell ?? ASSUMED_CELL;
  const { maxSide = Infinity, tilesPerSide } = protocol;
  // Parts meet only if they are stretched to their cells, or the size of those is known.
  const canSendParts = protocol.stretches || viewport.cell !== undefined;
  const limit = canSendParts && !viewport.isInline ? Infinity : maxSide;
  const room = {
    width: Math.min(limit, viewport.columns * cell.width),
    height: Math.min(limit, viewport.rows * cell.height - protocol.margin(cell)),
  };
  if (room.height < 1) return undefined;
  const fits = wholeScale(size, room);
  const fitted = fits > 0 ? size : fitInside(size, room);
  const fit = fits > 0 ? (picture: Picture) => picture : createShrinker(size, fitted);
  const stretch = protocol.stretches && fits > 1 && size.width * size.height * fits * fits > AFFORDABLE_PIXELS ? 2 : 1;
  const scale = Math.max(1, fits - (fits % stretch));
  const [across, down] = [axisOf('width'), axisOf('height')];
  const whole = { x: 0, y: 0, width: across.cells, height: down.cells };
  const tiles =
    tilesPerSide &&
    cutTiles(whole, { width: Math.ceil(across.cells / tilesPerSide), height: Math.ceil(down.cells / tilesPerSide) });
  const largest = { width: Math.floor(maxSide / cell.width), height: Math.floor(maxSide / cell.height) };
  let shown: Picture | undefined;

  function axisOf(side: keyof Size): Axis {
    const cells = Math.ceil((fitted[side] * scale) / cell[side]);
    const sent = Math.ceil(cell[side] / stretch);
    const sourceOf = (_: unknown, at: number): number => Math.floor(((at + 0.5) * cell[side]) / (sent * scale));
    const sources = Int32Array.from({ length: cells * sent }, sourceOf).filter((source) => source < fitted[side]);
    return { cells, sent, sources };
  }

  function imageOf(picture: Picture, { x, y, width, height }: Area): CellImage {
    const padded = { width: width * across.sent, height: height * down.sent };
    const xs = across.sources.subarray(x * across.sent, (x + width) * across.sent);
    const ys = down.sources.subarray(y * down.sent, (y + height) * down.sent);
    return { picture, xs, ys, padded, columns: width, rows: height };
  }

  function changedCells(picture: Picture): Area | undefined {
    if (!shown) return whole;
    const area = changedArea(shown, picture);
    if (!area) return undefined;
    if (!canSendParts) return whole;
    const [x, y] = [Math.floor((area.x * scale) / cell.width), Math.floor((area.y * scale) / cell.height)];
    const right = Math.ceil(((area.x + area.width) * scale) / cell.width);
    const bottom = Math.ceil(((area.y + area.height) * scale) / cell.height);
    return { x, y, width: right - x, height: bottom - y };
  }

  return {
    extent: { width: (fitted.width * scale) / cell.width, height: (fitted.height * scale) / cell.height },
    reach: Math.ceil((fitted.height * scale + protocol.margin(cell)) / cell.height),
    release: protocol.release,
    update(source, origin) {
      const picture = fit(source);
      const changed = changedCells(picture);
      if (!changed) return '';
      const parts = (tiles || (canSendParts ? cutTiles(changed, largest) : [whole])).map((cells, tile) => {
        const image = imageOf(picture, cells);
        if (tiles && shown && !differs(shown, image)) return '';
        return moveTo({ column: origin.column + cells.x, row: origin.row + cells.y }) + protocol.send(image, tile);
      });
      shown = copyPicture(picture);
      return BEGIN_FRAME + parts.join('') + END_FRAME;
    },
    print(source) {
      // Terminals disagree on where an image leaves the cursor. So scroll first, and step over the image afterwards.
      const image = protocol.send(imageOf(fit(source), whole));
      return `${'\n'.repeat(down.cells)}${CSI}${down.cells}A${ESC}7${image}${ESC}8${CSI}${down.cells}B`;
    },
  };
}

/** Cuts an area into tiles of one size, but for those at its right and bottom. */
function cutTiles(area: Area, { width, height }: Size): Area[] {
  const [right, bottom] = [area.x + area.width, area.y + area.height];
  const tiles: Area[] = [];
  for (let y = area.y; y < bottom; y += height) {
    for (let x = area.x; x < right; x += width) {
      tiles.push({ x, y, width: Math.min(width, right - x), height: Math.min(height, bottom - y) });
    }
  }
  return tiles;
}
