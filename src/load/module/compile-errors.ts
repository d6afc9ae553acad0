// Words what went wrong before a module could run, at the place in the user's source.
import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { Message } from 'esbuild';
import { namesIn } from '../../files/look-up.js';
import { nearestName } from '../../messages/suggest.js';
import { describeAt, LIBRARY, savedPlace } from './source-places.js';

/** One of esbuild's messages, whose paths start from `folder`. */
export function describeMessage(message: Message, folder: string): string {
  const { text, location, notes } = message;
  if (location === null) return text;
  const file = resolve(folder, location.file);
  const missing = /^Could not resolve "(.*)"$/.exec(text)?.[1];
  const hint = missing ? adviceOn(missing, file) : notes.find((note) => note.text.startsWith('Did you mean'))?.text;
  const problem = [text.replaceAll(`"${LIBRARY}:`, '"'), hint].filter(Boolean).join('. ');
  // esbuild counts columns in bytes.
  const column = Buffer.from(location.lineText).subarray(0, location.column).toString().length + 1;
  return describeAt(savedPlace({ file, line: location.line, column }), problem);
}

function adviceOn(missing: string, importer: string): string {
  const path = resolve(dirname(importer), missing);
  if (missing.startsWith('.') || missing.startsWith('/')) {
    const nearest = nearestName(basename(path), namesIn(dirname(path)));
    return nearest ? `Did you mean "${dirname(missing)}/${nearest}"?` : 'Check the path, which starts from this file.';
  }
  if (['', '.ts', '.js'].some((extension) => existsSync(path + extension))) return `Did you mean "./${missing}"?`;
  const name = missing.split('/', missing.startsWith('@') ? 2 : 1).join('/');
  if (name.toLowerCase() === 'putpixel') return 'A scene may import "putpixel" and "putpixel/node".';
  return `If it is a package, install it: npm install ${name}`;
}
