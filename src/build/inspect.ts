// Judges an entry's files against a quick render, and writes nothing.
import { existsSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { codeOf, reasonFor, showPath } from '../files/file-errors.js';
import { listSequence } from '../files/sequence.js';
import { counted, showBytes } from '../messages/amounts.js';
import { encodeToFit, smallerLooks } from '../render/fit.js';
import type { Look } from '../render/look.js';
import type { Output } from '../render/output.js';
import type { Plan } from '../render/plan.js';
import { findStrays, type Target } from '../render/targets.js';
import { createHash } from 'node:crypto';
import { compareAnimations } from '../compare/animations.js';
import { describeDifferences } from '../compare/describe.js';
import { statOf } from '../files/look-up.js';
import { readChunks } from '../files/read-input.js';
import type { NewFile } from '../files/replace-files.js';
import { decodeAnimation } from '../formats/decode.js';
import { decodeText } from '../formats/text.js';
import { InputError } from '../messages/errors.js';
import { FORMATS, type Format } from '../render/formats.js';

/** The state of one output. A sequence is one output. */
export interface Finding {
  /** docs/build.md says what each means. */
  status: 'fresh' | 'built' | 'rebuilt' | 'missing' | 'stale' | 'damaged' | 'oversize' | 'invalid' | 'crashed';
  summary: string;
  details: string[];
  /** What it weighs on disk. */
  bytes: number;
  /** Files that fit a sequence's pattern but are no part of it. */
  strays?: string[];
}

export function finding(status: Finding['status'], summary = '', details: string[] = []): Finding {
  return { status, summary, details, bytes: 0 };
}

const MISSING = finding('missing', 'It is not built.');

/** Compares the file at a new file's path with that one's content, by decoded pixels and timing. */
async function compareFile(file: NewFile, format: Format): Promise<Finding> {
  const stats = statOf(file.path);
  if (stats === undefined) return MISSING;
  if (!stats.isFile()) return finding('damaged', 'It is not a file.');
  const found = await compareContent(file, format).catch((error: unknown) => {
    if (!(error instanceof InputError) && codeOf(error) === undefined) throw error;
    return finding('damaged', `It is unreadable: ${reasonFor(error).split(/\.(?: |$)/)[0]}.`);
  });
  return { ...found, bytes: Number(stats.size) };
}

async function compareContent({ path, content }: NewFile, format: Format): Promise<Finding> {
  // Raw frames may be too many to hold.
  if (format === 'rgb24') return sameOr(digest(readChunks(path)) === digest(content), 'pixels');
  const [held, wanted] = [readFileSync(path), Buffer.concat(Array.from(content, (block) => Buffer.from(block)))];
  if (held.equals(wanted)) return finding('fresh');
  // A figure is a program, so it is compared as text. A checkout may have changed its line ends.
  if (FORMATS[format].isFigure)
    return sameOr(decodeText(held) === decodeText(wanted), "its code, its art or putpixel's player");

  const comparison = await compareAnimations(await decodeAnimation(held), await decodeAnimation(wanted));
  const { a, b, same, differences } = comparison;
  if ((a.format === 'gif') !== (b.format === 'gif')) return sameOr(false, 'format');
  const aspects = new Intl.ListFormat('en-GB').format(differences).replace('plays', 'number of plays');
  return sameOr(same, aspects, describeDifferences(comparison));
}

function sameOr(isSame: boolean, aspects: string, details?: string[]): Finding {
  return isSame ? finding('fresh') : finding('stale', `The file differs from the scene in ${aspects}.`, details);
}

function digest(blocks: Iterable<Uint8Array>): string {
  const hash = createHash('sha256');
  for (const block of blocks) hash.update(block);
  return hash.digest('hex');
}

/**
 * A file that was lowered to fit its budget gives way to a better look only once that takes no more than this share
 * of it. Nearer the limit either will do, since which of them fits depends on the version of zlib.
 */
const CLEAR_FIT = 0.9;
/** How many of a sequence's faulty files are named. */
const MAX_LISTED = 5;

/** A finding for each target, in order. */
export async function inspectOutputs(plan: Plan, targets: readonly Target[]): Promise<Finding[]> {
  const { maxBytes } = plan.look;
  const quick = (look: Look): Plan => ({
    ...plan,
    look: { ...look, optimize: false, maxBytes: Infinity },
    hooks: { onProgress: plan.hooks.onProgress },
  });
  // An output waits in its own folder, which a check must not touch and may not be allowed to.
  const aside = (target: Target, n = 0): { target: Target } => ({
    target: { ...target, path: join(tmpdir(), `putpixel-check-${n}`, basename(target.path)) },
  });
  function weighed(found: Finding): Finding {
    if (found.status !== 'fresh' || found.bytes <= maxBytes) return found;
    const summary = `At ${showBytes(found.bytes)} it is ${showBytes(found.bytes - maxBytes)} over budget.`;
    return { ...found, status: 'oversize', summary };
  }

  /** Tries each look that a budget may have led to, from the best down. */
  async function judge(target: Target, output: Output, looks = smallerLooks(plan, output)): Promise<Finding> {
    const [lower, ...rest] = looks;
    const found = await compareOutput(target, output);
    if (found.status === 'fresh' || output.bytes() <= CLEAR_FIT * maxBytes || !lower) return weighed(found);
    return encodeToFit(quick(lower), [aside(target)], ([next]) => judge(target, next, rest));
  }

  const findings = targets.map(() => MISSING);
  const present = targets.filter(({ path, isSequence }) => (isSequence ? listSequence(path)[0] : existsSync(path)));
  if (present.length === 0) return findings;
  await encodeToFit(quick(plan.look), present.map(aside), async (outputs) => {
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
