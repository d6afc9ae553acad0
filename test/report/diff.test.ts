import { expect, test } from 'vitest';
import { encodePng } from '../../src/formats/png/write.js';
import { encodeGif } from '../support/encode.js';
import { project } from '../support/project.js';
import { readReport } from '../support/report.js';

/** The first `lit` pixels are white. */
const picture = (lit, width = 8) => ({
  width,
  height: 4,
  pixels: new Uint8Array(4 * width).fill(1, 0, lit),
  palette: [0, 0xffffff],
});
const png = (...args) => encodePng(picture(...args));
const gif = (lits, seconds) =>
  encodeGif(
    lits.map((lit) => picture(lit)),
    (n) => (n + 1) * seconds,
  );

function pageOf(files, args, status = 1) {
  const here = project(files);
  expect(here.run(`diff ${args} --html out/diff.html`).status).toBe(status);
  return readReport(here.read('out/diff.html'));
}

test('two animations play against each other by time, and the shorter stays on its last frame', async () => {
  const report = pageOf({ 'a.gif': gif([1, 2], 0.3), 'b.gif': gif([1, 2, 3, 9], 0.2) }, 'a.gif b.gif');
  const steps = report.picturesOf('b.gif').steps;
  expect(
    steps.map(({ images, milliseconds, change }) => [images.a, images.b, milliseconds, change?.count ?? 0]),
  ).toEqual([
    [0, 0, 200, 0],
    [0, 1, 100, 1],
    [1, 1, 100, 0],
    [1, 2, 200, 1],
    [1, 3, 200, 7],
  ]);
  expect((await report.play('b.gif')(4)).difference.count).toBe(7);
});

test('the tolerances of the command hold in the page', async () => {
  const files = { 'a.png': png(1), 'b.png': png(6) };
  const loose = pageOf(files, 'a.png b.png --ignore 0,0,4x1');
  expect((await loose.play('b.png')(0)).difference.count).toBe(2);
  const same = pageOf(files, 'a.png b.png --max-changed-pixels 5', 0);
  expect([same.verdict, same.picturesOf('b.png').steps[0].differs]).toEqual(['The files are the same', false]);
});

test('folders give an entry for each file that needs one, the worst first', async () => {
  const files = { 'a/little.png': png(1), 'b/little.png': png(2), 'a/much.png': png(1), 'b/much.png': png(20) };
  Object.assign(files, { 'a/same.png': png(3), 'b/same.png': png(3), 'a/wide.png': png(3), 'b/wide.png': png(3, 9) });
  Object.assign(files, {
    'a/old/gone.gif': gif([1, 2], 1),
    'b/torn.png': 'text',
    'a/bad.png': 'text',
    'b/bad.png': png(1),
  });
  const report = pageOf(files, 'a b', 2);
  expect(report.entries.map(({ name, status }) => `${name}: ${status}`)).toEqual([
    'bad.png: unreadable',
    'torn.png: unreadable',
    'wide.png: different',
    'much.png: different',
    'little.png: different',
    'old/gone.gif: only in A',
  ]);
  expect([report.verdict, report.passes.rows[0].name]).toEqual(['6 of 7 files differ', 'same.png']);
  expect(await report.play('old/gone.gif')(1)).toMatchObject({ a: { width: 8 }, b: undefined });
});

test('the page never replaces what is compared', () => {
  const here = project({ 'a.png': png(1), 'b.html': png(2) });
  const refusal = (path) => here.run(`diff a.png b.html --html ${path}`);
  expect(refusal('a.png')).toMatchObject({ status: 2, stderr: expect.stringContaining('ends in .html') });
  expect(refusal('b.html')).toMatchObject({ status: 2, stderr: expect.stringContaining('which the comparison reads') });
  expect([here.read('a.png'), here.read('b.html')]).toEqual([Buffer.from(png(1)), Buffer.from(png(2))]);
});

test('numbered stills play as one animation, unless their sizes differ', async () => {
  const files = {
    'a/icon-1.png': png(1),
    'b/icon-1.png': png(2),
    'a/icon-2.png': png(1, 9),
    'b/icon-2.png': png(2, 9),
  };
  for (let frame = 8; frame < 14; frame++) {
    files[`a/run/f${frame}.png`] = png(frame);
    files[`b/run/f${frame}.png`] = png(frame > 9 ? frame - 1 : frame);
  }
  const report = pageOf(files, 'a b --color-tolerance 3');
  expect(report.entries.map(({ name }) => name)).toEqual(['icon-1.png', 'icon-2.png', 'run/f*.png']);
  expect(report.entries[2].extent).toEqual(['1 frame late', expect.any(String), '4 of 6 frames']);
  const see = report.play('run/f*.png');
  expect([(await see(1)).difference.count, (await see(3)).difference.area.x]).toEqual([0, 2]);
  expect(report.about).toContain('Tolerance: colours within 3');
});

test('a small strong change ranks above a wide faint one', () => {
  const tinted = encodePng({ ...picture(32), palette: [0, 0xfcfcfc] });
  const { entries } = pageOf(
    { 'a/faint.png': png(32), 'b/faint.png': tinted, 'a/square.png': png(32), 'b/square.png': png(31) },
    'a b',
  );
  expect(entries.map(({ name, extent }) => [name, extent[1]])).toEqual([
    ['square.png', '3.1% of pixels, by up to 255'],
    ['faint.png', '100% of pixels, by up to 3'],
  ]);
});
