// The text file at the heart of a golden. docs/goldens.md describes the format.
import { InputError, show } from '../../messages/errors.js';
import { MAX_FRAMES } from '../../scene/values.js';
import { Hashes } from './hashes.js';

export interface Manifest {
  name: string;
  /** What the frames were rendered with: for the reader, for explaining a failure, and for drawing them again. */
  options: Record<string, unknown>;
  /** As in `320x200`. */
  size: string;
  fps: number;
  /** A digest of how long each frame lasts, if they are not all alike. */
  delays?: string;
  /** The frames that are kept as PNG files. */
  keyframes: number[];
  /** A digest of the file that keeps every frame, if there is one. */
  animation?: string;
  hashes: Hashes;
}

const VERSION = 2;

/** A manifest from a later putpixel: it is neither judged nor overwritten. */
export class NewerManifest extends InputError {}

export function formatManifest(manifest: Manifest): string {
  const { name, options, size, fps, delays, keyframes, animation, hashes } = manifest;
  return [
    `putpixel golden ${VERSION}`,
    `name ${JSON.stringify(name)}`,
    ...Object.entries(options).map(([option, value]) => `option ${JSON.stringify(option)} ${JSON.stringify(value)}`),
    `size ${size}`,
    `fps ${fps}`,
    `frames ${hashes.frames.length}`,
    `keyframes ${keyframes.length === hashes.frames.length ? 'all' : keyframes.join(' ')}`,
    ...(delays ? [`delays ${delays}`] : []),
    ...(animation ? [`animation ${animation}`] : []),
    '',
    ...Array.from(hashes, ([frame, hash]) => `${frame} ${hash}`),
    '',
  ].join('\n');
}

const DIGEST = /^[\da-f]{16}$/;
const FIELDS: Record<string, RegExp> = {
  name: /^".*"$/s,
  size: /^\d+x\d+$/,
  fps: /^\d+(\.\d+)?$/,
  frames: /^[1-9]\d*$/,
  keyframes: /^(all|\d+(\s+\d+)*)$/,
  delays: DIGEST,
  colors: /^rgba$/,
  animation: DIGEST,
};

export function parseManifest(text: string): Manifest {
  const lineAt = (index: number): string => `line ${text.slice(0, index).split('\n').length}`;
  const conflict = text.search(/^[ \t]*(<{7}|={7}|>{7}|\|{7})/m);
  if (conflict >= 0) throw new InputError(`${lineAt(conflict)} is left from a merge conflict`);
  const lines = text.matchAll(/\S[^\n]*/g);
  checkVersion(lines.next().value?.[0].trim() ?? '');
  checkRanges(text);

  const fields = new Map<string, string>();
  const options: [string, unknown][] = [];
  const hashes = new Hashes();
  for (const found of lines) {
    const line = found[0].trim();
    const problem = /^\d/.test(line) ? readRun(line, hashes) : readField(line, fields, options);
    if (problem) throw new InputError(`${lineAt(found.index)}, ${show(line)}, ${problem}`);
  }

  const [name, size, fps, count, kept] = ['name', 'size', 'fps', 'frames', 'keyframes'].map((field) => {
    const value = fields.get(field);
    if (value === undefined) throw new InputError(`it has no "${field}" line`);
    return value;
  });
  const listed = hashes.frames.length;
  if (Number(count) !== listed) throw new InputError(`it declares ${count} frames but lists ${listed}`);
  const keyframes = kept === 'all' ? hashes.frames : kept.split(/\s+/).map(Number);
  const stray = keyframes.find((frame) => hashes.indexOf(frame) < 0);
  if (stray !== undefined) throw new InputError(`keyframe ${stray} is not among its frames`);
  const [delays, animation] = [fields.get('delays'), fields.get('animation')];
  return { name, options: Object.fromEntries(options), size, fps: Number(fps), keyframes, hashes, delays, animation };
}

/** One short line can stand for millions of frames, so these are added up before any takes memory. */
function checkRanges(text: string): void {
  let count = 0;
  for (const [, first, last] of text.matchAll(/^[ \t]*(\d+)-(\d+)/gm))
    count += Math.max(0, Number(last) - Number(first) + 1);
  if (count > MAX_FRAMES) throw new InputError(`it goes past the limit of ${MAX_FRAMES} frames`);
}

/** Takes in a line of hashes, or says what is wrong with it. */
function readRun(line: string, hashes: Hashes): string | undefined {
  const run = /^(\d+)(?:-(\d+))?\s+([\da-f]{16})$/i.exec(line);
  if (!run) return 'cannot be read';
  const [first, last] = [Number(run[1]), Number(run[2] ?? run[1])];
  if (first <= (hashes.frames.at(-1) ?? -1) || last < first) {
    return 'repeats a frame or is out of order, as after a merge by hand';
  }
  if (last >= 2 * MAX_FRAMES) return `goes past the limit of ${MAX_FRAMES} frames`;
  for (let frame = first; frame <= last; frame++) hashes.add(frame, run[3]);
  return undefined;
}

/** Takes in any other line, or says what is wrong with it. */
function readField(line: string, fields: Map<string, string>, options: [string, unknown][]): string | undefined {
  const option = /^option\s+("(?:[^"\\]|\\.)*")\s+(.+)$/s.exec(line);
  const [, field = '', value = ''] = /^([a-z]+)\s+(.+)$/s.exec(line) ?? [];
  if (!option && !(Object.hasOwn(FIELDS, field) && FIELDS[field].test(value))) return 'cannot be read';
  if (fields.has(field)) return `gives ${field} a second time, as after a merge by hand`;
  try {
    if (option) options.push([JSON.parse(option[1]) as string, JSON.parse(option[2])]);
    else fields.set(field, field === 'name' ? (JSON.parse(value) as string) : value);
    return undefined;
  } catch {
    return 'cannot be read';
  }
}

function checkVersion(line: string): void {
  const version = Number(/^putpixel golden (\d+)$/.exec(line)?.[1]);
  if (version > VERSION)
    throw new NewerManifest(`it is in format ${version}, and this putpixel reads up to ${VERSION}`);
  if (!(version >= 1)) throw new InputError('it does not start with "putpixel golden" and its format');
}
