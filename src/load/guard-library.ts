// Catches the mistakes in a call of the library that tsc would, since nothing checks a scene's types.
import * as core from '../index.js';
import { show } from '../messages/errors.js';

/** The functions that start with two pictures. The others take a colour last, which is missing if their bitmap is. */
const PICTURES: Partial<Record<keyof typeof core, [string, string]>> = {
  blit: ['source', 'dest'],
  maskedBlit: ['source', 'dest'],
  stretchBlit: ['source', 'dest'],
  drawSprite: ['bitmap', 'sprite'],
  stretchSprite: ['bitmap', 'sprite'],
  pivotSprite: ['bitmap', 'sprite'],
  drawTilemap: ['bitmap', 'map'],
  rotozoom: ['bitmap', 'texture'],
  mode7: ['bitmap', 'texture'],
  mode7Ceiling: ['bitmap', 'texture'],
  mode7Sky: ['bitmap', 'panorama'],
  mode7Sprite: ['bitmap', 'sprite'],
  raycast: ['bitmap', 'map'],
};

/** What a user's module gets for `putpixel`. */
export function guardedLibrary(): object {
  const checked = Object.entries(PICTURES).map(([name, [first, second]]) => {
    const draw = Reflect.get(core, name) as (...args: unknown[]) => unknown;
    function drawChecked(...args: unknown[]): unknown {
      if (!isPicture(args[0])) refuse(name, first, args[0]);
      if (!isPicture(args[1])) refuse(name, second, args[1]);
      return draw(...args);
    }
    return [name, drawChecked];
  });
  return { ...core, ...Object.fromEntries(checked) };
}

const isPicture = (value: unknown): boolean => typeof value === 'object' && !Array.isArray(value);

function refuse(name: string, parameter: string, value: unknown): never {
  const given = Array.isArray(value) ? `a list of ${value.length}` : show(value);
  throw new TypeError(`${name} was given ${given} as its ${parameter}. ${adviceOn(parameter, value)}`);
}

function adviceOn(parameter: string, value: unknown): string {
  if (parameter === 'dest') return 'The source comes first, and then the bitmap to draw on.';
  if (parameter !== 'bitmap') {
    if (Array.isArray(value)) return 'If that is a sheet, pick one sprite of it, as in sheet[0].';
    if (value === undefined)
      return "If it comes from a sheet, is the index past the sheet's end, or not a whole number?";
  }
  if (parameter === 'source') return 'The source, a bitmap, comes first.';
  return 'The bitmap comes first: in draw, that is the screen.';
}
