// Whether one file on disk shows what a render would put there.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { compareAnimations } from '../compare/animations.js';
import { describeDifferences } from '../compare/describe.js';
import { codeOf, reasonFor } from '../files/file-errors.js';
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

export const MISSING = finding('missing', 'It is not built.');

/** Compares the file at a new file's path with that one's content, by decoded pixels and timing. */
export async function compareFile(file: NewFile, format: Format): Promise<Finding> {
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
