// An HTML figure as an output. It holds the scene and not its frames, which are still drawn: a scene that fails
// must replace no file.
import { makeFigure } from '../web/figure.js';
import type { Plan } from './plan.js';
import { spoolSink, type Sink } from './sinks.js';
import type { Target } from './targets.js';
import { InputError } from '../messages/errors.js';

/** A sink that already holds the whole page. */
export async function figureSink({ source, figure, hooks }: Plan, target: Target): Promise<Sink> {
  if (!source.clip)
    throw new InputError(
      'An HTML figure runs a scene, and these frames are already drawn. Make a GIF or a video of them.',
    );
  const { html, warnings } = await makeFigure(source.clip, figure);
  for (const warning of warnings) hooks.onWarning?.(warning);
  const sink = spoolSink(target, 0);
  await sink.write(Buffer.from(html));
  return sink;
}
