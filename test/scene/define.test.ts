import { defineScene, InputError, runScene, textout } from 'putpixel';
import { expect, test } from 'vitest';

const draw = () => {};

test('a bare scene gets the defaults', () => {
  expect(defineScene({ draw })).toMatchObject({ size: [320, 200], fps: 50, frames: 100, loop: false, palette: 'auto' });
});

test.each([
  [{}, 'no draw function'],
  [{ draw, udpate: draw }, 'Did you mean "update"?'],
  [{ draw: async () => {} }, 'draw is async'],
  [{ draw, size: [0, 5] }, 'a side must be from 1 to 16384'],
  [{ draw, size: 320 }, 'such as [320, 200]'],
  [{ draw, frames: 1.5 }, 'a whole number from 1'],
  [{ draw, fps: 0 }, 'fps must be a number from 0.01 to 1000'],
  [{ draw, palette: ['#000', 'redd'] }, '"redd" is not a colour'],
  [{ draw, palette: Array(257).fill(0) }, 'not 257 colours'],
  [{ draw, seekable: true, clear: false }, 'Remove seekable'],
  [{ draw, pointer: true }, "pointer: 'aim'"],
  [{ draw, script: '0:@1,2' }, 'needs a pointer'],
  [{ draw, params: { ink: { color: '#f808' } } }, 'Write an opaque one'],
  [{ draw, keys: { q: 'quit' } }, 'any letter but q'],
  [{ draw, keys: ['up'] }, 'must say what each does'],
  [{ draw, script: '0:up' }, 'declares no keys'],
  [{ draw, params: { n: 5 } }, 'Declare parameter "n" as'],
  [{ draw, params: { n: { defualt: 5 } } }, 'Did you mean "default"?'],
  [{ draw, params: { n: { default: 5, max: 4 } } }, 'at most 4, not 5'],
  [{ draw, params: { n: { default: 'c', choices: ['a', 'b'] } } }, 'Choose from: a, b'],
])('%o is refused', (definition, message) => {
  expect(() => defineScene(definition)).toThrow(InputError);
  expect(() => defineScene(definition)).toThrow(message);
});

const mirror = defineScene({
  params: {
    count: { default: 2, min: 1, max: 9, integer: true },
    trail: { default: false },
    mode: { default: 'floor', choices: ['floor', 'ceiling'] },
    label: { default: 'a' },
    list: { default: '[1]', parse: JSON.parse },
  },
  setup: ({ params }) => params,
  draw,
});

test('settings given as text arrive typed', () => {
  const set = { count: ' 7', trail: 'Yes', mode: 'CEILING', label: '12', list: '[2,3]' };
  expect(runScene(mirror, { set }).state).toEqual({
    count: 7,
    trail: true,
    mode: 'ceiling',
    label: '12',
    list: [2, 3],
  });
  expect(runScene(mirror).state).toEqual({ count: 2, trail: false, mode: 'floor', label: 'a', list: [1] });
});

test.each([
  [{ count: '10' }, 'Parameter "count" must be a whole number from 1 to 9, not "10".'],
  [{ count: '' }, 'must be a whole number'],
  [{ trail: 'maybe' }, 'must be true or false'],
  [{ mode: 'celing' }, 'Did you mean "ceiling"?'],
  [{ list: '[' }, 'Parameter "list" cannot be "["'],
  [{ cuont: '1' }, 'Unknown parameter "cuont". Did you mean "count"?'],
  [{ constructor: '1' }, 'Unknown parameter "constructor".'],
])('the setting %j is refused', (set, message) => {
  expect(() => runScene(mirror, { set })).toThrow(message);
});

test('what a draw says in a string is its own affair', () => {
  const draw = (screen) => textout(screen, 'screen.time', 0, 0, 1);
  expect(defineScene({ draw }).draw).toBe(draw);
});
