// Two files as an entry of a report. Its steps are the times at which either shows another frame.
import type { Pair } from '../../compare/animations.js';
import { readAnimation } from '../../compare/files.js';
import { findClashes, matchWithin } from '../../compare/over-time.js';
import type { CompareOptions } from '../../compare/options.js';
import { comparePixels } from '../../compare/pixels.js';
import { INSTANT } from '../../compare/reel.js';
import type { Animation } from '../../formats/animation.js';
import type { Image } from '../../formats/image.js';
import { recordFilm } from './film.js';
import type { Case } from './make-report.js';
import type { Entry, Shot, Step } from './model.js';
import { extentOf, worstOf } from './steps.js';
import { footageOfStills, thumbnailOf, type Still } from './stills.js';

type Sides = Partial<Pair<Animation>>;

const FULL = 'The page has no room for the other frames. Compare fewer or shorter files to see them.';

/** One of the paths may be absent. The files are read again for their footage, so that only one pair is held at a time. */
export async function caseOfFiles(
  entry: Entry,
  paths: Partial<Pair<string>>,
  options: Required<CompareOptions>,
): Promise<Case> {
  const read = async (path?: string): Promise<Animation | undefined> => (path ? readAnimation(path) : undefined);
  const open = async (): Promise<Sides> => ({ a: await read(paths.a), b: await read(paths.b) });
  const sides = await open();
  const steps = stepsOf(sides);
  const { a, b } = sides;
  const isComparable = a && b && a.width === b.width && a.height === b.height;
  if (isComparable) measure(steps, { a, b }, options);

  const worst = steps[worstOf(steps)];
  const { images } = stillOf(worst, sides);
  const shown = (images.b ?? images.a) as Image;
  const changed = isComparable && worst.differs ? comparePixels(images.a as Image, shown, options).area : undefined;
  const extent = a && b && extentOf(steps, a.width * a.height);
  return {
    entry: { ...entry, extent, thumbnail: thumbnailOf(shown, changed) },
    async whole(room) {
      const { a, b } = await open();
      const films = { a: a && recordFilm(a.frames(), room), b: b && recordFilm(b.frames(), room) };
      return (a && !films.a) || (b && !films.b) ? undefined : { steps, films };
    },
    brief: async () => ({ ...footageOfStills([stillOf(worst, await open())]), note: FULL }),
  };
}

/** The one that ends first stays on its last frame. */
function stepsOf({ a, b }: Sides): Step[] {
  const [endsA, endsB] = [a, b].map((side) => {
    let time = 0;
    return side?.delays().map((delay) => (time += delay)) ?? [];
  });
  const end = Math.max(a?.milliseconds ?? 0, b?.milliseconds ?? 0);
  const steps: Step[] = [];
  for (let [inA, inB, time] = [0, 0, 0]; time < Infinity;) {
    const nextA = inA < endsA.length - 1 ? endsA[inA] : Infinity;
    const nextB = inB < endsB.length - 1 ? endsB[inB] : Infinity;
    const next = Math.min(nextA, nextB);
    const shots: Pair<Shot> = { a: a ? inA : 'none', b: b ? inB : 'none' };
    steps.push({ frame: steps.length, milliseconds: Math.min(next, end) - time, shots, differs: true });
    if (nextA <= next + INSTANT) inA++;
    if (nextB <= next + INSTANT) inB++;
    time = next;
  }
  return steps;
}

/** Leaves `differs` set only where the command found a difference. */
function measure(steps: Step[], { a, b }: Pair<Animation>, options: Required<CompareOptions>): void {
  const counts = new Map<string, number>();
  for (const clash of findClashes(a, b, matchWithin(options), options.timeTolerance)) {
    counts.set(`${clash.a.index} ${clash.b.index}`, comparePixels(clash.a.frame, clash.b.frame, options).count);
  }
  for (const step of steps) {
    step.changedPixels = counts.get(`${step.shots.a} ${step.shots.b}`);
    step.differs = step.changedPixels !== undefined;
  }
}

function stillOf(step: Step, { a, b }: Sides): Still {
  return { step, images: { a: imageAt(a, step.shots.a), b: imageAt(b, step.shots.b) } };
}

function imageAt(animation: Animation | undefined, shot: Shot): Image | undefined {
  let index = 0;
  for (const frame of animation?.frames() ?? []) if (index++ === shot) return frame;
  return undefined;
}
