// Builds a scene, and builds it again each time that it is saved.
import { nextDue, watchFiles } from '../../files/watch-files.js';
import type { Build, Outcome } from './protocol.js';
import type { Workshop } from './workshop.js';

/** Few files are watched, and a person waits for the result. */
const POLL_MS = 25;

/** Sends each build that differs from the last, until the signal aborts. */
export async function followBuilds(
  work: Workshop,
  id: string,
  send: (outcome: Outcome<Build>) => void,
  signal: AbortSignal,
): Promise<void> {
  const sources = await work('sources', { id }, signal);
  let files = 'value' in sources ? sources.value : [];
  let lastError: string | undefined;

  const saved = (readAt: number, isPartial: boolean, until: AbortSignal): Promise<unknown> =>
    // It fails only by being aborted.
    nextDue([watchFiles(files, { readAt, isPartial })], until, POLL_MS).catch(() => {});

  while (!signal.aborted) {
    const readAt = Date.now();
    // The build may hang, and only another save can then end it.
    const building = new AbortController();
    const [until, end] = [building.signal, (): void => building.abort()];
    signal.addEventListener('abort', end, { signal: until });
    void saved(readAt, false, until).then(end);
    const outcome = await work('build', { id }, until);
    if (until.aborted) continue;
    end();

    if ('value' in outcome) {
      const { files: read, ...value } = outcome.value;
      [files, lastError] = [read, undefined];
      send({ value });
    } else if (outcome.error !== lastError) send({ error: (lastError = outcome.error) });
    await saved(readAt, 'error' in outcome, signal);
  }
}
