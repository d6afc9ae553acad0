// GIFs of true-colour clips, beside ffmpeg's palettegen with no dithering and gifski at quality 90.
import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, statSync } from 'node:fs';
import { CLIPS, makeClip } from './clips.js';
import { peakMegabytes, putpixel, run, skipWithout, timed, withScratch } from './process.js';
import { sideBySide } from './timer.js';

const RECIPE = 'split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none';
const GIFSKI = { linux: 'debian/gifski', darwin: 'macos/gifski', win32: 'windows/gifski.exe' }[process.platform];

const ffmpeg = (...args) => run('ffmpeg', ['-y', '-v', 'error', ...args]);
const pixelsOf = (...input) => ffmpeg(...input, '-vf', 'fps=25', '-f', 'rawvideo', '-pix_fmt', 'rgb24', '-');
const mean = (values) => Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

function installGifski(folder) {
  const path = `${folder}/node_modules/gifski/bin/${GIFSKI}`;
  try {
    execFileSync('npm', ['install', '--ignore-scripts', '--prefix', folder, 'gifski@1.7.1']);
    chmodSync(path, 0o755);
    run(path, ['--version']);
    return path;
  } catch {
    return undefined;
  }
}

/** A GIF's size in kB, and its mean squared error and PSNR over every channel of every frame. */
function judge(gif, source) {
  const shown = pixelsOf('-i', gif);
  if (shown.length !== source.length) throw new Error(`${gif} is not as long as its source.`);
  let sum = 0;
  for (let at = 0; at < source.length; at++) sum += (shown[at] - source[at]) ** 2;
  const error = sum / source.length;
  return { size: statSync(gif).size / 1000, error, psnr: (10 * Math.log10(255 ** 2 / error)).toFixed(1) };
}

async function race(name, path, gifski) {
  await makeClip(name, path(name));
  const input = ['-framerate', '25', '-i', path(`${name}/%03d.png`)];
  const files = readdirSync(path(name)).map((file) => path(`${name}/${file}`));
  const source = pixelsOf(...input);
  const render = (...args) => putpixel('render', path(name), '--source-fps', '25', '-o', path('ours.gif'), ...args);

  ffmpeg(...input, '-vf', RECIPE, path('ffmpeg.gif'));
  const times = await sideBySide(
    {
      ours: timed(render),
      theirs: timed(() => run(gifski, ['-q', '--fps', '25', '--quality', '90', '-o', path('gifski.gif'), ...files])),
    },
    { minRounds: 5 },
  );
  const [ours, byFfmpeg, byGifski] = ['ours', 'ffmpeg', 'gifski'].map((each) => judge(path(`${each}.gif`), source));

  // The least quality that is as close as gifski. If none is, the size counts as infinite.
  let matched = { size: Infinity };
  for (let [low, high] = [1, 100]; low <= high;) {
    const quality = (low + high) >> 1;
    render('--quality', String(quality));
    const tried = { ...judge(path('ours.gif'), source), quality };
    if (tried.error > byGifski.error) low = quality + 1;
    else [matched, high] = [tried, quality - 1];
  }
  return { name, times, ours, byFfmpeg, byGifski, matched };
}

/** Peak memory in fitting the screen recording as a video, once and ten times over. */
function memoryRow(path) {
  ffmpeg('-framerate', '25', '-i', path('screen/%03d.png'), '-pix_fmt', 'yuv420p', path('1.mp4'));
  ffmpeg('-stream_loop', '9', '-i', path('1.mp4'), '-c', 'copy', path('10.mp4'));
  const peak = (times) =>
    peakMegabytes('render', path(`${times}.mp4`), '--width', '640', '--max-size', `${times}MB`, '-o', path('peak.gif'));
  return { name: 'peak MB for a video ten times as long', ours: peak(10), theirs: peak(1), target: 1.15 };
}

export default async () =>
  skipWithout('ffmpeg', process.env.CHROMIUM || 'chromium') ??
  withScratch(async (path) => {
    const gifski = installGifski(path());
    if (!gifski) return { skipped: 'It needs gifski 1.7.1, which npm could not install here.' };
    const clips = [];
    for (const name of CLIPS) clips.push(await race(name, path, gifski));

    /** A row for each clip, and one for their geometric mean. */
    function rowsOf(label, target, rowOf) {
      const rows = clips.map(rowOf);
      const [ours, theirs] = ['ours', 'theirs'].map((side) => mean(rows.map((row) => row[side])));
      return [{ name: label, ours, theirs, target }, ...rows.map((row) => ({ ...row, name: `  ${row.name}` }))];
    }
    return {
      title: 'the whole process for a folder of true-colour PNGs to a GIF',
      rival: 'the other',
      unit: '',
      rows: [
        ...clips.map(({ name, ours, byFfmpeg }) => ({
          name: `squared error, beside ffmpeg: ${name}, ${ours.psnr} and ${byFfmpeg.psnr} dB`,
          ours: ours.error,
          theirs: byFfmpeg.error,
          target: 10 ** (1 / 10),
        })),
        ...rowsOf('kB, beside ffmpeg', 0.95, ({ name, ours, byFfmpeg }) => ({
          name,
          ours: ours.size,
          theirs: byFfmpeg.size,
        })),
        ...rowsOf('ms, beside gifski', 0.6, ({ name, times }) => ({ name, ...times })),
        ...rowsOf("kB at gifski's PSNR", 0.9, ({ name, matched, byGifski }) => ({
          name: `${name}, ${byGifski.psnr} dB at quality ${matched.quality}`,
          ours: matched.size,
          theirs: byGifski.size,
        })),
        memoryRow(path),
      ],
    };
  });
