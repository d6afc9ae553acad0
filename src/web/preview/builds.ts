// Builds a scene, and builds it again each time that it is saved.
import { watch, type Reading, type Round } from '../../files/watch.js';
import { messageOf } from '../../messages/errors.js';
import { bundleClip } from '../bundle.js';
import type { Order, Work } from './jobs.js';
import type { Build, News } from './protocol.js';

/** Few files are watched, and a person waits for the result. */
const POLL_MS = 25;
/** A build that takes longer is reported, but not ended: it may only be slow, and the next save ends it anyway. */
const PATIENCE_MS = 3000;
/** How long the page has the processor to itself, to show a build. */
const HEAD_START_MS = 300;
const SLOW = 'The scene has not finished loading. Look for an endless loop at the top level of a file, or in adapt.';

/** It is bundled on this thread, as each worker would start an esbuild of its own, and leave it behind. */
export async function buildScene(work: Work, order: Order): Promise<Build & { warnings: string[] }> {
  const { clip, ...about } = await work('load', order);
  return { ...about, ...(await bundleClip(clip, 'preview')) };
}

/** Sends each build, and then the warnings of a render of it, until the signal aborts. */
export async function followBuilds(
  work: Work,
  id: string,
  send: (news: News) => void,
  end: AbortSignal,
): Promise<void> {
  const onWarning = (warning: string): void => send({ warning });
  let reviewing = new AbortController();

  function review(signal: AbortSignal): void {
    // The page meets the error of a frame for itself.
    for (const job of ['review', 'warmUp'] as const) work(job, { id, signal, onWarning }).catch(() => {});
  }

  async function build({ signal, isNews, onRead }: Round): Promise<Reading> {
    reviewing.abort();
    reviewing = new AbortController();
    const report = (error: string): unknown => !signal.aborted && isNews(error) && send({ error });
    const timer = setTimeout(report, PATIENCE_MS, SLOW);
    try {
      const { warnings, ...value } = await buildScene(work, { id, signal, onRead });
      send({ value });
      warnings.forEach(onWarning);
      setTimeout(review, HEAD_START_MS, reviewing.signal);
      return {};
    } catch (error) {
      report(messageOf(error));
      return { isPartial: true };
    } finally {
      clearTimeout(timer);
    }
  }

  await watch([], build, { signal: end, pollMs: POLL_MS });
  reviewing.abort();
}
