import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { project } from '../support/project.js';

// tsc fails on an expected error that does not come, so neither `any` nor `never` can pass.
const SCENE = `import { defineScene, type Bitmap } from 'putpixel';
type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
const typeOf = <Actual,>(_: Actual) => ({ is<Wanted>(_: Same<Actual, Wanted>) {} });

export default defineScene({
  params: {
    speed: { default: 2 },
    trail: { default: false },
    mode: { default: 'a', choices: ['a', 'b'] },
    car: { image: './car.png' },
  },
  keys: { left: 'turn' },
  setup: ({ params }) => ({ x: params.speed, names: ['a'] }),
  update({ params, state, keys }) {
    typeOf(params.speed).is<number>(true);
    typeOf(params.trail).is<boolean>(true);
    typeOf(params.mode).is<'a' | 'b'>(true);
    typeOf(params.car).is<Bitmap>(true);
    typeOf(keys.left).is<boolean>(true);
    // @ts-expect-error
    params.sped;
    // @ts-expect-error
    keys.right;
    // @ts-expect-error
    state.y;
  },
  draw(_, { state }) {
    typeOf(state).is<{ x: number; names: string[] }>(true);
  },
});`;

test('params, state and keys are inferred, and a wrong name is an error', () => {
  const compilerOptions = {
    ...{ strict: true, noEmit: true, skipLibCheck: true, types: [], lib: ['ES2023'], module: 'NodeNext' },
    paths: { putpixel: [resolve('src/index.ts')] },
  };
  const here = project({
    'scene.mts': SCENE,
    'tsconfig.json': JSON.stringify({ compilerOptions }),
  });
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  const { status, stdout } = spawnSync(process.execPath, [tsc, '-p', here.dir], { encoding: 'utf8' });
  expect([stdout, status]).toEqual(['', 0]);
});
