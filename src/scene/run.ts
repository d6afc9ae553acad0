import { createRandom } from '../math/random.js';
import { needsLoading, show } from '../messages/errors.js';
import { createBitmap } from '../raster/bitmap.js';
import type { Palette } from '../raster/palette.js';
import { usedIndices } from '../raster/indices.js';
import type { Picture } from '../raster/picture.js';
import { callScene } from './call.js';
import { readPalette } from './colors.js';
import { fadeScreen } from './fade.js';
import { DECLARE_POINTER, playKeyScript, type HeldKeys, type Input, type KeyName, type Pointer } from './keys.js';
import { createPaletteSwap } from './palette-mapping.js';
import type { Params } from './param-types.js';
import { checkFirstFrame, checkIndices, refuseLostText } from './refusals.js';
import { RunPalette } from './run-palette.js';
import { hasAutoPalette } from './scene-palette.js';
import { startInnerRuns } from './scene-view.js';
import type { AnyScene, Run, Scene, SceneOptions, SetupContext, UpdateContext } from './scene.js';
import { stageScene, withDefaults, type Stage } from './stage.js';

/** Sets up a scene that needs no files, to be stepped and drawn anywhere: in a test, a worker or a browser. */
export function runScene<P extends Params, State, Key extends KeyName>(
  scene: Scene<P, State, Key>,
  options: SceneOptions = {},
): Run<State> {
  if (typeof scene === 'string') throw needsLoading(show(scene), 'is the name of a scene');
  return startRun({ ...stageScene(withDefaults(scene as AnyScene), options), origin: scene }) as Run<State>;
}

/** `within` has the names of the parameters that lead to an inner scene. */
export function startRun(stage: Stage, within: readonly string[] = []): Run {
  const { width, height, seed, notes } = stage;
  const scene = stage.scene as Scene;
  const screen = createBitmap(width, height);
  screen.lacking = notes?.lacking;
  // An inner scene is often small on purpose.
  if (within.length === 0) screen.onTextLeftOut = onTextLeftOut;
  const colors = new RunPalette([...stage.palette], hasAutoPalette(scene));
  const { view: palette, lookups } = colors;
  const inner = startInnerRuns(stage, colors, (innerStage, name) =>
    startRun({ ...innerStage, notes }, [...within, name]),
  );
  const params = Object.freeze({ ...stage.params, ...inner.views }) as SetupContext['params'];
  const random = createRandom(seed);
  const scripted = playKeyScript(stage.script);
  const swapPalette = stage.shownIn && createPaletteSwap(stage.shownIn);
  const whose = within.length > 0 ? ` of "${within.join('.')}"` : '';
  const noKeys = Object.fromEntries(Object.keys(scene.keys).map((key) => [key, false])) as HeldKeys;

  let frame = -1;
  let keys = noKeys;
  let pointer: Pointer =
    scene.pointer === undefined ? undeclaredPointer() : { x: 0, y: 0, down: false, pressed: false };
  let picture: Picture | undefined;
  const state = guard('setup', () => scene.setup?.({ params, width, height, palette, random, ...lookups }));

  function guard<Result>(phase: string, action: () => Result): Result {
    return callScene(`in ${phase}${whose}${frame < 0 ? '' : `, on frame ${frame}`}`, action);
  }

  function context(): UpdateContext {
    const { makecol, spritecol } = lookups;
    const time = frame / scene.fps;
    return { params, width, height, palette, random, makecol, spritecol, frame, time, state, keys, pointer };
  }

  function step({ pointer: given, ...held }: Input = scripted(frame + 1)): void {
    inner.follow(++frame);
    keys = { ...noKeys, ...held };
    if (scene.pointer !== undefined) {
      const { x, y, down = false } = given ?? { ...pointer, down: false };
      pointer = Object.freeze({ x: Math.floor(x), y: Math.floor(y), down, pressed: down && !pointer.down });
    }
    picture = undefined;
    // Frozen, so that `context.state = …`, which would be lost, throws.
    if (scene.update) guard('update', () => scene.update?.(Object.freeze(context())));
    if (!scene.seekable) picture = guard('draw', paint);
  }

  function fade(amount: number, color?: number): void {
    fadeScreen(screen, colors, frame, amount, color);
  }

  function onTextLeftOut(): void {
    // Later, a page may be shrunk on purpose.
    if (frame === 0 && width === scene.size[0] && height === scene.size[1]) refuseLostText();
    if (notes) notes.isTextLeftOut = true;
  }

  function paint(): Picture {
    if (scene.clear !== false) screen.pixels.fill(0);
    if (screen.clipRect) screen.clipRect = undefined;
    const own = colors.startDraw();
    inner.draw();
    scene.draw(screen, Object.assign(context(), { palette: own, random: createRandom(seed, frame + 1), fade }));
    const painted = { width, height, pixels: screen.pixels, palette: checked(own) };
    colors.endDraw(colors.canChange && !scene.seekable ? usedIndices(screen.pixels) : undefined, scene.clear === false);
    if (colors.grows && !stage.isTraced) checkIndices(painted, frame);
    if (frame === 0 && !picture) checkFirstFrame(stage, scene.pointer === undefined ? keys : [keys, pointer], painted);
    return painted;
  }

  function draw(target = Math.max(frame, 0)): Picture {
    if (!(target >= frame && target >= 0))
      throw new RangeError(`A run at frame ${frame} cannot go to frame ${target}.`);
    while (frame < target) step();
    if (scene.seekable || !picture) picture = guard('draw', paint);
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

/** No player would move it, so to read it is an error. */
function undeclaredPointer(): Pointer {
  const get = (): never => {
    throw new Error(`The scene has not declared the pointer. ${DECLARE_POINTER}`);
  };
  return Object.defineProperties({} as Pointer, { x: { get }, y: { get }, down: { get }, pressed: { get } });
}

/** A draw may have put any kind of colour in its palette, or left gaps, which are black. */
function checked(palette: Palette): Palette {
  let isPacked = palette.length > 0 && palette.length <= 256;
  for (let index = 0; isPacked && index < palette.length; index++) {
    isPacked = palette[index] === (palette[index] & 0xffffff);
  }
  return isPacked ? [...palette] : readPalette(Array.from(palette, (color) => color ?? 0));
}
