// Runs the scenes in a scene's parameters beside it, and shows their frames in its palette.
import { nearestIndex, type Rgb } from '../raster/palette.js';
import { renumber, usedIndices } from '../raster/indices.js';
import type { Picture } from '../raster/picture.js';
import type { SceneView } from './param-types.js';
import type { RunPalette } from './run-palette.js';
import type { Run } from './scene.js';
import type { Stage } from './stage.js';

export interface InnerRuns {
  /** By the name of their parameter. */
  readonly views: Readonly<Record<string, SceneView>>;
  /** Updates each to the moment of a frame of the outer scene. */
  follow(frame: number): void;
  /** Draws them all for a frame, so that they share the palette's room. */
  draw(): void;
}

/** Keeps a product such as 29.97 × n ÷ 29.97 from being floored to the whole number below. */
const SLACK = 1e-6;

export function startInnerRuns(
  outer: Stage,
  palette: RunPalette,
  start: (stage: Stage, name: string) => Run,
): InnerRuns {
  /** Those whose pixels show the present frame. */
  const drawn = new Set<Run>();
  const parts = Object.entries(outer.inner).map(([name, stage]) => {
    const [run, pixels] = [start(stage, name), new Uint8Array(stage.width * stage.height)];
    const view: SceneView = {
      width: stage.width,
      height: stage.height,
      opaque: true,
      state: run.state,
      get frame() {
        return Math.max(run.frame, 0);
      },
      // Outside a draw, few scenes look at the picture, so it is drawn only for those that do.
      get pixels() {
        if (!drawn.has(run)) draw([{ run, pixels }]);
        return pixels;
      },
    };
    return { name, fps: stage.scene.fps, run, pixels, view };
  });

  function draw(chosen: { run: Run; pixels: Uint8Array }[]): void {
    const pictures = chosen.map(({ run }) => run.draw());
    const colors = pictures.map(colorsShown);
    const { choices, unplaced } = palette.choose(colors.flat());
    if (outer.notes) outer.notes.unplacedColors = Math.max(outer.notes.unplacedColors, unplaced);
    chosen.forEach((part, n) => {
      const indices = new Uint8Array(256);
      colors[n].forEach((color, index) => (indices[index] = palette.borrow(choices[nearestIndex(choices, color)])));
      part.pixels.set(renumber(pictures[n].pixels, indices, { isBorrowed: true }));
      drawn.add(part.run);
    });
  }

  return {
    views: Object.fromEntries(parts.map(({ name, view }) => [name, view])),
    follow(frame) {
      for (const part of parts) {
        const target = Math.floor((frame * part.fps) / outer.scene.fps + SLACK);
        while (part.run.frame < target) part.run.step();
      }
      drawn.clear();
    },
    draw() {
      if (parts.length > 0) draw(parts);
    },
  };
}

/** The palette, with a gap for each index that the picture does not have. */
function colorsShown({ pixels, palette }: Picture): Rgb[] {
  const colors: Rgb[] = [];
  usedIndices(pixels).forEach((isUsed, index) => isUsed && (colors[index] = palette[index] ?? 0));
  return colors;
}
