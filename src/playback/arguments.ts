// What a player has on screen, in the terms of `putpixel render`.
import { asOperand } from '../messages/shell.js';
import type { SceneOptions } from '../scene/scene.js';

export interface Shown extends SceneOptions {
  scene: string;
  frame?: number;
  from?: number;
  frames?: number;
}

/** The words that follow `putpixel render`, or `why`. A palette that is a list of colours has no flag, and is left out. */
export function renderArguments({ scene, size, seed, palette, set = {}, keys, frame, from, frames }: Shown): string[] {
  const text = (value: unknown, isSize: boolean): string => [value].flat().join(isSize ? 'x' : ',');
  const settings = Object.entries(set).filter(([, value]) => value !== undefined);
  const options = [
    ...Object.entries({
      size: size && text(size, true),
      seed,
      palette: typeof palette === 'string' ? palette : undefined,
    }),
    ...settings.map(([name, value]) => ['set', `${name}=${text(value, name.endsWith('.cell'))}`]),
    // Not every shell can take a line end within a word.
    ['keys', keys?.includes('\n') ? keys.replace(/(#.*|\s)+/g, ' ').trim() : keys],
    ...Object.entries({ frame, from, frames }),
  ];
  const flags = options.flatMap(([name, value]) => (value === undefined ? [] : [`--${name}`, String(value)]));
  return [asOperand(scene), ...flags];
}

/** The text of a recording: the command that renders it, as a comment, and then a press a line. */
export function keyScriptFile(command: string, entries: readonly string[]): string {
  return [`# ${command.replace(/[\r\n]+/g, '\n# ')}`, ...entries, ''].join('\n');
}
