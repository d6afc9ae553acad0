import {
  createBitmap,
  fixtof,
  fixtoi,
  getpixel,
  itofix,
  keyframes,
  lerp,
  Pen,
  polygon,
  radiansFrom256ths,
  rotozoom,
  subtract,
  textLength,
  wrap,
} from 'putpixel';
import type { Bitmap, Fixed, Palette, Tilemap, Vector } from 'putpixel';
import { BACKGROUND, GREEN, PALETTE } from '../art/palette.js';
import { BADGE_PALETTE } from '../rotation/badge.js';
import { drawCompass, INK, lessonOf, startLesson, term, turns, writeLines } from './lesson.js';
import { findRoom } from './names.js';
import { paintPanel, slateShade } from './picture.js';

type Pose = Record<'angle' | 'scale' | 'du' | 'dv', Fixed>;

interface Program {
  ground: Bitmap | Tilemap;
  palette: Palette;
  poseAt(frame: number): Pose;
}

/** The frames of the program on which the lesson stops, and how long it spends on each. */
const STOPS = [20, 42, 0];
const STOP_FRAMES = 200;

/** It opens well along a row, so that its first frame shows the whole idea. */
const OPENING = 60;

export const LESSON = {
  ...lessonOf(STOPS.length * STOP_FRAMES, { zoom: { min: 0.5, max: 4 }, swing: { max: 2 } }),
  palette: [...PALETTE, ...BADGE_PALETTE],
};

/** The top left corner of the program's screen is all that the lesson shows: its size, and the row that goes slowly. */
const [COLUMNS, ROWS, SLOW_ROW] = [24, 15, 9];
const CELL = 4;
const VIEW = { x: 5, y: 29, width: 158, height: 142 };
const COLUMN = 170;
const OUTLINE = GREEN[6];

/** Where a pixel lies in the texture. */
const placeOf = ({ du, dv }: Pose, x: number, y: number): Vector => ({
  x: fixtof(x * du - y * dv),
  y: fixtof(x * dv + y * du),
});

function outlineOf(pose: Pose): Vector[] {
  const [right, bottom] = [COLUMNS - 0.5, ROWS - 0.5];
  return [-0.5, right, right, -0.5, -0.5].map((x, n) => placeOf(pose, x, n === 2 || n === 3 ? bottom : -0.5));
}

/** Each stop walks the slow row and the rows below, turns the finished picture to the next pose, and starts on that. */
function momentAt(frame: number): { programFrame: number; pixel: number } {
  const [stop, time] = [Math.floor(frame / STOP_FRAMES), frame % STOP_FRAMES];
  const [from, to] = [stop, stop + 1].map((n) => STOPS[n % STOPS.length]);
  const [start, last] = [SLOW_ROW * COLUMNS, ROWS * COLUMNS - 1];
  // prettier-ignore
  const pixel = keyframes(time, [
    [0, start], [4 * COLUMNS, start + COLUMNS, 'linear'], [120, last, 'linear'],
    [176, last], [177, 0, 'step'], [STOP_FRAMES, start, 'linear'],
  ]);
  return { programFrame: Math.round(keyframes(time, [[140, from], [165, to]])), pixel: Math.floor(pixel) }; // prettier-ignore
}

export function explainRotozoom(screen: Bitmap, frame: number, program: Program): void {
  const page = startLesson(
    screen,
    'A row of the screen is a line across the texture',
    'A step right adds (du, dv), and a step down adds (−dv, du).\nEvery pixel reads the texture once, so there are no holes.',
    { u: INK.x, du: INK.x, v: INK.y, dv: INK.y, scale: INK.length, x: INK.words, y: INK.words },
  );
  const { programFrame, pixel } = momentAt(frame + OPENING);
  const [x, y] = [pixel % COLUMNS, Math.floor(pixel / COLUMNS)];
  const pose = program.poseAt(programFrame);
  const [start, place] = [placeOf(pose, 0, y), placeOf(pose, x, y)];

  const pen = showTexture(page, program, pose);
  pen.path(outlineOf(pose), GREEN[4]);
  pen.path([start, { x: place.x, y: start.y }, place, start], BACKGROUND, { width: 4 });
  pen.line(start, { x: place.x, y: start.y }, INK.x, { width: 2 });
  pen.line({ x: place.x, y: start.y }, place, INK.y, { width: 2 });
  for (let column = 0; column < COLUMNS; column++) {
    pen.point(placeOf(pose, column, y), column < x ? INK.result : INK.words, column < x ? 1 : 0);
  }
  pen.point(place, INK.result, 3);
  pen.angle(start, 0, radiansFrom256ths(fixtof(pose.angle)), INK.angle, { radius: 18 });
  const [tags, from, to] = [new Pen(pen), pen.toPage(start), pen.toPage(place)];
  tags.box({ x: 0, y: 0 }, 29, 22, BACKGROUND);
  drawCompass(tags, { x: 5, y: 5 }, ['u', 'v']);
  drawTag(tags, '(u, v)', to, { x: 0, y: 1 }, INK.result);
  if (y === SLOW_ROW && x >= 6) {
    drawTag(tags, `${x} × du`, { x: (from.x + to.x) / 2, y: from.y - 2 }, { x: 0, y: -1 }, INK.x);
    if (pose.dv !== 0) drawTag(tags, `${x} × dv`, { x: to.x, y: lerp(from.y, to.y, 0.25) }, { x: 1, y: 0 }, INK.y);
  }
  page.text('The texture', { x: VIEW.x, y: 18 }, INK.words);
  showScreen(page, program, pose, pixel);

  page.text(['θ = ', turns(wrap(fixtoi(pose.angle), 256))], { x: VIEW.x + VIEW.width, y: 18 }, INK.words, {
    align: 'right',
  });
  writeLines(page, { x: COLUMN, y: 95 }, [
    'scale = zoom + swing × sin θ',
    ['   = ', term(fixtof(pose.scale), 2, INK.length), ' texels a pixel'],
    ['du = scale × cos θ = ', term(fixtof(pose.du), 2, INK.x)],
    ['dv = scale × sin θ = ', term(fixtof(pose.dv), 2, INK.y)],
    '',
    [[`pixel (${x}, ${y})`, INK.result], ' reads texel'],
    ['(u, v) = (', term(place.x, 1, INK.x), ', ', term(place.y, 1, INK.y), ')'],
  ]);
}

/** A name on a dark plate, which can be read over any texture. */
function drawTag(page: Pen, text: string, place: Vector, side: Vector, color: number): void {
  const corner = findRoom(page, text, place, side);
  if (!corner) return;
  page.box({ x: corner.x - 2, y: corner.y - 1 }, textLength(text) + 3, 11, BACKGROUND);
  page.text(text, corner, color);
}

/** The texture, upright, and in colour where the screen lies on it. Gives a pen whose units are texels. */
function showTexture(page: Pen, { ground, palette, poseAt }: Program, pose: Pose): Pen {
  const corners = STOPS.flatMap((stop) => outlineOf(poseAt(stop)));
  const [[left, right], [top, bottom]] = (['x', 'y'] as const).map((axis) => {
    const values = corners.map((corner) => corner[axis]);
    return [Math.min(...values), Math.max(...values)];
  });
  const unit = Math.min(8, (VIEW.width - 16) / (right - left), (VIEW.height - 8) / (bottom - top));
  const origin = { x: (VIEW.width - unit * (left + right)) / 2, y: (VIEW.height - unit * (top + bottom)) / 2 };
  const pen = page.panel(VIEW, { border: INK.guide, origin, unit });
  const corner = { x: 0, y: 0, u: itofix(pen.left), v: itofix(pen.top) };
  const paint = (bitmap: Bitmap): void => rotozoom(bitmap, ground, 0, itofix(1 / (unit * pen.zoom)), corner);
  paintPanel(pen, paint);
  // Over that goes a slate copy, with a hole cut out of it.
  paintPanel(
    pen,
    (bitmap) => {
      paint(bitmap);
      const outline = outlineOf(pose).map((place) => subtract(pen.toScreen(place), pen.bounds));
      polygon(bitmap, outline, 0);
    },
    slateShade(palette),
  );
  return pen;
}

/** The screen's pixels as far as the one being drawn. */
function showScreen(page: Pen, { ground }: Program, pose: Pose, pixel: number): void {
  const corner = createBitmap(COLUMNS, ROWS);
  rotozoom(corner, ground, pose.angle, pose.scale);
  const area = { x: COLUMN + 1, y: VIEW.y, width: COLUMNS * CELL, height: ROWS * CELL };
  const pen = page.panel(area, { fill: BACKGROUND, border: OUTLINE, unit: CELL });
  for (let at = 0; at <= pixel; at++) {
    const [x, y] = [at % COLUMNS, Math.floor(at / COLUMNS)];
    pen.box({ x, y }, 1, 1, at === pixel ? INK.result : getpixel(corner, x, y));
  }
  page.text(`The screen, ${COLUMNS} by ${ROWS}`, { x: area.x, y: 18 }, OUTLINE);
  drawCompass(page, { x: area.x + area.width + 9, y: area.y + 3 });
}
