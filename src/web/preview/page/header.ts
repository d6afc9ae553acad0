import { box, el, type Child } from '../../viewer/dom.js';
import { icon } from '../../viewer/icons.js';

/** The bar at the top. The name leads to the gallery, if `href` is given. */
export function createHeader(href: string | undefined, ...children: Child[]): HTMLElement {
  const parts = [icon('logo'), el('span', {}, 'putpixel')];
  const home = href
    ? el('a', { href, title: 'All scenes', ariaLabel: 'All scenes' }, ...parts)
    : el('div', {}, ...parts);
  home.className = 'pp-row pv-home';
  return el('header', { className: 'pp-row pv-header' }, home, ...children);
}

/** A button that looks like a link. */
export function link(text: string, onclick: () => unknown): HTMLElement {
  return el('button', { className: 'pp-link pp-small', onclick }, text);
}

/** A part of a page, under its heading. */
export function section(title: string, beside: Child, ...children: Child[]): HTMLElement {
  const heading = box('pp-row pv-heading', el('h2', {}, title), beside);
  return el('section', { className: 'pp-stack' }, heading, ...children);
}
