// A video, read by the ffmpeg on the PATH: once for the time of each frame, and then for pixels whenever they are wanted.
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { showPath } from '../../files/file-errors.js';
import { cutEvery } from '../../formats/image-stream.js';
import type { Image } from '../../formats/image.js';
import { InputError } from '../../messages/errors.js';
import { checkSize } from '../../scene/values.js';
import { decodeInTurn, DEFAULT_FPS, type OutsideFrames } from './frames.js';
import { startProgram, whyNoFfmpeg } from './program.js';

/** The first stream of video that is not a cover picture. */
const STREAM = '-map 0:V:0';

/** A frame that is no later than the one before is never seen. Both readings leave it out, and so count alike. */
const SEEN = "select='not(lte(t,prev_selected_t))'";

/** Containers round times to about a millisecond, so a steady rate is only this steady. */
const ROUNDING_MS = 2;

/** Frames from `end` on are not wanted, and so not read. */
export async function openVideo(path: string, end: number): Promise<OutsideFrames> {
  const { width, height, times } = await surveyVideo(path, end);
  checkSize('The video', width, height);
  const count = Math.min(end, times.length - 1);

  async function* pictures(first: number): AsyncGenerator<Image> {
    // The option that passes frames on as they are differs by version. At one a second, all versions do.
    const scale = `scale=${width}:${height}:flags=bicubic+accurate_rnd+full_chroma_int+bitexact`;
    const filters = [SEEN, `trim=start_frame=${first}`, 'settb=1', 'setpts=N', scale];
    const output = `${STREAM} -vf ${filters.join(',')} -r 1 -frames:v ${count - first} -pix_fmt rgba -f rawvideo`;
    for await (const rgba of cutEvery(4 * width * height, runFfmpeg(path, output))) yield { width, height, rgba };
  }
  return { count, ...timingOf(times.slice(0, count + 1)), list: () => decodeInTurn(showPath(path), count, pictures) };
}

/** The size at which it is shown, when each frame appears, and last when they end, in milliseconds. */
async function surveyVideo(path: string, end: number): Promise<{ width: number; height: number; times: number[] }> {
  // This lists the frames as stream 0. Only the stored packets, as stream 1, know how long the last of them lasts.
  const frames = `${STREAM} -filter:0 ${SEEN} -c:0 wrapped_avframe -enc_time_base:0 1/1000000`;
  const output = `${frames}${end < Infinity ? ` -frames:0 ${end + 1}` : ''} ${STREAM} -c:1 copy -f framecrc`;
  const facts: Record<string, number[]> = {};
  const times: number[] = [];
  let last = { time: -Infinity, length: 0 };
  for await (const line of createInterface(Readable.from(runFfmpeg(path, output)))) {
    const [, fact, values] = /^#(.+): (.*)/.exec(line) ?? [];
    const [stream, , time, length] = line.split(',').map(Number);
    if (fact) facts[fact] = values.split(/[x/]/).map(Number);
    else if (stream === 0) times.push(time / 1000);
    else if (time >= last.time) last = { time, length: (1000 * length * facts['tb 1'][0]) / facts['tb 1'][1] };
  }
  if (times.length === 0) throw new InputError(`ffmpeg finds no frame in ${showPath(path)}. Check that it plays.`);
  const [lastStart, before = lastStart - 1000 / DEFAULT_FPS] = times.slice(-2).reverse();
  times.push(lastStart + (last.length || lastStart - before));
  const [[width, height], [across, down]] = [facts['dimensions 0'], facts['sar 0']];
  return { width: Math.round(width * (across / down || 1)), height, times };
}

function timingOf(times: number[]): Pick<OutsideFrames, 'fps' | 'milliseconds'> {
  const [start, count] = [times[0], times.length - 1];
  const mean = (1000 * count) / (times[count] - start);
  const fits = (fps: number): boolean =>
    times.every((time, n) => Math.abs(time - start - (1000 * n) / fps) < ROUNDING_MS);
  const fps = [Math.round(mean), (1000 * Math.round(1.001 * mean)) / 1001, mean].find(fits);
  return fps ? { fps } : { milliseconds: times.slice(1).map((time, n) => Math.round(1000 * (time - times[n])) / 1000) };
}

/** ffmpeg passes over what is damaged, and then exits with 0, so any error that it prints is a refusal. */
async function* runFfmpeg(path: string, output: string): AsyncGenerator<Buffer> {
  const refuse = (reason: string): InputError => new InputError(`Cannot read the video ${showPath(path)}: ${reason}`);
  // The filters count frames, so they must not start anew where a recording changes its size.
  const input = ['-v', 'error', '-nostdin', '-reinit_filter', '0', '-i', `file:${path}`];
  const ffmpeg = await startProgram(['ffmpeg', ...input, ...output.split(' '), 'pipe:1']).catch((error: unknown) => {
    throw refuse(`${whyNoFfmpeg(error)}.`);
  });
  try {
    yield* ffmpeg.output();
    const { failure, log } = await ffmpeg.end();
    if (log.includes('matches no streams')) throw refuse('it has no picture.');
    const said = log.replaceAll(`file:${path}`, showPath(path)).replace(/ @ (0x)?[\da-f]+\]/gi, ']');
    if (failure) throw refuse(`ffmpeg ${failure}. Check that the file plays.\n${said}`);
    if (log) throw refuse(`it is damaged. To keep what can be read, convert it with ffmpeg first.\n${said}`);
  } finally {
    ffmpeg.stop();
  }
}
