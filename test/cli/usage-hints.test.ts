import { Command } from 'commander';
import { expect, test } from 'vitest';
import { addRender } from '../../src/cli/render.js';

test.each([
  ['--wind 1', '--set wind=1'],
  ['--wind=-1', '--set wind=-1'],
  ['--burn --scale 2', '--set burn=true'],
  ['wind=1', '--set wind=1'],
  ['fire.gif', '-o fire.gif'],
])('render orbit %s suggests %s', async (args, hint) => {
  let said = '';
  const program = new Command().exitOverride().configureOutput({ writeErr: (text) => (said += text) });
  addRender(program);
  const error = await program.parseAsync(`render orbit ${args}`.split(' '), { from: 'user' }).catch((error) => error);
  expect(said || error.message).toContain(hint);
});
