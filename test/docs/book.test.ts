// The book against the scenes: its quotes, its figures, and the numbers and buttons in its prose.
import { readFileSync } from 'node:fs';
import { posix as path } from 'node:path';
import { describe, expect, test } from 'vitest';
import { liveNumber, settingsOf } from '../../book/prose.js';
import { TOPICS } from '../../scenes/index.js';
import { listScenes, loadRun } from '../../src/node.js';

const CHAPTERS = ['vectors', 'tables', 'mode7', 'polar', 'raycasting'].map((name) => `docs/scenes/${name}.md`);
const SCENES = await listScenes();
const read = (file) => readFileSync(file, 'utf8');
const unindented = (code) => `\n${code.replace(/^ +/gm, '').trim()}\n`;

/** Each figure's scene and attributes, with the prose up to the next. */
function figuresIn(chapter) {
  const [, ...parts] = read(chapter).split('<putpixel-figure');
  return parts.map((prose) => {
    const pairs = prose.slice(0, prose.indexOf('>')).matchAll(/(\w+)="([^"]*)"/g);
    const { src, values, controls, frame, from } = Object.fromEntries(Array.from(pairs, ([, ...pair]) => pair));
    const scene = SCENES.find(({ name }) => src === `${name}.js`);
    const [set, opensAt] = [settingsOf(values), Number(frame ?? from ?? 0)];
    return { scene, set, opensAt, controls: controls.match(/\w+/g) ?? [], prose };
  });
}

test('every built-in scene has a figure and is quoted, and every lesson is shown', () => {
  const figures = CHAPTERS.flatMap(figuresIn);
  const text = CHAPTERS.map(read).join('');
  for (const { folder, scenes } of TOPICS) {
    for (const name of Object.keys(scenes)) {
      const own = figures.filter(({ scene }) => scene.name === name);
      expect(own, name).not.toEqual([]);
      expect(text.includes(`scenes/${folder}/${name}.ts)</sub>`), name).toBe(true);
      expect(own.some(({ set }) => set.explain) || !own[0].scene.params.explain, name).toBe(true);
    }
  }
});

describe.each(CHAPTERS)('%s', (chapter) => {
  test('its code is whole lines of the file that is named below it', () => {
    const quotes = [...read(chapter).matchAll(/^```ts\n([^]*?)^```\n\n(?:<sub>From .*\((.*)\))?/gm)];
    expect(quotes).not.toEqual([]);
    for (const [, code, link] of quotes) {
      expect(link, code).toBeDefined();
      const source = unindented(read(path.join(path.dirname(chapter), link)));
      for (const part of code.split('// …\n')) expect(source.includes(unindented(part)), part).toBe(true);
    }
  });

  test("each figure shows its own scene's picture, and its live numbers are written as it opens", async () => {
    for (const { scene, set, opensAt, controls, prose } of figuresIn(chapter)) {
      expect(prose).toContain(`<img src="../../out/gallery/${scene.name}${set.explain ? '-lesson' : ''}.gif" alt="`);
      expect(Object.keys(scene.params)).toEqual(expect.arrayContaining(controls));
      const run = await loadRun(scene.name, { set });
      run.draw(opensAt);
      const defaults = Object.entries(scene.params).map(([name, param]) => [name, param.default]);
      const figure = { params: { ...Object.fromEntries(defaults), ...set }, state: run.state, frame: opensAt };
      for (const [, expression, text] of prose.matchAll(/<span data-live="([^"]*)">(.*?)<\/span>/g)) {
        expect(text, `${scene.name}: ${expression}`).toBe(liveNumber(expression, text, figure));
      }
    }
  });

  test("its buttons set only their figure's controls, to values that the scene takes", async () => {
    for (const { scene, set, controls, prose } of figuresIn(chapter)) {
      for (const [, text] of prose.matchAll(/<button data-set="([^"]*)"/g)) {
        const settings = settingsOf(text);
        expect(controls, scene.name).toEqual(expect.arrayContaining(Object.keys(settings)));
        await loadRun(scene.name, { set: { ...set, ...settings } });
      }
    }
  });
});

test.each([
  ['-0.2', '7', '0'],
  ['-1.26', '7.0', '−1.3'],
  ['1 / 0', '7.0', '?.?'],
])('a live %s in place of %s reads %s', (expression, text, shown) => {
  expect(liveNumber(expression, text, {})).toBe(shown);
});
