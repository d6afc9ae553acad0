// Every scene on offer as a card, which plays while the mouse rests on it.
import { Player } from '../../player/player.js';
import { box, el, fill } from '../../viewer/dom.js';
import type { Build, Card, Gallery, Listing } from '../protocol.js';
import { createHeader, section } from './header.js';
import { ask, watchBuilds } from './server.js';
import { createWorkerSource, NOTHING_YET } from './worker-source.js';

/** How many cards are asked for at once. */
const LANES = 2;
/** A mouse that only passes over a card starts nothing. */
const REST_MS = 250;

export async function showGallery(): Promise<void> {
  const filter = el('input', { type: 'search', placeholder: 'Find a scene', ariaLabel: 'Find a scene' });
  const main = el('main', { className: 'pv-gallery' });
  document.body.append(createHeader(undefined, filter), main);

  const { listings, problem }: Gallery = await ask('gallery').then(
    (response) => response.json(),
    ({ message }: Error) => ({ listings: [], problem: message }),
  );
  const cards = listings.map(createCard);
  const groups = [...new Set(listings.map(({ group }) => group))].map((group) => {
    const own = cards.filter((_, n) => listings[n].group === group).map(({ element }) => element);
    return section(group, false, box('pv-cards', ...own));
  });
  const nothing = el('p', { className: 'pp-quiet pv-nothing' }, 'No scene has those words.');
  fill(main, problem && el('pre', { className: 'pp-problem', role: 'alert' }, problem), ...groups, nothing);

  function applyFilter(): void {
    const words = filter.value.toLowerCase().split(/\s+/);
    for (const [n, { element }] of cards.entries()) {
      const text = `${listings[n].group} ${element.textContent}`.toLowerCase();
      const isRepeat = listings.findLastIndex(({ id }) => id === listings[n].id) > n;
      element.hidden = (isRepeat && filter.value !== '') || !words.every((word) => text.includes(word));
    }
  }
  filter.oninput = applyFilter;

  const waiting = cards.values();
  for (let lane = 0; lane < LANES; lane++) {
    void (async () => {
      for (const card of waiting) await card.load().then(applyFilter);
    })();
  }
}

function createCard({ id, name }: Listing): { element: HTMLElement; load(): Promise<void> } {
  const screen = box('pp-thumbnail pv-screen');
  const about = el('p', { className: 'pp-quiet pp-small' });
  const href = `/?${new URLSearchParams({ scene: id })}`;
  const element = el('a', { className: 'pp-card pv-card', href }, screen, el('h3', {}, name), about);

  element.onpointerenter = ({ pointerType }) => {
    if (pointerType !== 'mouse' || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    let stop = (): void => clearTimeout(timer);
    const timer = setTimeout(() => (stop = playIn(screen, id)), REST_MS);
    element.onpointerleave = () => stop();
  };

  async function load(): Promise<void> {
    try {
      const { title, description, picture }: Card = await (await ask('card', id)).json();
      screen.prepend(el('img', { src: picture, alt: '' }));
      fill(about, description || title);
    } catch (error) {
      screen.classList.add('pv-broken');
      fill(about, (error as Error).message);
    }
  }
  return { element, load };
}

/** Plays a scene over its thumbnail, until the function that it gives is called. */
function playIn(screen: HTMLElement, id: string): () => void {
  let build: Build;
  const source = createWorkerSource(() => build);
  const onChange = (): void => void (player.playback.drawn && !canvas.isConnected && screen.append(canvas));
  const player: Player = new Player(source, NOTHING_YET, { label: '', onChange });
  const { canvas } = player.view;
  const builds = watchBuilds(id, (news) => {
    if (!('value' in news)) return;
    build = news.value;
    void player.load().then(() => player.setPaused(false));
  });
  return () => {
    builds.close();
    player.playback.stop();
    source.stop();
    player.playback.drawn = undefined;
    canvas.remove();
  };
}
