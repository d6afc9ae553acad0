import { expect, onTestFinished, test, vi } from 'vitest';
import { makePng, readGif, readPng } from '../support/decode.js';
import { project, sceneFile } from '../support/project.js';

const scene = (color) =>
  sceneFile(`size: [2, 1], frames: 1, palette: [0, ${color}], draw: (screen) => lib.putpixel(screen, 0, 0, 1)`);
const soon = (check) => vi.waitFor(check, { timeout: 20_000 });

function watch(here, words) {
  const child = here.start(`render ${words} --watch`);
  onTestFinished(() => void child.kill());
  let said = '';
  child.stderr.on('data', (text) => (said += text));
  return () => said;
}

test('a save renders again, and a mistake is told without ending the watch or spoiling the file', async () => {
  const here = project({ 'a.ts': scene(1) });
  const said = watch(here, 'a.ts -o a.png');
  const color = () => readPng(here.read('a.png')).colors[0];
  await soon(() => expect(color()).toBe(1));
  here.write('a.ts', scene('nothing'));
  await soon(() => expect(said()).toContain('nothing is not defined'));
  expect(color()).toBe(1);
  here.write('a.ts', scene(2));
  await soon(() => expect(color()).toBe(2));
});

test.each(['render a.ts -o a.png', 'build'])(
  'under %s --watch, mending a new module that hangs ends it',
  async (words) => {
    const here = project({
      'a.ts': `import { color } from './b.ts';\n${scene('color')}`,
      'b.ts': "import { writeFileSync } from 'node:fs'; writeFileSync('hangs', ''); for (;;); export const color = 1;",
      'putpixel.config.json': '{ "renders": [{ "scene": "a.ts", "out": "a.png" }] }',
    });
    const child = here.start(`${words} --watch`);
    onTestFinished(() => void child.kill());
    await soon(() => expect(here.files()).toContain('hangs'));
    here.write('b.ts', 'export const color = 2;');
    await soon(() => expect(readPng(here.read('a.png')).colors[0]).toBe(2));
  },
);

test('a new frame in a folder renders again', async () => {
  const here = project({ 'f/1.png': makePng([[1]]), 'f/2.png': makePng([[2]]) });
  watch(here, 'f -o a.gif');
  await soon(() => expect(readGif(here.read('a.gif')).frames).toHaveLength(2));
  here.write('f/3.png', makePng([[3]]));
  await soon(() => expect(readGif(here.read('a.gif')).frames).toHaveLength(3));
});

test('standard input and output cannot be watched', () => {
  expect(project().run('render orbit -o - --watch')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Name files'),
  });
});
