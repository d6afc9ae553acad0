import { InputError, show } from './errors.js';

/** The fewest insertions, deletions, replacements and swaps of neighbours that turn one word into the other. */
function editDistance(a: string, b: string): number {
  const cost = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    cost[i] = [i];
    for (let j = 1; j <= b.length; j++) {
      const replace = cost[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? cost[i - 2][j - 2] + 1 : Infinity;
      cost[i][j] = Math.min(cost[i - 1][j] + 1, cost[i][j - 1] + 1, replace, swap);
    }
  }
  return cost[a.length][b.length];
}

/** The name that was most likely meant, if any is close. */
export function nearestName(word: string, names: readonly string[]): string | undefined {
  const typed = word.toLowerCase().slice(0, 64);
  const allowed = Math.max(1, Math.round(typed.length / 3));
  const ranked = names.map((name) => {
    const known = name.toLowerCase();
    const distance = editDistance(typed, known);
    const overlaps = Math.min(typed.length, known.length) > 2 && (known.includes(typed) || typed.includes(known));
    const rewritesAll = distance >= Math.max(typed.length, known.length);
    return { name, distance: overlaps ? Math.min(distance, allowed) : rewritesAll ? Infinity : distance };
  });
  return ranked.filter(({ distance }) => distance <= allowed).sort((a, b) => a.distance - b.distance)[0]?.name;
}

/** The error for a name that is not among `names`: it offers the nearest, then `advice` or else the whole list. */
export function unknownName(kind: string, word: string, names: readonly string[], advice?: string): InputError {
  const nearest = nearestName(word, names);
  const guess = nearest === undefined ? '' : ` Did you mean "${nearest}"?`;
  return new InputError(`Unknown ${kind} ${show(word)}.${guess} ${advice ?? `Choose from: ${names.join(', ')}.`}`);
}

/** Refuses a record with a field that is not known, as a misspelt one would otherwise be ignored in silence. */
export function checkFields(kind: string, record: object, known: readonly string[]): void {
  const stray = Object.keys(record).find((field) => !known.includes(field));
  if (stray !== undefined) throw unknownName(kind, stray, known);
}

/** Refuses a scene where the options of `call` should be, as in `render('./fire.ts', { … })`. */
export function checkOneObject(call: string, options: unknown): void {
  if (typeof options === 'object' && options !== null && !('href' in options || 'draw' in options)) return;
  const scene = typeof options === 'string' ? `scene: '${options}'` : 'scene';
  throw new InputError(`${call} takes one object, with the scene in it: ${call}({ ${scene}, … }).`);
}

/** Gives a drawing call's options back, unless one is unknown. It allocates nothing, as it may run for every sprite. */
export function checkOptions<Options>(kind: string, options: Options, known: readonly string[], tip?: string): Options {
  if (typeof options !== 'object') {
    throw new InputError(`The ${kind} options are an object, not ${show(options)}. They are: ${known.join(', ')}.`);
  }
  for (const name in options) {
    if (!known.includes(name))
      throw unknownName(`${kind} option`, name, known, tip && `Choose from: ${known.join(', ')}. ${tip}`);
  }
  return options;
}
