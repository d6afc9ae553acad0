// What the server answers. It has no path that names a file: only the page, and jobs about the scenes on offer.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { messageOf } from '../../messages/errors.js';
import { followBuilds } from './builds.js';
import type { Job, Work } from './jobs.js';
import type { Run } from './protocol.js';

/** How long each job that a page may ask for may take, in milliseconds. */
const PATIENCE: Partial<Record<string, number>> = { gallery: 20_000, card: 20_000, why: 60_000, render: 600_000 };
const UNFINISHED = 'The scene did not finish. Look for an endless loop.';

/** Room for the longest key script. */
const MAX_BODY_BYTES = 8 << 20;

const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;

/** Another site's page may send requests here, or have its own name lead here. Only a link from it is followed. */
function isOurs({ headers }: IncomingMessage, isPage: boolean): boolean {
  const { host = '', origin = `http://${host}`, 'sec-fetch-site': site = 'none' } = headers;
  return LOOPBACK.test(host) && origin === `http://${host}` && (isPage || site === 'none' || site === 'same-origin');
}

export async function answer(
  request: IncomingMessage,
  response: ServerResponse,
  page: string,
  work: Work,
): Promise<void> {
  const begin = (status: number, type: string): ServerResponse =>
    response.writeHead(status, {
      'content-type': type,
      'cache-control': 'no-store',
      'x-content-type-options': 'nosniff',
    });
  const refuse = (status: number, why: string): void => void begin(status, 'text/plain; charset=utf-8').end(why);

  const [path, query] = (request.url ?? '').split('?');
  const id = new URLSearchParams(query).get('scene') ?? '';
  const route = `${request.method} ${path}`;
  const gone = new AbortController();
  response.on('close', () => gone.abort());

  if (!isOurs(request, route === 'GET /')) return refuse(403, 'The preview answers only its own page, on localhost.');
  if (route === 'GET /') return void begin(200, 'text/html; charset=utf-8').end(page);
  if (route === 'GET /builds') {
    begin(200, 'text/event-stream').write('retry: 500\n\n');
    return followBuilds(work, id, (news) => response.write(`data: ${JSON.stringify(news)}\n\n`), gone.signal);
  }

  const job = path.slice(1);
  if (request.method !== 'POST' || !Object.hasOwn(PATIENCE, job)) return refuse(404, 'The preview has no such page.');
  if (!(Number(request.headers['content-length']) <= MAX_BODY_BYTES)) return refuse(413, 'The request is too long.');
  const run = (await json(request).catch(() => null)) as Run | null;
  if (run === null) return refuse(400, 'The request is not JSON.');

  const timer = setTimeout(() => gone.abort(new Error(UNFINISHED)), PATIENCE[job]);
  try {
    const value = await work(job as Job, { id, run, signal: gone.signal });
    if (value instanceof Uint8Array) begin(200, 'application/octet-stream').end(value);
    else begin(200, 'application/json').end(JSON.stringify(value));
  } catch (error) {
    refuse(422, messageOf(error));
  }
  clearTimeout(timer);
}
