import { expect, test } from 'vitest';
import { imageOf } from '../../src/formats/image.js';
import { makeReport } from '../../src/web/report/make-report.js';
import { project } from '../support/project.js';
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

const pictures = Array.from({ length: COUNT }, (_, frame) => pictureAt(frame));
const [indexed, shaded] = [pictures.map(imageOf), pictures.map((_, frame) => imageAt(frame))];
const repeated = indexed.map((_, frame) => indexed[frame & ~3]);

function caseOf(name, images, entry = {}) {
  const steps = images.map((_, frame) => ({
    frame,
    images: { a: 'none', b: frame },
    differs: [9, 30, 69].includes(frame),
  }));
  const open = (side) => async (step) => (side === 'b' ? images[step.frame] : undefined);
  return { entry: { name, ...entry }, viewing: { steps }, open };
}

test.each([
  ['few colours', indexed],
  ['many colours', shaded],
  ['few colours and then many', [...indexed.slice(0, 40), ...shaded.slice(40)]],
  ['pictures that repeat', repeated],
])('the page gets every image of %s exactly, in any order', async (name, images) => {
  const see = readReport(await makeReport({}, [caseOf(name, images)])).play(name);
  const forwards = [...images.keys()];
  for (const index of [COUNT - 1, ...forwards.toReversed(), ...forwards.map((n) => (31 * n) % COUNT), ...forwards]) {
    expect(Buffer.compare((await see(index)).b.rgba, images[index].rgba), `image ${index}`).toBe(0);
  }
});

test('the worst entry gets every frame, and leaves room for the others to show what differs', async () => {
  const { apngs } = readReport(await makeReport({}, [caseOf('one', indexed)])).picturesOf('one');
  const cases = [
    caseOf('new', indexed, { kind: 'lone' }),
    caseOf('slight', indexed, { kind: 'change', severity: 0.01 }),
    caseOf('vast', indexed, { kind: 'change', severity: 0.9 }),
    { entry: { name: 'crash', kind: 'error' } },
  ];
  const { entries, picturesOf } = readReport(await makeReport({}, cases, 1.6 * Buffer.byteLength(apngs.b, 'base64')));
  expect(entries.map(({ name }) => `${name} ${picturesOf(name)?.steps.length}`)).toEqual([
    'crash undefined',
    'vast 70',
    'slight 3',
    'new 3',
  ]);
});

test.each([
  ['too large', 10_000, 69],
  ['cut short', 10, 'unknown'],
])('in place of a saved animation that is %s, a card has every frame that differs', async (_, size, last) => {
  const each = { ...caseOf('big', indexed), saved: { b: project({ big: Buffer.alloc(size) }).path('big') } };
  each.viewing.steps[69].images.b = last;
  const report = readReport(await makeReport({}, [each], 5000));
  expect(report.picturesOf('big')).toMatchObject({
    steps: [{ frame: 9 }, { frame: 30 }, { frame: 69 }],
    note: expect.stringContaining('3 of the 3 frames that differ'),
  });
  expect(Buffer.compare((await report.play('big')(2)).b.rgba, indexed[69].rgba)).toBe(0);
});
