import { add, fixtof, hypot, multiply, Pen, radiansFrom256ths, rotate, toCartesian } from 'putpixel';
import type { Bitmap, Fixed } from 'putpixel';
import { PURPLE, SLATE, TEAL } from '../art/palette.js';
import { drawCompass, INK, ORIGIN, startLesson, term, turns, writeLines } from './lesson.js';
import { DEPTH, flightWith, SCREEN, showFloor, showGround, type Flight } from './mode7-views.js';
import { name } from './names.js';
import { drawLegs, drawTurn, nameSides } from './triangle.js';

export const LESSON = flightWith({ spriteSize: { min: 0.05, max: 1, label: 'scale' } });

/** The object from the camera, in fixed point, and then on the screen, in pixels. */
type Sighting = Record<'dx' | 'dy' | 'depth' | 'right', Fixed> & Record<'x' | 'y' | 'size', number>;

interface Thing {
  sprite: Bitmap;
  spriteSize: number;
}

const [RIGHT, SIZE] = [PURPLE[6], TEAL[6]];

export function explainObject(screen: Bitmap, flight: Flight, thing: Thing, seen: Sighting): void {
  const [dx, dy, depth, right] = [seen.dx, seen.dy, seen.depth, seen.right].map(fixtof);
  const page = startLesson(
    screen,
    'Measure from the camera, then divide by depth',
    `The camera faces θ = ${turns(fixtof(flight.camera.angle))[0]} from the x axis.`,
    { depth: DEPTH, right: RIGHT, size: SIZE, lens: SCREEN, cos: INK.words, sin: INK.words, dx: INK.x, dy: INK.y },
  );
  showMap(page, flight, thing, seen);
  showScreen(page, flight, thing.sprite, seen);

  const projection = [
    ['x = 160 + right × lens / depth = ', term(seen.x, 0, INK.result)],
    ['y = height × lens / depth − horizon = ', term(seen.y, 0, INK.result)],
    [`size = ${thing.sprite.width} sprite pixels × scale × lens / depth = `, term(seen.size, 0, SIZE)],
  ];
  writeLines(page, { x: 16, y: 115 }, [
    ['(dx, dy) = object − camera = (', term(dx, 1, INK.x), ', ', term(dy, 1, INK.y), ')'],
    ['depth = dx × cos θ + dy × sin θ = ', term(depth, 1, DEPTH)],
    ['right = dy × cos θ − dx × sin θ = ', term(right, 1, RIGHT)],
    ...(depth > 0 ? projection : ['It is behind the camera, so it is not drawn.']),
  ]);
}

/** Two ways from the camera to the object: along the map's axes, and along the camera's own. */
function showMap(page: Pen, flight: Flight, { sprite, spriteSize }: Thing, seen: Sighting): void {
  const place = { x: fixtof(seen.dx), y: fixtof(seen.dy) };
  // Every corner lies on the circle that has the camera and the object at opposite ends.
  const unit = 88 / Math.max(hypot(place.x, place.y), 190);
  const origin = add({ x: 75, y: 47 }, multiply(place, -unit / 2));
  const pen = page.panel({ x: 5, y: 16, width: 150, height: 94 }, { border: INK.guide, origin, unit });
  const radians = radiansFrom256ths(fixtof(flight.camera.angle));
  const ahead = toCartesian({ angle: radians, length: fixtof(seen.depth) });
  showGround(pen, flight, 0);
  for (const side of [-160, 160]) {
    pen.line(ORIGIN, multiply(rotate({ x: fixtof(flight.view.scaleX), y: side }, radians), 1 / unit), SLATE[5]);
  }
  drawLegs(pen, place, { dash: 2 });
  pen.line(ORIGIN, ahead, DEPTH, { width: 2 });
  pen.line(ahead, place, RIGHT, { width: 2 });
  pen.sprite(sprite, place, { scale: spriteSize * unit });
  pen.point(ORIGIN, INK.result, 3);
  drawCompass(pen, { x: 5, y: 5 });
  new Pen(pen).text('From above', { x: 3, y: 83 }, INK.words);
  drawTurn(pen, 0, radians, 22);
  const aside = toCartesian({ angle: radians + Math.PI / 2, length: seen.right < 0 ? 1 : -1 });
  name(pen, 'right', multiply(add(ahead, place), 0.5), ahead, RIGHT);
  nameSides(pen, place, ['dx', 'dy']);
  name(pen, 'depth', multiply(ahead, 0.55), aside, DEPTH);
  name(pen, 'camera', ORIGIN, multiply(place, -1), INK.result);
}

function showScreen(page: Pen, flight: Flight, sprite: Bitmap, { depth, x, y, size }: Sighting): void {
  const pen = page.panel({ x: 164, y: 16, width: 151, height: 94 }, { border: SCREEN, unit: 0.47 });
  showFloor(pen, flight);
  pen.line({ x: 160, y: 0 }, { x: 160, y: 200 }, SLATE[5], { dash: 2 });
  if (depth > 0) {
    const scale = (size / sprite.width) * pen.unit.x;
    pen.sprite(sprite, { x, y: y - (size * sprite.height) / sprite.width / 2 }, { scale });
    pen.line({ x: 160, y }, { x, y }, RIGHT, { width: 2 });
    pen.line({ x: x - size / 2, y: y + 10 }, { x: x + size / 2, y: y + 10 }, SIZE, { width: 2 });
  }
  drawCompass(pen, { x: 5, y: 5 });
  new Pen(pen).text('The screen', { x: 3, y: 83 }, SCREEN);
  new Pen(pen).text('x = 160', { x: 79, y: 83 }, INK.words);
  if (depth > 0) name(pen, 'size', { x, y: y + 10 }, { x: 0, y: 1 }, SIZE);
}
