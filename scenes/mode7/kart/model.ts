// Sprites rendered beforehand from little solid models, so that a kart can be seen from any side.
import { clamp, cos, createBitmap, outlineSprite, putpixel, sin, type Bitmap } from 'putpixel';
import { OUTLINE } from '../../art/palette.js';

/** Right, up and forward, in pixels. */
type Triple = readonly [x: number, y: number, z: number];

/** A rounded box: its middle, half its size, the radii of its corners, and its shades from dark to light. */
export type Part = readonly [middle: Triple, half: Triple, round: Triple | number, shades: readonly number[]];

/** The sprite's size, the row of the model's origin, and how the model is turned and looked down on, in radians. */
export interface Shot {
  width: number;
  height: number;
  ground: number;
  yaw?: number;
  roll?: number;
  pitch?: number;
}

/** Points on a surface lie this far apart: near enough to leave no gap at any angle. */
const SPACING = 0.7;

/** Specks that cover a part. There are tens of thousands, so they lie in one flat list. */
export interface Surface {
  /** Six numbers a speck: its place, and the way the surface faces there. */
  readonly specks: readonly number[];
  readonly shades: readonly number[];
}

/** The dot product of a direction and the three numbers from `at` on. */
const dot3 = (list: readonly number[], at: number, b: Triple): number =>
  list[at] * b[0] + list[at + 1] * b[1] + list[at + 2] * b[2];
const triple = (of: (axis: number) => number): Triple => [of(0), of(1), of(2)];

/** Covers a part with specks, by pulling points on the faces of a sharp box in to the rounded one. */
export function surfaceOf([place, size, round, shades]: Part): Surface {
  const corners = typeof round === 'number' ? triple((n) => Math.min(size[n], round)) : round;
  // Lists of one type keep the loop fast, whether a part's numbers are whole or not.
  const [middle, half, radii] = [place, size, corners].map((list) => Float64Array.from(list));
  const [sharp, inner, out] = [0, 1, 2].map(() => new Float64Array(3));
  const specks: number[] = [];
  for (let face = 0; face < 6; face++) {
    const [a, b, c] = triple((n) => (face + n) % 3);
    sharp[a] = face < 3 ? half[a] : -half[a];
    for (sharp[b] = -half[b]; sharp[b] <= half[b]; sharp[b] += SPACING) {
      for (sharp[c] = -half[c]; sharp[c] <= half[c]; sharp[c] += SPACING) {
        for (let n = 0; n < 3; n++) {
          inner[n] = clamp(sharp[n], radii[n] - half[n], half[n] - radii[n]);
          out[n] = (sharp[n] - inner[n]) / radii[n];
        }
        const length = Math.sqrt(out[0] * out[0] + out[1] * out[1] + out[2] * out[2]);
        for (let n = 0; n < 3; n++) specks.push(middle[n] + inner[n] + (out[n] / length) * radii[n]);
        for (let n = 0; n < 3; n++) specks.push(out[n] / length);
      }
    }
  }
  return { specks, shades };
}

/** Draws surfaces lit from the upper left, and outlines them. */
export function renderModel(surfaces: readonly Surface[], shot: Shot): Bitmap {
  const { width, height, ground, yaw = 0, roll = 0, pitch = 0 } = shot;
  const sprite = createBitmap(width, height);
  const depths = new Float64Array(width * height).fill(Infinity);
  const [right, up, away] = viewAxes(yaw, roll, pitch);
  const light = triple((n) => -0.45 * right[n] + 0.7 * up[n] - 0.55 * away[n]);
  for (const { specks, shades } of surfaces) {
    for (let at = 0; at < specks.length; at += 6) {
      const x = Math.floor(width / 2 + dot3(specks, at, right));
      const y = Math.floor(ground - dot3(specks, at, up));
      const depth = dot3(specks, at, away);
      if (x < 0 || y < 0 || x >= width || y >= height || depth >= depths[y * width + x]) continue;
      depths[y * width + x] = depth;
      const lit = clamp(0.3 + 0.72 * dot3(specks, at + 3, light), 0, 0.999);
      putpixel(sprite, x, y, shades[Math.floor(lit * shades.length)]);
    }
  }
  return outlineSprite(sprite, OUTLINE);
}

/** The screen's right, up and away, in the model's own axes. */
function viewAxes(yaw: number, roll: number, pitch: number): Triple[] {
  const mix = (a: Triple, b: Triple, radians: number): Triple =>
    triple((n) => a[n] * cos(radians) + b[n] * sin(radians));
  const side: Triple = [cos(roll), sin(roll), 0];
  const top: Triple = [-sin(roll), cos(roll), 0];
  const front: Triple = [0, 0, 1];
  const ahead = mix(front, side, -yaw);
  return [mix(side, front, yaw), mix(top, ahead, pitch), mix(ahead, top, -pitch)];
}
