// Renders beside release 0.2.0, which ran a scene on the main thread, and the memory of many entries.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { FLIGHT, peakMegabytes, putpixel, run, timed, withScratch } from './process.js';
import { sideBySide } from './timer.js';

const { PUTPIXEL_0_2_0: release } = process.env;

const RENDERS = [
  ['20 frames of spin.ts', ['test/workloads/spin.ts', '--frames', '20'], 1.6],
  ['2,000 frames of flight.ts at 640x400', [FLIGHT, '--size', '640x400', '--frames', '2000'], 0.85],
  ['2,000 frames of kart', ['kart', '--frames', '2000'], 0.85],
];

export default () =>
  release === undefined
    ? { skipped: 'It needs PUTPIXEL_0_2_0, the folder of a built checkout of release 0.2.0.' }
    : withScratch(async (path) => {
        const rows = [];
        for (const [name, words, target] of RENDERS) {
          const command = (out) => ['render', ...words, '-o', path(out)];
          const ours = timed(() => putpixel(...command('ours.gif')));
          const theirs = timed(() =>
            run(process.execPath, [resolve(release, 'bin/putpixel.js'), ...command('old.gif')]),
          );
          rows.push({ name: `${name}, ms`, ...(await sideBySide({ ours, theirs }, { minRounds: 3 })), target });
          putpixel('diff', path('ours.gif'), path('old.gif'));
        }
        function peakOf(count) {
          const goldens = Array.from({ length: count }, (_, n) => ({ name: `g${n}`, scene: FLIGHT, frames: 2 }));
          writeFileSync(path('config.json'), JSON.stringify({ goldens, goldenDir: `goldens-${count}` }));
          return peakMegabytes('test', '-u', '-c', path('config.json'));
        }
        rows.push({ name: 'peak MB for 60 entries, beside 12', ours: peakOf(60), theirs: peakOf(12), target: 1.15 });
        return { title: 'the whole process', rival: 'putpixel 0.2.0', unit: '', rows };
      });
