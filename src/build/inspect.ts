// Judges an entry's files against a quick render, and writes nothing.
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { showPath } from '../files/file-errors.js';
import { listSequence, naturalOrder } from '../files/sequence.js';
import { counted, showBytes } from '../messages/amounts.js';
import { encodeToFit, smallerLooks } from '../render/fit.js';
import type { Look } from '../render/look.js';
import type { Output } from '../render/output.js';
import type { Plan } from '../render/plan.js';
import type { Target } from '../render/targets.js';
import { compareFile, MISSING, type Finding } from './compare-file.js';

/**
 * A file that was lowered to fit its budget gives way to a better look only once that takes no more than this share
 * of it. Nearer the limit either will do, since which of them fits depends on the version of zlib.
 */
const CLEAR_FIT = 0.9;
/** How many of a sequence's faulty files are named. */
const MAX_LISTED = 5;

/** Encodes some of an entry's targets from one render, and closes the outputs once they have been used. */
export async function withOutputs<Value>(
  plan: Plan,
  targets: readonly Target[],
  use: (outputs: Output[]) => Promise<Value>,
): Promise<Value> {
  const specs = targets.map((target) => ({ target }));
  const outputs = specs.length === 0 ? [] : await encodeToFit(plan, specs);
  try {
    return await use(outputs);
  } finally {
    for (const output of outputs) output.close();
  }
}

/** A finding for each target, in order. */
export async function inspectOutputs(plan: Plan, targets: readonly Target[]): Promise<Finding[]> {
  const { maxBytes } = plan.look;
  const quick = (look: Look): Plan => ({
    ...plan,
    look: { ...look, optimize: false, maxBytes: Infinity },
    hooks: { onProgress: plan.hooks.onProgress },
  });
  // An output waits in its own folder, which a check must not touch and may not be allowed to.
  const aside = (target: Target, n = 0): Target => ({
    ...target,
    path: join(tmpdir(), `putpixel-check-${n}`, basename(target.path)),
  });
  function weighed(found: Finding): Finding {
    if (found.status !== 'fresh' || found.bytes <= maxBytes) return found;
    const summary = `At ${showBytes(found.bytes)} it is ${showBytes(found.bytes - maxBytes)} over budget.`;
    return { ...found, status: 'oversize', summary };
  }

  /** Tries each look that a budget may have led to, from the best down. */
  async function judge(
    target: Target,
    output: Output,
    [lower, ...rest] = smallerLooks(plan, output),
  ): Promise<Finding> {
    const found = await compareOutput(target, output);
    if (found.status === 'fresh' || output.bytes() <= CLEAR_FIT * maxBytes || !lower) return weighed(found);
    return withOutputs(quick(lower), [aside(target)], ([next]) => judge(target, next, rest));
  }

  const findings = targets.map(() => MISSING);
  const present = targets.filter(({ path, isSequence }) => (isSequence ? listSequence(path)[0] : existsSync(path)));
  await withOutputs(quick(plan.look), present.map(aside), async (outputs) => {
    for (const [n, target] of present.entries()) findings[targets.indexOf(target)] = await judge(target, outputs[n]);
  });
  return findings;
}

/** What is found at the path of each of an output's files, in the target's folder. */
export async function compareFiles(target: Target, output: Output): Promise<(Finding & { path: string })[]> {
  const findings = [];
  for (const { path: made, content } of output.files()) {
    const path = join(dirname(target.path), basename(made));
    findings.push({ ...(await compareFile({ path, content }, target.format)), path });
  }
  return findings;
}

/** The files that fit a sequence's pattern but are no part of it. */
export function findStrays({ path, isSequence }: Target, files: readonly { path: string }[]): string[] {
  const own = new Set(files.map((file) => file.path));
  return (isSequence ? listSequence(path) : []).filter((file) => !own.has(file)).sort(naturalOrder);
}

async function compareOutput(target: Target, output: Output): Promise<Finding> {
  const files = await compareFiles(target, output);
  if (!target.isSequence) return files[0];
  const faulty = files.filter(({ status }) => status !== 'fresh');
  const listed = faulty.slice(0, MAX_LISTED).map(({ path, summary }) => `${showPath(path)}: ${summary}`);
  return {
    status: faulty[0]?.status ?? 'fresh',
    summary: faulty.length === 0 ? '' : `Out of date: ${faulty.length} of ${counted(files.length, 'file')}.`,
    details: listed,
    strays: findStrays(target, files),
    bytes: files.reduce((sum, { bytes }) => sum + bytes, 0),
  };
}
