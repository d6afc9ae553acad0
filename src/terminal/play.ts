// `putpixel play` from start to end: load, take the terminal, play, give it back, and report.
import { printable } from '../messages/printable.js';
import { commandLine } from '../messages/shell.js';
import { renderArguments } from '../playback/arguments.js';
import { createSession } from '../playback/session.js';
import { InputError } from '../messages/errors.js';
import type { Graphics } from './display/screen.js';
import { catchEnding, createTerminal, type End } from './terminal.js';
import { startPlayer, type Player } from './player.js';
import { checkRecording, saveRecording } from './recording.js';
import { createSceneLog, createSceneThread } from './scene-thread.js';
import type { SceneRequest } from './scene-worker.js';

/** The scene, and how to play it. */
export interface PlayOptions extends SceneRequest {
  /** Default: the best that the terminal has. */
  graphics?: Graphics;
  /** The file to keep the run in. */
  record?: string;
}

/**
 * Plays until the player quits or a signal comes, and gives that signal. It throws the error that was on screen
 * at the end, if any. `print` writes to the real standard output.
 */
export async function play(options: PlayOptions, print: (text: string) => void): Promise<NodeJS.Signals | undefined> {
  const { graphics, record, ...request } = options;
  const { stdin, stdout, stderr } = process;
  if (!stdin.isTTY || !stdout.isTTY || process.env.TERM === 'dumb') {
    const instead = commandLine(['putpixel', 'render', request.scene]);
    throw new InputError(`play needs a terminal to draw in and to read keys from. To make a file, use: ${instead}`);
  }

  const log = createSceneLog();
  const notes = new Set<string>();
  let player: Player | undefined;
  const thread = createSceneThread((text) => {
    if (stderr.isTTY) log.add(text);
    else stderr.write(text);
    player?.tell(text.trimEnd().split('\n').at(-1) ?? '');
  });

  try {
    const readAt = Date.now();
    const outline = await thread.load(request);
    if (record !== undefined) checkRecording(record, outline.files);

    const terminal = createTerminal(print);
    const ending = catchEnding();
    let end: End;
    try {
      await terminal.open(graphics);
      player = startPlayer(
        { request, outline, session: createSession(outline) },
        {
          terminal,
          thread,
          readAt,
          isRecording: record !== undefined,
          onSave: (path) => notes.add(`Saved ${path}\n`),
          onWarning: (warning) => notes.add(`warning: ${warning}\n`),
          onQuit: ending.quit,
        },
      );
      end = await ending.reached;
      player.stop();
      // Before the terminal is restored, as one that has stalled may never let that finish.
      if (record !== undefined) await saveRecording(record, player.playback.current, (text) => notes.add(text));
      else notes.add(describeTuning(request, player.playback.current.request));
    } finally {
      ending.release();
      await terminal.close();
    }
    if ('fault' in end) throw end.fault;
    if (player.playback.error && !end.signal) throw player.playback.error;
    return end.signal;
  } finally {
    thread.stop();
    stderr.write(log.text() + printable([...notes].join('')));
  }
}

/** The command that renders the scene with its parameters as they were left, if the player changed any. */
function describeTuning(given: SceneRequest, last: SceneRequest): string {
  if (Object.entries(last.set ?? {}).every(([name, value]) => value === given.set?.[name])) return '';
  return `To render it with these settings:\n${commandLine(['putpixel', 'render', ...renderArguments(last)])}\n`;
}
