// Takes what is on screen out of the page: as a command, a config entry, a picture or a key script.
import { commandLine, inFolder, type Shell } from '../../../messages/shell.js';
import { keyScriptFile, renderArguments, type Shown } from '../../../playback/arguments.js';
import type { Player } from '../../player/player.js';
import { box, el, fill, quiet, setText, type Part } from '../../viewer/dom.js';
import type { Build, Run } from '../protocol.js';
import { link, section } from './header.js';
import { animationOf, ask, frameOf } from './server.js';

/** A longer key script goes in a file, as a shell limits a command's length. */
const MAX_INLINE_KEYS = 1000;
const COPIED_MS = 1200;

export function createExport(player: Player, id: string, shell: Shell): Part<[Build]> {
  let build: Build;
  const problem = el('p', { className: 'pp-problem', role: 'alert' });
  const [command, entry] = [snippet('Command'), snippet('Config entry')];
  const oneFrame = el('input', { type: 'checkbox', onchange: () => show(build) });
  const picture = el('button', { className: 'pp-primary', onclick: downloadPicture });
  const trim = el('button', { title: 'End my run on this frame', onclick: trimRun }, 'Trim');
  const ofRun = box('pp-row', el('button', { onclick: downloadKeys }, 'Save keys'), trim);

  const runOf = ({ options }: Build): Run => (oneFrame.checked ? frameOf(player) : animationOf(player, options));

  function optionsFor({ options, name }: Build, { changes, keys, ...range }: Run): Shown {
    const { dials = [] } = player.playback.current.outline;
    // A dial's own value has its proper type, where a flag gave only text.
    const settings = Object.entries({ ...options.set, ...changes }).flatMap(([setting, value]) => {
      const dial = dials.find(({ name }) => name === setting);
      return dial && dial.value === dial.default ? [] : [[setting, dial?.value ?? value]];
    });
    const script = keys !== undefined && keys.length > MAX_INLINE_KEYS ? `./${name}.keys` : keys;
    const { scene, size, seed, palette } = options;
    return {
      scene,
      size,
      seed: seed === undefined ? undefined : Number(seed),
      palette,
      set: settings.length > 0 ? Object.fromEntries(settings) : undefined,
      keys: script ?? options.keys,
      ...range,
    };
  }

  function commandFor({ folder }: Build, options: Shown): string {
    return inFolder(folder, commandLine(['putpixel', 'render', ...renderArguments(options)], shell), shell);
  }

  function show(given: Build): void {
    const options = optionsFor((build = given), runOf(given));
    command.show(commandFor(build, options));
    entry.show(JSON.stringify(options, null, 1).replace(/\n\s*/g, ' '));
    setText(picture, picture.ariaDisabled ? 'Rendering…' : `Download ${oneFrame.checked ? 'PNG' : 'GIF'}`);
    ofRun.hidden = !player.playback.current.session.steering;
  }

  function trimRun(): void {
    const { session } = player.playback.current;
    session.trim();
    player.seek(session.frame);
  }

  async function downloadPicture(): Promise<void> {
    if (picture.ariaDisabled) return;
    const run = runOf(build);
    const name =
      run.frame === undefined ? `${build.name}.gif` : `${build.name}-${String(run.frame).padStart(4, '0')}.png`;
    // A button that is really disabled loses the focus.
    picture.ariaDisabled = 'true';
    show(build);
    setText(problem, '');
    try {
      download(name, await (await ask('render', id, run)).blob());
    } catch (error) {
      setText(problem, (error as Error).message);
    }
    picture.ariaDisabled = null;
    show(build);
  }

  function downloadKeys(): void {
    const run = animationOf(player, build.options);
    const name = `${build.name}.keys`;
    const render = commandFor(build, optionsFor(build, { ...run, keys: `./${name}` }));
    download(name, new Blob([keyScriptFile(render, run.keys?.split(' ') ?? [])]));
  }

  const choice = el('label', { className: 'pp-row pp-quiet' }, 'This frame only', oneFrame);
  const buttons = box('pp-row', picture, ofRun);
  return { element: section('Export', choice, command.element, entry.element, buttons, problem), show };
}

/** Text to be copied. */
function snippet(title: string): Part<[text: string]> {
  const code = el('pre', { tabIndex: 0, role: 'group', ariaLabel: title });
  const button = link('Copy', async () => {
    await navigator.clipboard.writeText(code.textContent ?? '');
    setText(button, 'Copied');
    setTimeout(() => setText(button, 'Copy'), COPIED_MS);
  });
  button.ariaLabel = `Copy the ${title.toLowerCase()}`;
  const heading = box('pp-row pv-heading', quiet(title), button);
  return {
    element: box('pp-small pv-snippet', heading, code),
    show(text) {
      // A line may end after any hyphen, so each word has a box of its own, and a flag shares that of its value.
      if (text !== code.textContent) fill(code, ...text.split(/(?<!--\w+)( )/).map((part) => el('span', {}, part)));
    },
  };
}

function download(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  el('a', { href, download: name }).click();
  URL.revokeObjectURL(href);
}
