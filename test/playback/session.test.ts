import { defineScene } from 'putpixel';
import { expect, test } from 'vitest';
import { createRandom } from '../../src/math/random.js';
import { parseKeyScript, scriptEntries } from '../../src/scene/keys.js';
import { runScene } from '../../src/scene/run.js';
import { stageScene } from '../../src/scene/stage.js';
import { createMouse } from '../../src/playback/keyboard.js';
import { followTargets } from '../../src/playback/source.js';
import { Session } from '../../src/playback/session.js';

const keys = { up: '', left: '' };
const playable = (script, fields = {}) => ({
  frames: 10,
  loop: false,
  keys,
  script: parseKeyScript(script, ['up', 'left', 'button']),
  ...fields,
});
const recorded = (session) => scriptEntries(session.recording()).join(' ');
function advance(session, count, held = []) {
  for (let n = 0; n < count; n++) session.advance(held);
  return session;
}

test('the script plays until the first press, and is part of the recording', () => {
  const session = advance(new Session(playable('0-8:up 6:left')), 3);
  expect(recorded(session)).toBe('0-3:up');
  advance(advance(session, 2, ['left']), 20);
  advance(session, 1, ['up']);
  expect([recorded(session), session.frame]).toEqual(['0-3:up 4-5:left 26:up', 26]);
});

test.for([
  ['starts again at its end', playable(''), 2],
  ['goes on if it loops', playable('', { loop: true }), 12],
  ['starts again if its loop needs the script', playable('0:up', { loop: true }), 2],
  ['keeps to its range', playable('0-20:up', { loop: true, range: { first: 3, last: 7 } }), 5],
  ['plays a longer script out', playable('0-20:up'), 12],
])('an unsteered scene %s', ([, given, frame]) => expect(advance(new Session(given), 12).frame).toBe(frame));

test('a seek keeps a steered run, until a key is pressed within it', () => {
  const session = advance(new Session(playable('')), 15, ['up']);
  session.seek(3);
  expect([recorded(advance(session, 5)), session.last]).toEqual(['1-8:up', 15]);
  expect([recorded(advance(session, 3, ['left'])), session.last]).toEqual(['1-8:up 9-11:left', 11]);
});

test('a run that is watched starts again at its end, whatever a pointer does there, until it is steered on', () => {
  const session = advance(new Session(playable('', { pointer: '' })), 4, ['up']);
  session.seek(4);
  session.advance([], { x: 1, y: 1, down: false });
  expect([session.frame, session.last]).toEqual([0, 4]);
  advance(advance(advance(session, 4), 1, ['left']), 20);
  expect([recorded(session), session.last]).toEqual(['1-4:up 5:left', 25]);
});

test('a length is all that a session needs', () => {
  expect(advance(new Session({ frames: 3 }), 4, ['up']).nextTarget()).toEqual({
    frame: 1,
    isFresh: true,
    script: [],
  });
});

test('a still is drawn once', () => {
  const session = new Session(playable('', { frames: 1 }));
  expect([session.nextTarget()?.frame, advance(session, 5).nextTarget()]).toEqual([0, undefined]);
});

test('a reload keeps the place and the steering, and what the scene has no room for comes back with the next', () => {
  const steered = advance(new Session(playable('')), 15, ['up', 'left']);
  const session = new Session(playable('', { keys: { up: '' } }), steered);
  expect([session.frame, recorded(session)]).toEqual([15, '1-15:up']);
  expect(recorded(new Session(playable(''), session))).toBe('1-15:up 1-15:left');
  const shortened = new Session(playable('', { frames: 3 }), advance(new Session(playable('')), 8));
  expect([shortened.frame, new Session(playable(''), shortened).frame]).toEqual([2, 8]);
  const watched = advance(new Session(playable('0-9:up')), 5);
  expect(recorded(new Session(playable('2-9:left'), watched))).toBe('2-5:left');
});

test('however keys, the pointer, steps back, seeks and skipped draws fall, what is drawn is what the recording renders', () => {
  const scene = defineScene({
    size: [1, 1],
    frames: 10,
    seekable: true,
    keys,
    pointer: '',
    script: '0-6:up 3:left 1-8:@70,9 5:button',
    setup: () => ({ hash: 0 }),
    update({ state, keys, pointer: { x, y, pressed } }) {
      state.hash = (state.hash * 11 + 1 + keys.up + 2 * keys.left + 4 * pressed + 8 * x + 999 * y) % 0xfffffd;
    },
    draw: (_, { state, palette }) => void (palette[0] = state.hash),
  });
  for (let seed = 0; seed < 50; seed++) {
    const random = createRandom(seed);
    const follow = followTargets(stageScene(scene, {}));
    const session = new Session(playable(scene.script, { pointer: '' }));
    let picture;
    for (let n = 0; n < 100; n++) {
      const pointer = { x: random.int(0, 2), y: random.int(0, 2), down: n > seed && random() < 0.3 };
      if (random() < 0.1) session.seek(Math.floor(random() * session.last));
      else if (random() < 0.2) session.retreat();
      else
        session.advance(
          ['up', 'left'].filter(() => n > seed && random() < 0.3),
          random() < 0.4 ? pointer : undefined,
        );
      if (random() < 0.6) continue;
      const target = session.nextTarget();
      if (target) picture = follow(target);
      expect(picture.palette[0]).toBe(runScene(scene, { keys: recorded(session) }).draw(session.frame).palette[0]);
    }
  }
});

test('a click takes over from a script or a recording, and a pointer that only moves does not', () => {
  const session = new Session(playable('0-8:up', { pointer: '' }));
  const point = (x, down) => session.advance([], { x, y: 0, down });
  for (const [x, down] of [
    [1, false],
    [2, true],
    [2, true],
    [4, false],
  ])
    point(x, down);
  expect(recorded(session)).toBe('0-1:up 2:@2,0 2-3:button 4:@4,0');
  session.seek(1);
  point(9, false);
  expect([session.pointer(), session.last]).toEqual([{ x: 2, y: 0, down: true }, 4]);
});

test('each click between two frames is down for one, at its own place', () => {
  const mouse = createMouse();
  [true, false, true, false, false].forEach((isDown, x) => mouse.hear(x, 0, isDown));
  const samples = Array.from({ length: 6 }, mouse.sample).map(
    (pointer) => pointer && `${pointer.x}${pointer.down ? '!' : ''}`,
  );
  expect(samples).toEqual(['0!', '1', '2!', '3', '4', undefined]);
});
