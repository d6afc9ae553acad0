// Words what a user's code threw: its place in the source, and advice on the errors that authors meet most often.
import { showPath } from '../files/file-errors.js';
import * as core from '../index.js';
import { SceneError, show } from '../messages/errors.js';
import { ONLY_IN_CONTEXT } from '../scene/define.js';
import { nearestName } from '../messages/suggest.js';
import { BUNDLED, describeAt, findThrow } from './source-places.js';

const done = new WeakSet<Error>();

/** The same error. If a scene threw it, its message now has the place in the source, and any likely fix. */
export function described<Thrown>(error: Thrown): Thrown {
  if (!(error instanceof SceneError) || done.has(error)) return error;
  done.add(error);
  const place = findThrow(error.cause);
  const hint = hintFor(error.cause);
  const message = error.message.replaceAll(BUNDLED, '').replace(/\[object Object\]$/, () => show(error.cause));
  const problem = hint ? `${message.replace(/\.$/, '')}. ${hint}` : message;
  return Object.assign(error, { message: place ? describeAt(place, problem) : problem });
}

/** Bad input that was refused in the module at `path`. */
export function describeRefusal(error: Error, path: string): string {
  const place = findThrow(error);
  return place ? describeAt(place, error.message) : `${showPath(path)}: ${error.message}`;
}

function hintFor(thrown: unknown): string | undefined {
  if (!(thrown instanceof Error)) return undefined;
  if (thrown.message.startsWith('Maximum call stack')) return 'Does a function call itself without end?';
  if (/^A colour is .* not undefined\./.test(thrown.message)) {
    return 'Is an argument missing? The bitmap comes first and the colour last: putpixel(screen, x, y, color). A pen needs no bitmap: pen.line(from, to, color).';
  }
  if (
    /^Cannot (assign to read only property '\d+' of object '\[object Array\]'|add property \d+,)/.test(thrown.message)
  ) {
    return 'If that is the palette, change it in draw, where each frame has its own copy: cyclePalette(palette, first, last, frame).';
  }
  const name = /^([\w$]+) is not defined/.exec(thrown.message)?.[1];
  if (name === undefined) return undefined;
  const libraryNames = Object.keys(core);
  if (libraryNames.includes(name)) return `Add: import { ${name} } from 'putpixel';`;
  if ([...ONLY_IN_CONTEXT, 'width', 'height'].includes(name))
    return `Take it from the context, as in draw(screen, { ${name} }).`;
  if (name === 'screen') return 'It is the first argument of draw: draw(screen, context).';
  const nearest = nearestName(name, libraryNames);
  return nearest && `Did you mean ${nearest}, from 'putpixel'?`;
}
