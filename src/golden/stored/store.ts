// A golden on disk: a folder holding a manifest, its keyframes, and perhaps its whole animation.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ANIMATION, MANIFEST } from '../../files/check-files.js';
import { reasonFor, showPath } from '../../files/file-errors.js';
import { MAX_BYTES, readFile } from '../../files/read-file.js';
import { replaceFiles, type NewFile } from '../../files/replace-files.js';
import type { AnyPicture } from '../../formats/image.js';
import { decodePng } from '../../formats/png/read.js';
import { encodePng } from '../../formats/png/write.js';
import { decodeText } from '../../formats/text.js';
import { InputError } from '../../messages/errors.js';
import { encodeAnimation, MAX_EVIDENCE_BYTES, openAnimation, type Animation } from './animation.js';
import { canonical, digestOf, hashFrame } from './hashes.js';
import { formatManifest, NewerManifest, parseManifest, type Manifest } from './manifest.js';

/** The manifest of the longest golden that is allowed has 250 MB. */
const MAX_MANIFEST_BYTES = 300e6;

export interface Golden {
  manifest: Manifest;
  animation?: Animation;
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
export function picturePaths(folder: string, { keyframes, animation }: Manifest): string[] {
  return [...keyframes.map((frame) => keyframePath(folder, frame)), ...(animation ? [join(folder, ANIMATION)] : [])];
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

/** A stored keyframe, which must show what the manifest says that it does, however it has been recompressed. */
function readKeyframe(folder: string, manifest: Manifest, frame: number): AnyPicture {
  const path = keyframePath(folder, frame);
  try {
    const picture = canonical(decodePng(readFile(path, MAX_BYTES.image)));
    if (hashFrame(picture) === manifest.hashes.get(frame)) return picture;
  } catch (error) {
    throw unusable(path, error);
  }
  throw new InputError(`${showPath(path)} does not show the frame that its manifest records.`);
}

/** Those of the `frames` that are keyframes, as one animation. */
export function animateKeyframes(
  folder: string,
  manifest: Manifest,
  frames: readonly number[],
): Promise<Animation | undefined> {
  const kept = new Set(manifest.keyframes);
  return encodeAnimation({
    hashes: manifest.hashes.pick(frames.filter((frame) => kept.has(frame))),
    open: () => async (frame) => readKeyframe(folder, manifest, frame),
    secondsOf: () => 1 / manifest.fps,
    maxBytes: MAX_EVIDENCE_BYTES,
  });
}

/** Only a file that has changed since it was recorded is decoded, so that a passing run stays quick. */
async function readAnimation(folder: string, { hashes, animation: digest }: Manifest): Promise<Animation> {
  const path = join(folder, ANIMATION);
  try {
    const animation = { bytes: readFile(path, MAX_BYTES.image), hashes };
    if (digestOf(animation.bytes) === digest) return animation;
    const read = openAnimation(animation);
    for (const frame of hashes.frames) await read(frame);
    return animation;
  } catch (error) {
    throw unusable(path, error);
  }
}

function unusable(path: string, error: unknown): InputError {
  return new InputError(`Cannot use ${showPath(path)}: ${reasonFor(error).replace(/\.$/, '')}.`);
}

/** What is stored, and what is wrong with it. Only a golden from a newer putpixel makes this throw. */
export async function readGolden(folder: string): Promise<Partial<Golden> & { damage?: string }> {
  let manifest: Manifest | undefined;
  try {
    manifest = readManifest(folder);
    if (manifest === undefined) return {};
    for (const frame of manifest.keyframes) readKeyframe(folder, manifest, frame);
    return { manifest, animation: manifest.animation ? await readAnimation(folder, manifest) : undefined };
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof NewerManifest) throw error;
    return { manifest, damage: error.message };
  }
}

/**
 * Records a golden. A keyframe whose pixels are unchanged is left alone, so that git sees no change in it.
 * The manifest vouches for each picture, so a kill between two renames leaves a golden that fails as damaged.
 */
export async function writeGolden(
  folder: string,
  { manifest, animation, replaces }: { manifest: Manifest; animation?: Uint8Array; replaces?: Manifest },
  open: () => (frame: number) => Promise<AnyPicture>,
): Promise<void> {
  const draw = open();
  const files: NewFile[] = animation ? [{ path: join(folder, ANIMATION), content: [animation] }] : [];
  for (const frame of manifest.keyframes) {
    try {
      readKeyframe(folder, manifest, frame);
    } catch {
      files.push({ path: keyframePath(folder, frame), content: [encodePng(await draw(frame))] });
    }
  }
  const kept = new Set(picturePaths(folder, manifest));
  const obsolete = replaces ? picturePaths(folder, replaces).filter((path) => !kept.has(path)) : [];
  await replaceFiles(
    [...files, { path: manifestPath(folder), content: [Buffer.from(formatManifest(manifest))] }],
    obsolete,
  );
}
