// Icons of 8 by 8 pixels, and buttons that show one.
import { el, fill, shape } from './dom.js';

/** Each is its rows from the top, a byte a row. */
const ICONS = {
  play: '4070 7c7f 7c70 4000',
  pause: '6666 6666 6666 6600',
  back: '4246 4e5e 4e46 4200',
  forward: '4262 727a 7262 4200',
  restart: '0878 8c88 8282 827c',
  plus: '0018 187e 7e18 1800',
  minus: '0000 007e 7e00 0000',
  fit: 'e781 8100 0081 81e7',
  pointer: '4060 7078 7c70 5808',
  up: '0000 183c 7eff 0000',
  down: '0000 ff7e 3c18 0000',
  left: '040c 1c3c 3c1c 0c04',
  right: '2030 383c 3c38 3020',
  logo: '3844 8a92 8244 3800',
};

export type Icon = keyof typeof ICONS;

export function icon(name: Icon): SVGSVGElement {
  const rows = ICONS[name].match(/\w\w/g) ?? [];
  const squares = rows.flatMap((row, y) =>
    [0, 1, 2, 3, 4, 5, 6, 7].filter((x) => parseInt(row, 16) & (0x80 >> x)).map((x) => `M${x} ${y}h1v1h-1z`),
  );
  const svg = shape('0 0 8 8', squares.join(''));
  svg.classList.add('pp-icon');
  return svg;
}

/** Gives a button its icon, and the name that a screen reader and a tooltip have for it. */
export function setIcon(button: HTMLButtonElement, name: Icon, label: string): void {
  if (button.ariaLabel === label) return;
  button.ariaLabel = button.title = label;
  fill(button, icon(name));
}

export function iconButton(name: Icon, label: string, onclick: () => void): HTMLButtonElement {
  const button = el('button', { type: 'button', className: 'pp-icon-button', onclick });
  setIcon(button, name, label);
  return button;
}
