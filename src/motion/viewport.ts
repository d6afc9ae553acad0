// From the world to the screen. In scrolling, order matters: move the player, then place the camera, then deal with the rest.
import { clamp } from '../math/range.js';
import type { Vector } from '../math/vector.js';

/** The part of the world on screen: its top left corner and its size, in pixels. World less corner is screen. */
export interface ScrollCamera extends Vector {
  width: number;
  height: number;
}

/** A bitmap, or anything else with a size in pixels. */
type Extent = Readonly<{ width: number; height: number }>;

/** Centres a view on a target, on whole pixels and inside the world. A world smaller than the view is centred. */
export function scrollCamera(target: Vector, view: Extent, world: Extent): ScrollCamera {
  const corner = (middle: number, shown: number, whole: number): number =>
    Math.floor(whole < shown ? (whole - shown) / 2 : clamp(middle - shown / 2, 0, whole - shown));
  const { width, height } = view;
  return { x: corner(target.x, width, world.width), y: corner(target.y, height, world.height), width, height };
}

/** Whether a place in the world is in view, or within `margin` pixels of it: pass half the size of a sprite. */
export function isOnCamera(camera: ScrollCamera, { x, y }: Vector, margin = 0): boolean {
  const [across, down] = [x - camera.x, y - camera.y];
  return across >= -margin && down >= -margin && across < camera.width + margin && down < camera.height + margin;
}

/**
 * The next frame's owner of each sprite, `null` for a free one. An owner keeps its sprite for as long as it is among
 * the `visible`. The others take the free sprites in the order given, and any left over wait.
 */
export function shareSprites<Owner>(owners: readonly (Owner | null)[], visible: readonly Owner[]): (Owner | null)[] {
  const waiting = visible.filter((object) => !owners.includes(object));
  return owners.map((owner) => (owner !== null && visible.includes(owner) ? owner : (waiting.shift() ?? null)));
}

// A textbook's coordinates: the origin is in the middle and y points up, so a growing angle turns anticlockwise.

/** Where a point in centred, y-up coordinates lies on a screen. The origin is at half its size, rounded down. */
export function centeredToScreen({ x, y }: Vector, { width, height }: Extent): Vector {
  return { x: Math.floor(width / 2) + x, y: Math.floor(height / 2) - y };
}

/** The centred, y-up coordinates of a point on a screen: the inverse of `centeredToScreen`. */
export function screenToCentered({ x, y }: Vector, { width, height }: Extent): Vector {
  return { x: x - Math.floor(width / 2), y: Math.floor(height / 2) - y };
}
