import { execFileSync } from 'node:child_process';
import { afterAll, expect, test } from 'vitest';
import { readPng } from '../support/decode.js';
import { failingProject, ODD_NAME, REPORT, SPECK } from '../support/failures.js';
import { BIN, project, sceneFile } from '../support/project.js';
import { ENGINES } from './engines.js';
import {
  CANVAS_DIGEST,
  eventually,
  fingersOn,
  middleOf,
  PHONE,
  poorStops,
  renderedDigest,
  urlOf,
  useChromium,
} from './player.js';

const here = failingProject(afterAll);
const url = urlOf(here, REPORT);
const open = useChromium();
const SPECK_READING = '201,77 Expected #102030 Actual #ff00ff';

/** A golden with two spaces in its name, whose palette is recoloured in its odd frames. */
const tinted = project({}, afterAll);
for (const tint of [0, 3]) {
  const draw = `for (let x = 0; x < 8; x++) { lib.rectfill(screen, 40 * x, 0, 320, 200, x); palette[x] = 0x101010 * x + ${tint} * (frame % 2); }`;
  tinted.write('bars.ts', sceneFile(`frames: 4, draw(screen, { frame, palette }) { ${draw} }`));
  const goldens = ['two  spaces', 'other'].map((name) => ({ name, scene: './bars.ts' }));
  tinted.write('putpixel.config.json', JSON.stringify({ goldens }));
  tinted.run(tint ? 'test' : 'test -u');
}

const cardOf = (page, name) => page.getByRole('article', { name, exact: true });

/** Goes to a card by its tile, and gives ways to drive it and to read it. */
async function visit(name, options, address = url) {
  const page = await open(address, options);
  const tile = page.locator('.tile', { has: page.getByText(name, { exact: true }) });
  await (options?.hasTouch ? tile.tap() : tile.click());
  const card = cardOf(page, name);
  const settle = () => card.locator('.viewer[aria-busy=false]').waitFor();
  await settle();
  const canvas = (side) => card.locator(`.pane-${side} canvas`);
  return {
    page,
    card,
    canvas,
    text: async (selector) =>
      (await card.locator(`${selector}:visible`).allInnerTexts()).join('|').replace(/\s+/g, ' '),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
      await settle();
    },
    /** Where the middle of a pixel is, in the window. */
    async placeOf(side, { x, y }) {
      const box = await canvas(side).boundingBox();
      const scale = box.width / Number(await canvas(side).getAttribute('width'));
      return { x: box.x + (x + 0.5) * scale, y: box.y + (y + 0.5) * scale };
    },
    /** How many of the screen's own pixels have the speck's colour. */
    speckOnScreen: async () =>
      readPng(await card.locator('.panes').screenshot()).colors.filter((color) => color === 0xff00ff).length,
  };
}

async function drag(page, { x, y }, dx, dy) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + dx, y + dy, { steps: 2 });
  await page.mouse.up();
}

test('the overview ranks and filters, and a hostile name stays text', async () => {
  const page = await open(url);
  const shown = (selector) => page.locator(`${selector}:visible`).allTextContents();
  expect(await page.locator('h1').innerText()).toBe('8 of 9 goldens failed');
  expect((await shown('.tile b')).slice(0, 3)).toEqual([ODD_NAME, 'grown', 'blot']);
  expect(await page.locator('.tile').nth(2).innerText()).toMatch(
    /changed\s+drawing\s+16% of pixels, by up to 239\s+10 of 10 frames/,
  );
  await eventually(() =>
    page.locator('.tile img').evaluateAll((all) => all.map((image) => image.naturalWidth)),
  ).toEqual(Array(7).fill(400));

  await page.getByRole('button', { name: 'missing (1)' }).click();
  expect([await shown('.tile b'), await shown('h2')]).toEqual([['fresh'], ['fresh']]);
  await page.getByRole('button', { name: 'all (8)' }).click();
  await page.keyboard.type('/SP');
  expect(await shown('h2')).toEqual(['sparse', 'speck']);
  expect(await shown('.passes')).toEqual([]);
  await page.getByRole('searchbox').fill('cal');
  expect([await shown('h2'), await shown('.passes li')]).toEqual([[], [expect.stringMatching(/^calm 5 frames/)]]);
});

test('keys reach every frame, and the canvas has the pixels of render', async () => {
  const { canvas, press, text } = await visit('speck');
  const digest = () => canvas('b').evaluate(new Function('canvas', CANVAS_DIGEST.replace(/const canvas = .*/, '')));
  expect(await text('.frame-facts')).toBe('Frame 120: 4 pixels changed, in the 2×2 box at 201,77.');
  await press('p', 'ArrowRight');
  expect(await text('.frame-facts')).toBe('Frame 86: 1 pixel changed, in the 1×1 box at 201,77.');
  await press('ArrowLeft', 'ArrowLeft');
  expect(await text('.frame-facts')).toBe('Frame 84: nothing changed.');
  expect(await digest()).toBe(renderedDigest(here, 'render walk.ts --frame 84'));
  await press('End');
  expect(await digest()).toBe(renderedDigest(here, 'render walk.ts --frame 299'));
});

test('it plays in real time, at the speed that is chosen', async () => {
  const { page, card, press, text } = await visit('speck');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 600_000);
  await press('Home', ' ');
  await page.clock.runFor(1010);
  await card.getByRole('combobox', { name: 'Speed' }).selectOption('0.1');
  await page.clock.runFor(1000);
  await press(' ');
  expect(await text('.frame-facts')).toMatch(/^Frame 5[45]:/);
});

test.each([
  ['late', '50 / 89', '51 / 89'],
  ['sparse', '80 / 95', '85 / 95'],
])('the timeline of %s starts at %s', async (name, first, second) => {
  const { page, card, press, text } = await visit(name);
  await drag(page, await middleOf(card.getByRole('slider', { name: 'Frame' })), -600, 0);
  expect(await text('.pp-transport .pp-figure')).toBe(first);
  await press('ArrowRight');
  expect(await text('.pp-transport .pp-figure')).toBe(second);
});

test('keys act on the card in view, even if a control of another has the focus', async () => {
  const { page, card } = await visit('grown');
  await card.getByRole('slider', { name: 'Frame' }).focus();
  await cardOf(page, 'late').evaluate((element) => element.scrollIntoView());
  await cardOf(page, 'late').locator('.viewer').waitFor();
  await page.keyboard.press('End');
  await eventually(() => cardOf(page, 'late').locator('.frame-facts').innerText()).toMatch(/^Frame 89/);
  expect(await card.locator('.frame-facts').innerText()).toMatch(/^Frame 0/);

  const active = () => page.locator('.active h2').innerText();
  await page.keyboard.type('jkk');
  expect(await active()).toBe('sparse');
});

test('after four presses of PageDown, keys act on a card in the window', async () => {
  const page = await open(url, { reducedMotion: 'reduce' });
  for (let press = 1; press <= 4; press++) {
    await page.evaluate(
      'void (globalThis.scrolled = new Promise((onscrollend) => Object.assign(globalThis, { onscrollend })))',
    );
    await page.keyboard.press('PageDown');
    await page.evaluate('scrolled');
  }
  await page.locator('.active .viewer').waitFor();
  await page.keyboard.press('4');
  const { y, height } = await page.locator('article:has([data-layout=diff])').boundingBox();
  expect(y < 400 && y + height > 400).toBe(true);
});

test('a pixel is read by mouse and by key, with the line that drew it', async () => {
  const { page, placeOf, press, text } = await visit('speck');
  await press('3');
  const { x, y } = await placeOf('b', SPECK);
  await page.mouse.click(x, y);
  expect(await text('.colors')).toBe(SPECK_READING);
  expect(await text('.line')).toMatch(/^Drawn by walk\.ts:9 if \(true .* \/\/ <b>$/);
  await press('Shift+ArrowLeft');
  expect([await text('.colors'), await text('.line')]).toEqual(['200,77 Expected #102030 Actual #102030', '']);
  await press('ArrowRight', 'c');
  expect(await text('.colors')).toBe(SPECK_READING);
  expect(await text('.source .command')).toBe('putpixel why ./walk.ts --frame 121 --at 201,77');
});

test.each([
  ['w', 0, 64],
  ['a', 64, 0],
  ['s', 0, -64],
  ['d', -64, 0],
])('%s pans a zoomed picture by %d, %d', async (key, across, down) => {
  const { placeOf, press } = await visit('speck');
  await press('3', 'c');
  const before = await placeOf('b', SPECK);
  await press(key);
  const after = await placeOf('b', SPECK);
  expect([after.x - before.x, after.y - before.y]).toEqual([across, down]);
});

test("in an enlarged golden, the line and the command are those of the scene's own pixel", async () => {
  const { press, text } = await visit('sparse');
  await press('c');
  expect(await text('.pixel-facts')).toMatch(/^402,154 .*walk\.ts:9 /);
  expect(here.run((await text('.source .command')).replace('putpixel ', '')).stdout).toContain('walk.ts:9');
});

test.each([1, 1.5])('each view shows its own side in whole pixels, at a density of %d', async (deviceScaleFactor) => {
  const { page, card, press, text, speckOnScreen } = await visit('speck', { deviceScaleFactor });
  await press('p', '3', 'c');
  expect(await text('.zoom')).toBe('24×');
  await press('-', 'Escape');
  await card.getByRole('button', { name: 'Zoom out' }).click();
  expect([await text('.zoom'), await speckOnScreen()]).toEqual(['6×', (6 * deviceScaleFactor) ** 2]);
  await press('2');
  expect(await speckOnScreen()).toBe(0);
  await press('6', 'f', 'Escape');
  expect(await speckOnScreen()).toBeGreaterThan(0);
  await drag(page, await middleOf(card.getByRole('slider', { name: 'Swipe' })), 400, 0);
  expect(await speckOnScreen()).toBe(0);
  await press('5');
  await eventually(speckOnScreen).toBeGreaterThan(0);
  await eventually(speckOnScreen).toBe(0);
});

test('a side that lacks a frame, or has another size, says so', async () => {
  const longer = await visit('longer');
  await longer.press('End');
  expect(await longer.text('.frame-facts')).toBe('Frame 101: only Actual has it.');
  expect(await longer.text('.pane-a .absent')).toBe('There is no such frame on this side.');
  const grown = await visit('grown');
  expect(await grown.text('figcaption')).toBe('Expected 320×200|Actual 400×240|Difference');
  const fresh = await visit('fresh');
  await fresh.press('1', 'End');
  expect([await fresh.text('figcaption'), await fresh.text('.frame-facts')]).toEqual([
    'Actual 320×200',
    'Frame 29: only Actual has it.',
  ]);
});

test.each([
  ['a desk', { viewport: { width: 1280, height: 1000 } }],
  ['a phone', PHONE],
])('on %s, the last tile of a fresh page leads to its own card, which stays there', async (_, options) => {
  const { page, card } = await visit('fresh', options);
  await cardOf(page, 'speck').locator('.viewer[aria-busy=false]').waitFor();
  await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
  expect(await page.locator('.active h2').innerText()).toBe('fresh');
  expect((await card.boundingBox()).y).toBeCloseTo(12, -1);
});

test('shortcuts work after a click on a button, and in the list of speeds', async () => {
  const { card, page } = await visit('late');
  await card.getByRole('button', { name: 'Blink' }).click();
  await page.keyboard.press(' ');
  expect(await card.getByRole('button', { name: 'Pause' }).count()).toBe(1);
  const speed = card.getByRole('combobox', { name: 'Speed' });
  await speed.focus();
  await page.keyboard.press('2');
  expect([await card.locator('.panes').getAttribute('data-layout'), await speed.inputValue()]).toEqual(['a', '1']);
  await page.keyboard.press('ArrowDown');
  expect(await speed.inputValue()).toBe('2');
});

test('on a phone, side by side has both sides in view', async () => {
  const { card, canvas } = await visit('blot', PHONE);
  const deck = await card.locator('.deck').boundingBox();
  for (const side of ['a', 'b']) {
    const { x, y, width, height } = await canvas(side).boundingBox();
    expect([x >= 0, y >= 0, x + width <= 360, y + height <= Math.min(deck.y, 740), width > 150]).not.toContain(false);
  }
});

test.each([
  ['a desk', { viewport: { width: 1280, height: 520 } }],
  ['a phone', PHONE],
])('on %s, nothing moves while stepping through a recolouring', async (_, options) => {
  const { card, press, text } = await visit('other', options, urlOf(tinted, REPORT));
  const layout = async () => [
    await card.boundingBox(),
    await card.getByRole('button', { name: 'Next frame' }).boundingBox(),
    await text('.recolored'),
  ];
  const before = await layout();
  expect(before[2]).toContain('#101010 → #101013');
  await press('ArrowRight');
  expect([await text('.frame-facts'), ...(await layout())]).toEqual(['Frame 2: nothing changed.', ...before]);
});

test('one click copies an accept command that runs', async () => {
  const { page, card } = await visit('two spaces', {}, urlOf(tinted, REPORT));
  await card.locator('.offer', { hasText: 'change is meant' }).getByRole('button').click();
  await page.getByRole('searchbox').press('Control+v');
  const command = (await page.getByRole('searchbox').inputValue()).replace(/^(npx )?putpixel/, () => '"$0" "$1"');
  expect(String(execFileSync('sh', ['-c', command, process.execPath, BIN], { cwd: tinted.dir }))).toContain(
    '1 updated',
  );
  await page.reload();
  expect(await page.locator('h1').innerText()).toBe('1 of 2 goldens failed, 1 updated');
});

test('on a phone, a picture keeps its size, is read by a tap, and pans both ways after a pinch', async () => {
  const { page, card, canvas, placeOf, text } = await visit('blot', PHONE);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  await card.getByRole('button', { name: 'Actual' }).tap();
  await eventually(async () => (await canvas('b').boundingBox()).width).toBe(320);
  const { x, y } = await placeOf('b', { x: 250, y: 120 });
  await page.touchscreen.tap(x, y);
  expect(await text('.pixel-facts')).toMatch(/Actual #ff00ff Drawn by walk\.ts:9/);

  const fingers = await fingersOn(page);
  const middle = await middleOf(canvas('b'));
  const at = (dx, dy = 0) => ({ x: middle.x + dx, y: middle.y + dy });
  for (const points of [[at(-20), at(20)], [at(-40), at(40)], [at(-80), at(80)], []]) await fingers(...points);
  await eventually(async () => (await canvas('b').boundingBox()).width).toBeGreaterThan(1000);
  const before = await canvas('b').boundingBox();
  for (const points of [[at(0)], [at(20, 15)], [at(40, 30)], []]) await fingers(...points);
  const moved = async () =>
    canvas('b')
      .boundingBox()
      .then(({ x, y }) => [x - before.x, y - before.y].map(Math.round));
  await eventually(moved).toEqual([40, 30]);
});

test("on a phone, an error's caret stays under its column", async () => {
  const page = await open(url, PHONE);
  const [word, caret] = await cardOf(page, ODD_NAME)
    .locator('pre')
    .evaluate(({ firstChild: text }) =>
      ['player', '^'].map((part) => {
        const range = new Range();
        range.setStart(text, text.data.indexOf(part));
        range.setEnd(text, text.data.indexOf(part) + 1);
        return range.getBoundingClientRect().toJSON();
      }),
    );
  expect(caret.x).toBeCloseTo(word.x, 0);
  expect(caret.y - word.y).toBeCloseTo(19, -1);
});

test('every control has a name and shows its focus', async () => {
  const { page, press } = await visit('blot');
  await press('6');
  expect(await poorStops(page, 26)).toEqual([]);
  await page.getByRole('button', { name: 'Keys' }).focus();
  expect(await poorStops(page, 10)).toEqual([]);
});

test("it follows the system's theme until told otherwise", async () => {
  const page = await open(url, { colorScheme: 'dark' });
  const red = async () => readPng(await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } })).colors[0] >> 16;
  expect(await red()).toBeLessThan(64);
  await page.keyboard.press('t');
  expect(await red()).toBeGreaterThan(192);
});

const engines = process.env.EVERY_ENGINE ? Object.keys(ENGINES) : ['Chromium'];

test.each(engines)(
  'in %s, a tile leads to its card, keys work, and the pages show the pixels of render',
  async (engine) => {
    here.run('render walk.ts --from 100 --frames 30 -o a.gif');
    here.run('render walk.ts --from 100 --frames 30 --set size=3 -o b.gif');
    here.run('diff a.gif b.gif --perceptual --html diff.html');
    const tab = await ENGINES[engine]();
    const digestIn = (selector) => () => tab.run(CANVAS_DIGEST.replace("'canvas'", `'${selector} canvas'`));
    try {
      await tab.goto(url);
      await eventually(() => tab.run(`return document.querySelectorAll('.tile').length;`)).toBe(8);
      await tab.run(`[...document.querySelectorAll('.tile')].at(-1).click();`);
      await eventually(digestIn('[aria-label=speck] .pane-b')).toBe(renderedDigest(here, 'render walk.ts --frame 120'));
      const active = `const card = document.querySelector('.active');`;
      await eventually(() =>
        tab.run(`${active} return [card.ariaLabel, Math.abs(card.getBoundingClientRect().top - 12) < 5];`),
      ).toEqual(['fresh', true]);
      await tab.run(
        `${active} card.querySelector('select').dispatchEvent(new KeyboardEvent('keydown', { key: ' ', bubbles: true }));`,
      );
      expect(await tab.run(`${active} return card.querySelector('.pp-primary').ariaLabel;`)).toBe('Pause');
      await tab.goto(urlOf(here, 'diff.html'));
      await eventually(digestIn('.pane-b')).toBe(renderedDigest(here, 'render walk.ts --frame 120 --set size=3'));
    } finally {
      await tab.close();
    }
  },
);
