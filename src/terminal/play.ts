// `putpixel play` from start to end: load, take the terminal, play, give it back, and report.
import { printable } from '../messages/printable.js';
import { commandLine } from '../messages/shell.js';
import { renderArguments } from '../playback/arguments.js';
import { Session } from '../playback/session.js';
import { InputError } from '../messages/errors.js';
import type { Graphics } from './display/screen.js';
import { createTerminal } from './terminal.js';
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
  const say = (note: string): void => void notes.add(note);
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
      const parts = { terminal, thread, readAt, isRecording: record !== undefined, say, onQuit: ending.quit };
      player = startPlayer({ request, outline, session: new Session(outline) }, parts);
      end = await ending.reached;
      player.stop();
      // Before the terminal is restored, as one that has stalled may never let that finish.
      if (record !== undefined) await saveRecording(record, player.playback.current, say);
      else say(describeTuning(request, player.playback.current.request));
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

/** Why play ended: by the player's wish if neither field is set. */
interface End {
  signal?: NodeJS.Signals;
  fault?: unknown;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
const FAULTS = ['uncaughtException', 'unhandledRejection'];

/**
 * Catches signals, the terminal going away, and faults of our own in timers and listeners, so that every ending passes
 * through one clean-up. After `release`, a signal ends the process at once.
 */
function catchEnding(): { reached: Promise<End>; quit(): void; release(): void } {
  let end: (why: End) => void;
  const reached = new Promise<End>((resolve) => (end = resolve));
  const quit = (): void => end({});
  const onSignal = (signal: NodeJS.Signals): void => end({ signal });
  const onFault = (fault: unknown): void => end({ fault });

  for (const signal of SIGNALS) process.on(signal, onSignal);
  for (const event of FAULTS) process.on(event, onFault);
  // These stay, because restoring a terminal that has gone is an error on its input too.
  process.stdin.on('end', quit).on('error', quit);
  return {
    reached,
    quit,
    release() {
      for (const signal of SIGNALS) process.off(signal, onSignal);
      for (const event of FAULTS) process.off(event, onFault);
    },
  };
}
