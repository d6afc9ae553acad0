import { gunzipSync, inflateSync } from 'node:zlib';
import { InputError, show } from '../../../messages/errors.js';
import { damaged, wordOf, type Fields } from './fields.js';

/** The gids of a layer or of one of its chunks, which may hold no more than `most`. The layer says how `data` is encoded. */
export function decodeGids(layer: Fields, data: unknown, most: number): Uint32Array {
  const encoding = wordOf(layer, 'encoding');
  if (Array.isArray(data)) return Uint32Array.from(data, gidOf);
  if (typeof data !== 'string') throw damaged('Its "data" is missing.');
  if (encoding === '' && data.includes('<tile')) return fromText(data, /<tile(?: gid="(\d+)")?/g, most);
  if (encoding === '' || encoding === 'csv') return fromText(data, /([^,\s]+)/g, most);
  if (encoding !== 'base64') throw unsupported(`The encoding ${show(encoding)}`);

  const bytes = decompress(Buffer.from(data, 'base64'), wordOf(layer, 'compression'), 4 * most);
  if (bytes.length % 4 !== 0 || bytes.length > 4 * most) throw wrongCount(bytes.length / 4, most);
  return new Uint32Array(bytes.length / 4).map((_, at) => bytes.readUInt32LE(4 * at));
}

export function wrongCount(found: number | string, wanted: number): InputError {
  return damaged(`It holds ${found} cells, but its size calls for ${wanted}.`);
}

/** Each match of the pattern is a cell. */
function fromText(text: string, pattern: RegExp, most: number): Uint32Array {
  const gids = new Uint32Array(most);
  let count = 0;
  for (let cell = pattern.exec(text); cell; cell = pattern.exec(text)) {
    if (count === most) throw wrongCount(`over ${most}`, most);
    gids[count] = gidOf(cell[1] ?? 0, count++);
  }
  return gids.subarray(0, count);
}

function gidOf(value: unknown, at: number): number {
  const gid = typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
  if (typeof gid === 'number' && gid >>> 0 === gid) return gid;
  throw damaged(`Cell ${at + 1} is ${show(value)}, not a tile's number.`);
}

function decompress(bytes: Buffer, compression: string, maxOutputLength: number): Buffer {
  if (compression === '') return bytes;
  if (compression !== 'zlib' && compression !== 'gzip') throw unsupported(`The compression ${show(compression)}`);
  try {
    return (compression === 'zlib' ? inflateSync : gunzipSync)(bytes, { maxOutputLength });
  } catch (error) {
    const problem = error instanceof RangeError ? `inflates past its ${maxOutputLength / 4} cells` : 'is damaged';
    throw damaged(`Its ${compression} data ${problem}.`);
  }
}

function unsupported(what: string): InputError {
  return new InputError(`${what} is not supported. In Map Properties, set Tile Layer Format to CSV, zlib or gzip.`);
}
