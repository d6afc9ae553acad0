import { relative, sep } from 'node:path';
import { InputError, messageOf, SceneError } from '../messages/errors.js';

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'a part of its path is a file, not a folder',
  EEXIST: 'a part of its path is a file, not a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be larger than is allowed',
  ELOOP: 'its symbolic links go round in a circle',
  ENAMETOOLONG: 'its name is too long',
};

/** The `code` of a failed system call. */
export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Why a file operation failed, in words. */
export function reasonFor(error: unknown): string {
  return REASONS[codeOf(error) ?? ''] ?? messageOf(error);
}

/** A path as a message shows it: from the working directory, if it lies below that. */
export function showPath(path: string): string {
  const short = relative('.', path);
  return short === '' ? '.' : short.split(sep)[0] === '..' ? path : short;
}

/** The reader, such as `head`, has all that it wants. */
export class ClosedPipe extends Error {}

/** An output could not be written. Whatever was at its path before is still there. */
export class WriteError extends Error {
  override name = 'WriteError';

  constructor(path: string, cause: unknown) {
    super(`Cannot write ${showPath(path)}: ${reasonFor(cause)}.`, { cause });
  }
}

/** An error as the result of one entry of a config. A fault of putpixel's own is thrown on. */
export function failureOf(error: unknown): { status: 'invalid' | 'crashed'; summary: string; details: string[] } {
  if (!(error instanceof InputError || error instanceof SceneError || error instanceof WriteError)) throw error;
  const [summary, ...details] = error.message.split('\n');
  return { status: error instanceof InputError ? 'invalid' : 'crashed', summary, details };
}
