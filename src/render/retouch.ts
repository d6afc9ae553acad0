// What a look does to each picture on its way to an encoder: transparency, then width, then the matte.
import {
  CLEAR,
  inTrueColor,
  isIndexed,
  isOpaque,
  pictureOf,
  wordsOf,
  type AnyPicture,
  type Image,
} from '../formats/image.js';
import { resize } from '../formats/resize.js';
import type { FrameSource } from '../frames/source.js';
import { channels, type Rgb } from '../raster/palette.js';
import type { Look } from './look.js';

export function createRetoucher(
  source: FrameSource,
  look: Look,
  keepsHoles: boolean,
): (picture: AnyPicture) => AnyPicture {
  const { width, height, matte } = look;
  const hasKey = look.transparent && (keepsHoles || matte !== undefined);
  /** The transparent colour as a word of RGBA. Frames from elsewhere number their colours anew each time. */
  let key: number | undefined;

  function withHoles(picture: AnyPicture): AnyPicture {
    if (isIndexed(picture)) {
      const [backdrop] = wordsOf(inTrueColor({ ...picture, width: 1, height: 1, pixels: Uint8Array.of(0) }));
      if (source.clip || backdrop === (key ??= backdrop))
        return { ...picture, palette: picture.palette.with(0, CLEAR) };
    }
    const image = inTrueColor(picture);
    key ??= isOpaque(image) ? wordsOf(image)[0] : 0;
    const rgba = new Uint8Array(wordsOf(image).map((word) => (word === key ? 0 : word)).buffer);
    return pictureOf({ width: image.width, height: image.height, rgba }, { allowHoles: true }) ?? { ...image, rgba };
  }

  return (given) => {
    let picture = hasKey ? withHoles(given) : given;
    if (width !== source.width) picture = resize(inTrueColor(picture), width, height);
    if (matte === undefined || (isIndexed(picture) && (keepsHoles || !hasKey))) return picture;
    return overColor(inTrueColor(picture), matte, keepsHoles);
  };
}

function overColor(image: Image, matte: Rgb, keepsHoles: boolean): Image {
  const under = channels(matte);
  const rgba = new Uint8Array(image.rgba);
  for (let at = 0; at < rgba.length; at += 4) {
    const alpha = rgba[at + 3];
    if (alpha === 255 || (alpha === 0 && keepsHoles)) continue;
    for (let n = 0; n < 3; n++) rgba[at + n] = (rgba[at + n] * alpha + under[n] * (255 - alpha) + 127) / 255;
    rgba[at + 3] = 255;
  }
  return { width: image.width, height: image.height, rgba };
}
