// One scene: the player, with what its author needs around it.
import { Player } from '../../player/player.js';
import { box, el, fill, setText } from '../../viewer/dom.js';
import { frameInHash } from '../../viewer/page-data.js';
import { createProbe } from '../../viewer/probe.js';
import { makeZoomable } from '../../viewer/zoom.js';
import type { Build, Outcome, PageData } from '../protocol.js';
import { createExport } from './export.js';
import { createHeader, section } from './header.js';
import { createPalette } from './palette.js';
import { createProblem } from './problem.js';
import { changesOf, watchBuilds } from './server.js';
import { createWhy } from './why.js';
import { createWorkerSource, NOTHING_YET } from './worker-source.js';

/** How often the page is brought up to date when no picture comes. */
const STATUS_MS = 250;
/** In the address, a changed parameter is `#set.NAME=VALUE`. */
const SET = 'set.';

export function showStudio(id: string, { only, shell }: PageData): void {
  const source = createWorkerSource();
  const kept = [...new URLSearchParams(location.hash.slice(1))].filter(([name]) => name.startsWith(SET));
  const changes = Object.fromEntries(kept.map(([name, value]) => [name.slice(SET.length), value]));
  const player = new Player(source, NOTHING_YET, { label: 'The scene', changes, onChange: refresh });
  const { view } = player;
  const zoom = makeZoomable(view, { takesWheel: true });
  const [palette, why, problem] = [createPalette(), createWhy(player, id), createProblem(player, id)];
  const exporter = createExport(player, id, shell);
  const [heading, about] = [el('h1'), el('p', { className: 'pp-quiet' })];
  const status = el('span', { className: 'pv-status', role: 'status' });
  const warnings = box('pv-warnings');
  const reset = el('button', { className: 'pv-link', onclick: () => void player.load({}) }, 'Reset');
  const parameters = section('Parameters', reset, player.panel.element);
  let build: Build | undefined;
  let buildError: string | undefined;
  let isOffline = false;

  const tools = box('pp-row pv-tools', createProbe(view, 'Choose a pixel to trace it'), zoom.buttons);
  const stage = box('pv-stage', tools, box('pv-well', view.element, problem.element), warnings, player.bar);
  const aside = el(
    'aside',
    {},
    why.element,
    parameters,
    section('Palette', palette.caption, palette.element),
    exporter.element,
  );
  document.body.append(
    createHeader(only ? undefined : '/', heading, about, status),
    el('main', { className: 'pv-studio' }, stage, aside),
  );

  function showPalette(): void {
    const at = view.lens.state.hovered ?? view.lens.state.chosen;
    palette.show(player.playback.drawn?.picture.palette ?? [0], at && view.pixelAt(at)?.index);
  }

  function refresh(): void {
    parameters.hidden = !player.playback.current.outline.dials?.length;
    reset.hidden = Object.keys(player.changes).length === 0;
    aside.hidden = !build;
    problem.show(buildError);
    status.dataset.state = isOffline
      ? 'Offline'
      : player.playback.drawn || problem.element.hasChildNodes()
        ? 'Live'
        : 'Loading';
    setText(status, status.dataset.state);
    why.show(build);
    if (build) exporter.show(build);
  }

  async function onBuild(outcome: Outcome<Build>): Promise<void> {
    isOffline = false;
    buildError = 'error' in outcome ? outcome.error : undefined;
    if ('error' in outcome) return refresh();
    const before = build;
    if (JSON.stringify(outcome.value) === JSON.stringify(before)) return refresh();
    source.use((build = outcome.value));
    const { name, title, description } = build;
    document.title = `${name} · putpixel`;
    view.canvas.ariaLabel = title || name;
    setText(heading, name);
    setText(about, (about.title = description || title));
    showWarnings(build.warnings);
    if (before) status.animate({ backgroundColor: ['var(--pp-accent)', 'transparent'] }, 600);
    if (before) return void player.load();
    const frame = frameInHash() ?? build.options.frame;
    // The load keeps this place, so that no other frame shows first.
    player.playback.current.session.seek(Number(frame ?? 0));
    await player.load();
    if (frame !== undefined) player.seek(Number(frame));
    else player.setPaused(matchMedia('(prefers-reduced-motion: reduce)').matches);
  }

  /** The address holds the settings and a paused frame, so that the browser's own reload keeps them too. */
  function keepInAddress(): void {
    const { session, outline } = player.playback.current;
    if (outline === NOTHING_YET) return;
    const settings = Object.entries(changesOf(player)).map(([name, value]) => [SET + name, String(value)]);
    const hash = String(
      new URLSearchParams([...(player.isPaused ? [['frame', String(session.frame)]] : []), ...settings]),
    );
    if (hash !== location.hash.slice(1))
      history.replaceState(null, '', location.pathname + location.search + (hash && `#${hash}`));
  }

  function showWarnings(found: string[]): void {
    fill(warnings, ...found.map((warning) => el('p', {}, warning)));
  }

  // A browser allows a server few connections, so a tab that is hidden gives its own up.
  const watch = (): (() => void) =>
    watchBuilds(id, (outcome) => void onBuild(outcome), { onLost: () => (isOffline = true), onWarnings: showWarnings });
  let unwatch = watch();
  document.onvisibilitychange = () => {
    unwatch();
    if (!document.hidden) unwatch = watch();
  };
  onhashchange = () => {
    const frame = frameInHash();
    if (frame !== undefined) player.seek(frame);
  };
  view.watch(showPalette);
  view.lens.watch(refresh);
  player.listen(window, zoom.onKey);
  setInterval(() => [refresh(), keepInAddress()], STATUS_MS);
  refresh();
}
