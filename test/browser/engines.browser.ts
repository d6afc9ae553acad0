import { once } from 'node:events';
import { createServer } from 'node:http';
import { build } from 'esbuild';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import config from '../../putpixel.config.js';
import { readManifest } from '../../src/golden/stored/store.js';
import { watForEsbuild } from '../../wat.config.js';
import { startPreview } from '../support/preview.js';
import { project } from '../support/project.js';
import { ENGINES } from './engines.js';
import { CANVAS_DIGEST, eventually, renderedDigest, TOY } from './player.js';

// The hash is written again here from its recipe in docs/goldens.md, on the browser's own SHA-256.
const PAGE_SCRIPT = `
import { runScene } from 'putpixel';
import { TOPICS } from './scenes/index.js';

async function hash({ width, height, pixels, palette }) {
  const colors = [];
  const known = new Int16Array(256).fill(-1);
  const numbers = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) {
    const index = pixels[at];
    if (known[index] < 0) {
      const color = palette[index] ?? 0;
      known[index] = colors.includes(color) ? colors.indexOf(color) : colors.push(color) - 1;
    }
    numbers[at] = known[index];
  }
  const channels = Uint8Array.from(colors.flatMap((color) => [color >> 16, color >> 8, color]));
  const bytes = await new Blob([width + 'x' + height + '\\n', numbers, channels]).arrayBuffer();
  return new DataView(await crypto.subtle.digest('SHA-256', bytes)).getBigUint64(0).toString(16).padStart(16, '0');
}

globalThis.hashesOf = async ({ scene: name, ...options }, length) => {
  const scene = (await TOPICS.find(({ scenes }) => name in scenes).scenes[name]()).default;
  const run = runScene(scene, options);
  return Promise.all(Array.from({ length }, (_, frame) => hash(run.draw(frame))));
};`;

/** Serves one page for the rest of the test. SHA-256 needs a secure origin, which loopback is. */
async function serve(html) {
  const server = createServer((_, response) =>
    response.setHeader('content-type', 'text/html; charset=utf-8').end(html),
  );
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}/`;
}

// Node and Bun run every golden on the other two JavaScript engines, so only a release does that in their browsers too.
const { EVERY_ENGINE } = process.env;

describe.for(EVERY_ENGINE ? Object.keys(ENGINES) : ['Firefox'])('in %s', (engine) => {
  let tab;
  beforeAll(async () => void (tab = await ENGINES[engine]()), 180_000);
  afterAll(() => tab?.close(), 120_000);

  test('the core, bundled for a browser, draws the frames of the goldens', { timeout: 1_800_000 }, async () => {
    // For this platform, a Node module anywhere in the core fails the build.
    const { outputFiles } = await build({
      stdin: { contents: PAGE_SCRIPT, resolveDir: '.' },
      alias: { putpixel: './src/index.ts' },
      bundle: true,
      write: false,
      platform: 'browser',
      plugins: [watForEsbuild],
    });
    await tab.goto(await serve(`<!doctype html><script>${outputFiles[0].text}</script>`));
    for (const entry of config.goldens.map((entry) => (entry.scene ? entry : { scene: entry }))) {
      const { name = entry.scene, scene, size, set, keys, seed, palette } = entry;
      const expected = Array.from(readManifest(`test/goldens/${name}`).hashes, ([, hash]) => hash);
      const options = JSON.stringify({ scene, size, set, keys, seed, palette });
      expect(await tab.run(`return hashesOf(${options}, ${expected.length});`), name).toEqual(expected);
    }
  });

  test.for([
    ['a figure', (here) => serve(here.run('render kart --frame 0 --format html -o -').data)],
    ['the preview', async (here) => (await startPreview(here, 'kart')).url],
  ])('%s has the pixels of render, takes a change, and plays', async ([, start]) => {
    const here = project();
    await tab.goto(`${await start(here)}#frame=90`);
    await eventually(() => tab.run(CANVAS_DIGEST)).toBe(renderedDigest(here, 'render kart --frame 90'));
    await tab.run(
      `Object.assign(document.querySelector('[aria-label=rivals]'), { value: 1 }).dispatchEvent(new Event('input'));`,
    );
    await eventually(() => tab.run(CANVAS_DIGEST)).toBe(renderedDigest(here, 'render kart --frame 90 --set rivals=1'));
    expect(await tab.run(`return document.querySelector('canvas').clientWidth;`)).toBeGreaterThanOrEqual(320);
    await tab.run(`document.querySelector('[aria-label=Play]').click();`);
    await eventually(() =>
      tab.run(`return document.querySelector('[aria-label=Frame]').valueAsNumber;`),
    ).toBeGreaterThan(95);
  });

  test('the preview keeps a run through a reload, a bookmark, a frame that hangs and a restart', async () => {
    const here = project({ 'toy.ts': TOY.replace('lib.textout', 'while (params.radius === 1 && frame === 3); $&') });
    const server = await startPreview(here, 'toy.ts');
    const shows = (args) =>
      eventually(() => tab.run(CANVAS_DIGEST)).toBe(renderedDigest(here, `render toy.ts ${args}`));
    const says = (text) => eventually(() => tab.run('return document.body.innerText;')).toContain(text);
    const press = (type, key) =>
      tab.run(`document.body.dispatchEvent(new KeyboardEvent('${type}', { key: '${key}', bubbles: true }));`);
    const timeline = `document.querySelector('[aria-label=Frame]')`;
    await tab.goto(`${server.url}#frame=0`);
    await shows('--frame 0');
    await press('keydown', 'ArrowLeft');
    await eventually(() => tab.run(`return ${timeline}.valueAsNumber;`)).toBeGreaterThan(10);
    await press('keydown', 'q');

    await tab.goto(`${server.url}?again#frame=10`);
    await shows('--keys 1-10:left --frame 10');
    await tab.run(`location.hash = 'frame=3&set.radius=1';`);
    await says('not responding');
    await tab.run(`Object.assign(${timeline}, { value: 2 }).dispatchEvent(new Event('input'));`);
    await shows('--keys 1-2:left --frame 2 --set radius=1');

    await server.stop();
    await says('The preview has stopped');
    here.write('toy.ts', TOY.replace('39, 14', '38, 13'));
    await startPreview(here, 'toy.ts', new URL(server.url).port);
    await shows('--keys 1-2:left --frame 2 --set radius=1');
    await says('Live');
  });
});
