import { defineScene, fixcos, fixmul, fixsin, fixtoi, flattenTilemap, getpixel, itofix } from 'putpixel';
import { putpixel, rotozoom, tilemapFromText, wrap, type Bitmap, type Fixed } from 'putpixel';
import { EXPLAIN } from '../lessons/lesson.js';
import { explainRotozoom, LESSON } from '../lessons/rotozoom.js';
import { BADGE_PALETTE, drawBadge } from './badge.js';

/** A frame's angle and scale, and the step through the texture that goes with one pixel to the right. */
function poseAt(frame: number, { zoom, swing }: { zoom: number; swing: number }) {
  const angle = itofix(frame);
  const scale = Math.floor(itofix(zoom) + swing * fixsin(angle));
  return { angle, scale, du: fixmul(fixcos(angle), scale), dv: fixmul(fixsin(angle), scale) };
}

/** What the library's `rotozoom` does, a pixel at a time: each pixel fetches its own texel, for two additions. */
function rotozoomPlainly(screen: Bitmap, texture: Bitmap, { du, dv }: { du: Fixed; dv: Fixed }): void {
  for (let y = 0; y < screen.height; y++) {
    // A step down the screen is the step to the right, turned by a quarter: (-dv, du).
    let [u, v] = [-y * dv, y * du];
    for (let x = 0; x < screen.width; x++) {
      putpixel(screen, x, y, getpixel(texture, wrap(fixtoi(u), texture.width), wrap(fixtoi(v), texture.height)));
      u += du;
      v += dv;
    }
  }
}

export default defineScene({
  title: 'Rotozoom',
  description: 'A texture turns and zooms without holes, because each pixel of the screen fetches its own texel.',
  fps: 100,
  frames: 256,
  loop: true,
  seekable: true,
  palette: BADGE_PALETTE,
  params: {
    texture: { image: drawBadge, help: 'The image to repeat, of any size' },
    map: {
      tilemap: (colors) => tilemapFromText('', { '#': drawBadge(colors) }),
      help: 'Tiles to turn instead of the texture; they repeat',
    },
    zoom: { default: 1.5, min: 0, max: 100, help: 'Texels to a pixel, on average; more zooms out' },
    swing: { default: 1, min: 0, max: 100, help: 'How far the zoom swings to either side of that' },
    plain: { default: false, help: 'Draw the same picture with a plain loop of getpixel and putpixel' },
    explain: EXPLAIN,
  },
  adapt: ({ explain }) => explain && LESSON,
  draw(screen, { frame, params, palette }) {
    const ground = params.map.rows > 0 ? params.map : params.texture;
    const pose = poseAt(frame, params);
    if (params.explain) explainRotozoom(screen, frame, { ground, palette, poseAt: (at) => poseAt(at, params) });
    else if (params.plain) rotozoomPlainly(screen, 'tiles' in ground ? flattenTilemap(ground) : ground, pose);
    else rotozoom(screen, ground, pose.angle, pose.scale);
  },
});
