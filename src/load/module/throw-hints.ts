// Advice for the errors of JavaScript's own that a scene's author meets most often.
import { ONLY_IN_CONTEXT } from '../../scene/define.js';
import { nearestName } from '../../messages/suggest.js';

/** The likely fix for what a scene threw, if there is one. `libraryNames` are what `putpixel` exports. */
export function hintFor(thrown: unknown, libraryNames: readonly string[]): string | undefined {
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
  if (libraryNames.includes(name)) return `Add: import { ${name} } from 'putpixel';`;
  if ([...ONLY_IN_CONTEXT, 'width', 'height'].includes(name))
    return `Take it from the context, as in draw(screen, { ${name} }).`;
  if (name === 'screen') return 'It is the first argument of draw: draw(screen, context).';
  const nearest = nearestName(name, libraryNames);
  return nearest && `Did you mean ${nearest}, from 'putpixel'?`;
}
