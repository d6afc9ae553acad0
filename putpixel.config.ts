import type { Config, RenderEntry } from 'putpixel/node';
import { TOPICS } from './scenes/index.js';

const NAMES = TOPICS.flatMap(({ scenes }) => Object.keys(scenes));

/** Half of a scene's frames are plenty for a page, and keep the whole gallery within 13 MB. */
const FPS = 25;

/** Where a page is served better than by the defaults: the classic programs are bare dots, and some loops have a cut. */
const GALLERY: Record<string, Partial<RenderEntry>> = {
  'circle-octants': { set: { octants: true } },
  'sine-wave': { set: { cosine: true, grid: true } },
  orbit: { set: { radiusX: 100, planet: 6, path: true } },
  'rotation-matrix': { set: { outline: true } },
  'racing-car': { set: { trail: true } },
  'homing-atan2': { set: { trail: true } },
  'homing-dot': { set: { trail: true } },
  'wave-legion': { set: { axes: true } },
  'sawtooth-attack': { set: { axes: true } },
  'table-precision': { set: { rewind: true } },
  projectile: { set: { rewind: true } },
  'strafe-running': { set: { rewind: true } },
  'sprite-rotation': { set: { twice: true } },
  'ice-valley': { fps: 12.5 },
  'crew-tracking': { fps: 12.5 },
  'homing-salvo': { fps: 12.5 },
  'texture-mapping': { fps: 12.5 },
};

const STILLS = ['circle-float', 'circle-fixed', 'circle-octants', 'sine-wave'];

const TURNING_BOTH_WAYS = { explain: true, targets: '133,92 170,40' };

/** Each scene that has a lesson, and how the gallery shows it. Live numbers cost bytes, so most drop some frames. */
const LESSONS: Record<string, Partial<RenderEntry>> = {
  'circle-float': {},
  'circle-fixed': {},
  'circle-octants': { set: { explain: true, octants: true } },
  'sine-wave': { fps: 12.5, set: { explain: true, grid: true } },
  orbit: { fps: 12.5 },
  'racing-car': { fps: FPS },
  'homing-atan2': { set: TURNING_BOTH_WAYS },
  'homing-dot': { set: TURNING_BOTH_WAYS },
  rotozoom: { fps: 12.5 },
  'rotation-matrix': { fps: 12.5, set: { explain: true, outline: true } },
  mode7: { fps: 12.5, keys: '' },
  'mode7-objects': { fps: 12.5, frames: 150 },
};

const lessons = Object.keys(LESSONS).map((scene) => ({ scene, name: `${scene}-lesson`, set: { explain: true } }));

const STRAFE_RUN = { set: { strafeRun: true }, keys: '0-14:left 15-69:up+d', frames: 70 };

/** Parameters that show a further effect. Each has a golden, and the gallery has one frame of those with a `still`. */
export const VARIANTS = [
  { name: 'wave-legion-axes', scene: 'wave-legion', set: { axes: true } },
  { name: 'sawtooth-attack-axes', scene: 'sawtooth-attack', set: { axes: true } },
  { name: 'table-precision-half', scene: 'table-precision', set: { stored: 'half', rewind: true }, still: 180 },
  { name: 'projectile-rewind', scene: 'projectile', set: { rewind: true } },
  { name: 'strafe-running-rewind', scene: 'strafe-running', set: { rewind: true } },
  { name: 'sprite-rotation-twice', scene: 'sprite-rotation', set: { twice: true } },
  { name: 'kart-compete', scene: 'kart', set: { compete: true }, frames: 200, still: 100 },
  { name: 'raycast-flat-strafe-run', scene: 'raycast-flat', ...STRAFE_RUN, still: 25 },
  { name: 'raycast-textured-strafe-run', scene: 'raycast-textured', ...STRAFE_RUN },
].map(({ still, ...golden }) => ({ golden, still }));

export default {
  goldenDir: 'test/goldens',
  goldens: [...NAMES, ...lessons, ...VARIANTS.map(({ golden }) => golden)],
  renders: [
    { scene: './docs/pictures/glyphs.ts', out: 'docs/pictures/glyphs.png', scale: 2 },
    // The README's pictures are in the package, so they are short.
    { scene: 'kart', out: 'docs/pictures/kart.gif', fps: FPS, frames: 150 },
    { scene: 'raycast-textured', out: 'docs/pictures/dungeon.gif', fps: FPS, frames: 150 },
    ...NAMES.map((scene) => ({
      scene,
      ...(STILLS.includes(scene) ? { out: `out/gallery/${scene}.png` } : { out: `out/gallery/${scene}.gif`, fps: FPS }),
      ...GALLERY[scene],
    })),
    ...lessons.map(({ scene, name, set }) => ({ scene, set, out: `out/gallery/${name}.gif`, ...LESSONS[scene] })),
    ...VARIANTS.flatMap(({ golden: { name, ...entry }, still }) =>
      still ? { ...entry, frames: undefined, frame: still, out: `out/gallery/${name}.png` } : [],
    ),
  ],
} satisfies Config;
