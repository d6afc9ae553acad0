import { readdirSync, readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { VARIANTS } from '../../putpixel.config.js';
import { TOPICS } from '../../scenes/index.js';
import { LESSONS } from '../support/lessons.js';

const NAMES = TOPICS.flatMap(({ scenes }) => Object.keys(scenes));
const LESSON_NAMES = LESSONS.map(([name]) => `${name}-lesson`);
const STILL_NAMES = VARIANTS.filter(({ still }) => still).map(({ golden }) => golden.name);

test('the gallery has every scene, lesson and still of a variant, and nothing else, in at most 13 MB', () => {
  const files = readdirSync('out/gallery');
  expect(files.map((file) => file.replace(/\.(gif|png)$/, '')).sort()).toEqual(
    [...NAMES, ...LESSON_NAMES, ...STILL_NAMES].sort(),
  );
  expect(files.reduce((sum, file) => sum + statSync(`out/gallery/${file}`).size, 0)).toBeLessThanOrEqual(13e6);
});

test('the book shows every picture of the gallery', () => {
  const book = readdirSync('docs/scenes').map((page) => readFileSync(`docs/scenes/${page}`, 'utf8'));
  expect(readdirSync('out/gallery').filter((file) => !book.join().includes(`out/gallery/${file}`))).toEqual([]);
});
