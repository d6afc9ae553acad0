// The worker in which the preview runs a scene, so that one that hangs leaves the page alive.
import { messageOf } from '../../../messages/errors.js';
import { dialsOf } from '../../../playback/dials.js';
import type { Target } from '../../../playback/session.js';
import type { Settings } from '../../../scene/param-types.js';
import type { AnyScene } from '../../../scene/scene.js';
import { withDefaults } from '../../../scene/stage.js';
import { createSceneSource, type PlayOptions, type SceneSource } from '../../player/scene-source.js';

// The scene's `putpixel` is this very module.
export * from '../../../index.js';

/** Each gets one `Outcome`. So does the start of the worker. */
export type Question = { load: Settings; range: Pick<PlayOptions, 'from' | 'frames'> } | { draw: Target };

/** An edit may have removed a parameter that was changed, or narrowed it. Text is the viewer's to correct. */
function stillFits(scene: AnyScene, [name, value]: [string, Settings[string]]): boolean {
  try {
    return dialsOf(withDefaults(scene).params, { [name]: value }).some((dial) => dial.name === name);
  } catch {
    return false;
  }
}

export function start(given: AnyScene, freshScene: () => Promise<AnyScene>): void {
  let source: SceneSource;

  async function answer(question: Question): Promise<unknown> {
    if ('draw' in question) return source.draw(question.draw);
    source ??= createSceneSource(freshScene, question.range);
    return source.load(Object.fromEntries(Object.entries(question.load).filter((each) => stillFits(given, each))));
  }

  addEventListener('message', ({ data }: MessageEvent<Question>) => {
    answer(data).then(
      (value) => postMessage({ value }),
      (error) => postMessage({ error: messageOf(error) }),
    );
  });
  postMessage({ value: 'ready' });
}
