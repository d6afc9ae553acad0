import type { Vector } from '../../math/vector.js';
import type { Picture } from '../../raster/picture.js';
import { formatHexColor } from '../../raster/palette.js';

/** What a view can show: indices with their palette, or colours that a browser has decoded. */
export type Viewable = Picture | ImageData;

/** One pixel. Only a picture with a palette has an index. */
export interface Pixel extends Vector {
  /** As `#rrggbb`. */
  color: string;
  index?: number;
}

export function pixelOf(picture: Viewable, { x, y }: Vector): Pixel | undefined {
  if (x >= picture.width || y >= picture.height) return undefined;
  const at = y * picture.width + x;
  if ('data' in picture)
    return { x, y, color: formatHexColor(new DataView(picture.data.buffer).getUint32(4 * at) >>> 8) };
  const index = picture.pixels[at];
  return { x, y, index, color: formatHexColor(picture.palette[index] ?? 0) };
}

/** The function makes the canvas hold exactly a picture's pixels, one for one. */
export function createPainter(canvas: HTMLCanvasElement): (picture: Viewable) => void {
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const table = new Uint32Array(256);
  const tableBytes = new DataView(table.buffer);
  let image = new ImageData(1, 1);

  return (picture) => {
    const { width, height } = picture;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    if ('data' in picture) return context.putImageData(picture, 0, 0);

    if (image.width !== width || image.height !== height) image = new ImageData(width, height);
    const { pixels, palette } = picture;
    for (let index = 0; index < 256; index++) tableBytes.setUint32(4 * index, ((palette[index] ?? 0) << 8) | 0xff);
    const colors = new Uint32Array(image.data.buffer);
    for (let at = 0; at < colors.length; at++) colors[at] = table[pixels[at]];
    context.putImageData(image, 0, 0);
  };
}
