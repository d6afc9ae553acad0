// How often each pixel of a scene is written, as a source of frames.
import { sceneSource } from '../frames/scene-source.js';
import type { FrameSource } from '../frames/source.js';
import { createBitmap, type Bitmap } from '../raster/bitmap.js';
import type { Picture } from '../raster/picture.js';
import { hline, rectfill } from '../raster/rect.js';
import { TEXT_HEIGHT, textLength, textout } from '../raster/text.js';
import { InputError } from '../messages/errors.js';
import { watchScreen } from './watch-pixels.js';

/** Each level is lighter than the one before, so the order shows without seeing the hues. */
const LEVELS = [
  { from: 0, label: '0', color: 0x000000 },
  { from: 1, label: '1', color: 0x1c2470 },
  { from: 2, label: '2', color: 0x6a2c9c },
  { from: 3, label: '3', color: 0xc03c80 },
  { from: 4, label: '4', color: 0xf06838 },
  { from: 5, label: '5-7', color: 0xffb030 },
  { from: 8, label: '8+', color: 0xfff4b0 },
];
const [PAPER, INK] = [LEVELS.length, LEVELS.length + 1];
const PALETTE = [...LEVELS.map(({ color }) => color), 0x383838, 0xffffff];

const TITLE = 'writes';
const [SWATCH, GAP, MARGIN] = [8, 6, 3];
const KEY_HEIGHT = TEXT_HEIGHT + 2 * MARGIN;

/** The key goes below the picture, which it widens if need be, so each pixel keeps its place. */
export function overdrawSource({ clip, ...source }: FrameSource): FrameSource {
  if (clip === undefined) {
    throw new InputError(
      '`overdraw` counts the writes of one scene, so it takes neither `vary` nor frames that are already drawn.',
    );
  }
  const keyWidth = LEVELS.reduce((sum, { label }) => sum + widthOf(label), 2 * MARGIN + textLength(TITLE));
  const [width, height] = [Math.max(source.width, keyWidth), source.height + KEY_HEIGHT];
  const levelOf = Uint8Array.from({ length: 256 }, (_, count) => LEVELS.findLastIndex(({ from }) => from <= count));

  function paint(counts: Uint8ClampedArray): Picture {
    const picture = { ...createBitmap(width, height), palette: PALETTE };
    picture.pixels.fill(PAPER);
    for (let y = 0, at = 0; y < source.height; y++) {
      for (let x = 0; x < source.width; x++) picture.pixels[y * width + x] = levelOf[counts[at++]];
    }
    drawKey(picture, source.height);
    return picture;
  }

  const open: FrameSource['open'] = (onSkip) => {
    const counts = new Uint8ClampedArray(source.width * source.height);
    const read = sceneSource(clip, (stage) =>
      watchScreen(stage, { onDraw: () => counts.fill(0), onWrite: (offset) => counts[offset]++ }),
    ).open(onSkip);
    return (frame) => read(frame).then(() => paint(counts));
  };
  return { ...source, name: `${source.name}-overdraw`, width, height, open, review: undefined };
}

const widthOf = (label: string): number => GAP + SWATCH + 2 + textLength(label);

function drawKey(bitmap: Bitmap, top: number): void {
  const y = top + MARGIN;
  hline(bitmap, 0, top, bitmap.width, INK);
  textout(bitmap, TITLE, MARGIN, y + 1, INK);
  let x = MARGIN + textLength(TITLE);
  LEVELS.forEach(({ label }, level) => {
    rectfill(bitmap, x + GAP, y + 1, x + GAP + SWATCH - 1, y + SWATCH, level);
    textout(bitmap, label, x + GAP + SWATCH + 2, y + 1, INK);
    x += widthOf(label);
  });
}
