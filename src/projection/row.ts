import type { Fixed } from '../math/fixed.js';

/** A straight walk through a texture: where a row's first pixel lies in it, and the step to the next pixel. */
export interface Span {
  readonly u: Fixed;
  readonly v: Fixed;
  readonly du: Fixed;
  readonly dv: Fixed;
}

/** The same walk, begun so many pixels further on. */
export function skipPixels({ u, v, du, dv }: Span, count: number): Span {
  return { u: u + count * du, v: v + count * dv, du, dv };
}
