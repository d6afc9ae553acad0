// `list` and `info`, which tell of scenes without running them.
import type { Command } from 'commander';
import type { ParamInfo, SceneInfo } from '../inspect/scene-info.js';
import { counted } from '../messages/amounts.js';
import { printable } from '../messages/printable.js';
import type { FileOption } from '../scene/file-options.js';
import { describeRange } from '../scene/values.js';
import { alignColumns } from './columns.js';
import { print } from './stdout.js';

const OPTION_WORDS: Record<FileOption, string> = {
  dither: 'true or false',
  cell: 'a size, such as 16x16',
  margin: 'pixels round the cells',
  spacing: 'pixels between the cells',
  tileset: 'an image file',
  legend: 'a character for each cell, in order',
  objects: 'true or false',
};

export function addListAndInfo(program: Command): void {
  program
    .command('list')
    .description('list the built-in scenes by topic')
    .option('--json', 'print JSON')
    .addHelpText('after', '\nExample:\n  putpixel list --json')
    .action(async ({ json }: { json?: boolean }) => {
      const { listScenes } = await import('../inspect/scene-info.js');
      const scenes = await listScenes();
      print(`${json ? JSON.stringify(scenes, null, 2) : byTopic(scenes)}\n`);
    });

  program
    .command('info')
    .description("show a scene's length, parameters and keys")
    .argument('<scene>', 'a built-in name, or a .ts, .js or .mjs file')
    .option('--json', 'print JSON')
    .addHelpText('after', '\nExample:\n  putpixel info mode7')
    .action(async (scene: string, { json }: { json?: boolean }) => {
      const { sceneInfo } = await import('../inspect/scene-info.js');
      const info = await sceneInfo(scene);
      print(`${json ? JSON.stringify(info, null, 2) : printable(inWords(info))}\n`);
    });
}

function inWords(info: SceneInfo): string {
  const { name, title, description, size, fps, frames, loop, params, keys, pointer, script } = info;
  const duration = `${counted(frames, 'frame')} at ${fps} a second (${(frames / fps).toFixed(2)} s)`;
  const lines = [`${name}: ${title}`, description, ''].filter((line, n) => line !== '' || n === 2);
  lines.push(`${size.join('x')}, ${frames === 1 ? 'a still' : duration}${loop ? ', loops' : ''}`);

  const settings = Object.entries(params).flatMap(([key, param]) => [
    `  ${key}=${showDefault(param.default, '<built in>')}  (${allowed(param)})`,
    ...(param.help ? [`      ${param.help}`] : []),
    ...Object.entries(param.options ?? {}).map(
      ([option, value]) =>
        `      ${key}.${option}=${showDefault(value, '<none>')}  (${OPTION_WORDS[option as FileOption]})`,
    ),
  ]);
  if (settings.length > 0) lines.push('', 'Parameters (--set NAME=VALUE)', ...settings);
  const keyRows = Object.entries(keys).map(([key, help = '']) => [key, help]);
  if (pointer !== undefined) keyRows.push(['@X,Y and button', pointer]);
  if (keyRows.length > 0) lines.push('', 'Keys (--keys SCRIPT)', ...alignColumns(keyRows));
  if (script !== '') lines.push('', 'Default key script', `  ${script}`);
  return lines.join('\n');
}

function showDefault(value: ParamInfo['default'], absent: string): string {
  if (value === null) return absent;
  return typeof value === 'string' && !/^\S+$/.test(value) ? JSON.stringify(value) : String(value);
}

function allowed(param: ParamInfo): string {
  const words = {
    boolean: 'true or false',
    text: 'text',
    point: 'a point, X,Y',
    color: 'a colour, such as #f80 or orange',
    image: 'an image file',
    sprites: 'an atlas or an animation',
    tilemap: 'a map file',
    font: 'a font file',
    scene: "a scene's name or file",
  };
  if (param.type === 'number') return describeRange(param);
  return param.type === 'choice' ? (param.choices ?? []).join(', ') : words[param.type];
}

function byTopic(scenes: SceneInfo[]): string {
  const lines = alignColumns(scenes.map(({ name, title }) => [name, title]));
  return scenes
    .map(({ topic }, n) => (topic === scenes[n - 1]?.topic ? lines[n] : `\n${topic}\n${lines[n]}`))
    .join('\n')
    .trimStart();
}
