// The one loop behind `--watch`, `play` and `preview`. It polls by path, as the system's own notifications follow a file
// and not its name, cannot wait for a folder that is missing, and do not cross some mounts.
import { setTimeout } from 'node:timers/promises';
import { statOf } from './look-up.js';

/** One turn of the loop. */
export interface Round {
  /** The watched files that have changed since the last round began. */
  saved: ReadonlySet<string>;
  /** Aborts when another save overtakes this round, or the watch ends. It is the way out of a scene that hangs. */
  signal: AbortSignal;
  /** False if nothing has been saved and the last round had this very message, so a retry need not repeat itself. */
  isNews(message: string): boolean;
  /** Watches these files at once, so that saving one of them overtakes this very round. */
  onRead(files: readonly string[]): void;
}

/** What a round read. The files need not exist. */
export interface Reading {
  /** Default: the same as before. */
  files?: readonly string[];
  /** Loading failed, so the fault may lie in a file that is not listed. Another round then comes in a second. */
  isPartial?: boolean;
}

export interface WatchOptions {
  signal?: AbortSignal;
  /** `Date.now()` before the caller itself read the files. The loop then begins by waiting. */
  readAt?: number;
  pollMs?: number;
}

const RETRY_MS = 1000;
/** The clock that stamps files ticks coarsely, and so runs a little behind. */
const TICK_MS = 20;
/** A file that is written without end must not put off its reader for ever. */
const MAX_SETTLING_POLLS = 20;

/** Runs `make`, and again after each burst of saves, until the signal aborts. Rounds never overlap. */
export async function watch(
  files: readonly string[],
  make: (round: Round) => Promise<Reading>,
  { signal, readAt, pollMs = 100 }: WatchOptions = {},
): Promise<void> {
  let stamps = new Map(files.map((file) => [file, stampOf(file, readAt)]));
  let messages = new Set<string>();
  const changed = (): string[] => [...stamps.keys()].filter((file) => stampOf(file) !== stamps.get(file));
  const stampAll = (): string => [...stamps.keys()].map((file) => stampOf(file)).join();

  async function waitForSave(until: number): Promise<void> {
    while (!signal?.aborted && Date.now() < until && changed().length === 0) await setTimeout(pollMs);
    for (let polls = 0; polls < MAX_SETTLING_POLLS; polls++) {
      const before = stampAll();
      await setTimeout(pollMs);
      if (stampAll() === before) break;
    }
  }

  if (readAt !== undefined) await waitForSave(Infinity);
  while (!signal?.aborted) {
    const [started, saved] = [Date.now(), new Set(changed())];
    for (const file of saved) stamps.set(file, stampOf(file));
    const earlier = saved.size > 0 ? undefined : messages;
    messages = new Set();
    function isNews(message: string): boolean {
      messages.add(message);
      return !earlier?.has(message);
    }

    const stamped = (file: string): [string, string] => [file, stamps.get(file) ?? stampOf(file, started)];
    const onRead: Round['onRead'] = (more) => (stamps = new Map([...stamps, ...more.map(stamped)]));
    const overtaken = new AbortController();
    const timer = setInterval(() => (signal?.aborted || changed().length > 0) && overtaken.abort(), pollMs).unref();
    const read = await make({ saved, signal: overtaken.signal, isNews, onRead }).finally(() => clearInterval(timer));
    if (read.files) stamps = new Map(read.files.map(stamped));
    await waitForSave(overtaken.signal.aborted ? 0 : read.isPartial ? Date.now() + RETRY_MS : Infinity);
  }
}

/** Text that differs after a file is saved, replaced, deleted or created. If that was since `readAt`, it matches no other. */
function stampOf(path: string, readAt = Infinity): string {
  const file = statOf(path);
  if (file === undefined) return 'missing';
  const isSavedSince = file.ctimeMs >= readAt - TICK_MS && file.ctimeMs <= Date.now() + TICK_MS;
  return isSavedSince ? 'unread' : `${file.ino} ${file.size} ${file.mtimeNs} ${file.ctimeNs}`;
}
