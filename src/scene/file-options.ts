import { MAX_SIDE } from '../raster/bitmap.js';
import { InputError, show } from '../messages/errors.js';
import type { FileParam, Param, Settings } from './param-types.js';
import { readBoolean, readNumber, readSize, type Size } from './values.js';

/** How a file parameter is read: declared beside its path, or set as `NAME.OPTION`. */
export interface FileOptions {
  dither?: boolean;
  cell?: Size;
  margin?: number;
  spacing?: number;
  tileset?: string;
  legend?: string;
  objects?: boolean;
}

export type FileOption = keyof FileOptions;

/** The options that say how a sheet is cut. */
export const SHEET_OPTIONS = ['cell', 'margin', 'spacing'] as const;

const READERS = {
  dither: readBoolean,
  cell: readCell,
  margin: readGap,
  spacing: readGap,
  tileset: readText,
  legend: readText,
  objects: readBoolean,
};

/** The options that a parameter takes. An image has `cell` only if it declares one, as that changes what the scene gets. */
export function optionsOf(param: Param): FileOption[] {
  if ('image' in param) return param.cell === undefined ? ['dither'] : ['dither', ...SHEET_OPTIONS];
  if ('sprites' in param) return ['dither'];
  if ('font' in param) return [...SHEET_OPTIONS, 'legend'];
  return 'tilemap' in param ? ['tileset', ...SHEET_OPTIONS, 'legend', 'objects'] : [];
}

/** Validates a file parameter's options: those that are set, and else those declared. */
export function readFileOptions(name: string, param: FileParam, set: Settings = {}): FileOptions {
  if ('image' in param && param.cell === undefined && (param.margin ?? param.spacing) !== undefined) {
    throw new InputError(`Parameter "${name}" has a margin or a spacing, but no cell. Add one, as in cell: [16, 16].`);
  }
  const entries = optionsOf(param).flatMap((option) => {
    const value = set[`${name}.${option}`] ?? (param as FileOptions)[option];
    return value === undefined ? [] : [[option, READERS[option](`Parameter "${name}.${option}"`, value)]];
  });
  return Object.fromEntries(entries) as FileOptions;
}

/** One number stands for a square. */
function readCell(what: string, value: unknown): Size {
  const isSide = typeof value === 'number' || (typeof value === 'string' && /^\s*\d+\s*$/.test(value));
  return readSize(what, isSide ? `${value}x${value}` : value);
}

function readGap(what: string, value: unknown): number {
  return readNumber(what, value, { min: 0, max: MAX_SIDE, integer: true });
}

/** Refuses a path or a legend that is empty, or not text at all. */
export function readText(what: string, value: unknown): string {
  if (typeof value === 'string' && value.trim() !== '') return value;
  throw new InputError(`${what} must be text that is not empty, not ${show(value)}.`);
}
