import { expect, test, vi } from 'vitest';
import { sortFrames, sortOneSet, undoShellOrder } from '../../src/frames/outside/names.js';
import { renderBytes } from '../../src/node.js';
import { makePng, readGif } from '../support/decode.js';
import { project } from '../support/project.js';

const names = (text) => text.split(', ').map((name) => `f/${name}.png`);

test.each([
  'step_0, step_100, step_200, step_1000',
  '001, 002, 004',
  'frame-1, frame-2, frame-10',
  't_0.0, t_0.05, t_0.1, t_0.15, t_0.2',
  't0, t0.25, t0.5, t1, t10',
  't_0, t_5e-05, t_0.0001, t_0.00015',
  'x_-1.5, x_-1.25, x_0.0, x_0.5',
  'x_-3, x_-2, x_-1',
  'angle-10, angle-5, angle0, angle+5',
  'a--2, a--1, a-0, a-1',
  'shot2.1, shot2.2, shot2.9, shot2.10, shot2.11',
  'frame.9, frame.10',
  '2024-12-31T23-59-59.5, 2024-12-31T23-59-59.75, 2025-01-01T00-00-00',
  'Shot 2024-05-01 at 9.59.07 AM, Shot 2024-05-01 at 12.00.01 PM, Shot 2024-05-01 at 1.00.00 PM',
  'shot_20240501_235959, shot_20240502_000000, shot_20240502_000001',
  'epoch1_step100, epoch1_step200, epoch2_step300',
  '1-title, 2-walk, 3-walk, 10-end',
  'game, menu, title',
])('%s are in order, from a folder and from a shell', (text) => {
  const paths = names(text);
  expect(sortOneSet(paths.toReversed())).toEqual(paths);
  expect(undoShellOrder(paths.toSorted())).toEqual(paths);
  expect(undoShellOrder(paths.toSorted((a, b) => a.localeCompare(b, 'en')))).toEqual(paths);
});

test.each([
  ['001_color, 001_depth, 002_color, 002_depth', 'f/%03d_color.png, f/%03d_depth.png'],
  ['run9, run10, walk1, walk2, walk3', 'f/walk%d.png, f/run%d.png'],
  ['001_cam1, 001_cam2, 002_cam1, 002_cam2, 003_cam1', 'f/%03d_cam1.png, f/%03d_cam2.png'],
  ['u_0.5, u_1.25, v_0.5, v_1.25', 'f/u_*.png, f/v_*.png'],
  ['f1, f2, thumb', 'f/f%d.png, f/thumb.png'],
  ['f2, f02', 'have the same number'],
  ['31-01-2024, 01-02-2024', 'its day or its month'],
])('%s are refused', (text, message) => expect(() => sortOneSet(names(text))).toThrow(message));

test('only a gap among counted frames is warned of', () => {
  const onWarning = vi.fn();
  for (const text of ['1, 2, 4', '0, 100, 200', '1, 2, 3', '0.1, 0.2, 0.4']) sortOneSet(names(text), onWarning);
  expect(onWarning.mock.calls).toEqual([['A frame may be missing: f/2.png is followed by f/4.png.']]);
});

test('files that no shell would list so stay as they were named', () => {
  for (const text of ['f3, f1, f2', 'f1, f1, f10, f2', 'a10, a9, b10, b9'])
    expect(undoShellOrder(names(text))).toEqual(names(text));
});

test('several sets are sorted one after another', () => {
  const paths = names('level9, level10, menu, run-1, run-2');
  expect(sortFrames(paths.toReversed())).toEqual(paths);
});

test('a list keeps its order, and a star takes what fits it', async () => {
  const cwd = project(
    Object.fromEntries(['n10', 'n9', 'o8'].map((name) => [`${name}.png`, makePng([[+name.slice(1)]])])),
  ).dir;
  const order = async (source) => readGif(await renderBytes({ source, cwd })).frames.map(({ colors }) => colors[0]);
  expect(await order(['n10.png', 'n9.png'])).toEqual([10, 9]);
  expect(await order('n*.png')).toEqual([9, 10]);
  expect(await order('*')).toEqual([9, 10, 8]);
});
