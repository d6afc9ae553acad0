import { afterAll, beforeAll, expect, test } from 'vitest';
import { controlsOf, LESSONS } from '../support/lessons.js';
import { project } from '../support/project.js';
import { digestOf, eventually, urlOf, useChromium } from './player.js';

const open = useChromium();
const renders = LESSONS.map(([scene]) => ({ scene, set: { explain: true }, frame: 0, out: `${scene}.html` }));
const here = project({ 'putpixel.config.json': JSON.stringify({ renders }) }, afterAll);
beforeAll(() => expect(here.run('build')).toMatchObject({ status: 0 }), 120_000);

/** How a reader changes each kind of control. A slider moves by one notch. */
const CHANGES = {
  number: (page, name) => page.getByRole('slider', { name, exact: true }).press('ArrowRight'),
  boolean: (page, name) => page.getByRole('checkbox', { name, exact: true }).click(),
  choice: (page, name) => page.getByRole('combobox', { name, exact: true }).selectOption({ index: 1 }),
  text: (page, name) => page.getByRole('textbox', { name, exact: true }).fill('40,150'),
};

test.for(LESSONS)('each control that the lesson of %s shows changes a pixel', async ([lesson, scene]) => {
  const page = await open(urlOf(here, `${lesson}.html`));
  await page.locator('canvas').waitFor();
  const controls = controlsOf(scene);
  const labels = controls.map(({ name, label = name }) => label);
  await eventually(() => page.locator('.pp-dial span').allTextContents()).toEqual(labels);
  await eventually(() => digestOf(page)).toMatch(/^320x200 /);

  for (const [n, { kind }] of controls.entries()) {
    const before = await digestOf(page);
    await CHANGES[kind](page, labels[n]);
    await expect.poll(() => digestOf(page), { timeout: 20_000, message: labels[n] }).not.toBe(before);
  }
});
