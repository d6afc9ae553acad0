// A scene as a frame source, which looks over what it draws for the mistakes that throw nothing.
import { isIndexed, type AnyPicture } from '../formats/image.js';
import { usedIndices } from '../raster/indices.js';
import type { FrameReader, FrameSource } from './source.js';
import type { OrderOptions } from './playlist.js';
import type { Clip, ClipOptions } from '../load/prepare.js';
import { SceneError } from '../messages/errors.js';
import { formatHexColor, type Rgb } from '../raster/palette.js';
import { colorTable, copyPicture, type Picture } from '../raster/picture.js';
import { createNotes, describeNotes } from '../scene/warnings.js';
import { startRun } from '../scene/run.js';
import type { Run } from '../scene/scene.js';
import type { Stage } from '../scene/stage.js';
import { changedArea } from '../formats/changed-area.js';

/** A scene's frames, whose `review` tells of what has been found in those that were read. */
export function reviewedSource(
  clip: Clip,
  options: Partial<ClipOptions> & Pick<OrderOptions, 'loop' | 'pingPong'>,
): FrameSource {
  const { loop, frames } = clip.stage.scene;
  // A scene promises its loop only of itself whole, with its own keys.
  const isWhole = clip.from === 0 && clip.count === frames && options.keys === undefined;
  const promisesLoop = loop && isWhole && options.loop === undefined && !options.pingPong;
  const found: string[] = [];
  const isBuiltIn = typeof options.scene === 'string' && clip.file === undefined;
  const notes = createNotes();
  const watched = sceneSource(clip, (stage) => ({ ...stage, notes }));
  /** The colours that were seen, up to the second. */
  const colors = new Set<Rgb>();
  /** Kept so that checking a loop costs one more frame, and not a second run. */
  let first: AnyPicture | undefined;
  let latest: FrameReader | undefined;

  function look(picture: Picture): void {
    const used = usedIndices(picture.pixels);
    if (colors.size === 0) found.push(...describeStrayIndex(used, picture.palette.length));
    colorTable(picture.palette).forEach((color, index) => used[index] && colors.add(color));
  }

  const open: FrameSource['open'] = (onSkip, isBorrowed) => {
    const read = (latest = watched.open(onSkip, isBorrowed));
    return async (frame) => {
      const picture = await read(frame);
      if (frame === 0) first = copyPicture(picture as Picture);
      if (colors.size < 2 && picture && isIndexed(picture)) look(picture);
      return picture;
    };
  };

  async function comesRound(): Promise<boolean> {
    try {
      const ends = [first ?? (await watched.open()(0)), await (latest ?? watched.open())(frames)] as Picture[];
      return changedArea(ends[0], ends[1]) === undefined;
    } catch (error) {
      // That frame is no part of the round, so its failure only breaks the promise.
      if (error instanceof SceneError) return false;
      throw error;
    }
  }

  async function review(): Promise<void> {
    // A built-in scene is meant to lose its words in a thumbnail.
    const drawn = [...found, ...describeNotes(isBuiltIn ? { ...notes, isTextLeftOut: false } : notes)];
    if (drawn.length === 0 && colors.size === 1) drawn.push(...[...colors].map(describeFlat));
    if (promisesLoop && !(await comesRound())) {
      drawn.push(
        `The scene says loop: true, but frame ${frames} differs from frame 0. Render it with --loop auto to look for a length that loops.`,
      );
    }
    for (const warning of drawn) options.onWarning?.(warning);
  }
  return { ...watched, open, review };
}

function describeStrayIndex(used: Uint8Array, paletteLength: number): string[] {
  const stray = used.indexOf(1, paletteLength);
  if (stray < 0) return [];
  return [
    `The first frame uses index ${stray}, but the palette ends at ${paletteLength - 1}, so it shows black. ` +
      'Give the scene a longer palette, or take indices from makecol.',
  ];
}

function describeFlat(color: Rgb): string {
  return `Every frame is one flat colour, ${formatHexColor(color)}. If that is not meant, look for a coordinate that is NaN or off the screen.`;
}

/** Few enough that progress and an abort are not kept waiting. */
const UPDATES_AT_ONCE = 64;

/** Each opening is a run from fresh modules. `alter` may change its stage first, so as to watch it. */
export function sceneSource(clip: Clip, alter = (stage: Stage) => stage): FrameSource {
  const { name, stage, from, count, files } = clip;
  const { width, height, scene } = stage;
  return {
    ...{ name, width, height, fps: scene.fps, from, count, files, clip },
    hasPalette: true,
    open(onSkip, isBorrowed) {
      let run: Run | undefined;
      return async (frame) => {
        run ??= startRun(alter(await clip.freshStage()));
        while (run.frame + 1 < frame) {
          run.step();
          if (run.frame % UPDATES_AT_ONCE === UPDATES_AT_ONCE - 1) await onSkip?.(run.frame);
        }
        return isBorrowed ? run.draw(frame) : copyPicture(run.draw(frame));
      };
    },
  };
}
