import { expect, test } from 'vitest';
import { project } from '../support/project.js';
import { findBreaks } from './signatures.js';

test('every export of the release takes what it took, and gives what it gave', () => {
  expect(findBreaks('test/package/released/types.d.ts', ['src/index.ts', 'src/node.ts', 'src/vitest.ts'])).toEqual([
    // A run makes the context, so only code that builds one by hand must add these.
    'defineScene().update(context).pointer is required',
    'defineScene().draw(context).fade is required',
    'defineScene().draw(context).pointer is required',
  ]);
});

test('a break is told from an addition', () => {
  const changes = [
    ['(a: number): void', '(a: number | string, b?: number): number'],
    ['(o: { a?: number }): { f: "gif" }', '(o: { a?: number; b?: number }): { f: "gif" | "mp4"; more: number }'],
    ['(o: { on(a: number): void }): void', '(o: { on(a: number, b: number): void }): void'],
    ['(a: number): void', '(a: number, b: number): void', 'f3 needs another argument'],
    ['(a: number, b?: number): void', '(a: number): void', 'f4(b) is gone'],
    ['(o: { a?: number }): void', '(o: { b?: number }): void', 'f5(o).a is gone'],
    ['(o: { a: number }): void', '(o: { a: number; b: number }): void', 'f6(o).b is required'],
    ['(a: "x" | "y"): void', '(a: "x"): void', 'f7(a) was "x" | "y", and is "x"'],
    [
      '(): Promise<{ a: number }[]>',
      '(): Promise<{ a?: number }[]>',
      'f8()<0><0>.a was number, and is number | undefined',
    ],
  ];
  const declare = (side) => changes.map((change, n) => `export declare function f${n}${change[side]};`).join('\n');
  const here = project({ 'was.d.ts': `${declare(0)}export type T = 1;`, 'is.d.ts': declare(1) });
  const breaks = [...changes.flatMap((change) => change.slice(2)), 'T is gone'];
  expect(findBreaks(here.path('was.d.ts'), [here.path('is.d.ts')])).toEqual(breaks);
});
