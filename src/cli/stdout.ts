import { fstatSync, writeFileSync } from 'node:fs';
import { garbling } from '../files/standard-output.js';
import { ClosedPipe, codeOf, WriteError } from '../files/file-errors.js';
import { reportFailure } from './stderr.js';

/** The only way to standard output, which carries data and nothing else. */
export interface Stdout {
  /** If text cannot be written the command goes on, and `drained` reports it. */
  print(text: string): void;
  /** Writes binary data, and settles when it is taken. */
  write(bytes: Uint8Array): Promise<void>;
  /** Settles once text could not be written, which ends a command that would otherwise never end. */
  lost: Promise<void>;
  /** Settles when all that went to standard output and standard error has left the process. */
  drained(): Promise<void>;
}

export function openStdout(): Stdout {
  const { stdout, stderr } = process;
  // Failures reach the callback of the write that met them.
  for (const stream of [stdout, stderr]) stream.on('error', () => {});
  const isFile = !stdout.isTTY && fstatSync(stdout.fd).isFile();

  async function send(data: string | Uint8Array): Promise<void> {
    try {
      // Node's stream to a file takes a write that the disk cut short for a whole one.
      if (isFile) writeFileSync(stdout.fd, data);
      else
        await new Promise((resolve, reject) => stdout.write(data, (error) => (error ? reject(error) : resolve(null))));
    } catch (error) {
      throw codeOf(error) === 'EPIPE' ? new ClosedPipe() : new WriteError('standard output', error);
    }
  }

  let printed = Promise.resolve();
  let failure: unknown;
  let onLost: () => void;
  function fail(error: unknown): void {
    failure ??= error;
    onLost();
  }
  return {
    print: (text) => void (printed = send(text).catch(fail)),
    write: (bytes) => (stdout.isTTY ? Promise.reject(garbling()) : send(bytes)),
    lost: new Promise((resolve) => (onLost = resolve)),
    async drained() {
      await printed;
      if (failure instanceof WriteError) process.exitCode = reportFailure(failure);
      if (stderr.writableLength > 0) await new Promise((resolve) => stderr.write('', resolve));
    },
  };
}
