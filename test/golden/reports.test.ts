import { resolve } from 'node:path';
import { parseXml } from '@rgrove/parse-xml';
import { describe, expect, test } from 'vitest';
import { githubAnnotations, githubSummary } from '../../src/golden/reports/github.js';
import { htmlReport } from '../../src/golden/reports/html.js';
import { jsonReport } from '../../src/golden/reports/json.js';
import { junitReport } from '../../src/golden/reports/junit.js';

const ROOT = resolve('/game');
const at = (path) => resolve(ROOT, path);
const NAMES = ['<b>&"', '</script><!--', ']]>', 'two\r\nlines\t', 'a::b,c%0A', '🚀 é'];

const result = (name, status, more = {}) => ({
  name,
  status,
  failed: true,
  summary: '',
  details: [],
  file: at('scenes/lap.ts'),
  frames: 10,
  milliseconds: 250.2,
  differingFrames: [],
  evidence: [],
  ...more,
});
const FRAME = { frame: 3, differs: true, changedPixels: 1, area: { x: 1, y: 2, width: 1, height: 1 } };
const RUN = [
  result('calm', 'passed', { failed: false }),
  result('lap', 'changed', {
    summary: 'Frame 3 differs.',
    details: ['1 pixel changed.'],
    differingFrames: [3],
    evidence: [{ ...FRAME, expected: at('out/e.png'), actual: at('out/a.png'), diff: at('out/d.png') }],
    sideBySide: at('out/s.gif'),
  }),
  result('boom', 'crashed', { summary: 'It threw.' }),
  result('old', 'obsolete', { failed: false, summary: 'It is not listed.', file: at('goldens/old/golden.txt') }),
];

describe('JUnit', () => {
  const elements = (parent) => parent.children.filter(({ type }) => type === 'element');
  const suiteOf = (results) => elements(parseXml(junitReport(results, ROOT)).root)[0];

  test('tells failures, errors and skips apart', () => {
    const suite = suiteOf([...RUN, result('strict', 'obsolete')]);
    expect(suite.attributes).toEqual({
      name: 'putpixel',
      tests: '5',
      failures: '2',
      errors: '1',
      skipped: '1',
      time: '1.251',
    });
    const children = elements(suite).map((testCase) => elements(testCase).map(({ name }) => name));
    expect(children).toEqual([[], ['failure', 'system-out'], ['error'], ['skipped'], ['failure']]);
  });

  test('gives a failure its story and its pictures', () => {
    const testCase = elements(suiteOf(RUN))[1];
    expect(testCase.attributes).toEqual({ classname: 'putpixel.goldens', name: 'lap', time: '0.250' });
    const [failure, output] = elements(testCase);
    expect(failure.attributes).toEqual({ type: 'changed', message: 'Frame 3 differs.' });
    expect(failure.text).toBe('Frame 3 differs.\n1 pixel changed.\nFile: scenes/lap.ts');
    expect(output.text).toBe('[[ATTACHMENT|out/d.png]]\n[[ATTACHMENT|out/a.png]]\n[[ATTACHMENT|out/e.png]]');
  });

  test.each(NAMES)('keeps %j as it is', (name) => {
    const [testCase] = elements(suiteOf([result(name, 'changed', { summary: name })]));
    const [failure] = elements(testCase);
    expect([testCase.attributes.name, failure.attributes.message]).toEqual([name, name]);
    expect(failure.text).toBe(`${name}\nFile: scenes/lap.ts`);
  });

  test('spells out what XML cannot hold', () => {
    const everything = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code)).join(' ');
    const [testCase] = elements(suiteOf([result('\0\x1b\ud800\uffff', 'crashed', { summary: everything })]));
    expect(testCase.attributes.name).toBe(String.raw`\u0000\u001b\ud800\uffff`);
  });

  test('an empty run is still a suite', () => {
    expect(suiteOf([]).attributes).toMatchObject({ tests: '0', time: '0.000' });
  });
});

describe('JSON', () => {
  test('has a version, totals and relative paths', () => {
    const { version, totals, results } = JSON.parse(jsonReport(RUN, ROOT));
    expect(version).toBe(1);
    expect(totals).toMatchObject({ goldens: 4, failed: 2, frames: 40, milliseconds: 1001 });
    expect(totals.statuses).toMatchObject({ passed: 1, changed: 1, crashed: 1, obsolete: 1, missing: 0 });
    expect(results[1]).toEqual({
      ...RUN[1],
      file: 'scenes/lap.ts',
      milliseconds: 250,
      sideBySide: 'out/s.gif',
      evidence: [{ ...FRAME, expected: 'out/e.png', actual: 'out/a.png', diff: 'out/d.png' }],
    });
  });

  test("converts the paths of files, and not those into a scene's state", () => {
    const state = { frame: 1, values: [{ path: 'state.x', was: '1', is: '0' }] };
    const cause = { commit: 'abc', state, changedFiles: [{ file: RUN[1].file, lines: [4] }] };
    const animations = { actual: { path: RUN[1].sideBySide, images: [0] } };
    const [found] = JSON.parse(jsonReport([{ ...RUN[1], cause, animations, viewing: {} }], ROOT)).results;
    expect(found.cause).toEqual({ ...cause, changedFiles: [{ file: 'scenes/lap.ts', lines: [4] }] });
    expect([found.actualAnimation, found.animations, found.viewing]).toEqual(['out/s.gif', undefined, undefined]);
  });

  test('keeps odd names', () => {
    const { results } = JSON.parse(
      jsonReport(
        NAMES.map((name) => result(name, 'changed')),
        ROOT,
      ),
    );
    expect(results.map(({ name }) => name)).toEqual(NAMES);
  });
});

describe('GitHub annotations', () => {
  test('are errors for failures and warnings for obsolete goldens', () => {
    expect(githubAnnotations(RUN, ROOT).split('\n')).toEqual([
      '::error file=scenes/lap.ts,title=lap (changed)::lap: Frame 3 differs.%0A1 pixel changed.',
      '::error file=scenes/lap.ts,title=boom (crashed)::boom: It threw.',
      '::warning file=goldens/old/golden.txt,title=old (obsolete)::old: It is not listed.',
      '',
    ]);
    expect(githubAnnotations([RUN[0]], ROOT)).toBe('');
  });

  test("keep within GitHub's limits, and say what is left out", () => {
    const many = Array.from({ length: 300 }, (_, n) => result(`g${n}`, 'changed', { details: ['é'.repeat(5000)] }));
    const lines = githubAnnotations(many, ROOT).trimEnd().split('\n');
    expect([lines.length, lines[0].split('::')[2].replace('%0A', '\n').length]).toEqual([10, 4096]);
    expect(lines[9]).toMatch(/^::error title=291 more goldens::.*: g9, g10/);
    const summary = githubSummary(many, 500_000);
    expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(2 ** 20 - 500_000);
    expect(summary).toContain(`no room for ${300 - summary.match(/<details/g).length} more`);
  });

  test.each(NAMES)('the summary shows %j as text, in one block of HTML', (name) => {
    const shape = (text) =>
      githubSummary([result(text, 'changed', { summary: text, details: [text] })], 0).replace(/[^<>\n]/g, '');
    expect(shape(name)).toBe(shape('plain'));
  });

  test('stay one command whatever the name', () => {
    const odd = result('a,%\r\n::b', 'missing', { summary: '100%', file: at('x,y.ts') });
    expect(githubAnnotations([odd], ROOT)).toBe(
      '::error file=x%2Cy.ts,title=a%2C%25%0A\\x3a%3Ab (missing)::a,%25%0A\\x3a:b: 100%25\n',
    );
  });
});

test.each(NAMES)('%j adds no markup to the HTML', async (name) => {
  async function tags(text) {
    const fields = { summary: text, details: [text], file: at(`a${text}`) };
    const run = [result(text, 'changed', fields), result(text, 'passed', { failed: false }), RUN[1]];
    return (await htmlReport(run, ROOT, { milliseconds: 1 })).match(/<./gs);
  }
  expect(await tags(name)).toEqual(await tags('plain'));
});
