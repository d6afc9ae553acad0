// What a chapter's prose can say about the figure above it. GitHub drops both tags, and keeps their text.
//
//   <span data-live="2 * params.radius">100</span>    follows the figure's `params`, `state` and `frame`
//   <button data-set="radius=8">a small one</button>  sets its controls; `data-play` or `data-pause` names a frame
//
// A figure's `data-still` names the frame that it opens on for a reader who has asked for reduced motion.

/** The value of a `data-live` expression, to as many decimals as the text that it replaces. */
export function liveNumber(expression, text, figure) {
  const value = new Function('{ params, state, frame }', `return ${expression}`)(figure);
  if (!Number.isFinite(value)) return text.replace(/[^.]/g, '?');
  const digits = value.toFixed(text.split('.')[1]?.length ?? 0);
  return digits.replace('-', Number(digits) === 0 ? '' : '−');
}

/** "a=1; b=2", as in `data-set` and in a figure's `values`. */
export const settingsOf = (text = '') =>
  Object.fromEntries(Array.from(text.matchAll(/(\w+)=([^;]*)/g), ([, name, value]) => [name, value]));
