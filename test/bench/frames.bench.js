// A GIF from a folder of RGB frames, beside ffmpeg's usual recipe.
import { linkSync, mkdirSync, statSync } from 'node:fs';
import { compareFiles } from 'putpixel/node';
import { FLIGHT, peakMegabytes, putpixel, run, skipWithout, timed, withScratch } from './process.js';
import { sideBySide } from './timer.js';

const FRAMES = 256;
const RECIPE = 'split[a][b];[a]palettegen[p];[b][p]paletteuse';

export default async () =>
  skipWithout('ffmpeg') ??
  withScratch(async (path) => {
    const ffmpeg = (...args) => run('ffmpeg', ['-y', '-v', 'error', ...args]);
    for (const folder of ['few', 'many']) mkdirSync(path(folder));
    putpixel('render', FLIGHT, '--size', '640x400', '-o', path('own.gif'));
    ffmpeg('-i', path('own.gif'), '-pix_fmt', 'rgb24', '-start_number', '0', path('few/%d.png'));
    for (let n = 0; n < 10 * FRAMES; n++) linkSync(path(`few/${n % FRAMES}.png`), path(`many/${n}.png`));

    const times = await sideBySide(
      {
        ours: timed(() => putpixel('render', path('few'), '-o', path('ours.gif'))),
        theirs: timed(() => ffmpeg('-framerate', '50', '-i', path('few/%d.png'), '-vf', RECIPE, path('ffmpeg.gif'))),
      },
      { minRounds: 5 },
    );
    if (!(await compareFiles(path('own.gif'), path('ours.gif'))).same) throw new Error('The frames gave another GIF.');
    const size = (name) => statSync(path(`${name}.gif`)).size;
    const peak = (folder) => peakMegabytes('render', path(folder), '-o', path('peak.gif'));
    return {
      title: `the whole process for ${FRAMES} RGB PNGs of flight.ts at 640x400 to a GIF`,
      rival: 'the other',
      unit: '',
      rows: [
        { name: 'ms, beside palettegen and paletteuse', ...times, target: 0.6 },
        { name: 'bytes, beside the same', ours: size('ours'), theirs: size('ffmpeg') },
        { name: "bytes, beside the scene's own GIF", ours: size('ours'), theirs: size('own'), target: 1 },
        { name: 'peak MB for ten times the frames', ours: peak('many'), theirs: peak('few'), target: 1.15 },
      ],
    };
  });
