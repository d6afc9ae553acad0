// What all lessons share: their parameter, page, colours and pace.
import { fixtof, formatNumber, keyframes, Pen, type Bitmap, type PenText, type Vector } from 'putpixel';
import { PAGE } from '../art/page.js';
import { BACKGROUND, BLUE, GREY, ORANGE, PALETTE, PINK, SLATE, WHITE, YELLOW } from '../art/palette.js';

export const EXPLAIN = { default: false, help: 'Show the program as an animated lesson' };

/** A quantity has one colour, in the drawing and in the formula, and in every lesson. */
export const INK = {
  x: ORANGE[5],
  y: BLUE[5],
  angle: YELLOW[5],
  length: PINK[5],
  result: WHITE,
  words: GREY[5],
  axis: SLATE[6],
  guide: SLATE[3],
  panel: SLATE[0],
};

/** The names that have their quantity's colour in any text. */
const TERMS = { x: INK.x, cos: INK.x, y: INK.y, sin: INK.y, θ: INK.angle, r: INK.length };

export const ORIGIN = { x: 0, y: 0 };

/** The parameters that change a lesson, under the names that its picture uses, and within limits at which all fits. */
type Controls = Record<string, { label?: string; min?: number; max?: number; integer?: boolean }>;

/** What a scene's `adapt` gives for any lesson. */
export const lessonWith = (controls: Controls) => ({ palette: PALETTE, controls: { ...controls, explain: {} } });

/** The same, for one that repeats. */
export const lessonOf = (frames: number, controls: Controls) => ({
  ...lessonWith(controls),
  frames,
  fps: 25,
  loop: true,
});

/** The limits of a control that takes whole numbers. */
export const whole = (min: number, max: number, label?: string) => ({ min, max, integer: true, label });

/**
 * Writes the title, and a caption of up to two lines. They leave the page free from y = 17 to 174.
 * `terms` are further words to colour, in the caption and in all that the pen writes.
 */
export function startLesson(screen: Bitmap, title: string, caption: string, terms: Record<string, number> = {}): Pen {
  const fitted = new Pen(screen, { page: PAGE.page, text: { outline: BACKGROUND, terms: { ...TERMS, ...terms } } });
  const page = fitted.panel({ x: 0, y: 0, width: 320, height: 200 });
  page.caption(title, WHITE, { edge: 'top', terms: {} });
  page.caption(caption, INK.words);
  return page;
}

/** Lines of a formula, one under another. An empty one leaves a small gap. */
export function writeLines(page: Pen, { x, y }: Vector, lines: readonly PenText[]): void {
  for (const line of lines) {
    if (line !== '') page.text(line, { x, y }, INK.words);
    y += line === '' ? 7 : 12;
  }
}

/** A number as a part of a formula. */
export function term(value: number, decimals: number, color: number): readonly [string, number] {
  return [formatNumber(value, decimals), color];
}

/** A parameter's value as a part of a formula, with no more decimals than it has. */
export function given(value: number, color: number, decimals = 2): readonly [string, number] {
  return [formatNumber(value, decimals).replace(/\.?0+$/, ''), color];
}

/** An angle in 256ths as a part of a formula. */
export function turns(units: number, color = INK.angle): readonly [string, number] {
  return [`${given(units, color)[0]}/256 turn`, color];
}

/** Two short arrows from a place on the page, which say where the coordinates point. */
export function drawCompass(page: Pen, origin: Vector, [across, down] = ['x', 'y'], y: 'up' | 'down' = 'down'): void {
  const pen = new Pen(page, { origin, y });
  for (const tip of [{ x: 12, y: 0 }, { x: 0, y: 12 }]) pen.arrow(ORIGIN, tip, INK.words); // prettier-ignore
  pen.label(across, { x: 12, y: 0 }, INK.x, { side: 'right', gap: 3 });
  pen.label(down, { x: 0, y: 10 }, INK.y, { side: 'right', gap: 5 });
}

/** The length of a lesson that goes through a program's loop with `stepAt`. */
export const STEPPING_FRAMES = 550;

/** How many of a loop's steps are done, with a fraction: the first few take a second each, and the last is held. */
export function stepAt(frame: number, count: number): number {
  const done = keyframes(frame % STEPPING_FRAMES, [
    [0, 0],
    [150, Math.min(6, count / 3), 'linear'],
    [500, count, 'linear'],
  ]);
  return Math.min(done, count - 0.001);
}

/** A vector in fixed point as plain numbers. */
export function inPixels({ x, y }: Vector): Vector {
  return { x: fixtof(x), y: fixtof(y) };
}
