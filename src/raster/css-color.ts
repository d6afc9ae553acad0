import * as culori from 'culori/fn';

type Parser = (text: string) => culori.Rgb | undefined;

/** Made on first use, as most scenes write only hex. */
let toRgb: Parser | undefined;

/** The red, green and blue, on a scale of 255, of an opaque CSS colour. One outside sRGB passes that scale. */
export function parseCssColor(text: string): number[] | undefined {
  const color = (toRgb ??= createParser())(text.trim().toLowerCase());
  if (color === undefined || (color.alpha ?? 1) < 1) return undefined;
  return [color.r, color.g, color.b].map((channel = 0) => 255 * channel);
}

function createParser(): Parser {
  const functions = [
    culori.modeHsl,
    culori.modeHwb,
    culori.modeLab,
    culori.modeLch,
    culori.modeOklab,
    culori.modeOklch,
  ];
  const spaces = [culori.modeLrgb, culori.modeP3, culori.modeA98, culori.modeProphoto, culori.modeRec2020];
  for (const mode of [...functions, ...spaces, culori.modeXyz50, culori.modeXyz65]) culori.useMode(mode);
  return culori.useMode(culori.modeRgb);
}
