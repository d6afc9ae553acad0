// Works out what a new scene adds to the config, without writing anything.
import { accessSync, constants } from 'node:fs';
import { dirname, parse, resolve } from 'node:path';
import { InputError } from '../messages/errors.js';
import { findConfig, readEntries } from '../load/config.js';
import { loadConfig } from '../runner/config.js';
import { reasonFor, showPath } from '../files/file-errors.js';
import { readFile } from '../files/read-input.js';
import type { NewFile } from '../files/replace-files.js';
import { appendToList } from './append-json.js';
import { importPath } from './copy-built-in.js';

export interface ConfigPlan {
  /** The config as it should be written, if it can be. */
  config?: NewFile;
  /** The name of the scene's golden. */
  golden: string;
  /** What to tell the user. */
  report: string[];
}

type Entry = Record<string, unknown>;
type Lists = Record<'renders' | 'goldens', Entry[]>;

const EMPTY_CONFIG = '{\n  "renders": [\n  ],\n  "goldens": [\n  ]\n}\n';
const NO_ENTRIES: Lists = { renders: [], goldens: [] };

/** Enters a scene's file, and the name of its output, in a JSON config. For any other, the report has the lines to add. */
export async function planConfig(scene: string, output: string): Promise<ConfigPlan> {
  let path = resolve('putpixel.config.json');
  try {
    const found = findConfig(resolve());
    path = found ?? path;
    if (!path.endsWith('.json')) throw new InputError(`${showPath(path)} is a program, so it was left alone.`);
    const { text, encode } = found ? readEditable(found) : { text: EMPTY_CONFIG, encode: Buffer.from };
    const { additions, golden } = entriesFor(scene, output, dirname(path), found ? await readLists(found) : NO_ENTRIES);
    if (additions.length === 0) return { golden, report: [`${showPath(path)} lists it already.`] };
    const edited = additions.reduce((json, [list, entry]) => appendToList(json, list, entry), text);
    const lists = additions.map(([list]) => `"${list}"`).join(' and ');
    const report = [`Added it to ${lists} in ${found ? '' : 'a new '}${showPath(path)}.`];
    return { config: { path, content: [encode(edited)] }, golden, report };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { additions, golden } = entriesFor(scene, output, dirname(path), NO_ENTRIES);
    const lines = additions.map(([list, entry]) => `  to "${list}": ${entry}`);
    return { golden, report: [error.message, 'Add these to the config yourself:', ...lines] };
  }
}

/** A file's text with its own line ends, and the way back to bytes in its own encoding. */
function readEditable(path: string): { text: string; encode(text: string): Uint8Array } {
  let bytes: Buffer;
  try {
    accessSync(path, constants.W_OK);
    bytes = readFile(path);
  } catch (error) {
    throw new InputError(`Cannot edit ${showPath(path)}: ${reasonFor(error)}.`);
  }
  const encoding = bytes.includes(0) ? 'utf16le' : 'utf8';
  const [, mark = '', text = ''] = /^(\ufeff?)(\s*[{/][^]*)$/.exec(bytes.toString(encoding)) ?? [];
  const encode = (edited: string): Buffer => Buffer.from(mark + edited, encoding);
  if (!encode(text).equals(bytes)) throw new InputError(`${showPath(path)} is not a JSON object in UTF-8 or UTF-16LE.`);
  return { text, encode };
}

async function readLists(path: string): Promise<Lists> {
  const config = await loadConfig(path);
  return { renders: readEntries(config, 'renders'), goldens: readEntries(config, 'goldens') };
}

/** The entries that the lists lack, as JSON. A name or an output that another scene has taken gets a number. */
function entriesFor(
  path: string,
  output: string,
  folder: string,
  { renders, goldens }: Lists,
): { additions: [list: keyof Lists, entry: string][]; golden: string } {
  const scene = importPath(folder, path);
  const isOurs = (entry: Entry): boolean => resolve(folder, String(entry.scene)) === path;
  const nameOf = (entry: Entry): string => String(entry.name ?? parse(String(entry.scene)).name);
  const outputs = renders.flatMap((entry) => [entry.out ?? nameOf(entry)].flat().map((out) => parse(String(out)).name));

  const additions: [keyof Lists, string][] = [];
  const out = `out/${freeName(parse(output).name, outputs)}${parse(output).ext}`;
  if (!renders.some(isOurs)) additions.push(['renders', toJson({ scene, out })]);
  const listed = goldens.find(isOurs);
  const name = listed ? nameOf(listed) : freeName(parse(path).name, goldens.map(nameOf));
  if (!listed) additions.push(['goldens', toJson(name === parse(path).name ? { scene } : { name, scene })]);
  return { additions, golden: name };
}

/** Names that differ only in case are one file on macOS and Windows. */
function freeName(wanted: string, taken: string[]): string {
  let name = wanted;
  for (let n = 2; taken.some((other) => other.toLowerCase() === name.toLowerCase()); n++) name = `${wanted}-${n}`;
  return name;
}

function toJson(entry: Entry): string {
  return JSON.stringify(entry, null, 1).replace(/\n */g, ' ');
}
