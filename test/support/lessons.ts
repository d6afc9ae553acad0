// Reads what a lesson writes, by listening to its pens.
import { createBitmap, Pen, runScene } from 'putpixel';
import { vi } from 'vitest';
import { TOPICS } from '../../scenes/index.js';
import { dialsOf } from '../../src/playback/dials.js';

const entries = TOPICS.flatMap(({ scenes }) => Object.entries(scenes));
const scenes = await Promise.all(entries.map(async ([name, load]) => [name, (await load()).default]));

/** The name and scene of each built-in that has a lesson. */
export const LESSONS = scenes.filter(([, scene]) => 'explain' in scene.params);

/** The dials that a player shows for a scene's lesson. */
export const controlsOf = (scene) =>
  dialsOf(scene.params, {}, scene.adapt({ explain: true }).controls).filter(({ isHidden }) => !isHidden);

const plain = (text) => (Array.isArray(text) ? text.map((part) => [part].flat()[0]).join('') : String(text));

export const startLesson = (scene, set = {}) => runScene(scene, { set: { ...set, explain: true } });

/** Draws a frame, and gives each `text`, `label` and `caption` as its words, its pen and a way to write it again. */
export function writingOn(run, frame) {
  const spies = ['text', 'label', 'caption'].map((method) => [method, vi.spyOn(Pen.prototype, method)]);
  try {
    run.draw(frame);
    return spies.flatMap(([method, { mock }]) =>
      mock.calls.map((args, n) => ({
        words: plain(args[0]),
        pen: mock.contexts[n],
        write: (pen) => pen[method](...args),
      })),
    );
  } finally {
    for (const [, spy] of spies) spy.mockRestore();
  }
}

/** The numbers that a pattern's groups find in a frame's writing, in which " | " parts the texts. */
export function numbersOn(run, frame, pattern) {
  const all = writingOn(run, frame)
    .map(({ words }) => words.trim())
    .join(' | ')
    .replace(/−(?=\d)/g, '-');
  const found = pattern.exec(all);
  if (!found) throw new Error(`Frame ${frame} lacks ${pattern} in: ${all}`);
  return found.slice(1).map(Number);
}

const scratch = createBitmap(320, 200);
const [BLANK, BLANK_ROW] = [255, Buffer.alloc(320, 255)];

/** The pixels that a text would cover if its panel did not clip it, as a box. It is undefined if it draws nothing. */
export function boxOf({ pen, write }) {
  scratch.pixels.fill(BLANK);
  const textOptions = { ...pen.textOptions, outline: undefined };
  write(Object.create(pen, { screen: { value: scratch }, textOptions: { value: textOptions } }));
  let box;
  for (let y = 0; y < 200; y++) {
    if (BLANK_ROW.compare(scratch.pixels, 320 * y, 320 * (y + 1)) === 0) continue;
    box ??= { left: 320, right: 0, top: y };
    box.bottom = y;
    for (let x = 0; x < 320; x++) {
      if (scratch.pixels[320 * y + x] === BLANK) continue;
      [box.left, box.right] = [Math.min(box.left, x), Math.max(box.right, x)];
    }
  }
  return box;
}
