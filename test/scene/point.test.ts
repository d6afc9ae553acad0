import { defineScene, runScene } from 'putpixel';
import { expect, test } from 'vitest';
import { sceneInfo } from '../../src/inspect/scene-info.js';

const sceneWith = (at) => defineScene({ params: { at }, setup: ({ params }) => params.at, draw() {} });
const scene = sceneWith({ point: [3, 4], help: 'Where' });

test.for([
  [undefined, { x: 3, y: 4 }],
  ['10,20', { x: 10, y: 20 }],
  [' -1.5 , 0 ', { x: -1.5, y: 0 }],
  [[7, 8], { x: 7, y: 8 }],
])('a point set to %j is %j', ([at, point]) => expect(runScene(scene, { set: { at } }).state).toEqual(point));

test.for(['1', '1,', '1,2,3', 'a,b', '1,Infinity', true])('%j is no point', (at) => {
  expect(() => runScene(scene, { set: { at } })).toThrow('Parameter "at" must be an x and a y, such as 160,100');
});

test.for([{ point: [1] }, { point: { x: 1, y: 2 } }, { point: [1, 2], min: 0 }])('%j is no declaration', (at) => {
  expect(() => sceneWith(at)).toThrow(/arameter "at"/);
});

test('info gives the default as it would be set', async () => {
  expect((await sceneInfo(scene)).params.at).toMatchObject({ type: 'point', default: '3,4', help: 'Where' });
});

test('it can be set to what the scene is given', () => {
  const scene = defineScene({ params: { aim: { point: [1, 1] } }, setup: ({ params }) => params.aim, draw() {} });
  expect(runScene(scene, { set: { aim: { x: 10, y: 20 } } }).state).toEqual({ x: 10, y: 20 });
});
