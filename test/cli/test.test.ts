import { cpSync, existsSync, statSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { readGif, readPng } from '../support/decode.js';
import { recorded, walker } from '../support/goldens.js';
import { project } from '../support/project.js';

const slashes = (text) => text.replaceAll('\\', '/');

test('a missing golden fails and is not written; -u records it; then it passes', () => {
  const here = project({ 'walk.ts': walker(), 'putpixel.config.ts': "export default { goldens: ['./walk.ts'] };" });
  const missing = here.run('test');
  expect([missing.status, existsSync(here.path('goldens'))]).toEqual([1, false]);
  expect(missing.stdout).toContain('To record it: putpixel test -u walk');
  expect(here.files('out')).toContain('goldens/walk/frame-0009-actual.png');

  expect(here.run('test -u').status).toBe(0);
  expect(here.files('goldens/walk')).toEqual(['animation.png', 'golden.txt']);
  expect(here.run('test')).toMatchObject({ status: 0, stdout: 'passed    walk\n\n1 golden: 1 passed\n' });
  expect(here.files('out')).toEqual(['goldens/passed.json', 'goldens/report.html']);
});

test('one pixel between keyframes fails and names its frame, and -u rewrites only what changed', () => {
  const here = recorded([{ scene: './walk.ts', keep: 4 }]);
  const before = here.snapshot();
  here.write('walk.ts', walker('if (frame === 5) lib.putpixel(screen, 15, 7, 1);'));
  const { status, stdout } = here.run('test');
  expect(status).toBe(1);
  expect(stdout).toContain('walk: The picture changed. Frame 5 differs (1 of 10).');
  expect(readPng(here.read('out/goldens/walk/frame-0005-actual.png')).colors.at(-1)).toBe(0xffffff);
  expect(here.snapshot()).toEqual(before);

  const identity = (file) => statSync(here.path(`goldens/walk/${file}`)).ino;
  const keyframe = identity('frame-0003.png');
  expect(here.run('test -u').stdout).toContain('updated   walk');
  const manifest = identity('golden.txt');
  expect(here.run('test -u').stdout).toContain('passed    walk');
  expect([identity('frame-0003.png'), identity('golden.txt')]).toEqual([keyframe, manifest]);
});

test('a fully kept golden gives the count, the box, three pictures and an animation', () => {
  const here = recorded([{ scene: './walk.ts', keep: 'all' }]);
  here.write('walk.ts', walker('if (frame > 3) lib.line(screen, 10, 5, 12, 6, 2);'));
  const stdout = slashes(here.run('test').stdout);
  expect(stdout).toContain('Frame 4 is the first that differs (6 of 10 do).');
  expect(stdout).toContain('Frame 4: 3 pixels changed, in the 3x2 box at 10,5.\n');
  for (const side of ['expected', 'actual', 'diff'])
    expect(stdout).toContain(`out/goldens/walk/frame-0004-${side}.png`);
  expect(readGif(here.read('out/goldens/walk/side-by-side.gif')).frames).toHaveLength(10);
});

test('a reordered palette is no failure', () => {
  const here = recorded();
  here.write('walk.ts', walker('palette.reverse(); screen.pixels.forEach((n, at) => (screen.pixels[at] = 2 - n));'));
  expect(here.run('test').status).toBe(0);
});

test.each([
  [{ size: '17x8' }, 'The size changed from 16x8 to 17x8.'],
  [{ frames: 8 }, 'The length changed from 10 frames (0 to 9) to 8 frames (0 to 7).'],
  [{ fps: 25 }, 'The option fps was not set, and is now 25.'],
])('changing %j is explained', (change, message) => {
  const here = recorded();
  here.write('putpixel.config.json', JSON.stringify({ goldens: [{ scene: './walk.ts', ...change }] }));
  expect(here.run('test')).toMatchObject({ status: 1, stdout: expect.stringContaining(message) });
});

test('CRLF and recompressed keyframes pass; damage is named and -u mends it; a newer format is left alone', () => {
  const here = recorded([{ scene: './walk.ts', keep: 4 }]);
  const [manifest, keyframe] = ['goldens/walk/golden.txt', 'goldens/walk/frame-0003.png'];
  const text = here.read(manifest).toString();
  here.write(manifest, text.replaceAll('\n', '\r\n'));
  here.write(keyframe, PNG.sync.write(PNG.sync.read(here.read(keyframe))));
  expect(here.run('test').status).toBe(0);

  here.write(keyframe, here.read('goldens/walk/frame-0000.png'));
  expect(here.run('test')).toMatchObject({ status: 2, stdout: expect.stringContaining('does not show the frame') });
  here.write(manifest, `<<<<<<< HEAD\n${text}`);
  expect(here.run('test')).toMatchObject({ status: 2, stdout: expect.stringContaining('left from a merge conflict') });
  here.run('test -u');
  expect([here.read(manifest).toString(), here.run('test').status]).toEqual([text, 0]);

  here.write(manifest, 'putpixel golden 4\n');
  expect(here.run('test -u')).toMatchObject({ status: 2, stdout: expect.stringContaining('Upgrade putpixel') });
  expect(here.read(manifest).toString()).toBe('putpixel golden 4\n');
});

test("obsolete goldens are listed, fail under CI, and only --prune removes what is putpixel's", () => {
  const here = recorded(['./walk.ts', { name: 'old', scene: './walk.ts', keep: 1 }]);
  here.write('putpixel.config.json', '{ "goldens": ["./walk.ts"], } // as typed');
  here.write('goldens/old/frame-0007.png', 'mine');
  here.write('goldens/notes/golden.txt', 'mine');
  cpSync(here.path('goldens/old'), here.path('goldens/backup'), { recursive: true });
  const before = here.snapshot();
  expect(here.run('test')).toMatchObject({ status: 0, stdout: expect.stringContaining('obsolete  old') });
  expect(here.run('test', { CI: 'true' }).status).toBe(1);
  here.run('test -u');
  expect(here.snapshot()).toEqual(before);

  here.run('test --prune');
  const removed = Object.keys(before).filter((file) => !(file in here.snapshot()));
  expect(removed).toEqual(['old/frame-0000.png', 'old/golden.txt']);
});

test('shards cover each golden once, and a printed command updates only its own', () => {
  const here = recorded(['lap', 'low lap', 'c'].map((name) => ({ name, scene: './walk.ts' })));
  const names = (shard) => JSON.parse(here.run(`test --json --shard ${shard}`).stdout).results.map(({ name }) => name);
  expect([names('1/2'), names('2/2'), names('4/4')]).toEqual([['lap', 'c'], ['low lap'], []]);
  here.write('walk.ts', walker('palette[0] = 1;'));
  expect(here.run('test').stdout).toMatch(/test -u --exact lap\n[^]*test -u ['"]low lap['"]\n/);
  expect(here.run('test -u --exact lap').stdout).toContain('1 golden: 1 updated');
});

test('a name cannot lead a file out of its folder, or write to the log', () => {
  const names = ['<b>&"', '../../up', '..', 'CON', 'a\n::error::b'];
  const here = recorded(names.map((name) => ({ name, scene: './walk.ts', keep: 1 })));
  here.write('walk.ts', walker('palette[0] = 1;'));
  expect(here.run('test --junit out/junit.xml').stdout).not.toMatch(/^\s*::/m);
  const strays = here.files().filter((file) => !/^(out\/)?goldens\/[\w-]+-[\da-f]{8}\/[\w.-]+$/.test(file));
  expect(strays).toEqual([
    'out/goldens/passed.json',
    'out/goldens/report.html',
    'out/junit.xml',
    'putpixel.config.json',
    'walk.ts',
  ]);
  expect(here.run('test', { GITHUB_ACTIONS: 'true' }).stdout.match(/^::error /gm)).toHaveLength(5);
});

test('a scene that throws has status 3, and the others still run', () => {
  const here = recorded(['./walk.ts', 'circle-fixed']);
  here.write('walk.ts', walker('if (frame === 2) throw new Error("oops");'));
  const { status, stdout } = here.run('test');
  expect(status).toBe(3);
  expect(stdout).toMatch(
    /^crashed {3}walk: walk.ts:5:24: The scene threw in draw, on frame 2: oops\n.*throw new.*\n +\^\npassed {4}circle-fixed\n/,
  );
});

test.each([
  [undefined, 'test', 'There is no putpixel.config'],
  ['{ "goldens": [] }', 'test', 'it lists no goldens'],
  ['{\n "goldens" [] }', 'test', 'Line 2, column 12: colon expected.'],
  ['{ "golden": [] }', 'test', 'Did you mean "goldens"?'],
  [
    '{ "goldens": [{ "scene": "orbit", "sead": 1 }] }',
    'test',
    'entry 1 of "goldens": Unknown option "sead". Did you mean "seed"?',
  ],
  ['{ "goldens": ["orbit", "orbit"] }', 'test', 'two goldens are named "orbit"'],
  ['{ "goldens": [{ "scene": "orbit", "keep": [256] }] }', 'test', 'the frames run from 0 to 255'],
  ['{ "goldens": ["orbit"] }', 'test orbti', 'Did you mean "orbit"?'],
  ['{ "goldens": ["orbit"] }', 'test --shard 3/2', '--shard takes I/N'],
])('the config %s with "%s" is refused', (config, command, message) => {
  const { status, stdout, stderr } = project({
    'goldens/old/golden.txt': 'putpixel golden 1\n',
    ...(config && { 'putpixel.config.json': config }),
  }).run(command);
  expect(stdout + stderr).toContain(message);
  expect(status).toBe(2);
});
