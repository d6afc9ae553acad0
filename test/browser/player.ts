// What the tests of the figure, of mount and of the preview share.
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { readPng } from '../support/decode.js';
import { sceneFile } from '../support/project.js';
import { launchChromium } from './chromium.js';

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 3 };
export const HOSTILE = `<img src=x onerror="throw 1"> &amp; '</script><!--<script>`;

/** A scene with every kind of control, whose picture depends on each of them, on the frame and on all keys so far. */
export const TOY = sceneFile(`title: ${JSON.stringify(HOSTILE)}, size: [64, 40], frames: 200,
params: {
  radius: { default: 5, min: 1, max: 15, integer: true, help: ${JSON.stringify(HOSTILE)} },
  drift: { default: 0.005 },
  filled: { default: false },
  ink: { default: 'red', choices: ['red', ${JSON.stringify(HOSTILE)}] },
  word: { default: 'hi', parse(text) { if (text === '') throw Error('Say something.'); return text; } },
  at: { point: [20, 20] },
},
keys: { left: 'go left', right: ${JSON.stringify(HOSTILE)} },
setup: () => ({ x: 32 }),
update({ state, keys }) { state.x = lib.wrap(state.x + keys.right - keys.left, 64); },
draw(screen, { frame, state, params }) {
  (params.filled ? lib.circlefill : lib.circle)(screen, params.at.x, params.at.y, params.radius, params.ink === 'red' ? 12 : 9);
  lib.textout(screen, params.word + frame, 1000 * params.drift, 0, 15);
  lib.putpixel(screen, state.x, 39, 14);
}`);

/** A first sketch: its state is a variable of its own, and the screen itself. */
export const PAINT = `import { circlefill, defineScene } from 'putpixel';
let dabs = 0;
export default defineScene({
  size: [64, 40],
  clear: false,
  pointer: 'paint',
  params: { ink: { color: 'tomato' } },
  draw(screen, { pointer, params, makecol }) {
    if (!pointer.down) return;
    dabs++;
    circlefill(screen, pointer.x, pointer.y, 1 + (dabs % 3), dabs % 2 ? params.ink : makecol('hsl(200 80% 60%)'));
  },
});`;

/** Gives a function that opens a page for the rest of a test, which an uncaught error in the page fails. */
export function useChromium() {
  let browser;
  beforeAll(async () => void (browser = await launchChromium()), 120_000);
  afterAll(() => browser.close(), 120_000);
  return async (url, options = {}) => {
    const page = await browser.newPage({ viewport: { width: 1200, height: 800 }, ...options });
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.setDefaultTimeout(60_000);
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.goto(url);
    return page;
  };
}

export const urlOf = (here, name) => pathToFileURL(here.path(name)).href;
export const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 100 });

/** A script that gives a digest of the size and colours of the page's first canvas. */
export const CANVAS_DIGEST = `
  const canvas = (document.querySelector('putpixel-figure')?.shadowRoot ?? document).querySelector('canvas');
  if (!canvas) return 'no canvas';
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  let hash = 0;
  for (let at = 0; at < data.length; at += 4) {
    hash = (Math.imul(hash, 31) + (data[at + 3] === 255 ? (data[at] << 16) | (data[at + 1] << 8) | data[at + 2] : -1)) | 0;
  }
  return canvas.width + 'x' + canvas.height + ' ' + hash;`;

/** The same digest, of the PNG that `render` makes. */
export function renderedDigest(here, args) {
  const { data, stderr, status } = here.run([
    ...(typeof args === 'string' ? args.split(' ') : args),
    '--format',
    'png',
    '-o',
    '-',
  ]);
  expect(status, stderr).toBe(0);
  const { width, height, colors } = readPng(data);
  return `${width}x${height} ${colors.reduce((hash, color) => (Math.imul(hash, 31) + color) | 0, 0)}`;
}

export const digestOf = (page) => page.evaluate(`(() => { ${CANVAS_DIGEST} })()`);

/** Waits until the page shows exactly what these arguments render. */
export function expectRendered(page, here, args) {
  return eventually(() => digestOf(page)).toBe(renderedDigest(here, args));
}

export const frameOf = async (page) => Number(await page.getByRole('slider', { name: 'Frame' }).inputValue());

/** Where the middle of one of the picture's pixels is, in the window. */
export async function placeOf(page, x, y) {
  const canvas = page.locator('canvas').first();
  const box = await canvas.boundingBox();
  const scale = box.width / Number(await canvas.getAttribute('width'));
  return { x: box.x + (x + 0.5) * scale, y: box.y + (y + 0.5) * scale, scale };
}

/** Gives a function that puts fingers down, moves them, or with none lifts them all. */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  let isDown = false;
  return async (...points) => {
    const type = points.length === 0 ? 'touchEnd' : isDown ? 'touchMove' : 'touchStart';
    isDown = points.length > 0;
    await session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(({ x, y }, id) => ({ x, y, id })) });
  };
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export const refreshes = (page, count) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);

/** Drags the mouse from one place in the window to another. */
export async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 5 });
  await page.mouse.up();
}

/** Tabs through the page, and gives each stop that has no name or shows no outline. */
export async function poorStops(page, count) {
  const poor = [];
  for (let stop = 0; stop < count; stop++) {
    await page.keyboard.press('Tab');
    const found = await page.evaluate(() => {
      const control = document.activeElement;
      const name = control.ariaLabel || control.labels?.[0]?.textContent || control.textContent;
      return (
        control !== document.body && (!name || getComputedStyle(control).outlineStyle === 'none') && control.outerHTML
      );
    });
    if (found) poor.push(found);
  }
  return poor;
}
