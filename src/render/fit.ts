// Encodes an output again where it does not fit: in its budget, or an APNG in one palette.
import { showBytes } from '../messages/amounts.js';
import { InputError } from '../messages/errors.js';
import { encode, type Output, type OutputSpec } from './output.js';
import { FORMATS } from './formats.js';
import type { Look } from './look.js';
import type { Plan } from './plan.js';
import { isOnePng, showTarget, type Target } from './targets.js';
import { timeOutput } from './timing.js';

/** Below this an animation is a slide show, and a smaller picture is the better bargain. */
const MIN_FPS = 10;

/** Above this, some of an APNG's delays are 10 ms or less. */
const MAX_BROWSER_FPS = 1000 / 11;

/** Encodes the targets with the plan's look, or as near to it as fits. The caller closes the outputs. */
export async function encodeToFit(plan: Plan, wanted: readonly Omit<OutputSpec, 'look'>[]): Promise<Output[]> {
  const { maxBytes } = plan.look;
  // The last attempt runs to its end, so that a failure can say how near it came.
  const attempt = (spec: Omit<OutputSpec, 'look'>, look: Look): OutputSpec => ({
    ...spec,
    look,
    stopAtBytes: maxBytes < Infinity && smallerLook(plan, spec.target, look) ? maxBytes : Infinity,
  });

  const outputs = await encode(
    plan,
    wanted.map((spec) => attempt(spec, lookFor(plan, spec.target))),
  );
  try {
    for (const [n, spec] of wanted.entries()) {
      while (outputs[n].flaw || outputs[n].bytes() > maxBytes) {
        const { look, flaw } = outputs[n];
        const next = flaw === 'too many colors' ? { ...look, trueColor: true } : smallerLook(plan, spec.target, look);
        if (next === undefined) throw cannotFit(plan, outputs[n]);
        outputs[n].close();
        [outputs[n]] = await encode(plan, [attempt(spec, next)]);
      }
      report(plan, outputs[n]);
    }
    return outputs;
  } catch (error) {
    for (const output of outputs) output.close();
    throw error;
  }
}

/** A figure takes its size from the window, and has every frame. */
function lookFor({ look }: Plan, { format }: Target): Look {
  return FORMATS[format].isFigure ? { ...look, scale: 1, fps: look.pace } : look;
}

/** The next look to try for a file that is too large: every second, third, … frame, and after that a smaller scale. */
export function smallerLook(plan: Plan, target: Target, look: Look): Look | undefined {
  if (FORMATS[target.format].isFigure) return undefined;
  const [full, { fps, length }] = [plan.look, look].map((each) => timeOutput(plan, each, target));
  const lowerFps = full.fps / (Math.round(full.fps / fps) + 1);
  const isAnimation = !isOnePng(target) && !target.sheet?.frames && length > 1;
  if (isAnimation && fps > MIN_FPS) return { ...look, fps: Math.max(MIN_FPS, lowerFps) };
  return look.scale > 1 ? { ...look, scale: look.scale - 1 } : undefined;
}

function report(plan: Plan, { target, look, timeline: { fps, length }, warnings }: Output): void {
  const { onWarning, onNote } = plan.hooks;
  const name = showTarget(target.path);
  for (const warning of warnings) onWarning?.(warning);
  if (target.format === 'apng' && fps > MAX_BROWSER_FPS && length > 1) {
    onWarning?.(
      `${name} has ${showRate(fps)} frames a second, and browsers show a frame of 10 ms or less for 100 ms. For the web, set \`fps\` to 50.`,
    );
  }
  if (look.trueColor !== plan.look.trueColor)
    onNote?.(`${name} has more than 256 colours in all, so it is not indexed.`);
  const full = lookFor(plan, target);
  const fullFps = timeOutput(plan, full, target).fps;
  const steps = [
    fps !== fullFps && `the rate from ${showRate(fullFps)} to ${showRate(fps)} frames a second`,
    look.scale !== full.scale && `the scale from ${full.scale} to ${look.scale}`,
  ].filter(Boolean);
  if (steps.length > 0) onNote?.(`To fit ${name} in ${showBytes(look.maxBytes)}, lowered ${steps.join(' and ')}.`);
}

function cannotFit({ source }: Plan, { target, look, timeline, bytes }: Output): InputError {
  if (FORMATS[target.format].isFigure) {
    return new InputError(
      `${showTarget(target.path)} is ${showBytes(bytes())}, and a figure cannot be made to fit in ${showBytes(look.maxBytes)}. Give the scene smaller art, or allow more.`,
    );
  }
  const rate = timeline.length > 1 ? `${showRate(timeline.fps)} frames a second and ` : '';
  return new InputError(
    `${showTarget(target.path)} cannot fit in ${showBytes(look.maxBytes)}: at ${rate}scale 1 it is still ${showBytes(bytes())}. ` +
      `Render fewer \`frames\`${source.clip ? ' or a smaller `size`' : ''}, or allow more.`,
  );
}

function showRate(fps: number): string {
  return String(Number(fps.toFixed(2)));
}
