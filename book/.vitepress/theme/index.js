import DefaultTheme from 'vitepress/theme-without-fonts';
import '../../../dist/element.js';
import { liveNumber, settingsOf } from '../../prose.js';
import './style.css';

/** The parameters that each figure opened with. */
const openings = new WeakMap();

/** The elements of a kind in the prose between a figure and the next. */
function* below(figure, selector) {
  for (let block = figure.nextElementSibling; block && !block.matches('putpixel-figure');) {
    yield* block.querySelectorAll(selector);
    block = block.nextElementSibling;
  }
}

function follow({ target: figure }) {
  if (!openings.has(figure)) openings.set(figure, figure.params);
  for (const number of below(figure, '[data-live]')) {
    const text = liveNumber(number.dataset.live, number.textContent, figure);
    if (text === number.textContent) continue;
    // It keeps its greatest width, or the words around it would jump on every frame.
    number.style.minWidth = `${Math.max(text.length, parseInt(number.style.minWidth) || 0)}ch`;
    number.textContent = text;
  }
}

/** The other controls go back to how they opened, so that the figure shows just what the prose describes. */
function tryOut({ target }) {
  const button = target.closest('button[data-set]');
  if (!button) return;
  const figures = [...document.querySelectorAll('putpixel-figure')];
  const figure = figures.find((each) => [...below(each, 'button')].includes(button));
  const controls = figure.getAttribute('controls').split(',');
  const opening = Object.entries(openings.get(figure) ?? {}).filter(([name]) => controls.includes(name));
  figure.set({ ...Object.fromEntries(opening), ...settingsOf(button.dataset.set) });
  const { play, pause } = button.dataset;
  if (play ?? pause) figure.seek(Number(play ?? pause));
  if (play) figure.play();
  figure.scrollIntoView({ block: 'nearest' });
}

if (!import.meta.env.SSR) {
  document.addEventListener('draw', follow);
  document.addEventListener('click', tryOut);
}

export default DefaultTheme;
