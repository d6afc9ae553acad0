// `render --watch`.
import { dirname, resolve } from 'node:path';
import { watch } from '../files/watch.js';
import { messageOf } from '../messages/errors.js';
import type { Rendered, RenderJob } from '../render/render.js';
import { keepWorkerReady } from '../runner/pool.js';
import { reportFailure, say } from './stderr.js';

const WAITING = 'Watching for changes. Ctrl-C stops.';

/** Renders, and again at each save of a file that was read, until the process is ended. */
export function watchRender(
  { words, isOutside }: { words: readonly string[]; isOutside: boolean },
  render: (hooks: Pick<RenderJob, 'onInputs' | 'onRead' | 'signal'>) => Promise<Rendered[]>,
): Promise<void> {
  let files: readonly string[] = words.map((word) => resolve(word));
  return watch(files, async ({ signal, isNews, onRead }) => {
    let isPartial = true;
    const onInputs = (read: readonly string[]): void => void ([files, isPartial] = [read, false]);
    // A new frame changes its folder, and so does an output.
    const folders = (outputs: Rendered[]): string[] =>
      [...new Set(isOutside ? files.map(dirname) : [])].filter((folder) =>
        outputs.every(({ path }) => dirname(path) !== folder),
      );
    let outputs: Rendered[] = [];
    try {
      outputs = await render({ onInputs, onRead, signal });
      say(WAITING);
    } catch (error) {
      if (!signal.aborted && isNews(messageOf(error))) {
        reportFailure(error);
        say(WAITING);
      }
    }
    keepWorkerReady();
    return { files: [...files, ...folders(outputs)], isPartial };
  });
}
