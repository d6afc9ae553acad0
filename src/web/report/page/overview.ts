// Every entry at a glance, the worst first, with a filter that also applies to the cards.
import { counted } from '../../../messages/amounts.js';
import { box, el } from '../../viewer/dom.js';
import type { Entry, Extent, Thumbnail } from '../model.js';
import { statusTag, type Card } from './card.js';

export function createOverview(cards: readonly Card[]): { element: HTMLElement; search: HTMLInputElement } {
  const largest = cards.reduce((most, { entry }) => Math.max(most, entry.extent?.share ?? 0), 0);
  const tiles = cards.map((card) => el('li', {}, createTile(card, largest)));
  const search = el('input', { type: 'search', placeholder: 'Filter by name', ariaLabel: 'Filter by name' });
  const count = el('span', { className: 'pp-quiet', role: 'status' });
  const statuses = [...new Set(cards.map(({ entry }) => entry.status))];
  let wanted: string | undefined;

  const chips = [undefined, ...statuses].map((status) => {
    const { length } = cards.filter(({ entry }) => status === undefined || entry.status === status);
    const chip = el('button', { type: 'button', ariaPressed: String(!status) }, `${status ?? 'all'} (${length})`);
    chip.onclick = () => {
      for (const each of chips) each.ariaPressed = String(each === chip);
      wanted = status;
      filter();
    };
    return chip;
  });

  function filter(): void {
    const words = search.value.toLowerCase().split(/\s+/);
    cards.forEach(({ entry: { name, status }, element }, n) => {
      const matches = (wanted ?? status) === status && words.every((word) => name.toLowerCase().includes(word));
      tiles[n].hidden = element.hidden = !matches;
    });
    const { length } = tiles.filter(({ hidden }) => !hidden);
    count.textContent = length === cards.length ? '' : `${length} of ${cards.length} shown`;
  }

  search.oninput = filter;
  search.onkeydown = ({ key }) => {
    if (key === 'Enter')
      tiles
        .find(({ hidden }) => !hidden)
        ?.querySelector('a')
        ?.focus();
  };
  const choice =
    statuses.length > 1 && el('div', { className: 'choice', role: 'group', ariaLabel: 'Status' }, ...chips);
  const list = el('ol', { className: 'tiles' }, ...tiles);
  return { element: el('nav', { ariaLabel: 'Overview' }, box('filter', search, choice, count), list), search };
}

function createTile({ entry, element }: Card, largest: number): HTMLElement {
  const { name, extent, thumbnail, summary } = entry;
  const meter = box('meter');
  meter.style.setProperty('--share', String(Math.sqrt((extent?.share ?? 0) / (largest || 1))));
  return el(
    'a',
    { className: 'tile', href: `#${element.id}` },
    thumbnail ? createThumbnail(thumbnail) : box('thumbnail wordy', el('span', {}, summary)),
    meter,
    el('b', { title: name }, name),
    box(
      'standing',
      statusTag(entry),
      ...describeExtent(entry).map((text) => el('span', { className: 'pp-quiet' }, text)),
    ),
  );
}

/** The picture, dimmed outside the box that changed. */
function createThumbnail({ png, width, height, changed }: Thumbnail): HTMLElement {
  const picture = box('picture', el('img', { src: `data:image/png;base64,${png}`, alt: '' }));
  picture.style.setProperty('--aspect', String(width / height));
  if (changed) {
    const [x, y] = [changed.x + changed.width / 2, changed.y + changed.height / 2];
    const parts = { left: x / width, top: y / height, width: changed.width / width, height: changed.height / height };
    const { style } = picture.appendChild(box('changed'));
    for (const [property, part] of Object.entries(parts)) style.setProperty(property, `${100 * part}%`);
  }
  return box('thumbnail', picture);
}

function describeExtent({ extent }: Entry): string[] {
  if (!extent?.differing) return [];
  const { differing, frames, isMeasured } = extent;
  const pixels = isMeasured ? [`${percentOf(extent)} of pixels`] : [];
  return frames > 1 ? [...pixels, `${differing} of ${counted(frames, 'frame')}`] : pixels;
}

function percentOf({ share }: Extent): string {
  return share < 1e-4 ? '<0.01%' : `${Number((100 * share).toPrecision(2))}%`;
}
