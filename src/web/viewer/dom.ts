// Makes elements. Text only ever becomes a text node, so nothing that a user wrote can turn into markup.
/// <reference lib="dom" preserve="true" />
/// <reference lib="dom.iterable" />

export type Child = Node | string | false | undefined;

/** A piece of a page, and the way to bring it up to date. */
export interface Part<Shown extends unknown[]> {
  readonly element: HTMLElement;
  show(...shown: Shown): void;
}

type Tags = HTMLElementTagNameMap;

/** An element with the given properties. `false` and `undefined` are left out of its children. */
export function el<Tag extends keyof Tags>(
  tag: Tag,
  properties: Partial<Tags[Tag]> = {},
  ...children: Child[]
): Tags[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  fill(element, ...children);
  return element;
}

/** A `div` of a class. */
export function box(className: string, ...children: Child[]): HTMLDivElement {
  return el('div', { className }, ...children);
}

/** Text that stands back. */
export function quiet(text?: string): HTMLElement {
  return el('span', { className: 'pp-quiet' }, text);
}

export function swatch(color: string): HTMLElement {
  const element = el('span', { className: 'pp-swatch' });
  element.style.background = color;
  return element;
}

/** Replaces an element's children. */
export function fill(element: ParentNode, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

/** Sets an element's text if it differs, which keeps a selection in it, and a screen reader quiet. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** An SVG of one path, which screen readers skip. */
export function shape(viewBox: string, path: string): SVGSVGElement {
  const [svg, child] = (['svg', 'path'] as const).map((tag) =>
    document.createElementNS('http://www.w3.org/2000/svg', tag),
  );
  svg.setAttribute('viewBox', viewBox);
  svg.setAttribute('preserveAspectRatio', 'none');
  svg.ariaHidden = 'true';
  child.setAttribute('d', path);
  svg.append(child);
  return svg as SVGSVGElement;
}

/** Whether a key is meant for the control that has the focus, or for the browser, and so is no shortcut. */
export function isKeyTaken(event: KeyboardEvent): boolean {
  const { target, key, defaultPrevented } = event;
  if (defaultPrevented || hasModifier(event)) return true;
  const control = target as Element;
  if (control.matches('[type=range]')) return /^(Arrow|Page|Home|End)/.test(key);
  if (control.matches('button:not(.pp-handle), a, summary, [type=checkbox], [type=color]'))
    return key === ' ' || key === 'Enter';
  return control.matches('input, select, textarea');
}

export const hasModifier = ({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean => ctrlKey || metaKey || altKey;

/** A key's name, with letters in lower case. A letter of another alphabet stands for the key in its place on a US keyboard. */
export function keyOf({ key, code }: KeyboardEvent): string {
  if (key.length > 1) return key;
  const place = { Comma: ',', Period: '.' }[code] ?? /^Key(.)$/.exec(code)?.[1];
  return (key > '~' && place ? place : key).toLowerCase();
}

/** What each key does. A key is named as `keyOf` names it, or as in `Shift+ArrowUp`. */
export type Shortcuts = Record<string, () => void>;

/** Does what the key is for, if anything, and then keeps it from the browser. */
export function runShortcut(event: KeyboardEvent, shortcuts: Shortcuts): void {
  const action = shortcuts[event.shiftKey && arrowOf(event) ? `Shift+${event.key}` : keyOf(event)];
  if (action === undefined) return;
  event.preventDefault();
  action();
}

/** The step that an arrow key stands for. */
export function arrowOf({ key }: KeyboardEvent): { x: number; y: number } | undefined {
  const along = (less: string, more: string): number => Number(key === more) - Number(key === less);
  return key.startsWith('Arrow')
    ? { x: along('ArrowLeft', 'ArrowRight'), y: along('ArrowUp', 'ArrowDown') }
    : undefined;
}
