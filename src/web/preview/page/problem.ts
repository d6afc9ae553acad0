// What is wrong, over the picture.
import type { Player } from '../../player/player.js';
import { el, fill, type Part } from '../../viewer/dom.js';
import { ask, frameOf } from './server.js';

const UNRESPONSIVE_MS = 2000;

/** `show` takes the error of the latest build, if it failed. */
export function createProblem(player: Player, id: string): Part<[buildError?: string]> {
  const element = el('div', { className: 'pp-problem pv-problem', role: 'alert', tabIndex: 0 });
  let shown = '';
  let known: { error: Error; text: string } | undefined;

  /** The server draws the same frame, and so meets the same error, for which it has the source line. */
  async function trace(error: Error): Promise<void> {
    const own = (known = { error, text: error.message });
    const run = { ...frameOf(player), changes: player.playback.isLoaded ? frameOf(player).changes : player.changes };
    own.text = await ask('render', id, run).then(
      () => `${error.message}\nThis happens only in the browser. A scene that uses what only Node has cannot run here.`,
      ({ message }: Error) => (message.includes(error.message.replace(/:.*/s, '')) ? message : error.message),
    );
  }

  return {
    element,
    show(buildError) {
      const { error, busyMs } = player.playback;
      if (error && error !== known?.error) void trace(error);
      const hang =
        busyMs > UNRESPONSIVE_MS && 'The scene is not responding. Go to another frame, change a parameter or save.';
      const text = buildError ?? (hang || (error && known?.text) || '');
      if (text === shown) return;
      // The source line must not wrap, or its mark would leave its column.
      const [message, ...excerpt] = (shown = text).split(/\n(?= )/);
      fill(element, message || false, excerpt.length > 0 && el('code', {}, excerpt.join('\n')));
    },
  };
}
