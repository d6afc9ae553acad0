// Every entry at a glance, the worst first, and what passed, with a filter that also applies to the cards.
import { box, el, quiet } from '../../viewer/dom.js';
import type { Report } from '../model.js';
import { statusTag, type Card } from './card.js';

/** The page below its heading: the overview, the cards and the passes. */
export function createContents(cards: readonly Card[], { status, rows }: Report['passes']): HTMLElement {
  const items = rows.map(({ name, note }) => el('li', {}, name, ' ', quiet(note)));
  const passes = el(
    'details',
    { className: 'pp-card passes' },
    el('summary', {}, statusTag({ status: `${rows.length} ${status}`, kind: 'pass' })),
    el('ul', {}, ...items),
  );
  const worst = cards.reduce((most, { entry }) => Math.max(most, entry.severity ?? 0), 0);
  const tiles = cards.map((card) => el('li', {}, createTile(card, worst)));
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
    const isFound = (name: string): boolean => words.every((word) => name.toLowerCase().includes(word));
    cards.forEach(({ entry, element }, n) => {
      tiles[n].hidden = element.hidden = (wanted ?? entry.status) !== entry.status || !isFound(entry.name);
    });
    rows.forEach(({ name }, n) => (items[n].hidden = wanted !== undefined || !isFound(name)));
    const [shown, found] = [tiles, items].map((all) => all.filter(({ hidden }) => !hidden).length);
    const isNamed = search.value.trim() !== '';
    Object.assign(passes, { hidden: found === 0, open: isNamed || cards.length === 0 });
    count.textContent = isNamed || wanted ? `${shown + found} found` : '';
  }

  search.oninput = filter;
  const choice =
    statuses.length > 1 && el('div', { className: 'choice', role: 'group', ariaLabel: 'Status' }, ...chips);
  const list = el('ol', { className: 'tiles', hidden: cards.length < 2 }, ...tiles);
  const hidden = cards.length + rows.length < 2;
  const overview = el('nav', { ariaLabel: 'Overview', hidden }, box('filter', search, choice, count), list);
  filter();
  return el('main', { className: 'pp-stack' }, overview, ...cards.map(({ element }) => element), passes);
}

function createTile({ entry, element }: Card, worst: number): HTMLElement {
  const { name, severity = 0, extent: [kinds, ...amounts] = [], thumbnail, summary } = entry;
  const picture = thumbnail ? el('img', { src: `data:image/png;base64,${thumbnail}`, alt: '' }) : el('p', {}, summary);
  picture.className = 'pp-thumbnail pp-small';
  const meter = box('meter');
  meter.style.setProperty('--share', String((severity / (worst || 1)) ** 0.25));
  return el(
    'a',
    { className: 'pp-card tile', href: `#${element.id}` },
    picture,
    meter,
    el('b', { className: 'pp-clipped', title: name }, name),
    box('pp-small standing', statusTag(entry), kinds, ...amounts.map((text) => box('pp-quiet', text))),
  );
}
