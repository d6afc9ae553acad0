// Hands raw frames to the ffmpeg on the PATH, and spools the video that it makes of them.
import { spawnSync } from 'node:child_process';
import { createReadStream, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { WriteError } from '../files/file-errors.js';
import { scratchFolder } from '../files/supervisor.js';
import { spoolSink, type Sink } from './sinks.js';
import type { Target } from './targets.js';
import { startProgram, whyNoFfmpeg } from '../frames/outside/program.js';
import type { Look } from './look.js';

type Video = Pick<Look, 'width' | 'height' | 'fps' | 'scale' | 'plays'>;

const OR_GO_WITHOUT = 'or write a GIF or an APNG, which need none';

const ENCODERS: Record<string, string> = { mp4: 'libx264', webm: 'libvpx-vp9', webp: 'libwebp_anim' };

function argumentsFor(format: string, { width, height, fps, scale, plays }: Video): string[] {
  const input = `-f rawvideo -pixel_format ${format === 'webp' ? 'rgba' : 'rgb24'} -video_size ${width}x${height} -framerate ${fps} -i pipe:0`;
  if (format === 'webp')
    return `${input} -c:v ${ENCODERS.webp} -lossless 1 -pix_fmt bgra -loop ${Math.min(plays, 0xffff)}`.split(' ');
  // 4:2:0 has one colour for each square of four pixels: it needs even sides, and at an even scale it blurs nothing.
  const filters = [
    'pad=ceil(iw/2)*2:ceil(ih/2)*2',
    `scale=out_color_matrix=bt709:out_range=tv:flags=${scale % 2 ? 'area' : 'neighbor'}+accurate_rnd+full_chroma_inp`,
    'format=yuv420p',
    'setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1',
  ];
  const tags = '-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1';
  const codec =
    format === 'mp4' ? '-crf 16 -tune animation -movflags +faststart' : '-crf 18 -b:v 0 -cpu-used 4 -row-mt 1';
  return `${input} -vf ${filters.join(',')} ${tags} -c:v ${ENCODERS[format]} ${codec}`.split(' ');
}

/** An ffmpeg that lacks an encoder may only complain of one of its options. */
function describeLack(encoder: string): string | undefined {
  const { stdout } = spawnSync('ffmpeg', ['-v', 'error', '-encoders'], { encoding: 'utf8', timeout: 10_000 });
  if (!stdout?.startsWith('Encoders:') || stdout.includes(` ${encoder} `)) return undefined;
  return `the ffmpeg on the PATH was built without its ${encoder} encoder. Install a full build from ffmpeg.org/download.html, ${OR_GO_WITHOUT}`;
}

export async function ffmpegSink(target: Target, video: Video): Promise<Sink> {
  const spool = spoolSink(target);
  // These containers go back to write their index, which a pipe would not allow.
  const folder = scratchFolder();
  const path = join(folder, 'video');
  const words = ['-v', 'error', '-nostdin', ...argumentsFor(target.format, video), '-f', target.format, `file:${path}`];
  const refuse = (reason: string): WriteError => new WriteError(target.path, reason);
  const ffmpeg = await startProgram(['ffmpeg', ...words], { takesInput: true, ignoresOutput: true }).catch((error) => {
    rmSync(folder, { recursive: true });
    throw refuse(`${whyNoFfmpeg(error)}, ${OR_GO_WITHOUT}`);
  });
  async function succeed(): Promise<void> {
    const { failure, log } = await ffmpeg.end();
    if (failure) throw refuse(describeLack(ENCODERS[target.format]) ?? `ffmpeg failed (${log || `it ${failure}`})`);
  }

  return {
    ...spool,
    async write(bytes) {
      if (!(await new Promise((resolve) => ffmpeg.input.write(bytes, resolve)))) return;
      // A broken pipe means that ffmpeg has gone, and how it went tells more.
      await succeed();
      throw refuse('ffmpeg stopped early');
    },
    async end() {
      ffmpeg.input.end();
      await succeed();
      if (!existsSync(path)) throw refuse('ffmpeg wrote no file');
      for await (const bytes of createReadStream(path)) spool.write(bytes);
    },
    close() {
      ffmpeg.stop();
      rmSync(folder, { recursive: true, force: true });
      spool.close();
    },
  };
}
