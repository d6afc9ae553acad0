// The work for one entry, from plain data to plain data.
import { counted, showBytes } from '../messages/amounts.js';
import { planRender, type Plan } from '../render/plan.js';
import { failureOf, showPath } from '../files/file-errors.js';
import type { ProgressHooks } from '../frames/pacer.js';
import { watchRandomness } from '../frames/traps.js';
import type { Output } from '../render/output.js';
import { replaceFiles, type NewFile } from '../files/replace-files.js';
import { asOperand, commandLine } from '../messages/shell.js';
import { findStrays, targetsFor, type Target } from '../render/targets.js';
import { runTask } from '../runner/pool.js';
import { FORMATS } from '../render/formats.js';
import { InputError } from '../messages/errors.js';
import { compareFiles, inspectOutputs, type Finding } from './inspect.js';
import { sceneName, type BuildEntry } from './plan.js';
import { encodeToFit } from '../render/fit.js';

export interface BuildTask extends ProgressHooks {
  entry: BuildEntry;
  /** Only says what a build would write. */
  check?: boolean;
  /** The command line that builds this config, up to its filter. */
  command: string;
  /** The most threads to use. */
  jobs?: number;
}

/** A finding, and the path or the scene that it is about. */
export type BuildResult = Finding & { name: string };

const MAX_STRAYS = 10;

export interface EntryReport {
  /** One for each output, or one for the entry's failure. */
  results: BuildResult[];
  /** Every file that was read for it; unknown if it failed to load. */
  files?: string[];
}

/** Builds or checks an entry. Whatever goes wrong with this one entry is in the report. */
export async function buildEntry(task: BuildTask): Promise<EntryReport> {
  let files: string[] | undefined;
  const onInputs = (read: string[]): void => void (files = read);
  const results = await runTask('buildEntry', makeEntry, { ...task, onInputs }, true).catch((error) => [
    { name: sceneName(task.entry), ...failureOf(error), bytes: 0 },
  ]);
  return { results, files };
}

type Making = BuildTask & { onInputs(files: string[]): void };

export function makeEntry(task: Making): Promise<BuildResult[]> {
  return watchRandomness((fault) => makeOutputs(task, fault));
}

async function makeOutputs(task: Making, fault: () => string | undefined): Promise<BuildResult[]> {
  const { entry, onProgress, jobs } = task;
  const notes: string[] = [];
  const note = (message: string): void => void notes.push(message);
  const plan = await planRender({ optimize: true, ...entry, onProgress, jobs, onWarning: note, onNote: note });
  task.onInputs([...plan.source.files]);
  const targets = targetsFor(plan.source, entry);
  refuseUncheckable(plan, targets);
  const found = await inspectOutputs(plan, targets);
  const due = targets.filter((_, n) => found[n].status !== 'fresh');
  /** No build could make such pictures fresh. A figure holds code, which is the same each time. */
  function refuseUnstable(): void {
    if (fault() && due.some(({ format }) => !FORMATS[format].isFigure)) throw new InputError(fault());
  }
  refuseUnstable();
  const written = task.check || due.length === 0 ? [] : await writeOutputs(plan, due, refuseUnstable);

  await plan.source.review?.();

  const results = targets.map((target, n): BuildResult => {
    const name = showPath(target.path);
    const { status, summary, details, bytes, strays } = found[n];
    if (status === 'fresh') return withStrays({ name, status, summary: showBytes(bytes), details, bytes, strays });
    const advice = `To build it: ${task.command} ${commandLine([asOperand(name)])}`;
    if (task.check) return withStrays({ name, status, summary, details: [...details, advice], bytes, strays });
    return withStrays({ name, status: status === 'missing' ? 'built' : 'rebuilt', ...written[due.indexOf(target)] });
  });
  results[results.length - 1].details.push(...notes);
  return results;
}

/** Whatever reads a sequence would take its strays for frames. They may be anyone's, so a build removes none. */
function withStrays({ strays = [], ...result }: BuildResult): BuildResult {
  if (strays.length === 0) return result;
  const names = strays.slice(0, MAX_STRAYS).map(showPath).join(', ') + (strays.length > MAX_STRAYS ? ', …' : '');
  const problem = `Delete ${counted(strays.length, 'file')} that its pattern fits and the render does not make: ${names}`;
  if (!['fresh', 'built', 'rebuilt'].includes(result.status))
    return { ...result, details: [...result.details, problem] };
  return { ...result, status: 'stale', summary: problem };
}

/** A build tells whether a file is fresh by rendering it again and comparing what it shows. */
function refuseUncheckable({ source }: Plan, targets: readonly Target[]): void {
  const video = targets.find(({ format }) => FORMATS[format].isVideo);
  const reason = video
    ? `${showPath(video.path)} is written by ffmpeg, and putpixel cannot read it back`
    : source.isStream && 'A stream of frames can be read only once';
  if (reason)
    throw new InputError(`${reason}, so a build could not tell whether it is up to date. Make it with "render".`);
}

/** Either all are replaced, or none. */
function writeOutputs(plan: Plan, targets: Target[], lastCheck: () => void): Promise<Omit<Finding, 'status'>[]> {
  const specs = targets.map((target) => ({ target }));
  return encodeToFit(plan, specs, async (outputs) => {
    const changes = [];
    for (const output of outputs) changes.push(await changesOf(output));
    lastCheck();
    await replaceFiles(changes.flatMap(({ files }) => files));
    return changes.map(({ files, bytes }, n) => {
      const { target, width, height, timeline } = outputs[n];
      const facts = [showBytes(bytes), `${width}x${height}`];
      if (target.isSequence) facts.push(`${files.length} of ${counted(timeline.length, 'file')} written`);
      else if (target.format !== 'png')
        facts.push(counted(timeline.length, 'frame'), `${timeline.seconds.toFixed(2)} s`);
      return { bytes, summary: facts.join(', '), details: [], strays: findStrays(target, outputs[n].files()) };
    });
  });
}

/** The files to write, and what the output will then weigh. A sequence keeps its fresh files if its budget allows. */
async function changesOf(output: Output): Promise<{ files: NewFile[]; bytes: number }> {
  const { target, look } = output;
  const whole = { files: output.files(), bytes: output.bytes() };
  if (!target.isSequence) return whole;
  const found = await compareFiles(target, output);
  let { bytes } = whole;
  for (const [n, { content }] of output.files().entries()) {
    if (found[n].status !== 'fresh') continue;
    bytes += found[n].bytes;
    for (const block of content) bytes -= block.length;
  }
  return bytes > look.maxBytes ? whole : { files: whole.files.filter((_, n) => found[n].status !== 'fresh'), bytes };
}
