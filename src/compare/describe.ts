import type { AnimationInfo } from '../formats/animation.js';
import { counted } from '../messages/amounts.js';
import { showPath } from '../files/file-errors.js';
import type { Changes, Comparison } from './animations.js';
import type { FileComparison } from './files.js';
import type { FolderComparison, FolderEntry } from './folders.js';
import type { Pair } from './pixels.js';

/** How two files differ, in words: a line for each finding, and none if they are the same. */
export function describeDifferences(comparison: FileComparison): string[] {
  const { a, b, differences, changes, picture } = comparison;
  const both = (show: (side: AnimationInfo) => string): string => `${show(a)} against ${show(b)}`;
  const lines: string[] = [];
  if (differences.includes('size')) lines.push(`size: ${both(({ width, height }) => `${width}x${height}`)}`);
  else if (differences.length > 0 && !differences.includes('pixels')) {
    lines.push('the pictures are the same, and only the timing differs');
  }
  if (differences.includes('duration')) lines.push(`duration: ${both(({ milliseconds }) => seconds(milliseconds))}`);
  if (differences.includes('plays')) lines.push(`plays: ${both(({ plays }) => times(plays))}`);
  if (changes) lines.push(...describeChanges(comparison, changes));
  if (picture) lines.push(`diff picture: ${showPath(picture)}`);
  return lines;
}

function describeChanges({ a, b }: Comparison, { first, frameCounts }: Changes): string[] {
  const { area, frames } = first;
  const where = area ? `, within ${area.x},${area.y},${area.width}x${area.height}` : '';
  const pixels = `${counted(first.pixels, 'pixel')} of ${a.width * a.height}${where}`;
  if (a.frameCount === 1 && b.frameCount === 1) return [`changed: ${pixels}`];
  const frame = (index: number, side: AnimationInfo): string =>
    `frame ${index}${side.frameCount > 1 && first.milliseconds >= side.milliseconds ? ' (ended)' : ''}`;
  return [
    `frames that differ: ${against(`${frameCounts.a} of ${a.frameCount}`, `${frameCounts.b} of ${b.frameCount}`)}`,
    `first at ${seconds(first.milliseconds)}: ${against(frame(frames.a, a), frame(frames.b, b))}`,
    `changed there: ${pixels}`,
  ];
}

function against(a: string, b: string): string {
  return a === b ? a : `${a} against ${b}`;
}

/** The report on two files. */
export function describeFiles(comparison: FileComparison, { a, b }: Pair<string>): string[] {
  return [`${a} and ${b} ${comparison.same ? 'are the same' : 'differ'}`, ...indent(describeDifferences(comparison))];
}

/** The report on two folders: each path that is not the same, then the totals. */
export function describeFolders({ files }: FolderComparison, names: Pair<string>): string[] {
  const words: Record<FolderEntry['status'], string> = {
    same: 'the same',
    different: 'different',
    'only-in-a': `only in ${names.a}`,
    'only-in-b': `only in ${names.b}`,
    unreadable: 'unreadable',
  };
  const lines = files.flatMap((file) => {
    if (file.status === 'same') return [];
    const details = 'error' in file ? [file.error] : 'differences' in file ? describeDifferences(file) : [];
    return [`${file.path}: ${words[file.status]}`, ...indent(details)];
  });
  const totals = Object.entries(words).flatMap(([status, word]) => {
    const count = files.filter((file) => file.status === status).length;
    return count > 0 ? [`${count} ${word}`] : [];
  });
  return [...lines, `${counted(files.length, 'file')}: ${totals.join(', ')}`];
}

function indent(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

/** With as many decimals as it takes, so that two different durations never read alike. */
function seconds(milliseconds: number): string {
  return `${(milliseconds / 1000).toFixed(6).replace(/0{1,4}$/, '')} s`;
}

function times(plays: AnimationInfo['plays']): string {
  return plays === 'forever' ? 'for ever' : plays === 1 ? 'once' : `${plays} times`;
}
