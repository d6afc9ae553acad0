// All that the preview does with a user's code. Each job runs in a worker, which is ended if that code hangs.
import { relative, resolve } from 'node:path';
import { encodePng } from '../../formats/png/write.js';
import { explainPixel, type PixelHistory } from '../../inspect/why.js';
import { loadScene } from '../../load/load-scene.js';
import { prepareClip, type ClipOptions } from '../../load/prepare.js';
import type { Shown } from '../../playback/arguments.js';
import { checkControls, dialsOf } from '../../playback/dials.js';
import { drawFrames, renderBytes } from '../../render/render.js';
import { InputError } from '../../messages/errors.js';
import { startsAsScript } from '../../scene/keys.js';
import { startRun } from '../../scene/run.js';
import type { PackedClip } from '../bundle.js';
import { packClip } from '../pack.js';
import { findEntry, listGallery, type Offer } from './catalog.js';
import type { Build, Card, Run } from './protocol.js';

/** The scene that a job is about, and what the page has done to it. */
export interface Order {
  id: string;
  run?: Run;
  /** Ends the job's worker. */
  signal: AbortSignal;
  /** Hears of files that the job depends on, as soon as they are known. */
  onRead?(files: readonly string[]): void;
  onWarning?(warning: string): void;
}

/** A card shows the frame this far into its scene, where trails have grown and the action is under way. */
const CARD_MOMENT = 0.4;
const LATEST_CARD_FRAME = 1000;

const JOBS = {
  gallery: listGallery,

  /** Leaves a worker that has loaded all of this, for the next save. */
  async warmUp(): Promise<void> {},

  async load(offer: Offer, { id, onRead }: Order): Promise<Omit<Build, 'script'> & { clip: PackedClip }> {
    const entry = await findEntry(offer, id);
    const { cwd = '.', ...options } = entry.options;
    onRead?.(typeof options.scene === 'string' ? [...entry.files, resolve(cwd, options.scene)] : entry.files);
    const clip = await prepareClip(entry.options);
    onRead?.(clip.files);
    const { title = '', description = '' } = clip.stage.scene;
    return {
      name: clip.name,
      title,
      description,
      options: options as Shown,
      folder: relative('.', cwd),
      clip: { packed: packClip(clip), file: clip.file, files: clip.files },
    };
  },

  /** Tells of what a render of the scene would warn of. */
  async review(offer: Offer, { id, onWarning }: Order): Promise<void> {
    await drawFrames({ ...(await findEntry(offer, id)).options, onWarning, give: async () => {} });
  },

  async card(offer: Offer, { id }: Order): Promise<Card> {
    const { stage, from, count } = await prepareClip((await findEntry(offer, id)).options);
    const { title = '', description = '' } = stage.scene;
    const png = encodePng(startRun(stage).draw(from + Math.min(Math.floor(count * CARD_MOMENT), LATEST_CARD_FRAME)));
    return { title, description, picture: `data:image/png;base64,${Buffer.from(png).toString('base64')}` };
  },

  async why(offer: Offer, order: Order): Promise<PixelHistory> {
    return explainPixel({ ...(await optionsFor(offer, order)), at: order.run?.at ?? { x: 0, y: 0 } });
  },

  /** A PNG of one frame, or else a GIF. A page also asks for a frame that threw, to learn the line. */
  async render(offer: Offer, order: Order): Promise<Uint8Array> {
    const options = await optionsFor(offer, order);
    return renderBytes({ ...options, format: options.frame === undefined ? 'gif' : 'png' });
  },
};

export type Job = keyof typeof JOBS;

/** Does a job in a worker. */
export type Work = <Name extends Job>(job: Name, order: Order) => Promise<Awaited<ReturnType<(typeof JOBS)[Name]>>>;

export function doJob({ job, offer, ...order }: Order & { job: Job; offer: Offer }): Promise<unknown> {
  return JOBS[job](offer, order);
}

/** A page may turn dials and press keys. It may never name a file, which would then be read and shown to it. */
async function optionsFor(offer: Offer, { id, run }: Order): Promise<ClipOptions> {
  const { options } = await findEntry(offer, id);
  const { changes = {}, keys, frame, from, frames } = run ?? {};
  const { scene } = await loadScene(options.scene, options.cwd ?? '.');
  checkControls(Object.keys(changes), dialsOf(scene.params, {}));
  if (keys !== undefined && !(typeof keys === 'string' && startsAsScript(keys))) {
    throw new InputError('A page gives its keys as a script, such as "0-99:up".');
  }
  return { ...options, set: { ...options.set, ...changes }, keys: keys ?? options.keys, frame, from, frames };
}
