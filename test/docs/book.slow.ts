// Builds the site under a base path, serves it compressed as GitHub Pages does, and reads it in Chromium.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import axe from 'axe-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { eventually, expectRendered, useChromium } from '../browser/player.js';
import { project } from '../support/project.js';

const [SITE, BASE] = ['out/book', '/any/base/'];
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
const CHAPTERS = ['vectors', 'tables', 'mode7', 'polar', 'raycasting'];

const fileOf = (path) => `${SITE}/${path.slice(BASE.length)}`.replace(/\/$/, '/index.html');
const isServed = (path) => path.startsWith(BASE) && existsSync(fileOf(path));

/** What the server has sent since a test opened its page. */
const sent = [];
const server = createServer(({ url }, response) => {
  if (!isServed(url)) return response.writeHead(404).end();
  const [content, type] = [readFileSync(fileOf(url)), TYPES[extname(fileOf(url))]];
  const body = type ? gzipSync(content) : content;
  sent.push({ url, content, bytes: body.length });
  response.writeHead(200, type && { 'content-type': type, 'content-encoding': 'gzip' }).end(body);
});

beforeAll(async () => {
  // The steps of `npm run book` but its first, which would replace dist under the other tests.
  const node = (...args) => promisify(execFile)('node', args, { env: { ...process.env, NODE_ENV: 'production' } });
  await node('book/gather.js');
  await node('node_modules/vitepress/bin/vitepress.js', 'build', 'book', '--base', BASE);
  await once(server.listen(0, '127.0.0.1'), 'listening');
}, 900_000);
afterAll(() => void server.close().closeAllConnections());

const openUrl = useChromium();

/** With reduced motion the figures open paused. */
async function open(page, { width = 1280, height = 900, colorScheme = 'light' } = {}) {
  sent.length = 0;
  const url = `http://127.0.0.1:${server.address().port}${BASE}docs/${page}.html`;
  const opened = await openUrl(url, { viewport: { width, height }, colorScheme, reducedMotion: 'reduce' });
  await opened.waitForLoadState('networkidle');
  return opened;
}

/** Scrolls to each figure in turn, until it has a picture. */
async function readThrough(page) {
  for (const figure of await page.locator('putpixel-figure').all()) {
    await figure.evaluate((element) => element.scrollIntoView());
    await figure.locator('canvas').first().waitFor();
  }
}

async function seriousFaultsOf(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
  return serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

test('every link, picture and module of every page is there, and so is every heading that is linked to', () => {
  const pages = readdirSync(SITE, { recursive: true }).filter((file) => file.endsWith('.html'));
  expect(pages).toEqual(expect.arrayContaining(['index.html', 'docs/cli.html', 'docs/library/index.html']));
  const dead = pages.flatMap((page) => {
    const links = readFileSync(`${SITE}/${page}`, 'utf8').matchAll(/<[\w-]+ [^>]*?\b(?:href|src)="([^"]*)"/g);
    return Array.from(links, ([, link]) => new URL(link, `site://site${BASE}${page}`))
      .filter(({ protocol, pathname, hash }) => {
        if (protocol !== 'site:') return false;
        return (
          !isServed(pathname) || (hash && !readFileSync(fileOf(pathname), 'utf8').includes(`id="${hash.slice(1)}"`))
        );
      })
      .map((url) => `${page}: ${url}`);
  });
  expect(dead).toEqual([]);
});

test('the Mode 7 chapter loads under 300 kB before it is scrolled', async () => {
  const page = await open('scenes/mode7');
  await page.locator('canvas').first().waitFor();
  const bytes = sent.reduce((sum, { bytes }) => sum + bytes, 0);
  console.log(`The Mode 7 chapter loads ${bytes} bytes.`);
  expect(bytes).toBeLessThan(300_000);
});

test('a page loads the player once, and each module once', async () => {
  await readThrough(await open('scenes/vectors'));
  const scripts = sent.filter(({ url }) => url.endsWith('.js'));
  expect(scripts.filter(({ content }) => content.includes('pp-transport'))).toHaveLength(1);
  expect(scripts.flatMap(({ url }) => /scenes\/([\w-]+)\.js/.exec(url)?.[1] ?? [])).toEqual([
    'unit-circle',
    'circle-float',
    'pool-table',
  ]);
});

test('a figure has the pixels that render gives, and the prose sets it and follows it', async () => {
  const here = project();
  const page = await open('scenes/vectors');
  await expectRendered(page, here, 'render unit-circle --frame 0');
  await page.getByRole('button', { name: '4 across and 3 up' }).click();
  await expectRendered(page, here, 'render unit-circle --frame 0 --set x=4 --set y=3');
  await eventually(() => page.getByText('This arrow goes').innerText()).toContain('5.0 long, at 37°');
});

test('the search finds the book and the manual, and a chapter that it opens comes alive', async () => {
  const page = await open('tutorial');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('searchbox').fill('golden');
  await page.locator('.results a[href*="docs/goldens"]').first().waitFor();
  await page.getByRole('searchbox').fill('strafe-running');
  await page.locator('.results a[href$="raycasting.html#strafe-running"]').click();
  await page.locator('putpixel-figure[src="strafe-running.js"] canvas').first().waitFor();
});

const VIEWS = [
  { width: 1280, colorScheme: 'light' },
  { width: 390, colorScheme: 'dark' },
];
const PAGES = [...['index', ...CHAPTERS, 'gallery'].map((name) => `scenes/${name}`), 'tutorial', 'cli'];

test.each(PAGES.flatMap((name) => VIEWS.map((view) => ({ name, ...view }))))(
  '$name at $width pixels, $colorScheme: every figure runs, nothing overflows, and axe finds nothing serious',
  { timeout: 300_000 },
  async ({ name, ...view }) => {
    const page = await open(name, view);
    await readThrough(page);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(view.width);
    expect(await seriousFaultsOf(page)).toEqual([]);
  },
);
