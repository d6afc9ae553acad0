import { Argument, Option, type Command } from 'commander';
import { readNumber } from '../scene/values.js';
import { NAMED_PALETTES } from '../raster/named-palettes.js';
import type { Settings } from '../scene/param-types.js';
import { InputError, show } from '../messages/errors.js';
import { printable } from '../messages/printable.js';
import { commandLine } from '../messages/shell.js';

export const A_SCENE = 'a built-in name, or a .ts, .js or .mjs file';
export const JOBS_FLAG = ['-j, --jobs <n>', 'the most threads to use (default: one for each core)'] as const;

/** Adds the argument and options of every command that runs a scene. Values are checked where they are used. */
export function withSceneOptions(command: Command, argument = new Argument('<scene>', A_SCENE)): Command {
  return withUsageHints(command)
    .addArgument(argument)
    .option('--set <name=value>', 'set a parameter; may be repeated', addSetting)
    .option('--keys <script>', 'hold keys, as in "0-449:up 200:fire", or a file of such')
    .option('--size <WxH>', 'the size of the framebuffer')
    .option('--palette <name|file>', `show it in another palette: a file, or ${[...NAMED_PALETTES.keys()].join(', ')}`)
    .option('--seed <n>', 'seed the random numbers (default: 0)');
}

function addSetting(text: string, settings: Settings = {}): Settings {
  const equals = text.indexOf('=');
  if (equals < 1) throw new InputError(`--set takes NAME=VALUE, such as height=20, not ${show(text)}.`);
  return { ...settings, [text.slice(0, equals).trim()]: text.slice(equals + 1) };
}

/** `--timeout`, for a command that gives that long to each `unit` of its work. */
export function timeoutOption(unit: string): Option {
  return new Option('--timeout <seconds>', `stop a scene if ${unit} takes longer (default: no limit)`);
}

/** In seconds, or 0 for none. */
export function readTimeout(given: string | undefined): number {
  return given === undefined ? 0 : readNumber('--timeout', given, { min: 0.01, max: 1_000_000 });
}

/** Adds the likely meaning to commander's refusal of a command that runs a scene. */
function withUsageHints(command: Command): Command {
  return command.configureOutput({
    outputError(message, write) {
      const hint = hintFor(message, command);
      write(printable(hint === undefined ? message : `${message}${hint}\n`));
    },
  });
}

function hintFor(message: string, { args }: Command): string | undefined {
  const [, flag, name, joined] = /^error: unknown option '(--([\w.-]+)(?:=(.*))?)'/.exec(message) ?? [];
  if (flag !== undefined) {
    const next = args[args.indexOf(flag) + 1];
    return asSetting(`${name}=${joined ?? (next === undefined || /^--?[a-z]/i.test(next) ? 'true' : next)}`);
  }
  return message.startsWith('error: too many arguments') && args[1].includes('=') ? asSetting(args[1]) : undefined;
}

export function asSetting(setting: string): string {
  return `To set a parameter of the scene, write: ${commandLine(['--set', setting])}`;
}
