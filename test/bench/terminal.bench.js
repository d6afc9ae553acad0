// What a frame of live play costs before the terminal gets it: update, draw, fit and encode, down to bytes.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { watForEsbuild } from '../../wat.config.js';
import { sideBySide } from './timer.js';

const FRAMES = 300;
const BUDGET_MS = 5;
const cell = { width: 10, height: 20 };
const CASES = [
  { name: 'half blocks, 160x50 cells', graphics: 'blocks', columns: 160, rows: 50, target: 1 },
  { name: 'sixel, 320x200', graphics: 'sixel', columns: 32, rows: 12, target: 1 },
  { name: '256 colours, 160x50 cells', graphics: 'blocks256', columns: 160, rows: 50 },
  { name: 'sixel, 1280x800', graphics: 'sixel', columns: 128, rows: 42 },
  { name: 'kitty, 1280x800', graphics: 'kitty', columns: 128, rows: 42 },
  { name: 'iTerm2, 1280x800', graphics: 'iterm2', columns: 128, rows: 42 },
];

/** No entry point exports the display, so it is bundled here as the command line is. */
async function loadInternals() {
  const folder = mkdtempSync(join(tmpdir(), 'putpixel-bench-'));
  try {
    const contents = `
      export { default as kart } from './scenes/mode7/kart.js';
      export { runScene } from './src/index.js';
      export { Display } from './src/terminal/display/display.js';`;
    const outfile = join(folder, 'internals.mjs');
    await build({
      stdin: { contents, resolveDir: '.' },
      outfile,
      bundle: true,
      format: 'esm',
      platform: 'node',
      plugins: [watForEsbuild],
    });
    return await import(pathToFileURL(outfile));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export default async function terminal() {
  const { kart, runScene, Display } = await loadInternals();
  const rows = [];
  for (const { name, graphics, target, ...window } of CASES) {
    let bytes;
    const measure = () => {
      const [run, display] = [runScene(kart), new Display(graphics)];
      const start = process.cpuUsage();
      bytes = 0;
      for (let frame = 0; frame < FRAMES; frame++) {
        bytes += Buffer.from(display.draw(run.draw(frame), { ...window, cell })).length;
      }
      const { user, system } = process.cpuUsage(start);
      return (user + system) / 1000 / FRAMES;
    };
    const { ours } = await sideBySide({ ours: measure }, { minRounds: 3, budgetMs: 0 });
    rows.push({ name: `${name} (${Math.round(bytes / FRAMES / 1000)} kB)`, ours, theirs: BUDGET_MS, target });
  }
  return {
    title: `CPU time for a frame of kart, scene included, over ${FRAMES} frames`,
    rival: 'budget',
    unit: 'ms',
    rows,
  };
}
