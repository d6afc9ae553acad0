import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { project } from '../support/project.js';

const FIELDS = "size: [1, 1], frames: 1, palette: ['#000', '#070707']";
const BODY = `{ ${FIELDS}, draw(screen) { putpixel(screen, 0, 0, one); } }`;
const scene = (head) => `import { putpixel } from 'putpixel';\n${head}\nexport default ${BODY};`;
const COMMON_JS = `const { putpixel } = require('putpixel');\nconst one = require('./one');\nmodule.exports = ${BODY};`;
/** Vite, which runs these tests, comes with a native addon for this machine. */
const ADDON_FOLDER = `node_modules/${readdirSync('node_modules').find((name) => name.startsWith('lightningcss-'))}`;
const ADDON = readFileSync(`${ADDON_FOLDER}/${readdirSync(ADDON_FOLDER).find((name) => name.endsWith('.node'))}`);
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

test.each(
  Object.entries({
    'relative imports': {
      'a.ts': scene(`import b from './b.js'; import c from './c.ts'; import d from './d'; import e from './e.json';
        const one: number = b * c * d * e.one;`),
      ...Object.fromEntries(['b.ts', 'c.ts', 'd/index.js'].map((name) => [name, 'export default 1;'])),
      'e.json': utf16('{ "one": 1 }'),
    },
    packages: {
      'a.mjs': scene("import { es } from 'es'; import common from 'common'; const one = es * common;"),
      'node_modules/es/package.json': '{ "type": "module", "exports": "./main.js" }',
      'node_modules/es/main.js': 'export const es = 1;',
      'node_modules/common/index.js': "module.exports = +require('fs').readFileSync(__dirname + '/one', 'utf8');",
      'node_modules/common/one': '1',
    },
    'top-level await and import.meta': {
      'a.js': `#!/usr/bin/env node\n${scene("import { one } from './lib/b.js';")}`,
      'lib/b.js': `import { readFile } from 'node:fs/promises';
        export const one = +(await readFile(new URL('one', import.meta.url), 'utf8'));`,
      'lib/one': '1',
      'package.json': '{ "type": "commonjs" }',
    },
    'CommonJS in a package of ES modules': {
      'a.js': COMMON_JS,
      'one.js': 'module.exports = 1;',
      'package.json': '{ "type": "module" }',
    },
    'a package without side effects': {
      'a.js': scene("import './b.js';"),
      'b.js': 'globalThis.one = 1;',
      'package.json': '{ "sideEffects": false }',
    },
    'a strict tsconfig': {
      'a.ts': scene("import { Bitmap } from 'putpixel'; const one = 1;"),
      'tsconfig.json': '{ "extends": "absent", "compilerOptions": { "verbatimModuleSyntax": true } }',
    },
    'a broken tsconfig': {
      'a.ts': scene("import one from './b';"),
      'b.ts': 'export default 1;',
      'tsconfig.json': '{ "',
    },
    "a tsconfig's paths": {
      'a.ts': scene("import one from '@/b';"),
      'lib/b.ts': 'export default 1;',
      'tsconfig.json': '{ "compilerOptions": { "paths": { "@/*": ["./lib/*"] } } }',
    },
    "a tsconfig's paths, and none of its other options": {
      'a.ts': scene("import { B } from '@/b'; import { W } from 'constants'; const one = new B().x ?? W;"),
      'lib/b.ts': 'class A { x = 0 } export class B extends A { x!: number }',
      'lib/w.ts': 'export const W = 1;',
      'tsconfig.json': `{ "compilerOptions": { "useDefineForClassFields": false,
        "paths": { "@/*": ["./lib/*"], "constants": ["./lib/w.ts"] } } }`,
    },
    'import.meta as a whole, and imports named at run time': {
      'a.mjs': scene(`import { far } from './lib/b.mjs'; const { url } = import.meta; const name = './near.mjs';
        const one = +url.endsWith('/a.mjs') * (await import(name)).default * (await import(far)).default;`),
      'near.mjs': 'export default 1;',
      'lib/b.mjs': "export const far = import.meta.resolve('./far.mjs');",
      'lib/far.mjs': 'export default await 1;',
    },
    'a package that finds its parts at run time': {
      'a.ts': scene("import one from 'finder';"),
      'node_modules/finder/index.js':
        "const [name] = ['./part']; module.exports = require(name) * +require.resolve(name).endsWith('part.js');",
      'node_modules/finder/part.js': 'module.exports = 1;',
    },
    'a native package': {
      'a.ts': scene("import native from 'native'; const one = +(typeof native.transform === 'function');"),
      'node_modules/native/index.js': "module.exports = require('./a.node');",
      'node_modules/native/a.node': ADDON,
    },
    'text in any encoding, with any line ends': {
      'a.ts': scene(`import b from './b.txt'; import c from './c.txt'; import d from './d.map' with { type: 'text' };
        const one = +[b, c, d].every((text) => text === 'é\\n.\\n');`),
      'b.txt': utf16('é\r\n.\r\n'),
      'c.txt': 'é\r.\r',
      'd.map': '\ufeffé\r\n.\r\n',
    },
    'printing, which stays out of the data': {
      'a.ts': scene(`import { stdout } from 'node:process'; import { log } from 'node:console'; const one = 1;
        console.log('a'); log('b'); stdout.write('c'); process.stdout.write('d'); globalThis.process.stdout.write('e');`),
    },
    'putpixel/node': {
      'a.ts': scene("import { checkGolden } from 'putpixel/node'; const one = +(typeof checkGolden === 'function');"),
    },
    'the word throw in text': {
      'a.ts': scene("const text = `\nthrow a\n  throw ${1} throw b` + ' throw c'; const one = +(text.length === 34);"),
    },
  }),
)('%s', (_, files) => {
  const { data, stderr } = project(files).run(`render ${Object.keys(files)[0]} --format rgb24 -o -`);
  expect([...data], stderr).toEqual([7, 7, 7]);
});

test('a config imports putpixel/node', () => {
  const here = project({
    'putpixel.config.js':
      "import { checkGolden } from 'putpixel/node'; export default { goldens: [checkGolden && 'a.js'] };",
    'a.js': scene('const one = 1;'),
  });
  expect(here.run('test -u').status).toBe(0);
});

test.each([
  ['a b/é 100%.ts', (text) => `\ufeff${text}`],
  ['c#=%41/x#y=%20.ts', utf16],
  ['%zz é/a.js', (text) => text.replaceAll('\n', '\r\n')],
])('%s is named with the right line', (name, save) => {
  const imported = name.replace(/\.(.s)$/, '2.$1');
  const here = project({ [name]: save(`import './${imported.split('/')[1]}';`) });
  here.write(imported, save("// é\n\nconst é = 'é'; null.x;\n"));
  expect(here.run(['info', name]).stderr).toContain(`error: ${imported}:3:21: The scene threw while loading`);
  here.write(imported, save("// é\n\nconst é = 'é'; )\n"));
  expect(here.run(['info', name]).stderr).toBe(
    `error: ${imported}:3:16: Unexpected ")"\n  const é = 'é'; )\n${' '.repeat(17)}^\n`,
  );
});

/** A scene whose third line is `fields`. */
const slip = (
  fields,
  head = '',
) => `import { defineScene, drawSprite, putpixel, stickFromKeys } from 'putpixel'; ${head}
export default defineScene({ size: [4, 4], frames: 5, params: { speed: { default: 1 } }, keys: { left: 'turn' }, draw() {},
${fields}
});`;

test.each([
  ['setup() { null.x; }', 3, 'in setup: Cannot read'],
  ['update({ frame }) { if (frame === 3) throw new Error("no"); }', 3, 'in update, on frame 3: no'],
  ['draw(screen, { frame }) { if (frame === 2) throw new Error("no"); }', 3, 'in draw, on frame 2: no'],
  ['draw() { const f = () => 1 + f(); f(); }', 3, 'call itself without end'],
  ['draw() { Promise.reject(new Error("no")); }', 3, 'in a timer or a promise: no'],
  ['draw() { setImmediate(() => { throw new Error("no"); }); }', 3, 'in a timer or a promise: no'],
  ['draw(screen, { params }) { params.sped; }', 3, 'Unknown parameter "sped". Did you mean "speed"?'],
  ['update({ keys }) { stickFromKeys(keys); keys.fire; }', 3, 'Unknown key "fire". The scene declares: left.'],
  ['draw() { putpixel(1, 2, 3); }', 3, 'Is an argument missing? The bitmap comes first'],
  ['draw() { lib.clearToColor(1); }', 3, 'Is an argument missing? The bitmap comes first'],
  ['draw(screen) { drawSprite(screen, 1, 2); }', 3, 'was given 1 as its sprite.'],
  ['draw(screen) { putpixel(screen, 1, 2, "#fff"); }', 3, "not '#fff'. In a scene, makecol"],
  ['draw(screen) { circle(screen, 1, 2, 3, 4); }', 3, "Add: import { circle } from 'putpixel';"],
  ['draw(screen) { putpixel(screen, frame, 0, 1); }', 3, 'as in draw(screen, { frame })'],
  ['draw() { process.exit(0); }', 3, 'on frame 0: It called process.exit'],
  ['draw({ frame }) {}', 3, 'takes the screen first'],
  ['setup: () => import("absent")', 2, 'npm install absent'],
  ['setup: () => import("./a.tss")', 2, 'Did you mean "./a.ts"?'],
  ['draw(screen) { lib.circel(screen); }', 2, 'Did you mean to import "circle"'],
])('%s', (fields, status, message) => {
  const source = slip(fields, "import * as lib from 'putpixel';");
  const result = project({ 'a.ts': fields.includes('draw(') ? source.replace(' draw() {},', '') : source }).run(
    'render a.ts',
  );
  expect(result.stderr).toMatch(/^(warning: .*\n)?error: a\.ts:3:\d+: .*\n {2}.*\n +\^\n$/);
  expect(result.stderr).toContain(message);
  expect(result.stderr).toContain(fields);
  expect(result.status).toBe(status);
});

test('a draw that returns a promise is refused', () => {
  const { status, stderr } = project({ 'a.js': slip('draw: () => Promise.reject(1)') }).run('render a.js');
  expect(stderr).toMatch(/^error: a\.js:2:\d+: .* on frame 0: It returned a promise/);
  expect(status).toBe(3);
});

test('the library and shared code may ask after a name that the scene lacks', () => {
  const here = project({
    'a.js': slip(
      'update({ keys, params }) { stickFromKeys(keys); JSON.stringify(params); fires(keys); }',
      "import fires from './b.js';",
    ),
    'b.js': 'export default (keys) => keys.fire ?? false;',
  });
  expect(here.run('render a.js').status).toBe(0);
});

test.each([
  [slip('udpate() {}'), 2, 'a.js:2:16: Unknown scene field "udpate". Did you mean "update"?'],
  [slip('update: async () => {}'), 2, "a.js:2:16: The scene's update is async"],
  ['export default { draw() { throw "no"; } };', 3, 'in draw, on frame 0: no'],
  ['function setup() {} function draw() {}', 2, 'has no default export. Write: export default defineScene'],
  ['throw { code: 1 };', 3, 'while loading a.js: {"code":1}'],
  ['await new Promise(() => {});', 3, 'while loading a.js: It awaits a promise that never settles.'],
  ["const name = 'absent'; await import(name);", 3, "Cannot find package 'absent'"],
  ["require('fs/promises').readFile('absent'); exports.default = { draw() {} };", 3, 'a timer or a promise'],
])('the file %j', (source, status, message) => {
  const result = project({ 'a.js': source }).run('render a.js');
  expect(result).toMatchObject({ status, stderr: expect.stringContaining(message) });
  expect(result.stderr).not.toMatch(/^\s+at /m);
});
