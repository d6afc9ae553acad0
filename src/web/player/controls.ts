// One control for each kind of parameter, made from its declaration.
import { exponentOf, turnDial, type Dial, type NumberDial } from '../../playback/dials.js';
import { arrowOf, box, el, type Part } from '../viewer/dom.js';
import { createSlider, setSlider } from '../viewer/slider.js';

type Value = Dial['value'];

export type Control = Part<[Value]>;

/** `change` gets every value that the person gives, as they give it. */
export function createControl(dial: Dial, change: (value: Value) => void): Control {
  const { label: name = dial.name, help } = dial;
  const { field, below, show } = partsOf({ ...dial, name }, change);
  // A label would pass a click on to the first of a point's two fields.
  const head = el(dial.kind === 'point' ? 'div' : 'label', { className: 'pp-row' }, el('span', {}, name), field);
  return { element: box('pp-dial', head, below, help && el('p', { className: 'pp-quiet pp-small' }, help)), show };
}

interface Parts extends Pick<Control, 'show'> {
  field: HTMLElement;
  below?: HTMLElement;
}

function partsOf(dial: Dial, change: (value: Value) => void): Parts {
  switch (dial.kind) {
    case 'number':
      return numberParts(dial, change);
    case 'boolean': {
      const field = el('input', { type: 'checkbox', onchange: () => change(field.checked) });
      return { field, show: (value) => (field.checked = String(value) === 'true') };
    }
    case 'choice': {
      const options = dial.choices.map((value) => el('option', { value }, value));
      const field = el('select', { ariaLabel: dial.name, onchange: () => change(field.value) }, ...options);
      return { field, show: (value) => (field.value = value as string) };
    }
    case 'color': {
      const field = el('input', { type: 'color', oninput: () => change(field.value) });
      return { field, show: (value) => (field.value = value as string) };
    }
    case 'text': {
      const field = el('input', { spellcheck: false, oninput: () => change(field.value) });
      return { field, show: (value) => showUnlessTyping(field, value) };
    }
    case 'point': {
      const changeBoth = (): void => change(fields.map((field) => Number(field.value)).join());
      const fields = ['x', 'y'].map((axis) => numberField(`${dial.name} ${axis}`, changeBoth));
      const show = (value: Value): void =>
        String(value)
          .split(',')
          .forEach((part, axis) => showUnlessTyping(fields[axis], part));
      return { field: box('pp-row', ...fields), show };
    }
  }
}

function numberParts(dial: NumberDial, change: (value: number) => void): Parts {
  const { name, integer } = dial;
  const [min, max] = [dial.min ?? -Infinity, dial.max ?? Infinity];
  const [lowest, highest] = integer ? [Math.ceil(min), Math.floor(max)] : [min, max];
  const limit = (value: number): number => Math.min(Math.max(integer ? Math.round(value) : value, lowest), highest);
  const field = numberField(name, () => change(limit(field.valueAsNumber)));
  field.step = integer ? '1' : 'any';
  let current = dial.value;
  // A browser's own steps, 1 or a hundredth of the range, are far too coarse for a number such as 0.005.
  function turn(event: KeyboardEvent, direction = 0): void {
    if (direction === 0) return;
    event.preventDefault();
    field.valueAsNumber = turnDial({ ...dial, value: current }, direction > 0 ? 1 : -1) as number;
    change(field.valueAsNumber);
  }
  field.onkeydown = (event) => turn(event, -(arrowOf(event)?.y ?? 0));
  const show = (value: Value): void => showUnlessTyping(field, (current = Number(value)));
  if (!Number.isFinite(highest - lowest) || highest === lowest) return { field, show };

  // Between 100 and 1000 round values lie along the slider.
  let [left, right] = sliderEnds(dial.default, lowest, highest);
  const exponent = exponentOf((right - left) / 100);
  const round = (value: number): number => Number(`${Math.round(value / 10 ** exponent)}e${exponent}`);
  const slider = createSlider(name, (value) => change(limit(integer ? value : round(value))));
  slider.step = field.step;
  slider.onkeydown = (event) => {
    const { x = 0, y = 0 } = arrowOf(event) ?? {};
    turn(event, x - y);
  };
  return {
    field,
    below: slider,
    show(value) {
      show(value);
      [left, right] = [Math.min(left, current), Math.max(right, current)];
      setSlider(slider, current, left, right);
    },
  };
}

/** A vast limit, such as 8192 for a radius of 50, would leave the useful values a few pixels. The field reaches past the ends. */
function sliderEnds(usual: number, lowest: number, highest: number): [left: number, right: number] {
  const size = Math.abs(usual);
  const isVast = size > 0 && highest - lowest > Math.max(100 * size, 1000);
  return isVast ? [Math.max(lowest, -4 * size), Math.min(highest, 4 * size)] : [lowest, highest];
}

function numberField(label: string, onValid: () => void): HTMLInputElement {
  const field = el('input', { type: 'number', step: 'any', ariaLabel: label });
  field.oninput = () => field.value !== '' && onValid();
  return field;
}

/** The `1` that begins `15` may be out of range, so a field shows the value in force only once it is left, or on Enter. */
function showUnlessTyping(field: HTMLInputElement, value: Value): void {
  const show = (): void => void (field.value = String(value));
  field.onblur = show;
  field.onkeyup = ({ key }) => void (key === 'Enter' && show());
  if (!field.matches(':focus')) show();
}
