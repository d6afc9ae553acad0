import { shape } from '../../viewer/dom.js';
import type { Step } from '../model.js';

/** A bar is at least this part of the height, so that one changed pixel shows beside thousands. */
const LOWEST = 0.2;

/** A bar for each step that differs, as high as the number of its changed pixels. A unit across is a step. */
export function drawChart(steps: readonly Step[]): SVGSVGElement {
  const most = steps.reduce((most, { changedPixels = 0 }) => Math.max(most, changedPixels), 0);
  const last = steps.length - 1;
  const bars = steps.map(({ differs, changedPixels }, at) => {
    if (!differs) return '';
    const top = changedPixels === undefined ? 1 - LOWEST : (1 - LOWEST) * (1 - changedPixels / most);
    return `M${Math.max(0, at - 0.5)} 1V${top.toFixed(2)}H${Math.min(last, at + 0.5)}V1z`;
  });
  const chart = shape(`0 0 ${last} 1`, bars.join(''));
  chart.classList.add('chart');
  return chart;
}
