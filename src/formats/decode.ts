import { InputError } from '../messages/errors.js';
import type { Animation } from './animation.js';
import type { Image } from './image.js';
import { bufferOf } from './samples.js';

type Reader = (bytes: Buffer) => Promise<Animation>;

/** By how a file starts: its reader, which is loaded only then, or else why it cannot be used. */
const KINDS: [start: RegExp, readerOrRefusal: Reader | string][] = [
  [/^\x89PNG\r\n\cZ\n/, async (bytes) => (await import('./png/read.js')).decodeApng(bytes)],
  [/^GIF8[79]a/, async (bytes) => (await import('./gif/read.js')).decodeGif(bytes)],
  [/^\xff\xd8\xff/, async (bytes) => (await import('./jpeg.js')).decodeJpeg(bytes)],
  [/^BM(?:.{13}\0{3}|.{4}\0{4})/s, async (bytes) => (await import('./bmp.js')).decodeBmp(bytes)],
  [/^\n[\0\cB-\cE][\0\cA][\cA\cB\cD\cH]/, async (bytes) => (await import('./pcx.js')).decodePcx(bytes)],
  [/^P[2356][\s#]/, async (bytes) => (await import('./ppm.js')).decodePpm(bytes)],
  [/^version https:\/\/git-lfs/, 'It is a Git LFS pointer, not the image itself. Run "git lfs pull".'],
  [/^.{1,3}PNG[\r\n]/s, 'It is a PNG that was damaged by being copied as text. Copy it again as binary.'],
  [/^RIFF.{4}WEBP/s, 'It is a WebP. Convert it to PNG.'],
  [/^(?:II\*\0|MM\0\*)/, 'It is a TIFF. Convert it to PNG.'],
  [/^.{4}ftyp(?:avi[fs]|hei[cx]|mif1)/s, 'It is a HEIC or an AVIF. Convert it to PNG.'],
  [/^8BPS\0/, 'It is a Photoshop document. Export it as a PNG.'],
  [/^gimp xcf /, 'It is a GIMP document. Export it as a PNG.'],
  [/^.{4}\xe0\xa5.{6}[ \cH\cP]\0/s, 'It is an Aseprite document. Use File > Export Sprite Sheet, with JSON Data.'],
  [/^(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html)/i, 'It is a web page. Download the image itself.'],
];

function kindOf(bytes: Uint8Array): Reader | string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 32));
  return KINDS.find(([pattern]) => pattern.test(start))?.[1];
}

/** Whether a file is meant as an image, by how it starts. `decodeImage` reads it, or says why it cannot. */
export function isImageFile(bytes: Uint8Array): boolean {
  return kindOf(bytes) !== undefined;
}

/** Reads a PNG, GIF, APNG, JPEG, BMP, PCX or PPM, recognised by its content. Frames are decoded as they are asked for. */
export async function decodeAnimation(bytes: Uint8Array): Promise<Animation> {
  if (bytes.length === 0) throw new InputError('It is empty. Save or copy it again.');
  const kind = kindOf(bytes) ?? 'It is not a PNG, GIF, APNG, JPEG, BMP or PCX. Convert it to one.';
  if (typeof kind === 'string') throw new InputError(kind);
  return kind(bufferOf(bytes));
}

/** A still, or an animation's first frame. It is `indexed` if one image with a palette fills it. */
export async function decodeImage(bytes: Uint8Array): Promise<Image> {
  return firstFrame(await decodeAnimation(bytes));
}

/** An animation's first frame, as an image alone. */
export function firstFrame(animation: Animation): Image {
  const [{ width, height, rgba, indexed }] = animation.frames();
  return { width, height, rgba, ...(indexed && { indexed }) };
}
