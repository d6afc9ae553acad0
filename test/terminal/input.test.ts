import { describe, expect, test } from 'vitest';
import { createGuessedKeyboard } from '../../src/terminal/guessed-keyboard.js';
import { createExactKeyboard } from '../../src/playback/keyboard.js';
import { createInputParser } from '../../src/terminal/input.js';

const brief = (events) => events.map((event) => (event.name ? `${event.action} ${event.name}` : event));

describe('the parser', () => {
  test.for([
    ['\x1b[A\x1bOD\x1b[1;2C', ['press up', 'press left', 'press right']],
    [' \r\tW+', ['press fire', 'press alt', 'press tab', 'press w', 'press +']],
    ['\x03\x1a\x1b[99;5u\x1b[1089::99;5u', ['press ctrl+c', 'press ctrl+z', 'press ctrl+c', 'press ctrl+c']],
    ['\x1b[119;;119u\x1b[119;1:2;119u\x1b[119;5:3u', ['press w', 'repeat w', 'release w']],
    ['\x1b[1;129A\x1b[1;129:3A\x1b[27u\x1b[13u', ['press up', 'release up', 'press escape', 'press alt']],
    ['\x1b[61:43;2u\x1b[56;;91u\x1b[97:65;66;65u', ['press +', 'press [', 'press a']],
    ['\x1bq\x1b[113;3u\x1b[57441;2u\x1b[15~é', []],
    ['\x1b_Gi=31;OK\x1b\\\x1b[?62;4c\x1b[4;600;800t\x1bP>|q\x1b\\\x1b]11;q\x07\x1b[?1;0;256Sa', ['press a']],
    ['\x1b_q\x03', ['press ctrl+c']],
    ['\x1b\x1b[A', ['press escape', 'press up']],
    ['\x1b[O\x1b[I\x1b[6;20;10t', [{ kind: 'blur' }, { kind: 'cell', width: 10, height: 20 }]],
    ['\x1b[?31u\x1b[?1u', [true, false].map((hasReleases) => ({ kind: 'keyboard', hasReleases }))],
  ])('reads %j wherever it is split', ([text, expected]) => {
    for (let at = 0; at < text.length; at++) {
      const parser = createInputParser();
      expect(brief([...parser.read(text.slice(0, at)), ...parser.read(text.slice(at))])).toEqual(expected);
      expect(parser.patienceMs()).toBeUndefined();
    }
  });

  test('takes only a lone ESC for the Esc key, once it has waited', () => {
    const parser = createInputParser();
    expect(parser.read('\x1b')).toEqual([]);
    expect(brief(parser.expire())).toEqual(['press escape']);
    parser.read('\x1b[1;');
    expect(brief([...parser.expire(), ...parser.read('q')])).toEqual(['press q']);
  });
});

test('with releases, a key is down until it comes up, and for one frame at least', () => {
  const keyboard = createExactKeyboard();
  keyboard.hear('up', 'press', 0);
  keyboard.hear('fire', 'press', 1);
  keyboard.hear('fire', 'release', 2);
  expect([keyboard.sample(10), keyboard.sample(9000)]).toEqual([['up', 'fire'], ['up']]);
  keyboard.releaseAll();
  expect(keyboard.sample(9010)).toEqual([]);
});

describe('without releases', () => {
  /** The spans, in steps of 10 ms, for which each key is held when keys are typed at the given times. */
  function spans(typed) {
    const keyboard = createGuessedKeyboard();
    const held = {};
    for (let now = 0; now < 9000; now += 10) {
      for (const [key, times] of Object.entries(typed)) if (times.includes(now)) keyboard.hear(key, 'press', now);
      for (const key of keyboard.sample(now)) {
        const last = (held[key] ??= []).at(-1);
        if (last?.[1] === now) last[1] += 10;
        else held[key].push([now, now + 10]);
      }
    }
    return Object.fromEntries(Object.entries(held).map(([key, list]) => [key, list.map((s) => s.join('-')).join(' ')]));
  }
  const holding = (from, delay) => [from, ...Array.from({ length: 11 }, (_, n) => from + delay + 30 * n)];

  test('a tap turns a little', () => expect(spans({ left: [0] })).toEqual({ left: '0-120' }));
  test('a pedal bridges the delay', () => expect(spans({ up: holding(0, 500) })).toEqual({ up: '0-920' }));
  test('a longer delay is learnt', () => {
    expect(spans({ up: [...holding(0, 660), ...holding(3000, 660)] })).toEqual({ up: '0-620 660-1080 3000-4080' });
  });
  test('a pedal stays down through a turn, until the other pedal', () => {
    expect(spans({ up: holding(0, 500), left: [850, 2000], down: [3000] })).toEqual({
      up: '0-3000',
      left: '850-970 2000-2120',
      down: '3000-3620',
    });
  });
});
