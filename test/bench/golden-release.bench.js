// Checking exact goldens, beside release 0.2.0. A check of one frame is taken off each time, as that is the start-up.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { FLIGHT, putpixel, run, withScratch } from './process.js';
import { milliseconds, sideBySide } from './timer.js';

const { PUTPIXEL_0_2_0: release } = process.env;

const ENTRIES = {
  'seekable flight.ts, 8,000 frames': { scene: './flight.ts', frames: 8000, keep: 4 },
  'raw 320x200, 500 frames': { source: '../flight.rgb', raw: 'rgb24', size: '320x200', frames: 500 },
};

export default () =>
  release === undefined
    ? { skipped: 'It needs PUTPIXEL_0_2_0, the folder of a built checkout of release 0.2.0.' }
    : withScratch(async (path) => {
        writeFileSync(
          path('flight.rgb'),
          putpixel('render', FLIGHT, '--frames', '500', '--format', 'rgb24', '-o', '-'),
        );
        function contender(folder, project, entry, fields = '') {
          cpSync(resolve(FLIGHT, '../track.png'), path(`${project}/track.png`));
          writeFileSync(path(`${project}/flight.ts`), readFileSync(FLIGHT, 'utf8').replace('loop: true,', fields));
          const config = path(`${project}/putpixel.config.json`);
          const goldens = [
            { ...entry, name: 'whole' },
            { ...entry, name: 'start', frames: 1 },
          ];
          writeFileSync(config, JSON.stringify({ goldens }));
          const test = (word) =>
            run(process.execPath, [resolve(folder, 'bin/putpixel.js'), 'test', '-c', config, word]);
          test('-u');
          return async () => (await milliseconds(() => test('whole'))) - (await milliseconds(() => test('start')));
        }
        const rows = [];
        for (const [name, entry] of Object.entries(ENTRIES)) {
          const ours = contender('.', `ours-${rows.length}`, entry, 'seekable: true,');
          const theirs = contender(release, `theirs-${rows.length}`, entry);
          rows.push({ name, ...(await sideBySide({ ours, theirs }, { minRounds: 5 })), target: 1 });
        }
        return { title: 'putpixel test, less its start-up', rival: 'putpixel 0.2.0', unit: 'ms', rows };
      });
