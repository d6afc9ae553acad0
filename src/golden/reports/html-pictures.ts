// Reads the pictures that a failure left, for its entry in the page.
import { readFileSync, statSync } from 'node:fs';
import { decodePng } from '../../formats/png/read.js';
import { filmOfApng } from '../../web/report/film.js';
import type { Case } from '../../web/report/make-report.js';
import type { Entry, Footage, Shot, Step } from '../../web/report/model.js';
import { extentOf, worstOf } from '../../web/report/steps.js';
import { footageOfStills, thumbnailOf } from '../../web/report/stills.js';
import type { GoldenResult, SavedAnimation } from '../result.js';
import { reportPath } from './paths.js';

const FEW =
  'Only a few frames are here, as the page is full or the animation has been deleted. ' +
  'To see them all, test this golden alone, with --html and a file of its own.';

/** Base64 takes four characters for three bytes. */
const BASE64 = 4 / 3;

export function picturesOf(
  result: GoldenResult,
  root: string,
): Pick<Entry, 'extent' | 'thumbnail'> & Omit<Case, 'entry'> {
  const { evidence, animations: { expected, actual } = {}, viewing } = result;
  const about = { scale: viewing?.scale, whyCommand: viewing?.whyCommand };
  const steps = stepsOf(result, root);
  const saved = new Map(evidence.map((each) => [each.frame, each]));
  const savedSteps = steps.filter(({ frame }) => saved.has(frame));
  const worst = savedSteps.at(worstOf(savedSteps));
  const chief = worst && saved.get(worst.frame);
  const image = read(chief?.actual ?? chief?.expected ?? actual?.path, decodePng);
  if (!image) return {};

  return {
    extent: result.status === 'changed' ? extentOf(steps, image.width * image.height) : undefined,
    thumbnail: thumbnailOf(image, chief?.area),
    whole(room): Footage | undefined {
      if (BASE64 * (sizeOf(expected) + sizeOf(actual)) > room) return undefined;
      const [a, b] = [expected, actual].map((animation) => read(animation?.path, filmOfApng));
      return b && (a || !expected) ? { steps, films: { a, b }, ...about } : undefined;
    },
    brief(): Footage | undefined {
      const stills = savedSteps
        .filter((step, at) => at === 0 || step === worst)
        .map((step) => {
          const { expected, actual } = saved.get(step.frame) ?? {};
          return { step, images: { a: read(expected, decodePng), b: read(actual, decodePng) } };
        });
      return worst && { ...footageOfStills(stills), ...about, note: FEW };
    },
  };
}

function stepsOf(result: GoldenResult, root: string): Step[] {
  const { differingFrames, animations, evidence, viewing: { timeline = [], lineMap } = {} } = result;
  const [oldImages, newImages] = [animations?.expected, animations?.actual].map(
    (animation) => new Map(animation?.frames.map((frame, at) => [frame, animation.images[at]])),
  );
  const differing = new Set(differingFrames);
  const recolored = new Map(evidence.map(({ frame, recolored }) => [frame, recolored]));
  const lines = lineMap?.lines.map((line) => ({ ...line, file: reportPath(line.file, root) }));

  return timeline.map(({ frame, milliseconds, only, changedPixels }): Step => {
    const differs = differing.has(frame) || only !== undefined;
    const a: Shot = only === 'actual' ? 'none' : differs ? (oldImages.get(frame) ?? 'unknown') : 'same';
    const b: Shot = only === 'expected' ? 'none' : (newImages.get(frame) ?? 'unknown');
    const drawnBy = lines && lineMap?.frame === frame ? { ...lineMap, lines } : undefined;
    return { frame, milliseconds, shots: { a, b }, differs, changedPixels, recolored: recolored.get(frame), drawnBy };
  });
}

function sizeOf(animation: SavedAnimation | undefined): number {
  return (animation && statSync(animation.path, { throwIfNoEntry: false })?.size) ?? 0;
}

function read<Content>(path: string | undefined, decode: (bytes: Uint8Array) => Content): Content | undefined {
  try {
    return path === undefined ? undefined : decode(readFileSync(path));
  } catch {
    // The pictures of an earlier run may have gone. A page without them serves better than no page.
    return undefined;
  }
}
