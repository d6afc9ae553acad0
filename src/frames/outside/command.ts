// Frames from a program that putpixel runs: its standard output, or the files that it puts in a fresh folder.
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, reasonFor, showPath } from '../../files/file-errors.js';
import { namesIn, statOf } from '../../files/look-up.js';
import { scratchFolder } from '../../files/supervisor.js';
import { cutImages } from '../../formats/image-stream.js';
import { InputError, sceneFailure, show } from '../../messages/errors.js';
import { holdStream } from '../hold-stream.js';
import type { FrameSource } from '../source.js';
import { openOutside, type OpenOptions } from './open.js';
import { GRACE_MS, startProgram, type Program } from './program.js';

const FOLDER = '{frames}';

/** Runs the program once, and holds its frames. So none is used before it is known to have succeeded. */
export async function openCommand(command: unknown, options: OpenOptions): Promise<FrameSource> {
  if (!Array.isArray(command) || !command[0] || !command.every((word) => typeof word === 'string')) {
    throw new InputError(
      `"command" must list a program and its arguments, as in ["node", "emu.mjs"], not ${show(command)}. No shell reads it.`,
    );
  }
  const { cwd = '.', signal } = options;
  const folder = command.some((word) => word.includes(FOLDER)) ? scratchFolder() : undefined;
  // What is said may go into a report, and must be the same on every run.
  const unname = (text: string): string =>
    folder ? text.replaceAll(folder, FOLDER).replaceAll(showPath(folder), FOLDER) : text;
  const onWarning = (text: string): void => options.onWarning?.(unname(text));
  let program: Program | undefined;
  try {
    const words = command.map((word) => word.replaceAll(FOLDER, () => folder ?? ''));
    program = await startProgram(words, { cwd, signal, ignoresOutput: folder !== undefined }).catch(
      (error: unknown) => {
        throw cannotRun(command[0], error);
      },
    );
    const source = await readFrames(show(command[0]), program, folder, { ...options, onWarning });
    const files = command.map((word) => resolve(cwd, word)).filter((path) => statOf(path)?.isFile());
    return { ...source, name: 'frames', files };
  } catch (error) {
    if (folder && error instanceof Error) error.message = unname(error.message);
    throw error;
  } finally {
    program?.stop();
    if (folder) rmSync(folder, { recursive: true, force: true });
  }
}

async function readFrames(
  name: string,
  program: Program,
  folder: string | undefined,
  options: OpenOptions,
): Promise<FrameSource> {
  let isEmpty = true;
  async function succeed(): Promise<void> {
    const { failure, log } = await program.end();
    const said = log && ` Its standard error ends:\n${log}`;
    if (failure) throw sceneFailure(`The program ${name} ${failure}.${said}`);
    if (folder ? namesIn(folder).length > 0 : !isEmpty) return;
    const place = folder ? `the folder that ${FOLDER} stands for` : `standard output, and no argument has ${FOLDER}`;
    throw new InputError(`The program ${name} wrote no frames to ${place}.${said}`);
  }
  if (folder) return succeed().then(async () => holdStream(await openOutside(folder, options)));
  async function* output(): AsyncGenerator<Uint8Array> {
    for await (const chunk of program.output()) {
      isEmpty = false;
      yield chunk;
    }
    await succeed();
  }
  try {
    const stream = await openOutside(options.raw === undefined ? cutImages(output()) : output(), options);
    const read = stream.open();
    const source = await holdStream(stream, read);
    // After the frames that were asked for, it must either succeed or go on drawing.
    await read(source.from + source.count);
    return source;
  } catch (error) {
    // Output that makes no sense is often the complaint of a program that is about to fail.
    if (error instanceof InputError && !isEmpty) await Promise.race([succeed(), sleep(GRACE_MS)]);
    throw error;
  }
}

function cannotRun(name: string, cause: unknown): InputError {
  const isSought = codeOf(cause) === 'ENOENT' && !/[/\\]/.test(name);
  const fix = /\s/.test(name)
    ? 'Give each argument as an item of its own.'
    : isSought
      ? `For a file beside the config, write ${show(`./${name}`)}.`
      : 'Build it first, and check that it is executable.';
  return new InputError(`Cannot run ${show(name)}: ${isSought ? 'it is not on the PATH' : reasonFor(cause)}. ${fix}`, {
    cause,
  });
}
