// One scene: the player, with what its author needs around it.
import { Player } from '../../player/player.js';
import { box, el, fill, setText } from '../../viewer/dom.js';
import { makeZoomable } from '../../viewer/zoom.js';
import type { Build, News, PageData } from '../protocol.js';
import { createExport } from './export.js';
import { createHeader, link, section } from './header.js';
import { keepPlace } from './place.js';
import { createPalette } from './palette.js';
import { createProblem } from './problem.js';
import { OFFLINE, watchBuilds } from './server.js';
import { createWhy } from './why.js';
import { createWorkerSource, NOTHING_YET } from './worker-source.js';

/** How often the page is brought up to date when no picture comes. */
const STATUS_MS = 250;

export function showStudio(id: string, { only, shell }: PageData): void {
  let build: Build | undefined;
  let buildError: string | undefined;
  const source = createWorkerSource(() => build as Build);
  const player = new Player(source, NOTHING_YET, { label: 'The scene', onChange: refresh });
  const { view } = player;
  const zoom = makeZoomable(view, { takesWheel: true });
  const palette = createPalette();
  const [why, problem] = [createWhy(player, id), createProblem(player, id)];
  const exporter = createExport(player, id, shell);
  const [heading, about] = [el('h1', { className: 'pp-clipped' }), el('p', { className: 'pp-quiet pp-clipped' })];
  const status = el('span', { className: 'pp-small pv-status', role: 'status' });
  const warnings = box('pp-small pv-warnings');
  const reset = link('Reset', () => [player.focus(), player.load({})]);
  const parameters = section('Parameters', reset, player.panel.element);

  const tools = box('pp-row pv-tools', palette.probe, zoom.buttons);
  const stage = box('pv-stage', tools, box('pv-well', view.element, problem.element), player.bar);
  // A warning may come at any time, and must not move the picture under a person's hand.
  const aside = el('aside', {}, warnings, why.element, parameters, palette.element, exporter.element);
  document.body.append(
    createHeader(only ? undefined : '/', heading, about, status),
    el('main', { className: 'pv-studio' }, stage, aside),
  );

  function refresh(): void {
    const { current, drawn } = player.playback;
    if (drawn) palette.show(drawn.picture, view.lens.hovered ?? view.lens.chosen);
    parameters.hidden = !current.outline.dials?.length;
    reset.hidden = Object.keys(player.changes).length === 0;
    aside.hidden = player.bar.hidden = !build;
    problem.show(buildError);
    const health = problem.element.hasChildNodes() ? 'Error' : drawn ? 'Live' : 'Loading';
    setText(status, (status.dataset.state = buildError === OFFLINE ? 'Offline' : health));
    why.show(build);
    if (build) exporter.show(build);
  }

  function hear(news: News): void {
    if ('warning' in news) return warnings.append(el('p', {}, news.warning));
    buildError = 'error' in news ? news.error : undefined;
    if ('value' in news) useBuild(news.value);
    refresh();
  }

  function useBuild(next: Build): void {
    const before = build;
    const { name, title, description, options } = (build = next);
    document.title = `${name} · putpixel`;
    view.canvas.ariaLabel = title || name;
    setText(heading, name);
    setText(about, (about.title = description || title));
    fill(warnings);
    if (!before) return keepPlace(player, `${id} ${options.scene}`, options.frame);
    // Even the same code may have moved to other lines, so an error is met anew.
    if (JSON.stringify(build) === JSON.stringify(before) && !player.playback.error) return;
    status.animate({ backgroundColor: ['var(--pp-accent)', 'transparent'] }, 600);
    void player.load();
  }

  // A browser allows a server few connections, so a tab that is hidden gives its own up.
  let builds = watchBuilds(id, hear);
  document.onvisibilitychange = () => {
    builds.close();
    if (!document.hidden) builds = watchBuilds(id, hear);
  };
  view.lens.watch(refresh);
  player.listen(window, zoom.shortcuts);
  setInterval(refresh, STATUS_MS);
  refresh();
}
