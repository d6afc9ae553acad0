import {
  colorRamp,
  createBlendTable,
  createShadeTable,
  cyclePalette,
  fadePalette,
  mixColors,
  nearestIndex,
  rgb,
} from 'putpixel';
import { expect, test } from 'vitest';

const GREYS = [0x000000, 0x404040, 0x808080, 0xc0c0c0, 0x808080];

test('rgb rounds and clamps, and nearestIndex takes the first of equals', () => {
  expect(rgb(-4, 15.5, 300)).toBe(0x0010ff);
  expect([nearestIndex(GREYS, 0x7f8081), nearestIndex(GREYS, 0x7f8081, 3)]).toEqual([2, 4]);
});

test('a ramp passes through each stop', () => {
  expect(colorRamp([0x000000, 0x800000, 0x8000fe], 5)).toEqual([0, 0x400000, 0x800000, 0x80007f, 0x8000fe]);
  expect(colorRamp([0x123456, 0], 1)).toEqual([0x123456]);
});

test('cycling turns a range either way, and fading moves every colour', () => {
  const palette = [0, 10, 20, 30, 40];
  cyclePalette(palette, 1, 3, 4);
  expect(palette).toEqual([0, 30, 10, 20, 40]);
  cyclePalette(palette, 1, 3, -1);
  fadePalette(palette, 100, 0.5);
  expect(palette).toEqual([50, 55, 60, 65, 70]);
});

test('a shade table runs from untouched to all fog', () => {
  const table = createShadeTable(GREYS, { to: 0xc0c0c0, levels: 4 });
  expect(table.map((level) => level[0])).toEqual([0, 1, 2, 3]);
  expect([...table[0].subarray(0, 5)]).toEqual([0, 1, 2, 3, 4]);
});

test('a blend table weighs the upper colour by its opacity', () => {
  const table = createBlendTable(GREYS, 1 / 3);
  expect([table[3][0], table[0][3], table[4][4], table[200][3]]).toEqual([1, 2, 4, 2]);
});

test.each([['#c08040'], [[192, 128, 64]]])('%j serves wherever its number does', (literal) => {
  const uses = (color) => {
    const faded = [...GREYS];
    fadePalette(faded, color, 0.5);
    const palette = [...GREYS, color];
    const tables = [createShadeTable(palette, { to: color, levels: 3 }), createBlendTable(palette)[5]];
    return [faded, colorRamp([0, color], 3), mixColors(color, 255, 0.5), nearestIndex(palette, color), tables];
  };
  expect(uses(literal)).toEqual(uses(0xc08040));
});

test('what is no colour is refused, and not taken for black', () => {
  expect(() => colorRamp(['redd', 0], 4)).toThrow('"redd" is not a colour.');
  expect(() => fadePalette([0], undefined, 1)).toThrow('undefined is not a colour');
});
