// What a run notices that throws nothing, yet may not be as the scene's author meant.
import type { DrawingNotes } from '../raster/bitmap.js';
import { channels, formatHexColor, type Rgb } from '../raster/palette.js';

/** Whoever wants to be told puts this in a stage. Every run of the stage, and of the scenes in it, adds to it. */
export interface Notes extends DrawingNotes {
  /** Characters that reached the screen, and that their font lacks. */
  readonly lacking: Set<string>;
  /** The first colour for which the default palette has nothing near. */
  farColor?: { asked: Rgb; given: Rgb };
  /** The most colours of inner scenes that one frame had no room for. */
  unplacedColors: number;
}

export function createNotes(): Notes {
  return { lacking: new Set(), unplacedColors: 0 };
}

/** A colour is far off if one of its channels is by more than this. */
const FAR = 64;

const MAX_CHARACTERS_NAMED = 20;

/** Notes the colour if what the default palette gave for it is far off. */
export function noteColor(notes: Notes, asked: Rgb, given: Rgb): void {
  const [wanted, got] = [channels(asked), channels(given)];
  // Pure red, green, yellow and their kin are asked for by name, and VGA has a colour of each name.
  if (wanted.every((channel) => channel === 0 || channel === 255)) return;
  if (wanted.some((channel, n) => Math.abs(channel - got[n]) > FAR)) notes.farColor ??= { asked, given };
}

/** One warning for each kind that was found. */
export function describeNotes({ lacking, farColor, unplacedColors, plainScale, isTextLeftOut }: Notes): string[] {
  const warnings: string[] = [];
  if (lacking.size > 0) {
    const names = [...lacking].slice(0, MAX_CHARACTERS_NAMED).map(nameCharacter).join(', ');
    const others = lacking.size > MAX_CHARACTERS_NAMED ? ` and ${lacking.size - MAX_CHARACTERS_NAMED} more` : '';
    warnings.push(
      `The font lacks ${names}${others}. Change the text, or load another font with a parameter such as { font: './my.bdf' }.`,
    );
  }
  if (farColor) {
    const [asked, given] = [farColor.asked, farColor.given].map(formatHexColor);
    warnings.push(
      `makecol was asked for ${asked}, but the nearest in the default palette is ${given}. List the colours that you use, as in palette: ['#000000', '${asked}'].`,
    );
  }
  if (unplacedColors > 0) {
    warnings.push(
      `A frame's palette had no room for ${unplacedColors} of the colours of its inner scenes, so near ones stand in. Give the outer scene a shorter palette, or show fewer scenes at once.`,
    );
  }
  if (plainScale !== undefined) {
    warnings.push(
      `pivotSprite was given scale: ${plainScale}, which is too small to see. It takes fixed point: write itofix(${plainScale}).`,
    );
  }
  if (isTextLeftOut) {
    warnings.push(
      "A pen's text was left out, because the screen is smaller than the pen's page, and letters cannot shrink. Give a larger `size`, or the pen a smaller page.",
    );
  }
  return warnings;
}

/** A character that does not print, or that would steer a terminal, has only its code. */
function nameCharacter(character: string): string {
  const codes = Array.from(
    character,
    (part) => `U+${part.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`,
  );
  return /[\p{C}\p{Z}]/u.test(character) ? codes.join(' ') : `"${character}" (${codes.join(' ')})`;
}
