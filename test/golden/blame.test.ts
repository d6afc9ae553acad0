import { expect, test } from 'vitest';
import { walker } from '../support/goldens.js';
import { project } from '../support/project.js';

test('a failure gives each line its share, an annotation on the largest, and a why command that runs', () => {
  const scene = (extra) => walker(extra, 'params: { top: { default: 0 }, spot: { point: [0, 0] } },');
  const entry = { scene: './walk.ts', set: { top: 5, spot: [1, 2] }, size: [20, 9], seed: 3, scale: 2 };
  const here = project({
    'game/walk.ts': scene('lib.hline(screen, 0, 0, 1, 1);'),
    'game/putpixel.config.json': JSON.stringify({ goldens: [entry] }),
  });
  const command = 'test -c game/putpixel.config.json';
  here.run(`${command} -u`);
  const lines = [
    'if (frame === 6) lib.hline(screen, 14, context.params.top, 18, 2);',
    'screen.pixels.fill(1, 20, 23);',
  ];
  here.write('game/walk.ts', scene(lines.join('\n')));
  const stdout = here.run(`${command} --github`).stdout.replaceAll('\\', '/').replaceAll('"', '');
  expect(stdout.replace(/^ +/gm, '')).toContain(
    [
      'The changed pixels of frame 6 are drawn by:',
      `50% game/walk.ts:5  ${lines[0]}`,
      `30% game/walk.ts:6  ${lines[1]}`,
      '20% no line: the cleared screen shows there',
      'To see every write to one of them: cd game && putpixel why ./walk.ts --frame 6 --at 14,5 --size 20x9 --seed 3 --set top=5 --set spot=1,2\n',
    ].join('\n'),
  );
  expect(stdout).toContain('::error file=game/walk.ts,line=5,');
  expect(here.run(/why .*/.exec(stdout)[0].replace('./', 'game/')).stdout).toContain('hline(screen, 14, 5, 18, 2)');
});
