import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function brokenRules(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.filter(({ ruleId }) => ruleId?.startsWith('no-restricted')).length;
}

test.each([
  ['src/raster/a.ts', 'Math.sin(1)', 1],
  ['src/math/a.ts', 'const { pow } = Math', 1],
  ['src/projection/raycast/a.ts', '2 ** 0.5', 1],
  ['scenes/homing/a.ts', 'Math.random() + Date.now() + performance.now()', 3],
  ['scenes/homing/a.ts', 'Math.sqrt(2) * Math.floor(1)', 0],
  ['src/motion/a.ts', "import '../raster/bitmap.js'", 1],
  ['src/raster/a.ts', "import '../motion/homing.js'", 0],
  ['src/scene/a.ts', "import 'node:fs'", 1],
  ['src/formats/gif/a.ts', "await import('../../render/render.js')", 1],
  ['src/golden/a.ts', "export * from '../build/plan.js'", 1],
  ['scenes/homing/a.ts', "import '../../src/math/trig.js'", 1],
])('in %s, `%s` breaks %i rules', async (file, code, count) => {
  expect(await brokenRules(file, code)).toBe(count);
});
