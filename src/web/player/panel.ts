// The controls of a scene's parameters: a panel of them, and a handle on the picture for each point.
import { clamp } from '../../math/range.js';
import type { Vector } from '../../math/vector.js';
import type { Dial } from '../../playback/dials.js';
import type { Settings } from '../../scene/param-types.js';
import { readPoint } from '../../scene/values.js';
import { arrowOf, box, el, fill, type Part } from '../viewer/dom.js';
import { pinTo, type PictureView } from '../viewer/picture-view.js';
import { createControl, type Control } from './controls.js';

/** How many pixels an arrow key moves a point while Shift is down. */
const STRIDE = 10;

/** `wanted` are the values that have been asked for, which the dials may not have caught up with. */
type Panel = Part<[dials: readonly Dial[], wanted: Settings]>;

/** Without `hasCoordinates`, a point has only its handle. */
export function createPanel(view: PictureView, change: (changes: Settings) => void, hasCoordinates = true): Panel {
  const element = box('pp-panel');
  const handles = view.overlay.appendChild(box('pp-handles'));
  let declared = '';
  let controls: Control[][] = [];

  function controlsFor(dial: Dial): Control[] {
    const set = (value: Dial['value']): void => change({ [dial.name]: value });
    return [createControl(dial, set), ...(dial.kind === 'point' ? [createHandle(dial.name, view, set)] : [])];
  }

  return {
    element,
    show(dials, wanted) {
      // Controls outlive a load unless their declarations change, as one of them may be in a person's hand.
      const declarations = JSON.stringify(dials.map((dial) => ({ ...dial, value: 0, default: 0 })));
      if (declarations !== declared) {
        [declared, controls] = [declarations, dials.map(controlsFor)];
        fill(element, ...controls.map(([control, handle]) => (hasCoordinates || !handle) && control.element));
        fill(handles, ...controls.map(([, handle]) => handle?.element));
      }
      for (const [n, { name, value }] of dials.entries()) {
        for (const control of controls[n]) control.show(Object.hasOwn(wanted, name) ? wanted[name] : value);
      }
    },
  };
}

/** A ring to drag on the picture. */
function createHandle(name: string, view: PictureView, change: (value: string) => void): Control {
  const label = `Move ${name}`;
  const element = el('button', { type: 'button', className: 'pp-handle', ariaLabel: label, title: label });
  let at: Vector = { x: 0, y: 0 };
  let grip: Vector | undefined;

  function moveTo(x: number, y: number): void {
    const { width, height } = view.canvas;
    change(`${clamp(Math.round(x), 0, width - 1)},${clamp(Math.round(y), 0, height - 1)}`);
  }

  element.onpointerdown = (event) => {
    // The view below would take it for the start of a pan.
    event.stopPropagation();
    element.setPointerCapture(event.pointerId);
    const { x, y } = view.placeOf(event);
    grip = { x: x - at.x, y: y - at.y };
  };
  element.onpointermove = (event) => {
    const { x, y } = view.placeOf(event);
    if (grip) moveTo(x - grip.x, y - grip.y);
  };
  element.onpointerup = element.onpointercancel = () => (grip = undefined);
  element.onkeydown = (event) => {
    const step = arrowOf(event);
    if (!step) return;
    event.preventDefault();
    const stride = event.shiftKey ? STRIDE : 1;
    moveTo(at.x + stride * step.x, at.y + stride * step.y);
  };
  return { element, show: (value) => pinTo(element, (at = readPoint(name, value))) };
}
