import * as core from 'putpixel';
import { expect, test } from 'vitest';
import { TOPICS } from '../../scenes/index.js';
import { tracePixels } from '../../src/inspect/trace-pixels.js';
import { watchLibrary } from '../../src/inspect/watch-calls.js';
import { watchScreen } from '../../src/inspect/watch-pixels.js';
import { prepareClip } from '../../src/load/prepare.js';
import { startRun } from '../../src/scene/run.js';
import { stageScene } from '../../src/scene/stage.js';

const SIDE = 32;
/** No two of its pixels are alike, so an index says which one was copied. */
const ART = { width: 16, height: 15, pixels: Uint8Array.from({ length: 240 }, (_, at) => at + 1) };

/** The writes to each pixel. */
function trace(draw) {
  const lib = watchLibrary(core);
  const scene = core.defineScene({
    size: [SIDE, SIDE],
    setup: () => ({ art: ART }),
    draw: (screen) => draw(lib, screen),
  });
  return tracePixels(stageScene(scene, {}), 0, [...Array(SIDE * SIDE).keys()]).map(({ writes }) => writes);
}

test.each(TOPICS.flatMap(({ scenes }) => Object.keys(scenes)))(
  '%s draws the same when watched, and no write is missed',
  async (scene) => {
    const { stage } = await prepareClip({ scene });
    const told = new Uint8Array(stage.width * stage.height);
    let missed = 0;
    function onWrite(offset, index, isSeen) {
      told[offset] = index;
      if (!isSeen) missed++;
    }
    startRun(watchScreen(stage, { onWrite })).draw(30);
    expect([missed, Buffer.compare(told, startRun(stage).draw(30).pixels)]).toEqual([0, 0]);
  },
);

const MAP = { columns: 1, rows: 1, tileWidth: 16, tileHeight: 15, tiles: [ART], layers: [Uint8Array.of(1)] };
const { itofix } = core;

test.each(
  Object.entries({
    blit: (lib, screen) => lib.blit(ART, screen, 2, 3, 5, 6, 12, 9),
    'a mirrored sprite': (lib, screen) => lib.drawSprite(screen, ART, 3, 4, { mirror: true }),
    stretchSprite: (lib, screen) => lib.stretchSprite(screen, ART, -3, 1, 40, 29),
    pivotSprite: (lib, screen) => lib.pivotSprite(screen, ART, { x: 16, y: 16, angle: itofix(20) }),
    drawTilemap: (lib, screen) => lib.drawTilemap(screen, MAP, 2, 1),
    rotozoom: (lib, screen) => lib.rotozoom(screen, ART, itofix(20), itofix(1)),
    'mode7 of a map': (lib, screen) =>
      lib.mode7(
        screen,
        MAP,
        { x: 0, y: 0, angle: itofix(9) },
        { height: itofix(9), horizon: 1, scaleX: itofix(20), scaleY: itofix(20) },
      ),
    "a pen's sprite": (lib, screen) => new lib.Pen(screen).sprite(ART, { x: 0, y: 0 }),
    'a part of the screen': (lib, screen) =>
      lib.drawSprite({ width: SIDE, height: 9, pixels: screen.pixels.subarray(64, 64 + 9 * SIDE) }, ART, 0, 0),
    'pixels.set': (_, screen) => screen.pixels.set(ART.pixels, 7),
    getpixel: (lib, screen) =>
      [...Array(SIDE).keys()].forEach((x) => lib.putpixel(screen, x, 2, lib.getpixel(ART, x >> 1, 7))),
  }),
)('%s gives the source of each pixel', (_, draw) => {
  const writes = trace(draw).flat();
  expect(writes.length).toBeGreaterThanOrEqual(SIDE);
  const found = writes.map(({ source }) => source && `${source.bitmap} ${core.getpixel(ART, source.x, source.y)}`);
  expect(found).toEqual(writes.map(({ index }) => `state.art ${index}`));
});

test('what is not a copy has no source', () => {
  const [first] = trace((lib, screen) => {
    lib.drawSprite(screen, { ...ART, pixels: new Uint8Array(240) }, 0, 0);
    screen.pixels[0] = 0;
    lib.putpixel(screen, 0, 0, lib.getpixel(ART, 0, 0) + 1);
  });
  expect(first.map(({ source }) => source)).toEqual([undefined, undefined]);
});

test('every way to write is seen, in the same colour too', () => {
  const writes = trace((lib, screen) => {
    const { pixels } = screen;
    lib.rectfill(screen, 0, 0, 20, 1.5, 5);
    lib.putpixel(screen, 1, 0, 5);
    pixels[1] = 5;
    pixels[1.5] = pixels[-1] = 9;
    pixels.fill(6, 0, 2);
    pixels.subarray(1, 3).set([7, 8]);
    pixels.copyWithin(1, 2, 3);
    new Uint8Array(pixels.buffer)[1] = 9;
    pixels[1]++;
    new DataView(pixels.buffer).setUint8(1, 11);
  })[1];
  expect(writes.map(({ index, call, trace }) => [index, call ?? (trace ? 'direct' : 'unseen')])).toEqual([
    [5, 'rectfill(screen, 0, 0, 20, 1.5, 5)'],
    [5, 'putpixel(screen, 1, 0, 5)'],
    [5, 'direct'],
    [6, 'screen.pixels.fill(6, 0, 2)'],
    [7, 'screen.pixels.set([7, 8])'],
    [8, 'screen.pixels.copyWithin(1, 2, 3)'],
    [9, 'unseen'],
    [10, 'direct'],
    [11, 'unseen'],
  ]);
});
