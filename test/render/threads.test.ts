import { expect, test } from 'vitest';
import { project, sceneFile } from '../support/project.js';

/** Noise is slow to compress, so workers start. New colours keep arriving, so the order of frames matters. */
const scene = (extra = '') =>
  sceneFile(`size: [400, 250], frames: 120, palette: Array.from({ length: 200 }, (_, n) => n * 257),
setup: () => ({ hits: 0 }),
draw(screen, { frame, state }) {
  for (let at = 0; at < 90_000; at++) screen.pixels[at] = frame + (Math.imul(at * at + frame, 0x9e3779b1) >>> 29);
  lib.rectfill(screen, 0, 240, state.hits, 249, 199);
  ${extra}
}`);

/** Counts in the file `answers` those of the workers that the render's own worker starts. With DIE set, it ends each at its third. */
const SPY = `if (!require('node:worker_threads').isMainThread) process.on('worker', (worker) => {
  let count = 0;
  worker.on('message', () => {
    require('node:fs').appendFileSync('answers', '.');
    if (++count === 3 && process.env.DIE) worker.terminate();
  });
});`;

function run(source, flags, env = {}) {
  const here = project({ 'a.ts': source, 'spy.cjs': SPY, answers: '' });
  const { status, stderr } = here.run(`render a.ts ${flags}`, { NODE_OPTIONS: '--require ./spy.cjs', ...env });
  const files = here.files().filter((file) => file.startsWith('o'));
  return {
    answers: here.read('answers').length,
    status,
    stderr,
    files: files.map((file) => here.read(file).toString('base64')),
  };
}

test.each([
  '-o o.gif -o o.apng -o o.png --sheet 4',
  '-o o.gif -o o%d.png --optimize --transparent --ping-pong --frames 40 --pause 0.1',
])('threads change no byte of %s', (flags) => {
  const [alone, together] = [1, 3].map((jobs) => run(scene(), `${flags} --jobs ${jobs}`));
  expect([alone.status, alone.answers]).toEqual([0, 0]);
  expect(together.answers).toBeGreaterThan(2);
  expect({ ...together, answers: 0 }).toEqual(alone);
});

test('a worker that dies fails the render', () => {
  expect(run(scene(), '-o o.apng --jobs 3', { DIE: '1' })).toMatchObject({ status: 3, files: [] });
});

test('short work starts no worker', () => {
  expect(run(scene(), '--frames 2 --jobs 8')).toMatchObject({ status: 0, answers: 0 });
});
