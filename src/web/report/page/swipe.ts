import { clamp } from '../../../math/range.js';
import { arrowOf, el } from '../../viewer/dom.js';

/** A bar to drag across `panes`, whose CSS gets its place as `--swipe`. The function moves it by some percent. */
export function addSwipe(panes: HTMLElement): (percent: number) => void {
  const bar = el('div', { className: 'swipe', role: 'slider', tabIndex: 0, ariaLabel: 'Swipe' });
  function place(percent: number): void {
    bar.ariaValueNow = clamp(percent, 0, 100).toFixed(1);
    panes.style.setProperty('--swipe', `${bar.ariaValueNow}%`);
  }
  const move = (percent: number): void => place(Number(bar.ariaValueNow) + percent);

  bar.onpointerdown = ({ pointerId }) => bar.setPointerCapture(pointerId);
  bar.onpointermove = ({ pointerId, clientX }) => {
    const { left, width } = panes.getBoundingClientRect();
    if (bar.hasPointerCapture(pointerId)) place((100 * (clientX - left)) / width);
  };
  bar.onkeydown = (event) => {
    const step = arrowOf(event)?.x;
    if (!step) return;
    event.preventDefault();
    move(2 * step);
  };
  place(50);
  panes.append(bar);
  return move;
}
