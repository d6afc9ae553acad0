import { createRandom, runScene } from 'putpixel';
import { describe, expect, test } from 'vitest';
import { boxOf, controlsOf, LESSONS, startLesson, writingOn } from '../support/lessons.js';

const overlap = (a, b) => a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;

/** A text that is cut off reaches the edge of its panel or of the screen. */
const isInside = (box, { x, y, width, height }) =>
  box.left > x && box.top > y && box.right < x + width - 1 && box.bottom < y + height - 1;

function faultsOn(run, frame) {
  const texts = writingOn(run, frame)
    .map((text) => ({ ...text, box: boxOf(text) }))
    .filter(({ box }) => box);
  expect(texts.length).toBeGreaterThan(2);
  return texts.flatMap(({ words, pen, box }, n) => [
    ...(isInside(box, pen.bounds) ? [] : [`"${words}" is cut off`]),
    ...texts.slice(0, n).flatMap((other) => (overlap(box, other.box) ? [`"${words}" is on "${other.words}"`] : [])),
  ]);
}

/** Names that stand by themselves, beside their thing. One is left out where it has no room, which must be rare. */
const SYMBOLS = {
  'circle-float': ['x', 'y', 'r', 'θ'],
  'circle-fixed': ['x', 'y', 'r', 'θ'],
  'circle-octants': ['x', 'y', 'r', 'A', 'B'],
  'sine-wave': ['y', 'r', 'θ'],
  orbit: ['x', 'y', 'radiusX', 'radiusY', 'θ'],
  'racing-car': ['x', 'y', 'v', 'vx', 'vy', 'θ'],
  'homing-atan2': ['x', 'y', 'heading', 'bearing', 'dx', 'dy'],
  'homing-dot': ['x', 'y', 'θ', 'L', 'T', 'L · T', 'heading'],
  rotozoom: ['x', 'y', 'u', 'v', '(u, v)'],
  'rotation-matrix': ['x', 'y', 'θ', '(x, y)', '(x′, y′)'],
  mode7: ['row y', 'n', 'lens', 'depth', 'height', 'horizon'],
  'mode7-objects': ['x', 'y', 'θ', 'dx', 'dy', 'depth', 'right', 'size'],
};

/** Settings past a control's ends, as `--set` can give them. */
const BEYOND = {
  'circle-float': [{ radius: 0 }, { radius: 200 }],
  'circle-fixed': [{ radius: 0 }, { radius: 200, step: 0.5 }],
  'circle-octants': [{ radius: 0 }, { radius: 200 }],
  'sine-wave': [{ amplitude: -200, step: 0.5 }],
  orbit: [{ radiusX: 200, radiusY: 200 }],
  'rotation-matrix': [{ x: -150 }, { x: -200, y: -200 }],
  rotozoom: [
    { zoom: 0, swing: 0 },
    { zoom: 100, swing: 100 },
  ],
  mode7: [{ horizon: -200 }, { height: 1, lens: 10 }, { height: 1000, horizon: 1000, lens: 2000 }],
};

/** The defaults, every combination of the controls' ends, and some values between them. */
function settingsOf(dials, random) {
  const ends = (dial) => dial.choices ?? (dial.kind === 'boolean' ? [false, true] : [dial.min, dial.max]);
  const between = (dial) =>
    dial.kind === 'number'
      ? Number((dial.min + random() * (dial.max - dial.min)).toPrecision(dial.integer ? 9 : 3))
      : ends(dial)[random.int(0, ends(dial).length - 1)];
  const valueOf = (dial) => (dial.integer ? Math.round(between(dial)) : between(dial));
  const corners = dials.reduce(
    (all, dial) => all.flatMap((set) => ends(dial).map((end) => ({ ...set, [dial.name]: end }))),
    [{}],
  );
  const samples = Array.from({ length: 6 }, () => Object.fromEntries(dials.map((dial) => [dial.name, valueOf(dial)])));
  return [{}, ...corners, ...samples];
}

describe.each(LESSONS)('the lesson of %s', (name, scene) => {
  const dials = controlsOf(scene).filter(({ name, kind }) => name !== 'explain' && kind !== 'text');
  const { frames, loop } = { ...scene, ...scene.adapt({ explain: true }) };

  test('has no text that overlaps another or is cut off, wherever its controls stand', () => {
    const random = createRandom(1);
    const faults = [];
    for (const [n, set] of [...settingsOf(dials, random), ...(BEYOND[name] ?? [])].entries()) {
      const run = startLesson(scene, set);
      const stride = Math.ceil(frames / (n === 0 ? 30 : 4));
      for (let frame = random.int(0, stride - 1); frame < frames; frame += stride) {
        faults.push(...faultsOn(run, frame).map((fault) => `${fault} on frame ${frame} of ${JSON.stringify(set)}`));
      }
    }
    expect(faults.slice(0, 5)).toEqual([]);
  });

  test('says where y points, and names its symbols in the drawing on most frames', () => {
    const run = startLesson(scene);
    const written = Array.from({ length: 20 }, (_, n) => writingOn(run, Math.floor((n * frames) / 20)));
    const rare = SYMBOLS[name].filter(
      (symbol) =>
        written.filter((texts) => texts.some(({ words }) => words.match(/^(.+?)( = \d+)?$/)?.[1] === symbol)).length <
        10,
    );
    expect(rare).toEqual([]);
  });

  test('calls each slider by a name that is in the picture', () => {
    const words = writingOn(startLesson(scene), 0).map(({ words }) => words);
    for (const { name, label = name } of dials.filter(({ kind }) => kind === 'number')) {
      expect(words.join('\n')).toMatch(new RegExp(`\\b${label}\\b`));
    }
  });

  test.each(['1x1', '333x187', '1280x800'])('draws at %s', (size) => {
    const { pixels, palette } = runScene(scene, { size, set: { explain: true } }).draw(frames >> 1);
    expect(pixels.every((color) => color < palette.length)).toBe(true);
  });

  if (loop) {
    test('loops', () => {
      const run = startLesson(scene);
      expect(run.draw(0).pixels.join()).toBe(run.draw(frames).pixels.join());
    });
  }
});
