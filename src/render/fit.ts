// Encodes an output again where it does not fit: in its budget, or an APNG in one palette.
import { showTarget } from '../files/standard-output.js';
import { showBytes } from '../messages/amounts.js';
import { InputError } from '../messages/errors.js';
import { FORMATS } from './formats.js';
import { sizeAt, type Look } from './look.js';
import { encode, type Output, type OutputSpec } from './output.js';
import type { Plan } from './plan.js';
import { isOnePng, type Target } from './targets.js';
import { evenRate, MAX_BROWSER_FPS, timeOutput } from './timing.js';
import type { Sink } from './sinks.js';

/** Below this an animation is a slide show, and a smaller picture is the better bargain. */
const MIN_FPS = 10;

/** Players blur what they enlarge, so a video of pixel art is at least this large on its longer side. */
const SHARP_SIDE = 960;

/** The steps by which true colour shrinks. What is missed least goes first, and a halved rate buys some back. */
const QUALITIES = [80, 80, 70, 60, 60, 50, 50, 70, 60, 60, 50, 50, 40, 40, 30, 30, 20, 20];
const RATES = [60, 30, 30, 30, 30, 30, 30, 20, 20, 15, 15, 15, 15, 13, 10, 10, 10, 10];
const WIDTH_PERCENTS = [100, 100, 100, 100, 90, 90, 80, 100, 90, 80, 80, 70, 60, 50, 50, 40, 33, 25];

/** Encodes the targets with the plan's look, or as near to it as fits. The outputs last until `use` has done. */
export async function encodeToFit<Value>(
  plan: Plan,
  wanted: readonly Omit<OutputSpec, 'look'>[],
  use: (outputs: Output[]) => Promise<Value>,
): Promise<Value> {
  const opened: Sink[] = [];
  plan.work.allowHelpers();
  try {
    const specs = wanted.map((spec) => attempt(plan, spec, lookFor(plan, spec.target)));
    const outputs = await encode(plan, specs, opened);
    for (const [n, spec] of wanted.entries()) {
      outputs[n] = await fit(plan, spec, outputs[n], opened);
      report(plan, outputs[n]);
    }
    return await use(outputs);
  } finally {
    plan.work.dismissHelpers();
    for (const sink of opened) sink.close();
  }
}

function lookFor({ look, source }: Plan, { format }: Target): Look {
  // A figure takes its size from the window, and has every frame.
  if (FORMATS[format].isFigure) return { ...look, ...sizeAt(source, source.width), fps: look.pace };
  const side = Math.max(source.width, source.height);
  if (!FORMATS[format].hasEvenSides || look.isSized || !source.hasPalette || side >= SHARP_SIDE) return look;
  return { ...look, scale: 2 * Math.ceil(SHARP_SIDE / side / 2) };
}

/** The last attempt runs to its end, so that a failure can say how near it came. */
function attempt(plan: Plan, spec: Omit<OutputSpec, 'look'>, look: Look): OutputSpec {
  const canShrink = look.maxBytes < Infinity && coarserLook(plan, spec.target, look) !== undefined;
  return { ...spec, look, stopAtBytes: canShrink ? look.maxBytes : Infinity };
}

/** The best output that fits, given the best of all. It closes the others. */
async function fit(plan: Plan, spec: Omit<OutputSpec, 'look'>, first: Output, opened: Sink[]): Promise<Output> {
  const { maxBytes } = plan.look;
  const redo = async (look: Look): Promise<Output> => (await encode(plan, [attempt(plan, spec, look)], opened))[0];
  const fits = (output: Output): boolean => !output.flaw && output.bytes() <= maxBytes;
  async function withAllColors(output: Output): Promise<Output> {
    if (output.flaw !== 'too many colors') return output;
    output.close();
    return redo({ ...output.look, trueColor: true });
  }

  let latest = await withAllColors(first);
  if (fits(latest)) return latest;
  latest.close();
  let best: Output | undefined;
  // What is left to try: smaller than any that was too large, and better than any that fitted.
  for (let looks = smallerLooks(plan, latest); looks.length > 0;) {
    const goal = latest.flaw ? Infinity : (weightOf(latest.look) * maxBytes) / latest.bytes();
    const next = looks.findIndex((look, n) => weightOf(look) <= goal || n === looks.length - 1);
    latest = await withAllColors(await redo({ ...looks[next], trueColor: latest.look.trueColor }));
    (fits(latest) ? best : latest)?.close();
    if (fits(latest)) best = latest;
    looks = best === latest ? looks.slice(0, next) : looks.slice(next + 1);
  }
  if (best === undefined) throw cannotFit(plan, latest);
  return best;
}

/** Roughly what a file's size is proportional to. It orders the steps, and saves attempts. */
function weightOf({ width, height, scale, fps, quality }: Look): number {
  return width * height * scale * Math.min(fps, 50) * (quality + 30);
}

/** The looks to try in place of an output that is too large, from the best down. */
export function smallerLooks(plan: Plan, { target, look, hasTrueColor }: Output): Look[] {
  const looks: Look[] = [];
  if (!hasTrueColor) {
    for (let next = coarserLook(plan, target, look); next; next = coarserLook(plan, target, next)) looks.push(next);
    return looks;
  }
  for (let scale = look.scale - 1; scale >= 1; scale--) looks.push({ ...look, scale });
  const { fps } = timeOutput(plan, look, target);
  for (const [step, percent] of WIDTH_PERCENTS.entries()) {
    const isSlower = isAnimation(plan, target) && fps > RATES[step];
    const next = isSlower ? atRate(look, evenRate(look.fps, RATES[step])) : { ...look };
    Object.assign(next, sizeAt(plan.source, Math.ceil((look.width * percent) / 100)));
    if (target.format === 'gif') next.quality = Math.min(QUALITIES[step], look.quality);
    if (weightOf(next) < weightOf(looks.at(-1) ?? look)) looks.push(next);
  }
  return looks;
}

/** For exact frames: every second, third, … frame, and after that a smaller scale. */
function coarserLook(plan: Plan, target: Target, look: Look): Look | undefined {
  if (FORMATS[target.format].isFigure) return undefined;
  const [full, { fps }] = [plan.look, look].map((each) => timeOutput(plan, each, target));
  const lowerFps = full.fps / (Math.round(full.fps / fps) + 1);
  if (isAnimation(plan, target) && fps > MIN_FPS) return atRate(look, lowerFps);
  return look.scale > 1 ? { ...look, scale: look.scale - 1 } : undefined;
}

function atRate(look: Look, fps: number): Look {
  return { ...look, fps: Math.max(MIN_FPS, fps), isAsTimed: false };
}

function isAnimation({ playlist }: Plan, target: Target): boolean {
  return !isOnePng(target) && !target.sheet?.frames && playlist.length > 1;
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
    look.quality !== full.quality && `the quality from ${full.quality} to ${look.quality}`,
    look.width !== full.width && `the width from ${full.width * full.scale} to ${look.width}`,
    fps !== fullFps && `the rate from ${showRate(fullFps)} to ${showRate(fps)} frames a second`,
    look.width === full.width && look.scale !== full.scale && `the scale from ${full.scale} to ${look.scale}`,
  ].filter((step) => typeof step === 'string');
  if (steps.length > 0)
    onNote?.(`To fit ${name} in ${showBytes(look.maxBytes)}, lowered ${new Intl.ListFormat('en-GB').format(steps)}.`);
}

function cannotFit({ source }: Plan, { target, look, timeline, bytes, hasTrueColor }: Output): InputError {
  if (FORMATS[target.format].isFigure) {
    return new InputError(
      `${showTarget(target.path)} is ${showBytes(bytes())}, and a figure cannot be made to fit in ${showBytes(look.maxBytes)}. Give the scene smaller art, or allow more.`,
    );
  }
  const rate = timeline.length > 1 ? `${showRate(timeline.fps)} frames a second and ` : '';
  return new InputError(
    `${showTarget(target.path)} cannot fit in ${showBytes(look.maxBytes)}: at ${rate}${hasTrueColor ? `width ${look.width}` : 'scale 1'} it is still ${showBytes(bytes())}. ` +
      `Render fewer \`frames\` or a smaller \`${source.clip ? 'size' : 'width'}\`, or allow more.`,
  );
}

function showRate(fps: number): string {
  return String(Number(fps.toFixed(2)));
}
