import { castRay, createBitmap, defineScene, degreesToRadians, getpixel, keyframes, raycast } from 'putpixel';
import { raycastDirection, tan, tilemapFromText, type Bitmap, type Tilemap, type Vector } from 'putpixel';
import { PALETTE, SLATE } from '../art/palette.js';
import { crest, drawLookUp, VIEW, type LookUp } from './look-up.js';

const CAMERA = { x: 3.081, y: 7.347, angle: degreesToRadians(-75), fov: degreesToRadians(60) };

/** From a pixel of the view to the texel that colours it. */
function lookUp(map: Tilemap, texture: Bitmap, pixel: Vector): LookUp | undefined {
  const hit = castRay(map, CAMERA, raycastDirection(CAMERA, (2 * pixel.x + 1) / VIEW - 1));
  if (!hit) return undefined;
  // This wall runs along x. For one that runs along y, u is the fraction of y.
  const u = hit.x - Math.floor(hit.x);
  const height = VIEW / 2 / tan(CAMERA.fov / 2) / hit.distance;
  const top = (VIEW - height) / 2;
  const v = (pixel.y + 0.5 - top) / height;
  const texel = { x: Math.floor(u * texture.width), y: Math.floor(v * texture.height) };
  return { pixel, hit, top, height, u, v, texel, color: getpixel(texture, texel.x, texel.y) };
}

const FRAMES = 250;

/** The pixel goes along a row, where u changes most, and then down a column, where only v does. */
// prettier-ignore
const TOUR = [
  [30, { x: 48, y: 35 }], [110, { x: 90, y: 35 }], [120, { x: 90, y: 35 }],
  [180, { x: 90, y: 66 }], [190, { x: 90, y: 66 }], [245, { x: 48, y: 35 }],
] as const;

export default defineScene({
  title: 'Texture mapping',
  description: "Where a ray strikes its wall gives u, and how far down the wall's column a pixel lies gives v.",
  frames: FRAMES,
  fps: 25,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: { texture: { image: crest, help: 'The picture on each block of the wall, of any size' } },
  setup({ params: { texture } }) {
    const map = tilemapFromText(`${'......\n'.repeat(5)}######\n......\n......`, { '#': texture });
    const view = createBitmap(VIEW, VIEW);
    raycast(view, map, CAMERA, { floor: SLATE[3], ceiling: SLATE[1] });
    return { map, view };
  },
  draw(screen, { state: { map, view }, params: { texture }, frame }) {
    const { x, y } = keyframes(frame % FRAMES, TOUR);
    const found = lookUp(map, texture, { x: Math.round(x), y: Math.round(y) });
    if (found) drawLookUp(screen, { camera: CAMERA, view, texture }, found);
  },
});
