// Sends each key to the page, or to the card in view.
import { box, el, hasModifier, isKeyTaken, runShortcut, type Shortcuts } from '../../viewer/dom.js';
import type { Card } from './card.js';

const KEYS = [
  ['J K', 'Next and previous card'],
  ['/', 'Filter'],
  ['Space', 'Play and pause'],
  ['← →', 'Previous and next frame'],
  ['Home End', 'First and last frame'],
  ['N P', 'Next and previous change'],
  ['M', 'The frame that looks worst'],
  ['1 2 3 4 5 6', 'View'],
  ['[ ]', 'Move the swipe'],
  ['+ -', 'Zoom; also a pinch, or Ctrl and the wheel'],
  ['F', 'Fit the picture'],
  ['C', 'Go to the changed area'],
  ['W A S D', 'Pan; also a drag'],
  ['Shift+arrow', 'Choose a pixel; also a click or a tap'],
  ['Esc', 'Let go of the pixel'],
  ['T', 'Light or dark'],
  ['?', 'These keys'],
];

export function createKeyList(): HTMLElement {
  const rows = KEYS.flatMap(([keys, action]) => [
    el('dt', {}, ...keys.split(' ').map((key) => el('kbd', {}, key))),
    el('dd', {}, action),
  ]);
  return Object.assign(box('pp-card keys', el('p', {}, 'Keys act on the outlined card.'), el('dl', {}, ...rows)), {
    popover: 'auto',
  });
}

export function routeKeys(cards: readonly Card[], pageShortcuts: Shortcuts): void {
  let active: Card | undefined;
  /** The card that was last clicked or focused. It is active while half of it shows, and after that the one that shows most. */
  let chosen: Card | undefined;
  /** How far down the page the active card was. */
  let top = 0;

  /** A card changes height when its viewer arrives, which must not move the one that is being read. */
  function keepInPlace(): void {
    if (active && scrollY > 0 && active.element.offsetTop !== top) scrollBy(0, active.element.offsetTop - top);
    follow();
  }

  function follow(): void {
    if (chosen && heightInView(chosen) <= Math.min(chosen.element.offsetHeight, innerHeight) / 2) chosen = undefined;
    const heights = cards.map(heightInView);
    const most = heights.reduce((most, height) => Math.max(most, height), 0);
    active?.element.classList.remove('active');
    active = chosen ?? (most > 0 ? cards[heights.indexOf(most)] : undefined);
    active?.element.classList.add('active');
    top = active?.element.offsetTop ?? 0;
  }

  function goToCard(by: number): void {
    const shown = cards.filter(({ element }) => !element.hidden);
    // From the overview, the next card is the first, even if it is already peeping in.
    const isAbove =
      !active || (!chosen && active === shown[0] && active.element.getBoundingClientRect().top > innerHeight / 4);
    const element = shown[(isAbove ? -1 : shown.indexOf(active as Card)) + by]?.element;
    element?.scrollIntoView();
    element?.focus({ preventScroll: true });
    if (!element && by < 0) scrollTo(0, 0);
  }

  for (const card of cards) {
    card.element.addEventListener('focusin', () => {
      chosen = card;
      follow();
    });
  }
  for (const type of ['scroll', 'resize']) addEventListener(type, keepInPlace);
  new ResizeObserver(keepInPlace).observe(document.body);
  // The filter moves cards on purpose.
  for (const type of ['input', 'click']) document.querySelector('nav')?.addEventListener(type, follow);

  const shortcuts = { ...pageShortcuts, j: () => goToCard(1), k: () => goToCard(-1) };
  addEventListener('keydown', (event) => {
    keepInPlace();
    // A control that has been scrolled away gives up its keys, and a list of speeds has no use for characters.
    const owner = cards.find(({ element }) => element.contains(event.target as Node));
    const isFree = owner && (owner !== active || (event.target instanceof HTMLSelectElement && event.key.length === 1));
    if (hasModifier(event) || (!isFree && isKeyTaken(event))) return;
    runShortcut(event, { ...active?.viewer?.shortcuts(), ...shortcuts });
  });
}

function heightInView({ element }: Card): number {
  const { top, bottom } = element.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0);
}
