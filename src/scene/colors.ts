import { NAMED_PALETTES, namedPalette } from '../raster/named-palettes.js';
import {
  COLOR_ADVICE,
  nearestIndex,
  parseColor,
  type ColorLiteral,
  type Palette,
  type Rgb,
} from '../raster/palette.js';
import { InputError, needsLoading, show } from '../messages/errors.js';
import { unknownName } from '../messages/suggest.js';

export type { ColorLiteral };

/** Finds the palette index for a colour, given as three channels from 0 to 255 or as one literal. */
export interface ColorLookup {
  (red: number, green: number, blue: number): number;
  (color: ColorLiteral): number;
}

export interface ColorLookups {
  /** The index of the palette's nearest colour. */
  makecol: ColorLookup;
  /** The same, but never 0, which a sprite would leave transparent. */
  spritecol: ColorLookup;
}

export function readColor(value: unknown): Rgb {
  const parsed = parseColor(value);
  if (parsed !== undefined) return parsed;
  throw new InputError(`${show(value)} is not a colour. ${COLOR_ADVICE}`);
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
  return source.map(readColor);
}

/** A scene may call a lookup for every pixel, so answers are kept, up to this many. */
const MAX_REMEMBERED = 1 << 16;

/** `onLookup` hears of each colour that is searched for, and of the nearest that was found. */
export function createColorLookups(palette: Palette, onLookup?: (asked: Rgb, given: Rgb) => void): ColorLookups {
  const lookupFrom = (first: number): ColorLookup => {
    const known = new Map<Rgb, number>();
    return (red: ColorLiteral, green?: number, blue?: number) => {
      const color = readColor(green === undefined ? red : [red, green, blue]);
      let index = known.get(color);
      if (index === undefined) {
        if (known.size === MAX_REMEMBERED) known.clear();
        known.set(color, (index = nearestIndex(palette, color, first)));
        // What spritecol finds is off by design where it passes over entry 0.
        if (first === 0) onLookup?.(color, palette[index]);
      }
      return index;
    };
  };
  return { makecol: lookupFrom(0), spritecol: lookupFrom(1) };
}
