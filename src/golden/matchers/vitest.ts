import type { MatcherState, RunnerTask, RunnerTestCase, RunnerTestFile } from 'vitest';
import { showPath } from '../../files/file-errors.js';
import { findObsolete } from '../obsolete.js';
import { folderName } from '../stored/store.js';
import { checkFor, goldenDirOf, match, numbered, type MatchArguments, type MatchResult } from './match.js';

/** How long a check may go on after its test has ended. */
const EXPLAINING_MS = 300_000;

/** One run of a test's body: how many of its checks have taken their name from its title, and whether one has failed. */
const attempts = new WeakMap<RunnerTestCase, { unnamed: number; hasFailed: boolean }>();

/** For each test file: its tests in the order in which they are written, and the goldens that they have checked. */
const files = new WeakMap<RunnerTestFile, { tests: RunnerTestCase[]; claimed: Set<string> }>();

/** `toMatchGolden` for vitest's `expect.extend`. */
export function toMatchGolden(this: MatcherState, received: unknown, ...args: MatchArguments): Promise<MatchResult> {
  const { task: test, poll, isNot, snapshotState } = this;
  if (test === undefined) {
    throw new Error("toMatchGolden works only inside a test. A concurrent test must use its own context's expect.");
  }
  const { tests, claimed } = files.get(test.file) ?? startFile(test.file);
  const attempt = attempts.get(test) ?? { unnamed: 0, hasFailed: false };
  attempts.set(test, attempt);

  const { fullTestName: title, file } = test;
  const rank = tests.filter(({ fullTestName }) => fullTestName === title).indexOf(test) + 1;
  const check = checkFor(received, args, { path: file.filepath, title, runner: ['vitest', 'run'], isNot });
  const isNamed = check.name !== undefined;
  const name = check.name ?? numbered(rank > 1 ? `${title} (${rank})` : title, ++attempt.unnamed);
  if (check.goldenDir === goldenDirOf(file.filepath)) claimed.add(folderName(name));
  // What is checked after a failure may be the same changed picture, as under vi.waitFor. It is no new golden.
  const { snapshotUpdateState } = snapshotState;
  const update = attempt.hasFailed && !isNamed && snapshotUpdateState === 'new' ? 'none' : snapshotUpdateState;

  const matched = match({ ...check, name, update }).then((result) => {
    if (!result.pass && !isNamed && poll) attempt.unnamed--;
    else if (!result.pass && !isNamed) attempt.hasFailed = true;
    return result;
  });
  // Keeps the test open, so that a failure is reported even if the `await` was forgotten, or explaining it took too long.
  test.context.onTestFinished(async ({ signal }) => {
    attempts.delete(test);
    const result = await matched.catch(() => undefined);
    if (signal.aborted && result?.pass === false) throw new Error(result.message());
  }, EXPLAINING_MS);
  return matched;
}

function startFile(file: RunnerTestFile): { tests: RunnerTestCase[]; claimed: Set<string> } {
  const known = { tests: testsIn(file), claimed: new Set<string>() };
  files.set(file, known);
  whenAllHavePassed(known.tests, () => {
    const folders = findObsolete(goldenDirOf(file.filepath), known.claimed).map((folder) => `\n  ${showPath(folder)}`);
    if (folders.length > 0) console.warn(`No test checks these obsolete goldens. Delete them:${folders.join('')}`);
  });
  return known;
}

function testsIn(task: RunnerTask): RunnerTestCase[] {
  return task.type === 'test' ? [task] : task.tasks.flatMap(testsIn);
}

/** A test that is skipped, or that fails early, may own a golden that it did not get to check. */
function whenAllHavePassed(tests: readonly RunnerTestCase[], act: () => void): void {
  const waiting = new Set(tests.filter(({ result, mode }) => result?.state !== 'pass' && mode !== 'todo'));
  for (const test of waiting) {
    test.context.onTestFinished(() => {
      if (test.result?.state === 'pass' && waiting.delete(test) && waiting.size === 0) act();
    });
  }
}
