import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { commandsIn } from '../support/docs.js';
import { startPreview } from '../support/preview.js';
import { project, sceneFile } from '../support/project.js';
import {
  drag,
  eventually,
  expectRendered,
  fingersOn,
  frameOf,
  HOSTILE,
  middleOf,
  PAINT,
  PHONE,
  placeOf,
  poorStops,
  refreshes,
  TOY,
  useChromium,
} from './player.js';

const open = useChromium();

async function preview(hash = '#frame=10', options = {}, source = TOY) {
  const here = project({ 'toy.ts': source });
  const server = await startPreview(here, 'toy.ts --set radius=7');
  return { here, server, page: await open(server.url + hash, options) };
}

const snippet = (page, name) => page.getByRole('group', { name }).textContent();
const problem = (page) => page.locator('.pv-problem').innerText();
const probe = (page) => page.locator('.pp-probe').textContent();
const status = (page) => page.getByRole('status').textContent();
const entryOf = async (page) => JSON.parse(await snippet(page, 'Config entry'));
const timeline = (page) => page.getByRole('slider', { name: 'Frame' });
const AT_TEN = 'render toy.ts --set radius=7 --frame 10';

/** Holds the left arrow from frame 10, pauses, and gives the last frame of that run. */
async function drive(page) {
  await eventually(() => frameOf(page)).toBe(10);
  await page.getByText('Live').waitFor();
  await page.keyboard.down('ArrowLeft');
  await eventually(() => frameOf(page)).toBeGreaterThan(20);
  await page.keyboard.press('q');
  await page.keyboard.up('ArrowLeft');
  return frameOf(page);
}

/** Whether the middle of an element can be seen, with nothing over it. */
const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

async function choose(page, x, y) {
  const place = await placeOf(page, x, y);
  await page.mouse.click(place.x, place.y);
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

test("the gallery lists the config's scenes first, filters, and opens one with its options", async () => {
  const config = {
    renders: [{ scene: './<b>&.ts', set: { radius: 9 } }, 'orbit', './bad.ts'],
    goldens: [{ scene: './<b>&.ts', set: { radius: 9 } }],
  };
  const here = project({
    '<b>&.ts': TOY,
    'bad.ts': 'export default (',
    'putpixel.config.json': JSON.stringify(config),
  });
  const page = await open((await startPreview(here)).url);
  const own = page.locator('section').first();
  await eventually(() => own.locator('p').allTextContents()).toEqual([HOSTILE, expect.stringContaining('bad.ts:1')]);
  expect(await own.locator('h3').allTextContents()).toEqual(['<b>&', 'bad']);
  await page.getByRole('searchbox').fill('raycast-');
  expect(await page.locator('h3:visible').allTextContents()).toEqual(expect.arrayContaining(['raycast-flat']));
  expect(await own.isVisible()).toBe(false);
  await page.getByRole('searchbox').fill('');
  await own.getByRole('link').first().hover();
  await own.locator('canvas').waitFor();
  await own.getByRole('link').first().click();
  await page.getByRole('button', { name: 'Pause' }).click();
  await expectRendered(page, here, `render <b>&.ts --set radius=9 --frame ${await frameOf(page)}`);
});

test('the command, the entry, the GIF and the key script are those of what is on screen', async () => {
  const { here, page } = await preview();
  await page.getByLabel('word').fill("it's");
  await page.locator('.pp-view').first().focus();
  await page.keyboard.down('ArrowLeft');
  await eventually(() => frameOf(page)).toBeGreaterThan(15);
  await page.keyboard.press(' ');
  await page.keyboard.up('ArrowLeft');
  const last = await frameOf(page);
  const entry = { scene: 'toy.ts', set: { radius: 7, word: "it's" }, keys: `11-${last}:left`, frames: last + 1 };
  await eventually(async () => JSON.parse(await snippet(page, 'Config entry'))).toEqual(entry);
  const command = await snippet(page, 'Command');
  expect(command).toBe(
    `putpixel render toy.ts --set radius=7 --set 'word=it'\\''s' --keys 11-${last}:left --frames ${last + 1}`,
  );

  await page.getByLabel('word').fill('ok');
  await eventually(() => snippet(page, 'Command')).toContain('word=ok');
  const [gif, keys] = [await download(page, 'Download GIF'), await download(page, 'Save keys')];
  expect(here.files()).toEqual(['toy.ts']);
  here.write(keys.name, keys.bytes);
  const [recorded] = commandsIn(keys.bytes.toString().slice(2));
  expect([gif.name, gif.bytes.equals(here.run([...recorded, '-o', '-']).data)]).toEqual(['toy.gif', true]);

  await page.getByLabel('This frame only').check();
  await expectRendered(page, here, commandsIn(await snippet(page, 'Command'))[0]);
});

test('a save keeps the frame and the settings, and so does a reload of the page', async () => {
  const { here, page } = await preview();
  await page.getByLabel('filled').check();
  await page.getByRole('slider', { name: 'radius' }).fill('14');
  here.write('toy.ts', TOY.replace('39, 14', '38, 13'));
  await expectRendered(page, here, 'render toy.ts --frame 10 --set filled=true --set radius=14');
  here.write('toy.ts', TOY.replace('max: 15', 'max: 8'));
  await expectRendered(page, here, 'render toy.ts --frame 10 --set filled=true --set radius=7');
  await eventually(() => page.url()).toMatch(/#frame=10&set.filled=true$/);
  await page.reload();
  await expectRendered(page, here, 'render toy.ts --frame 10 --set filled=true --set radius=7');
  await page.getByRole('button', { name: 'Reset' }).click();
  await expectRendered(page, here, 'render toy.ts --frame 10 --set radius=7');
});

test('each way to fail is shown, an error with its line, and a save recovers', async () => {
  const { here, page } = await preview('#frame=10', {}, 'export default (;');
  await eventually(() => problem(page)).toMatch(/toy.ts:1:17: .*\s+export default \(;\n {18}\^/);
  expect(await timeline(page).count()).toBe(0);
  const drawing = (code) => TOY.replace('lib.putpixel(screen, state.x', `${code}; $&`);
  for (const [source, shown] of [
    [
      drawing("if (frame === 10) throw Error('<flat>')"),
      /toy.ts:\d+:\d+: The scene threw in draw, on frame 10: <flat>\s+if \(frame === 10\)/,
    ],
    [drawing('process.cwd()'), /only in the browser/],
    [`import 'node:fs';\n${TOY}`, /toy.ts:1:8: The scene imports "node:fs", which only Node has/],
    [drawing('for (;;)'), /not responding/],
  ]) {
    here.write('toy.ts', source);
    await eventually(() => problem(page)).toMatch(shown);
  }
  await page.getByRole('button', { name: 'Zoom in' }).click();
  here.write('toy.ts', TOY);
  await expectRendered(page, here, 'render toy.ts --frame 10 --set radius=7');
  await eventually(() => problem(page)).toBe('');
});

test('after a frame that throws, the earlier ones can still be seen', async () => {
  const source = sceneFile(
    "params: { radius: { default: 1 } }, draw(screen, { frame }) { if (frame > 4) throw Error('late'); lib.putpixel(screen, frame, 0, 9); }",
  );
  const { here, page } = await preview('', {}, source);
  await eventually(() => problem(page)).toContain('late');
  await page.getByRole('slider', { name: 'Frame' }).fill('2');
  await expectRendered(page, here, 'render toy.ts --frame 2');
  await eventually(() => problem(page)).toBe('');
});

test('by mouse and keyboard, it zooms to a pixel, pans, and names the pixel', async () => {
  const { here, page } = await preview();
  await expectRendered(page, here, 'render toy.ts --frame 10 --set radius=7');
  const before = await placeOf(page, 27, 20);
  await page.mouse.move(before.x, before.y);
  await eventually(() => probe(page)).toBe('27,20  index 12  #ff5555');
  await page.mouse.wheel(0, -400);
  await eventually(async () => (await placeOf(page, 0, 0)).scale).toBe(4 * before.scale);
  expect(await probe(page)).toBe('27,20  index 12  #ff5555');
  const zoomed = await placeOf(page, 27, 20);
  await page.mouse.down();
  await page.mouse.move(before.x + 40, before.y - 30, { steps: 2 });
  await page.mouse.up();
  expect(await placeOf(page, 27, 20)).toEqual({ ...zoomed, x: zoomed.x + 40, y: zoomed.y - 30 });

  await page.mouse.click(zoomed.x + 40, zoomed.y - 30);
  const [{ line, code, call }] = JSON.parse(
    here.run('why toy.ts --set radius=7 --frame 10 --at 27,20 --json').stdout,
  ).writes;
  await eventually(() => page.locator('.pv-why li').allTextContents()).toEqual([
    `toy.ts:${line}12  #ff5555${code}${call}`,
  ]);
  await page.keyboard.press('Shift+ArrowRight');
  await eventually(() => page.locator('.pv-why').textContent()).toBe('28,20 on frame 10: nothing draws on it');
  expect(await probe(page)).toBe('28,20  index 0  #000000');
  await page.keyboard.press('0');
  expect(await placeOf(page, 27, 20)).toEqual(before);
  expect(await poorStops(page, 32)).toEqual([]);
});

test('on a phone, it pinches, pans both ways, reads a tapped pixel, and is steered by touch', async () => {
  const { here, page } = await preview('#frame=10', PHONE);
  await expectRendered(page, here, 'render toy.ts --frame 10 --set radius=7');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  const touch = await fingersOn(page);
  const { x, y, scale } = await placeOf(page, 40, 20);
  for (const reach of [10, 20, 30]) await touch({ x: x - reach, y }, { x: x + reach, y });
  await touch();
  await eventually(async () => (await placeOf(page, 0, 0)).scale).toBeGreaterThan(2 * scale);
  const zoomed = await placeOf(page, 40, 20);
  for (const moved of [0, 30, 60]) await touch({ x: x + moved, y: y + moved });
  await touch();
  await eventually(async () => Math.round((await placeOf(page, 40, 20)).x - zoomed.x)).toBe(60);
  expect((await placeOf(page, 40, 20)).y - zoomed.y).toBeCloseTo(60, 0);
  const pixel = await placeOf(page, 27, 20);
  await page.touchscreen.tap(pixel.x, pixel.y);
  await eventually(() => probe(page)).toBe('27,20  index 12  #ff5555');

  await touch(await middleOf(page.getByRole('button', { name: 'go left' })));
  await eventually(() => snippet(page, 'Command')).toMatch(/--keys 11-\d+:left/);
  await touch();
});

test('a painting that is drawn by mouse and saved renders the same frames, and has a stable golden', async () => {
  expect(PAINT.split('\n').length).toBeLessThan(15);
  const here = project({ 'paint.ts': PAINT });
  const page = await open(`${(await startPreview(here, 'paint.ts')).url}#frame=0`);
  await expectRendered(page, here, 'render paint.ts --frame 0');
  await drag(page, await placeOf(page, 5, 5), await placeOf(page, 50, 30));
  await refreshes(page, 10);
  const dot = await placeOf(page, 10, 30);
  await page.mouse.click(dot.x, dot.y);
  await refreshes(page, 10);
  await page.keyboard.press('q');
  const last = await frameOf(page);
  const keys = (await download(page, 'Save keys')).bytes;
  expect(keys.toString()).toMatch(/:@5,5\n[^]*:@10,30\n/);
  expect(keys.toString().match(/:button/g)).toHaveLength(2);
  here.write('paint.keys', keys);
  const firstDab = Number(/^(\d+)\S*:button/m.exec(keys)[1]);
  for (const frame of [last, firstDab]) {
    await page.getByRole('slider', { name: 'Frame' }).fill(String(frame));
    await expectRendered(page, here, `render paint.ts --keys ./paint.keys --frame ${frame}`);
  }
  const goldens = [{ scene: './paint.ts', keys: './paint.keys', frames: last + 1 }];
  here.write('putpixel.config.json', JSON.stringify({ goldens }));
  expect([here.run('test -u').status, here.run('test').status]).toEqual([0, 0]);

  await page.keyboard.down('Shift');
  await page.mouse.click(dot.x, dot.y);
  await page.getByText('10,30 on frame').waitFor();
});

test('a load that does not end is reported, and the scene comes back when the module at fault is mended', async () => {
  const { here, page } = await preview();
  await expectRendered(page, here, AT_TEN);
  here.write('part.ts', 'for (;;);');
  for (const [source, mended, text] of [
    [TOY.replace('setup:', 'adapt() { for (;;); }, $&'), 'toy.ts', TOY],
    [`import './part.ts';\n${TOY.replace('39, 14', '38, 13')}`, 'part.ts', ''],
  ]) {
    here.write('toy.ts', source);
    await eventually(() => problem(page)).toContain('endless loop');
    expect(await status(page)).toBe('Error');
    here.write(mended, text);
    await eventually(() => status(page)).toBe('Live');
    await expectRendered(page, here, AT_TEN);
  }
});

test('line numbers follow a save that changes only comments', async () => {
  const source = sceneFile(
    "params: { radius: { default: 1 } }, draw(screen, { frame }) { if (frame === 11) throw Error('late'); lib.putpixel(screen, 9, 9, 9); }",
  );
  const { here, page } = await preview('#frame=10', {}, source);
  await expectRendered(page, here, AT_TEN);
  await choose(page, 9, 9);
  await page.getByText('toy.ts:3', { exact: true }).waitFor();
  here.write('toy.ts', `// One\n${source}`);
  await page.getByText('toy.ts:4', { exact: true }).waitFor();
  await page.keyboard.press('.');
  await eventually(() => problem(page)).toMatch(/^toy.ts:4:/);
  here.write('toy.ts', `// One\n// Two\n${source}`);
  await eventually(() => problem(page)).toMatch(/^toy.ts:5:/);
});

test('a run outlasts a reload and a visit to another page, until it is discarded', async () => {
  const { here, page } = await preview();
  const last = await drive(page);
  await eventually(() => page.url()).toContain(`#frame=${last}`);
  for (const leave of [() => page.reload(), () => page.goto('about:blank').then(() => page.goBack())]) {
    await leave();
    await expectRendered(page, here, `render toy.ts --set radius=7 --keys 11-${last}:left --frame ${last}`);
  }
  await page.getByRole('button', { name: 'Forget my keys' }).click();
  await eventually(() => entryOf(page)).not.toHaveProperty('keys');
  await page.reload();
  expect(await entryOf(page)).not.toHaveProperty('keys');
});

test('a run that is watched ends where it ended, and can be trimmed', async () => {
  const { page } = await preview();
  const last = await drive(page);
  await timeline(page).fill(String(last - 1));
  await page.getByRole('button', { name: 'Play' }).click();
  await refreshes(page, 20);
  await timeline(page).fill('15');
  expect(await entryOf(page)).toMatchObject({ keys: `11-${last}:left`, frames: last + 1 });
  await page.getByRole('button', { name: 'Trim' }).click();
  expect(await entryOf(page)).toMatchObject({ keys: '11-15:left', frames: 16 });
  expect(await timeline(page).getAttribute('max')).toBe('15');
});

test('undoing a save brings back the frame and the run that it had no room for', async () => {
  const { here, page } = await preview();
  await expectRendered(page, here, AT_TEN);
  here.write('toy.ts', TOY.replace('frames: 200', 'frames: 5'));
  await eventually(() => frameOf(page)).toBeLessThan(5);
  here.write('toy.ts', TOY);
  const last = await drive(page);
  here.write('toy.ts', TOY.replace(/^keys:.*\n|^update.*\n/gm, ''));
  await expectRendered(page, here, `render toy.ts --set radius=7 --frame ${last}`);
  here.write('toy.ts', TOY);
  await expectRendered(page, here, `render toy.ts --set radius=7 --keys 11-${last}:left --frame ${last}`);
});

test('a bookmark applies in a tab that is open, and a frame can be typed', async () => {
  const { here, server, page } = await preview('#frame=10&set.word=old');
  await expectRendered(page, here, `${AT_TEN} --set word=old`);
  await page.goto(`${server.url}#frame=20&set.filled=true`);
  await expectRendered(page, here, 'render toy.ts --set radius=7 --set filled=true --frame 20');
  await page.getByLabel('Go to frame').fill('123');
  await page.keyboard.press('Enter');
  await expectRendered(page, here, 'render toy.ts --set radius=7 --set filled=true --frame 123');
  await eventually(() => page.url()).toMatch(/#frame=123&set.filled=true$/);
});

test('a bookmark is not written over before the page hears of it', async () => {
  const { here, page } = await preview();
  await expectRendered(page, here, AT_TEN);
  await page.getByRole('button', { name: 'Next frame' }).evaluate(async (button) => {
    button.click();
    history.replaceState(null, '', '#frame=20&set.filled=true');
    await new Promise((resolve) => setTimeout(resolve, 800));
    dispatchEvent(new HashChangeEvent('hashchange'));
  });
  await expectRendered(page, here, 'render toy.ts --set radius=7 --set filled=true --frame 20');
});

test('after a click on a slider, the arrows steer', async () => {
  const { here, page } = await preview();
  await expectRendered(page, here, AT_TEN);
  await page.getByRole('slider', { name: 'radius' }).click();
  const last = await drive(page);
  expect(await entryOf(page)).toMatchObject({ set: { radius: 8 }, keys: `11-${last}:left` });
});

test.for([1280, 390])("at a width of %i, a pixel's panel and the focus stay in sight", async (width) => {
  const { here, page } = await preview('#frame=10&set.filled=true', { viewport: { width, height: 600 } });
  await expectRendered(page, here, `${AT_TEN} --set filled=true`);
  const focused = page.locator(':focus');
  await page.getByRole('button', { name: 'Download' }).focus();
  await Promise.all([page.waitForEvent('download'), page.keyboard.press('Enter')]);
  await eventually(() => focused.allTextContents()).toEqual(['Download GIF']);
  await choose(page, 27, 20);
  await eventually(() => isInSight(page.locator('.pv-why li .pp-row'))).toBe(true);

  await page.getByRole('button', { name: 'Download' }).focus();
  while ((await focused.textContent()) !== 'Close') {
    await page.keyboard.press('Shift+Tab');
    expect(await isInSight(focused), await focused.evaluate(({ outerHTML }) => outerHTML)).toBe(true);
  }
  for (const name of ['Close', 'Reset']) {
    await page.getByRole('button', { name }).press('Enter');
    await page.getByRole('button', { name }).waitFor({ state: 'hidden' });
    expect(await isInSight(focused)).toBe(true);
  }
});

test('a command never wraps inside a flag', async () => {
  const { page } = await preview();
  const brokenFlags = (pre) => {
    const texts = document.createTreeWalker(pre, NodeFilter.SHOW_TEXT);
    const broken = [];
    for (let text; (text = texts.nextNode());) {
      for (const { 0: flag, index } of text.data.matchAll(/--\w+/g)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + flag.length);
        if (range.getClientRects().length > 1) broken.push(flag);
      }
    }
    return broken;
  };
  await page.getByLabel('This frame only').check();
  for (let length = 1; length < 40; length += 2) {
    await page.getByLabel('word').fill('x'.repeat(length));
    await eventually(() => snippet(page, 'Command')).toContain(`=${'x'.repeat(length)} --frame 10`);
    expect(await page.getByRole('group', { name: 'Command' }).evaluate(brokenFlags)).toEqual([]);
  }
});

test('when the server starts again, the page carries on with what it was asked meanwhile', async () => {
  const { here, server, page } = await preview();
  await expectRendered(page, here, AT_TEN);
  await server.stop();
  await choose(page, 27, 20);
  await page.getByRole('button', { name: 'Download' }).click();
  const stopped = page.getByText('The preview has stopped');
  await stopped.first().waitFor();
  await startPreview(here, 'toy.ts --set radius=7', new URL(server.url).port);
  await eventually(() => stopped.count()).toBe(0);
  await page.getByText('27,20 on frame 10').waitFor();
  expect(await status(page)).toBe('Live');
});

test('going to another frame ends one that hangs', async () => {
  const { here, page } = await preview('#frame=30', {}, TOY.replace('lib.textout', 'while (frame === 30); $&'));
  await eventually(() => problem(page)).toContain('not responding');
  await timeline(page).fill('10');
  await expectRendered(page, here, AT_TEN);
  expect(await problem(page)).toBe('');
  // A browser takes a while to end a worker that is busy.
  await eventually(() => page.workers().length).toBe(1);
});

test('it shows the warnings of render, until a save mends their cause', async () => {
  const blank = sceneFile('frames: 3, fps: 100, params: { radius: { default: 1 } }, draw(screen) {}');
  const { here, page } = await preview('', {}, blank);
  const shown = () => page.locator('.pv-warnings p').allTextContents();
  const given = Array.from(here.run('render toy.ts').stderr.matchAll(/warning: (.*)/gi), ([, text]) => text);
  expect(given).not.toEqual([]);
  await eventually(shown).toEqual(given);
  here.write('toy.ts', TOY);
  await eventually(shown).toEqual([]);
});

test('going back and picking a colour start from fresh modules, and a long replay shows its progress', async () => {
  const source = `let drawn = 0;\n${sceneFile(`frames: 500, size: [64, 40],
    params: { radius: { default: 1, min: 1, max: 9 }, ink: { color: 'tomato' } },
    draw(screen, { params }) {
      lib.textout(screen, String(drawn++), params.radius, 0, params.ink);
      if (params.radius === 9) for (const end = Date.now() + 20; Date.now() < end; );
    }`)}`;
  const { here, page } = await preview('#frame=499', {}, source);
  await expectRendered(page, here, 'render toy.ts --set radius=7 --frame 499');
  await page.getByRole('slider', { name: 'radius' }).fill('9');
  const progress = page.getByRole('progressbar');
  await eventually(() => progress.evaluate(({ value }) => value > 0 && value < 1)).toBe(true);
  await page.getByRole('slider', { name: 'radius' }).fill('2');
  await page.getByLabel('ink').fill('#336699');
  await timeline(page).fill('10');
  await expectRendered(page, here, 'render toy.ts --set radius=2 --set ink=#336699 --frame 10');
  await page.getByRole('button', { name: 'Previous frame' }).click();
  await expectRendered(page, here, 'render toy.ts --set radius=2 --set ink=#336699 --frame 9');
  expect(await progress.count()).toBe(0);
});

test('it has the palette of the frame, and marks the colour that is pointed at', async () => {
  const { here, page } = await preview();
  await expectRendered(page, here, AT_TEN);
  const marked = () =>
    page.locator('.pv-palette .pp-marker').evaluateAll((all) => all.map(({ style }) => style.backgroundColor));
  await choose(page, 27, 20);
  await eventually(marked).toEqual(['rgb(255, 85, 85)']);
  // The pixel's history moves the palette down as it arrives.
  await page.getByText('27,20 on frame').waitFor();
  await page.locator('.pv-palette > *').nth(1).hover();
  await page.getByText('1 #0000aa').waitFor();
  expect(await marked()).toEqual(['rgb(0, 0, 170)']);
});
