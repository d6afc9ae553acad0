// Whether one file on disk shows what a render would put there.
import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { compareAnimations, type Difference } from '../compare/animations.js';
import { describeDifferences } from '../compare/describe.js';
import { decodeAnimation } from '../formats/decode.js';
import { decodeText } from '../formats/text.js';
import { codeOf, reasonFor } from '../files/file-errors.js';
import type { NewFile } from '../files/replace-files.js';
import type { Output } from '../render/output.js';
import { InputError } from '../messages/errors.js';
import type { BuildStatus, Finding } from './result.js';

const ASPECTS: Record<Difference, string> = {
  size: 'size',
  pixels: 'pixels',
  timing: 'timing',
  duration: 'duration',
  plays: 'number of plays',
};

/** What can be told of a file without reading it: `fresh` means only that it is there. */
export function lookAt(path: string): Finding {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return finding('damaged', 'It is not a file.');
    return { ...finding('fresh'), bytes: stats.size };
  } catch (error) {
    return ['ENOENT', 'ENOTDIR'].includes(codeOf(error) ?? '') ? finding('missing', 'It is not built.') : unread(error);
  }
}

/** Compares the file at a new file's path with that one's content, by decoded pixels and timing. */
export async function compareFile(file: NewFile, output: Output): Promise<Finding> {
  const found = lookAt(file.path);
  if (found.status !== 'fresh') return found;
  const { bytes } = found;
  const { format } = output.target;
  try {
    return {
      ...(format === 'rgb24'
        ? compareRaw(file, output, bytes)
        : format === 'html'
          ? compareFigure(file)
          : await compareImage(file)),
      bytes,
    };
  } catch (error) {
    if (!(error instanceof InputError) && codeOf(error) === undefined) throw error;
    return { ...unread(error), bytes };
  }
}

function bytesOf({ content }: NewFile): Buffer {
  return Buffer.concat(Array.from(content, (block) => Buffer.from(block)));
}

/** A figure is a program, so it is compared as text. A checkout may have changed its line ends. */
function compareFigure(file: NewFile): Finding {
  const isSame = decodeText(readFileSync(file.path)) === decodeText(bytesOf(file));
  return isSame
    ? finding('fresh')
    : finding('stale', "The file differs from the scene in its code, its art or putpixel's player.");
}

async function compareImage(file: NewFile): Promise<Finding> {
  const [held, wanted] = [readFileSync(file.path), bytesOf(file)];
  if (held.equals(wanted)) return finding('fresh');
  const comparison = await compareAnimations(await decodeAnimation(held), await decodeAnimation(wanted));
  const { a, b, differences } = comparison;
  if ((a.format === 'gif') !== (b.format === 'gif')) {
    return finding('stale', `Its format is ${a.format.toUpperCase()}, not ${b.format.toUpperCase()}.`);
  }
  if (comparison.same) return finding('fresh');
  const aspects = new Intl.ListFormat('en-GB').format(differences.map((difference) => ASPECTS[difference]));
  return {
    ...finding('stale', `The file differs from the scene in ${aspects}.`),
    details: describeDifferences(comparison),
  };
}

/** Raw frames may be too many to hold, so they are read a block at a time. */
function compareRaw({ path, content }: NewFile, { width, height, timeline }: Output, bytes: number): Finding {
  const frameBytes = 3 * width * height;
  if (bytes !== frameBytes * timeline.length) {
    return finding('stale', `It holds ${bytes} bytes, and the scene's frames take ${frameBytes * timeline.length}.`);
  }
  const file = openSync(path, 'r');
  try {
    let start = 0;
    for (const block of content) {
      const held = Buffer.alloc(block.length);
      readSync(file, held, 0, held.length, start);
      if (!held.equals(block)) {
        const frame = Math.floor((start + held.findIndex((byte, at) => byte !== block[at])) / frameBytes);
        return finding('stale', `The file differs from the scene in pixels, first on frame ${frame}.`);
      }
      start += block.length;
    }
    return finding('fresh');
  } finally {
    closeSync(file);
  }
}

function unread(error: unknown): Finding {
  const [reason] = reasonFor(error).split(/\.(?: |$)/);
  return finding('damaged', `It is unreadable: ${reason.replace(/^(It|Its|The|A)\b/, (word) => word.toLowerCase())}.`);
}

function finding(status: BuildStatus, summary = ''): Finding {
  return { status, summary, details: [], bytes: 0 };
}
