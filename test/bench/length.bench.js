// Frames stream, so ten times as many should take no more memory.
import { peakMegabytes, putpixel, timed, withScratch } from './process.js';
import { sideBySide } from './timer.js';

export default () =>
  withScratch(async (path) => {
    const rows = [];
    for (const name of ['flight.ts', 'spin.ts']) {
      const words = (frames) => ['render', `test/workloads/${name}`, '--frames', frames, '-o', path('a.gif')];
      const [ours, theirs] = [words('10000'), words('1000')];
      const times = await sideBySide(
        { ours: timed(() => putpixel(...ours)), theirs: timed(() => putpixel(...theirs)) },
        { minRounds: 3 },
      );
      rows.push(
        { name: `${name}: time, ms`, ...times, target: 11 },
        {
          name: `${name}: peak memory, MB`,
          ours: peakMegabytes(...ours),
          theirs: peakMegabytes(...theirs),
          target: 1.1,
        },
      );
    }
    return { title: 'the whole process for 10,000 frames to a GIF', rival: '1,000 frames', unit: '', rows };
  });
