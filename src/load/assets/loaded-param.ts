import type { PaletteClaim, SharedPalette } from '../../formats/fit-images.js';
import type { ColorLookups } from '../../scene/colors.js';

/** A parameter whose files have been read, and whose images wait for the palette. */
export interface LoadedParam extends PaletteClaim {
  files: string[];
  /** What the user should know about the files, though they could be used. */
  warnings?: string[];
  /** Only images and sprites have this. */
  dither?: boolean;
  /** Makes the value from the images, once they have indices. */
  build(fitted: SharedPalette, colors: ColorLookups): unknown;
}
