// Pixels that tell of each read and write. The library draws on such pixels one at a time, and on real ones at full speed.
import type { Scene } from '../scene/scene.js';
import type { Stage } from '../scene/stage.js';
import { listenToCalls, makeCall, type CallListener } from './watch-calls.js';

export interface PixelWatcher {
  onRead?(offset: number): void;
  onWrite?(offset: number, index: number, previous: number): void;
  /** The element of `source` is about to be copied by `pixels.set`. */
  onCopy?(source: ArrayLike<number>, position: number): void;
}

/** Stands in for `pixels`, which lie from `start` on in their bitmap. */
export function watchPixels(pixels: Uint8Array, watcher: PixelWatcher, start = 0): Uint8Array {
  // An array's own methods do the same as a typed array's, and go through a proxy.
  const writers: Record<string, (...args: never[]) => unknown> = {
    fill: Array.prototype.fill,
    copyWithin: Array.prototype.copyWithin,
    reverse: Array.prototype.reverse,
    set(source: ArrayLike<number>, offset = 0) {
      const values = Uint8Array.from(source);
      if (offset < 0 || offset + values.length > pixels.length) throw new RangeError('offset is out of bounds');
      values.forEach((value, position) => {
        watcher.onCopy?.(source, position);
        watched[Math.trunc(offset) + position] = value;
      });
    },
  };

  function subarray(...range: number[]): Uint8Array {
    const part = pixels.subarray(...range);
    return watchPixels(part, watcher, start + part.byteOffset - pixels.byteOffset);
  }

  function method(name: string | symbol, own: (...args: unknown[]) => unknown): unknown {
    if (name === 'constructor') return own;
    if (name === 'subarray') return subarray;
    if (typeof name === 'symbol' || !Object.hasOwn(writers, name)) return own.bind(pixels);
    const write = (args: unknown[]): unknown => Reflect.apply(writers[name], watched, args);
    // Only the screen's writes are watched.
    return (...args: unknown[]) => (watcher.onWrite ? makeCall(`screen.pixels.${name}`, args, write) : write(args));
  }

  const offsetOf = (name: string | symbol): number => (typeof name === 'string' ? Number(name) : NaN);
  const watched: Uint8Array = new Proxy(pixels, {
    get(_, name) {
      const offset = offsetOf(name);
      const value = Number.isNaN(offset) ? Reflect.get(pixels, name) : pixels[offset];
      if (offset >= 0 && value !== undefined) watcher.onRead?.(start + offset);
      return typeof value === 'function' ? method(name, value) : value;
    },
    set(_, name, value) {
      const offset = offsetOf(name);
      if (Number.isNaN(offset)) return Reflect.set(pixels, name, value);
      const previous = pixels[offset];
      pixels[offset] = value;
      if (previous !== undefined) watcher.onWrite?.(start + offset, pixels[offset], previous);
      return true;
    },
  });
  return watched;
}

export interface ScreenWatcher extends Pick<PixelWatcher, 'onCopy'> {
  /** Hears of the library's calls, and of those such as `pixels.fill(3)`. */
  onCall?: CallListener;
  /** A write that is not `isSeen` went round the watch, by way of `pixels.buffer`, and shows only in what it changed. */
  onWrite(offset: number, index: number, isSeen: boolean): void;
  onDraw?(...args: Parameters<Scene['draw']>): void;
}

/** The same stage for one run, whose draws are watched: all of them, or those that can show in one frame. */
export function watchScreen(stage: Stage, watcher: ScreenWatcher, frame?: number): Stage {
  const first = stage.scene.clear === false ? 0 : (frame ?? 0);
  const known = new Uint8Array(stage.width * stage.height);
  let watched: Uint8Array | undefined;

  function onWrite(offset: number, index: number, previous: number): void {
    if (previous !== known[offset]) watcher.onWrite(offset, previous, false);
    watcher.onWrite(offset, (known[offset] = index), true);
  }

  const draw: Scene['draw'] = (screen, context) => {
    if (context.frame < first) return (stage.scene as Scene).draw(screen, context);
    const { pixels } = screen;
    known.set(pixels);
    Object.assign(screen, { pixels: (watched ??= watchPixels(pixels, { ...watcher, onWrite })) });
    try {
      watcher.onDraw?.(screen, context);
      listenToCalls(watcher.onCall);
      (stage.scene as Scene).draw(screen, context);
    } finally {
      listenToCalls(undefined);
      Object.assign(screen, { pixels });
    }
    for (let at = 0; at < pixels.length; at++) if (pixels[at] !== known[at]) watcher.onWrite(at, pixels[at], false);
  };
  return { ...stage, isTraced: frame !== undefined, scene: { ...stage.scene, draw } };
}
