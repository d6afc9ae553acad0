import { fixedAngle } from '../math/angle.js';
import { fixcos, fixsin } from '../math/fixed-trig.js';
import { FIXED_ONE, fixtof, itofix, type Fixed } from '../math/fixed.js';
import type { Vector } from '../math/vector.js';
import { checkOptions } from '../messages/suggest.js';
import { clipOf, maskColor, type Bitmap, type Box } from './bitmap.js';
import { checkFixed } from './fixed-check.js';
import { noteLacking } from './font/font.js';
import { memoryOf, sharesMemory } from './memory.js';
import { turnByKernel, type Turn } from './pivot-kernel.js';
import { checkTables, drawSprite } from './sprite.js';
import type { SpriteOptions } from './stretch.js';

/** Where and how `pivotSprite` draws. */
export interface SpritePlacement extends SpriteOptions {
  /** Where the pivot lands, in pixels. */
  x: number;
  y: number;
  /** Clockwise, 256 units a turn. Default: 0. */
  angle?: Fixed;
  /** How much larger to draw it. Default: `itofix(1)`. */
  scale?: Fixed;
  /** The point to turn about, in pixels from the sprite's top left corner. Default: its middle, rounded down. */
  pivot?: Vector;
  /** Swaps left and right, about the pivot, before turning. */
  mirror?: boolean;
  /** Swaps top and bottom, about the pivot, before turning. */
  flip?: boolean;
  /** Whether index 0 is transparent. Default: true. */
  masked?: boolean;
}

/** How `placeSprite` draws. `radians` turn it clockwise, and a `scale` of 2 doubles it. */
export type SpritePose = Omit<SpritePlacement, 'x' | 'y' | 'angle' | 'scale'> & { radians?: number; scale?: number };

export const POSE_OPTIONS = ['radians', 'scale', 'pivot', 'masked', 'mirror', 'flip', 'shade', 'blend'];
const PLACEMENT_OPTIONS = ['x', 'y', 'angle', 'scale', 'pivot', 'masked', 'mirror', 'flip', 'shade', 'blend'];

/** Draws a sprite with its pivot, by default its middle, at (x, y), turned and scaled about that. */
export function placeSprite(bitmap: Bitmap, sprite: Bitmap, x: number, y: number, pose: SpritePose = {}): void {
  const { radians = 0, scale = 1 } = checkOptions('placeSprite', pose, POSE_OPTIONS);
  drawTurned(bitmap, sprite, turnOf(sprite, { x, y, angle: fixedAngle(radians), scale: itofix(scale) }, pose), pose);
}

/** The same in fixed point. */
export function pivotSprite(bitmap: Bitmap, sprite: Bitmap, placement: SpritePlacement): void {
  checkOptions('pivotSprite', placement, PLACEMENT_OPTIONS, 'For radians, use placeSprite.');
  checkFixed(bitmap, "pivotSprite's angle", 'angle', placement.angle, 'placeSprite');
  checkFixed(bitmap, "pivotSprite's scale", 'scale', placement.scale, 'placeSprite');
  drawTurned(bitmap, sprite, turnOf(sprite, placement, placement), placement);
}

/** Each screen pixel looks up its place in the sprite, so there are no holes. */
function drawTurned(bitmap: Bitmap, sprite: Bitmap, turn: Turn | undefined, pose: SpritePose): void {
  const { masked = true, shade, blend } = pose;
  checkTables(pose);
  const box = turn && boxAround(sprite, turn, clipOf(bitmap));
  if (!box) return;
  noteLacking(bitmap, sprite.lacking);

  const mask = masked ? maskColor(sprite) : -1;
  const turned = mask === 0 && memoryOf(bitmap) && !sharesMemory(sprite, bitmap) && turnByKernel(sprite, turn, box);
  if (turned) drawSprite(bitmap, turned, box.left, box.top, { shade, blend });
  else turnPlainly(bitmap, sprite, turn, box, mask, pose);
}

function turnOf({ width, height }: Bitmap, placement: SpritePlacement, pose: SpritePose): Turn | undefined {
  const { x, y, angle = 0 } = placement;
  const { pivot, mirror, flip } = pose;
  const u = pivot ? pivot.x : width >> 1;
  const v = pivot ? pivot.y : height >> 1;
  const scale = fixtof(placement.scale ?? FIXED_ONE);
  if (!(scale > 0 && Number.isFinite(x + y + angle + scale + u + v))) return undefined;
  const cos = fixtof(fixcos(angle)) / scale;
  const sin = fixtof(fixsin(angle)) / scale;
  return {
    x: Math.floor(x),
    y: Math.floor(y),
    u,
    v,
    uRight: mirror ? -cos : cos,
    uDown: mirror ? -sin : sin,
    vRight: flip ? sin : -sin,
    vDown: flip ? -cos : cos,
  };
}

/** The part of `clip` that the turned sprite may cover, if there is any. */
function boxAround(sprite: Bitmap, turn: Turn, clip: Box): Box | undefined {
  const { x, y, uRight, uDown, vRight, vDown } = turn;
  const left = Math.max(x - reach(sprite, turn, -uRight, -vRight), clip.left);
  const top = Math.max(y - reach(sprite, turn, -uDown, -vDown), clip.top);
  const right = Math.min(x + reach(sprite, turn, uRight, vRight), clip.right);
  const bottom = Math.min(y + reach(sprite, turn, uDown, vDown), clip.bottom);
  if (!(left < right && top < bottom)) return undefined;
  return { left: left | 0, top: top | 0, right: right | 0, bottom: bottom | 0 };
}

/** How many pixels the sprite's furthest corner lies from the pivot, in the direction where a step is (du, dv). */
function reach({ width, height }: Bitmap, { u, v }: Turn, du: number, dv: number): number {
  // The step is normalised first, because at a huge scale its square would underflow.
  const length = Math.abs(du) + Math.abs(dv);
  const alongU = du / length;
  const alongV = dv / length;
  const furthest = ((du > 0 ? width : 0) - u) * alongU + ((dv > 0 ? height : 0) - v) * alongV;
  return Math.ceil(furthest / (alongU * du + alongV * dv));
}

function turnPlainly(bitmap: Bitmap, sprite: Bitmap, turn: Turn, box: Box, mask: number, options: SpriteOptions): void {
  const { pixels } = bitmap;
  const { width, height, pixels: texels } = sprite;
  const { x, y, uRight, uDown, vRight, vDown } = turn;
  const { shade, blend } = options;
  for (let row = box.top; row < box.bottom; row++) {
    const down = row + 0.5 - y;
    for (let column = box.left, at = row * bitmap.width + column; column < box.right; column++, at++) {
      const across = column + 0.5 - x;
      const u = turn.u + across * uRight + down * uDown;
      const v = turn.v + across * vRight + down * vDown;
      if (!(u >= 0 && v >= 0 && u < width && v < height)) continue;
      const index = texels[(v | 0) * width + (u | 0)];
      if (index === mask) continue;
      const color = shade ? shade[index] : index;
      pixels[at] = blend ? blend[color][pixels[at]] : color;
    }
  }
}
