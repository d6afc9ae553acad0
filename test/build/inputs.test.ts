import { expect, test } from 'vitest';
import { makePng } from '../support/decode.js';
import { project, sceneFile } from '../support/project.js';

const ART = makePng([[5]]);
const usesArt = (more = '') => sceneFile(`params: { art: { image: './art/0.png' }, ${more} }, draw() {}`);

test.each([
  ["another render's art", { renders: ['./a.ts'] }, 'art/0.png'],
  ["a golden's art", { goldens: ['./a.ts'] }, 'art/0.png'],
  ['art, as one of a sequence', { renders: ['./a.ts'] }, 'art/%d.png'],
  ['the art of a scene that fails to load', { renders: ['./broken.ts'] }, 'art/0.png'],
  ['a file that an entry sets', { renders: [{ scene: 'mode7', set: { map: 'art/0.png' } }] }, 'art/0.png'],
  ["another entry's frame", { renders: [{ source: 'art', out: 'b.gif' }] }, 'art/0.png'],
])('a build does not replace %s, even if only the writer is chosen', (_, { renders = [], goldens }, out) => {
  const here = project({
    'art/0.png': ART,
    'a.ts': usesArt(),
    'broken.ts': usesArt("other: { image: './missing.png' }"),
    'putpixel.config.json': JSON.stringify({ goldens, renders: [...renders, { scene: 'orbit', frame: 0, out }] }),
  });
  expect(here.run('build orbit')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('would replace art/0.png'),
  });
  expect(here.read('art/0.png')).toEqual(ART);
});
