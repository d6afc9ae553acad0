import { InputError } from '../../messages/errors.js';
import { decodeExactText } from '../text.js';

/** A map's text, and how it is written: by its name if that tells, and otherwise by the text. */
export function decodeMapText(name: string, bytes: Uint8Array): { kind: 'tiled' | 'csv' | 'text'; text: string } {
  if (/\.(png|gif|jpe?g|bmp|webp)$/i.test(name)) {
    throw new InputError("It is an image. Give a Tiled map, a CSV or a text grid, or use it as the map's tileset.");
  }
  if (/\.(ldtk|world|xlsx?|ods|lua)$/i.test(name)) {
    throw new InputError('It is not a Tiled map, a CSV or a text grid. Export it as .tmx, .tmj or .csv.');
  }
  const text = decodeExactText(bytes);
  if (/\.(t[ms][xj]|json|xml)$/i.test(name) || /^\s*(<\?xml|<map\s|\{\s*"\w+"\s*:)/.test(text)) {
    return { kind: 'tiled', text };
  }
  const isNumbers = /\d"? *[,;\t] *"?-?\d/.test(text.slice(0, 1000)) && !/[^-\d,;"\s]/.test(text);
  return { kind: /\.[ct]sv$/i.test(name) || /^\s*sep=/i.test(text) || isNumbers ? 'csv' : 'text', text };
}
