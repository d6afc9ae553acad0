// `<putpixel-figure>`: the player in a shadow root, for a module that `render -o a.js` wrote.
import { InputError, messageOf, show } from '../../messages/errors.js';
import type { Settings } from '../../scene/param-types.js';
import type { AnyScene } from '../../scene/scene.js';
import { el, fill } from '../viewer/dom.js';
import style from './element.css';
import { mountScene, PARTS, type Mounted, type MountOptions } from './mount.js';
import { MODULE_FORMAT, SHARED, type FigureModule } from './module.js';

/** How near the screen a figure must come before its module is fetched. */
const NEAR = '200px';

export function defineFigureElement(): void {
  class Figure extends HTMLElement {
    static observedAttributes = ['src', 'frame', 'from', 'frames', 'values', 'controls', 'hide'];

    #root = this.attachShadow({ mode: 'open' });
    #mounted?: Mounted;
    /** What a script has asked for before the module came. */
    #waiting: ((mounted: Mounted) => void)[] = [];
    /** There is one for each start, so a load that finds another has been overtaken. */
    #observer?: IntersectionObserver;

    get frame(): number {
      return this.#mounted?.frame ?? Number(this.getAttribute('frame'));
    }
    // Vue and React assign to a property in place of the attribute of its name.
    set frame(frame: number | string | null | undefined) {
      if (frame === null || frame === undefined) this.removeAttribute('frame');
      else this.setAttribute('frame', String(frame));
    }
    get paused(): boolean {
      return this.#mounted?.paused ?? true;
    }
    get params(): Mounted['params'] {
      return this.#mounted?.params ?? {};
    }
    get state(): unknown {
      return this.#mounted?.state;
    }
    set = (settings: Settings): void => this.#ask((mounted) => mounted.set(settings));
    seek = (frame: number): void => this.#ask((mounted) => mounted.seek(frame));
    play = (): void => this.#ask((mounted) => mounted.play());
    pause = (): void => this.#ask((mounted) => mounted.pause());

    connectedCallback(): void {
      this.disconnectedCallback();
      // The slot shows the children until there is a picture.
      fill(this.#root, el('style', {}, style), el('slot'));
      const observer = new IntersectionObserver(
        (entries) => {
          if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
          observer.disconnect();
          this.#load(observer).catch((error) => this.#observer === observer && this.#fail(error));
        },
        { rootMargin: NEAR },
      );
      (this.#observer = observer).observe(this);
    }

    disconnectedCallback(): void {
      this.#observer?.disconnect();
      this.#mounted?.unmount();
      this.#observer = this.#mounted = undefined;
    }

    attributeChangedCallback(name: string, before: string | null, value: string | null): void {
      if (name === 'frame' && value !== null && this.#mounted) this.seek(value as never);
      else if (this.#observer && value !== before) this.connectedCallback();
    }

    #ask(action: (mounted: Mounted) => void): void {
      if (this.#mounted) action(this.#mounted);
      else this.#waiting.push(action);
    }

    async #load(observer: IntersectionObserver): Promise<void> {
      const figure = await importFigure(this.getAttribute('src'));
      const freshScene = (): Promise<AnyScene> => figure.scene(SHARED);
      const scene = await freshScene();
      if (this.#observer !== observer) return;
      const title = this.querySelector('img')?.alt;
      this.#mounted = mountScene(this.#root, title ? { ...scene, title, description: '' } : scene, freshScene, {
        ...figure.options,
        ...readAttributes(this),
        onDraw: () => {
          this.#root.querySelector('slot')?.remove();
          this.dispatchEvent(new Event('draw', { bubbles: true }));
        },
        onError: (error) => this.#fail(error),
      });
      for (const action of this.#waiting.splice(0)) action(this.#mounted);
    }

    /** Until the player is in sight, the message goes under the children. */
    #fail(error: unknown): void {
      const message = messageOf(error);
      if (this.#root.querySelector('slot')) {
        this.#mounted?.unmount();
        this.#mounted = undefined;
        this.#root.append(el('p', { role: 'alert' }, message));
      }
      this.dispatchEvent(new ErrorEvent('error', { error, message }));
    }
  }
  customElements.define('putpixel-figure', Figure);
}

async function importFigure(src: string | null): Promise<FigureModule> {
  const advice = 'Make one with: putpixel render SCENE -o a.js';
  if (!src) throw new InputError(`<putpixel-figure> needs a module as its src. ${advice}`);
  const { default: figure } = await import(new URL(src, document.baseURI).href).catch((cause) => {
    const hint = location.protocol === 'file:' ? 'A browser loads modules only from a server.' : messageOf(cause);
    throw new InputError(`Cannot load ${show(src)}. ${hint}`, { cause });
  });
  if (figure?.format === MODULE_FORMAT) return figure;
  throw new InputError(`${show(src)} is not a figure's module for this version of putpixel. ${advice}`);
}

function readAttributes(element: Element): MountOptions {
  const options: Record<string, unknown> = {};
  for (const { name, value } of element.attributes) {
    if (['frame', 'from', 'frames'].includes(name)) options[name] = value;
    if (['controls', 'hide'].includes(name)) options[name] = value.match(/[^\s,]+/g) ?? [];
    if (name === 'values') options.set = Object.fromEntries((value.match(/[^\s;][^;]*/g) ?? []).map(readSetting));
  }
  return element.getAttribute('controls') === 'none' ? { ...options, controls: [], hide: PARTS } : options;
}

function readSetting(text: string): string[] {
  const [name, ...value] = text.split('=');
  if (value.length === 0) throw new InputError(`\`values\` takes NAME=VALUE; NAME=VALUE, not ${show(text)}.`);
  return [name.trim(), value.join('=').trim()];
}
