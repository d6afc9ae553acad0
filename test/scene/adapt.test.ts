import { defineScene, InputError, runScene, SceneError } from 'putpixel';
import { expect, test } from 'vitest';
import { stageScene } from '../../src/scene/stage.js';
import { PACK, stagePacked } from '../../src/web/player/packed.js';
import { makePng, readGif, readPng } from '../support/decode.js';
import { project, sceneFile } from '../support/project.js';

const sceneWith = (adapt) => defineScene({ frames: 1, params: { laps: { default: 0, max: 9 } }, adapt, draw() {} });
const LAPS = sceneWith(
  ({ laps }) => laps > 0 && { frames: 10 * laps, fps: 5, size: [4, 3], loop: true, palette: ['#123'] },
);

test('a parameter brings its own length, rate, size and palette, and the declared scene keeps its own', () => {
  const stage = stageScene(LAPS, { set: { laps: '3' } });
  expect(stage).toMatchObject({ width: 4, palette: [0x112233], scene: { frames: 30, fps: 5, loop: true } });
  expect([LAPS.frames, stageScene(LAPS, {}).scene.frames]).toEqual([1, 1]);
  expect(stageScene(LAPS, { set: { laps: 3 }, size: '8x8' }).width).toBe(8);
});

test('a scene that is staged again keeps nothing of the first settings', () => {
  const { scene } = stageScene(LAPS, { set: { laps: 3 } });
  expect(stageScene(scene, {})).toMatchObject({ width: 320, scene: { frames: 1, fps: 50, loop: false } });
});

test('in a page the palette follows a setting, unless images were fitted to it', () => {
  const packedWith = (params) => (options) =>
    stagePacked({ ...LAPS, [Symbol.for(PACK)]: { options: {}, assets: { palette: [7], params } } }, options);
  expect([0, 1].map((laps) => packedWith({})({ set: { laps } }).stage.palette)).toEqual([[7], [0x112233]]);
  expect(() => packedWith({ art: {} })({ set: { laps: 1 } })).toThrow('Set it when the page is made');
});

test.each([
  [() => 200, InputError, 'such as { frames: 200 }, not 200'],
  [() => ({ frame: 9 }), InputError, /"frame".*"frames"/],
  [() => ({ frames: 0 }), InputError, "The scene's frames"],
  [async () => ({}), InputError, 'is async'],
  [() => ({ controls: { lap: {} } }), InputError, 'Did you mean "laps"?'],
  [() => ({ controls: { laps: { lable: 'n' } } }), InputError, 'Did you mean "label"?'],
  [() => null.frames, SceneError, 'in adapt'],
])('a bad adapt is named: %s', (adapt, kind, message) => {
  expect(() => runScene(sceneWith(adapt))).toThrow(kind);
  expect(() => runScene(sceneWith(adapt))).toThrow(message);
});

test('render and build turn a still into a GIF of the adapted length, with its images in the adapted palette', () => {
  const here = project({
    'a.ts': sceneFile(`size: [2, 1], frames: 1, params: { move: { default: false }, art: { image: './art.png' } },
      adapt: ({ move }) => move && { frames: 6, fps: 10, palette: ['#123456'] },
      draw: (screen, { frame, params }) => lib.drawSprite(screen, params.art, frame % 2, 0)`),
    'art.png': makePng([[0xabcdef]]),
    'putpixel.config.json': JSON.stringify({ renders: [{ scene: './a.ts', set: { move: true } }] }),
  });
  here.run('render a.ts --set move=true');
  expect(readGif(here.read('out/a.gif')).duration).toBe(60);
  expect(here.run('build --check').status).toBe(0);
  const { colors } = readPng(here.run('render a.ts --set move=true --frame 0 -o -').data);
  expect([...colors]).toEqual([0xabcdef, 0x123456]);
});
