import { once } from 'node:events';
import { renameSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { watch } from '../../src/files/watch.js';
import { project } from '../support/project.js';

/** Takes one step in each round, and gives the names that had been saved before each. */
async function rounds(files, steps, options) {
  const seen = [];
  const end = new AbortController();
  async function make(round) {
    seen.push([...round.saved].map((path) => basename(path)).join(' '));
    if (seen.length > steps.length) end.abort();
    return (await steps[seen.length - 1]?.(round)) ?? {};
  }
  await watch(files, make, { signal: end.signal, pollMs: 2, ...options });
  return seen;
}

test('sees a save in place, a save by rename, a deletion and a new folder, and no other file', async () => {
  const { path, write } = project({ a: '1', 'a~': '' });
  const steps = [
    () => ['a', 'a~'].forEach((name) => write(name, '22')),
    () => renameSync(path('a~'), path('a')),
    () => rmSync(path('a')),
    () => ['a', 'new/b'].forEach((name) => write(name, '')),
  ];
  expect(await rounds([path('a'), path('new/b')], steps)).toEqual(['', 'a', 'a', 'a', 'a b']);
});

test('a save between the reading and the watching is not lost', async () => {
  const readAt = Date.now();
  const { path, write } = project({ a: '' });
  const importB = () => (write('b', ''), { files: [path('b')] });
  expect(await rounds([path('a')], [importB], { readAt })).toEqual(['a', 'b']);
});

test('a save ends a round that hangs', async () => {
  const { path, write } = project();
  const hang = async ({ signal }) => (write('a', ''), void (await once(signal, 'abort')));
  expect(await rounds([path('a')], [hang])).toEqual(['', 'a']);
});

test('a failure to load is tried again, and is news only at first and after a save', async () => {
  const { path, write } = project();
  const news = [];
  const fail = ({ isNews }) => (news.push(isNews('broken')), { isPartial: true });
  const saveAfter = (round) => (write('a', ''), fail(round));
  await rounds([path('a')], [fail, saveAfter, saveAfter]);
  expect(news).toEqual([true, false, true]);
});
