// Follows docs/web.md, with this checkout as the installed package.
import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { build as esbuild } from 'esbuild';
import { build, createServer, preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { makePng } from '../support/decode.js';
import { blocksOf } from '../support/docs.js';
import { project } from '../support/project.js';
import { eventually, expectRendered, frameOf, PHONE, urlOf, useChromium } from './player.js';

const open = useChromium();
const car = (color) =>
  makePng([
    [color, 0x123456],
    [0x654321, color],
  ]);
const LOOPBACK = { host: '127.0.0.1', port: 0 };

function manualProject() {
  const files = blocksOf('docs/web.md').flatMap(({ file, code }) =>
    file && file !== 'figure.html' ? [[file, code]] : [],
  );
  const here = project({
    ...Object.fromEntries(files),
    'car.png': car(0xff8800),
    'package.json': '{ "type": "module" }',
  });
  mkdirSync(here.path('node_modules'));
  symlinkSync(resolve(), here.path('node_modules/putpixel'));
  return here;
}

async function expectBall(page, here, speed) {
  await page.getByRole('slider', { name: 'Frame' }).fill('30');
  await expectRendered(page, here, `render ball.ts --frame 30 --set speed=${speed}`);
}

test("under Vite's server, a scene has its image, and a saved image reloads the page", async () => {
  const here = manualProject();
  const server = await createServer({
    root: here.dir,
    logLevel: 'error',
    server: { ...LOOPBACK, fs: { allow: [here.dir, resolve()] } },
  });
  onTestFinished(() => server.close());
  const page = await open((await server.listen()).resolvedUrls.local[0]);
  await expectBall(page, here, 2);
  await Promise.all([page.waitForEvent('load'), here.write('car.png', car(0x00ff88))]);
  await expectBall(page, here, 2);
});

test("Vite's build works by touch, and the page's own button sets a parameter", async () => {
  const here = manualProject();
  await build({ root: here.dir, logLevel: 'error' });
  const server = await preview({ root: here.dir, logLevel: 'error', preview: LOOPBACK });
  onTestFinished(() => server.close());
  const page = await open(server.resolvedUrls.local[0], PHONE);
  await page.getByRole('button', { name: 'Full speed' }).tap();
  await expectBall(page, here, 3);
  expect(await page.getByRole('spinbutton', { name: 'speed' }).inputValue()).toBe('3');
});

async function bundled(main) {
  const here = manualProject();
  expect(spawnSync(process.execPath, ['pack.mjs'], { cwd: here.dir }).stderr.toString()).toBe('');
  here.write(
    'main.js',
    `import { mount } from 'putpixel/web'; import bare from './ball.ts'; import ball from './ball.packed.js';\n${main}`,
  );
  here.write('index.html', '<!doctype html><body><div id="a"></div><div id="b"></div><script src="out.js"></script>');
  await esbuild({ absWorkingDir: here.dir, entryPoints: ['main.js'], bundle: true, outfile: 'out.js' });
  return { here, page: await open(urlOf(here, 'index.html')) };
}

test('under another bundler, two players each hear their own keys, and one can be removed', async () => {
  const { here, page } = await bundled(
    'globalThis.players = [a, b].map((element) => mount(element, ball, { frame: 5 }));',
  );
  await page.locator('#b canvas').click({ force: true });
  await page.keyboard.press('ArrowRight');
  expect([await frameOf(page.locator('#a')), await frameOf(page.locator('#b'))]).toEqual([5, 6]);
  await page.evaluate('players[0].unmount(), players[1].seek(9)');
  await expectRendered(page, here, 'render ball.ts --frame 9');
  await page.evaluate('players[1].play()');
  await eventually(() => frameOf(page)).toBeGreaterThan(9);
});

test('a slip names its cause, and leaves the page as it was', async () => {
  const { page } = await bundled('Object.assign(globalThis, { mount, bare, ball, player: mount(b, ball) });');
  for (const [call, message] of [
    ['mount(a, bare)', "pack the scene with packScenes, from 'putpixel/vite'"],
    ["mount(a, 'orbit')", "Import a built-in one from 'putpixel/scenes/NAME'"],
    ["mount(a, ball, { hide: ['bars'] })", 'Did you mean "bar"?'],
    ['mount(null, ball)', 'mount takes an element of the page first, not null'],
    ['mount(a, ball, { control: [] })', 'Did you mean "controls"?'],
    ["mount(a, ball, { controls: ['car'] })", 'Choose from: start, speed.'],
    ["mount(a, ball, { set: { car: 'b.png' } })", 'Parameter "car" is a file, which a page cannot load'],
    ['player.set({ speed: 4 })', 'must be a number from 0 to 3, not 4'],
  ]) {
    await expect(page.evaluate(call)).rejects.toThrow(message);
  }
  expect(await page.locator('#a').innerHTML()).toBe('');
});

test('a built-in scene can be mounted, and tells of its pictures', async () => {
  const { here, page } = await bundled(`import orbit from 'putpixel/scenes/orbit';
    mount(a, orbit, { frame: 7, onDraw: ({ frame, params }) => (document.title = frame + ' ' + params.radiusX) });`);
  await expectRendered(page, here, 'render orbit --frame 7');
  expect(await page.title()).toBe('7 50');
});

test('a scene that cannot start afresh says so when it goes back', async () => {
  const { page } = await bundled(`let x = 0;
    const onDraw = (mounted) => mounted.frame === 5 && mounted.seek(0);
    const draw = (screen) => void (screen.pixels[x++] = 15);
    for (const [element, scene] of [[a, { draw }], [b, { ...ball, draw }]]) mount(element, scene, { frame: 5, onDraw });`);
  await eventually(() => page.getByText('starts differently').count()).toBe(2);
});
