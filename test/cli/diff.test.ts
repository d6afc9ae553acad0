import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compareFolders } from '../../src/compare/folders.js';
import { gifImage, loop, makeApng, makeGif } from '../support/build-files.js';
import { makePng, readPng } from '../support/decode.js';
import { project } from '../support/project.js';

const gif = makeGif([3, 1], loop(0), gifImage('rgb'), gifImage('g'));
const twin = makeApng([3, 1], ['rgb', 'ggb']);
const changed = makeApng([3, 1], ['rgb', 'ggr']);

test('the same animation in two formats gives status 0, and no picture', () => {
  const { run, files } = project({ 'a.gif': gif, 'b.png': twin });
  expect(run('diff a.gif b.png -o d.png')).toMatchObject({ status: 0, stdout: 'a.gif and b.png are the same\n' });
  expect(files()).toEqual(['a.gif', 'b.png']);
});

test('a difference is told, drawn and given as data', () => {
  const { run, read } = project({ 'a.gif': gif, 'b.png': changed });
  const { status, stdout } = run('diff a.gif b.png -o d.png');
  expect(status).toBe(1);
  expect(stdout.split('\n')).toEqual([
    'a.gif and b.png differ',
    '  frames that differ: 1 of 2',
    '  first at 0.10 s: frame 1',
    '  changed there: 1 pixel of 3, within 2,0,1x1',
    '  largest difference in colour: 255 of 255',
    '  diff picture: d.png',
    '',
  ]);
  expect(readPng(read('d.png')).colors.indexOf(0xff0000)).toBe(2);
  const data = JSON.parse(run('diff a.gif b.png --json').stdout);
  expect(data).toMatchObject({ same: false, differences: ['pixels'], a: { format: 'gif', plays: 'forever' } });
  expect(run('diff a.gif b.png --ignore 2,0,1x1 --ignore 0,0,1x1 --perceptual')).toMatchObject({
    status: 0,
    stdout: 'a.gif and b.png are the same\n  tolerance: perceptual, ignoring 2,0,1x1, ignoring 0,0,1x1\n',
  });
});

test('a difference of timing alone is called that', () => {
  const slow = makeGif([3, 1], gifImage('rgb', { delay: 25 }), gifImage('g'));
  expect(project({ 'a.gif': gif, 'b.gif': slow }).run('diff a.gif b.gif').stdout).toContain(
    'only the timing differs\n  duration: 0.20 s against 0.35 s\n  plays: for ever against once\n',
  );
});

test('folders are matched by path, and a broken file hides nothing', () => {
  const { run, write, files, path } = project({
    'a/same.png': gif,
    'b/same.png': twin,
    'a/sub/moved.GIF': gif,
    'b/sub/moved.GIF': changed,
    'a/size.png': makePng([[1]]),
    'b/size.png': makePng([[1, 1]]),
    'a/old.png': twin,
    'b/new.apng': twin,
    'b/._new.apng': 'litter',
  });
  symlinkSync(path('a'), path('a/sub/circle'), 'junction');
  const { status, stdout } = run('diff a b -o out');
  expect(status).toBe(1);
  expect(stdout).toContain('new.apng: only in b\nold.png: only in a\nsize.png: different\n  size: 1x1 against 2x1\n');
  expect(stdout).toContain('5 files: 1 the same, 2 different, 1 only in a, 1 only in b\n');
  expect(files('out')).toEqual(['sub/moved.GIF.diff.png']);

  // The damage is in the last frame's pixels, so it is met only part of the way through.
  write('a/broken.gif', gif);
  write('b/broken.gif', gif.with(-3, 7));
  const broken = run('diff a b --json');
  const [first, ...rest] = JSON.parse(broken.stdout).files;
  expect([broken.status, first.status, rest.length]).toEqual([2, 'unreadable', 5]);
  expect(first.error).toMatch(/b.broken\.gif as an image\. The GIF is damaged/);
});

test('files that are no images are compared by their bytes, and images whatever their names', async () => {
  const { path, run } = project({
    ...{ 'a/clip.webp': 'RIFF....WEBP1', 'b/clip.webp': 'RIFF....WEBP2', 'a/clip.mp4': 'video' },
    ...{
      'a/notes': 'text',
      'b/notes': 'text',
      'a/shot.dat': gif,
      'b/shot.dat': twin,
      'a/torn.png': '',
      'b/torn.png': '',
    },
  });
  const { files } = await compareFolders(path('a'), path('b'));
  expect(files.map(({ path, status, differences = [] }) => [path, status, ...differences].join(' '))).toEqual([
    'clip.mp4 only-in-a',
    'clip.webp different bytes',
    'notes same',
    'shot.dat same',
    'torn.png unreadable',
  ]);
  expect(run('diff a/clip.webp b/clip.webp')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('bytes differ'),
  });
});

test('numbered stills that only come early are called that', async () => {
  const stills = [0, 1, 2, 3].flatMap((n) => [
    [`a/${n}.png`, makePng([[n]])],
    [`b/${n}.png`, makePng([[n + 1]])],
  ]);
  const { path } = project({ ...Object.fromEntries(stills), 'b/4.png': 'torn' });
  expect((await compareFolders(path('a'), path('b'))).framesLate).toEqual({ '*.png': -1 });
});

test.each([
  ['a/x.png a/y.png', 'Did you mean'],
  ['a a/x.png', 'Give two files or two folders'],
  ['a missing', 'Cannot read the folder missing'],
  ['empty empty', 'holds a file'],
  ['a b --html b/diff.html', 'would go inside b'],
  ['a b --ignore 1,2,3', 'X,Y,WxH'],
  ['a/x.png b/x.png -o b/x.png', 'would replace'],
  ['a/x.png b/x.png -o d.gif', 'must end in .png'],
  ['a b -o b/diffs', 'would go inside b'],
])('diff %s is bad input', (args, message) => {
  const { run, read } = project({ 'a/x.png': twin, 'b/x.png': changed, 'empty/.DS_Store': '' });
  expect(run(`diff ${args}`)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  expect(read('b/x.png')).toEqual(changed);
});
