/** A seeded stream of random numbers, the same on every machine. */
export interface Random {
  /** A number from 0 up to 1, from 0 up to one limit, or between two. It is never the upper limit itself. */
  (...limits: [] | [max: number] | [min: number, max: number]): number;
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  /** A real number from `min` up to, but not including, `max`. */
  range(min: number, max: number): number;
  /** One of the items. */
  pick<Item>(items: readonly Item[]): Item;
}

/** The golden ratio as a 32-bit fraction: odd, so adding it visits every 32-bit value. */
const WEYL_STEP = 0x9e3779b9;

/** MurmurHash3's 32-bit finaliser: a one-to-one mix in which every bit affects every other. */
function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}

/** A generator for a 32-bit seed. Each `stream` of one seed is unrelated to the others. */
export function createRandom(seed: number, stream = 0): Random {
  const key = scramble(scramble(stream + WEYL_STEP) ^ seed);
  let counter = scramble(seed);
  const next = (): number => {
    counter = (counter + WEYL_STEP) | 0;
    return scramble(scramble(counter) ^ key) / 0x1_0000_0000;
  };
  const range = (min: number, max: number): number => min + next() * (max - min);
  function random(first?: number, second?: number, list?: unknown): number {
    // As the callback of Array.from or map, it is handed a place in a list, which is no limit.
    if (first === undefined || list !== undefined) return next();
    if (typeof first !== 'number')
      throw new TypeError('random takes numbers. For one of a list, use random.pick(items).');
    return second === undefined ? next() * first : range(first, second);
  }
  return Object.assign(random, {
    int: (min: number, max: number) => min + Math.floor(next() * (max - min + 1)),
    range,
    pick: <Item>(items: readonly Item[]) => items[Math.floor(next() * items.length)],
  });
}
