import { InputError } from '../../../messages/errors.js';
import { parseJson } from '../../json.js';
import { JSON_SYNTAX, parseAroundCells, XML_SYNTAX } from './bulk.js';
import { isFields, wordOf, type Fields } from './fields.js';

/** A Tiled map, tileset or template, in XML or JSON. */
export async function parseTiledFile(text: string, wanted: 'map' | 'tileset' | 'template'): Promise<Fields> {
  const fields = await parse(text);
  // Early versions of the JSON format have no "type".
  const type =
    isFields(fields) && (wordOf(fields, 'type') || ('layers' in fields ? 'map' : 'tilewidth' in fields && 'tileset'));
  if (isFields(fields) && type === wanted) return fields;
  if (type === 'tileset' && wanted === 'map')
    throw new InputError('It is a Tiled tileset. Give the map that uses it, a .tmx or .tmj file.');
  throw new InputError(`It is not a Tiled ${wanted}. Save one from Tiled, as XML or JSON.`);
}

async function parse(text: string): Promise<unknown> {
  if (text.trim() === '') throw new InputError('It is empty. Save it again from Tiled.');
  try {
    if (!/^\s*</.test(text)) return parseAroundCells(text, JSON_SYNTAX, parseJson);
    return parseAroundCells(text, XML_SYNTAX, (await import('./xml.js')).parseTiledXml);
  } catch (error) {
    // Both parsers recurse, so endless nesting overflows the stack.
    if (!(error instanceof RangeError)) throw error;
    throw new InputError('It is nested too deeply. Save it again from Tiled.', { cause: error });
  }
}
