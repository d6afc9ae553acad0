import type { AnimationInfo } from '../formats/animation.js';
import { counted } from '../messages/amounts.js';
import { showPath } from '../files/file-errors.js';
import type { Change, Changes, Comparison } from './animations.js';
import type { ByteComparison, FileComparison } from './files.js';
import type { FolderComparison, FolderEntry } from './folders.js';
import type { Pair } from './pixels.js';
import { describeShift } from './timeline.js';
import { showArea } from './tolerance.js';

/** How two files differ, in words: a line for each finding, and none if they are the same. */
export function describeDifferences(comparison: FileComparison | ByteComparison): string[] {
  if ('bytes' in comparison) {
    const sizes = against(String(comparison.bytes.a), String(comparison.bytes.b));
    return comparison.same ? [] : [`the bytes differ (${sizes}), and putpixel does not read this kind of file`];
  }
  const { a, b, differences, changes, picture } = comparison;
  const both = (show: (side: AnimationInfo) => string): string => `${show(a)} against ${show(b)}`;
  const lines: string[] = [];
  const [isResized, isRedrawn] = [differences.includes('size'), differences.includes('pixels')];
  if (isResized) {
    lines.push(`size: ${both(({ width, height }) => `${width}x${height}`)}`);
    lines.push(`the area that both have ${changes ? 'differs too' : 'is the same'}`);
  } else if (differences.length > 0 && !isRedrawn) lines.push('the pictures are the same, and only the timing differs');
  if (changes?.framesLate) lines.push(`the second file has the same frames, but ${describeShift(changes.framesLate)}`);
  else if (isRedrawn && differences.includes('timing')) lines.push('both the pictures and their timing differ');
  if (differences.includes('duration')) lines.push(`duration: ${both(({ milliseconds }) => seconds(milliseconds))}`);
  if (differences.includes('plays')) lines.push(`plays: ${both(({ plays }) => describePlays(plays))}`);
  if (changes) lines.push(...describeChanges(comparison, changes));
  if (picture) lines.push(`diff picture: ${showPath(picture)}`);
  return lines;
}

function describeChanges({ a, b }: Comparison, { first, worst, frameCounts, largestDifference }: Changes): string[] {
  const all = Math.min(a.width, b.width) * Math.min(a.height, b.height);
  const pixelsOf = ({ pixels, area }: Change): string =>
    `${counted(pixels, 'pixel')} of ${all}${area ? `, within ${showArea(area)}` : ''}`;
  const largest = `largest difference in colour: ${largestDifference} of 255`;
  if (a.frameCount === 1 && b.frameCount === 1) return [`changed: ${pixelsOf(first)}`, largest];

  function describe(name: string, change: Change): string[] {
    const { milliseconds, frames } = change;
    const frame = (index: number, side: AnimationInfo): string =>
      `frame ${index}${side.frameCount > 1 && milliseconds >= side.milliseconds ? ' (ended)' : ''}`;
    const when = `${seconds(milliseconds)}: ${against(frame(frames.a, a), frame(frames.b, b))}`;
    return [`${name} at ${when}`, `changed there: ${pixelsOf(change)}`];
  }
  return [
    `frames that differ: ${against(`${frameCounts.a} of ${a.frameCount}`, `${frameCounts.b} of ${b.frameCount}`)}`,
    ...describe('first', first),
    ...(worst.milliseconds > first.milliseconds ? describe('worst', worst) : []),
    largest,
  ];
}

function against(a: string, b: string): string {
  return a === b ? a : `${a} against ${b}`;
}

/** The report on two files. */
export function describeFiles(comparison: FileComparison | ByteComparison, { a, b }: Pair<string>): string[] {
  const tolerance = 'tolerance' in comparison ? [`tolerance: ${comparison.tolerance}`] : [];
  return [
    `${a} and ${b} ${comparison.same ? 'are the same' : 'differ'}`,
    ...indent([...describeDifferences(comparison), ...tolerance]),
  ];
}

/** The report on two folders: each path that is not the same, then the totals. */
export function describeFolders(comparison: FolderComparison, names: Pair<string>): string[] {
  const { files, framesLate = {}, tolerance } = comparison;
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
  return [
    ...lines,
    ...Object.entries(framesLate).map(
      ([pattern, by]) => `${pattern}: ${names.b} has the same frames, but ${describeShift(by)}`,
    ),
    ...(tolerance ? [`tolerance: ${tolerance}`] : []),
    `${counted(files.length, 'file')}: ${totals.join(', ')}`,
  ];
}

function indent(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

/** With as many decimals as it takes, so that two different durations never read alike. */
function seconds(milliseconds: number): string {
  return `${(milliseconds / 1000).toFixed(6).replace(/0{1,4}$/, '')} s`;
}

export function describePlays(plays: AnimationInfo['plays']): string {
  return plays === 'forever' ? 'for ever' : plays === 1 ? 'once' : `${plays} times`;
}
