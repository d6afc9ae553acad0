import { replaceFiles } from '../files/replace-files.js';
import { isIndexed } from '../formats/image.js';
import { createPacer } from '../frames/pacer.js';
import { readPlaylist } from '../frames/playlist.js';
import { isSceneFile, withoutUrl } from '../load/load-scene.js';
import { runTask } from '../runner/pool.js';
import type { Helper } from '../runner/shared-work.js';
import { copyPicture, enlarge, type Picture } from '../raster/picture.js';
import { InputError } from '../messages/errors.js';
import { checkOneObject } from '../messages/suggest.js';
import { encodeToFit } from './fit.js';
import type { Format } from './formats.js';
import { planRender, type RenderOptions } from './plan.js';
import { streamSink } from './sinks.js';
import { describeLeftovers, STDOUT, targetsFor } from './targets.js';
import { timeOutput } from './timing.js';

/** One output of a render. */
export interface Rendered {
  path: string;
  format: Format;
  width: number;
  height: number;
  bytes: number;
  /** How many frames went into it, those that repeat the one before included. */
  frames: number;
  seconds: number;
  /** How many frames were left out because the format cannot go so fast, if any. */
  dropped?: number;
}

/** One frame of an animation. Its memory is its own. */
export interface RenderedFrame extends Picture {
  /** The scene's number for it. */
  frame: number;
  /** When it appears, in seconds. */
  time: number;
}

/** Renders a scene into files. Either all are replaced, or none. */
export async function render(options: RenderOptions): Promise<Rendered[]> {
  checkOneObject('render', options);
  return runRender(options, async () => {
    throw new InputError('The output "-" is for the command line. Name a file, or call renderBytes.');
  });
}

/** Renders a scene to the bytes of one file: a GIF, or a PNG for a still, unless `format` says otherwise. */
export async function renderBytes(options: Omit<RenderOptions, 'out'>): Promise<Uint8Array> {
  checkOneObject('renderBytes', options);
  const parts: Uint8Array[] = [];
  await runRender({ ...options, out: STDOUT }, async (bytes) => void parts.push(Buffer.from(bytes)));
  return Buffer.concat(parts);
}

function runRender(options: RenderOptions, writeStdout: RenderJob['writeStdout']): Promise<Rendered[]> {
  const scene = options.scene && withoutUrl(options.scene);
  return runTask('render', renderTo, { ...options, scene, writeStdout }, isSceneFile(scene));
}

type FileOption = 'out' | 'format' | 'sheet' | 'spriteSheet' | 'plays' | 'optimize' | 'maxSize';
type ColorOption = 'transparent' | 'width' | 'quality' | 'matte';

/** Draws a scene's frames one by one, as they are asked for. */
export async function* renderFrames(
  options: Omit<RenderOptions, FileOption | ColorOption>,
): AsyncGenerator<RenderedFrame> {
  checkOneObject('renderFrames', options);
  const { readable, writable } = new TransformStream<RenderedFrame, RenderedFrame>();
  const writer = writable.getWriter();
  const scene = options.scene && withoutUrl(options.scene);
  const give = (frame: RenderedFrame): Promise<void> => writer.write(frame);
  runTask('drawFrames', drawFrames, { ...options, scene, give }, isSceneFile(scene))
    .then(() => writer.close())
    .catch((error: unknown) => writer.abort(error));
  yield* readable;
}

/** `give` settles when its frame is taken. */
export async function drawFrames({
  give,
  ...options
}: RenderOptions & { give(frame: RenderedFrame): Promise<void> }): Promise<void> {
  const plan = await planRender(options);
  const { source, playlist, look } = plan;
  if (look.width !== source.width)
    throw new InputError('renderFrames gives indices, which `width` would blend. Give `scale`.');
  const time = (): ReturnType<typeof timeOutput> => timeOutput(plan, look, { format: 'png', isSequence: true });
  const pace = createPacer(options);
  let [timeline, index] = [time(), 0];
  const read = readPlaylist(source, playlist, () => pace(index, timeline.length));
  while (index < timeline.length) {
    const position = timeline.positionAt(index);
    const frame = playlist.frameAt(position);
    const picture = await read(position);
    if (picture === undefined) timeline = time();
    else if (isIndexed(picture)) {
      await give({ ...enlarge(copyPicture(picture), look.scale), frame, time: timeline.startOf(index) });
      await pace(++index, timeline.length);
    } else
      throw new InputError(
        `Frame ${frame} is translucent or has more than 256 colours, so renderFrames cannot give it as indices. Read it with loadImage.`,
      );
  }
  await source.review?.();
}

export type RenderJob = RenderOptions & {
  /** Takes the bytes of the output named `-`. */
  writeStdout(bytes: Uint8Array): Promise<void>;
  /** The thread that supervises this one, if it has nothing else to do. */
  help?: Helper;
  /** Is told which files the render reads. */
  onInputs?(files: readonly string[]): void;
  /** The runner tells it of each module's sources, before they run. */
  onRead?(files: readonly string[]): void;
};

export async function renderTo({ writeStdout, help, onInputs, ...options }: RenderJob): Promise<Rendered[]> {
  delete options.onRead;
  const plan = await planRender(options, help);
  onInputs?.(plan.source.files);
  const targets = targetsFor(plan.source, options);
  const specs = targets.map((target) => {
    // Other formats learn their first bytes last, and a file with a budget may have to be made again.
    const isStreamed = target.path === STDOUT && target.format === 'rgb24' && plan.look.maxBytes === Infinity;
    return { target, sink: isStreamed ? streamSink(writeStdout, targets.length === 1) : undefined };
  });
  return encodeToFit(plan, specs, async (outputs) => {
    await plan.source.review?.();
    const files = outputs.flatMap((output) => output.files());
    await replaceFiles(files.filter(({ path }) => path !== STDOUT));
    for (const { path, content } of files) if (path === STDOUT) for (const bytes of content) await writeStdout(bytes);
    for (const warning of describeLeftovers(targets, files)) options.onWarning?.(warning);
    return outputs.map(({ target: { path, format }, width, height, bytes, dropped, timeline: { length, seconds } }) => {
      return { path, format, width, height, bytes: bytes(), frames: length, seconds, ...(dropped > 0 && { dropped }) };
    });
  });
}
