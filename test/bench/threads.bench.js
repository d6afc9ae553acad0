import { readFileSync } from 'node:fs';
import { FLIGHT, putpixel, timed, withScratch } from './process.js';
import { sideBySide } from './timer.js';

export default () =>
  withScratch(async (path) => {
    const onThreads = (jobs) =>
      timed(() => putpixel('render', FLIGHT, '--size', '1920x1080', '--jobs', jobs, '-o', path(`${jobs}.gif`)));
    const times = await sideBySide({ ours: onThreads('2'), theirs: onThreads('1') }, { minRounds: 5 });
    if (!readFileSync(path('1.gif')).equals(readFileSync(path('2.gif')))) throw new Error('The files differ.');
    return {
      title: 'the whole process for flight.ts at 1920x1080 to a GIF, with --jobs 2',
      rival: '--jobs 1',
      unit: 'ms',
      rows: [{ name: 'time', ...times, target: 0.65 }],
    };
  });
