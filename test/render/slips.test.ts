import { defineScene, Pen, putpixel, textout } from 'putpixel';
import { expect, test, vi } from 'vitest';
import { renderBytes } from '../../src/node.js';
import { selectEntries } from '../../src/load/select-entries.js';
import { commandLine } from '../../src/messages/shell.js';
import { project, sceneFile } from '../support/project.js';

/** The warnings of a render, or its error as the command line words it. */
async function said(scene, options = {}) {
  const warnings = [];
  const onWarning = (warning) => warnings.push(warning);
  const render = () => renderBytes({ scene, size: '8x8', frames: 3, onWarning, ...options });
  return render().then(
    () => warnings,
    ({ message }) => message,
  );
}

const saidOfFile = (fields) =>
  said(project({ 'a.ts': sceneFile(`draw(screen) { screen.pixels[0] = 1; }, ${fields}`) }).path('a.ts'));

const DOT = "lib.bitmapFromText('a', { a: 1 })";

test.each([
  ['draw(screen) { lib.polygon(screen, [[1, 1], [5, 3], [2, 4]], 3); }', '{ x: 10, y: 20 }, not [1,1]'],
  [`draw(screen) { lib.drawSprite(screen, [${DOT}], 0, 0); }`, 'a list of 1 as its sprite. If that is a sheet'],
  ['draw(screen) { lib.blit([][3], screen, 0, 0, 0, 0, 1, 1); }', "past the sheet's end"],
  ['draw(screen, { t }) {}', 'Unknown context field "t". draw is given: '],
  ['setup: ({ frame }) => frame', 'Unknown context field "frame". setup is given: '],
  ['setup: () => ({ x: 0 }), update: ({ state }) => ({ x: state.x + 1 })', 'returned a new state'],
  ['setup: () => 0, update: ({ state }) => state + 1', 'returned a new state'],
  ['update({ palette }) { lib.cyclePalette(palette, 0, 15, 1); }', 'change it in draw'],
  ["keys: { space: 'jump' }", 'The space bar is called "fire"'],
])('%s is refused', async (fields, message) => {
  expect(await saidOfFile(fields)).toContain(message);
});

test.each([
  'setup: () => ({ x: 0, y: 0, trail: [] }), update: ({ state }) => (state.trail[0] = { x: 1, y: 1 })',
  'setup: () => ({ x: 0 }), update: ({ state }) => Object.assign(state, { x: 1 })',
  `draw(screen, { frame }) { lib.pivotSprite(screen, ${DOT}, { x: 4, y: 4, scale: lib.itofix(1) >> (7 * frame) }); }`,
])('%s is no slip', async (fields) => {
  expect(await saidOfFile(fields)).toEqual([]);
});

test('a plain scale is refused, at its line', async () => {
  const draw = `draw(screen) { lib.pivotSprite(screen, ${DOT}, { x: 4, y: 4, scale: 2 }); }`;
  expect(await saidOfFile(draw)).toMatch(/a\.ts:3:.*Write itofix\(2\), or use placeSprite/);
});

test('text that a small screen has no room for earns a warning', async () => {
  const draw = (screen) => new Pen(screen, { page: [320, 200] }).caption('Words', 1);
  expect(await said(defineScene({ draw }))).toEqual([expect.stringContaining("A pen's text was left out")]);
  expect(await said(defineScene({ draw }), { size: '320x200' })).toEqual([]);
  expect(await said(defineScene({ draw, size: [8, 8] }))).toContain('Give the scene a larger size');
});

test.each([
  ['draws nothing', (screen) => putpixel(screen, NaN, 0, 1), ['one flat colour, #000000']],
  ['draws past the palette', (screen) => putpixel(screen, 7, 7, 16), ['uses index 16, but the palette ends at 15']],
  ['draws only in its last frame', (screen, { frame }) => putpixel(screen, 7, 7, frame === 2 ? 15 : 0), []],
  ['flashes', (screen, { frame }) => screen.pixels.fill(frame), []],
])('the warnings for a scene that %s', async (_, draw, warnings) => {
  expect(await said(defineScene({ palette: 'vga', draw }))).toEqual(
    warnings.map((text) => expect.stringContaining(text)),
  );
});

test.each([
  ['a parameter', (screen, { params }) => putpixel(screen, 1, 1, params.ink ?? 1), 'Unknown parameter "ink"'],
  ['a key', (screen, { keys }) => putpixel(screen, 1, 1, keys.fire ? 2 : 1), 'Unknown key "fire"'],
])('an object that reads %s which it has not declared is refused too', async (_, draw, message) => {
  for (const scene of [{ draw }, defineScene({ draw })]) expect(await said(scene)).toContain(message);
});

test('a draw that takes the screen for the context is refused', async () => {
  for (const draw of [({ width, frame }) => width + frame, (context) => context.state]) {
    expect(await said({ draw })).toContain('takes the screen first');
  }
  expect(await said({ draw: ({ pixels }) => void (pixels[0] = 1) })).toEqual([]);
});

test('lacking characters are said once, on any number of threads', async () => {
  const draw = (screen, { frame, makecol }) => textout(screen, frame === 70 ? '中文' : '中', 0, 0, makecol('#f80'));
  for (const jobs of [1, 2]) {
    expect(await said(defineScene({ draw }), { frames: 99, pingPong: true, jobs })).toEqual([
      expect.stringContaining('lacks "中" (U+4E2D), "文" (U+6587).'),
    ]);
  }
});

test.each([
  [4, {}, false],
  [5, {}, true],
  [5, { fps: 25, startFrame: 1 }, true],
  [5, { frames: 3 }, false],
  [5, { from: 1 }, false],
  [5, { keys: '' }, false],
  [5, { pingPong: true }, false],
  [5, { loop: 'auto' }, false],
])('a loop of 4 frames whose period is %i, with %j, is called broken: %s', async (period, options, isBroken) => {
  const scene = defineScene({
    frames: 4,
    loop: true,
    draw: (screen, { frame }) => putpixel(screen, frame % period, 0, 1),
  });
  const warnings = isBroken ? [expect.stringContaining('loop: true, but frame 4 differs from frame 0')] : [];
  expect(await said(scene, { frames: 4, ...options })).toEqual(warnings);
});

test('checking a loop takes one more update, whose failure spoils no render', async () => {
  const frames = [];
  const update = ({ frame }) => void (frames.push(frame) > 3 && null.x);
  const scene = defineScene({ frames: 3, loop: true, update, draw: (screen) => putpixel(screen, 0, 0, 1) });
  expect([await said(scene), frames]).toEqual([[expect.stringContaining('loop: true')], [0, 1, 2, 3]]);
});

test('a filter may be the path of a scene', () => {
  const here = project({ 'fire.ts': '', 'ice.ts': '' });
  const entries = ['fire', 'ice'].map((scene, n) => ({ name: `entry ${n}`, scene: `./${scene}.ts`, cwd: here.dir }));
  expect(selectEntries(entries, { filter: here.path('ice.ts') }, 'golden')).toEqual([entries[1]]);
});

test('a printed command says npx if npm started this one', () => {
  vi.stubEnv('npm_lifecycle_event', 'npx');
  const lines = [commandLine(['putpixel', 'test']), commandLine(['putpixel'])];
  vi.unstubAllEnvs();
  expect([...lines, commandLine(['putpixel', 'test'])]).toEqual(['npx putpixel test', 'putpixel', 'putpixel test']);
});
