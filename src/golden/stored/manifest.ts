// The text file at the heart of a golden. docs/goldens.md describes the format.
import { InputError, show } from '../../messages/errors.js';
import { MAX_FRAMES } from '../../scene/values.js';
import { Hashes } from './hashes.js';

export interface Manifest {
  name: string;
  /** The path from the golden's folder to the config that recorded it, if one did. */
  config?: string;
  /** What the frames were rendered with: for the reader, for explaining a failure, and for drawing them again. */
  options: Record<string, unknown>;
  /** As in `320x200`. */
  size: string;
  fps: number;
  /** By frame, the microseconds of those that last longer or shorter than `fps` says. */
  delays: Map<number, number>;
  /** How often it plays in all; 0 is for ever. */
  plays: number;
  /** The frames that are kept as PNG files. */
  keyframes: number[];
  /** Whether one file keeps every frame. */
  hasAnimation: boolean;
  hashes: Hashes;
  /** Present in formats 1 and 2, which know no config or plays, and have digests of the delays and of the animation. */
  old?: { delays?: string; animation?: string };
}

const VERSION = 3;

/** A manifest from a later putpixel: it is neither judged nor overwritten. */
export class NewerManifest extends InputError {}

export function microsecondsOf({ fps, delays }: Pick<Manifest, 'fps' | 'delays'>, frame: number): number {
  return delays.get(frame) ?? Math.round(1e6 / fps);
}

/** Every frame's, in microseconds. */
export function delaysOf(manifest: Manifest): number[] {
  return manifest.hashes.frames.map((frame) => microsecondsOf(manifest, frame));
}

/** Each frame has a line of its own, and no line sums up others, so changes to different frames merge. */
export function formatManifest(manifest: Manifest): string {
  const { name, config, options, size, fps, delays, plays, keyframes, hasAnimation, hashes } = manifest;
  const delayOf = (frame: number): string => (delays.has(frame) ? ` ${microsecondsOf(manifest, frame) / 1000}ms` : '');
  return [
    `putpixel golden ${VERSION}`,
    `name ${JSON.stringify(name)}`,
    ...(config === undefined ? [] : [`config ${JSON.stringify(config)}`]),
    ...Object.entries(options).map(([option, value]) => `option ${JSON.stringify(option)} ${JSON.stringify(value)}`),
    `size ${size}`,
    `fps ${fps}`,
    ...(plays === 0 ? [] : [`plays ${plays}`]),
    `keep ${hasAnimation ? 'animation' : keyframes.length === hashes.frames.length ? 'all' : keyframes.join(' ')}`,
    '',
    ...Array.from(hashes, ([frame, hash]) => `${frame} ${hash}${delayOf(frame)}`),
    '',
  ].join('\n');
}

const DIGEST = /^[\da-f]{16}$/;
const FIELDS: Record<string, RegExp> = {
  name: /^".*"$/s,
  config: /^".*"$/s,
  size: /^\d+x\d+$/,
  fps: /^\d+(\.\d+)?$/,
  plays: /^\d+$/,
  keep: /^(animation|all|\d+(\s+\d+)*)$/,
  // Of formats 1 and 2.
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
  const isOld = readVersion(lines.next().value?.[0].trim() ?? '') < 3;
  checkRanges(text);

  const fields = new Map<string, string>();
  const options: [string, unknown][] = [];
  const [hashes, delays] = [new Hashes(), new Map<number, number>()];
  for (const found of lines) {
    const line = found[0].trim();
    const problem = /^\d/.test(line) ? readRun(line, hashes, delays) : readField(line, fields, options);
    if (problem) throw new InputError(`${lineAt(found.index)}, ${show(line)}, ${problem}`);
  }

  const [name, size, fps, kept] = ['name', 'size', 'fps', isOld ? 'keyframes' : 'keep'].map((field) => {
    const value = fields.get(field);
    if (value === undefined) throw new InputError(`it has no "${field}" line`);
    return value;
  });
  const [listed, declared] = [hashes.frames.length, fields.get('frames')];
  if (declared && Number(declared) !== listed)
    throw new InputError(`it declares ${declared} frames but lists ${listed}`);
  if (listed === 0) throw new InputError('it lists no frames');
  const keyframes = kept === 'all' ? hashes.frames : (kept.match(/\d+/g) ?? []).map(Number);
  const stray = keyframes.find((frame) => hashes.indexOf(frame) < 0);
  if (stray !== undefined) throw new InputError(`keyframe ${stray} is not among its frames`);
  return {
    ...{ name, config: fields.get('config'), options: Object.fromEntries(options), size, keyframes, hashes },
    ...{ fps: Number(fps), delays, plays: Number(fields.get('plays') ?? 0) },
    hasAnimation: kept === 'animation' || fields.has('animation'),
    old: isOld ? { delays: fields.get('delays'), animation: fields.get('animation') } : undefined,
  };
}

/** One short line can stand for millions of frames, so these are added up before any takes memory. */
function checkRanges(text: string): void {
  let count = 0;
  for (const [, first, last] of text.matchAll(/^[ \t]*(\d+)-(\d+)/gm))
    count += Math.max(0, Number(last) - Number(first) + 1);
  if (count > MAX_FRAMES) throw new InputError(`it goes past the limit of ${MAX_FRAMES} frames`);
}

/** Takes in a line of hashes, or says what is wrong with it. */
function readRun(line: string, hashes: Hashes, delays: Manifest['delays']): string | undefined {
  const run = /^(\d+)(?:-(\d+))?\s+([\da-f]{16})(?:\s+(\d+(?:\.\d+)?)ms)?$/i.exec(line);
  if (!run) return 'cannot be read';
  const [first, last] = [Number(run[1]), Number(run[2] ?? run[1])];
  if (first <= (hashes.frames.at(-1) ?? -1) || last < first) {
    return 'repeats a frame or is out of order, as after a merge by hand';
  }
  if (last >= 2 * MAX_FRAMES) return `goes past the limit of ${MAX_FRAMES} frames`;
  for (let frame = first; frame <= last; frame++) hashes.add(frame, run[3]);
  if (run[4]) delays.set(first, Math.round(1000 * Number(run[4])));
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
    else fields.set(field, value.startsWith('"') ? (JSON.parse(value) as string) : value);
    return undefined;
  } catch {
    return 'cannot be read';
  }
}

function readVersion(line: string): number {
  const version = Number(/^putpixel golden (\d+)$/.exec(line)?.[1]);
  if (version > VERSION)
    throw new NewerManifest(`it is in format ${version}, and this putpixel reads up to ${VERSION}`);
  if (!(version >= 1)) throw new InputError('it does not start with "putpixel golden" and its format');
  return version;
}
