import { expect, test } from 'vitest';
import { project, sceneFile } from '../support/project.js';

const scene = (draw) => `import { existsSync, writeFileSync } from 'node:fs';
${sceneFile(`size: [2, 1], frames: 1, draw(screen) { screen.pixels[0] = 9; ${draw} }`)}`;

test('test runs its entries side by side, and reports them in order', () => {
  const here = project({
    // It can only end once the last has run.
    'a.ts': scene("while (!existsSync('met')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);"),
    'b.ts': scene('throw new Error("oops");'),
    'c.ts': scene("writeFileSync('met', '');"),
    'putpixel.config.json': '{ "goldens": ["a.ts", "b.ts", "c.ts"] }',
  });
  const { stdout } = here.run('test -u --jobs 2 --timeout 60');
  expect(stdout.match(/^\w+ +\w(?=:)/gm)).toEqual(['recorded  a', 'crashed   b', 'recorded  c']);
});
