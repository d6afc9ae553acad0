// What there is to see at one step: each side's image, and how the two differ.
import type { Pair } from '../../../compare/animations.js';
import { comparePixels, type PixelDifference, type PixelOptions } from '../../../compare/pixels.js';
import type { Image } from '../../../formats/image.js';
import type { Footage, Shot, Step } from '../model.js';
import { createProjector, type Projector } from './projector.js';

export interface Sight extends Partial<Pair<Image>> {
  step: Step;
  /** Present if both images are, in one size. */
  difference?: PixelDifference;
}

/** The function is for one request at a time. */
export function openFootage({ films }: Footage, tolerance?: PixelOptions): (step: Step) => Promise<Sight> {
  const [projectA, projectB] = [films.a, films.b].map((film) => film && createProjector(film));
  const imageOf = (project: Projector | undefined, shot: Shot): Promise<Image> | undefined =>
    typeof shot === 'number' ? project?.(shot) : undefined;

  return async (step) => {
    const [own, b] = await Promise.all([imageOf(projectA, step.shots.a), imageOf(projectB, step.shots.b)]);
    const a = step.shots.a === 'same' ? b : own;
    const isComparable = a && b && a.width === b.width && a.height === b.height;
    return { step, a, b, difference: isComparable ? comparePixels(a, b, tolerance) : undefined };
  };
}
