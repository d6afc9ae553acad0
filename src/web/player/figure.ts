// The script of a figure: a page that holds one scene and nothing else.
import type { AnyScene } from '../../scene/scene.js';
import { frameInHash, readPageData } from '../viewer/page-data.js';
import { mount, type MountOptions } from './mount.js';

export function start(scene: AnyScene): void {
  const options = readPageData<MountOptions>();
  const mounted = mount(document.body, scene, { ...options, frame: frameInHash() ?? options.frame });
  addEventListener('hashchange', () => {
    const frame = frameInHash();
    if (frame !== undefined) mounted.seek(frame);
  });
  // In an iframe, this would take the keys from the page around.
  if (top === self) document.querySelector<HTMLElement>('.pp-mounted')?.focus();
}
