import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { expect, onTestFinished, test, vi } from 'vitest';
import { detectTerminal } from '../../src/terminal/display/detect.js';

const FENCE = '\x1b[?62;c';
const SIXEL_FENCE = '\x1b[?63;1;2;4;6;9;15;16;22;28c';
const KITTY = `\x1b_Gi=31;OK\x1b\\\x1b[?0u\x1b[6;20;9t\x1b[4;560;792t\x1b[8;28;88t${FENCE}`;
const FROM_ITERM2 = { TERM_PROGRAM: 'iTerm.app', LC_TERMINAL: 'iTerm2' };
const named = (name) => `\x1bP>|${name}\x1b\\`;
const xterm = (registers, size) => `\x1b[?1;0;${registers}S\x1b[?2;0;${size}S${SIXEL_FENCE}`;

/** The answer comes a byte at a time. */
async function ask(answer, options = {}) {
  const [input, write] = [new PassThrough(), vi.fn()];
  const found = detectTerminal({ write, input, env: {}, window: { columns: 80, rows: 24 }, ...options });
  for (const byte of Buffer.from(answer)) {
    input.write(Buffer.of(byte));
    await new Promise((resolve) => process.nextTick(resolve));
  }
  return { found: await found, input, write };
}

test.each([
  ['kitty', KITTY, {}, { graphics: 'kitty', cell: { width: 9, height: 20 }, hasKeyReleases: true }],
  ['iTerm2', named('iTerm2 3.5.0') + KITTY, {}, { graphics: 'iterm2' }],
  ['WezTerm', named('WezTerm 20240203') + KITTY, { TERM_PROGRAM: 'vscode' }, { graphics: 'iterm2' }],
  ['kitty started from iTerm2', named('kitty(0.26.5)') + KITTY, FROM_ITERM2, { graphics: 'kitty' }],
  ['a nameless terminal started from iTerm2', FENCE, FROM_ITERM2, { graphics: 'blocks' }],
  ['iTerm2 when it cannot be asked', '', { LC_TERMINAL: 'iTerm2' }, { graphics: 'iterm2' }],
  ['a refusal', `\x1b_Gi=31;ENOTSUPPORTED\x1b\\${FENCE}`, {}, { graphics: 'blocks256', hasKeyReleases: false }],
  ['xterm', xterm(256, '480;312'), {}, { graphics: 'sixel', cell: { width: 6, height: 13 } }],
  ['a large xterm', xterm(256, '1000;312'), {}, { graphics: 'sixel', cell: undefined }],
  ['16 registers', xterm(16, '480;312'), {}, { graphics: 'blocks256' }],
  ['a window size', `\x1b[4;480;800t\x1b[8;24;80t${FENCE}`, {}, { cell: { width: 10, height: 20 } }],
  ['sizes of 0', `\x1b[6;0;0t\x1b[4;0;0t\x1b[8;24;80t${FENCE}`, {}, { cell: undefined }],
  ['class 4', '\x1b[?4;6c', { COLORTERM: 'truecolor' }, { graphics: 'blocks' }],
  ['tmux', SIXEL_FENCE, { TMUX: '1', LC_TERMINAL: 'iTerm2', COLORTERM: '24bit' }, { graphics: 'blocks' }],
  ['tmux over ssh', SIXEL_FENCE, { TERM: 'tmux-256color' }, { graphics: 'blocks256' }],
  ['screen', SIXEL_FENCE, { STY: '1', COLORTERM: 'truecolor' }, { graphics: 'blocks256' }],
])('understands %s', async (_, answer, env, expected) => {
  expect((await ask(answer, { env })).found).toMatchObject({ ...expected, leftover: '' });
});

test('asks once, with the fence last, and spares tmux the query that it takes for a title', async () => {
  const [[queries], ...more] = (await ask(FENCE)).write.mock.calls;
  expect([queries.includes('a=q'), queries.endsWith('\x1b[c'), more]).toEqual([true, true, []]);
  expect((await ask(FENCE, { env: { TMUX: '1' } })).write.mock.calls[0][0]).not.toContain('a=q');
});

test('a given choice wins, and no key is lost', async () => {
  const { found, input } = await ask(`é\x1b[A\x1b[?0uq${FENCE}`, { graphics: 'sixel' });
  expect(found).toEqual({ graphics: 'sixel', cell: undefined, hasKeyReleases: true, leftover: 'é\x1b[Aq' });
  input.write('later');
  expect(String(await once(input, 'data'))).toBe('later');
});

test('ends at the fence with no wait, and within 250 ms without one', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  await ask(FENCE);
  expect(vi.getTimerCount()).toBe(0);
  const silent = detectTerminal({ write() {}, input: new PassThrough(), env: {} });
  vi.advanceTimersByTime(249);
  expect(await silent).toMatchObject({ graphics: 'blocks256', leftover: '' });
});
