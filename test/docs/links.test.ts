import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { posix as path } from 'node:path';
import { expect, test } from 'vitest';
import { slugify } from '../../book/slugify.js';
import { PAGES } from '../support/docs.js';

const proseOf = (page) => readFileSync(page, 'utf8').replace(/^```[^]*?^```$/gm, '');
const anchorsOf = (page) => Array.from(proseOf(page).matchAll(/^#+ (.*)/gm), ([, heading]) => slugify(heading));

/** What a page's links and pictures lead to, within the repository. */
function linksOf(page) {
  const prose = proseOf(page).replace(/`[^`]*`/g, '');
  return Array.from(prose.matchAll(/(?:\]\(|<img src=")(?!\w+:)([^)"#]*)(?:#([^)]*))?/g), ([, file, anchor]) => ({
    page,
    file: file ? path.join(path.dirname(page), file) : page,
    anchor,
  }));
}

test('every link leads to a file, and to a heading that it has', () => {
  const links = [...PAGES, 'CHANGELOG.md'].flatMap(linksOf);
  const isDead = ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
  expect(links.length).toBeGreaterThan(200);
  expect(links.filter(isDead)).toEqual([]);
});

test('the installed docs link to no picture that is not shipped, and the gallery is not', () => {
  const [{ files }] = JSON.parse(execSync('npm pack --dry-run --json --ignore-scripts', { encoding: 'utf8' }));
  const shipped = files.map(({ path }) => path);
  const links = shipped.filter((file) => file.endsWith('.md')).flatMap(linksOf);
  const pictures = links.filter(({ file }) => /\.(gif|a?png|jpe?g|svg|webp)$/.test(file));
  expect(pictures).not.toEqual([]);
  expect(pictures.filter(({ file }) => !shipped.includes(file))).toEqual([]);
  expect(shipped.filter((file) => file.startsWith('out/'))).toEqual([]);
});
