import { clamp, fixtof, itofix, keyframes, Pen, type Bitmap, type Fixed } from 'putpixel';
import { BLUE, PINK, SLATE, YELLOW } from '../art/palette.js';
import { given, INK, ORIGIN, startLesson, term, writeLines } from './lesson.js';
import { DEPTH, flightWith, SCREEN, showFloor, showGround, type Flight } from './mode7-views.js';
import { name } from './names.js';

export const LESSON = flightWith();

type WalkOfRow = (y: number) => { depth: Fixed; step: Fixed };

const [ROW, HEIGHT, DROP, LENS] = [INK.result, INK.x, INK.angle, SCREEN];
const HORIZON = BLUE[6];
const SWEEP_FRAMES = 400;
const LAST_ROW = 190;
/** The greatest depth that the views have room for, in texels, before they zoom out. */
const FARTHEST = 144;
const [UP, DOWN, RIGHT] = [{ x: 0, y: -1 }, { x: 0, y: 1 }, { x: 1, y: 0 }]; // prettier-ignore

export function explainFloor(screen: Bitmap, frame: number, flight: Flight, walkOfRow: WalkOfRow): void {
  const page = startLesson(
    screen,
    'Each row of the screen has one depth',
    frame % SWEEP_FRAMES < SWEEP_FRAMES / 2
      ? 'The ray through a row makes two triangles of one shape.\nThe lens is the distance from the eye to the screen.'
      : 'The greater the depth, the longer the step across the ground from one pixel of the row to the next.',
    { n: DROP, depth: DEPTH, height: HEIGHT, lens: LENS, horizon: HORIZON, row: ROW, y: ROW },
  );
  const { horizon } = flight.view;
  const [height, lens] = [fixtof(flight.view.height), fixtof(flight.view.scaleY)];
  const first = clamp(70 - horizon, 10, LAST_ROW);
  const swept = Math.round(keyframes(frame % SWEEP_FRAMES, [[0, first], [200, LAST_ROW], [SWEEP_FRAMES, first]])); // prettier-ignore
  // The sweep stops short of rows that are too far away to show.
  const y = clamp(Math.ceil((height * lens) / FARTHEST) - horizon, swept, LAST_ROW);
  const n = y + horizon;
  showScreen(page, flight, y);
  if (n <= 0) return page.text('This row is above the horizon.', { x: 20, y: 60 }, INK.words);

  const [depth, step] = [fixtof(walkOfRow(y).depth), fixtof(walkOfRow(y).step)];
  showSide(page, { height, lens, horizon, n, depth });
  showMap(page, flight, depth, step);
  writeLines(page, { x: 126, y: 117 }, [
    [
      'n = y + horizon = ',
      given(y, ROW),
      horizon < 0 ? ' − ' : ' + ',
      given(Math.abs(horizon), HORIZON),
      ' = ',
      given(n, DROP),
    ],
    'depth / height = lens / n, so',
    'depth = height × lens / n',
    ['   = ', given(height, HEIGHT), ' × ', given(lens, LENS), ' / ', given(n, DROP), ' = ', term(depth, 1, DEPTH)],
    ['step = depth / lens = ', term(step, 2, ROW)],
  ]);
}

/** Two similar triangles from the eye: one ends at the screen, and the other at the ground. */
function showSide(page: Pen, side: Record<'height' | 'lens' | 'horizon' | 'n' | 'depth', number>): void {
  const { height, lens, horizon, n, depth } = side;
  const unit = Math.min(1, 70 / height, FARTHEST / depth);
  const origin = { x: 14, y: 86 - height * unit };
  const pen = page.panel({ x: 2, y: 15, width: 198, height: 98 }, { origin, unit });
  // The screen can stand anywhere before the eye, as long as it is clear of the ground.
  const texelsPerRow = Math.min(0.2, (0.85 * height) / (200 + horizon));
  const onScreen = (below: number) => ({ x: lens * texelsPerRow, y: below * texelsPerRow });
  const [level, pixel] = [onScreen(0), onScreen(n)];
  const [far, hit] = [0, height].map((y) => ({ x: depth, y }));
  // The depth is marked over the lens, as both start at the eye.
  const [depthFrom, depthTo] = [0, depth].map((x) => ({ x, y: -14 / unit }));

  pen.band(height, pen.bottom, SLATE[2]);
  pen.polygon([ORIGIN, far, hit], PINK[1]);
  pen.polygon([ORIGIN, level, pixel], YELLOW[1]);
  pen.line(ORIGIN, { x: pen.right, y: 0 }, BLUE[3], { dash: 2 });
  pen.line(onScreen(Math.max(0, horizon)), onScreen(200 + horizon), SCREEN);
  for (const end of [depthFrom, depthTo]) pen.line(end, { x: end.x, y: 0 }, PINK[3]);
  pen.line(depthFrom, depthTo, DEPTH, { width: 2 });
  pen.line(far, hit, HEIGHT, { width: 2 });
  pen.line(ORIGIN, level, LENS, { width: 2 });
  pen.line(level, pixel, DROP, { width: 2 });
  pen.line(ORIGIN, hit, ROW);
  pen.point(hit, ROW);
  pen.point(ORIGIN, INK.result, 3);
  new Pen(pen).text('From the side', { x: 3, y: 88 }, INK.words);
  pen.label('lens', { x: level.x / 2, y: 0 }, LENS, { gap: 3 });
  name(pen, 'depth', { x: 0.7 * depth, y: depthTo.y }, UP, DEPTH);
  name(pen, 'height', { x: depth, y: height / 2 }, RIGHT, HEIGHT);
  name(pen, 'n', onScreen(n / 2), RIGHT, DROP);
  name(pen, 'screen', onScreen(190 + horizon), { x: -1, y: 0 }, SCREEN);
  name(pen, 'eye', ORIGIN, DOWN, INK.result);
}

/** The program's screen, and above it as much as brings the horizon into sight. */
function showScreen(page: Pen, flight: Flight, y: number): void {
  const horizon = -flight.view.horizon;
  const top = Math.min(horizon, 0) - 45;
  const unit = Math.min(0.3, 94 / (200 - top));
  const origin = { x: 60 - 160 * unit, y: 93 - 200 * unit };
  const pen = page.panel({ x: 204, y: 17, width: 112, height: 96 }, { origin, unit });
  showFloor(pen, flight);
  pen.band(pen.top, horizon, BLUE[1]);
  pen.line({ x: pen.left, y: horizon }, { x: pen.right, y: horizon }, HORIZON);
  pen.path([ORIGIN, { x: 320, y: 0 }, { x: 320, y: 200 }, { x: 0, y: 200 }, ORIGIN], SCREEN);
  pen.line({ x: 220, y: horizon }, { x: 220, y }, DROP, { width: 2 });
  pen.line({ x: 0, y }, { x: 320, y }, ROW, { width: 2 });
  pen.arrow({ x: -7 / unit, y: 0 }, { x: -7 / unit, y }, ROW);
  pen.label('n', { x: 220, y: y - 25 }, DROP, { side: 'right' });
  name(pen, 'horizon', { x: 160, y: horizon }, UP, HORIZON);
  name(pen, `row y = ${y}`, { x: 110, y }, UP, ROW);
  name(pen, 'The screen', { x: 110, y: y < 125 ? 200 : 0 }, y < 125 ? UP : DOWN, SCREEN);
}

/** The row on the ground, which is turned so that the camera looks up. */
function showMap(page: Pen, flight: Flight, depth: number, step: number): void {
  const view = { origin: { x: 57, y: 51 }, unit: 37 / Math.max(depth, FARTHEST), y: 'up' } as const;
  const pen = page.panel({ x: 4, y: 117, width: 114, height: 55 }, { border: INK.guide, ...view });
  showGround(pen, flight, flight.camera.angle + itofix(64));
  const [left, right] = [-160, 160].map((columns) => ({ x: columns * step, y: depth }));
  pen.path([left, ORIGIN, right], SLATE[5]);
  pen.line(ORIGIN, { x: 0, y: depth }, DEPTH, { width: 2 });
  pen.line(left, right, ROW, { width: 2 });
  pen.point(ORIGIN, INK.result, 3);
  new Pen(pen).text('The map', { x: 3, y: 45 }, INK.words);
  name(pen, '320 steps', { x: 0, y: depth }, { x: 0, y: 1 }, ROW);
}
