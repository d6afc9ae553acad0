import { defineScene, putpixel } from 'putpixel';

export default defineScene({
  size: [16, 4],
  frames: 12,
  fps: 25,
  draw: (screen, { frame }) => putpixel(screen, frame >> 1, 1, 14),
});
