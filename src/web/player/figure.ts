// The script of a page that holds one scene and nothing else.
import type { AnyScene } from '../../scene/scene.js';
import { frameInHash, readPageData } from '../viewer/page-data.js';
import { mountScene } from './mount.js';
import type { FigureOptions } from './packed.js';

export function start(scene: AnyScene, freshScene: () => Promise<AnyScene>): void {
  const options = readPageData<FigureOptions>();
  const mounted = mountScene(document.body, scene, freshScene, { ...options, frame: frameInHash() ?? options.frame });
  addEventListener('hashchange', () => {
    const frame = frameInHash();
    if (frame !== undefined) mounted.seek(frame);
  });
  // In an iframe, this would take the keys from the page around.
  if (top === self) document.querySelector<HTMLElement>('.pp-mounted')?.focus();
}
