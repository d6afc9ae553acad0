import { expect, test } from 'vitest';
import { githubAnnotations } from '../../src/golden/reports/github.js';
import { findStateDifference } from '../../src/inspect/state.js';
import { prepareClip } from '../../src/load/prepare.js';
import { checkGolden } from '../../src/node.js';
import { HAS_GIT, startRepository } from '../support/git.js';
import { project, sceneFile } from '../support/project.js';

const PHYSICS = `// A ball that falls, and bounces on row 12.
export function move(ball) {
  ball.y += ball.speed++;
  if (ball.y > 12) ball.speed = -4;
}
`;
const BALL =
  "import { move } from './physics.js';\n" +
  sceneFile(`size: [8, 16], frames: 12,
setup: () => ({ balls: [{ y: 0, speed: 0 }] }),
update: ({ state }) => move(state.balls[0]),
draw: (screen, { state }) => lib.putpixel(screen, 3, state.balls[0].y, 14),`);

async function failureAfter(edits) {
  const here = project({ 'ball.ts': BALL, 'physics.ts': PHYSICS, '.gitignore': 'out' });
  const entry = { scene: './ball.ts', cwd: here.dir };
  await checkGolden({ ...entry, update: true });
  const commit = startRepository(here.dir).commit();
  for (const [file, text] of Object.entries(edits)) here.write(file, text);
  const result = await checkGolden(entry);
  return { ...here, ...result, commit, annotation: githubAnnotations([result], here.dir) };
}

test.skipIf(!HAS_GIT)('a change in the physics is traced to the state and to its line, not to what draws', async () => {
  const physics = PHYSICS.replace('A ball', 'One ball').replace('-4', '-5');
  const { cause, details, annotation, differingFrames, commit, path } = await failureAfter({
    'physics.ts': physics,
    'ball.ts': BALL.replaceAll('\n', '\r\n'),
  });
  expect([differingFrames[0], cause]).toEqual([
    6,
    {
      commit,
      state: { frame: 5, values: [{ path: 'state.balls[0].speed', was: '-4', is: '-5' }] },
      changedFiles: [{ file: path('physics.ts'), lines: [4] }],
    },
  ]);
  expect(details).toContain('  state.balls[0].speed was -4, and is now -5');
  expect(annotation).toMatch(/^::error file=physics\.ts,line=4,/);
});

test.skipIf(!HAS_GIT)(
  'a change in draw leaves the state as it was, and its line wins over a harmless one',
  async () => {
    const { cause, annotation } = await failureAfter({
      'ball.ts': BALL.replace('frames: 12,', "frames: 12, title: 'Ball',").replace(', 14)', ', 15)'),
    });
    expect([cause.state, cause.changedFiles[0].lines]).toEqual([undefined, [4, 7]]);
    expect(annotation).toMatch(/^::error file=ball\.ts,line=7,/);
  },
);

test.each([
  ['a typed array', (n) => ({ map: Uint8Array.of(0, n) }), 'state.map[1]'],
  ['a Map', (n) => new Map([['hero', { hp: n }]]), "state.get('hero').hp"],
  ['a length', (n) => ({ shots: Array(n).fill(0) }), 'state.shots.length'],
  ['a cycle', (n, state = { n }) => Object.assign(state, { self: state, nan: NaN, act() {} }), 'state.n'],
  ['a new field alone', (n) => (n === 1 ? {} : { added: 1 }), 'state.added'],
  ['a value beside a new field', (n) => ({ [`field${n}`]: 0, deep: { n } }), 'state.deep.n'],
])('the path is found through %s', async (_, stateOf, path) => {
  const [old, now] = await Promise.all(
    [1, 2].map((n) => prepareClip({ scene: { setup: () => stateOf(n), draw() {} } })),
  );
  expect(await findStateDifference(old, now, 0)).toMatchObject({ frame: -1, values: [{ path }] });
});

test('the state command prints the state at a frame', () => {
  const { stdout } = project({ 'ball.ts': BALL, 'physics.ts': PHYSICS }).run('state ball.ts --frame 5');
  expect(stdout.replace(/\s+/g, ' ')).toBe('{ balls: [ { y: 15, speed: -4 } ] } ');
});
