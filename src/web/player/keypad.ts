// A scene's keys: heard from the keyboard, and shown as buttons that say what each does and that a finger can hold.
import { createExactKeyboard } from '../../playback/keyboard.js';
import type { Playable } from '../../playback/session.js';
import type { KeyName } from '../../scene/keys.js';
import { box, el, fill } from '../viewer/dom.js';
import { icon, type Icon } from '../viewer/icons.js';

export interface Keypad {
  readonly element: HTMLElement;
  /** Offers a scene's keys, and lights those that are down in the frame on screen. */
  show(keys: Playable['keys'], lit: readonly KeyName[]): void;
  /** Takes a `keydown` or a `keyup`, and gives whether the key is the scene's. */
  onKey(event: KeyboardEvent): boolean;
  sample(): KeyName[];
  releaseAll(): void;
}

const CAPS: Record<string, string> = { fire: 'Space', alt: 'Enter' };
const ARROWS = ['left', 'right', 'up', 'down'];

const NAMES: Record<string, string> = { ' ': 'fire', Enter: 'alt', Alt: '' };

const nameOf = ({ key }: KeyboardEvent): KeyName => (NAMES[key] ?? key.replace('Arrow', '').toLowerCase()) as KeyName;

export function createKeypad(onPress: () => void): Keypad {
  const keyboard = createExactKeyboard();
  const element = box('pp-keypad');
  let buttons = new Map<KeyName, HTMLElement>();
  let offered: Playable['keys'];

  function hear(key: KeyName, isDown: boolean): void {
    keyboard.hear(key, isDown ? 'press' : 'release', 0);
    if (isDown) onPress();
  }

  function buttonFor(key: KeyName, help: string): HTMLElement {
    const cap = el('kbd', {}, ARROWS.includes(key) ? icon(key as Icon) : (CAPS[key] ?? key.toUpperCase()));
    // The keyboard has the key itself, so Tab passes the button by.
    const button = el('button', { type: 'button', className: `pp-key-${key}`, tabIndex: -1 }, cap, help);
    button.ariaLabel = `${CAPS[key] ?? key}: ${help}`;
    button.onpointerdown = ({ pointerId }) => {
      button.setPointerCapture(pointerId);
      hear(key, true);
    };
    button.onpointerup = button.onpointercancel = () => hear(key, false);
    // Moving the focus would release every key, this one too.
    button.onmousedown = (event) => event.preventDefault();
    // A long touch would otherwise open a menu.
    button.oncontextmenu = (event) => event.preventDefault();
    return button;
  }

  return {
    element,
    show(keys = {}, lit) {
      if (JSON.stringify(keys) !== JSON.stringify(offered)) {
        offered = keys;
        buttons = new Map(
          (Object.entries(keys) as [KeyName, string][]).map(([key, help]) => [key, buttonFor(key, help)]),
        );
        fill(element, ...buttons.values());
      }
      for (const [key, button] of buttons) button.classList.toggle('pp-lit', lit.includes(key));
    },
    onKey(event) {
      const key = nameOf(event);
      const isDown = event.type === 'keydown';
      if (!buttons.has(key) || (isDown && event.shiftKey && ARROWS.includes(key))) return false;
      if (!event.repeat) hear(key, isDown);
      return true;
    },
    sample: () => keyboard.sample(0),
    releaseAll: keyboard.releaseAll,
  };
}
