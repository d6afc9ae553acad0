// A frame's way: from the source, in the playlist's order, to each output that wants it. An output is a file in the making.
import { showTarget } from '../files/standard-output.js';
import type { CodecOptions, Encoder } from '../formats/codec.js';
import { isIndexed, type AnyPicture } from '../formats/image.js';
import { TooManyColors } from '../formats/used-colors.js';
import { createPacer } from '../frames/pacer.js';
import { needsRewind, readPlaylist } from '../frames/playlist.js';
import { figureBytes } from './figure.js';
import { compress, FORMATS } from './formats.js';
import { createRetoucher, type Look } from './look.js';
import type { Plan } from './plan.js';
import { spoolSink, type Sink } from './sinks.js';
import { isOnePng, type Target } from './targets.js';
import { timeOutput } from './timing.js';

export interface OutputSpec {
  target: Target;
  look: Look;
  /** Takes the bytes as they come, in place of a spool. */
  sink?: Sink | undefined;
  /** It is given up once it is larger than this, unless it is in true colour: its size then guides the next attempt. */
  stopAtBytes?: number;
}

export interface Output extends OutputSpec, Pick<Sink, 'bytes' | 'files' | 'close'> {
  width: number;
  height: number;
  timeline: ReturnType<typeof timeOutput>;
  /** Why it was given up, if it was. */
  flaw?: 'too large' | 'too many colors';
  /** Some picture came with no palette. */
  hasTrueColor: boolean;
  /** How many frames it left out because its format cannot go so fast. */
  dropped: number;
  warnings: string[];
  /** The position in the playlist that it needs next; Infinity once it has all. */
  wanted(): number;
  /** Takes the picture at that position. */
  add(picture: AnyPicture): Promise<void>;
  finish(): Promise<void>;
}

async function openOutput(plan: Plan, spec: OutputSpec, opened: Sink[]): Promise<Output> {
  const { target, look, stopAtBytes = Infinity } = spec;
  const { source, playlist, work } = plan;
  const { format, sheet } = target;
  const timeline = timeOutput(plan, look, target);
  const { width, height, scale, plays, optimize, quality, dither, trueColor } = look;
  let options: CodecOptions = { width, height, scale, plays, optimize, quality, dither, trueColor };
  let size = { width: width * scale, height: height * scale };
  const retouch = createRetoucher(source, look, !FORMATS[format].isOpaque);
  const codec = await FORMATS[format].codec();
  let encoder: Encoder;
  if (sheet) {
    if (playlist.length === Infinity) throw needsRewind(sheet.frames ? 'sheet' : 'spriteSheet');
    const { labelOf = String } = source;
    const label = (_: unknown, index: number): string => labelOf(playlist.frameAt(timeline.positionAt(index)));
    const labels = sheet.frames ? Array.from({ length: timeline.length }, label) : undefined;
    const { startSheet } = await import('../formats/sheet.js');
    size = encoder = startSheet(options, { count: timeline.length, columns: sheet.columns, labels });
    options = { ...options, scale: 1 };
  } else encoder = codec.start(options);

  const page =
    FORMATS[format].isFigure && (await figureBytes(source, plan.figure, format === 'html', plan.hooks.onWarning));
  const isPlain = timeline.fps === look.pace && playlist.length === source.count && playlist.frameAt(0) === source.from;
  const sink = FORMATS[format].isVideo
    ? await (await import('./ffmpeg.js')).ffmpegSink(target, { ...look, ...size, fps: timeline.fps })
    : (spec.sink ?? spoolSink(target, isPlain ? source.from : 0));
  opened.push(sink);
  if (page) await sink.write(page);

  const padded = (side: number): number => side + (FORMATS[format].hasEvenSides ? side % 2 : 0);

  const isTooFast = timeline.fps < look.fps && !isOnePng(target);
  let [taken, lastPosition] = [0, -1];
  /** The last picture taken. A stream may yet end too soon for it to be shown. */
  let last: AnyPicture | undefined;
  const unwritten: (() => Promise<Uint8Array>)[] = [];

  async function write(bytes: Uint8Array): Promise<void> {
    await sink.write(bytes);
    if (sink.bytes() > stopAtBytes && !output.hasTrueColor) output.flaw = 'too large';
  }

  /** Adds jobs, and writes the oldest until no more than `ahead` are left. */
  async function submit(jobs: unknown[], ahead: number): Promise<void> {
    for (const job of jobs) unwritten.push(work.add('compress', compress, { format, options, job }));
    for (const bytes of unwritten.splice(0, unwritten.length - ahead)) await write(await bytes());
  }

  function encodeLast(): unknown[] {
    if (last === undefined || taken > output.timeline.length || output.flaw) return [];
    try {
      return encoder.add(last, timeline.startOf(taken - 1));
    } catch (error) {
      if (!(error instanceof TooManyColors)) throw error;
      output.flaw = 'too many colors';
      return [];
    }
  }

  const output: Output = {
    ...sink,
    ...{ target, look, width: padded(size.width), height: padded(size.height), timeline, warnings: [] },
    hasTrueColor: false,
    dropped: 0,
    wanted: () => (taken < output.timeline.length && !output.flaw ? output.timeline.positionAt(taken) : Infinity),
    add(picture) {
      const jobs = encodeLast();
      const position = timeline.positionAt(taken);
      if (position !== lastPosition) last = retouch(picture);
      if (isTooFast) output.dropped += Math.max(0, position - lastPosition - 1);
      output.hasTrueColor ||= last !== undefined && !isIndexed(last);
      [lastPosition, taken] = [position, taken + 1];
      return submit(jobs, work.depth);
    },
    async finish() {
      await submit(encodeLast(), work.depth);
      if (output.flaw) return;
      if (isTooFast) output.dropped += Math.max(0, playlist.length - lastPosition - 1);
      const { jobs, head, tail, warnings = [] } = encoder.finish(output.timeline.seconds);
      await submit(jobs, 0);
      if (tail) await write(tail);
      await sink.end(head);
      output.warnings = warnings.map((warning) => `${showTarget(target.path)} ${warning}`);
    },
  };
  return output;
}

/** Gives finished outputs that are not yet in place. Their sinks join those `opened`, for the caller to close. */
export async function encode(plan: Plan, specs: readonly OutputSpec[], opened: Sink[]): Promise<Output[]> {
  const { source, playlist, hooks } = plan;
  const outputs: Output[] = [];
  for (const spec of specs) outputs.push(await openOutput(plan, spec, opened));
  const lastOf = ({ timeline }: Output): number => timeline.positionAt(timeline.length - 1);
  const end = (): number => 1 + Math.max(...outputs.map(lastOf));
  let done = 0;
  const pace = createPacer(hooks);
  // A scene must run up to its first frame, which counts as progress too.
  const leadIn = playlist.frameAt(0);
  const read = readPlaylist(source, playlist, (frame) => pace(done ? leadIn + done : frame, leadIn + end()));

  for (let position = 0; position < Infinity; position = Math.min(...outputs.map((output) => output.wanted()))) {
    const picture = await read(position);
    for (const output of outputs) {
      // A stream has ended, and so told its length.
      if (picture === undefined) output.timeline = timeOutput(plan, output.look, output.target);
      else while (output.wanted() === position) await output.add(picture);
    }
    if (picture) await pace(leadIn + (done = position + 1), leadIn + end());
  }
  for (const output of outputs) await output.finish();
  return outputs;
}
