import { defineScene, fixcos, fixsin, fixtoi, hline, itofix, putpixel, vline, type Fixed } from 'putpixel';
import { EXPLAIN } from '../lessons/lesson.js';
import { explainWave, LESSON } from '../lessons/sine-wave.js';

export default defineScene({
  title: 'The sine wave',
  description: 'One turn of the sine plotted against its angle, and on request the cosine, a quarter turn ahead.',
  frames: 1,
  seekable: true,
  palette: ['#000', '#fff', '#f00', '#444'],
  params: {
    amplitude: { default: 50, min: -8192, max: 8192, help: 'Pixels from the axis to a crest; negative puts y up' },
    step: { default: 5, min: 0.5, max: 256, help: '256ths of a turn from one dot to the next' },
    cosine: { default: false, help: 'Add the cosine' },
    grid: { default: false, help: 'Mark the axis and every quarter turn' },
    explain: EXPLAIN,
  },
  adapt: ({ explain }) => explain && LESSON,
  draw(screen, { frame, params, width, height, makecol }) {
    const sine = (angle: Fixed): number => fixtoi(params.amplitude * fixsin(angle));
    const cosine = (angle: Fixed): number => fixtoi(params.amplitude * fixcos(angle));

    if (params.explain) return explainWave(screen, frame, { sine, cosine }, params);
    const axis = height >> 1;
    // At 320 pixels wide, one unit of angle is one pixel.
    const columnOf = (angle: Fixed): number => fixtoi((angle * width) / 320);

    function plot(wave: (angle: Fixed) => number, color: number): void {
      for (let angle = 0; angle < itofix(256); angle += itofix(params.step)) {
        // The screen's y points down, so the sine starts by dipping.
        putpixel(screen, columnOf(angle), axis + wave(angle), color);
      }
    }

    if (params.grid) {
      hline(screen, 0, axis, width - 1, makecol('#444'));
      for (let units = 0; units <= 256; units += 64)
        vline(screen, columnOf(itofix(units)), 0, height - 1, makecol('#444'));
    }
    if (params.cosine) plot(cosine, makecol('#f00'));
    plot(sine, makecol('#fff'));
  },
});
