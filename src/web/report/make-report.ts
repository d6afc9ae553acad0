// The page that `test` and `diff` write: entries in order of how bad they look, and as many of their frames as fit.
import { readFileSync, statSync } from 'node:fs';
import type { Pair, PixelChange } from '../../compare/pixels.js';
import { startFile, type FileEncoder } from '../../formats/codec.js';
import { pictureOf, wordsOf, type Image } from '../../formats/image.js';
import { apngCodec } from '../../formats/png/apng-write.js';
import { encodePng } from '../../formats/png/write.js';
import { TooManyColors } from '../../formats/used-colors.js';
import { makePage, pageScript } from '../make-page.js';
import { worstOf, type Entry, type Pictures, type Report, type Side, type Step, type Viewing } from './model.js';
import { changedArea } from '../../formats/changed-area.js';

/** An entry, and the means to get its pictures, which are held for one entry at a time. */
export interface Case {
  entry: Entry;
  viewing?: Viewing;
  /** Starts on a side. The function is asked for steps in order, and gives the images that can be had. */
  open?(side: Side): (step: Step) => Promise<Image | undefined>;
  /** The paths of APNGs from putpixel that hold the steps' images already. */
  saved?: Partial<Pair<string>>;
}

/**
 * One change can fail every golden, so a page's pictures have a budget, in bytes. A fifth of it is shared out equally,
 * so that the first entries' animations do not crowd out the last ones' stills.
 */
const ROOM = 150e6;
/** About twice the side of a thumbnail on the page, for dense screens. */
const THUMBNAIL_SIDE = 400;
const [RED] = new Int32Array(Uint8Array.of(255, 59, 71, 255).buffer);

const KINDS: Entry['kind'][] = ['error', 'change', 'lone', 'notice'];
const NOT_WHOLE = 'The whole animation is too large for the page, or its file has been deleted.';

export async function makeReport(head: Omit<Report, 'entries'>, cases: readonly Case[], room = ROOM): Promise<string> {
  const ranked = cases
    .map((each) => ({ ...each, entry: { ...each.entry, ...(each.viewing?.kinds && extentOf(each.viewing)) } }))
    .sort(
      ({ entry: one }, { entry: other }) =>
        KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind) || (other.severity ?? 0) - (one.severity ?? 0),
    );
  const share = room / 5 / cases.length;
  const [entries, attachments]: [Entry[], (Pictures | undefined)[]] = [[], []];
  for (const each of ranked) {
    entries.push({ ...each.entry, thumbnail: await thumbnailOf(each) });
    const pictures = await picturesOf(each, room - share * (cases.length - entries.length));
    room -= Buffer.byteLength(pictures?.apngs.a ?? '', 'base64') + Buffer.byteLength(pictures?.apngs.b ?? '', 'base64');
    attachments.push(pictures);
  }
  const title = `${head.command}: ${head.verdict}`;
  return makePage({ title, script: pageScript('report'), data: { ...head, entries }, attachments, isSealed: true });
}

/** A frame that only one side has counts in full, and one whose old pixels are unknown is taken to be like the rest. */
function extentOf({ steps, kinds = [] }: Viewing): Pick<Entry, 'severity' | 'extent'> {
  const differing = steps.filter(({ differs }) => differs);
  const lone = differing.filter(({ images }) => images.a === 'none' || images.b === 'none').length;
  const changes = differing.flatMap(({ change }) => change ?? []);
  function meanOf(part: (change: PixelChange) => number): number {
    const mean = changes.length > 0 ? changes.reduce((sum, change) => sum + part(change), 0) / changes.length : 1;
    return (mean * (differing.length - lone)) / steps.length;
  }
  const largest = changes.reduce((most, { largest }) => Math.max(most, largest), 0);
  const percent = 100 * meanOf(({ count, width, height }) => count / (width * height));
  const extent = [kinds.join(', ')];
  if (largest) extent.push(`${percent < 0.01 ? '<0.01' : +percent.toPrecision(2)}% of pixels, by up to ${largest}`);
  if (steps.length > 1 && differing.length > 0) extent.push(`${differing.length} of ${steps.length} frames`);
  return { extent, severity: lone / steps.length + meanOf(({ severity }) => severity) };
}

/** The worst frame, with a box round what changed there. */
async function thumbnailOf({ viewing, open }: Case): Promise<string | undefined> {
  if (!viewing || !open) return undefined;
  const worst = viewing.steps[worstOf(viewing.steps)];
  const image = (await open('b')(worst)) ?? (await open('a')(worst)) ?? (await open('b')(viewing.steps[0]));
  if (!image) return undefined;
  const stride = Math.max(image.width, image.height) / THUMBNAIL_SIDE;
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side / stride));
  const [words, area] = [wordsOf(image), worst.change?.area];
  const beyond = (place: number, start: number, length: number): number =>
    Math.max(start - place, place - start - length);
  const sample = new Int32Array(width * height).map((_, at) => {
    const [x, y] = [stride * (at % width), stride * Math.floor(at / width)];
    const gap = area && Math.max(beyond(x, area.x, area.width), beyond(y, area.y, area.height)) / stride;
    return gap !== undefined && Math.abs(gap) < 4 ? RED : words[Math.floor(y) * image.width + Math.floor(x)];
  });
  const small = { width, height, rgba: new Uint8Array(sample.buffer) };
  return Buffer.from(encodePng(pictureOf(small) ?? small)).toString('base64');
}

/** Every step if they fit in `room` bytes, or else those that differ, or else the first of those and the worst. */
async function picturesOf({ viewing, open, saved }: Case, room: number): Promise<Pictures | undefined> {
  if (!viewing || !open) return undefined;
  const sizeOf = (path?: string): number => (path ? (statSync(path, { throwIfNoEntry: false })?.size ?? NaN) : 0);
  const all = viewing.steps;
  const isWhole = all.every(({ images }) => images.b !== 'unknown');
  if (saved && isWhole && sizeOf(saved.a) + sizeOf(saved.b) <= room) {
    const [a, b] = [saved.a, saved.b].map((path) => path && readFileSync(path, 'base64'));
    return { ...viewing, apngs: { a, b } };
  }

  const differing = all.filter(({ differs }) => differs);
  const chief = [...new Set([differing[0] ?? all[0], all[worstOf(all)]])];
  for (const wanted of [saved ? [] : all, differing, chief].filter(({ length }) => length > 0)) {
    const a = await encode(() => open('a'), wanted, room);
    const b = a && (await encode(() => open('b'), wanted, room - a.bytes.length));
    if (!b) continue;
    const steps = wanted.flatMap((step, at): Step[] => {
      const absent = (side: Side): 'none' | 'unknown' => (step.images[side] === 'none' ? 'none' : 'unknown');
      const images = { a: a.numbers[at] ?? absent('a'), b: b.numbers[at] ?? absent('b') };
      return (a.numbers[at] ?? b.numbers[at]) === undefined ? [] : [{ ...step, images }];
    });
    const apngs = { a: a.bytes.toString('base64'), b: b.bytes.toString('base64') };
    const count = `${steps.filter(({ differs }) => differs).length} of the ${differing.length} frames that differ`;
    const note = steps.length < all.length ? `This card has ${count}. ${NOT_WHOLE}` : undefined;
    return steps.length > 0 ? { ...viewing, steps, apngs, note } : undefined;
  }
  return undefined;
}

/** An APNG of one side, and which of its images each step has. Undefined if it takes more than `room` bytes. */
async function encode(
  open: () => (step: Step) => Promise<Image | undefined>,
  steps: readonly Step[],
  room: number,
  trueColor = false,
): Promise<{ bytes: Buffer; numbers: (number | undefined)[] } | undefined> {
  const [read, numbers] = [open(), [] as (number | undefined)[]];
  let [file, last, count]: [FileEncoder | undefined, Image | undefined, number] = [undefined, undefined, 0];
  try {
    for (const step of steps) {
      const image = await read(step);
      // The encoder would merge an image with its like.
      if (image && (!last || changedArea(last, image))) {
        const { width, height } = (last = image);
        file ??= startFile(apngCodec, { width, height, scale: 1, plays: 0, optimize: false, trueColor });
        file.add((!trueColor && pictureOf(image)) || image, count++);
        if (file.size > room) return undefined;
      }
      numbers.push(image && count - 1);
    }
  } catch (error) {
    if (error instanceof TooManyColors) return encode(open, steps, room, true);
    throw error;
  }
  const bytes = Buffer.from(file?.finish(count) ?? []);
  return bytes.length <= room ? { bytes, numbers } : undefined;
}
