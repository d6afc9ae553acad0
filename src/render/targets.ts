// Works out, from `out` and `format`, which files a render makes.
import { basename, extname, resolve } from 'node:path';
import { checkFiles, usedBy, type FileUse } from '../files/check-files.js';
import { InputError, show } from '../messages/errors.js';
import { nearestName, unknownName } from '../messages/suggest.js';
import { readNumber } from '../scene/values.js';
import { refuseTerminal, STDOUT } from '../files/standard-output.js';
import { isDevice } from '../files/look-up.js';
import { showPath } from '../files/file-errors.js';
import { counted } from '../messages/amounts.js';
import { COUNTER, listSequence, naturalOrder, sequenceFiles } from '../files/sequence.js';
import type { FrameSource } from '../frames/source.js';
import { checkFigureOptions } from './figure.js';
import { FORMAT_NAMES, FORMATS, type Format } from './formats.js';

export { STDOUT };

export interface Target {
  /** Absolute, or `-`. */
  path: string;
  format: Format;
  /** The path holds a counter, and stands for one file a frame. */
  isSequence: boolean;
  /** A grid of frames: a contact sheet of so many `frames`, or else a sprite sheet of them all. */
  sheet?: { frames?: number; columns?: number };
  /** How time that is left over at the end is dealt with, as in `resample`. It is the same for all of a render's targets. */
  rounding?: 'whole' | 'nearest';
}

export interface TargetOptions {
  /** One path or several, which share the render. Default: `out/<name>.gif`, or `.png` for a still. */
  out?: string | readonly string[];
  /** The format of outputs whose extension does not tell it. */
  format?: Format;
  /** Makes each single PNG a contact sheet of this many evenly spaced frames; `true` means 12. */
  sheet?: number | boolean;
  /** Makes each single PNG a sprite sheet of every frame, in this many columns; `true` makes it near square. */
  spriteSheet?: number | boolean;
  /** Shows one frame at several values of a parameter, as in `'height=10,20,40'`. A PNG is then a sheet of them. */
  vary?: string;
  /** The parameters that get a control in a figure. Default: all. */
  controls?: readonly string[];
  cwd?: string;
}

export const TARGET_OPTIONS = ['out', 'format', 'sheet', 'spriteSheet', 'vary', 'controls'] as const;

const MAX_SHEET = 1024;

export function planTargets(options: TargetOptions, name: string, isStill: boolean): Target[] {
  const asked = readSheet(options);
  const sheet = asked ?? (options.vary === undefined ? undefined : { frames: MAX_SHEET });
  if (sheet === undefined) return planFiles(options, name, isStill);
  const targets = planFiles(options, `${name}-${sheet.frames ? 'sheet' : 'sprites'}`, true);
  if (asked && !targets.some(isOnePng))
    throw new InputError('A sheet is one PNG. Give `out` a name such as sheet.png.');
  return targets.map((target) => (isOnePng(target) ? { ...target, sheet } : target));
}

function readSheet({ sheet = false, spriteSheet = false }: TargetOptions): Target['sheet'] {
  const range = { min: 1, max: MAX_SHEET, integer: true };
  if (sheet !== false && spriteSheet !== false) throw new InputError('Give `sheet` or `spriteSheet`, not both.');
  if (sheet !== false) return { frames: sheet === true ? 12 : readNumber('`sheet`', sheet, range) };
  if (spriteSheet === false) return undefined;
  return spriteSheet === true ? {} : { columns: readNumber('`spriteSheet`', spriteSheet, range) };
}

/** The targets of a source. Refuses those that would drop the frames that were asked for, or destroy a file that is read. */
export function targetsFor(
  { name, count, files, clip }: FrameSource,
  options: TargetOptions & { frames?: number },
): Target[] {
  const planned = planTargets(options, name, count === 1);
  // Browsers would stretch a short last frame of a GIF or an APNG.
  const rounding = planned.some(({ format }) => format === 'gif' || format === 'apng') ? 'whole' : 'nearest';
  const targets = planned.map((target): Target => ({ ...target, rounding }));
  checkFigureOptions(
    options,
    targets.some(({ format }) => FORMATS[format].isFigure),
  );
  if (options.frames !== undefined && count > 1 && targets.every(isOnePng)) {
    throw new InputError(
      `A PNG holds one frame, not ${count}. Name a sequence, such as ${name}-%04d.png, set \`format\` to apng, or pick one with \`frame\`.`,
    );
  }
  for (const { path } of targets) refuseTerminal(path);
  checkFiles(
    usedBy(clip ? 'the scene' : 'the render', files),
    targets.map((target, n) => filesOf(target, targets.length > 1 ? `output ${n + 1}` : 'the output')),
  );
  return targets;
}

export function filesOf({ path, isSequence }: Target, by: string): FileUse {
  return isSequence ? sequenceFiles(path, by) : { path, by };
}

/** Files of an earlier, longer sequence would pass for the end of the new one. */
export function describeLeftovers(targets: readonly Target[], written: readonly { path: string }[]): string[] {
  const left = targets.flatMap((target) => findStrays(target, written));
  if (left.length === 0) return [];
  return [
    `${counted(left.length, 'earlier file')}, such as ${showPath(left[0])}, stayed among the new frames. If that is not meant, empty the folder first.`,
  ];
}

/** Whether the target is a PNG of a single frame. */
export function isOnePng({ format, isSequence, sheet }: Omit<Target, 'path'>): boolean {
  return format === 'png' && !isSequence && sheet === undefined;
}

function planFiles({ out = [], format, cwd = '.' }: TargetOptions, name: string, isStill: boolean): Target[] {
  if (format !== undefined && !FORMAT_NAMES.includes(format)) throw unknownName('format', String(format), FORMAT_NAMES);
  const usual = format ?? (isStill ? 'png' : 'gif');
  const paths = [out].flat();
  if (paths.some((path) => typeof path !== 'string'))
    throw new InputError(`"out" must be a path or a list of paths, not ${show(out)}.`);
  if (paths.length === 0) {
    return [{ path: resolve(cwd, 'out', name + FORMATS[usual].extensions[0]), format: usual, isSequence: false }];
  }

  const targets = paths.map((path): Target => {
    if (path === STDOUT) return { path, format: usual, isSequence: false };
    if (path === '' || /[/\\]$/.test(path)) {
      throw new InputError(
        `The output "${path}" names no file. Write, say, "${path}${name}${FORMATS[usual].extensions[0]}".`,
      );
    }
    const target = {
      path: resolve(cwd, path),
      format: formatOf(path, isDevice(resolve(cwd, path)) ? usual : format),
      isSequence: COUNTER.test(basename(path)),
    };
    if (target.isSequence && target.format !== 'png') {
      throw new InputError(`"${path}" has a frame counter, but only PNG comes as a sequence. End the name in .png.`);
    }
    return target;
  });
  if (format !== undefined && !targets.some((target) => target.format === format)) {
    throw new InputError(`\`format\` says ${format}, but "${paths[0]}" says ${targets[0].format}. Change either.`);
  }
  return targets;
}

function formatOf(path: string, fallback: Format | undefined): Format {
  const extension = extname(path).toLowerCase();
  if (extension === '.png' && fallback === 'apng' && !COUNTER.test(basename(path))) return fallback;
  const format = FORMAT_NAMES.find((known) => FORMATS[known].extensions.includes(extension)) ?? fallback;
  if (format !== undefined) return format;
  const usual = FORMAT_NAMES.map((known) => FORMATS[known].extensions[0]);
  const nearest = nearestName(extension, usual);
  const guess = nearest === undefined ? '' : ` Did you mean "${nearest}"?`;
  throw new InputError(
    `Cannot tell the format of "${path}".${guess} End it in ${usual.join(', ')}, or give \`format\`.`,
  );
}

/** The files that fit a sequence's pattern but are no part of it. */
export function findStrays({ path, isSequence }: Target, files: readonly { path: string }[]): string[] {
  const own = new Set(files.map((file) => file.path));
  return (isSequence ? listSequence(path) : []).filter((file) => !own.has(file)).sort(naturalOrder);
}
