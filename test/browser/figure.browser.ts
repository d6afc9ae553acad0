import { expect, test } from 'vitest';
import { makePng } from '../support/decode.js';
import { blocksOf } from '../support/docs.js';
import { BDF } from '../support/fonts.js';
import { project, sceneFile } from '../support/project.js';
import {
  drag,
  eventually,
  expectRendered,
  fingersOn,
  frameOf,
  HOSTILE,
  middleOf,
  PHONE,
  placeOf,
  poorStops,
  refreshes,
  TOY,
  urlOf,
  useChromium,
} from './player.js';

const open = useChromium();

async function figure(args, hash = '', options = {}, files = { 'toy.ts': TOY }) {
  const here = project(files);
  const { status, stderr } = here.run(`render ${args} -o a.html`);
  expect(status, stderr).toBe(0);
  return { here, page: await open(urlOf(here, 'a.html') + hash, { offline: true, ...options }) };
}

test.for(['kart', 'orbit --size 100x80 --seed 3 --set path=true --palette gameboy'])(
  '%s has the pixels of render',
  async (args) => {
    const { here, page } = await figure(`${args} --frame 0`, '#frame=150');
    await expectRendered(page, here, `render ${args} --frame 150`);
    await page.evaluate(() => (location.hash = 'frame=20'));
    await expectRendered(page, here, `render ${args} --frame 20`);
  },
);

test('a parameter may bring its own length and palette', async () => {
  const { here, page } = await figure('orbit --frame 30');
  await page.getByLabel('explain').check();
  await expectRendered(page, here, 'render orbit --frame 30 --set explain=true');
});

test('in an iframe of the usual size, the picture stays in sight and a slider covers the useful values', async () => {
  const { page } = await figure('orbit --frame 30', '', { viewport: { width: 680, height: 560 } });
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(560);
  const slider = page.getByRole('slider', { name: 'radiusX' });
  expect(await slider.getAttribute('max')).toBe('200');
  const field = page.getByRole('spinbutton', { name: 'radiusX' });
  await field.fill('9000');
  await field.press('Enter');
  expect([await field.inputValue(), await slider.inputValue()]).toEqual(['8192', '8192']);
});

test('it carries every kind of file, and the scenes that it names', async () => {
  const image = (width, height, tint) =>
    makePng(
      Array.from({ length: height }, (_, y) =>
        Array.from({ length: width }, (_, x) => tint + ((x >> 1) << 12) + ((y >> 1) << 5)),
      ),
    );
  const files = {
    'a.ts': `import word from './word.txt';\n${sceneFile(`size: [96, 64], palette: './few.gpl', keys: { up: '' }, script: './run.keys',
      params: {
        car: { image: './tiles.png' }, cut: { image: './tiles.png', cell: [4, 4] }, hero: { sprites: './hero.json' },
        town: { tilemap: './town.tmx' }, font: { font: './tiny.bdf' },
        left: { scene: 'orbit', size: [32, 32], set: { radiusX: 9, path: true } }, right: { scene: './inner.ts' },
      },
      draw(screen, { time, keys, params: { car, cut, hero, town, font, left, right } }) {
        lib.drawTilemap(screen, town, 0, 0);
        [car, cut[1], hero.at(time), left, right].forEach((sprite, n) => lib.drawSprite(screen, sprite, 16 * n, 20 + keys.up));
        lib.textout(screen, word, 0, 54, 1, { font });
      }`)}`,
    'inner.ts': sceneFile(
      "size: [16, 8], params: { art: { image: './car.png' } }, draw(screen, { frame, params }) { lib.drawSprite(screen, params.art, frame, 0); }",
    ),
    'word.txt': Buffer.from('\ufeffA\r\nA', 'utf16le'),
    'few.gpl': 'GIMP Palette\n20 0 40\n255 120 0\n',
    'run.keys': '5-9:up',
    'tiles.png': image(8, 4, 0x800000),
    'car.png': image(8, 8, 0x300000),
    'tiny.bdf': BDF,
    'hero.json': JSON.stringify({
      frames: [0, 4].map((x) => ({ frame: { x, y: 0, w: 4, h: 4 }, duration: 100 })),
      meta: { image: 'tiles.png' },
    }),
    'town.tmx': `<map orientation="orthogonal" width="2" height="1" tilewidth="4" tileheight="4">
      <tileset firstgid="1" tilewidth="4" tileheight="4" tilecount="2" columns="2"><image source="tiles.png" width="8" height="4"/></tileset>
      <layer width="2" height="1"><data encoding="csv">2,1</data></layer></map>`,
  };
  const { here, page } = await figure('a.ts --set car=car.png', '#frame=7', {}, files);
  await expectRendered(page, here, 'render a.ts --set car=car.png --frame 7');
});

test('by mouse, it scrubs both ways, and a change of any control keeps the frame', async () => {
  const { here, page } = await figure('toy.ts');
  await eventually(() => frameOf(page)).toBeGreaterThan(3);
  const timeline = page.getByRole('slider', { name: 'Frame' });
  for (const x of [600, 200]) {
    await timeline.click({ position: { x, y: 16 } });
    await expectRendered(page, here, `render toy.ts --frame ${await frameOf(page)}`);
  }
  const frame = (await frameOf(page)) - 1;
  await page.getByRole('button', { name: 'Previous frame' }).click();
  await page.getByRole('slider', { name: 'radius' }).fill('9');
  await page.getByLabel('drift').fill('0.02');
  await page.getByLabel('filled').check();
  await page.getByLabel('ink').selectOption(HOSTILE);
  await page.getByLabel('word').fill('');
  await eventually(() => page.getByRole('alert').textContent()).toContain('Say something.');
  await page.getByLabel('word').fill('yo');
  await drag(page, await placeOf(page, 20, 20), await placeOf(page, 41, 27));
  const set = ['radius=9', 'drift=0.02', 'filled=true', `ink=${HOSTILE}`, 'word=yo', 'at=41,27'].flatMap((setting) => [
    '--set',
    setting,
  ]);
  await expectRendered(page, here, ['render', 'toy.ts', '--frame', String(frame), ...set]);
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('by keyboard, it steps, tunes and steers, and every stop has a name and an outline', async () => {
  const { here, page } = await figure('toy.ts', '#frame=10');
  for (const key of ['.', '.', ',']) await page.keyboard.press(key);
  await page.getByRole('slider', { name: 'radius' }).press('ArrowRight');
  await page.getByLabel('drift').press('ArrowUp');
  await page.getByRole('button', { name: 'Move at' }).press('Shift+ArrowRight');
  const args = 'render toy.ts --set radius=6 --set drift=0.006 --set at=30,20';
  await expectRendered(page, here, `${args} --frame 11`);
  expect(await poorStops(page, 16)).toEqual([]);

  await page.locator('.pp-view').focus();
  await page.keyboard.down('ArrowRight');
  await eventually(() => frameOf(page)).toBeGreaterThan(20);
  await page.keyboard.press('q');
  await expectRendered(page, here, `${args} --keys 12-9999:right --frame ${await frameOf(page)}`);
  await page.keyboard.up('ArrowRight');
  await page.getByRole('button', { name: 'Forget my keys' }).press('Enter');
  await expectRendered(page, here, `${args} --frame 0`);
});

test("a key's button can be held with the mouse", async () => {
  const { here, page } = await figure('toy.ts', '#frame=10');
  await page.getByRole('button', { name: 'go left' }).hover();
  await page.mouse.down();
  await eventually(() => frameOf(page)).toBeGreaterThan(15);
  await page.keyboard.press('q');
  await expectRendered(page, here, `render toy.ts --keys 11-9999:left --frame ${await frameOf(page)}`);
});

test('by touch, a point is dragged and a key is held', async () => {
  const { here, page } = await figure('toy.ts', '#frame=10', PHONE);
  const touch = await fingersOn(page);
  await touch(await placeOf(page, 20, 20));
  await touch(await placeOf(page, 30, 10));
  await touch();
  await expectRendered(page, here, 'render toy.ts --frame 10 --set at=30,10');
  await touch(await middleOf(page.getByRole('button', { name: 'go left' })));
  await eventually(() => frameOf(page)).toBeGreaterThan(15);
  await touch();
  await page.getByRole('button', { name: 'Pause' }).tap();
  await page.getByRole('slider', { name: 'Frame' }).fill('14');
  await expectRendered(page, here, 'render toy.ts --frame 14 --set at=30,10 --keys 11-14:left');
});

test('a 320-pixel picture keeps its size on a phone, which has nothing to scroll sideways', async () => {
  const { page } = await figure('kart --frame 0', '', { ...PHONE, deviceScaleFactor: 2.625 });
  await eventually(async () => (await placeOf(page, 0, 0)).scale).toBe(1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('markup in a title, a help line or a choice stays text', async () => {
  const { page } = await figure('toy.ts');
  expect(await page.title()).toBe(HOSTILE);
  await eventually(() => page.getByText(HOSTILE).count()).toBe(3);
  expect(await page.locator('img').count()).toBe(0);
});

test('it has the controls and the frames that were picked', async () => {
  const { page } = await figure('toy.ts --controls filled,radius --from 50 --frames 40', '', {
    reducedMotion: 'reduce',
  });
  expect(await page.locator('.pp-dial span').allTextContents()).toEqual(['filled', 'radius']);
  const range = await page.getByRole('slider', { name: 'Frame' }).evaluate(({ min, value, max }) => [min, value, max]);
  expect(range).toEqual(['50', '50', '89']);
});

test('with reduced motion it waits to be played', async () => {
  const { here, page } = await figure('toy.ts', '', { reducedMotion: 'reduce' });
  await refreshes(page, 20);
  await expectRendered(page, here, 'render toy.ts --frame 0');
  await page.getByRole('button', { name: 'Play' }).click();
  await eventually(() => frameOf(page)).toBeGreaterThan(0);
});

test('in an iframe, it rests while it is off screen', async () => {
  const here = project({
    'toy.ts': TOY,
    'page.html': '<iframe src="a.html"></iframe><div style="height: 300vh"></div>',
  });
  here.run('render toy.ts --frames 9999 -o a.html');
  const page = await open(urlOf(here, 'page.html'));
  const inside = page.frameLocator('iframe');
  await eventually(() => frameOf(inside)).toBeGreaterThan(0);
  await page.evaluate(() => scrollTo(0, 1000));
  await refreshes(page, 20);
  const resting = await frameOf(inside);
  await refreshes(page, 20);
  expect(await frameOf(inside)).toBe(resting);
  await page.evaluate(() => scrollTo(0, 0));
  await eventually(() => frameOf(inside)).toBeGreaterThan(resting);
});

test("the manual's iframe fits a phone", async () => {
  const { code } = blocksOf('docs/web.md').find(({ code }) => code.startsWith('<iframe'));
  const here = project({ 'page.html': `<meta name="viewport" content="width=device-width">${code}` });
  const page = await open(urlOf(here, 'page.html'), PHONE);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
