// A range input that a finger can scroll past.
import { el } from './dom.js';

/** How far a finger moves, in CSS pixels, before it is clear which way it is going. */
export const SWIPE = 8;

/** A browser moves a slider as soon as a finger lands. This one waits until the finger goes sideways, or has tapped. */
export function createSlider(label: string, change: (value: number) => void): HTMLInputElement {
  const slider = el('input', { type: 'range', ariaLabel: label });
  let unsure: { from: PointerEvent; value?: number } | undefined;

  function accept(): void {
    const value = unsure?.value;
    unsure = undefined;
    if (value !== undefined) change(value);
  }

  slider.oninput = () => {
    if (!unsure) return change(slider.valueAsNumber);
    unsure.value = slider.valueAsNumber;
    slider.value = slider.defaultValue;
  };
  slider.onpointerdown = (from) => void (unsure = from.pointerType === 'touch' ? { from } : undefined);
  slider.onpointermove = ({ clientX, clientY }) => {
    if (!unsure) return;
    const [across, down] = [clientX - unsure.from.clientX, clientY - unsure.from.clientY].map(Math.abs);
    if (across > Math.max(SWIPE, down)) accept();
  };
  // A scroll ends the pointer without this, and only later the touch.
  slider.onpointerup = accept;
  for (const type of ['touchend', 'touchcancel']) slider.addEventListener(type, () => (unsure = undefined));
  return slider;
}

/** The default value is where it goes back to while a finger may yet scroll. */
export function setSlider(slider: HTMLInputElement, value: number, min: number, max: number): void {
  Object.assign(slider, { min, max, value, defaultValue: value });
}
