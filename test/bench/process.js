import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { median, milliseconds } from './timer.js';

export const FLIGHT = resolve('test/workloads/flight.ts');

/** Without Node's own variables: NODE_EXTRA_CA_CERTS alone can double the time that `node -e 0` takes. */
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('NODE_')));

/** Runs a program to its end, and gives its standard output. */
export function run(program, args) {
  return execFileSync(program, args, { env, maxBuffer: 1 << 30, stdio: ['ignore', 'pipe', 'pipe'] });
}

export const putpixel = (...args) => run(process.execPath, [resolve('bin/putpixel.js'), ...args]);

/** A contender for `sideBySide`. */
export const timed = (work) => () => milliseconds(work);

/** A benchmark's result if one of the programs is not installed. */
export function skipWithout(...programs) {
  const missing = programs.find((program) => spawnSync(program, ['--version']).error);
  return missing && { skipped: `It needs ${missing}.` };
}

/** Gives `work` a function that makes paths in a folder which lasts as long as it does. */
export async function withScratch(work) {
  const folder = mkdtempSync(join(tmpdir(), 'putpixel-bench-'));
  try {
    return await work((name = '') => join(folder, name));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The median of five runs of the command. */
export function peakMegabytes(...args) {
  const words = ['--require', './test/bench/report-peak.cjs', 'bin/putpixel.js', ...args];
  return median(Array.from({ length: 5 }, () => Number(String(run(process.execPath, words)).split('\n').at(-1))));
}
