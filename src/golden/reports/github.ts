// What GitHub Actions shows of a run. GitHub finds a file only if `root` is the top of the repository.
import { pathFrom } from '../../files/paths.js';
import { counted } from '../../messages/amounts.js';
import { escapeMarkup, printable } from '../../messages/printable.js';
import { totalsOf, type GoldenResult } from '../result.js';

/** Past these, GitHub drops a step's annotations of one level, cuts one short, and refuses the whole summary. */
const MAX_ANNOTATIONS = 10;
const MAX_MESSAGE = 4096;
const MAX_SUMMARY_BYTES = 1 << 20;

/** Workflow commands, one a line: an error for each failure, and a warning for each obsolete golden that does not fail. */
export function githubAnnotations(results: readonly GoldenResult[], root: string): string {
  const errors = results.filter(({ failed }) => failed);
  const warnings = results.filter(({ failed, status }) => !failed && status === 'obsolete');
  return [...annotate('error', errors, root), ...annotate('warning', warnings, root)].join('');
}

function annotate(level: string, results: readonly GoldenResult[], root: string): string[] {
  const command = (properties: string, message: string): string =>
    `::${level} ${properties}::${printable(message)
      .slice(0, MAX_MESSAGE)
      .replace(/[%\r\n]/g, encodeURIComponent)}\n`;
  const rest = results.length > MAX_ANNOTATIONS ? results.slice(MAX_ANNOTATIONS - 1) : [];
  const commands = results.slice(0, results.length - rest.length).map((result) => {
    const { name, status, summary, details } = result;
    const properties = `${placeOf(result, root)},title=${escapeProperty(`${name} (${status})`)}`;
    // The job's log shows the message without the title, so the name is in both.
    return command(properties, [`${name}: ${summary}`, ...details].join('\n'));
  });
  if (rest.length === 0) return commands;
  const names = rest.map(({ name }) => name).join(', ');
  return [...commands, command(`title=${rest.length} more goldens`, `The job's summary has the rest: ${names}`)];
}

/** A line of the repository that has changed; or else the one that draws most of what changed; or else the golden's file. */
function placeOf({ file, drawnBy = [], cause }: GoldenResult, root: string): string {
  const changed = (cause?.changedFiles ?? []).flatMap(({ file, lines }) => lines.map((line) => ({ file, line })));
  // If the state differs, a line that only draws is not the likeliest.
  const likeliest = changed.filter(
    ({ file, line }) => drawnBy.some((drawn) => drawn.file === file && drawn.line === line) === !cause?.state,
  );
  const places: { file: string; line?: number }[] = [
    ...likeliest,
    ...changed,
    ...(cause?.changedFiles ?? []),
    ...drawnBy,
  ];
  const place = places.find(({ file }) => !/^\.\.\/|(^|\/)node_modules\//.test(pathFrom(root, file)));
  return `file=${escapeProperty(pathFrom(root, place?.file ?? file))}${place?.line ? `,line=${place.line}` : ''}`;
}

function escapeProperty(text: string): string {
  return printable(text).replace(/[%\r\n:,]/g, encodeURIComponent);
}

/** Markdown to append to a job summary that has `used` bytes. Each golden is one line of HTML, in which Markdown is inert. */
export function githubSummary(results: readonly GoldenResult[], used: number): string {
  const { goldens, failed } = totalsOf(results);
  const verdict = `${failed === 0 ? 'none' : failed} of ${counted(goldens, 'golden')} failed`;
  const notable = [
    ...results.filter(({ failed }) => failed),
    ...results.filter((r) => !r.failed && r.status !== 'passed'),
  ];
  const leftOut = (count: number): string => `There is no room for ${count} more. The job's log has them all.\n\n`;

  let text = `\n### putpixel test: ${verdict}\n\n`;
  let room = MAX_SUMMARY_BYTES - used - Buffer.byteLength(text + leftOut(notable.length));
  if (room < 0) return '';
  for (const [index, result] of notable.entries()) {
    const section = sectionFor(result, index < MAX_ANNOTATIONS);
    room -= Buffer.byteLength(section);
    if (room < 0) return text + leftOut(notable.length - index);
    text += section;
  }
  return text;
}

function sectionFor({ name, status, summary, details }: GoldenResult, isOpen: boolean): string {
  const head = `<summary>${status} <b>${escapeMarkup(name)}</b>: ${escapeMarkup(summary)}</summary>`;
  const body = details.length > 0 ? `<pre>${escapeMarkup(details.join('\n'))}</pre>` : '';
  return `<details${isOpen ? ' open' : ''}>${head}${body}</details>\n\n`;
}
