// Frames in files: a folder, a numbered pattern, a list, or one animation.
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, extname, join, parse, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { reasonFor, showPath } from '../../files/file-errors.js';
import { isFolder, namesIn } from '../../files/look-up.js';
import { naturalOrder } from '../../files/natural-order.js';
import { MAX_BYTES } from '../../files/read-file.js';
import { readInput, usingFile } from '../../files/read-input.js';
import { COUNTER, listSequence } from '../../files/sequence.js';
import { decodeAnimation, decodeImage } from '../../formats/decode.js';
import { InputError } from '../../messages/errors.js';
import type { OutsideFrames } from './frames.js';
import { checkNumbering, isFromGlob } from './numbering.js';
import { IMAGE_FILE, UNREAD_FILE } from './recognize.js';

const ANIMATION_FILE = /\.(gif|apng)$/i;
const FORMATS_READ = 'PNG, GIF, APNG, JPEG, BMP or PCX';

export async function openFiles(given: readonly (string | URL)[], cwd: string): Promise<OutsideFrames> {
  const paths = given.map((path) => (path instanceof URL ? fileURLToPath(path) : resolve(cwd, path)));
  const [path] = paths;
  if (paths.length > 1) {
    const folder = paths.find(isFolder);
    if (folder)
      throw new InputError(`${showPath(folder)} is a folder. Give it alone, and name any output with \`out\`.`);
    return openList(seriesName(path), isFromGlob(paths) ? paths.sort(naturalOrder) : paths);
  }
  if (isFolder(path)) return openList(basename(path), checkNumbering(listFolder(path)));
  if (UNREAD_FILE.test(path)) {
    throw new InputError(
      `${showPath(path)} is not a ${FORMATS_READ}. For bare pixels, give \`raw\` and \`size\`. Make anything else into PNGs first, as with ffmpeg.`,
    );
  }
  if (existsSync(path)) return openAnimation(path);
  if (given[0] === '-') throw new InputError('Only putpixel render reads standard input. Save the frames as files.');
  if (basename(path).includes('*'))
    throw new InputError('Only a shell expands a *. Give the folder, or a pattern such as f%04d.png.');
  if (!COUNTER.test(basename(path))) return openAnimation(path);
  return openList(seriesName(path.replace(COUNTER, '')), checkNumbering(listPattern(path)));
}

/** A file that has another number of digits would be left out unseen, and so is refused. */
function listPattern(pattern: string): string[] {
  const files = listSequence(pattern).sort(naturalOrder);
  const fitting = new Set(files.map((file) => basename(file)));
  const [before, , after] = basename(pattern).split(COUNTER);
  const isNumbered = (name: string): boolean =>
    name.startsWith(before) &&
    name.endsWith(after) &&
    /^\d+$/.test(name.slice(before.length, name.length - after.length));
  const stray = namesIn(dirname(pattern)).find((name) => isNumbered(name) && !fitting.has(name));
  if (files.length > 0 && stray === undefined) return files;
  const problem = files.length > 0 ? `${stray} does not fit` : 'No file fits';
  throw new InputError(`${problem} ${showPath(pattern)}. Check the folder, and the number of digits.`);
}

/** `walk` for `walk-07.png`, and the folder's name for `07.png`. */
function seriesName(path: string): string {
  return basename(path, extname(path)).replace(/^\.\w+$|[-_ .]*\d*$/, '') || basename(dirname(path));
}

/** Hidden files are the system's, and an animation among stills was most likely made from them. */
function listFolder(folder: string): string[] {
  let names: string[];
  try {
    names = readdirSync(folder).filter((name) => IMAGE_FILE.test(name) && !name.startsWith('.'));
  } catch (cause) {
    throw new InputError(`Cannot read the frames in ${showPath(folder)}: ${reasonFor(cause)}.`, { cause });
  }
  if (names.length === 0)
    throw new InputError(`${showPath(folder)} holds no image. Name a folder of ${FORMATS_READ} files.`);
  const stills = names.filter((name) => !ANIMATION_FILE.test(name));
  return (stills.length > 0 ? stills : names).sort(naturalOrder).map((name) => join(folder, name));
}

function openList(name: string, files: string[]): OutsideFrames {
  return {
    name,
    files,
    count: files.length,
    async *list() {
      for (const path of files)
        yield { name: showPath(path), decode: () => readInput('a frame', path, decodeImage, MAX_BYTES.image) };
    },
  };
}

async function openAnimation(path: string): Promise<OutsideFrames> {
  const animation = await readInput('the frames', path, (bytes) => decodeAnimation(bytes), MAX_BYTES.image);
  const { frameCount, delays, plays } = animation;
  return {
    name: parse(path).name,
    files: [path],
    count: frameCount,
    ...(frameCount > 1 && { milliseconds: delays(), plays: plays === 'forever' ? 0 : plays }),
    async *list() {
      const frames = animation.frames()[Symbol.iterator]();
      for (let n = 0; n < frameCount; n++) {
        const image = usingFile('the frames', path, () => frames.next().value);
        yield { name: `frame ${n}`, decode: () => image };
      }
    },
  };
}
