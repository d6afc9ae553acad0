// Makes a loaded scene traceable under Node: it runs the source again, and finds the place of each write in it.
import { isAbsolute } from 'node:path';
import { IN_PACKAGE, isLibrary, traceOf, unbundle, type Place } from '../load/source-places.js';
import type { Clip } from '../load/prepare.js';
import type { Stage } from '../scene/stage.js';
import { tracePixels, type PixelTrace, type Write } from './trace-pixels.js';
import { createWatchedLibrary, type WatchedLibrary } from './watch-calls.js';

export interface Traceable {
  /** Its scene calls putpixel by way of `library`. */
  stage: Stage;
  library: WatchedLibrary;
  trace(frame: number, offsets: readonly number[]): PixelTrace[];
  /** Where in the scene's source a write was made, and then each place that led there. */
  placesOf(write: Pick<Write, 'trace'>): Place[];
}

export async function makeTraceable(clip: Clip): Promise<Traceable> {
  const library = createWatchedLibrary();
  const traceable = await clip.freshStage(library.wrap);

  // Thousands of traces name the same few files, and to judge one is to search the disk.
  const judged = new Map<string, boolean>();
  function isScenes(path: string): boolean | undefined {
    if (!judged.has(path)) judged.set(path, isAbsolute(path) && !isLibrary(path));
    return judged.get(path);
  }

  return {
    stage: traceable,
    library,
    trace: (frame, offsets) => tracePixels(traceable, frame, offsets, library),
    placesOf({ trace }) {
      const frames = traceOf(trace).filter((place) => isScenes(place.file));
      const compiled = frames.flatMap((place) => unbundle(place) ?? []);
      // Of code that Node loaded, only the innermost call is sure to be the scene's, and not whoever asked for the frame.
      const places = compiled.length > 0 ? compiled : frames.slice(0, 1);
      const written = places.filter((place) => !IN_PACKAGE.test(place.file));
      return written.length > 0 ? written : places;
    },
  };
}
