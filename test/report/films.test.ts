import { expect, test } from 'vitest';
import { startFile } from '../../src/formats/codec.js';
import { imageOf } from '../../src/formats/image.js';
import { apngCodec } from '../../src/formats/png/apng-write.js';
import { filmOfApng, recordFilm } from '../../src/web/report/film.js';
import { makeReport } from '../../src/web/report/make-report.js';
import { createProjector } from '../../src/web/report/page/projector.js';
import { readReport } from '../support/report.js';

const [width, height, COUNT] = [40, 30, 70];

/** Noise that stays, two dots that wander, and now and then a wholly different picture. */
function pictureAt(frame) {
  const pixels = new Uint8Array(width * height).map((_, at) => ((at * at) % (7 + Math.floor(frame / 25))) + 1);
  pixels[frame] = pixels[pixels.length - 1 - 3 * frame] = 0;
  return { width, height, pixels, palette: Array.from({ length: 12 }, (_, index) => 0x150d07 * index) };
}

/** More than 256 colours, and every level of alpha. */
function imageAt(frame) {
  const rgba = new Uint8Array(4 * width * height).map((_, at) => (at * 37 + (at >> 8) * 11) | 1);
  rgba.fill(255, 4 * frame, 4 * frame + 4).fill(255, rgba.length - 4 * frame - 4, rgba.length - 4 * frame);
  return { width, height, rgba };
}

function apngOf(pictures) {
  const file = startFile(apngCodec, { width, height, scale: 1, plays: 0, optimize: false });
  pictures.forEach((picture, frame) => file.add(picture, frame));
  return file.finish(pictures.length);
}

const pictures = Array.from({ length: COUNT }, (_, frame) => pictureAt(frame));
const [indexed, shaded] = [pictures.map(imageOf), pictures.map((_, frame) => imageAt(frame))];
const repeated = indexed.map((_, frame) => indexed[frame & ~3]);

test.each([
  ['an indexed APNG', () => filmOfApng(apngOf(pictures)), indexed],
  ['a true-colour APNG', () => filmOfApng(apngOf(shaded)), shaded],
  ['images of few colours', () => recordFilm(indexed), indexed],
  ['images of many colours', () => recordFilm(shaded), shaded],
  ['images that repeat', () => recordFilm(repeated), repeated],
])('the page gets every image of %s exactly, in any order', async (_, makeFilm, images) => {
  const project = createProjector(makeFilm());
  const forwards = [...images.keys()];
  for (const index of [COUNT - 1, ...forwards.toReversed(), ...forwards.map((n) => (31 * n) % COUNT), ...forwards]) {
    expect(Buffer.compare((await project(index)).rgba, images[index].rgba), `image ${index}`).toBe(0);
  }
});

test('the worst entries get every frame, the next a few, and the last none', async () => {
  const footage = (note, images) => ({ steps: [], films: { b: recordFilm(images) }, note });
  const sizeOf = (images) => recordFilm(images).patches.reduce((sum, { rows }) => sum + rows.length, 0);
  const caseOf = (name, kind, share) => ({
    entry: { name, kind, extent: { share } },
    whole: () => footage('whole', indexed),
    brief: () => footage('brief', [indexed[0]]),
  });
  const cases = [caseOf('new', 'lone'), caseOf('slight', 'change', 0.01), caseOf('vast', 'change', 0.9)];
  const budget = { whole: 1.5 * sizeOf(indexed), brief: sizeOf([indexed[0]]) };
  const { entries, footageOf } = readReport(
    await makeReport({}, [...cases, { entry: { name: 'crash', kind: 'error' } }], budget),
  );
  expect(entries.map(({ name }) => `${name} ${footageOf(name)?.note}`)).toEqual([
    'crash undefined',
    'vast whole',
    'slight brief',
    'new undefined',
  ]);
  expect(recordFilm(indexed, sizeOf(indexed) - 1)).toBeUndefined();
});
