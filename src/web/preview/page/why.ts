// What `putpixel why` says of the chosen pixel.
import type { PixelHistory, PlacedWrite } from '../../../inspect/why.js';
import type { Place } from '../../../load/source-places.js';
import { counted } from '../../../messages/amounts.js';
import type { Player } from '../../player/player.js';
import { box, el, fill, quiet, swatch, type Child, type Part } from '../../viewer/dom.js';
import type { Build } from '../protocol.js';
import { link, section } from './header.js';
import { ask, frameOf } from './server.js';

export function createWhy(player: Player, id: string): Part<[build?: Build]> {
  const { lens } = player.view;
  const body = box('pp-small pv-why');
  const close = link('Close', () => [player.focus(), lens.change({ chosen: undefined })]);
  const element = section('Pixel', close, body);
  let chosen = lens.chosen;
  let asked: { question: string; build: Build } | undefined;
  let open: AbortController | undefined;

  async function answer(run: object): Promise<void> {
    const own = (open = new AbortController());
    body.ariaBusy = 'true';
    if (!body.hasChildNodes()) fill(body, quiet('Tracing…'));
    const parts = await ask('why', id, run, own.signal).then(
      async (response) => describeHistory(await response.json()),
      ({ message }: Error) => [el('pre', { className: 'pp-problem' }, message)],
    );
    if (own.signal.aborted) return;
    [open, body.ariaBusy] = [undefined, 'false'];
    fill(body, ...parts);
  }

  return {
    element,
    show(build) {
      const isNew = lens.chosen !== chosen;
      chosen = lens.chosen;
      element.hidden = !chosen;
      if (!chosen || !build) return;
      if (isNew) element.scrollIntoView({ block: 'nearest' });
      // The answer is about one frame, which had better be the one that was seen.
      if (isNew && !player.isPaused) return player.seek(player.playback.drawn?.frame ?? 0);
      const run = { ...frameOf(player), at: chosen };
      const question = player.playback.isPaused ? JSON.stringify(run) : '';
      const isSameBuild = build === asked?.build;
      // While the timeline is dragged, one question at a time is enough.
      if (isSameBuild && (question === asked?.question || (open && question))) return;
      open?.abort();
      [asked, open, body.ariaBusy] = [{ question, build }, undefined, 'false'];
      if (question) void answer(run);
      else fill(body, quiet('Pause to see what drew it.'));
    },
  };
}

function describeHistory({ x, y, frame, writes }: PixelHistory): Child[] {
  const summary = writes.length > 0 ? `${counted(writes.length, 'write')}, oldest first` : 'nothing draws on it';
  return [
    el('p', {}, el('b', {}, `${x},${y}`), ` on frame ${frame}: ${summary}`),
    el('ol', {}, ...writes.map(describeWrite)),
  ];
}

function describeWrite(write: PlacedWrite): HTMLElement {
  const { index, color, code, call, callers, source } = write;
  const details = [
    call && el('details', {}, el('summary', { className: 'pp-clipped' }, el('code', {}, call))),
    ...callers.map((caller) => el('p', {}, 'from ', placeOf(caller))),
    source && el('p', {}, `copies ${source.x},${source.y} of ${source.bitmap}`),
    ...(source?.writes ? describeHistory(source as PixelHistory) : []),
  ].filter(Boolean);
  const where = write.file === undefined ? 'through pixels.buffer' : placeOf(write as Place);
  const head = box(
    'pp-row',
    swatch(color),
    where,
    el('span', { className: 'pp-figure pp-quiet' }, `${index}  ${color}`),
  );
  return el(
    'li',
    { className: 'pp-stack' },
    head,
    code && el('pre', {}, code),
    details.length > 0 && box('pp-quiet', ...details),
  );
}

/** The file's own name is enough to know it by, and its path is in the tooltip. */
function placeOf({ file, line }: Place): HTMLElement {
  return el('span', { className: 'pv-place', title: `${file}:${line}` }, `${file.split(/[/\\]/).at(-1)}:${line}`);
}
