import { NAMED_PALETTES, namedPalette } from '../raster/named-palettes.js';
import { nearestIndex, notAColor, parseColor, type ColorLiteral, type Palette, type Rgb } from '../raster/palette.js';
import { InputError, needsLoading, show } from '../messages/errors.js';
import { unknownName } from '../messages/suggest.js';

export type { ColorLiteral };

/** Finds the palette index for a colour, given as three channels from 0 to 255 or as one literal. */
export interface ColorLookup {
  (red: number, green: number, blue: number): number;
  (color: ColorLiteral): number;
}

export interface ColorLookups {
  /** A colour's index. A scene that names its palette gets the nearest that it has. */
  makecol: ColorLookup;
  /** The same, but never 0, which a sprite would leave transparent. */
  spritecol: ColorLookup;
}

/** The `palette` of a scene that names none: VGA's 16 colours, and then each that it asks for. */
export const AUTO_PALETTE = 'auto';

export function readColor(value: unknown, context = ''): Rgb {
  const parsed = parseColor(value);
  if (parsed === undefined) throw new InputError(context + notAColor(value));
  return parsed;
}

/** The colours of a built-in palette's name, or of a list. `otherNames` are offered too when a name is unknown. */
export function readPalette(source: string | readonly ColorLiteral[], otherNames: readonly string[] = []): Palette {
  if (typeof source === 'string') {
    const named = namedPalette(source);
    if (named !== undefined) return [...named];
    if (/[./\\]/.test(source)) throw needsLoading(`The palette ${show(source)}`);
    const names = [...NAMED_PALETTES.keys(), ...otherNames];
    throw unknownName('palette', source, names, `Name a palette file, or choose from: ${names.join(', ')}.`);
  }
  if (!Array.isArray(source) || source.length < 1 || source.length > 256) {
    const given = Array.isArray(source) ? `${source.length} colours` : show(source);
    throw new InputError(`A palette is a name, a file or a list of 1 to 256 colours, not ${given}.`);
  }
  return source.map((color) => readColor(color));
}

/** `makecol` and `spritecol`, from a function that finds a colour's index from `first` on. */
export function createColorLookups(find: (color: Rgb, first: number) => number): ColorLookups {
  const lookupFrom =
    (first: number): ColorLookup =>
    (red: ColorLiteral, green?: number, blue?: number, alpha?: unknown) => {
      if (alpha !== undefined) throw new InputError('A colour has no alpha. Use fade, or the blend option of a shape.');
      return find(readColor(green === undefined ? red : [red, green, blue]), first);
    };
  return { makecol: lookupFrom(0), spritecol: lookupFrom(1) };
}

/** A scene may call a lookup for every pixel, so answers are kept, up to this many. */
const MAX_REMEMBERED = 1 << 16;

/** The lookups of a palette that never changes. */
export function nearestLookups(palette: Palette): ColorLookups {
  const known = new Map<number, number>();
  return createColorLookups((color, first) => {
    const key = 2 * color + first;
    let index = known.get(key);
    if (index === undefined) {
      if (known.size === MAX_REMEMBERED) known.clear();
      known.set(key, (index = nearestIndex(palette, color, first)));
    }
    return index;
  });
}
