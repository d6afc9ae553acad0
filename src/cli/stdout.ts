// The only way to standard output, which carries data and nothing else.
import { fstatSync, writeFileSync } from 'node:fs';
import { garbling } from '../files/standard-output.js';
import { ClosedPipe, codeOf, WriteError } from '../files/file-errors.js';
import { reportFailure } from './stderr.js';

const { stdout, stderr } = process;
// Failures reach the callback of the write that met them.
for (const stream of [stdout, stderr]) stream.on('error', () => {});

let printed = Promise.resolve();
/** It is aborted, with the reason, once text could not be written. That ends a command that would otherwise never end. */
export const printing = new AbortController();

/** If text cannot be written the command goes on, and `drained` reports it. */
export function print(text: string): void {
  printed = send(text).catch((error) => printing.abort(error));
}

/** Settles when the bytes are taken. */
export function writeStdout(bytes: Uint8Array): Promise<void> {
  return stdout.isTTY ? Promise.reject(garbling()) : send(bytes);
}

/** Settles when all that went to standard output and standard error has left the process. */
export async function drained(): Promise<void> {
  await printed;
  if (printing.signal.reason instanceof WriteError) process.exitCode = reportFailure(printing.signal.reason);
  if (stderr.writableLength > 0) await new Promise((resolve) => stderr.write('', resolve));
}

async function send(data: string | Uint8Array): Promise<void> {
  try {
    // Node's stream to a file takes a write that the disk cut short for a whole one.
    if (!stdout.isTTY && fstatSync(stdout.fd).isFile()) return writeFileSync(stdout.fd, data);
    await new Promise((resolve, reject) => stdout.write(data, (error) => (error ? reject(error) : resolve(null))));
  } catch (error) {
    throw codeOf(error) === 'EPIPE' ? new ClosedPipe() : new WriteError('standard output', error);
  }
}
