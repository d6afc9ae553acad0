// What a run notices that throws nothing, yet may not be as the scene's author meant.

/** Whoever wants to be told puts this in a stage. Every run of the stage, and of the scenes in it, adds to it. */
export interface Notes {
  /** Characters that reached the screen, and that their font lacks. */
  readonly lacking: Set<string>;
  /** The screen was made too small for a pen's text. */
  isTextLeftOut?: boolean;
  /** The most colours of inner scenes that one frame had no room for. */
  unplacedColors: number;
}

export function createNotes(): Notes {
  return { lacking: new Set(), unplacedColors: 0 };
}

const MAX_CHARACTERS_NAMED = 20;

/** One warning for each kind that was found. */
export function describeNotes({ lacking, unplacedColors, isTextLeftOut }: Notes): string[] {
  const warnings: string[] = [];
  if (lacking.size > 0) {
    const names = [...lacking].slice(0, MAX_CHARACTERS_NAMED).map(nameCharacter).join(', ');
    const others = lacking.size > MAX_CHARACTERS_NAMED ? ` and ${lacking.size - MAX_CHARACTERS_NAMED} more` : '';
    warnings.push(
      `The font lacks ${names}${others}. Change the text, or load another font with a parameter such as { font: './my.bdf' }.`,
    );
  }
  if (unplacedColors > 0) {
    warnings.push(
      `A frame's palette had no room for ${unplacedColors} of the colours of its inner scenes, so near ones stand in. Give the outer scene a shorter palette, or show fewer scenes at once.`,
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
  const hex = (part: string): string => Number(part.codePointAt(0)).toString(16).toUpperCase().padStart(4, '0');
  const codes = Array.from(character, (part) => `U+${hex(part)}`);
  return /[\p{C}\p{Z}]/u.test(character) ? codes.join(' ') : `"${character}" (${codes.join(' ')})`;
}
