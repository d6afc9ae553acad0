import { expect, test } from 'vitest';
import * as lib from '../../src/index.js';
import { startRun } from '../../src/scene/run.js';
import { createNotes, describeNotes } from '../../src/scene/warnings.js';
import { stageScene } from '../../src/scene/stage.js';

function warningsOf(fields) {
  const notes = createNotes();
  const run = startRun({ ...stageScene(lib.defineScene({ draw() {}, ...fields }), {}), notes });
  for (const frame of [0, 1]) run.draw(frame);
  return describeNotes(notes);
}
const writing = (text) => ({ draw: (screen) => lib.textout(screen, text, 0, 0, 1) });

test('lacking characters are named once, and those that do not print by their code', () => {
  expect(warningsOf(writing('größer, α ≤ β, a₁'))).toEqual([]);
  expect(warningsOf(writing('中a😀中\x1b'))).toEqual([
    expect.stringMatching(/^The font lacks "中" \(U\+4E2D\), "😀" \(U\+1F600\), U\+001B\. /),
  ]);
  const many = String.fromCodePoint(...Array.from({ length: 25 }, (_, n) => 0x4e00 + n));
  expect(warningsOf(writing(many))[0]).toContain('(U+4E13) and 5 more.');
});

test.each(
  Object.entries({
    blit: (screen, sign) => lib.blit(sign, screen, 0, 0, 0, 0, 9, 9),
    stretchSprite: (screen, sign) => lib.stretchSprite(screen, sign, 0, 0, 20, 20),
    pivotSprite: (screen, sign) => lib.pivotSprite(screen, sign, { x: 9, y: 9 }),
    'a panel': (screen) => new lib.Pen(screen).panel({ x: 0, y: 0, width: 50, height: 50 }).caption('中', 1),
  }),
)('they are found through %s', (_, show) => {
  const sign = lib.createBitmap(9, 9);
  lib.textout(sign, '中', 0, 0, 1);
  expect(warningsOf({ draw: (screen) => show(screen, sign) })).toEqual([expect.stringContaining('"中"')]);
});

test('inner scenes are heard, and so are their colours that find no room', () => {
  const stripes = lib.defineScene({
    size: [256, 1],
    palette: Array.from({ length: 256 }, (_, n) => n + 0x100),
    draw: ({ pixels }) => pixels.forEach((_, x) => (pixels[x] = x)),
  });
  expect(warningsOf({ palette: 'vga', params: { a: { scene: writing('中') }, b: { scene: stripes } } })).toEqual([
    expect.stringContaining('"中"'),
    expect.stringContaining('no room for 16 of the colours'),
  ]);
});
