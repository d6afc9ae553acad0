// Many frames in one lossless file: an APNG with one image for each stretch of frames that have the same hash.
import { maxFrameCount } from '../../formats/animation.js';
import { startFile, type FileEncoder } from '../../formats/codec.js';
import type { AnyPicture } from '../../formats/image.js';
import { decodeApng } from '../../formats/png/read.js';
import { apngCodec } from '../../formats/png/apng-write.js';
import { writeChunk } from '../../formats/png/chunks.js';
import { TooManyColors } from '../../formats/used-colors.js';
import type { FrameReader } from '../../frames/source.js';
import { InputError } from '../../messages/errors.js';
import { canonical, digestOf, Hashes, hashFrame } from './hashes.js';
import { microsecondsOf, type Manifest } from './manifest.js';

/** Browsers stretch a shorter image to a tenth of a second, and a longer one would be written as two. */
const IMAGE_SECONDS = { min: 0.02, max: 60 };

/** The usual `maxBytes`, which is for the animations of a failure. */
const MAX_EVIDENCE_BYTES = 64e6;

export interface Animation {
  bytes: Uint8Array;
  /** Of the frames that it has. */
  hashes: Hashes;
  /** Frames were left out for lack of room. */
  isFull?: boolean;
  /** Another program has rewritten the file, and a report reads only the APNGs that putpixel writes. */
  isRecompressed?: boolean;
}

interface Request extends Pick<Manifest, 'fps' | 'delays'> {
  /** The frames that are wanted. One that is drawn with another hash, or not at all, is left out. */
  hashes: Hashes;
  open(): FrameReader;
  /** Once the file is this large, or as long as can be read, the remaining frames are left out. */
  maxBytes?: number;
}

/** Undefined if no frame could be had. */
export async function encodeAnimation(request: Request, trueColor = false): Promise<Animation | undefined> {
  const read = request.open();
  const hashes = new Hashes();
  let file: FileEncoder | undefined;
  let [shown, start, seconds] = ['', 0, 0];
  let [images, isFull] = [0, false];
  const end = (): number => start + Math.min(IMAGE_SECONDS.max, seconds);
  try {
    for (const [frame, hash] of request.hashes) {
      if (hash !== shown) {
        const picture = await read(frame);
        if (picture === undefined || hashFrame(picture) !== hash) continue;
        isFull = (file?.size ?? 0) >= (request.maxBytes ?? MAX_EVIDENCE_BYTES) || ++images > maxFrameCount(picture);
        if (isFull) break;
        const { width, height } = picture;
        file ??= startFile(apngCodec, { width, height, scale: 1, plays: 0, optimize: false, trueColor });
        [shown, start, seconds] = [hash, end(), 0];
        file.add(picture, start);
      }
      hashes.add(frame, hash);
      seconds += Math.max(IMAGE_SECONDS.min, microsecondsOf(request, frame) / 1e6);
    }
  } catch (error) {
    if (error instanceof TooManyColors) return encodeAnimation(request, true);
    throw error;
  }
  return file && { bytes: file.finish(end()), hashes, isFull };
}

/** The lengths of a PNG's closing chunk, and of the one that `sign` puts before it. */
const [END_BYTES, SIGNATURE_BYTES] = [12, 37];

/** Adds a digest of the file and its frames' hashes, by which it is later known to be sound without being decoded. */
export function sign({ bytes, hashes }: Animation): Uint8Array {
  const body = bytes.subarray(0, -END_BYTES);
  return Buffer.concat([body, signatureOf(body, hashes), bytes.subarray(-END_BYTES)]);
}

export function isSigned({ bytes, hashes }: Animation): boolean {
  const body = bytes.subarray(0, -END_BYTES - SIGNATURE_BYTES);
  return Buffer.compare(signatureOf(body, hashes), bytes.subarray(body.length, -END_BYTES)) === 0;
}

function signatureOf(body: Uint8Array, hashes: Hashes): Uint8Array {
  return writeChunk({ type: 'tEXt', data: Buffer.from(`putpixel\0${digestOf(body, hashes.digest())}`) });
}

/** For each of an animation's frames, the number of the image that shows it. */
export function imagesOf(hashes: Hashes): number[] {
  let [image, shown] = [-1, ''];
  return Array.from(hashes, ([, hash]) => {
    if (hash !== shown) [image, shown] = [image + 1, hash];
    return image;
  });
}

/** Reads frames back. One that does not have its hash, however the file has been recompressed, is an `InputError`. */
export function openAnimation({ bytes, hashes }: Animation): FrameReader {
  const decoded = decodeApng(bytes).frames()[Symbol.iterator]();
  const images = imagesOf(hashes);
  let reached = -1;
  let picture: AnyPicture | undefined;
  return async (frame) => {
    const wanted = images[hashes.indexOf(frame)];
    if (wanted === undefined) return undefined;
    while (reached < wanted) {
      const { value: image } = decoded.next();
      if (++reached < wanted) continue;
      picture = image && canonical(image);
      if (!picture || hashFrame(picture) !== hashes.get(frame)) {
        throw new InputError(`It does not show frame ${frame} as its manifest records it.`);
      }
    }
    return picture;
  };
}
