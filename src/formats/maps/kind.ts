import { InputError } from '../../messages/errors.js';

/** How a map is written, by its name if that tells, and otherwise by its text. */
export function kindOfMap(name: string, text: string): 'tiled' | 'csv' | 'text' {
  if (/\.(png|gif|jpe?g|bmp|webp)$/i.test(name)) {
    throw new InputError("It is an image. Give a Tiled map, a CSV or a text grid, or use it as the map's tileset.");
  }
  if (/\.(ldtk|world|xlsx?|ods|lua)$/i.test(name) || text.includes('\0')) {
    throw new InputError('It is not a Tiled map, a CSV or a text grid. Export it as .tmx, .tmj or .csv.');
  }
  if (/\.(t[ms][xj]|json|xml)$/i.test(name) || /^\s*(<\?xml|<map\s|\{\s*"\w+"\s*:)/.test(text)) return 'tiled';
  const isNumbers = /\d"? *[,;\t] *"?-?\d/.test(text.slice(0, 1000)) && !/[^-\d,;"\s]/.test(text);
  return /\.[ct]sv$/i.test(name) || /^\s*sep=/i.test(text) || isNumbers ? 'csv' : 'text';
}
