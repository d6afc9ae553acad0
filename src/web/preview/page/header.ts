import { el, shape, type Child } from '../../viewer/dom.js';

/** A circle of pixels, and the one that is being put. */
const LOGO =
  'M2 0h3v1H2zM1 1h1v1H1zM0 2h1v3H0zM6 2h1v3H6zM1 5h1v1H1zM5 5h1v1H5zM2 6h3v1H2zM3 3h1v1H3zM4 2h1v1H4zM5 1h1v1H5z';

/** The bar at the top. The name leads to the gallery, if `href` is given. */
export function createHeader(href: string | undefined, ...children: Child[]): HTMLElement {
  const parts = [shape('0 0 7 7', LOGO), el('span', {}, 'putpixel')];
  const home = href
    ? el('a', { href, title: 'All scenes', ariaLabel: 'All scenes' }, ...parts)
    : el('div', {}, ...parts);
  home.className = 'pv-home';
  return el('header', { className: 'pv-header' }, home, ...children);
}

/** A button that looks like a link. */
export function link(text: string, onclick: () => unknown): HTMLElement {
  return el('button', { className: 'pv-link', onclick }, text);
}

/** A part of a page, under its heading. */
export function section(title: string, beside: Child, ...children: Child[]): HTMLElement {
  return el('section', {}, el('div', { className: 'pp-row pv-heading' }, el('h2', {}, title), beside), ...children);
}
