// The text file at the heart of a golden. docs/goldens.md describes the format.
import { InputError } from '../../messages/errors.js';
import type { Hashes } from './hashes.js';

export interface Manifest {
  name: string;
  /** What the frames were rendered with: for the reader, for explaining a failure, and for drawing them again. */
  options: Record<string, unknown>;
  /** As in `320x200`. */
  size: string;
  fps: number;
  /** A digest of how long each frame lasts, if they are not all alike. */
  delays?: string;
  /** Set if a frame has transparency or more than 256 colours. */
  colors?: 'rgba';
  /** The frames that are kept as PNG files. */
  keyframes: number[];
  /** A digest of the file that keeps every frame, if there is one. */
  animation?: string;
  hashes: Hashes;
}

export const NEWEST_VERSION = 2;

/** The lines that format 2 adds. A golden that needs none is written in format 1, which every release reads. */
export const LATER_FIELDS = ['delays', 'colors', 'animation'] as const;

const CHUNK_LENGTH = 1 << 16;

/** A manifest from a later putpixel: it is neither judged nor overwritten. */
export class NewerManifest extends InputError {}

/** All but the hashes. */
export function formatHead(manifest: Manifest): string {
  const { name, options, size, fps, keyframes, hashes } = manifest;
  const later = LATER_FIELDS.flatMap((field) => (manifest[field] ? `${field} ${manifest[field]}` : []));
  return [
    `putpixel golden ${later.length > 0 ? NEWEST_VERSION : 1}`,
    `name ${JSON.stringify(name)}`,
    ...Object.entries(options).map(([option, value]) => `option ${JSON.stringify(option)} ${JSON.stringify(value)}`),
    `size ${size}`,
    `fps ${fps}`,
    `frames ${hashes.frames.length}`,
    `keyframes ${keyframes.length === hashes.frames.length ? 'all' : keyframes.join(' ')}`,
    ...later,
    '\n',
  ].join('\n');
}

export function* formatManifest(manifest: Manifest): Generator<Buffer> {
  let text = formatHead(manifest);
  for (const { first, last, hash } of manifest.hashes.runs()) {
    text += `${first === last ? first : `${first}-${last}`} ${hash}\n`;
    if (text.length < CHUNK_LENGTH) continue;
    yield Buffer.from(text);
    text = '';
  }
  yield Buffer.from(text);
}
