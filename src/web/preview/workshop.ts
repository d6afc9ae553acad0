// Gives each job a thread to itself, so that the server answers whatever a scene does.
import { startThread, type Thread } from '../../threads/thread.js';
import type { Offer } from './catalog.js';
import type { Job, Order, ValueOf } from './jobs.js';
import type { Outcome } from './protocol.js';

/** Does a job. An abort ends its thread, and gives an error. */
export type Workshop = <Name extends Job>(
  job: Name,
  order: Order,
  signal: AbortSignal,
) => Promise<Outcome<ValueOf<Name>>>;

/** A thread that has worked once is warm, and is kept for the next job. */
const MAX_IDLE = 3;

const ENDED = 'The scene did not finish: it hangs, awaits what never comes, or ran out of memory.';

export function openWorkshop(offer: Offer): Workshop {
  const idle: Thread[] = [];
  return async <Name extends Job>(job: Name, order: Order, signal: AbortSignal) => {
    if (signal.aborted) return { error: ENDED };
    const thread = idle.pop() ?? startThread();
    signal.addEventListener('abort', thread.stop);
    const outcome = await thread.call<Outcome<ValueOf<Name>>>('doJob', { job, offer, order });
    signal.removeEventListener('abort', thread.stop);
    if (outcome && !signal.aborted && idle.length < MAX_IDLE) idle.push(thread);
    else thread.stop();
    return outcome ?? { error: ENDED };
  };
}
