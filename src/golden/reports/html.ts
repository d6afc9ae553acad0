import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { pathFrom } from '../../files/paths.js';
import type { Image } from '../../formats/image.js';
import { decodeImage } from '../../formats/decode.js';
import { counted } from '../../messages/amounts.js';
import { makeReport, type Case } from '../../web/report/make-report.js';
import type { Entry } from '../../web/report/model.js';
import { totalsOf, type GoldenResult, type GoldenStatus } from '../result.js';
import type { Standing } from './standing.js';

const KINDS: Partial<Record<GoldenStatus, Entry['kind']>> = { changed: 'change', missing: 'lone', obsolete: 'lone' };
const EARLIER = 'This is from an earlier run. The last one left this golden out.';

interface RunFacts extends Partial<Standing> {
  /** By the clock. Goldens are checked side by side, so their own times add up to more. */
  milliseconds: number;
  against?: string;
}

/** A run as one web page that needs no other file. It reads the pictures that the results name. */
export function htmlReport(latest: readonly GoldenResult[], root: string, run: RunFacts): Promise<string> {
  const { milliseconds, against, earlier = [], unchecked = 0 } = run;
  const results = [...latest, ...earlier.map((result) => ({ ...result, details: [...result.details, EARLIER] }))];
  const { goldens, failed } = totalsOf(results);
  const all = counted(goldens, 'golden');
  const loose = results.filter(({ tolerance }) => tolerance).length;
  const checked = `${counted(latest.length, 'golden')}${against === undefined ? '' : ` against ${against}`}`;
  const about = [
    `This run checked ${checked}: ${describeWork({ frames: totalsOf(latest).frames, milliseconds })}.`,
    earlier.length > 0 && `Earlier runs checked ${earlier.length} more.`,
    unchecked > 0 && `The config has ${unchecked} more, with no result on record.`,
    loose > 0 && `A tolerance was used for ${counted(loose, 'golden')}.`,
  ];
  const rows = results
    .filter(({ status }) => status === 'passed')
    .map((result) => ({
      name: result.name,
      note: [describeWork(result), result.tolerance].filter(Boolean).join('. '),
    }));
  const updated = results.filter(({ status }) => status === 'updated').length;
  const head = {
    command: 'putpixel test',
    verdict:
      (failed > 0 ? `${failed} of ${all} failed` : `${all}, no failures`) + (updated > 0 ? `, ${updated} updated` : ''),
    about: about.filter(Boolean).join(' '),
    sides: { a: 'Expected', b: 'Actual' },
    passes: { status: 'passed', rows },
  };
  return makeReport(
    head,
    results.flatMap((result) => (result.status === 'passed' ? [] : caseOf(result, root))),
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
  // A record from another release may have another form.
  if (!viewing?.steps) return { entry };

  const { lineMap } = viewing;
  const lines = lineMap?.lines.map((line) => ({ ...line, file: pathFrom(root, line.file) })) ?? [];
  const stills = new Map(evidence.map(({ frame, expected, actual }) => [frame, { a: expected, b: actual }]));
  // An APNG is also a PNG of its first frame.
  const first = animations?.actual?.frames[0];
  if (first !== undefined && !stills.has(first)) stills.set(first, { a: undefined, b: animations?.actual?.path });
  return {
    entry,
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
