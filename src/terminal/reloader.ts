// Loads the scene again when the player asks, a dial is turned or a file is saved.
import { once } from 'node:events';
import { watch, type Reading, type Round } from '../files/watch.js';
import type { Settings } from '../scene/param-types.js';
import { turnDial, type Dial } from '../playback/dials.js';
import type { ScenePlayback, SceneThread } from './scene-thread.js';

/** The ways to another run. */
export interface Reloader {
  /** The dials that two keys can turn up and down, as they were last turned. */
  dials(): Dial[];
  turn(dial: Dial, direction: 1 | -1): void;
  restart(): void;
  stop(): void;
}

/** How a reloader works. */
export interface ReloaderOptions {
  thread: SceneThread;
  /** `Date.now()` before the scene was first read. */
  readAt: number;
  /** Whether a save leaves the run at its frame. */
  keepsPlace: boolean;
  /** A save has been loaded. */
  onReload(): void;
}

const TURNABLE: Dial['kind'][] = ['number', 'boolean', 'choice'];

/** Starts watching the files of the scene that is playing. */
export function startReloader(
  playback: ScenePlayback,
  { thread, readAt, keepsPlace, onReload }: ReloaderOptions,
): Reloader {
  const given = playback.current.request;
  let turned: Settings = {};
  const watching = new AbortController();

  async function load(cause: 'save' | 'key'): Promise<Reading> {
    const isSave = cause === 'save';
    const isTurned = Object.keys(turned).length > 0;
    const request = isTurned ? { ...given, set: { ...given.set, ...turned } } : given;
    let outcome = await playback.load(request, isSave && keepsPlace);
    if (outcome === 'failed' && isSave && isTurned) {
      // The edit may have removed a parameter that was turned, or narrowed its range.
      outcome = await playback.load(given, keepsPlace);
      if (outcome === 'loaded') turned = {};
    }
    if (outcome === 'loaded' && isSave) onReload();
    return { files: playback.current.outline.files, isPartial: outcome === 'failed' };
  }

  // The load itself may hang, and only the next can then end it.
  const onSave = ({ signal, onRead }: Round): Promise<Reading> => {
    thread.onRead = onRead;
    return Promise.race([load('save'), once(signal, 'abort').then(() => ({}))]);
  };
  void watch(playback.current.outline.files, onSave, { readAt, signal: watching.signal });
  return {
    dials: () =>
      (playback.current.outline.dials ?? [])
        .filter(({ kind, isHidden }) => TURNABLE.includes(kind) && !isHidden)
        .map((dial) => (Object.hasOwn(turned, dial.name) ? ({ ...dial, value: turned[dial.name] } as Dial) : dial)),
    turn(dial, direction) {
      const value = turnDial(dial, direction);
      if (value === dial.value) return;
      turned = { ...turned, [dial.name]: value };
      void load('key');
    },
    restart: () => void load('key'),
    stop: () => watching.abort(),
  };
}
