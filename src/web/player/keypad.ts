// A scene's keys: heard from the keyboard, and shown as buttons that say what each does and that a finger can hold.
import { createExactKeyboard } from '../../playback/keyboard.js';
import type { Playable } from '../../playback/session.js';
import type { KeyName } from '../../scene/keys.js';
import { box, el, fill, keyOf } from '../viewer/dom.js';
import { icon, type Icon } from '../viewer/icons.js';
import { SWIPE } from '../viewer/slider.js';

export interface Keypad {
  readonly element: HTMLElement;
  /** Offers a scene's keys, and lights those that are down in the frame on screen. */
  show(playable: Playable, lit: readonly KeyName[]): void;
  /** Takes a `keydown` or a `keyup`, and gives whether the key is the scene's. */
  onKey(event: KeyboardEvent): boolean;
  sample(): KeyName[];
  releaseAll(): void;
}

const CAPS: Record<string, string> = { fire: 'Space', alt: 'Enter' };
const ARROWS = ['left', 'right', 'up', 'down'];
const NAMES: Record<string, string> = { ' ': 'fire', Enter: 'alt', Alt: '' };

/** How long a finger must rest on a key to be no scroll, and how soon after the last it need not. */
const [REST_MS, STEERING_MS] = [150, 1000];

export function createKeypad(onPress: () => void): Keypad {
  const keyboard = createExactKeyboard();
  const element = box('pp-keypad');
  let buttons = new Map<KeyName, HTMLElement>();
  let offered = '';

  function hear(key: KeyName, isDown: boolean): void {
    if (isDown) onPress();
    keyboard.hear(key, isDown ? 'press' : 'release', 0);
  }

  function keyUnder({ clientX: x, clientY: y }: PointerEvent): KeyName | undefined {
    return [...buttons].find(([, button]) => {
      const { left, right, top, bottom } = button.getBoundingClientRect();
      return left <= x && x < right && top <= y && y < bottom;
    })?.[0];
  }

  /** The key that each pointer holds. One that slides over the gap between two keeps the first until then. */
  const held = new Map<number, KeyName>();
  followPresses(element, (event, isDown) => {
    const before = held.get(event.pointerId);
    const key = isDown ? (keyUnder(event) ?? before) : undefined;
    if (key === before) return;
    held.delete(event.pointerId);
    if (before) hear(before, false);
    if (!key) return;
    held.set(event.pointerId, key);
    hear(key, true);
  });

  return {
    element,
    show({ keys = {}, pointer }, lit) {
      if (JSON.stringify([keys, pointer]) !== offered) {
        offered = JSON.stringify([keys, pointer]);
        buttons = new Map(
          (Object.entries(keys) as [KeyName, string][]).map(([key, help]) => [key, buttonFor(key, help)]),
        );
        const pointing = !!pointer && box('pp-row pp-hint', el('kbd', {}, icon('pointer')), pointer);
        const pausing = 'fire' in keys && box('pp-row pp-hint pp-pausing', el('kbd', {}, 'Q'), 'pause');
        fill(element, ...buttons.values(), pointing, pausing);
      }
      for (const [key, button] of buttons) button.classList.toggle('pp-lit', lit.includes(key));
    },
    onKey(event) {
      const name = keyOf(event);
      const key = (NAMES[name] ?? name.replace('Arrow', '').toLowerCase()) as KeyName;
      const isDown = event.type === 'keydown';
      if (!buttons.has(key) || (isDown && event.shiftKey && ARROWS.includes(key))) return false;
      if (!event.repeat) hear(key, isDown);
      return true;
    },
    sample: () => keyboard.sample(0),
    releaseAll: keyboard.releaseAll,
  };
}

function buttonFor(key: KeyName, help: string): HTMLElement {
  const cap = el('kbd', {}, ARROWS.includes(key) ? icon(key as Icon) : (CAPS[key] ?? key.toUpperCase()));
  const ariaLabel = `${CAPS[key] ?? key}: ${help}`;
  // The keyboard has the key itself, so Tab passes the button by.
  return el('button', { type: 'button', className: `pp-row pp-key-${key}`, tabIndex: -1, ariaLabel }, cap, ' ', help);
}

/** Tells of each pointer from its press to its release. A finger that swipes up or down at once is left to scroll the page. */
function followPresses(element: HTMLElement, hear: (event: PointerEvent, isDown: boolean) => void): void {
  const down = new Set<number>();
  const unsure = new Map<number, PointerEvent>();
  let steeredAt = -Infinity;

  function press(event: PointerEvent): void {
    down.add(event.pointerId);
    hear(event, true);
  }

  function settle(id: number): void {
    const first = unsure.get(id);
    if (unsure.delete(id) && first) press(first);
  }

  element.onpointerdown = (event) => {
    element.setPointerCapture(event.pointerId);
    if (event.pointerType !== 'touch' || down.size > 0 || event.timeStamp - steeredAt < STEERING_MS)
      return press(event);
    unsure.set(event.pointerId, event);
    setTimeout(settle, REST_MS, event.pointerId);
  };
  element.onpointermove = (event) => {
    const first = unsure.get(event.pointerId);
    if (first && Math.abs(event.clientY - first.clientY) > SWIPE) unsure.delete(event.pointerId);
    if (down.has(event.pointerId)) hear(event, true);
  };
  element.onpointerup = element.onpointercancel = (event) => {
    if (event.type === 'pointerup') settle(event.pointerId);
    unsure.delete(event.pointerId);
    if (down.delete(event.pointerId)) steeredAt = event.timeStamp;
    hear(event, false);
  };
  element.addEventListener('touchmove', (event) => down.size > 0 && event.preventDefault(), { passive: false });
  // The first would move the focus, which releases every key. The second would open a menu on a long touch.
  for (const type of ['mousedown', 'contextmenu']) element.addEventListener(type, (event) => event.preventDefault());
}
