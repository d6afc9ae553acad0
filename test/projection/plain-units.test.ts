import * as px from 'putpixel';
import { describe, expect, test } from 'vitest';

const { itofix } = px;
const random = px.createRandom(1);
const noise = (width, height) => ({
  width,
  height,
  pixels: Uint8Array.from({ length: width * height }, () => random.int(1, 99)),
});
const texture = noise(8, 6);
function drawn(draw) {
  const screen = px.createBitmap(64, 48);
  draw(screen);
  return screen;
}
const arrow = px.bitmapFromText('aab', { a: 1, b: 2 });

test('a sprite and an arc turn clockwise, and a larger scale is larger', () => {
  const sprite = drawn((screen) => px.placeSprite(screen, arrow, 20, 20, { radians: Math.PI / 2, scale: 4 }));
  expect([px.getpixel(sprite, 18, 16), px.getpixel(sprite, 18, 27), px.getpixel(sprite, 18, 28)]).toEqual([1, 2, 0]);
  const arc = drawn((screen) => px.circleArc(screen, 20, 20, 10, 0, Math.PI / 2, 1));
  expect([px.getpixel(arc, 27, 27), px.getpixel(arc, 27, 13)]).toEqual([1, 0]);
});

test.each([{}, { radians: Math.PI / 2, scale: 2 }, { radians: 1, scale: 4, pivot: { x: 1, y: 5 } }])(
  'a tiled texture has a copy where the sprite would be, with %j',
  (pose) => {
    const tiled = drawn((screen) => px.tileTexture(screen, texture, 30, 20, pose));
    const covered = { ...tiled, pixels: tiled.pixels.slice() };
    px.placeSprite(covered, texture, 30, 20, pose);
    expect(covered).toEqual(tiled);
  },
);

describe('drawMode7', () => {
  const camera = { x: 4.5, y: -9.5, radians: Math.PI / 2, height: 6, horizon: 20, fov: Math.PI / 2 };

  test('draws what the routines in fixed point do, with the far sprite first', () => {
    const shades = px.createShadeTable(px.colorRamp([0, 0xffffff], 100));
    const [near, far] = [
      { x: 4.5, y: 0.5, bitmap: arrow },
      { x: 4.5, y: 3.5, bitmap: texture },
    ];
    const world = { floor: texture, ceiling: texture, sky: arrow, sprites: [near, far], fog: { shades, far: 90 } };
    const fixed = drawn((screen) => {
      const eye = { x: itofix(4), y: itofix(-10), angle: itofix(64) };
      const view = {
        height: itofix(6),
        horizon: -20,
        scaleX: itofix(32),
        scaleY: itofix(32),
        fog: { shades, near: 0, far: itofix(90) },
      };
      px.mode7Ceiling(screen, texture, eye, view);
      px.mode7Sky(screen, arrow, eye, view);
      px.mode7(screen, texture, eye, view);
      px.mode7Sprite(screen, texture, { x: itofix(4), y: itofix(3) }, eye, view);
      px.mode7Sprite(screen, arrow, { x: itofix(4), y: 0 }, eye, view);
    });
    expect(drawn((screen) => px.drawMode7(screen, camera, world))).toEqual(fixed);
    expect(px.projectMode7(fixed, camera, { x: -0.5, y: 0.5 })).toEqual({ x: 48, y: 39, depth: 10 });
  });

  test('ends the floor exactly where it would repeat', () => {
    const island = px.createBitmap(4096, 512);
    px.clearToColor(island, 200);
    px.blit(texture, island, 0, 0, 0, 0, 8, 6);
    for (let trial = 0; trial < 50; trial++) {
      const from = { ...camera, x: random(-9, 15), y: random(-9, 15), radians: random.pick([0, Math.PI, random(7)]) };
      const ended = drawn((screen) => px.drawMode7(screen, from, { floor: texture, outside: 200 }));
      expect(ended.pixels.join()).toBe(drawn((screen) => px.drawMode7(screen, from, { floor: island })).pixels.join());
    }
  });
});

const eye = { x: 0, y: 0, angle: 0 };
const view = { height: itofix(12), horizon: -10, scaleX: itofix(200), scaleY: itofix(200) };

test.each([
  [(screen) => px.pivotSprite(screen, arrow, { x: 0, y: 0, angle: 0.1 }), 'or use placeSprite'],
  [(screen) => [0, 90].map((angle) => px.pivotSprite(screen, arrow, { x: 0, y: 0, angle })), 'itofix(64) for a'],
  [(screen) => px.arc(screen, 9, 9, 0, Math.PI, 5, 1), 'or use circleArc'],
  [(screen) => px.rotozoom(screen, texture, 0, 1), 'or use tileTexture'],
  [(screen) => px.rotozoom(screen, texture, 0, itofix(1), { x: 0, y: 0, u: 4, v: 3 }), 'pivot is fixed point'],
  [(screen) => px.mode7(screen, texture, eye, { ...view, height: 12 }), 'height is fixed point'],
  [(screen) => px.mode7(screen, texture, { ...eye, y: -30 }, view), 'Write itofix(-30), or use drawMode7'],
  [(screen) => px.mode7Sprite(screen, arrow, { x: 50, y: 9 }, eye, view), 'point is fixed point'],
  [(screen) => px.mode7Sky(screen, arrow, eye, view, 2), 'scale is fixed point'],
  [(screen) => px.drawSprite(screen, arrow, 0, 0, { angle: 1 }), 'To turn or scale one, use placeSprite'],
  [(screen) => px.pivotSprite(screen, arrow, { x: 0, y: 0, radians: 1 }), 'For radians, use placeSprite'],
  [(screen) => px.circle(screen, 9, 9, 5, 1, { fill: true }), 'Unknown shape option "fill"'],
  [(screen) => px.line(screen, 0, 0, 9, 9, 1, 3), 'options are an object, not 3'],
  [(screen) => px.textout(screen, 'a', 0, 0, 1, { size: 2 }), 'Unknown text option "size"'],
  [(screen) => px.mode7(screen, texture, eye, { ...view, fogg: {} }), 'Did you mean "fog"?'],
  [(screen) => px.drawMode7(screen, eye, { floor: texture }), 'an x, a y and radians'],
  [(screen) => px.drawMode7(screen, { x: 0, y: 0, radians: 0 }, { flor: texture }), 'Did you mean "floor"?'],
])('%s is refused', (draw, message) => expect(() => drawn(draw)).toThrow(message));

test('fixed point may dwindle to nothing, and a scale may grow from it', () => {
  const screen = px.createBitmap(9, 9);
  for (let frame = 0, angle = itofix(9); frame < 99; frame++, angle *= -0.8) {
    px.pivotSprite(screen, arrow, { x: 4, y: 4, angle, scale: itofix(px.ease(frame / 98)) });
  }
  expect(screen.pixels).toContain(2);
});
