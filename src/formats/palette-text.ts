// GIMP's .gpl, Paint Shop Pro's .pal, Paint.NET's .txt and lists of hex colours. Alpha, where there is any, is dropped.
import { parseHexColor, rgb, type Palette, type Rgb } from '../raster/palette.js';
import { InputError, show } from '../messages/errors.js';

interface Line {
  /** Counts from 1. */
  number: number;
  text: string;
}

/** Reads a palette in whichever format its first line shows. `extension` only settles what eight hex digits mean. */
export function parsePaletteText(text: string, extension: string): Palette {
  const lines = text
    .split('\n')
    .map((line, n) => ({ number: n + 1, text: line.replace(/(?<![\s,;])[\s,;]+$/, '').trim() }))
    .filter((line) => !/^(?:$|;|\/\/|#(?:$|[\s#]))/.test(line.text));
  const header = lines[0]?.text ?? '';
  if (/^GIMP\s+Palette$/i.test(header)) return parseGimp(lines.slice(1));
  if (/^JASC-PAL$/i.test(header)) return parseJasc(lines);
  return lines.flatMap((line) => readHexColors(line, extension));
}

function parseGimp(lines: Line[]): Palette {
  return lines.filter(({ text }) => !/^(?:#|(?:Name|Columns|Channels)\s*:)/i.test(text)).map(readChannels);
}

function parseJasc([header, version, count, ...rows]: Line[]): Palette {
  if (count === undefined) throw lineError(version ?? header, 'The file ends before its colours. Save it again.');
  if (!/^0?100$/.test(version.text)) throw lineError(version, `The version must be 0100, not ${show(version.text)}.`);
  if (!/^\d+$/.test(count.text)) throw lineError(count, `The number of colours belongs here, not ${show(count.text)}.`);
  const palette = rows.map(readChannels);
  if (palette.length === Number(count.text)) return palette;
  throw lineError(count, `It promises ${count.text} colours, but the file has ${palette.length}. Correct the number.`);
}

function readChannels(line: Line): Rgb {
  const levels = /^(\d+)[\s,;]+(\d+)[\s,;]+(\d+)(?:$|[\s,;#])/.exec(line.text)?.slice(1).map(Number);
  if (levels?.every((level) => level <= 255)) return rgb(levels[0], levels[1], levels[2]);
  throw lineError(
    line,
    `${show(line.text)} is not a colour. Write red, green and blue from 0 to 255, as in 255 136 0.`,
  );
}

function readHexColors(line: Line, extension: string): Palette {
  // After a semicolon comes a comment, unless all that follows is colours.
  const isList = line.text.split(/[\s,;]+/).every((word) => /^(?:#|0x)?[\da-f]{6}(?:[\da-f]{2})?$/i.test(word));
  const words = (isList ? line.text : line.text.replace(/(?:;|\/\/|\s#\s).*/, '')).split(/[\s,;]+/);
  return words.filter(Boolean).map((word) => {
    const digits = word.replace(/^(?:#|0x)/i, '');
    if (/^[\da-f]{8}$/i.test(digits)) {
      if (extension !== '.hex' && !word.startsWith('#')) return parseInt(digits.slice(2), 16);
      throw lineError(line, `${show(word)} may have its alpha first or last. Leave the alpha out, as in ff8800.`);
    }
    // Three bare digits are more likely a channel in decimal than a short colour.
    const color = digits.length === 6 || word.startsWith('#') ? parseHexColor(digits) : undefined;
    if (color !== undefined) return color;
    const advice = /^\d+\W+\d+\W+\d+/.test(line.text) ? ', or start the file with the line "GIMP Palette"' : '';
    throw lineError(line, `${show(word)} is not a colour. Write six hex digits, as in ff8800${advice}.`);
  });
}

function lineError({ number }: Line, problem: string): InputError {
  return new InputError(`Line ${number}: ${problem}`);
}
