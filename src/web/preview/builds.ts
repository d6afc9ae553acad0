// Builds a scene, and builds it again each time that it is saved.
import { watch } from '../../files/watch.js';
import { keepWorkerReady } from '../../runner/pool.js';
import type { Work } from './jobs.js';
import type { Build, Outcome } from './protocol.js';

/** Few files are watched, and a person waits for the result. */
const POLL_MS = 25;

/** Sends each build that differs from the last, and then the warnings of a render of it, until the signal aborts. */
export async function followBuilds(
  work: Work,
  id: string,
  send: (event: 'message' | 'warnings', data: Outcome<Build> | string[]) => void,
  signal: AbortSignal,
): Promise<void> {
  const sources = await work('sources', { id }, signal);
  let reviewing = new AbortController();

  await watch(
    'value' in sources ? sources.value : [],
    async ({ signal: overtaken, isNews }) => {
      reviewing.abort();
      const outcome = await work('build', { id }, overtaken);
      if (overtaken.aborted) return {};
      if ('error' in outcome) {
        if (isNews(outcome.error)) send('message', outcome);
        return { isPartial: true };
      }
      const { files, ...build } = outcome.value;
      send('message', { value: build });
      reviewing = new AbortController();
      void work('warnings', { id }, reviewing.signal).then((found) => {
        if ('value' in found) send('warnings', [...new Set([...build.warnings, ...found.value])]);
      });
      keepWorkerReady();
      return { files };
    },
    { signal, pollMs: POLL_MS },
  );
  reviewing.abort();
}
