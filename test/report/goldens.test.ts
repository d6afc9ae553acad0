import { rmSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { decodePng } from '../../src/formats/png/read.js';
import { readPng } from '../support/decode.js';
import { failingProject, ODD_NAME, REPORT, SPECK } from '../support/failures.js';
import { readReport } from '../support/report.js';

const here = failingProject(afterAll);
const report = readReport(here.read(REPORT));
const framesOf = (name) => report.picturesOf(name).steps.map(({ frame }) => frame);
const range = (from, count) => Array.from({ length: count }, (_, n) => from + n);

test('errors come first, then changes by how bad they look, then what has no golden', () => {
  const names = report.entries.map(({ name }) => name);
  expect(names).toEqual([ODD_NAME, 'grown', 'blot', 'longer', 'sparse', 'late', 'speck', 'fresh']);
  expect(report.entries[2].extent).toEqual(['drawing', '16% of pixels, by up to 239', '10 of 10 frames']);
  const { colors, width } = readPng(Buffer.from(report.entries[2].thumbnail, 'base64'));
  expect([240, 251, 300].map((x) => colors[150 * width + x])).toEqual([0x102030, 0xff3b47, 0xff00ff]);
  expect(report.passes.rows.map(({ name }) => name)).toEqual(['calm']);
});

test('the timeline has the frames that the golden watches, at their pace', () => {
  expect(framesOf('speck')).toEqual(range(0, 300));
  expect(framesOf('late')).toEqual(range(50, 40));
  expect(framesOf('sparse')).toEqual([80, 85, 90, 95]);
  expect(framesOf('fresh')).toEqual(range(0, 30));
  expect(['speck', 'sparse'].map((name) => report.picturesOf(name).steps[0].milliseconds)).toEqual([20, 100]);
  expect(
    report
      .picturesOf('longer')
      .steps.map(({ images }) => images.a === 'none')
      .indexOf(true),
  ).toBe(100);
});

test('every frame can be seen on both sides, the unchanged ones too', async () => {
  const see = report.play('speck');
  const counts = [];
  for (const frame of range(0, 300)) counts.push((await see(frame)).difference.count);
  expect(counts).toEqual(range(0, 300).map((frame) => (frame < SPECK.from ? 0 : frame === 120 ? 4 : 1)));
  for (const frame of [7, 299]) {
    const { rgba } = decodePng(here.run(`render walk.ts --frame ${frame} --format png -o -`).data);
    expect(Buffer.compare((await see(frame)).b.rgba, rgba)).toBe(0);
  }
});

test('the worst frame has the line that drew each pixel', () => {
  const { lineMap } = report.picturesOf('speck');
  expect(lineMap.frame).toBe(120);
  const pixels = {};
  for (let at = 0; at < lineMap.runs.length; at += 2) {
    const { file, line } = lineMap.lines[lineMap.runs[at + 1]] ?? {};
    pixels[`${file}:${line}`] = (pixels[`${file}:${line}`] ?? 0) + lineMap.runs[at];
  }
  expect(pixels).toMatchObject({ 'walk.ts:6': 20 * 20, 'walk.ts:9': 4 });
});

test("an earlier run's failure keeps its stills when its animation has gone, and its words when they have too", async () => {
  rmSync(here.path('out/goldens/speck/animation-actual.png'));
  for (const file of here.files('out/goldens/blot').filter((file) => file.endsWith('.png'))) {
    rmSync(here.path(`out/goldens/blot/${file}`));
  }
  expect(here.run('test calm').status).toBe(0);
  const later = readReport(here.read(REPORT));
  const { steps, note } = later.picturesOf('speck');
  expect([steps[0].frame, note]).toEqual([
    85,
    expect.stringContaining(`${steps.length} of the 215 frames that differ`),
  ]);
  expect((await later.play('speck')(steps.findIndex(({ frame }) => frame === 120))).difference.count).toBe(4);
  expect(later.picturesOf('blot')).toBeNull();
  expect(later.picturesOf('late').steps).toHaveLength(40);
});
