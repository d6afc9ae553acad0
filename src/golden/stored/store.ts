// A golden on disk: a folder holding a manifest, its keyframes, and perhaps its whole animation.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ANIMATION, MANIFEST } from '../../files/check-files.js';
import { unlessRefused } from '../../files/look-up.js';
import { reasonFor, showPath } from '../../files/file-errors.js';
import { MAX_BYTES, readFile } from '../../files/read-input.js';
import { replaceFiles, type NewFile } from '../../files/replace-files.js';
import type { AnyPicture } from '../../formats/image.js';
import { decodePng } from '../../formats/png/read.js';
import { encodePng } from '../../formats/png/write.js';
import { decodeText } from '../../formats/text.js';
import type { FrameReader } from '../../frames/source.js';
import { InputError } from '../../messages/errors.js';
import { encodeAnimation, isSigned, openAnimation, sign, type Animation } from './animation.js';
import { canonical, digestOf, hashFrame } from './hashes.js';
import { formatManifest, NewerManifest, parseManifest, type Manifest } from './manifest.js';

/** The manifest of the longest golden that is allowed has 250 MB. */
const MAX_MANIFEST_BYTES = 300e6;

export const UNFETCHED =
  'The golden\'s pictures are in Git LFS, and not fetched. Run "git lfs pull", or for a revision "git lfs fetch origin REV".';

export interface Golden {
  folder: string;
  manifest: Manifest;
  animation?: Animation;
  /** A picture is only a pointer of Git LFS. The hashes can do without it. */
  isUnfetched?: boolean;
}

/** A folder name that is safe on every system. A name that had to change gets a suffix that keeps it distinct. */
export function folderName(name: string): string {
  const safe = name
    .replace(/[^\w-]+/g, '-')
    .replace(/^-+|-+$/g, '')
    .slice(0, 80);
  if (safe === name && !/^(con|prn|aux|nul|com\d|lpt\d|)$/i.test(safe)) return name;
  return `${safe || 'golden'}-${digestOf(name).slice(0, 8)}`;
}

export function manifestPath(folder: string): string {
  return join(folder, MANIFEST);
}

export function keyframePath(folder: string, frame: number): string {
  return join(folder, `frame-${String(frame).padStart(4, '0')}.png`);
}

/** The files that a manifest vouches for. */
export function picturePaths(folder: string, { keyframes, hasAnimation }: Manifest): string[] {
  return [...keyframes.map((frame) => keyframePath(folder, frame)), ...(hasAnimation ? [join(folder, ANIMATION)] : [])];
}

/** Undefined if the golden has not been recorded. */
export function readManifest(folder: string): Manifest | undefined {
  const path = manifestPath(folder);
  if (!existsSync(path)) return undefined;
  try {
    return parseManifest(decodeText(readFile(path, MAX_MANIFEST_BYTES)));
  } catch (error) {
    if (!(error instanceof NewerManifest)) throw unusable(path, error);
    throw new NewerManifest(`${unusable(path, error).message} Upgrade putpixel.`);
  }
}

/** The id of the file that these bytes stand for, if they are a pointer of Git LFS. */
export function lfsIdOf(bytes: Buffer): string | undefined {
  return /^version https:\/\/git-lfs\S+\r?\noid sha256:([\da-f]{64})/.exec(bytes.toString('latin1', 0, 200))?.[1];
}

/** A keyframe, unless it is not fetched. It must show what the manifest says, however it has been recompressed. */
function readKeyframe(folder: string, manifest: Manifest, frame: number): AnyPicture | undefined {
  const path = keyframePath(folder, frame);
  try {
    const bytes = readFile(path, MAX_BYTES.image);
    if (lfsIdOf(bytes)) return undefined;
    const picture = canonical(decodePng(bytes));
    if (hashFrame(picture) === manifest.hashes.get(frame)) return picture;
  } catch (error) {
    throw unusable(path, error);
  }
  throw new InputError(`${showPath(path)} does not show the frame that its manifest records.`);
}

/** Only a file that has changed since it was recorded is decoded, so that a passing run stays quick. */
async function readAnimation(folder: string, { hashes, old }: Manifest): Promise<Animation | undefined> {
  const path = join(folder, ANIMATION);
  try {
    const animation = { bytes: readFile(path, MAX_BYTES.image), hashes };
    if (lfsIdOf(animation.bytes)) return undefined;
    if (old ? digestOf(animation.bytes) === old.animation : isSigned(animation)) return animation;
    const read = openAnimation(animation);
    for (const frame of hashes.frames) await read(frame);
    return { ...animation, isRecompressed: true };
  } catch (error) {
    throw unusable(path, error);
  }
}

function unusable(path: string, error: unknown): InputError {
  return new InputError(`Cannot use ${showPath(path)}: ${reasonFor(error).replace(/\.$/, '')}.`);
}

/** A sound golden, or else what is left of it and what is wrong. Only a golden from a newer putpixel makes this throw. */
export async function readGolden(folder: string): Promise<{ golden?: Golden; manifest?: Manifest; damage?: string }> {
  let manifest: Manifest | undefined;
  try {
    manifest = readManifest(folder);
    if (manifest === undefined) return {};
    const animation = manifest.hasAnimation ? await readAnimation(folder, manifest) : undefined;
    let isUnfetched = manifest.hasAnimation && !animation;
    for (const frame of manifest.keyframes) if (!readKeyframe(folder, manifest, frame)) isUnfetched = true;
    return { golden: { folder, manifest, animation, isUnfetched }, manifest };
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof NewerManifest) throw error;
    return { manifest, damage: error.message };
  }
}

export function hasEveryFrame({ manifest: { hasAnimation, keyframes, hashes }, isUnfetched }: Golden): boolean {
  return !isUnfetched && (hasAnimation || keyframes.length === hashes.frames.length);
}

/** Gives the frames that a golden keeps. */
export function openPictures({ folder, manifest, animation }: Golden): FrameReader {
  if (animation) return openAnimation(animation);
  const kept = new Set(manifest.keyframes);
  return async (frame) => (kept.has(frame) ? readKeyframe(folder, manifest, frame) : undefined);
}

/** An animation for a report, with at least those of the `frames` that a golden keeps. */
export async function animationOf(golden: Golden, frames: readonly number[]): Promise<Animation | undefined> {
  const { manifest, animation } = golden;
  const open = (): FrameReader => openPictures(golden);
  if (!animation) return encodeAnimation({ ...manifest, open, hashes: manifest.hashes.pick(frames) });
  return animation.isRecompressed ? encodeAnimation({ ...manifest, open, maxBytes: Infinity }) : animation;
}

/**
 * Records a golden. A keyframe whose pixels are unchanged is left alone, so that git sees no change in it.
 * The manifest vouches for each picture, so a kill between two renames leaves a golden that fails as damaged.
 */
export async function writeGolden(
  folder: string,
  { manifest, animation, replaces }: { manifest: Manifest; animation?: Animation; replaces?: Manifest },
  open: () => (frame: number) => Promise<AnyPicture>,
): Promise<void> {
  const draw = open();
  const files: NewFile[] = animation ? [{ path: join(folder, ANIMATION), content: [sign(animation)] }] : [];
  for (const frame of manifest.keyframes) {
    // One that is missing, or shows what was, is refused.
    if (unlessRefused(() => readKeyframe(folder, manifest, frame))) continue;
    files.push({ path: keyframePath(folder, frame), content: [encodePng(await draw(frame))] });
  }
  const kept = new Set(picturePaths(folder, manifest));
  const obsolete = replaces ? picturePaths(folder, replaces).filter((path) => !kept.has(path)) : [];
  await replaceFiles(
    [...files, { path: manifestPath(folder), content: [Buffer.from(formatManifest(manifest))] }],
    obsolete,
  );
}
