// The `putpixel/vitest` entry point. Importing it adds `toMatchGolden` to vitest's `expect`.
// A bare import stays in the type declarations, which can add only to a module that they import.
import 'vitest';
import { expect } from 'vitest';
import type { GoldenMatchers, MatchGoldenOptions } from './golden/matchers/match.js';
import { toMatchGolden } from './golden/matchers/vitest.js';

export type { MatchGoldenOptions };

declare module 'vitest' {
  // The type parameters are left out, as vitest 4 and 5 declare different ones.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface Assertion extends GoldenMatchers {}
}

expect.extend({ toMatchGolden });
