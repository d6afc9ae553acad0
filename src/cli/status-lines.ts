// How `test` and `build` show what became of each entry.
import { counted } from '../messages/amounts.js';
import { printableLine } from '../messages/printable.js';
import { commandLine } from '../messages/shell.js';
import { EXIT } from './stderr.js';

interface Outcome {
  name: string;
  status: string;
  /** Default: unless it is one of a build's successes. */
  failed?: boolean;
  summary: string;
  details: readonly string[];
}

const [RED, GREEN, YELLOW] = [31, 32, 33];

const hasFailed = ({ status, failed }: Outcome): boolean => failed ?? !['fresh', 'built', 'rebuilt'].includes(status);

/** For each, the status in a column, then the name and the summary, and the details below. */
export function statusLines(outcomes: readonly Outcome[], { isTTY }: NodeJS.WriteStream = process.stdout): string {
  const isColored = isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  const lines = outcomes.flatMap((outcome) => {
    const { name, status, summary, details } = outcome;
    const color = hasFailed(outcome) ? RED : status === 'passed' || status === 'fresh' ? GREEN : YELLOW;
    const label = isColored ? `\x1b[${color}m${status.padEnd(9)}\x1b[0m` : status.padEnd(9);
    const head = `${label} ${printableLine(summary ? `${name}: ${summary}` : name)}`;
    return [head, ...details.map((line) => `          ${printableLine(line)}`)];
  });
  return `${lines.join('\n')}\n`;
}

/** That of the worst. */
export function exitStatus(outcomes: readonly Outcome[]): number {
  const failures = new Set(outcomes.filter(hasFailed).map(({ status }) => status));
  if (failures.has('crashed')) return EXIT.failed;
  return failures.has('invalid') ? EXIT.badInput : failures.size > 0 ? EXIT.different : EXIT.done;
}

/** The start of the command that the details advise. */
export function commandFor(name: string, config: string | undefined): string {
  return commandLine(['putpixel', name, ...(config === undefined ? [] : ['--config', config])]);
}

/** As in "5 goldens: 4 passed, 1 changed". */
export function tally(outcomes: readonly { status: string }[], noun: string): string {
  const counts = new Map<string, number>();
  for (const { status } of outcomes) counts.set(status, (counts.get(status) ?? 0) + 1);
  const parts = [...counts].map(([status, count]) => `${count} ${status}`);
  return `${counted(outcomes.length, noun)}${parts.length > 0 ? ': ' : ''}${parts.join(', ')}`;
}
