import { InputError, show } from '../../messages/errors.js';
import type { Tag } from '../../scene/sprites.js';
import { unknownName } from '../../messages/suggest.js';
import { readNumber } from '../../scene/values.js';
import { readFields, readList, type Fields } from './fields.js';

const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'];
const MAX_STEPS = 1_000_000;

/** Aseprite's `frameTags`, and the `animations` that TexturePacker writes for PixiJS. `names` are the frames'. */
export function readTags(
  frameTags: unknown,
  animations: unknown,
  names: string[],
): { tags: Tag[]; warnings: string[] } {
  const tags = new Map<string, Tag>();
  const repeated = new Set<string>();
  let room = MAX_STEPS;
  function add(tag: Tag): void {
    room -= tag.steps.length;
    if (tags.has(tag.name)) repeated.add(tag.name);
    else tags.set(tag.name, tag);
  }

  for (const tag of readList('"frameTags"', frameTags ?? []))
    add(readRange(readFields('A tag', tag), names.length, room));
  const numbers = new Map(names.map((name, frame) => [name, frame]));
  for (const [name, list] of Object.entries(readFields('"animations"', animations ?? {}))) {
    const steps = readList(`Animation "${name}"`, list).map((frame) => {
      const number = numbers.get(frame as string);
      if (number !== undefined) return number;
      throw new InputError(`Animation "${name}" has the frame ${show(frame)}, which the atlas lacks. Export it again.`);
    });
    if (steps.length > 0) add({ name, steps, loops: true });
  }
  const warnings = [...repeated].map(
    (name) => `Several tags are called "${name}", and the first is used. Rename the rest.`,
  );
  return { tags: [...tags.values()], warnings };
}

/** As in Aseprite, a ping-pong shows the frames at its ends once, and each way counts as one repeat. */
function readRange(fields: Fields, frameCount: number, room: number): Tag {
  const { name, direction = 'forward' } = fields;
  if (typeof name !== 'string') throw new InputError(`A tag's name must be text, not ${show(name)}.`);
  const what = (field: string): string => `In tag "${name}", "${field}"`;
  const from = readNumber(what('from'), fields.from, { min: 0, max: frameCount - 1, integer: true });
  const to = readNumber(what('to'), fields.to, { min: from, max: frameCount - 1, integer: true });
  const repeat = readNumber(what('repeat'), fields.repeat ?? 0, { min: 0, integer: true });
  if (typeof direction !== 'string') throw new InputError(`${what('direction')} must be text, not ${show(direction)}.`);
  if (!DIRECTIONS.includes(direction)) throw unknownName(`direction of tag "${name}":`, direction, DIRECTIONS);

  const span = to - from;
  const bounces = direction.startsWith('pingpong') && span > 0;
  const cycle = bounces ? 2 * span : span + 1;
  const length = repeat === 0 ? cycle : bounces ? repeat * span + 1 : repeat * cycle;
  if (length > room)
    throw new InputError(`Its tags show more than the limit of ${MAX_STEPS} frames. Repeat them less.`);
  const steps = Array.from({ length }, (_, step) => {
    const along = span - Math.abs(span - (step % cycle));
    return direction.endsWith('reverse') ? to - along : from + along;
  });
  return { name, steps, loops: repeat === 0 };
}
