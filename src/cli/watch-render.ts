// `render --watch`.
import { dirname, resolve } from 'node:path';
import { contain } from '../containment/containment.js';
import { nextDue, watchFiles } from '../files/watch-files.js';
import { describeError } from '../load/module/source-places.js';
import type { Rendered } from '../render/render.js';
import { reportFailure } from './failure.js';
import { say } from './messages.js';

/** Renders, and again at each save of a file that was read, until the process is ended. */
export async function watchRender(
  { words, isOutside }: { words: readonly string[]; isOutside: boolean },
  render: (onInputs: (files: readonly string[]) => void) => Promise<Rendered[]>,
): Promise<never> {
  let files: readonly string[] = words.map((word) => resolve(word));
  let [wasSaved, lastFailure] = [true, ''];
  for (;;) {
    const readAt = Date.now();
    let isPartial = true;
    function onInputs(read: readonly string[]): void {
      [files, isPartial] = [read, false];
    }
    /** While loading fails it is tried every second, and the same failure is no news. */
    function onFailure(error: unknown): undefined {
      const failure = describeError(error as Error);
      if (!wasSaved && failure === lastFailure) return;
      lastFailure = failure;
      reportFailure(error);
    }
    const outputs = await contain<Rendered[] | undefined>(() => render(onInputs), onFailure);
    if (outputs || wasSaved) say('Watching for changes. Ctrl-C stops.');

    // A new frame changes its folder, and so does an output.
    const folders = new Set(isOutside ? files.map(dirname) : []);
    for (const { path } of outputs ?? []) folders.delete(dirname(path));
    const watch = watchFiles([...files, ...folders], { readAt, isPartial });
    await nextDue([watch]);
    wasSaved = watch.hasChanged();
  }
}
