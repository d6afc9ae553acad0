// Frames in files: which files a folder, a pattern or a list stands for, and what they hold.
import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, extname, join, parse, resolve, sep } from 'node:path';
import { reasonFor, showPath } from '../../files/file-errors.js';
import { isDevice, isFolder, namesIn, unlessRefused } from '../../files/look-up.js';
import { escapeRegExp } from '../../files/paths.js';
import { MAX_BYTES, readChunks, readInput } from '../../files/read-input.js';
import { COUNTER, listSequence, starNames } from '../../files/sequence.js';
import { isImageFile } from '../../formats/decode.js';
import type { AnyPicture } from '../../formats/image.js';
import { InputError } from '../../messages/errors.js';
import type { SharedWork } from '../../runner/shared-work.js';
import { decodePart, joinParts, plainest, type OutsideFrame, type OutsideFrames, type Part } from './frames.js';
import { sortFrames, sortOneSet } from './names.js';
import { holdsFrames, IMAGE_FILE, RAW_FILE, STILL_FILE, UNREAD_FILE, VIDEO_FILE } from './recognize.js';

interface Finding {
  cwd?: string;
  raw?: string;
  /** A render's outputs. */
  out?: string | readonly string[];
  onWarning?(message: string): void;
}

/** The files that paths stand for, in order, and a name for them all. A list is never sorted. */
export function findFiles(paths: string[], options: Finding): { name: string; files: string[] } {
  const [path] = paths;
  if (paths.length > 1) {
    const folder = paths.find(isFolder);
    if (!folder) return { name: seriesName(path), files: paths };
    throw new InputError(`${showPath(folder)} is a folder. Give it alone, and name any output with \`out\`.`);
  }
  if (isFolder(path)) return { name: basename(path), files: sortOneSet(listFolder(path, options), options.onWarning) };
  if (!existsSync(path) && basename(path).includes('*'))
    return { name: seriesName(path.replaceAll('*', '')), files: sortFrames(listStar(path, options)) };
  if (!existsSync(path) && COUNTER.test(basename(path)))
    return { name: seriesName(path.replace(COUNTER, '')), files: sortOneSet(listPattern(path), options.onWarning) };
  return { name: parse(path).name, files: paths };
}

/** Every frame of the files. A video is not read from frame `end` on. */
export async function openFiles(files: string[], end: number, work?: SharedWork): Promise<OutsideFrames> {
  for (const path of files) {
    if (RAW_FILE.test(path)) throw new InputError(`${showPath(path)} holds bare pixels, so give \`raw\` and \`size\`.`);
    if (UNREAD_FILE.test(path) || (files.length > 1 && VIDEO_FILE.test(path))) {
      const problem = UNREAD_FILE.test(path) ? 'is in a format that is not read' : 'cannot be joined to other files';
      throw new InputError(`${showPath(path)} ${problem}. Make it into PNGs first, as with ffmpeg.`);
    }
  }
  if (files.length === 1 && isVideo(files[0])) return (await import('./video.js')).openVideo(files[0], end);
  const what = files.length > 1 ? 'a frame' : 'the frames';
  const loaders = files.map((path) => {
    // A pipe gives its bytes only once.
    let kept: Promise<Part> | undefined;
    return isDevice(path) ? () => (kept ??= loadPart(path, what)) : () => loadPart(path, what);
  });
  const areMany = files.length > 1 && !files.some(isDevice);
  if (areMany) work?.foresee<typeof decodeStill>('decodeStill', { path: files[0] });
  const frames = await joinParts(loaders);
  return work && areMany && frames.count === files.length ? { ...frames, list: () => listAhead(files, work) } : frames;
}

async function loadPart(path: string, what: string): Promise<Part> {
  return decodePart(await readInput(what, path, (bytes) => bytes, MAX_BYTES.image), showPath(path), ` as ${what}`);
}

export async function decodeStill({ path }: { path: string }): Promise<AnyPicture> {
  const [picture] = (await loadPart(path, 'a frame')).frames();
  return plainest(picture);
}

/** While frames are wanted one after another, other threads decode those that come next. */
async function* listAhead(files: string[], work: SharedWork): AsyncGenerator<OutsideFrame> {
  const start = (path: string): OutsideFrame['decode'] => work.add('decodeStill', decodeStill, { path });
  const ahead: OutsideFrame['decode'][] = [];
  let lastWanted = -Infinity;
  for (const [n, path] of files.entries()) {
    const started = ahead.shift();
    function decode(): ReturnType<OutsideFrame['decode']> {
      const picture = started ?? start(path);
      if (lastWanted === n - 1) ahead.push(...files.slice(n + 1 + ahead.length, n + 1 + work.depth).map(start));
      lastWanted = n;
      return picture();
    }
    yield { name: showPath(path), decode };
  }
}

/** ffmpeg gets any file that is not an image by its name or its content. What cannot be read is left to say why. */
function isVideo(path: string): boolean {
  if (IMAGE_FILE.test(path) || isDevice(path)) return false;
  const startsAsVideo = ([start]: Iterable<Buffer>): boolean => !isImageFile(start) || start.includes('WEBP');
  return unlessRefused(() => startsAsVideo(readChunks(path, 64))) ?? false;
}

/** Nothing is left out unseen but putpixel's own output: the folder `out`, and an animation that is made of the stills. */
function listFolder(folder: string, options: Finding): string[] {
  const all = listVisible(folder, { recursive: true });
  const made = all.some((path) => STILL_FILE.test(path)) ? [options.out ?? []].flat().map(String) : [];
  const own = made.filter((path) => !STILL_FILE.test(path)).map((path) => resolve(options.cwd ?? '.', path));
  const out = resolve(options.cwd ?? '.', 'out');
  const isOwn = (path: string): boolean =>
    own.includes(path) || (dirname(out) === folder && path.startsWith(out + sep));
  const files = all.filter((path) => isWanted(path, options) && !isOwn(path));
  const below = files.map(dirname).find((parent) => parent !== folder);
  if (below) {
    throw new InputError(
      `${showPath(folder)} has images in a folder of their own. Name ${showPath(below)} alone, or give "${showPath(join(folder, '*'))}" to leave it out.`,
    );
  }
  if (files.length > 0) return files;
  throw new InputError(`${showPath(folder)} holds no image. Name a folder of PNG, GIF, JPEG, BMP, PCX or PPM files.`);
}

/** What is hidden is the system's. */
function listVisible(folder: string, { recursive = false } = {}): string[] {
  try {
    const names = readdirSync(folder, { recursive, encoding: 'utf8' });
    return names.filter((name) => !(sep + name).includes(`${sep}.`)).map((name) => join(folder, name));
  } catch (cause) {
    throw new InputError(`Cannot read the frames in ${showPath(folder)}: ${reasonFor(cause)}.`, { cause });
  }
}

/** Bare pixels are saved under any name. */
function isWanted(path: string, { raw }: Finding): boolean {
  return raw === undefined ? holdsFrames(path) : !isFolder(path);
}

function listStar(pattern: string, options: Finding): string[] {
  const fits = starNames(pattern);
  const files = listVisible(dirname(pattern)).filter((path) => fits.test(basename(path)) && isWanted(path, options));
  if (files.length > 0) return files;
  throw new InputError(`No image fits ${showPath(pattern)}. Check the folder.`);
}

/** A file that has another number of digits would be left out unseen, and so is refused. */
function listPattern(pattern: string): string[] {
  const files = listSequence(pattern);
  const fitting = new Set(files);
  const numbered = RegExp(`^${escapeRegExp(basename(pattern)).replace(COUNTER, '-?\\d+')}$`);
  const stray = namesIn(dirname(pattern)).find(
    (name) => numbered.test(name) && !fitting.has(join(dirname(pattern), name)),
  );
  if (files.length > 0 && stray === undefined) return files;
  const problem = files.length > 0 ? `${stray} does not fit` : 'No file fits';
  throw new InputError(`${problem} ${showPath(pattern)}. Check the folder, and the number of digits.`);
}

/** `walk` for `walk-07.png`, and the folder's name for `07.png`. */
function seriesName(path: string): string {
  return basename(path, extname(path)).replace(/^\.\w+$|[-_ .]*\d*$/, '') || basename(dirname(path));
}
