// The `putpixel/element` entry point, which defines `<putpixel-figure>`. On a server it does nothing.
/// <reference lib="dom" preserve="true" />
import { defineFigureElement } from './web/player/element.js';
import type { Mounted } from './web/player/mount.js';

declare global {
  interface HTMLElementTagNameMap {
    'putpixel-figure': HTMLElement & Omit<Mounted, 'unmount'>;
  }
}

if (globalThis.customElements && !customElements.get('putpixel-figure')) defineFigureElement();
