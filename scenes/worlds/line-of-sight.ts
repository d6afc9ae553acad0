import {
  add,
  defineScene,
  degreesToRadians,
  distance,
  distanceToWall,
  quickDistance,
  radiansDifference,
  stickFromKeys,
  subtract,
  toCartesian,
  toPolar,
  type Sighting,
  type Vector,
  type Watcher,
} from 'putpixel';
import { PALETTE } from '../art/palette.js';
import { isClear, WALLS } from './parts/deck.js';
import { drawRaid, NOISE_FRAMES, type Raid } from './parts/raid.js';
import { createRobots, SWEEP_FRAMES, watch } from './parts/robots.js';

/** Three tests, the cheapest first. The library has this as `checkSight`. */
function look({ position, heading, range, fieldOfView }: Watcher, target: Vector): Sighting {
  if (quickDistance(position, target) > range) return 'far';
  const ray = toPolar(subtract(target, position));
  if (Math.abs(radiansDifference(heading, ray.angle)) > fieldOfView / 2 && ray.length > 0) return 'aside';
  return distanceToWall(position, ray, WALLS) < ray.length ? 'blocked' : 'seen';
}

const WALK_SPEED = 2;
const BOLT_SPEED = 7;
const RELOAD_FRAMES = 12;

export default defineScene({
  title: 'Line of sight',
  description: 'Robots fire at what is in range, in view and not behind a wall, and turn towards what they hear.',
  frames: 2 * SWEEP_FRAMES,
  loop: true,
  seekable: true,
  palette: PALETTE,
  params: {
    range: { default: 92, min: 10, max: 400, help: 'How far a robot sees, in pixels' },
    view: { default: 70, min: 5, max: 360, help: 'Its field of view, in degrees' },
    hearing: { default: 70, min: 0, max: 400, help: 'How far away it hears a shot, in pixels' },
  },
  keys: { up: 'walk up', down: 'walk down', left: 'walk left', right: 'walk right', fire: 'fire, which is noisy' },
  script: '1-22:up 23-154:right 155-188:down 190:fire 256-283:down 284-415:left 416-455:up',
  setup: ({ params }): Raid => ({
    player: { position: { x: 28, y: 72 }, facing: 1, firedAt: -Infinity, hitAt: -Infinity },
    robots: createRobots(params.range, degreesToRadians(params.view)),
    bolts: [],
  }),
  update({ state, keys, params, frame }) {
    const { player, robots, bolts } = state;
    const { x: across, y: down } = stickFromKeys(keys);
    for (const step of [
      { x: across * WALK_SPEED, y: 0 },
      { x: 0, y: down * WALK_SPEED },
    ]) {
      if (isClear(add(player.position, step), 7)) player.position = add(player.position, step);
    }
    if (across !== 0 || down !== 0) player.facing = across || 1;
    if (keys.fire && frame - player.firedAt >= NOISE_FRAMES) {
      player.firedAt = frame;
      bolts.push({ position: player.position, velocity: { x: player.facing * BOLT_SPEED, y: 0 }, hostile: false });
    }

    for (const robot of robots) {
      robot.sighting = look(robot, player.position);
      watch(robot, player.position, frame === player.firedAt ? params.hearing : -1, frame);
      if (robot.sighting !== 'seen' || frame % RELOAD_FRAMES !== 0) continue;
      const { angle } = toPolar(subtract(player.position, robot.position));
      bolts.push({ position: robot.position, velocity: toCartesian({ angle, length: BOLT_SPEED }), hostile: true });
    }

    state.bolts = bolts.filter((bolt) => {
      bolt.position = add(bolt.position, bolt.velocity);
      const hits = bolt.hostile && distance(bolt.position, player.position) < 11;
      if (hits) player.hitAt = frame;
      return !hits && isClear(bolt.position, 0);
    });
  },
  draw: (screen, { state, frame, params }) => drawRaid(screen, state, frame, params.hearing),
});
