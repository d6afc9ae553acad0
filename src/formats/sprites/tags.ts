// An atlas's animations. Aseprite numbers a tag's frames as they are in its own file, whichever of them the sheet has, so
// their place on the sheet is found from the frames' names: `{title} ({layer}) #{tag} {frame}.{extension}`.
import { show } from '../../messages/errors.js';
import { unknownName } from '../../messages/suggest.js';
import type { Tag } from '../../scene/sprites.js';
import { limit, wholeOf, within, wordOf, type Fields } from '../fields.js';
import type { Atlas, AtlasFrame } from './atlas.js';

const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'];
const MAX_TITLE = 255;
const checkSteps = limit(1_000_000, 'frames shown by its tags', 'Repeat them less.');

const SPLIT_GRID = 'its frames are cut into cells. Export the sheet without Split Grid.';
const SOME_FRAMES =
  'the sheet lacks frames. Export all of them or one tag, with Ignore Empty off and the default item names.';
const WHICH_FILE =
  'it may be of any file in the sheet. Export each alone, or with the default item names and --tagname-format "{title}-{tag}".';

/** A tag as Aseprite writes it. */
interface Range {
  name: string;
  from: number;
  to: number;
  repeat: number;
  direction: string;
}

interface ItemName {
  title: string;
  layer: string;
  tag?: string;
  number?: number;
}

/** The frames that one file, or one tag of it, has on the sheet. */
interface Section extends Pick<ItemName, 'title' | 'tag'> {
  /** Several, if they were split. Each has frames of these `numbers` on the sheet, from the place `first` on. */
  layers: { name: string; first: number; numbers: number[] }[];
}

/** Aseprite's tags, and the animations that TexturePacker writes for PixiJS. A repeated name gets a number. */
export function readTags(atlases: readonly Atlas[], frames: readonly AtlasFrame[]): Tag[] {
  const tags = new Map<string, Tag>();
  const counts = new Map<string, number>();
  let shown = 0;
  function add(tag: Tag): void {
    checkSteps((shown += tag.steps.length || 1));
    let [name, count] = [tag.name, counts.get(tag.name) ?? 1];
    while (tags.has(name)) name = `${tag.name} ${++count}`;
    counts.set(tag.name, count);
    tags.set(name, { ...tag, name });
  }
  for (const tag of placeRanges(atlases[0], frames)) add(tag);

  const places = new Map<unknown, number>(frames.map(({ name }, place) => [name, place]));
  for (const [name, value] of atlases.flatMap(({ animations }) => Object.entries(animations))) {
    const list = [value].flat();
    const lacking = list.find((frame) => !places.has(frame));
    if (lacking !== undefined) add(refused(name, `the atlas lacks its frame ${show(lacking)}. Export it again.`));
    else if (list.length > 0) add({ name, steps: list.map((frame) => places.get(frame) as number), loops: true });
  }
  return [...tags.values()];
}

const refused = (name: string, problem: string): Tag => ({ name, steps: [], loops: false, problem });

function* placeRanges({ frameTags, isAseprite }: Atlas, frames: readonly AtlasFrame[]): Generator<Tag> {
  const ranges = frameTags.map((fields) => within(`Tag ${show(fields.name)}`, () => readRange(fields)));
  if (frames.some(({ isCell }) => isCell)) return yield* ranges.map(({ name }) => refused(name, SPLIT_GRID));
  let sections = findSections(frames, ranges);
  const isByTag = sections.some(({ tag }) => tag !== undefined);
  // If a tag is too long for any of several files, they are one, whose names only look like those of several.
  const longest = sections.reduce((most, { layers }) => Math.max(most, layers[0].numbers.length), 0);
  if (!isByTag && sections.length > 1 && ranges.some(({ to }) => to >= longest)) {
    sections = [{ title: '', layers: [{ name: '', first: 0, numbers: [...frames.keys()] }] }];
  }
  const owners = isByTag ? sectionsByTag(ranges, sections) : filesOf(ranges, sections, isAseprite);
  const lastTagged = new Map<Section | undefined, number>();
  ranges.forEach(({ to }, n) => lastTagged.set(owners[n], Math.max(to, lastTagged.get(owners[n]) ?? 0)));

  for (const [n, range] of ranges.entries()) {
    const { layers = [] } = owners[n] ?? {};
    if (layers.length === 0 && !isByTag) yield refused(range.name, WHICH_FILE);
    const last = lastTagged.get(owners[n]) as number;
    for (const { name: layer, first, numbers } of layers) {
      const name = layers.length > 1 ? `${range.name} (${layer})` : range.name;
      const isWhole = isByTag ? numbers.length === range.to - range.from + 1 : numbers[last] === last;
      if (!isWhole || range.from < 0 || range.to < range.from) yield refused(name, SOME_FRAMES);
      else yield { name, steps: stepsOf(range, isByTag ? first : first + range.from), loops: range.repeat === 0 };
    }
  }
}

function readRange(fields: Fields): Range {
  const [from, to] = ['from', 'to'].map((key) => wholeOf(fields, key, undefined));
  const direction = wordOf(fields, 'direction') || 'forward';
  if (!DIRECTIONS.includes(direction)) throw unknownName('direction', direction, DIRECTIONS);
  return { name: String(fields.name), from, to, repeat: wholeOf(fields, 'repeat', 0, 0), direction };
}

/** Frames whose names have another form make one section, and are numbered by their places. */
function findSections(frames: readonly AtlasFrame[], ranges: readonly Range[]): Section[] {
  const lengths = new Map(ranges.map(({ name, from, to }) => [name, to - from + 1]));
  const sections: Section[] = [];
  frames.forEach(({ name }, place) => {
    const { title, layer, tag, number } = splitName(name, lengths);
    let section = sections.at(-1);
    let current = section?.layers.at(-1);
    const isSame = section?.title === title && section.tag === tag;
    if (!isSame || current?.name !== layer || (number ?? Infinity) <= (current.numbers.at(-1) as number)) {
      if (!section || !isSame || section.layers[0].name === layer)
        sections.push((section = { title, tag, layers: [] }));
      section.layers.push((current = { name: layer, first: place, numbers: [] }));
    }
    current.numbers.push(number ?? current.numbers.length);
  });
  return sections;
}

/** `lengths` has the count of frames in each tag. What has only one frame has no number. */
function splitName(name: string, lengths: ReadonlyMap<string, number>): ItemName {
  const stem = /^(.*)\.(?:ase|aseprite|)$/.exec(name)?.[1] ?? '';
  const tagIn = (text: string): string => / #(.*)/.exec(text)?.[1] ?? '';
  const digits = lengths.get(tagIn(stem)) === 1 ? null : / \d+$/.exec(stem);
  const unnumbered = stem.slice(0, digits?.index);
  const tag = lengths.has(tagIn(unnumbered)) ? tagIn(unnumbered) : undefined;
  const rest = tag ? unnumbered.slice(0, -` #${tag}`.length) : unnumbered;
  const open = rest.endsWith(')') && rest.includes(' (') ? rest.lastIndexOf(' (') : rest.length;
  return {
    title: rest.slice(0, open),
    layer: rest.slice(open + 2, -1),
    tag,
    number: digits ? Number(digits[0]) : undefined,
  };
}

/** Tags of one name take their sections in turn. A tag that was not exported gets none. */
function sectionsByTag(ranges: readonly Range[], sections: readonly Section[]): (Section | undefined)[] {
  const waiting = new Map(ranges.map(({ name }) => [name, [] as Section[]]));
  for (const section of sections) waiting.get(section.tag as string)?.push(section);
  return ranges.map(({ name }) => waiting.get(name)?.shift());
}

/** The file of each tag, where that is certain. Aseprite lists tags file by file, and within one by their first frames. */
function filesOf(ranges: readonly Range[], files: readonly Section[], isAseprite: boolean): (Section | undefined)[] {
  let count = 1;
  const inOrder = ranges.map(({ from }, n) => files[(from < ranges[n - 1]?.from ? ++count : count) - 1]);
  const isOneFile = files.length === 1 && (!isAseprite || (files[0].title !== '' && files[0].layers.length === 1));
  if (isOneFile) return ranges.map(() => files[0]);
  if (count === files.length) return inOrder;
  const byTitle = new Map(files.map((file) => [file.title, file]));
  // The longest title that starts the name, as a whole word.
  return ranges.map(({ name }) => {
    let end = Math.min(name.length - 1, MAX_TITLE);
    while (end > 0 && (/[\p{L}\d]/u.test(name[end]) || !byTitle.has(name.slice(0, end)))) end--;
    return end > 0 ? byTitle.get(name.slice(0, end)) : undefined;
  });
}

/** As in Aseprite, a ping-pong shows the frames at its ends once, and each way counts as one repeat. */
function stepsOf({ from, to, repeat, direction }: Range, first: number): number[] {
  const span = to - from;
  const bounces = direction.startsWith('pingpong') && span > 0;
  const cycle = bounces ? 2 * span : span + 1;
  const length = repeat === 0 ? cycle : bounces ? repeat * span + 1 : repeat * cycle;
  checkSteps(length);
  return Array.from({ length }, (_, step) => {
    const along = span - Math.abs(span - (step % cycle));
    return first + (direction.endsWith('reverse') ? span - along : along);
  });
}
