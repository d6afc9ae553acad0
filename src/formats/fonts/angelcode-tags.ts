// Gives the text, XML and binary forms of an AngelCode (BMFont) descriptor one shape, so that one reader serves all.
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { InputError } from '../../messages/errors.js';
import { createLineReader } from './lines.js';

/** Such as `char id=65 x=0`. */
export interface Tag {
  name: string;
  fields: Readonly<Record<string, string | number | undefined>>;
}

/** A sound line is a fraction of this. */
const MAX_LINE = 2048;

export function* textTags(text: string): Generator<Tag> {
  const lines = createLineReader(text);
  for (let line = lines.next(); line !== undefined; line = lines.next()) {
    const pairs = line.slice(0, MAX_LINE).matchAll(/\s(\w+)=(?:"([^"]*)"(?!\S)|(\S*))/g);
    const fields = Object.fromEntries(Array.from(pairs, ([, name, quoted, bare]) => [name, quoted ?? bare]));
    yield { name: line.split(/\s/, 1)[0], fields };
  }
}

/** Tags lie in the root, or in a list there. */
export function xmlTags(text: string): Tag[] {
  const within = (parents: { children: unknown[] }[]): XmlElement[] =>
    parents.flatMap(({ children }) => children.filter((child) => child instanceof XmlElement));
  try {
    const outer = within(within([parseXml(text.trimStart())]));
    return [...outer, ...within(outer)].map(({ name, attributes }) => ({ name, fields: attributes }));
  } catch (error) {
    // The parser recurses, so nesting without end overflows the stack.
    if (!(error instanceof XmlError || error instanceof RangeError)) throw error;
    throw new InputError(`Its XML is damaged: ${error.message.split('\n')[0]}. Export it again.`);
  }
}

const [COMMON, PAGES, CHARS, KERNINGS] = [2, 3, 4, 5];
const [HEADER_BYTES, CHAR_BYTES, KERNING_BYTES] = [5, 20, 10];

export function* binaryTags(file: Uint8Array): Generator<Tag> {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  if (bytes[3] !== 3) throw new InputError(`It is of version ${bytes[3]}, and only 3 is read. Export it as text.`);
  for (let at = 4; at < bytes.length;) {
    const start = at + HEADER_BYTES;
    const end = start <= bytes.length ? start + bytes.readUInt32LE(at + 1) : Infinity;
    if (end > bytes.length) throw new InputError('It ends within a block, so it was cut short. Copy it again.');
    yield* blockTags(bytes[at], bytes.subarray(start, end));
    at = end;
  }
}

function* blockTags(type: number, block: Buffer): Generator<Tag> {
  if (type === COMMON && block.length >= 2) yield { name: 'common', fields: { lineHeight: block.readUInt16LE(0) } };
  if (type === PAGES) {
    let id = 0;
    for (const [file] of block.toString().matchAll(/[^\0]+/g)) yield { name: 'page', fields: { id: id++, file } };
  }
  for (let at = 0; type === CHARS && at + CHAR_BYTES <= block.length; at += CHAR_BYTES) {
    const [x, y, width, height] = [4, 6, 8, 10].map((offset) => block.readUInt16LE(at + offset));
    const [xoffset, yoffset, xadvance] = [12, 14, 16].map((offset) => block.readInt16LE(at + offset));
    const [id, page, chnl] = [block.readInt32LE(at), block[at + 18], block[at + 19]];
    yield { name: 'char', fields: { id, x, y, width, height, xoffset, yoffset, xadvance, page, chnl } };
  }
  for (let at = 0; type === KERNINGS && at + KERNING_BYTES <= block.length; at += KERNING_BYTES) {
    const [first, second] = [0, 4].map((offset) => block.readInt32LE(at + offset));
    yield { name: 'kerning', fields: { first, second, amount: block.readInt16LE(at + 8) } };
  }
}
