// Every name here is a promise for good. Add to these lists on purpose, and never take from them.
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { PAGES } from '../support/docs.js';
import { project } from '../support/project.js';

/** The names that start a code span, as in `line(bitmap, …)` or `--set NAME=VALUE`. Prose and examples do not count. */
function namesDefinedIn(text) {
  const spans = text.replace(/^```[^]*?^```$/gm, '').match(/`[^`]+`/g) ?? [];
  return new Set(spans.map((span) => /^`([\w-]+)[`(< ]/.exec(span)?.[1]));
}

const DOCUMENTED = namesDefinedIn(PAGES.map((page) => readFileSync(page, 'utf8')).join('\n'));
const undocumented = (names) => names.filter((name) => !DOCUMENTED.has(name));

test('a common word in prose, in an example or inside a code span documents nothing', () => {
  const names = namesDefinedIn('Add a line, as in `file:line`.\n```ts\n`line`\n```\nCall `dot(a, b)`.');
  expect([names.has('line'), names.has('dot')]).toEqual([false, true]);
});

test('the entry points export these names, and the docs have each', async () => {
  const entries = {
    putpixel: 'src/index.ts',
    'putpixel/node': 'src/node.ts',
    'putpixel/vitest': 'src/vitest.ts',
    'putpixel/jest': 'src/jest.ts',
    'putpixel/web': 'src/web.ts',
    'putpixel/vite': 'src/vite.ts',
  };
  const program = ts.createProgram(Object.values(entries), { module: ts.ModuleKind.NodeNext, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const exported = Object.entries(entries).map(([entry, file]) => {
    const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
    return { entry, names: symbols.map(({ name }) => name).sort() };
  });
  const listing = exported.flatMap(({ entry, names }) => names.map((name) => `${entry} ${name}\n`));
  await expect(listing.join('')).toMatchFileSnapshot('exports.txt');
  expect(undocumented(exported.flatMap(({ names }) => names))).toEqual([]);
});

test('the commands take these flags, the docs have each, and every help has an example', async () => {
  const here = project();
  const overview = here.run('--help').stdout;
  const commands = Array.from(overview.matchAll(/^ {2}(\w+) \[options\]/gm), ([, command]) => command);
  const helps = commands.map((command) => here.run(`${command} --help`).stdout);
  for (const help of [overview, ...helps]) expect(help).toMatch(/^Examples?:\n {2}putpixel /m);

  const listing = helps.flatMap((help, n) =>
    Array.from(help.matchAll(/^ {2}(-.*?)(?: {2}|$)/gm), ([, flag]) => `${commands[n]} ${flag}\n`),
  );
  await expect(listing.join('')).toMatchFileSnapshot('flags.txt');
  expect(undocumented(listing.join('').match(/--[\w-]+/g))).toEqual([]);
});
