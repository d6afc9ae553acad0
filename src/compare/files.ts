import type { Animation, Frame } from '../formats/animation.js';
import { decodeAnimation } from '../formats/decode.js';
import { encodePng } from '../formats/png/write.js';
import type { Picture } from '../raster/picture.js';
import { dashForStdout, refuseTerminal, STDOUT } from '../files/standard-output.js';
import { checkFiles, usedBy } from '../files/check-files.js';
import { MAX_BYTES, readInput, usingFile } from '../files/read-input.js';
import { isDevice, statOf } from '../files/look-up.js';
import { checkWritable, replaceFiles } from '../files/replace-files.js';
import { InputError, show } from '../messages/errors.js';
import { checkFields } from '../messages/suggest.js';
import { compareAnimations, type Comparison } from './animations.js';
import type { Pair } from './pixels.js';
import { readTolerance, TOLERANCE_OPTIONS, type CompareOptions } from './tolerance.js';

/** The options of `compareFiles` and `compareFolders`. */
export interface DiffOptions extends CompareOptions {
  /** Where to write a picture of the first difference, if there is one: a PNG for files, a folder for folders. */
  out?: string;
}

/** The result of comparing two files. */
export interface FileComparison extends Comparison {
  /** The path of the diff picture, if one was written. */
  picture?: string;
}

/** The result of comparing two files that are no images, or none that putpixel reads. */
export interface ByteComparison {
  same: boolean;
  differences: 'bytes'[];
  /** How many each has. */
  bytes: Pair<number>;
}

/** A file that is named as an image must be one: two that are damaged alike are no proof of anything. */
export async function isImage(path: string): Promise<boolean> {
  if (/\.(a?png|gif|jpe?g|bmp|pcx)$/i.test(path) || !statOf(path)?.isFile()) return true;
  return readAnimation(path).then(
    () => true,
    () => false,
  );
}

/** Compares images by what they show, and any other files by their bytes. */
export async function compareAnyFiles(
  a: string,
  b: string,
  options: DiffOptions,
): Promise<FileComparison | ByteComparison> {
  if ((await isImage(a)) || (await isImage(b))) return compareFiles(a, b, options);
  await readTolerance(options);
  const read = (path: string): Promise<Uint8Array> => readInput('a file', path, (bytes) => bytes, MAX_BYTES.image);
  const [first, second] = [await read(a), await read(b)];
  const same = Buffer.compare(first, second) === 0;
  return { same, differences: same ? [] : ['bytes'], bytes: { a: first.length, b: second.length } };
}

/** Compares two images or animations by what they put on screen. A file that cannot be read is an `InputError`. */
export async function compareFiles(a: string, b: string, options: DiffOptions = {}): Promise<FileComparison> {
  const { out } = options;
  checkFields('option', options, [...TOLERANCE_OPTIONS, 'out']);
  const [first, second] = [await readAnimation(a), await readAnimation(b)];
  if (out === undefined) return compareAnimations(first, second, options);

  checkOutput(out, [a, b]);
  refuseTerminal(out);
  let picture: Picture | undefined;
  const comparison = await compareAnimations(first, second, options, (drawn) => (picture = drawn));
  if (!picture) return comparison;
  await replaceFiles([{ path: out, content: [encodePng(picture)] }]);
  return { ...comparison, picture: out };
}

/** Frames are decoded as they are compared, so damage found then must name the file too. */
export async function readAnimation(path: string): Promise<Animation> {
  const animation = await readInput('an image', path, decodeAnimation, MAX_BYTES.image);
  function* frames(): Generator<Frame> {
    const decoded = animation.frames()[Symbol.iterator]();
    for (let n = 0; n < animation.frameCount; n++) yield usingFile('an image', path, () => decoded.next().value);
  }
  return { ...animation, frames };
}

function checkOutput(out: string, inputs: string[]): void {
  if (dashForStdout(out) === STDOUT) throw new InputError('Standard output carries the findings. Give -o a file.');
  if (!/\.png$/i.test(out) && !isDevice(out))
    throw new InputError(`The diff picture is a PNG, so -o must end in .png, not ${show(out)}.`);
  if (!isDevice(out)) checkWritable(out);
  checkFiles(usedBy('the comparison', inputs), usedBy('the diff picture', [out]));
}
