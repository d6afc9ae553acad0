import { createRandom } from '../math/random.js';
import { createBitmap } from '../raster/bitmap.js';
import type { Palette } from '../raster/palette.js';
import type { Picture } from '../raster/picture.js';
import { callScene } from './call.js';
import type { AnyScene, Run, Scene, SceneOptions, SetupContext, UpdateContext } from './scene.js';
import { createColorLookups, readPalette } from './colors.js';
import { declaredKeys } from './define.js';
import { needsLoading, show } from '../messages/errors.js';
import { playKeyScript, type HeldKeys, type KeyName } from './keys.js';
import { createPaletteSwap } from './palette-mapping.js';
import type { Params } from './param-types.js';
import { startInnerRuns } from './scene-view.js';
import { noteColor } from './warnings.js';
import { stageScene, withDefaults, type Stage } from './stage.js';

/** Sets up a scene that needs no files, to be stepped and drawn anywhere: in a test, a worker or a browser. */
export function runScene<P extends Params, State, Key extends KeyName>(
  scene: Scene<P, State, Key>,
  options: SceneOptions = {},
): Run<State> {
  if (typeof scene === 'string') throw needsLoading(show(scene), 'is the name of a scene');
  return startRun(stageScene(withDefaults(scene as AnyScene), options)) as Run<State>;
}

/** `within` has the names of the parameters that lead to an inner scene. */
export function startRun(stage: Stage, within: readonly string[] = []): Run {
  const { width, height, seed, notes } = stage;
  const scene = stage.scene as Scene;
  const screen = createBitmap(width, height);
  if (notes) screen.lacking = notes.lacking;
  // An inner scene is often small on purpose.
  screen.notes = within.length === 0 ? notes : undefined;
  const scriptedKeys = playKeyScript(stage.script, declaredKeys(scene));
  const onLookup = notes && scene.palette === 'vga' ? noteColor.bind(undefined, notes) : undefined;
  const { makecol, spritecol } = createColorLookups(stage.palette, onLookup);
  const inner = startInnerRuns(stage, (innerStage, name) => startRun({ ...innerStage, notes }, [...within, name]));
  const params = Object.freeze({ ...stage.params, ...inner.views }) as SetupContext['params'];
  const palette = Object.freeze([...stage.palette]);
  const random = createRandom(seed);
  const swapPalette = stage.shownIn && createPaletteSwap(stage.shownIn);
  const whose = within.length > 0 ? ` of "${within.join('.')}"` : '';
  const noKeys = scriptedKeys(-1);

  let frame = -1;
  let keys = noKeys;
  const state = guard('setup', () => scene.setup?.({ params, width, height, palette, random, makecol, spritecol }));

  function guard<Result>(phase: string, action: () => Result): Result {
    return callScene(() => (frame < 0 ? `in ${phase}${whose}` : `in ${phase}${whose}, on frame ${frame}`), action);
  }

  function context(): UpdateContext {
    return { params, width, height, palette, random, makecol, spritecol, frame, time: frame / scene.fps, state, keys };
  }

  function step(held?: Partial<HeldKeys>): void {
    inner.follow(++frame);
    keys = held ? { ...noKeys, ...held } : scriptedKeys(frame);
    // Frozen, so that `context.state = …`, which would be lost, throws.
    if (scene.update) guard('update', () => scene.update?.(Object.freeze(context())));
  }

  function draw(target = Math.max(frame, 0)): Picture {
    if (!(target >= frame && target >= 0))
      throw new RangeError(`A run at frame ${frame} cannot go to frame ${target}.`);
    while (frame < target) step();
    screen.pixels.fill(0);
    if (screen.clipRect) screen.clipRect = undefined;
    const ownPalette = [...palette];
    const unplaced = inner.draw(ownPalette);
    if (notes) notes.unplacedColors = Math.max(notes.unplacedColors, unplaced);
    const picture = guard('draw', () => {
      scene.draw(screen, { ...context(), palette: ownPalette, random: createRandom(seed, frame + 1) });
      return { width, height, pixels: screen.pixels, palette: checked(ownPalette) };
    });
    // Only the first draw counts, as a sprite that shrinks away passes through every scale.
    screen.notes = undefined;
    return swapPalette ? swapPalette(picture) : picture;
  }

  return {
    get frame() {
      return frame;
    },
    state,
    step,
    draw,
  };
}

/** A draw may have put any kind of colour in its palette, or left gaps, which are black. */
function checked(palette: Palette): Palette {
  let isPacked = palette.length > 0 && palette.length <= 256;
  for (let index = 0; isPacked && index < palette.length; index++) {
    isPacked = palette[index] === (palette[index] & 0xffffff);
  }
  return isPacked ? palette : readPalette(Array.from(palette, (color) => color ?? 0));
}
