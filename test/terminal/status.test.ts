import { expect, test } from 'vitest';
import { createSceneLog } from '../../src/terminal/scene-thread.js';
import { statusLines, wrapMessage } from '../../src/terminal/layout.js';

const status = {
  outline: { name: 'car', fps: 100, keys: { up: 'accelerate', fire: 'hoot' } },
  frame: 12,
  drawRate: 50,
  state: 'playing',
  isRecording: true,
  dial: { name: 'turn', value: 2 },
};

test('the status shows the frame, the rate and the keys, in any width', () => {
  expect(statusLines(status, 80)).toEqual([
    'car  REC  frame 12    50/100 fps  ↑ accelerate  Space hoot',
    'q quit  Tab pause  , . step  0 restart  / PNG  [ ] - + turn=2',
  ]);
  for (let columns = 1; columns < 80; columns++) {
    for (const line of statusLines(status, columns)) expect(line.length).toBeLessThanOrEqual(columns);
  }
});

test('a message wraps at spaces, and loses its control characters', () => {
  expect(wrapMessage('one two\x1b[2J\rthree\n  abcdefghijk', 9)).toEqual(['one two', 'three', '', 'abcdefghi', 'jk']);
});

test('the log keeps its last lines', () => {
  const log = createSceneLog();
  for (let n = 0; n < 1000; n++) ['line ', `${n}\n`].forEach(log.add);
  expect(log.text()).toMatch(/^\(800 earlier lines.*\nline 800\n[^]*line 999\n$/);
});
