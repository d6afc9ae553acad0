import type { GoldenCheck } from '../golden-check.js';
import { checkFor, match, numbered, type MatchArguments, type MatchResult } from './match.js';

/** What is used of a Jest matcher's `this`. Jest has no public way to the state of its snapshots. */
interface JestState {
  isNot?: boolean;
  testPath: string;
  currentTestName?: string;
  currentConcurrentTestName?(): string | undefined;
  currentTestIdentity?(): object | undefined;
  snapshotState: {
    _updateSnapshot: GoldenCheck['update'];
    _counters: Map<string, number>;
    _bumpCounter?(key: string, test: object | undefined): number;
  };
}

/** `toMatchGolden` for Jest's `expect.extend`. */
export function toMatchGolden(this: JestState, received: unknown, ...args: MatchArguments): Promise<MatchResult> {
  const title = this.currentConcurrentTestName?.() ?? this.currentTestName;
  if (title === undefined) throw new Error('toMatchGolden works only inside a test.');
  const runner = ['jest', '--runTestsByPath'];
  const check = checkFor(received, args, { path: this.testPath, title, runner, isNot: this.isNot });
  const name = check.name ?? numbered(title, countUse(this, title));
  return match({ ...check, name, update: this.snapshotState._updateSnapshot });
}

/** Counts beside the snapshots, as Jest winds their counts back when it retries a test. */
function countUse({ snapshotState, currentTestIdentity }: JestState, title: string): number {
  const key = `golden of ${title}`;
  if (snapshotState._bumpCounter) return snapshotState._bumpCounter(key, currentTestIdentity?.());
  const count = (snapshotState._counters.get(key) ?? 0) + 1;
  snapshotState._counters.set(key, count);
  return count;
}
