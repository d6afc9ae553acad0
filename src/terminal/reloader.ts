// Loads the scene again when the player asks, a dial is turned or a file is saved.
import { once } from 'node:events';
import { watch, type Reading, type Round } from '../files/watch.js';
import type { Settings } from '../scene/param-types.js';
import { turnDial, type Dial } from '../playback/dials.js';
import type { ScenePlayback, SceneThread } from './scene-thread.js';

/** The ways to another run. */
export interface Reloader {
  /** The chosen one of the dials that two keys can turn up and down, as it was last turned. */
  dial(): Dial | undefined;
  choose(direction: 1 | -1): void;
  turn(direction: 1 | -1): void;
  restart(): void;
  stop(): void;
}

/** How a reloader works. */
export interface ReloaderOptions {
  thread: SceneThread;
  /** `Date.now()` before the scene was first read. */
  readAt: number;
  /** While it records, a save starts the run again. Otherwise the run keeps its frame. */
  isRecording: boolean;
}

const TURNABLE: Dial['kind'][] = ['number', 'boolean', 'choice'];

/** Starts watching the files of the scene that is playing. `onReload` hears that a save has been loaded. */
export function startReloader(playback: ScenePlayback, options: ReloaderOptions, onReload: () => void): Reloader {
  const { thread, readAt, isRecording } = options;
  const given = playback.current.request;
  let turned: Settings = {};
  let chosen = 0;
  const watching = new AbortController();

  async function load(cause: 'save' | 'key'): Promise<Reading> {
    const isSave = cause === 'save';
    const isTurned = Object.keys(turned).length > 0;
    const request = isTurned ? { ...given, set: { ...given.set, ...turned } } : given;
    let outcome = await playback.load(request, isSave && !isRecording);
    if (outcome === 'failed' && isSave && isTurned) {
      // The edit may have removed a parameter that was turned, or narrowed its range.
      outcome = await playback.load(given, !isRecording);
      if (outcome === 'loaded') turned = {};
    }
    if (outcome === 'loaded' && isSave) onReload();
    return { files: playback.current.outline.files, isPartial: outcome === 'failed' };
  }

  function dial(): Dial | undefined {
    const { dials = [] } = playback.current.outline;
    const turnable = dials.filter(({ kind, isHidden }) => TURNABLE.includes(kind) && !isHidden);
    const found = turnable.at(chosen % turnable.length);
    return found && Object.hasOwn(turned, found.name) ? ({ ...found, value: turned[found.name] } as Dial) : found;
  }

  // The load itself may hang, and only the next can then end it.
  const onSave = ({ signal, onRead }: Round): Promise<Reading> => {
    thread.onRead = onRead;
    return Promise.race([load('save'), once(signal, 'abort').then(() => ({}))]);
  };
  void watch(playback.current.outline.files, onSave, { readAt, signal: watching.signal });
  return {
    dial,
    choose: (direction) => void (chosen += direction),
    turn(direction) {
      const before = dial();
      if (!before) return;
      const value = turnDial(before, direction);
      if (value === before.value) return;
      turned = { ...turned, [before.name]: value };
      void load('key');
    },
    restart: () => void load('key'),
    stop: () => watching.abort(),
  };
}
