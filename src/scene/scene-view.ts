// Runs the scenes in a scene's parameters beside it, and shows their frames in its palette.
import type { Palette, Rgb } from '../raster/palette.js';
import type { Picture } from '../raster/picture.js';
import { addColors, createPaletteSwap } from './palette-mapping.js';
import type { SceneView } from './param-types.js';
import type { Run } from './scene.js';
import type { Stage } from './stage.js';

export interface InnerRuns {
  /** By the name of their parameter. */
  readonly views: Readonly<Record<string, SceneView>>;
  /** Updates each to the moment of a frame of the outer scene. */
  follow(frame: number): void;
  /** Draws each for a frame with this palette, to which it adds their colours. It returns how many found no room. */
  draw(palette: Palette): number;
}

/** Keeps a product such as 29.97 × n ÷ 29.97 from being floored to the whole number below. */
const SLACK = 1e-6;

export function startInnerRuns(outer: Stage, start: (stage: Stage, name: string) => Run): InnerRuns {
  const parts = Object.entries(outer.inner).map(([name, stage]) => {
    const run = start(stage, name);
    const shown: { picture?: Picture } = {};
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
        return (shown.picture ??= createPaletteSwap(outer.palette)(run.draw())).pixels;
      },
    };
    return { name, fps: stage.scene.fps, run, shown, view };
  });

  return {
    views: Object.fromEntries(parts.map(({ name, view }) => [name, view])),
    follow(frame) {
      for (const { fps, run, shown } of parts) {
        const target = Math.floor((frame * fps) / outer.scene.fps + SLACK);
        while (run.frame < target) run.step();
        shown.picture = undefined;
      }
    },
    draw(palette) {
      if (parts.length === 0) return 0;
      const pictures = parts.map(({ run }) => run.draw());
      const unplaced = addColors(palette, pictures.flatMap(colorsShown));
      const swapPalette = createPaletteSwap(palette);
      parts.forEach(({ shown }, n) => (shown.picture = swapPalette(pictures[n])));
      return unplaced;
    },
  };
}

function colorsShown({ pixels, palette }: Picture): Rgb[] {
  const isShown = new Uint8Array(256);
  for (let at = 0; at < pixels.length; at++) isShown[pixels[at]] = 1;
  return [...isShown.keys()].filter((index) => isShown[index]).map((index) => palette[index] ?? 0);
}
