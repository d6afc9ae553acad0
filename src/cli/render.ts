import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { Argument, Option, type Command } from 'commander';
import { STDIN } from '../files/read-input.js';
import { dashForStdout, garbling, showTarget, STDOUT } from '../files/standard-output.js';
import type { SourceOptions } from '../frames/open-source.js';
import { undoShellOrder } from '../frames/outside/names.js';
import { namesFrames } from '../frames/outside/recognize.js';
import { counted, showBytes } from '../messages/amounts.js';
import { InputError } from '../messages/errors.js';
import { commandLine } from '../messages/shell.js';
import { FORMAT_NAMES } from '../render/formats.js';
import type { RenderEntry } from '../render/plan.js';
import type { Rendered, RenderJob, renderTo } from '../render/render.js';
import { inWorker } from '../runner/pool.js';
import { TASKS } from '../tasks.js';
import type { Helper } from '../runner/shared-work.js';
import { GRAPHICS, type Graphics } from '../terminal/display/screen.js';
import { A_SCENE, asSetting, JOBS_FLAG, timeoutOption, withSceneOptions } from './scene-options.js';
import { clearProgress, say, startProgress, warn, withFlags } from './stderr.js';
import { writeStdout } from './stdout.js';

const EXAMPLES = `
Examples:
  putpixel render mode7                        out/mode7.gif
  putpixel render orbit --frame 64 -o a.png    one frame
  putpixel render orbit -o "frames/%04d.png"   every frame
  putpixel render frames/ -o a.gif             a folder of images
  putpixel render demo.mp4 --width 640 --max-size 2MB
  putpixel render racing-car --keys "0-199:up 80-120:left" --frames 200 --scale 2`;

type RenderFlags = Omit<RenderEntry, 'scene' | 'source'> & {
  watch?: boolean;
  show?: boolean;
  graphics?: Graphics;
  timeout?: string;
};

function readControls(text: string): string[] {
  return text === 'none' ? [] : (text.match(/[^,\s]+/g) ?? []);
}

function readVary(text: string, earlier?: string): string {
  if (earlier === undefined) return text;
  throw new InputError('--vary takes one parameter. Give it once, and fix the others with --set.');
}

/** The line that ends a render: path, size, frames, duration. */
function describeOutput({ path, format, width, height, bytes, frames, seconds, dropped }: Rendered): string {
  const duration = format === 'png' && frames === 1 ? '' : `, ${seconds.toFixed(2)} s`;
  const loss = dropped
    ? `; dropped ${counted(dropped, 'frame')}, since ${format.toUpperCase()} cannot play so fast`
    : '';
  return `${showTarget(path)}: ${width}x${height}, ${showBytes(bytes)}, ${counted(frames, 'frame')}${duration}${loss}`;
}

/** This thread is the render's second. */
const help: Helper = async (name, options) => (await TASKS[name]())(options);

export function addRender(program: Command): void {
  const command = program
    .command('render')
    .description('render a scene, or frames from elsewhere, to a GIF, PNGs or a video');
  const frames = 'or frames: a folder, a pattern such as f%04d.png, image files, a video, or - for standard input';
  withSceneOptions(command.optionsGroup('The scene:'), new Argument('<scene...>', `${A_SCENE}; ${frames}`))
    .optionsGroup('Frames from elsewhere:')
    .option('--raw <layout>', 'the frames are bare pixels, rgb24, rgba, rgbx, bgra or bgrx, of --size')
    .option('--source-fps <n>', 'the rate of frames from elsewhere (default: their own, or 50)')
    .optionsGroup('Output:')
    .option(
      '-o, --out <file>',
      'where to write: a.gif, a.apng, a.png, a-%04d.png, a.mp4, a.webm, a.webp, a.html, a.js, or - for standard output; may be repeated',
      (path: string, paths: string[] = []) => [...paths, dashForStdout(path)],
    )
    .option('--format <format>', `${FORMAT_NAMES.join(', ')} (default: from the extension)`)
    .option('--sheet [count]', 'make the PNG a contact sheet of evenly spaced frames (default: 12)')
    .option('--sprite-sheet [columns]', 'make the PNG a sprite sheet of every frame')
    .option(
      '--controls <names>',
      'the parameters that get a control in a figure, with commas between, or none (default: all)',
      readControls,
    )
    .optionsGroup('Which frames:')
    .option('--frame <n>', 'this frame alone')
    .option('--from <n>', 'the first frame (default: 0)')
    .option('--frames <count>', "how many frames (default: the scene's length)")
    .option('--vary <name=values>', 'one frame at each value of a parameter, as in height=10,20,40', readVary)
    .optionsGroup('Timing and loops:')
    .option('--fps <n>', 'resample to this rate, keeping the duration')
    .option('--speed <factor>', 'play this many times as fast')
    .option('--plays <n>', 'play this many times in all (default: for ever)')
    .option('--pause <seconds>', 'hold the last frame this much longer')
    .option('--ping-pong', 'play forwards, then backwards')
    .option('--start-frame <n>', 'start the loop on this frame, which is its thumbnail')
    .option('--loop <auto>', 'end where the animation best joins its start')
    .optionsGroup('The picture:')
    .option('--scale <k>', 'enlarge each pixel to k by k')
    .option('--width <pixels>', 'resize to this width, keeping the proportions')
    .option('--transparent', 'make index 0 transparent')
    .option('--matte <color>', 'put half-transparent pixels over this colour')
    .option('--overdraw', 'show how often each pixel is written, with a key')
    .optionsGroup('File size:')
    .option('--max-size <size>', 'lower the quality, rate or size to fit a size such as 1MB')
    .option('--optimize', 'spend more time for a smaller file')
    .option('--quality <1-100>', 'trade size for closeness, where a frame has more than 256 colours (default: 90)')
    .option('--dither', "mix a GIF's colours where a frame has more than 256")
    .optionsGroup('While it runs:')
    .option('-w, --watch', 'render again at each save')
    .option('--show', 'print the picture in the terminal: the still, the sheet or the first frame')
    .addOption(new Option('--graphics <kind>', 'how --show draws (default: ask the terminal)').choices(GRAPHICS))
    .option(...JOBS_FLAG)
    .addOption(timeoutOption('the render'))
    .addHelpText('after', EXAMPLES)
    .action(async (words: string[], { watch, show, graphics, ...flags }: RenderFlags) => {
      delete flags.timeout;
      const [scene] = words;
      const options = { ...flags, ...readSourceArgument(words, flags) };
      if (graphics && !show)
        throw new InputError('--graphics only says how --show draws. Add --show, or leave it out.');
      if (process.stdout.isTTY && options.out?.includes(STDOUT)) throw garbling();
      const hooks = { onWarning: warn, onNote: (note: string) => say(withFlags(note)), writeStdout, help };
      async function render(watching?: Pick<RenderJob, 'onInputs' | 'onRead' | 'signal'>): Promise<Rendered[]> {
        const job = { ...options, ...hooks, ...watching, onProgress: startProgress() };
        const rendering = inWorker<typeof renderTo>('render', job).finally(clearProgress);
        if ('scene' in options && extname(scene)) void import('../load/compile.js').then(({ warmUp }) => warmUp());
        const outputs = await rendering;
        for (const output of outputs) say(describeOutput(output));
        if (!show) return outputs;
        const { showResult } = await import('../terminal/display/show.js');
        await showResult(options, outputs, { graphics, onWarning: warn });
        return outputs;
      }
      if (!watch) return void (await render());
      if (scene === STDOUT || options.out?.includes(STDOUT)) {
        throw new InputError('--watch renders many times, and a pipe serves only once. Name files.');
      }
      await (await import('./watch-render.js')).watchRender({ words, isOutside: 'source' in options }, render);
    });
}

/** What a command's arguments name: one scene, or frames that another program drew. */
function readSourceArgument(words: string[], { raw }: RenderFlags): Pick<SourceOptions, 'scene' | 'source'> {
  const [first, second] = words;
  if (first === '-' && second === undefined) return { source: STDIN };
  if (raw !== undefined || namesFrames(first)) return { source: second === undefined ? first : undoShellOrder(words) };
  if (second === undefined) return { scene: first };
  const isFree = !existsSync(second);
  const hint = second.includes('=')
    ? asSetting(second)
    : isFree && `To name the output, write: ${commandLine(['-o', second])}`;
  throw new InputError(`There are too many arguments: a command runs one scene.${hint ? `\n${hint}` : ''}`);
}
