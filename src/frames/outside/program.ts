// Runs a program, with no shell.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import type { Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { supervisor } from '../../files/supervisor.js';
import { codeOf, reasonFor } from '../../files/file-errors.js';

/** How much of the end of its standard error is kept. */
const LOG_LINES = 12;
const LOG_CHARACTERS = 2000;

/** How long its last words are waited for. A server that it started may hold its standard error open for ever. */
export const GRACE_MS = 500;

export interface Program {
  /** It must have been started with `takesInput`. Writing to one that has gone fails only that write. */
  input: Writable;
  output(): AsyncGenerator<Buffer>;
  /** Waits for it to end. The failure, if any, finishes the sentence "The program …". */
  end(): Promise<{ failure?: string; log: string }>;
  stop(): void;
}

type ProgramOptions = { cwd?: string; signal?: AbortSignal; takesInput?: boolean; ignoresOutput?: boolean };

/** Rejects with the system's error if it cannot start. It keeps this process alive only while it is waited for. */
export async function startProgram(
  [name, ...words]: readonly string[],
  { cwd, signal, takesInput, ignoresOutput }: ProgramOptions = {},
): Promise<Program> {
  // In a group of its own, it can be ended with all that it starts. The terminal's Ctrl-C then reaches it only through us.
  const detached = supervisor !== undefined && process.platform !== 'win32';
  const stdin = takesInput ? 'pipe' : 'ignore';
  const child = spawn(name, words, { cwd, detached, signal, killSignal: 'SIGKILL', stdio: [stdin, 'pipe', 'pipe'] });
  await once(child, 'spawn');
  const id = (detached ? -1 : 1) * (child.pid as number);
  supervisor?.keep(id, true);
  const [stdout, stderr] = [child.stdout, child.stderr] as Socket[];
  let [log, isRunning] = ['', true];
  stderr.setEncoding('utf8').on('data', (text) => (log = (log + text).slice(-LOG_CHARACTERS)));
  // An abort is an error too, which is thrown below.
  const exited = new Promise((resolve) => child.on('error', () => {}).once('exit', resolve));
  const logged = new Promise((resolve) => stderr.once('close', resolve));
  child.once('close', () => {
    isRunning = false;
    supervisor?.keep(id, false);
  });
  const handles = [child, stdout, stderr];
  for (const handle of handles) handle.unref();
  async function waitFor<Value>(promise: Promise<Value>): Promise<Value> {
    for (const handle of handles) handle.ref();
    const value = await promise.finally(() => handles.forEach((handle) => handle.unref()));
    signal?.throwIfAborted();
    return value;
  }
  // Node throws away the output of a program that ends while nothing listens.
  stdout.on(ignoresOutput ? 'data' : 'readable', () => {});

  return {
    input: child.stdin?.on('error', () => {}) as Writable,
    async *output() {
      const chunks = stdout[Symbol.asyncIterator]();
      for (let next; !(next = await waitFor(chunks.next())).done;) yield next.value;
    },
    async end() {
      await waitFor(exited.then(() => Promise.race([logged, sleep(GRACE_MS, undefined, { ref: false })])));
      const { exitCode, signalCode } = child;
      const failure = signalCode
        ? `was ended by ${signalCode}`
        : exitCode
          ? `exited with status ${exitCode}`
          : undefined;
      return { failure, log: log.trimEnd().split(/\r?\n/).slice(-LOG_LINES).join('\n') };
    },
    stop() {
      try {
        if (detached && isRunning) process.kill(id, 'SIGKILL');
      } catch {
        // The last of its group has just ended.
      }
      child.kill('SIGKILL');
      for (const pipe of [stdout, stderr]) pipe.destroy();
    },
  };
}

/** Why ffmpeg could not be started. */
export function whyNoFfmpeg(error: unknown): string {
  if (codeOf(error) !== 'ENOENT') return `ffmpeg did not start, as ${reasonFor(error)}`;
  return 'there is no ffmpeg on the PATH. Install it with "apt install ffmpeg", "brew install ffmpeg" or "winget install ffmpeg"';
}
