import { createBitmap, defineScene, putpixel, rectfill } from 'putpixel';
import { expect, test } from 'vitest';
import { checkGolden } from '../../src/node.js';
import { project } from '../support/project.js';

/** A white square walks past a red dot. */
const walker = (extra = () => {}, fields = {}) =>
  defineScene({
    size: [20, 8],
    frames: 10,
    palette: ['#000', '#fff', '#f00', '#00f'],
    draw(screen, context) {
      rectfill(screen, context.frame, 0, context.frame + 2, 2, 1);
      putpixel(screen, 19, 7, 2);
      extra(screen, context);
    },
    ...fields,
  });

async function change(scene, options = {}) {
  const golden = { name: 'walk', cwd: project().dir, ...options };
  await checkGolden({ ...golden, scene: walker(), update: true });
  const result = await checkGolden({ ...golden, scene });
  return { ...result, text: [result.summary, ...result.details].join('\n') };
}

test('the headline gives the worst frame, and the pictures of the first and the worst are named', async () => {
  const { summary, text, evidence } = await change(
    walker((screen, { frame }) => (frame === 7 ? screen.pixels.fill(3) : frame > 1 && putpixel(screen, 0, 7, 1))),
  );
  expect(summary).toBe(
    'The drawing changed. Frame 2 is the first that differs (8 of 10 do). The worst is frame 7: 160 pixels changed. Colours differ by up to 255 of 255.',
  );
  expect(text.match(/frame-\d+-diff/g)).toEqual(['frame-0002-diff', 'frame-0007-diff']);
  expect(evidence.map(({ changedPixels }) => changedPixels)).toEqual([1, 1, 1, 1, 1, 160, 1, 1]);
});

test.each([
  ['one repainted pixel', (screen, { frame }) => putpixel(screen, frame, 0, 2), 'The drawing changed.'],
  ['an erased dot', (screen) => putpixel(screen, 19, 7, 0), 'The drawing changed.'],
  ['another index', (screen) => putpixel(screen, 19, 7, 3), 'The drawing has the same shapes in other colours.'],
  ['a cycled palette', (_, { palette }) => palette.reverse(), 'The drawing has the same shapes in other colours.'],
  ['a recolouring', (_, { palette }) => (palette[1] = 0xfffffe), 'The palette was recoloured.', 'nothing else changed'],
  [
    "a recolouring to the background's colour",
    (_, { palette }) => (palette[1] = 0),
    'The palette was recoloured.',
    '#ffffff became #000000',
  ],
  [
    'a recolouring and one other pixel',
    (screen, { palette }) => ((palette[1] = 0xfffffe), putpixel(screen, 0, 7, 1)),
    'The palette was recoloured, and the drawing changed.',
    '(#ffffff became #fffffe); 1 other pixel changed.',
  ],
])('%s is called what it is', async (_, extra, headline, detail = undefined) => {
  const { summary, text } = await change(walker(extra));
  expect(summary.split(' Frame')[0]).toBe(headline);
  if (typeof detail === 'string') expect(text).toContain(detail);
  else expect(text).not.toMatch(/recoloured|moved/);
});

test.each([
  [{ size: [21, 8] }, 'The size changed from 20x8 to 21x8. The frames are the same in the area that both sizes have.'],
  [{ fps: 25 }, 'The rate changed from 50 to 25 frames a second.'],
  [{ frames: 12 }, 'The length changed from 10 frames (0 to 9) to 12 frames (0 to 11).'],
])('%j is the whole headline', async (fields, headline) => {
  expect((await change(walker(undefined, fields))).summary).toBe(headline);
});

test('a small black box is worse than a faint tint of everything', async () => {
  const { summary } = await change(
    walker((screen, { frame, palette }) => {
      palette[0] = frame === 2 ? 0x030303 : 0;
      if (frame === 6) putpixel(screen, 7, 1, 0);
    }),
  );
  expect(summary).toContain('The worst is frame 6: 1 pixel changed.');
});

test.each([
  [1, '1 frame late'],
  [-2, '2 frames early'],
])('frames that are only shifted by %i are called %s, and no line is blamed', async (by, words) => {
  const { draw } = walker();
  const result = await change(walker(undefined, { draw: (screen, { frame }) => draw(screen, { frame: frame - by }) }));
  expect(result.summary).toContain(`The frames are the same, but come ${words}.`);
  expect([result.viewing.kinds, result.drawnBy]).toEqual([[words], undefined]);
});

test('a mixed change names every part, and compares the area that both sizes have', async () => {
  const extra = (screen, { frame, palette }) => ((palette[2] = 0xfe0000), frame === 4 && putpixel(screen, 3, 6, 1));
  const { summary, viewing, evidence } = await change(walker(extra, { size: [24, 9], frames: 11, fps: 25 }));
  expect(summary).toMatch(
    /size changed.*rate changed.*length changed.*both sizes have, the palette was recoloured, and the drawing changed\./,
  );
  expect(viewing.kinds).toEqual(expect.arrayContaining(['size', 'length', 'palette', 'drawing']));
  expect(evidence[4]).toMatchObject({ changedPixels: 2, area: { x: 3, y: 6, width: 17, height: 2 } });
});

test('where old pixels are missing, the headline claims no more than is known', async () => {
  const dot = (first) => walker((screen, { frame }) => frame >= first && frame < 5 && putpixel(screen, 0, 7, 1));
  expect((await change(dot(1), { keep: [0] })).summary).toBe(
    'The picture changed. Frame 1 is the first that differs (4 of 10 do).',
  );
  const { summary, text } = await change(dot(1), { keep: [2, 3] });
  expect(summary).toContain('Of the 2 whose old pixels are known, the worst is frame 2');
  expect(text).toContain(
    'The old pixels of 2 frames are not stored, and cannot be redrawn from git: the scene has no file',
  );
});

test.each([
  [new Uint8Array(3), 'must have 4 bytes, but it has 3.'],
  [new Uint16Array(4), 'must have 4 bytes, but it has 8.'],
  [[0, 0, 0, 0], 'Cannot use frame 0'],
])('a bitmap whose pixels are %o is refused for that', async (pixels, message) => {
  const golden = { name: 'a', scene: { ...createBitmap(2, 2), pixels }, cwd: project().dir, update: true };
  expect(await checkGolden(golden)).toMatchObject({ status: 'invalid', summary: expect.stringContaining(message) });
});
