import { expect, test } from 'vitest';
import { readGif } from '../support/decode.js';
import { blocksOf, followPage } from '../support/docs.js';
import { HAS_GIT, startRepository } from '../support/git.js';
import { project } from '../support/project.js';

const PAGE = 'docs/tutorial.md';
const printed = (start) => blocksOf(PAGE).find(({ code }) => code.startsWith(start)).code;

test('the tutorial leads from an empty folder to a GIF and a golden, and from a mistake to its line', () => {
  const here = project();
  followPage(PAGE, here, ([command]) => command === 'preview');
  expect(readGif(here.read('docs/reef.gif'))).toMatchObject({ width: 320, duration: 512 });
  if (HAS_GIT) startRepository(here.dir).commit();

  here.write('reef.ts', here.read('reef.ts').toString().replace('SKY.length - 1', 'SKY.length'));
  const { status, stdout } = here.run('test');
  expect([here.run('build --check').status, status]).toEqual([1, 1]);
  const why = printed('putpixel why').trim();
  if (HAS_GIT) for (const line of [...printed('The changed').trim().split('\n'), why]) expect(stdout).toContain(line);
  expect(here.run(why.replace('putpixel ', '')).stdout).toContain(printed('Pixel'));
});
