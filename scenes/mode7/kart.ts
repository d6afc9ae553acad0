import { atan2, createBitmap, createShadeTable, defineScene, fixcartesian, fixtof, itofix } from 'putpixel';
import { mode7, mode7Project, mode7Sky, mode7Sprite, radiansDifference } from 'putpixel';
import { buildCircuit } from './kart/circuit.js';
import { HAZE, KART_PALETTE } from './kart/colors.js';
import { drawHud, drawMinimap } from './kart/hud.js';
import { KART_DETAIL, kartSprite } from './kart/karts.js';
import { LAP_FRAMES, LAP_SCRIPT } from './kart/lap.js';
import { drive, FULL_LOCK, keepScore, MAX_RIVALS, placeOf, startRace } from './kart/race.js';
import { lineUp, raceRivals } from './kart/racers.js';
import { placeScenery } from './kart/scenery.js';
import { drawAir, paintPanoramas } from './kart/sky.js';
import { drawSmoke } from './kart/smoke.js';

/** The focal length, in rows of a screen 200 high. */
const LENS = 210;
/** How far the camera trails the kart, in texels: the depth at which a pixel of its sprite is one of that screen. */
const TRAIL = LENS / KART_DETAIL;

export default defineScene({
  title: 'Kart race',
  description: 'A lap of a tiled Mode 7 circuit, with a turning sky, rivals and scenery in depth order, and fog.',
  frames: LAP_FRAMES,
  loop: true,
  seekable: true,
  palette: KART_PALETTE,
  params: {
    map: { tilemap: buildCircuit, help: 'The ground, as tiles of any size; it repeats' },
    texture: { image: () => createBitmap(0, 0), help: 'An image to drive on instead of the map' },
    rivals: { default: MAX_RIVALS, min: 0, max: MAX_RIVALS, integer: true, help: 'How many other karts race' },
    compete: { default: false, help: 'Let the rivals drive for themselves, in place of keeping to a timetable' },
    visibility: { default: 1300, min: 200, max: 20000, help: 'The depth, in texels, at which the fog is thickest' },
  },
  adapt: ({ compete }) => compete && { loop: false },
  keys: { up: 'accelerate', down: 'brake', left: 'steer left', right: 'steer right' },
  script: LAP_SCRIPT,
  setup({ params: { map, texture, rivals, compete }, palette, random }) {
    const ground = texture.pixels.length > 0 ? texture : map;
    const race = startRace(ground);
    return {
      ground,
      race,
      racers: lineUp(race, compete ? rivals : 0),
      minimap: drawMinimap(ground),
      panoramas: paintPanoramas(random),
      scenery: placeScenery(map, race.route, random),
      // Only the first six tenths of the way to haze, so that the farthest ground still shows.
      shades: createShadeTable(palette, { to: HAZE, levels: 11 }).slice(0, 7),
    };
  },
  update({ state: { race, racers }, keys, frame, params }) {
    drive(race, keys);
    keepScore(race, frame, params.compete ? 0 : params.rivals);
    raceRivals(race, racers);
  },
  draw(screen, { state, params, frame, width, height }) {
    const { player, rivals } = state.race;
    const zoom = Math.min(width, height) / 200;
    const lens = itofix(LENS * zoom);
    const fog = { shades: state.shades, near: itofix(params.visibility / 8), far: itofix(params.visibility) };
    const horizon = Math.round(30 * zoom - height / 2);
    const view = {
      height: itofix(40),
      horizon,
      scaleX: lens,
      scaleY: lens,
      spriteScaleX: lens,
      spriteScaleY: lens,
      fog,
    };
    const trail = fixcartesian({ angle: player.angle, length: itofix(TRAIL) });
    const camera = { x: player.x - trail.x, y: player.y - trail.y, angle: player.angle };

    drawAir(screen, -horizon);
    for (const panorama of state.panoramas) mode7Sky(screen, panorama, camera, view, itofix(zoom));
    mode7(screen, state.ground, camera, view);

    // A rival shows the side that its heading makes with the line of sight.
    const karts = rivals.map(({ x, y, radians, bend }, n) => {
      const sight = atan2(y - fixtof(camera.y), x - fixtof(camera.x));
      return { x, y, sprite: kartSprite(n + 1, radiansDifference(sight, radians), bend), detail: KART_DETAIL };
    });
    const lean = player.steer / FULL_LOCK;
    karts.push({ ...placeOf(state.race), sprite: kartSprite(0, 0.45 * lean, lean), detail: KART_DETAIL });

    // The painter's algorithm: drop what is behind the camera or off to a side, then draw from far to near.
    const seen = [];
    for (const { x, y, sprite, detail } of [...state.scenery, ...karts]) {
      const place = { x: itofix(x), y: itofix(y) };
      const foot = mode7Project(screen, place, camera, view);
      const scale = lens / detail;
      if (!foot || Math.abs(foot.x - width / 2) > width / 2 + (sprite.width * scale) / foot.depth) continue;
      seen.push({ place, depth: foot.depth, sprite, scale });
    }
    for (const { place, sprite, scale } of seen.sort((a, b) => b.depth - a.depth)) {
      view.spriteScaleX = view.spriteScaleY = scale;
      mode7Sprite(screen, sprite, place, camera, view);
    }

    const foot = mode7Project(screen, player, camera, view);
    if (foot) drawSmoke(screen, foot, zoom, state.race, frame);
    drawHud(screen, state.race, state.minimap);
  },
});
