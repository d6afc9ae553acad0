// The words below the pictures: what changed in this frame, and the colours and the source line of a pixel.
import { isSameSize, type Pair } from '../../../compare/pixels.js';
import type { Image } from '../../../formats/image.js';
import type { LineMap } from '../../../inspect/drawing-lines.js';
import type { Vector } from '../../../math/vector.js';
import { counted } from '../../../messages/amounts.js';
import { box, el, fill, quiet, swatch, type Child, type Part } from '../../viewer/dom.js';
import type { Lens } from '../../viewer/lens.js';
import type { Pictures } from '../model.js';
import type { Frames } from './frames.js';

const HINT = 'Click or tap a pixel to read it.';
const MAX_COLORS = 8;

export function createReadout(pictures: Pictures, names: Pair<string>, lens: Lens): Part<[Frames]> {
  const [frame, colors, source] = [box('frame-facts'), box('colors'), box('source')];
  let frames: Frames | undefined;

  function refresh(): void {
    const { hovered, chosen } = lens;
    const at = hovered ?? chosen;
    if (!frames) return;
    // A screen reader follows a chosen pixel, but not the mouse.
    colors.ariaLive = hovered ? 'off' : 'polite';
    if (at)
      fill(colors, el('code', {}, `${at.x},${at.y}`), colorAt(names.a, frames.a, at), colorAt(names.b, frames.b, at));
    else fill(colors, quiet(HINT));
    fill(source, ...(chosen ? describeSource(pictures, frames, chosen) : []));
  }

  lens.watch(refresh);
  return {
    element: box('readout', frame, box('pp-small pixel-facts', colors, source)),
    show(next) {
      frames = next;
      fill(frame, el('b', {}, `Frame ${frames.step.frame}: `), describeFrame(frames, names));
      refresh();
    },
  };
}

function describeFrame({ step: { differs, images }, a, b, difference }: Frames, names: Pair<string>): string {
  if (images.a === 'none' || images.b === 'none') return `only ${images.a === 'none' ? names.b : names.a} has it.`;
  if (!a || !b || !difference) return differs ? 'it changed.' : 'nothing changed.';
  const { count, area } = difference;
  if (!area) return isSameSize(a, b) ? 'nothing changed.' : 'only its size changed.';
  const where = `${counted(count, 'pixel')} changed, in the ${area.width}×${area.height} box at ${area.x},${area.y}`;
  return differs ? `${where}.` : `${where}, which the tolerance allows.`;
}

/** It is the same whichever frame is shown, so that nothing on the card moves. */
export function listColors({ frame, colors }: Required<Pictures>['recolored']): HTMLElement {
  const rest = colors.length - MAX_COLORS;
  const changes = colors
    .slice(0, MAX_COLORS)
    .map(({ from, to, pixels }) =>
      el(
        'span',
        { className: 'color' },
        ...namedSwatch(from),
        '→',
        ...namedSwatch(to),
        quiet(counted(pixels, 'pixel')),
      ),
    );
  return box('pp-small recolored', `Recoloured in frame ${frame}:`, ...changes, rest > 0 && quiet(`and ${rest} more`));
}

/** A command, with a button that copies it. The clipboard's own interface is closed to a page that is served by http. */
export function offerCommand(label: string, command: string): HTMLElement {
  const code = el('code', { className: 'command', tabIndex: 0 }, command);
  const button = el('button', { type: 'button', ariaLive: 'polite' }, 'Copy');
  button.onclick = () => {
    getSelection()?.selectAllChildren(code);
    if (document.execCommand('copy')) button.textContent = 'Copied';
    setTimeout(() => (button.textContent = 'Copy'), 2000);
  };
  return el('p', { className: 'offer' }, quiet(label), code, button);
}

function colorAt(name: string, image: Image | undefined, { x, y }: Vector): Child {
  if (!image || x >= image.width || y >= image.height) return undefined;
  const at = 4 * (y * image.width + x);
  const bytes = image.rgba.subarray(at, at + (image.rgba[at + 3] === 255 ? 3 : 4));
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  return el('span', { className: 'color' }, quiet(name), ...namedSwatch(`#${hex}`));
}

function describeSource({ whyCommand, lineMap, scale = 1 }: Pictures, { step, b }: Frames, chosen: Vector): Child[] {
  if (!b || chosen.x >= b.width || chosen.y >= b.height) return [];
  const [x, y] = [chosen.x, chosen.y].map((place) => Math.floor(place / scale));
  const line = lineMap?.frame === step.frame && lineAt(lineMap, { x, y });
  return [
    line &&
      el(
        'p',
        { className: 'pp-row line' },
        quiet('Drawn by '),
        el('b', { className: 'pp-clipped' }, `${line.file}:${line.line}`),
        ' ',
        el('code', { tabIndex: 0 }, line.code),
      ),
    whyCommand &&
      offerCommand(line ? 'Every write:' : 'To find its line:', `${whyCommand} --frame ${step.frame} --at ${x},${y}`),
  ];
}

function lineAt({ lines, width, runs }: LineMap, { x, y }: Vector): LineMap['lines'][number] | undefined {
  for (let at = 0, left = y * width + x; at < runs.length; at += 2)
    if ((left -= runs[at]) < 0) return lines[runs[at + 1]];
  return undefined;
}

function namedSwatch(color: string): Child[] {
  return [swatch(color), el('code', {}, color)];
}
