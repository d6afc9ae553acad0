// A few frames stand for an entry where all would be too many: in its thumbnail, and in a page that is full.
import type { Pair } from '../../compare/animations.js';
import type { Area } from '../../formats/changed-area.js';
import { pictureOf, type Image } from '../../formats/image.js';
import { encodePng } from '../../formats/png/write.js';
import { wordsOf } from '../../formats/true-color.js';
import { base64, recordFilm } from './film.js';
import type { Footage, Shot, Side, Step, Thumbnail } from './model.js';

/** A step with its pictures, as far as they are known. */
export interface Still {
  step: Step;
  images: Partial<Pair<Image>>;
}

/** About twice the side of a thumbnail on the page, for dense screens. */
const THUMBNAIL_SIDE = 400;

export function thumbnailOf(image: Image, changed?: Area): Thumbnail {
  const stride = Math.ceil(Math.max(image.width, image.height) / THUMBNAIL_SIDE);
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side / stride));
  const words = wordsOf(image);
  const sample = new Int32Array(width * height).map(
    (_, at) => words[stride * (Math.floor(at / width) * image.width + (at % width))],
  );
  const small = { width, height, rgba: new Uint8Array(sample.buffer) };
  return { png: base64(encodePng(pictureOf(small) ?? small)), width: image.width, height: image.height, changed };
}

export function footageOfStills(stills: readonly Still[]): Footage {
  const images: Pair<Image[]> = { a: [], b: [] };
  function shotOf({ step, images: own }: Still, side: Side): Shot {
    const image = own[side];
    if (image) return images[side].push(image) - 1;
    return step.shots[side] === 'none' ? 'none' : 'unknown';
  }
  const steps = stills.map((still) => ({ ...still.step, shots: { a: shotOf(still, 'a'), b: shotOf(still, 'b') } }));
  return { steps, films: { a: recordFilm(images.a), b: recordFilm(images.b) } };
}
