// The page that `test` and `diff` write: entries in order of how much changed, and as much of their footage as fits.
import { makePage, pageScript } from '../make-page.js';
import type { Entry, Footage, Report } from './model.js';

/** An entry, and ways to get its pictures. They are asked for one entry at a time, and may give nothing. */
export interface Case {
  entry: Entry;
  /** Every frame, unless that takes more than `room` characters. */
  whole?(room: number): Promise<Footage | undefined> | Footage | undefined;
  /** The frames that say most. */
  brief?(): Promise<Footage | undefined> | Footage | undefined;
}

/**
 * One change can fail every golden, so footage has a budget, in characters. Each kind has its own, so that the first
 * entries' animations do not crowd out the last ones' stills.
 */
export const ROOM = { whole: 160e6, brief: 40e6 };

const KINDS: Entry['kind'][] = ['error', 'change', 'lone', 'notice'];

export async function makeReport(
  head: Omit<Report, 'entries'>,
  cases: readonly Case[],
  budget = ROOM,
): Promise<string> {
  const ranked = cases.toSorted(
    ({ entry: one }, { entry: other }) =>
      KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind) || (other.extent?.share ?? 0) - (one.extent?.share ?? 0),
  );
  const room = { ...budget };
  function admit(kind: keyof typeof room, footage: Footage | undefined): Footage | undefined {
    const patches = Object.values(footage?.films ?? {}).flatMap((film) => film?.patches ?? []);
    const size = patches.reduce((sum, { rows }) => sum + rows.length, 0);
    if (size > room[kind]) return undefined;
    room[kind] -= size;
    return footage;
  }

  const attachments: (Footage | undefined)[] = [];
  for (const { whole, brief } of ranked) {
    attachments.push(admit('whole', await whole?.(room.whole)) ?? admit('brief', await brief?.()));
  }
  const data: Report = { ...head, entries: ranked.map(({ entry }) => entry) };
  const title = `${head.command}: ${head.verdict}`;
  return makePage({ title, script: pageScript('report'), data, attachments, isSealed: true });
}
