import { getScrollOffset, onContentUpdated } from 'vitepress';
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

/** With reduced motion a figure opens paused, and many a first frame is an empty stage. */
function open(figure) {
  openings.set(figure, figure.params);
  const { still } = figure.dataset;
  if (still && matchMedia('(prefers-reduced-motion: reduce)').matches) figure.seek(Number(still));
}

function follow({ target: figure }) {
  if (!openings.has(figure)) open(figure);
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

/** A figure grows when its controls come. One that is above the reader must not push the text down. */
function holdPlace() {
  const heights = new WeakMap();
  const observer = new ResizeObserver((entries) => {
    for (const { target: figure } of entries) {
      const { top, height } = figure.getBoundingClientRect();
      const before = heights.get(figure) ?? height;
      heights.set(figure, height);
      if (figure.isConnected && height !== before && top + before < getScrollOffset()) scrollBy(0, height - before);
    }
  });
  onContentUpdated(() => {
    observer.disconnect();
    for (const figure of document.querySelectorAll('.book putpixel-figure')) observer.observe(figure);
  });
}

if (!import.meta.env.SSR) {
  document.addEventListener('draw', follow);
  document.addEventListener('click', tryOut);
}

export default {
  extends: DefaultTheme,
  setup() {
    if (!import.meta.env.SSR) holdPlace();
  },
};
