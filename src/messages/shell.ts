import { printableLine } from './printable.js';

/** What it takes to word a command for the user's shell. */
export interface Shell {
  isWindows: boolean;
  /** Under npx or a package's script, putpixel is on the PATH for this run alone. */
  needsNpx: boolean;
}

export function currentShell(): Shell {
  return { isWindows: process.platform === 'win32', needsNpx: Boolean(process.env.npm_lifecycle_event) };
}

/** Words as a command that can be pasted into a shell, by default this system's. */
export function commandLine(words: readonly string[], { isWindows, needsNpx }: Shell = currentShell()): string {
  const prefix = needsNpx && words[0] === 'putpixel' && words.length > 1 ? ['npx'] : [];
  return [...prefix, ...words].map((word) => quote(word, isWindows)).join(' ');
}

/** The command, to be run from another folder. */
export function inFolder(folder: string, command: string, shell?: Shell): string {
  return folder === '' || folder === '.' ? command : `${commandLine(['cd', asOperand(folder)], shell)} && ${command}`;
}

/** A path that no command takes for an option. */
export function asOperand(path: string): string {
  return path.replace(/^-/, './-');
}

function quote(word: string, isWindows: boolean): string {
  // PowerShell reads a comma as a list, and zsh a leading = as the name of a program.
  if (/^(?!=)[\w./=:+,-]+$/.test(word) && !(isWindows && word.includes(','))) return word;
  if (isWindows) return `"${word.replaceAll('"', '\\"')}"`;
  if (printableLine(word) === word) return `'${word.replaceAll("'", "'\\''")}'`;
  // Printing would spell out these characters, so they are spelt in a way that the shell reads back.
  const bytes = (character: string): string => encodeURIComponent(character).replaceAll('%', '\\x');
  return `$'${word.replace(/[\\']/g, '\\$&').replace(/[\p{Cc}#:]/gu, bytes)}'`;
}
