import { defineScene, putpixel, runScene, SceneError } from 'putpixel';
import { expect, test } from 'vitest';

test.each([
  [false, ['draw 1 at 0.1']],
  [true, []],
])('with seekable %s, the way to a frame has the draws %j, on a cleared screen', (seekable, between) => {
  const log = [];
  const run = runScene(
    defineScene({
      size: [4, 1],
      fps: 10,
      frames: 1,
      seekable,
      setup: () => log.push('setup'),
      update: ({ frame }) => log.push(`update ${frame}`),
      draw(screen, { frame, time }) {
        log.push(`draw ${frame} at ${time}`);
        putpixel(screen, frame, 0, 7);
      },
    }),
  );
  run.draw(0);
  expect([...run.draw(2).pixels]).toEqual([0, 0, 7, 0]);
  expect(log).toEqual(['setup', 'update 0', 'draw 0 at 0', 'update 1', ...between, 'update 2', 'draw 2 at 0.2']);
  expect(() => run.draw(1)).toThrow(RangeError);
});

const noisy = defineScene({
  size: [8, 1],
  seekable: true,
  palette: 'vga256',
  setup: ({ random }) => ({ value: random.int(0, 255) }),
  update: ({ state, random }) => void (state.value ^= random.int(0, 255)),
  draw(screen, { state, random }) {
    for (let x = 0; x < 8; x++) putpixel(screen, x, 0, x < 1 ? state.value : random.int(0, 255));
  },
});

test('skipping draws changes no later frame, and the seed does', () => {
  const full = runScene(noisy);
  const frames = [0, 1, 2, 3].map((frame) => [...full.draw(frame).pixels]);
  expect([...runScene(noisy).draw(3).pixels]).toEqual(frames[3]);
  expect(frames[3].slice(1)).not.toEqual(frames[2].slice(1));
  expect([...runScene(noisy, { seed: 1 }).draw(3).pixels]).not.toEqual(frames[3]);
});

test("each frame starts from the scene's own palette", () => {
  const run = runScene(
    defineScene({
      palette: ['#000', [0, 0, 16], 0xff0000],
      draw(_, { palette, frame }) {
        palette[1] += frame;
        if (frame === 5) palette[4] = '#0f0';
      },
    }),
  );
  expect(run.draw(2).palette).toEqual([0, 18, 0xff0000]);
  expect(run.draw(5).palette).toEqual([0, 21, 0xff0000, 0, 0x00ff00]);
  expect(run.draw(6).palette).toEqual([0, 22, 0xff0000]);
});

test('in a named palette makecol finds the nearest colour, and spritecol never index 0', () => {
  const setup = ({ makecol, spritecol }) => [
    makecol(250, 250, 250),
    makecol('#a00'),
    makecol(0, 0, 0),
    spritecol(0, 0, 0),
  ];
  expect(runScene(defineScene({ palette: 'vga', setup, draw() {} })).state).toEqual([15, 4, 0, 1]);
});

test("keys come from the scene's script, the user's in its place, or the caller", () => {
  const scene = defineScene({
    keys: { up: 'go', fire: 'shoot' },
    script: '0:up',
    setup: () => [],
    update: ({ state, keys }) => state.push(keys),
    draw() {},
  });
  const firstKeys = (options, held) => {
    const run = runScene(scene, options);
    run.step(held);
    return run.state[0];
  };
  expect(firstKeys({})).toEqual({ up: true, fire: false });
  expect(firstKeys({ keys: '0:fire' })).toEqual({ up: false, fire: true });
  expect(firstKeys({ keys: '' })).toEqual({ up: false, fire: false });
  expect(firstKeys({}, { fire: true })).toEqual({ up: false, fire: true });
});

test('a throw names its phase and frame', () => {
  const scene = defineScene({ draw: (screen, { frame }) => putpixel(screen, 0, 0, frame < 3 ? 1 : '#fff') });
  expect(() => runScene(scene).draw(3)).toThrow(SceneError);
  expect(() => runScene(scene).draw(3)).toThrow(
    "in draw, on frame 3: A colour is a palette index from 0 to 255, not '#fff'",
  );
});

function sketch(fields) {
  let x = 0;
  return defineScene({ size: [4, 1], draw: (screen) => putpixel(screen, x++, 0, 15), ...fields });
}

test('a draw runs once however often its picture is asked for, and clear: false keeps what it drew', () => {
  const run = runScene(sketch());
  run.draw(2);
  expect([...run.draw(2).pixels]).toEqual([0, 0, 15, 0]);
  const kept = runScene(sketch({ clear: false }), { palette: ['#fff', '#000'] });
  kept.draw(1);
  expect([...kept.draw(2).pixels]).toEqual([0, 0, 0, 1]);
});

test('a second run that starts differently is refused, unless its options differ', () => {
  const scene = sketch();
  runScene(scene).draw(1);
  expect(() => runScene(scene).draw()).toThrow('A second run of it starts differently');
  expect(runScene(noisy, { seed: 2 }).draw().pixels).not.toEqual(runScene(noisy, { seed: 3 }).draw().pixels);
});

test('the pointer follows the script or the caller, and is pressed for one frame', () => {
  const update = ({ state, pointer: { x, y, down, pressed } }) => void state.push(`${x},${y} ${+down}${+pressed}`);
  const scene = defineScene({ pointer: 'aim', script: '1:@5,6 1-2:button', setup: () => [], update, draw() {} });
  const run = runScene(scene);
  run.draw(3);
  run.step({ pointer: { x: 1.5, y: 2, down: true } });
  run.step({});
  expect(run.state).toEqual(['0,0 00', '5,6 11', '5,6 10', '5,6 00', '1,2 11', '1,2 00']);
  expect(() => runScene({ draw: (_, { pointer }) => pointer.down }).draw()).toThrow("as in pointer: 'aim'");
});
