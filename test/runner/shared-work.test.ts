import { setImmediate } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { SharedWork } from '../../src/runner/shared-work.js';

function double({ n }) {
  if (n < 0) throw new Error('It is negative.');
  return 2 * n;
}

async function start(threads) {
  const help = vi.fn(async (_, options) => double(options));
  const work = new SharedWork(threads, help);
  work.foresee('compress', { n: 0 });
  await setImmediate();
  return { help, add: (n) => work.add('compress', double, { n }) };
}

test('an idle thread takes some of the jobs, and each gives its own result', async () => {
  const { help, add } = await start(2);
  const results = [1, 2, 3, 4, 5, 6].map(add);
  for (const [n, result] of results.entries()) expect(await result()).toBe(2 * (n + 1));
  expect(help.mock.calls.length).toBeGreaterThan(3);
});

test('one thread means no helper', async () => {
  const { help, add } = await start(1);
  expect(await add(4)()).toBe(8);
  expect(help).not.toHaveBeenCalled();
});

test.each([1, 2])('on %i threads, a job that fails spoils no other', async (threads) => {
  const { add } = await start(threads);
  const [bad, good] = [-1, 3].map(add);
  expect(await good()).toBe(6);
  await expect(bad()).rejects.toThrow('It is negative.');
});
