// The worker in which the preview runs a scene, so that one that hangs leaves the page alive.
import { dialsOf } from '../../../playback/dials.js';
import type { Target } from '../../../playback/session.js';
import { messageOf } from '../../../messages/errors.js';
import type { Settings } from '../../../scene/param-types.js';
import type { AnyScene } from '../../../scene/scene.js';
import { withDefaults } from '../../../scene/stage.js';
import { createSceneSource, type PlayOptions, type SceneSource } from '../../player/scene-source.js';

// The scene's `putpixel` is this very module.
export * from '../../../index.js';

/** Each gets one `Outcome`. So does the start of the worker. */
export type Question = { load: Settings; range: Pick<PlayOptions, 'from' | 'frames'> } | { draw: Target };

export function start(given: AnyScene): void {
  const scene = withDefaults(given);
  let source: SceneSource;

  /** An edit may have removed a parameter that was changed, or narrowed it. Text is the viewer's to correct. */
  function stillFits([name, value]: [string, Settings[string]]): boolean {
    try {
      return dialsOf(scene.params, { [name]: value }).some((dial) => dial.name === name);
    } catch {
      return false;
    }
  }

  function answer(question: Question): unknown {
    if ('draw' in question) return source.draw(question.draw);
    source ??= createSceneSource(given, question.range);
    return source.load(Object.fromEntries(Object.entries(question.load).filter(stillFits)));
  }

  addEventListener('message', ({ data }: MessageEvent<Question>) => {
    try {
      postMessage({ value: answer(data) });
    } catch (error) {
      postMessage({ error: messageOf(error) });
    }
  });
  postMessage({ value: 'ready' });
}
