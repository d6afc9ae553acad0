import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { blocksOf } from '../support/docs.js';
import { project, sceneFile } from '../support/project.js';
import {
  digestOf,
  drag,
  eventually,
  expectRendered,
  fingersOn,
  frameOf,
  middleOf,
  PAINT,
  PHONE,
  placeOf,
  refreshes,
  TOY,
  useChromium,
} from './player.js';

const open = useChromium();
const renders = ['toy', 'paint', 'game', 'slow', 'ring'].map((name) => ({ scene: `./${name}.ts`, out: `${name}.js` }));
const here = project(
  {
    'element.js': readFileSync('dist/element.js'),
    'other.js': 'export default {};',
    'toy.ts': TOY,
    'paint.ts': PAINT,
    'game.ts':
      sceneFile(`size: [64, 20], keys: { left: 'turn', right: 'turn', down: 'brake', fire: 'shoot', w: 'wave' },
      params: { speed: { default: 1, min: 0, max: 9 }, fog: { default: false } },
      setup: () => ({ seen: '' }),
      update({ state, keys }) {
        for (const key in keys) if (keys[key] && !state.seen.includes(key)) state.seen += key + ' ';
        state.down = Object.keys(keys).filter((key) => keys[key]);
      },
      draw() {}`),
    'slow.ts': `let total = 0;\n${sceneFile(`size: [64, 20], frames: 500, params: { step: { default: 1, min: 1, max: 9 } },
      draw(screen, { params }) {
        if (globalThis.isSlow) for (const end = performance.now() + 8; performance.now() < end; );
        lib.textout(screen, String((total += params.step)), 0, 0, 15);
      }`)}`,
    'ring.ts': sceneFile(`size: [64, 20], frames: 9999, params: { at: { point: [9, 9] } },
      draw(_, { params }) { if (params.at.x === 13) throw Error('Unlucky.'); }`),
    'putpixel.config.json': JSON.stringify({
      renders: [...renders, ...['js', 'gif'].map((end) => ({ scene: 'orbit', frames: 20, out: `orbit.${end}` }))],
    }),
  },
  afterAll,
);
const server = createServer(({ url }, response) => {
  if (!here.files().includes(url.slice(1))) return response.writeHead(404).end();
  const type = { js: 'text/javascript', gif: 'image/gif', html: 'text/html' }[url.split('.').at(-1)];
  response.setHeader('content-type', `${type}; charset=utf-8`).end(here.read(url));
});
beforeAll(async () => {
  expect(here.run('build')).toMatchObject({ status: 0 });
  await once(server.listen(0, '127.0.0.1'), 'listening');
}, 120_000);
afterAll(() => void server.close().closeAllConnections());

const GAP = '<div style="height: 400vh"></div>';
const PLAYER = '<script type="module" src="element.js"></script>';
const tag = (name, attributes = '') => `<putpixel-figure src="${name}.js" ${attributes}></putpixel-figure>`;

function pageOf(body, options) {
  const head = '<!doctype html><meta name="viewport" content="width=device-width"><body style="max-width: 640px">';
  here.write('page.html', head + body);
  return open(`http://127.0.0.1:${server.address().port}/page.html`, options);
}

/** A long page with one figure at its top, once that has a picture. */
async function figure(name, attributes = 'frame="10"', options = {}) {
  const page = await pageOf(PLAYER + tag(name, `id="a" ${attributes}`) + GAP, options);
  await page.locator('canvas').waitFor();
  return page;
}

const fetched = (page) =>
  page.evaluate("performance.getEntriesByType('resource').flatMap(({ name }) => name.match(/\\w+\\.js$/) ?? [])");
const sliderOf = (page, name) => page.getByRole('slider', { name });
const buttonOf = (page, name) => page.getByRole('button', { name });

describe('the element', () => {
  const manual = (name) => blocksOf('docs/web.md').find(({ file }) => file === name).code;

  test("the manual's two lines give the pixels of render, and its script a live number", async () => {
    const page = await pageOf(`${manual('figure.html')}<output></output><script>${manual('live.js')}</script>`);
    await sliderOf(page, 'Frame').fill('12');
    await sliderOf(page, 'radiusX').fill('70');
    await expectRendered(page, here, 'render orbit --frame 12 --set radiusX=70');
    expect(await page.locator('output').textContent()).toBe('70');
    expect(await page.locator('img').isVisible()).toBe(false);
    expect(await page.locator('canvas').getAttribute('aria-label')).toBe('An orbit');
  });

  test('a module is fetched only near the screen, and what was asked of it meanwhile is done', async () => {
    const page = await pageOf(PLAYER + GAP + tag('toy', 'id="a"') + tag('toy'));
    await refreshes(page, 5);
    expect(await fetched(page)).toEqual(['element.js']);
    await page.evaluate('a.set({ radius: 9 }), a.seek(5), a.scrollIntoView()');
    await expectRendered(page, here, 'render toy.ts --frame 5 --set radius=9');
    expect(await fetched(page)).toEqual(['element.js', 'toy.js']);
  });

  test('its image holds its place, also when it fails, and it says why', async () => {
    const page = await pageOf(PLAYER + '<putpixel-figure id="a"><img src="orbit.gif"></putpixel-figure>');
    await page.evaluate("a.addEventListener('error', ({ message }) => (document.title = message))");
    for (const [attributes, message] of [
      [{ src: 'none.js' }, 'Cannot load "none.js"'],
      [{ src: 'other.js' }, 'render SCENE -o a.js'],
      [{ src: 'ring.js', values: 'at' }, 'takes NAME=VALUE'],
      [{ values: 'at=13,0' }, 'Unlucky.'],
    ]) {
      await page.evaluate(
        (given) => Object.entries(given).forEach((each) => globalThis.a.setAttribute(...each)),
        attributes,
      );
      await eventually(() => page.title()).toContain(message);
      expect(await page.getByRole('alert').textContent()).toContain(message);
      expect((await page.locator('img').boundingBox()).width).toBe(640);
    }
    await page.evaluate("a.removeAttribute('values')");
    await page.locator('canvas').waitFor();
  });

  test('attributes set it up, properties tell of it, and it can be moved', async () => {
    const page = await figure('toy', 'frame="4" values="at=30,10; word=a b" controls="at, radius"');
    expect(await page.locator('.pp-dial span').allTextContents()).toEqual(['at', 'radius']);
    await page.evaluate('a.frame = 6, document.body.prepend(a)');
    await expectRendered(page, here, ['render', 'toy.ts', '--frame', '6', '--set', 'at=30,10', '--set', 'word=a b']);
    const told = await page.evaluate('[a.frame, a.paused, a.params.at, a.state]');
    expect(told).toEqual([6, true, { x: 30, y: 10 }, { x: 32 }]);
  });

  test.for([
    ['toy', 'frame="1" controls="none"', []],
    ['toy', 'controls="none"', ['Pause']],
    ['ring', 'frame="1" hide="bar coordinates"', ['Move at']],
  ])('%s with %s is only a picture, and %j', async ([name, attributes, expected]) => {
    const page = await figure(name, attributes);
    const controls = page.locator(':is(button, input):visible');
    expect(await controls.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel))).toEqual(expected);
    expect(await page.locator('#a').boundingBox()).toEqual(await page.locator('canvas').boundingBox());
  });

  test('a bare figure that opened paused can be paused again once it plays', async () => {
    const page = await figure('toy', 'frame="1" controls="none"');
    await page.locator('.pp-view').press('ArrowLeft');
    await buttonOf(page, 'Pause').click();
    expect(await page.evaluate('a.paused')).toBe(true);
  });

  test('going back starts from fresh modules, and a long replay shows progress and can be overtaken', async () => {
    const page = await figure('slow', 'frame="499"');
    await page.evaluate('isSlow = true');
    await sliderOf(page, 'step').fill('2');
    const progress = () => page.locator('progress').evaluate(({ hidden, value }) => (hidden ? 0 : value));
    await eventually(progress).toBeGreaterThan(0);
    await page.evaluate('isSlow = false, a.set({ step: 3 })');
    await expectRendered(page, here, 'render slow.ts --frame 499 --set step=3');
    await page.evaluate('a.seek(2)');
    await expectRendered(page, here, 'render slow.ts --frame 2 --set step=3');
    expect(await progress()).toBe(0);
  });

  test('a finger paints where it touches, in the colour that is picked, and does not scroll', async () => {
    const page = await figure('paint', 'frame="0"', PHONE);
    const blank = await digestOf(page);
    await page.getByLabel('ink').fill('#102030');
    const touch = await fingersOn(page);
    for (const y of [35, 25, 15, 5]) await touch(await placeOf(page, 20, y));
    // A finger that lifts while it moves is a fling, and Chromium takes the next tap as only stopping that.
    await page.waitForTimeout(200);
    await touch();
    const colorAt = (y) =>
      page.locator('canvas').evaluate((canvas, y) => canvas.getContext('2d').getImageData(20, y, 1, 1).data.join(), y);
    for (const y of [35, 5]) await eventually(() => colorAt(y)).not.toBe('0,0,0,255');
    expect(await page.evaluate('[scrollY, a.params.ink]')).toEqual([0, '#102030']);
    await buttonOf(page, 'Forget my keys').tap();
    await eventually(() => digestOf(page)).toBe(blank);
  });
});

describe('a good guest', () => {
  const seen = (page, id = 'a') => eventually(() => page.evaluate(`${id}.state.seen`));

  test.for(['ArrowDown', ' ', 'Home', 'End'])('off screen, "%s" scrolls the page', async (key) => {
    const page = await figure('game');
    await sliderOf(page, 'Frame').focus();
    await page.evaluate('scrollTo(0, 1000)');
    await refreshes(page, 3);
    await page.keyboard.press(key);
    await eventually(() => page.evaluate('scrollY')).not.toBe(1000);
    expect(await page.evaluate('[a.frame, a.state.seen]')).toEqual([10, '']);
  });

  test("its keys do not reach the page's shortcuts, until Esc lets go", async () => {
    const page = await figure('game');
    await page.evaluate("heard = [], addEventListener('keydown', ({ key }) => heard.push(key))");
    await page.locator('.pp-view').click();
    await page.keyboard.press('ArrowLeft');
    await seen(page).toBe('left ');
    for (const key of ['Escape', 'ArrowDown']) await page.keyboard.press(key);
    await eventually(() => page.evaluate('scrollY')).toBeGreaterThan(0);
    expect(await page.evaluate('heard')).toEqual(['Escape', 'ArrowDown']);
  });

  test('a key on screen brings the keyboard to its own figure', async () => {
    const page = await pageOf(PLAYER + tag('game', 'id="a" controls=""') + tag('game', 'id="b" controls=""'));
    await page.locator('#a .pp-view').click();
    await buttonOf(page.locator('#b'), 'wave').click();
    await page.keyboard.press('ArrowLeft');
    await seen(page, 'b').toMatch(/w left|left w/);
    await seen(page, 'a').toBe('');
  });

  test.for([
    ['a slider', (page) => sliderOf(page, 'speed')],
    ['the timeline', (page) => sliderOf(page, 'Frame')],
    ['a key', (page) => buttonOf(page, 'shoot')],
  ])('a scroll that starts on %s only scrolls', async ([, find]) => {
    const page = await figure('game', undefined, PHONE);
    const { x, y } = await middleOf(find(page));
    const touch = await fingersOn(page);
    await Promise.all([0, 20, 50, 80].map((up) => touch({ x: x + up / 10, y: y - up })));
    await touch();
    await eventually(() => page.evaluate('scrollY')).toBeGreaterThan(0);
    await refreshes(page, 15);
    expect(await page.evaluate('[a.frame, a.paused, a.params.speed, a.state.seen]')).toEqual([10, true, 1, '']);
    expect(await sliderOf(page, 'speed').inputValue()).toBe('1');
  });

  test('a finger still drags and taps a slider, and Reset undoes that', async () => {
    const page = await figure('game', 'frame="10" values="speed=2"', PHONE);
    const speed = () => eventually(() => page.evaluate('a.params.speed'));
    const { x, y } = await middleOf(sliderOf(page, 'speed'));
    const touch = await fingersOn(page);
    for (const across of [0, 30, 100]) await touch({ x: x + across, y });
    await touch();
    await speed().toBeGreaterThan(7);
    await sliderOf(page, 'speed').tap();
    await speed().toBeCloseTo(4.5, 0);
    await buttonOf(page, 'Reset').tap();
    await speed().toBe(2);
  });

  test('a thumb that slides from one key to the next changes keys', async () => {
    const page = await figure('game', undefined, PHONE);
    const touch = await fingersOn(page);
    for (const key of ['left', 'right']) {
      await touch(await middleOf(buttonOf(page, `${key}: turn`)));
      await eventually(() => page.evaluate('a.state.down')).toEqual([key]);
    }
    await touch();
    await eventually(() => page.evaluate('a.state.down')).toEqual([]);
  });

  test('Space plays after a ring was dragged, and a bare ring can be reset', async () => {
    const page = await figure('ring', 'frame="10" hide="coordinates"');
    await drag(page, await placeOf(page, 9, 9), await placeOf(page, 34, 9));
    await page.keyboard.press(' ');
    await eventually(() => frameOf(page)).toBeGreaterThan(10);
    await buttonOf(page, 'Reset').click();
    await eventually(() => page.evaluate('a.params.at.x')).toBe(9);
  });

  test('after a click on a slider or a checkbox, the keys steer', async () => {
    const page = await figure('game');
    await sliderOf(page, 'speed').click();
    const speed = await sliderOf(page, 'speed').inputValue();
    await page.keyboard.press('ArrowRight');
    await seen(page).toBe('right ');
    await page.getByLabel('fog').click();
    await page.keyboard.press(' ');
    await seen(page).toBe('right fire ');
    expect(await page.evaluate('a.params')).toEqual({ speed: Number(speed), fog: true });
  });

  test('Enter on the restart button leaves the focus in the figure', async () => {
    const page = await figure('game');
    await page.locator('.pp-view').press('ArrowLeft');
    await buttonOf(page, 'Forget my keys').press('Enter');
    await seen(page).toBe('');
    await page.keyboard.press('w');
    await seen(page).toBe('w ');
  });

  test('where Space is taken it says that Q pauses, and letters work on a Russian layout', async () => {
    const page = await figure('game');
    expect(await page.locator('.pp-hint:visible').textContent()).toBe('Qpause');
    const view = page.locator('.pp-view');
    await view.dispatchEvent('keydown', { key: 'ц', code: 'KeyW' });
    await seen(page).toBe('w ');
    await view.dispatchEvent('keydown', { key: 'й', code: 'KeyQ' });
    expect(await page.evaluate('a.paused')).toBe(true);
  });

  test("a frame's number can be typed", async () => {
    const page = await figure('toy', '');
    const field = page.getByRole('spinbutton', { name: 'Go to frame' });
    for (const [typed, frame] of [
      ['123', 123],
      ['9999', 199],
    ]) {
      await field.fill(typed);
      await field.press('Enter');
      await eventually(() => page.evaluate('a.frame')).toBe(frame);
      expect(await field.inputValue()).toBe(String(frame));
    }
  });
});
