// The palette that a scene declares, which one of its parameters may supply.
import type { Bitmap } from '../raster/bitmap.js';
import { nearestIndex, type Palette } from '../raster/palette.js';
import type { Picture } from '../raster/picture.js';
import { AUTO_PALETTE, createColorLookups, readPalette, type ColorLookups } from './colors.js';
import { needsLoading, show } from '../messages/errors.js';
import type { ImageParam } from './param-types.js';
import { makeDefault } from './params.js';
import type { AnyScene } from './scene.js';

/** The image or sprites that a scene's `palette` names, if it names one. */
export function paletteParam({ palette, params }: AnyScene): (ImageParam & { name: string }) | undefined {
  if (typeof palette !== 'string' || !Object.hasOwn(params, palette)) return undefined;
  const param = params[palette];
  if ('sprites' in param) return { image: param.sprites, name: palette };
  return 'image' in param ? { ...param, name: palette } : undefined;
}

/** Whether the scene names no palette, and so gets exactly the colours that it asks for. */
export function hasAutoPalette(scene: AnyScene): boolean {
  return scene.palette === AUTO_PALETTE && paletteParam(scene) === undefined;
}

/** A scene's own palette, where no file supplies it. */
export function scenePalette(scene: AnyScene): Palette {
  if (hasAutoPalette(scene)) return readPalette('vga');
  const supplier = paletteParam(scene);
  if (supplier === undefined) {
    const images = Object.keys(scene.params).filter((name) => paletteParam({ ...scene, palette: name }));
    return readPalette(scene.palette, images);
  }
  if (typeof supplier.image === 'string') throw needsLoading(`The palette ${show(supplier.image)}`);
  return drawnPalette(supplier.name, supplier.image);
}

/** The palette of an image drawn in code: the one that it returns, or else VGA's and then each colour that it asks for. */
function drawnPalette(name: string, draw: (colors: ColorLookups) => Bitmap & Partial<Picture>): Palette {
  const palette = readPalette('vga');
  const lookups = createColorLookups((color, first) => {
    if (palette.length < 256 && !palette.includes(color, first)) palette.push(color);
    return nearestIndex(palette, color, first);
  });
  const image = makeDefault(name, draw, lookups);
  return image?.palette ? readPalette(image.palette) : palette;
}
