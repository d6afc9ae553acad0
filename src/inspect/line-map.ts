// The line of a scene's source that is the last to write each pixel of a frame.
import { sourceLine, type Place } from '../load/source-places.js';
import type { Clip } from '../load/prepare.js';
import { startRun } from '../scene/run.js';
import { makeTraceable, withDeepTraces } from './trace-pixels.js';
import { watchScreen } from './watch-pixels.js';

export interface LineMap {
  lines: { file: string; line: number; code: string }[];
  /** Of the scene's own picture. */
  width: number;
  /** Pairs in reading order: a number of pixels, and their place in `lines`, or -1 if that is not known. */
  runs: number[];
}

/** A call of the library costs one stack trace, and so does each write of the scene's own. Later ones stay unknown. */
const MAX_TRACES = 20_000;

/** What an inner scene draws is put down to the line that copies it. */
export async function mapLines(clip: Clip, frame: number): Promise<LineMap> {
  const { stage, library, placesOf } = await makeTraceable(clip);
  const traces = new Array<Error | undefined>(stage.width * stage.height).fill(undefined);
  let [call, spare]: [{ trace?: Error } | undefined, number] = [undefined, MAX_TRACES];

  function inCall(run: () => unknown): unknown {
    const outer = call;
    call = {};
    try {
      return run();
    } finally {
      call = outer;
    }
  }
  const watched = watchScreen(stage, {
    onDraw: () => (library.listener = (_name, args, run) => inCall(() => run(args))),
    onCall: (_name, _args, run) => inCall(run),
    onWrite(offset, _index, isSeen) {
      traces[offset] = isSeen ? ((call ?? {}).trace ??= spare-- > 0 ? new Error() : undefined) : undefined;
    },
  });
  withDeepTraces(library, () => startRun(watched).draw(frame));

  const lines: LineMap['lines'] = [];
  function numberOf({ file, line }: Place): number {
    const found = lines.findIndex((each) => each.file === file && each.line === line);
    return found >= 0 ? found : lines.push({ file, line, code: sourceLine({ file, line }).trim() }) - 1;
  }
  const numbers = new Map<string | undefined, number>([[undefined, -1]]);
  const runs: number[] = [];
  for (const trace of traces) {
    const stack = trace?.stack;
    if (!numbers.has(stack)) {
      const place = placesOf({ trace }).at(0);
      numbers.set(stack, place ? numberOf(place) : -1);
    }
    const number = numbers.get(stack) as number;
    if (runs.at(-1) === number) runs[runs.length - 2]++;
    else runs.push(1, number);
  }
  return { lines, width: stage.width, runs };
}
