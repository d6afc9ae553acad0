import { expect, test } from 'vitest';
import { parseKeyScript, playKeyScript, scriptEntries } from '../../src/scene/keys.js';

const KEYS = ['up', 'left', 'fire'];

test('a script holds each key with both ends included, and lets go at its end', () => {
  const held = playKeyScript(parseKeyScript('2-3:left 0-4:up 1-2:up 3:fire', KEYS));
  const frames = [0, 1, 2, 3, 4, 5, 9999].map((frame) => KEYS.filter((key) => held(frame)[key]).join('+'));
  expect(frames).toEqual(['up', 'up', 'up+left', 'up+left+fire', 'up', '', '']);
});

test.each([
  '0-9:up+left 5:fire',
  '0-9:up,left,5:fire,',
  ' 0 - 9 : UP + Left ; 5:fire ',
  '# a lap\r\n0–9:up\t0-9:left # turn\r\n\r\n5-5:fire\r\n',
])('%j reads as the plain form does', (text) => {
  expect(parseKeyScript(text, KEYS)).toEqual([
    { key: 'up', first: 0, last: 9 },
    { key: 'left', first: 0, last: 9 },
    { key: 'fire', first: 5, last: 5 },
  ]);
});

test.each([
  ['0-9:lefft', 'Unknown key "lefft". Did you mean "left"? This scene takes: up, left, fire.'],
  ['9-3:up', '"9-3:up" ends before it starts. Write 3-9.'],
  ['0:up\n\nup:3', 'line 3: Cannot read "up:3"'],
  ['1.5:up', 'Cannot read "1.5:up"'],
  ['0-99999999999:up', 'past the last frame allowed'],
])('%j is refused', (text, message) => {
  expect(() => parseKeyScript(text, KEYS)).toThrow(message);
});

test('the pointer jumps, glides from where it is, and is overtaken by a later move', () => {
  const text = '1:@10,-4 2-6:@18,4 4-6:@0,0 4:button';
  const script = parseKeyScript(text, ['button']);
  const inputOn = playKeyScript(script);
  const places = [0, 1, 2, 3, 4, 5, 6, 99].map((frame) => Object.values(inputOn(frame).pointer).join());
  expect(places.join(' ').replaceAll(',false', '')).toBe('0,0 10,-4 10,-4 12,-2 14,0,true 7,0 0,0 0,0');
  expect(scriptEntries(script).join(' ')).toBe(text);
  expect(scriptEntries(parseKeyScript('3:@1, 2+Button,4:up', ['up', 'button']))).toEqual([
    '3:@1,2',
    '3:button',
    '4:up',
  ]);
  expect(() => parseKeyScript('3:@1.5,2', ['button'])).toThrow('as in "10-40:@160,100 50:button"');
});
