// Which part of a picture is looked at, and so where it lies in its view.
import { clamp } from '../../math/range.js';
import type { Vector } from '../../math/vector.js';

/** Views that share a lens zoom, pan and probe together. Places are in the picture's pixels. */
export class Lens {
  /** CSS pixels to a pixel of the picture. With none, the picture fits its view. */
  scale?: number;
  /** The place in the middle of the view, while the picture is larger than the view. */
  center?: Vector;
  /** The pixel under the mouse. */
  hovered?: Vector;
  /** The pixel that was clicked, tapped, or reached by key. */
  chosen?: Vector;
  private readonly listeners: (() => void)[] = [];

  change(changes: Partial<Lens>): void {
    Object.assign(this, changes);
    for (const listener of this.listeners) listener();
  }

  watch(listener: () => void): void {
    this.listeners.push(listener);
  }
}

export interface Extent {
  width: number;
  height: number;
}

/** The picture's top left corner in the view, and its scale, in CSS pixels. */
export interface Placement extends Vector {
  scale: number;
  /** The scale at which it fits. */
  fit: number;
}

/** A picture that may stretch does so where it would fill less of its view than this. */
const LEAST_FILL = 0.8;

/** The scale at which a picture fits. It covers whole pixels of the screen, `density` to a CSS pixel, so all are equal. */
export function fitScale(picture: Extent, view: Extent, density: number, mayStretch = false): number {
  const most = Math.min(view.width / picture.width, view.height / picture.height);
  // A view is measured in fractions of a pixel, and may come out a hair too small.
  const whole = Math.floor(most * density + 1e-3) / density;
  if (mayStretch && whole < LEAST_FILL * most) return most;
  return whole >= 1 ? whole : Math.min(most, 1);
}

/** Centres a picture along an axis on which it fits, and otherwise keeps the view filled. */
export function place(picture: Extent, view: Extent, lens: Lens, density: number, mayStretch = false): Placement {
  const fit = fitScale(picture, view, density, mayStretch);
  const scale = Math.max(fit, lens.scale === undefined ? 0 : Math.round(lens.scale * density) / density);
  const offset = (side: number, room: number, center = side / 2): number => {
    const spare = room - side * scale;
    return Math.round((spare >= 0 ? spare / 2 : clamp(room / 2 - center * scale, spare, 0)) * density) / density;
  };
  return {
    x: offset(picture.width, view.width, lens.center?.x),
    y: offset(picture.height, view.height, lens.center?.y),
    scale,
    fit,
  };
}
