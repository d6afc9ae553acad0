// Keeps to junit-10.xsd of Jenkins's xUnit plugin, which is the strictest reader: it refuses `file` on a test case,
// and `skipped` on the root.
import { pathFrom } from '../../files/paths.js';
import { escapeMarkup } from '../../messages/printable.js';
import { totalsOf, type GoldenResult } from '../result.js';

type Outcome = 'failure' | 'error' | 'skipped' | undefined;

/** A run as JUnit XML, for Jenkins, GitLab and their kin: one test case for each golden. */
export function junitReport(results: readonly GoldenResult[], root: string): string {
  const count = (outcome: Outcome): number => results.filter((result) => outcomeOf(result) === outcome).length;
  const time = seconds(totalsOf(results).milliseconds);
  const sums = { name: 'putpixel', tests: results.length, failures: count('failure'), errors: count('error'), time };
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${attributes(sums)}>`,
    `  <testsuite ${attributes({ ...sums, skipped: count('skipped') })}>`,
    ...results.flatMap((result) => testCase(result, root)).map((line) => `    ${line}`),
    '  </testsuite>',
    '</testsuites>\n',
  ].join('\n');
}

/** JUnit tells a check that failed from one that could not be made. */
function outcomeOf({ status, failed }: GoldenResult): Outcome {
  if (failed) return status === 'crashed' || status === 'invalid' ? 'error' : 'failure';
  return status === 'obsolete' ? 'skipped' : undefined;
}

function testCase(result: GoldenResult, root: string): string[] {
  const { name, status, summary, details, file, milliseconds } = result;
  const outcome = outcomeOf(result);
  const start = `<testcase ${attributes({ classname: 'putpixel.goldens', name, time: seconds(milliseconds) })}`;
  // GitLab shows an element's text but not its message, so the summary is in both.
  const story = summary === '' ? details : [summary, ...details];
  const output = outcome ? attachments(result, root) : story;
  const children = [];
  if (outcome) {
    const body = text([...story, `File: ${pathFrom(root, file)}`]);
    children.push(`  <${outcome} ${attributes({ type: status, message: summary })}>${body}</${outcome}>`);
  }
  if (output.length > 0) children.push(`  <system-out>${text(output)}</system-out>`);
  return children.length === 0 ? [`${start}/>`] : [`${start}>`, ...children, '</testcase>'];
}

/** The pictures of the frame that says the most. GitLab shows only the first, so the diff leads. */
function attachments({ evidence }: GoldenResult, root: string): string[] {
  const frame = evidence.find(({ diff }) => diff !== undefined) ?? evidence.find(({ differs }) => differs);
  return [frame?.diff, frame?.actual, frame?.expected]
    .filter((path) => path !== undefined)
    .map((path) => `[[ATTACHMENT|${pathFrom(root, path)}]]`);
}

function attributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([name, value]) => `${name}="${escapeMarkup(String(value))}"`)
    .join(' ');
}

function text(lines: readonly string[]): string {
  return lines.map(escapeMarkup).join('\n');
}

function seconds(milliseconds: number): string {
  return (milliseconds / 1000).toFixed(3);
}
