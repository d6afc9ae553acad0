// Why a scene draws other frames than it did at a commit: the state that differs, and the files that have changed.
import { existsSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { showPath } from '../../files/file-errors.js';
import { decodeText } from '../../formats/text.js';
import type { Cause } from '../result.js';
import type { OldTree } from './old-tree.js';

const MAX_LINES = 8;
const TEXT_FILE = /\.([cm]?[jt]sx?|json|txt|csv|keys|tm[xj])$/i;
const COMMENT_OR_BLANK = /^(\/\/|\/?\*|$)/;

/** Those of the working tree's files that the copy has otherwise. */
export function findChangedFiles(tree: OldTree, files: readonly string[]): Cause['changedFiles'] {
  return [...new Set(files)].flatMap((file) => {
    const old = tree.pathOf(file);
    if (file.includes(`${sep}node_modules${sep}`) || !existsSync(file) || !existsSync(old)) return [];
    const [was, is] = [readFileSync(old), readFileSync(file)];
    if (was.equals(is)) return [];
    if (!TEXT_FILE.test(file)) return { file, lines: [] };
    const lines = changedLines(decodeText(was), decodeText(is));
    return lines.length > 0 ? { file, lines } : [];
  });
}

/** The lines that are new, from 1. If some were only removed or moved, it is the first place where the two differ. */
function changedLines(before: string, now: string): number[] {
  const [was, is] = [before, now].map((text) => text.split(/\r?\n/).map((line) => line.trim()));
  const known = new Set(was);
  const added = is.flatMap((line, n) => (known.has(line) || COMMENT_OR_BLANK.test(line) ? [] : n + 1));
  if (added.length > 0 || was.join('\n') === is.join('\n')) return added;
  return [is.findIndex((line, n) => line !== was[n]) + 1 || is.length];
}

/** `compared` is the last frame on which the states were compared. */
export function describeCause({ commit, state, changedFiles }: Cause, compared: number | undefined): string[] {
  const said: string[] = [];
  if (state) {
    const when = state.frame < 0 ? 'after setup' : `on frame ${state.frame}`;
    said.push(`The state first differs from commit ${commit}'s ${when}:`);
    said.push(...state.values.map(({ path, was, is }) => `  ${path} was ${was}, and is now ${is}`));
  } else if (compared !== undefined) {
    said.push(
      `Up to frame ${compared} the state is as it was at commit ${commit}, so the change is in how it is drawn.`,
    );
  }
  const places = changedFiles.map(({ file, lines }) => {
    const numbers = lines.slice(0, MAX_LINES).join(', ') + (lines.length > MAX_LINES ? ' and more' : '');
    return `  ${showPath(file)}${numbers && `:${numbers}`}`;
  });
  return [...said, places.length > 0 ? 'Changed since:' : "None of the scene's files has changed since.", ...places];
}
