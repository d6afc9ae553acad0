import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { pathFrom } from '../../files/paths.js';
import type { Image } from '../../formats/image.js';
import { decodeImage } from '../../formats/decode.js';
import { counted } from '../../messages/amounts.js';
import { extentOf, makeReport, type Case } from '../../web/report/make-report.js';
import type { Entry } from '../../web/report/model.js';
import type { GoldenResult, GoldenStatus } from '../result.js';
import { totalsOf } from './totals.js';

const KINDS: Partial<Record<GoldenStatus, Entry['kind']>> = { changed: 'change', missing: 'lone', obsolete: 'lone' };

/** A run as one web page that needs no other file. It reads the pictures that the results name. */
export function htmlReport(results: readonly GoldenResult[], root: string): Promise<string> {
  const { goldens, failed, frames, milliseconds } = totalsOf(results);
  const all = counted(goldens, 'golden');
  const passes = results.filter(({ status }) => status === 'passed');
  const head = {
    command: 'putpixel test',
    verdict: failed > 0 ? `${failed} of ${all} failed` : `${all}, no failures`,
    about: describeWork({ frames, milliseconds }),
    sides: { a: 'Expected', b: 'Actual' },
    passes: { status: 'passed', rows: passes.map((result) => ({ name: result.name, note: describeWork(result) })) },
  };
  const others = results.filter(({ status }) => status !== 'passed');
  return makeReport(
    head,
    others.map((result) => caseOf(result, root)),
  );
}

function caseOf(result: GoldenResult, root: string): Case {
  const { name, status, failed, summary, file, evidence, sideBySide, animations, viewing } = result;
  // The page shows these pictures, and whoever reads it may not have their files.
  const paths = [sideBySide, ...evidence.flatMap(({ expected, actual, diff }) => [expected, actual, diff])];
  const endings = paths.flatMap((path) => (path ? basename(path) : []));
  const details = result.details.filter((line) => !endings.some((ending) => line.endsWith(ending)));
  const kind = failed ? (KINDS[status] ?? 'error') : 'notice';
  const entry = { name, status, kind, summary, details, file: pathFrom(root, file) };
  if (!viewing) return { entry };

  const { steps, lineMap } = viewing;
  const lines = lineMap?.lines.map((line) => ({ ...line, file: pathFrom(root, line.file) })) ?? [];
  const stills = new Map(evidence.map(({ frame, expected, actual }) => [frame, { a: expected, b: actual }]));
  // An APNG is also a PNG of its first frame.
  const first = animations?.actual?.frames[0];
  if (first !== undefined && !stills.has(first)) stills.set(first, { a: undefined, b: animations?.actual?.path });
  return {
    entry: { ...entry, extent: status === 'changed' ? extentOf(steps) : undefined },
    viewing: { ...viewing, lineMap: lineMap && { ...lineMap, lines } },
    saved: { a: animations?.expected?.path, b: animations?.actual?.path },
    open: (side) => (step) => readStill(stills.get(step.frame)?.[side]),
  };
}

async function readStill(path: string | undefined): Promise<Image | undefined> {
  try {
    return path === undefined ? undefined : await decodeImage(readFileSync(path));
  } catch {
    // The pictures of an earlier run may have gone. A page without them serves better than no page.
    return undefined;
  }
}

function describeWork({ frames, milliseconds }: Pick<GoldenResult, 'frames' | 'milliseconds'>): string {
  const time = milliseconds < 1000 ? `${Math.round(milliseconds)} ms` : `${(milliseconds / 1000).toFixed(1)} s`;
  return `${counted(frames, 'frame')} in ${time}`;
}
