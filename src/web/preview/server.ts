// `putpixel preview`: starts the server.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { codeOf } from '../../files/file-errors.js';
import { loadScene } from '../../load/load-scene.js';
import { currentShell } from '../../messages/shell.js';
import { loadConfig } from '../../runner/config.js';
import { InputError, messageOf } from '../../messages/errors.js';
import { readNumber } from '../../scene/values.js';
import { makePage, pageScript } from '../make-page.js';
import { buildScene } from './builds.js';
import { ONLY, type Offer } from './catalog.js';
import type { PageData } from './protocol.js';
import { answer } from './routes.js';
import type { doJob, Work } from './jobs.js';
import { inWorker } from '../../runner/pool.js';

export interface PreviewOptions extends Offer {
  /** Default: 7320, or any other if that is taken. */
  port?: number | string;
  onWarning(warning: string): void;
}

const USUAL_PORT = 7320;
const FIRST_BUILD_MS = 20_000;

/** Serves until the process ends, and gives the page's URL as soon as it can be opened. */
export async function startPreview({ port, onWarning, ...offer }: PreviewOptions): Promise<string> {
  const wanted = port === undefined ? undefined : readNumber('`port`', port, { min: 0, max: 65535, integer: true });
  await checkOffer(offer);
  const data: PageData = { only: offer.only && ONLY, shell: currentShell() };
  const page = makePage({ title: 'putpixel', script: pageScript('preview'), data });
  const work: Work = (job, order) => inWorker<typeof doJob>('preview', { job, offer, ...order }) as never;
  const server = createServer((request, response) => void answer(request, response, page, work));
  await (wanted === undefined ? listen(server, USUAL_PORT).catch(() => listen(server, 0)) : listen(server, wanted));

  // What is wrong is said here too.
  const order = { id: ONLY, signal: AbortSignal.timeout(FIRST_BUILD_MS) };
  const first = offer.only ? buildScene(work, order) : work('gallery', order);
  first.then(
    (value) => 'problem' in value && value.problem && onWarning(value.problem),
    (error) => order.signal.aborted || onWarning(messageOf(error)),
  );
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

/** A fault within a file can be mended while the preview runs. A file that is not there is more likely a slip of the hand. */
async function checkOffer({ only, config }: Offer): Promise<void> {
  const scene = only?.scene;
  if (typeof scene === 'string' && !(/^\.[cm]?[jt]s$/i.test(extname(scene)) && existsSync(scene)))
    await loadScene(scene, '.');
  if (config !== undefined && !existsSync(config)) await loadConfig(config);
}

async function listen(server: Server, port: number): Promise<void> {
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((error: unknown) => {
    const reason =
      codeOf(error) === 'EADDRINUSE' ? 'is taken by another program' : `cannot be used (${messageOf(error)})`;
    throw new InputError(`Port ${port} ${reason}. Give another with \`port\`, or leave that out to get a free one.`);
  });
}
