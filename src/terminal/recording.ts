// Keeps a run as a key script, with the command that renders it.
import { resolve } from 'node:path';
import { checkFiles, usedBy } from '../files/check-files.js';
import { counted } from '../messages/amounts.js';
import { checkWritable, replaceFiles } from '../files/replace-files.js';
import { commandLine } from '../messages/shell.js';
import { keyScriptFile, renderArguments } from '../playback/arguments.js';
import { scriptEntries } from '../scene/keys.js';
import { InputError } from '../messages/errors.js';
import type { CurrentScene } from './scene-thread.js';

/** Fails now, before anything is played, if the recording could not be written. */
export function checkRecording(path: string, inputs: readonly string[]): void {
  if (path === '' || path === '-') throw new InputError('--record takes the name of a file, such as lap.keys.');
  checkFiles(usedBy('the scene', inputs), usedBy('the recording', [path]));
  checkWritable(resolve(path));
}

/** Writes the recording and says how to render it. If it cannot be written, the command holds the keys themselves. */
export async function saveRecording(path: string, current: CurrentScene, say: (text: string) => void): Promise<void> {
  const entries = scriptEntries(current.session.recording());
  // `--keys` would take a name such as `1:a` for a script, and the command line one such as `-a` for an option.
  const command = renderCommand(current, /^[-#\d\s]/.test(path) ? `./${path}` : path);
  const text = keyScriptFile(command, entries);
  try {
    checkRecording(path, current.outline.files);
    await replaceFiles([{ path: resolve(path), content: [Buffer.from(text)] }]);
  } catch (error) {
    say(`The recording was not saved, but this renders it:\n${renderCommand(current, entries.join(' '))}\n`);
    throw error;
  }
  say(`Recorded ${counted(current.session.frame + 1, 'frame')} in ${path}. To render them:\n${command}\n`);
}

function renderCommand({ request, session }: CurrentScene, keys: string): string {
  return commandLine(['putpixel', 'render', ...renderArguments({ ...request, keys, frames: session.frame + 1 })]);
}
