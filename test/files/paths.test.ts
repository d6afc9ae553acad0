// No file that others will read holds a folder of this machine, and a printed command runs as printed.
import { spawnSync } from 'node:child_process';
import { basename } from 'node:path';
import { describe, expect, test } from 'vitest';
import { withPathsFrom } from '../../src/files/paths.js';
import { printable } from '../../src/messages/printable.js';
import { commandLine } from '../../src/messages/shell.js';
import { packScene } from '../../src/node.js';
import { makePng } from '../support/decode.js';
import { walker } from '../support/goldens.js';
import { BIN, project, sceneFile } from '../support/project.js';

describe.skipIf(process.platform === 'win32')('with a POSIX shell', () => {
  test.each([
    ['/home/me/my game/a.ts:3:1: no', 'a.ts:3:1: no'],
    ["open '/home/me/art/a.csv,/home/me/art/b.csv'", "open '../art/a.csv,../art/b.csv'"],
    ["cd '/home/me/my game' && why", "cd '.' && why"],
    ['src/home/a /homely/a 1/2', 'src/home/a /homely/a 1/2'],
  ])('%s is written as %s', (text, written) => expect(withPathsFrom('/home/me/my game', text)).toBe(written));

  test('any word comes back from a printed command', () => {
    const words = ['', 'a\nb\r\n', "it's \\n", '\t\x1b\x9b é', '$HOME `x` "!" *', '=a', '::x', "##[a]'\\", '~'];
    const line = printable(commandLine(['printf', '%s|', ...words]));
    expect(spawnSync('bash', ['-c', line], { encoding: 'utf8' }).stdout).toBe(`${words.join('|')}|`);
  });

  test('a failure, found from another folder, leaves no folder in any file, and prints commands that run', () => {
    const [here, away] = [project(), project()];
    const scene = (color) =>
      walker(`if (context.keys.up) lib.putpixel(screen, 9, 5, ${color});`, "keys: { up: 'Up' },");
    const goldens = [{ scene: here.path('my game/-a.ts'), keys: '# take off\n0-3:up' }];
    here.write('my game/-a.ts', scene(1));
    here.write('my game/slow.json', JSON.stringify({ goldens }));
    const test = (...flags) => away.run(['test', '-c', here.path('my game/slow.json'), ...flags]).stdout;
    const paste = (line) =>
      spawnSync('sh', ['-c', `putpixel() { "$0" "${BIN}" "$@"; }; ${line.replace('npx ', '')}`, process.execPath], {
        cwd: away.dir,
        encoding: 'utf8',
      }).stdout;

    test('-u');
    here.write('my game/-a.ts', scene(2));
    const printed = test('--json', here.path('run.json'), '--junit', here.path('run.xml'));
    const written = here.files().filter((file) => /\.(txt|html|xml)$|(run|failure)\.json/.test(file));
    expect(written).toHaveLength(5);
    expect(written.filter((file) => here.read(file).includes(basename(here.dir)))).toEqual([]);
    expect(paste(/one of them: (.*)/.exec(printed)[1])).toContain('is index 2');
    expect(paste(/is meant: (.*)/.exec(printed)[1])).toContain('1 updated');
  });
});

test("a packed scene holds no folder of its art, or of an inner scene's", async () => {
  const { dir, path } = project({
    'private/tiles.png': makePng([[5]]),
    'private/a.csv': '0',
    'private/b.csv': '0',
    'outer.ts': sceneFile("params: { inner: { scene: 'mode7' }, title: { default: '' } }, draw() {}"),
  });
  const map = {
    'inner.map': path('private/a.csv,b.csv'),
    'inner.map.tileset': 'private/tiles.png',
    'inner.map.cell': 1,
  };
  const code = await packScene({ scene: 'outer.ts', cwd: dir, set: { ...map, title: 'and/or' } });
  expect(code).not.toContain('private');
  expect(code).toContain('and/or');
});
