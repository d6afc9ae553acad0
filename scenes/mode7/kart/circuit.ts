import {
  add,
  clamp,
  distance,
  dot,
  lerp,
  subtract,
  tileAt,
  tilemapFromText,
  toCartesian,
  wrap,
  type Bitmap,
  type Tilemap,
  type Vector,
} from 'putpixel';
import { paintTiles, TILE } from './tiles.js';

/** The road is the same upside down, so the keys for half a lap, played twice, end exactly where they began. */
const CIRCUIT = `
  ,,,~,,,
  ,rS#7o,
  ,|o~L7,
  ,L7~o|,
  ,oL#-J,
  ,,,~,,,
`;

/** The two sides by which the road leaves each tile, in quarter turns clockwise from east. */
// prettier-ignore
const EXITS: Readonly<Record<string, readonly number[]>> = {
  S: [0, 2], '-': [0, 2], '#': [0, 2], '|': [1, 3], r: [0, 1], 7: [1, 2], J: [2, 3], L: [3, 0],
};
const QUARTER = Math.PI / 2;

/** Texels from one waypoint to the next, near enough. */
export const WAYPOINT_GAP = 8;

/** A place in the middle of the road, the way it runs there, and whether it bends left (-1) or right (1). */
export interface Waypoint extends Vector {
  radians: number;
  bend: number;
}

export const buildCircuit = (): Tilemap => tilemapFromText(CIRCUIT, paintTiles());

/** The width and height of one repeat of the ground, in texels. */
export function sizeOf(ground: Bitmap | Tilemap): Vector {
  if ('tiles' in ground) return { x: ground.columns * ground.tileWidth, y: ground.rows * ground.tileHeight };
  return { x: ground.width, y: ground.height };
}

/** The character that a cell was written as, if the map came from text. */
export function symbolAt(map: Tilemap, column: number, row: number): string {
  const cell = tileAt(map, column, row);
  return Object.entries(map.legend ?? {}).find((entry) => entry[1] === cell)?.[0] ?? '';
}

/** Follows the road east from the start tile. It is empty unless the map has our tiles and the road comes back. */
export function traceRoute(map: Tilemap): Waypoint[] {
  const first = map.layers[0]?.indexOf(map.legend?.S ?? -1) ?? -1;
  if (first < 0 || map.tileWidth !== TILE || map.tileHeight !== TILE) return [];
  const route: Waypoint[] = [];
  let [column, row, side] = [first % map.columns, Math.floor(first / map.columns), 0];
  do {
    const exits = EXITS[symbolAt(map, column, row)] ?? [];
    const entry = exits.indexOf((side + 2) % 4);
    if (entry < 0) return [];
    const bend = wrap(exits[1 - entry] - side + 1, 4) - 1;
    const middle = { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE };
    let place = add(middle, toCartesian({ angle: side * QUARTER, length: -TILE / 2 }));
    const length = bend === 0 ? TILE : (QUARTER * TILE) / 2;
    const count = Math.round(length / WAYPOINT_GAP);
    for (let step = 0; step < count; step++) {
      route.push({ x: place.x, y: place.y, radians: (side + (bend * step) / count) * QUARTER, bend });
      const angle = (side + (bend * (step + 0.5)) / count) * QUARTER;
      place = add(place, toCartesian({ angle, length: length / count }));
    }
    side = exits[1 - entry];
    column += [1, 0, -1, 0][side];
    row += [0, 1, 0, -1][side];
  } while (row * map.columns + column !== first || side !== 0);
  return route;
}

/** The place `along` waypoints from the start, and `lane` texels right of the road's middle. */
export function placeOnRoute(route: readonly Waypoint[], along: number, lane: number): Waypoint {
  const index = Math.floor(along);
  const [from, to] = [index, index + 1].map((n) => {
    const waypoint = route[wrap(n, route.length)];
    return add(waypoint, toCartesian({ angle: waypoint.radians + QUARTER, length: lane }));
  });
  const { radians, bend } = route[wrap(index, route.length)];
  return { x: lerp(from.x, to.x, along - index), y: lerp(from.y, to.y, along - index), radians, bend };
}

/** How many waypoints along the route a place lies, with a fraction, and how far from the nearest and to its right. */
export function locateOnRoute(route: readonly Waypoint[], place: Vector): { along: number; gap: number; side: number } {
  let [index, least] = [0, Infinity];
  for (let n = 0; n < route.length; n++) {
    const dx = route[n].x - place.x;
    const dy = route[n].y - place.y;
    if (dx * dx + dy * dy < least) [index, least] = [n, dx * dx + dy * dy];
  }
  const ahead = dot(subtract(place, route[index]), toCartesian({ angle: route[index].radians, length: 1 }));
  const side = dot(subtract(place, route[index]), toCartesian({ angle: route[index].radians + QUARTER, length: 1 }));
  return { along: index + clamp(ahead / WAYPOINT_GAP, -1, 1), gap: distance(route[index], place), side };
}
