import type { Command } from 'commander';
import type { SceneInfo } from '../inspect/scene-info.js';
import { alignColumns } from './columns.js';
import type { Stdout } from './stdout.js';

export function addList(program: Command, stdout: Stdout): void {
  program
    .command('list')
    .description('list the built-in scenes by topic')
    .option('--json', 'print JSON')
    .addHelpText('after', '\nExample:\n  putpixel list --json')
    .action(async ({ json }: { json?: boolean }) => {
      const { listScenes } = await import('../inspect/scene-info.js');
      const scenes = await listScenes();
      stdout.print(`${json ? JSON.stringify(scenes, null, 2) : byTopic(scenes)}\n`);
    });
}

function byTopic(scenes: SceneInfo[]): string {
  const lines = alignColumns(scenes.map(({ name, title }) => [name, title]));
  return scenes
    .map(({ topic }, n) => (topic === scenes[n - 1]?.topic ? lines[n] : `\n${topic}\n${lines[n]}`))
    .join('\n')
    .trimStart();
}
