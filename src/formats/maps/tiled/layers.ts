import type { Vector } from '../../../math/vector.js';
import { InputError, show } from '../../../messages/errors.js';
import { flagOf, listOf, numberOf, textOf, wordOf, wrongField, type Fields } from '../../fields.js';
import { NO_EFFECTS, type Effects } from '../graphic.js';
import { checkLayers } from '../layer.js';

/** A layer, with what it inherits from the groups that it lies in. */
export interface TiledLayer {
  readonly fields: Fields;
  /** `tilelayer`, `imagelayer`, `objectgroup` or `group`. */
  readonly type: string;
  readonly name: string;
  readonly isShown: boolean;
  /** In pixels. */
  readonly offset: Vector;
  readonly effects: Effects;
  /** Empty, unless it or one of its groups has a blend mode. */
  readonly mode: string;
}

type Inherited = Pick<TiledLayer, 'isShown' | 'offset' | 'effects' | 'mode'>;

const TOP: Inherited = { isShown: true, offset: { x: 0, y: 0 }, effects: NO_EFFECTS, mode: '' };

/** A layer as a message names it. */
export const labelOf = ({ name }: TiledLayer): string => `Layer ${show(name)}`;

/** Every layer, bottom first, with groups opened out. */
export function allLayers(parent: Fields, group = TOP, depth = 0): TiledLayer[] {
  checkLayers(depth);
  return listOf(parent, 'layers').flatMap((fields) => {
    const type = wordOf(fields, 'type');
    const opacity = group.effects.opacity * Math.min(numberOf(fields, 'opacity', 1), 1);
    const own = colorOf(fields, 'tintcolor');
    const tint = own ? own.map((level, n) => (level / 255) * group.effects.tint[n]) : group.effects.tint;
    // Before Tiled 0.15, an image layer had its offset in x and y.
    const offsetOn = (axis: 'x' | 'y'): number =>
      group.offset[axis] + numberOf(fields, `offset${axis}`, type === 'imagelayer' ? numberOf(fields, axis, 0) : 0);
    const layer = {
      fields,
      type,
      name: typeof fields.name === 'string' ? textOf(fields, 'name') : '',
      isShown: group.isShown && flagOf(fields, 'visible', true) && opacity > 0,
      offset: { x: offsetOn('x'), y: offsetOn('y') },
      effects: { opacity, tint },
      mode: wordOf(fields, 'mode').replace(/^normal$/, '') || group.mode,
    };
    return type === 'group' ? [layer, ...allLayers(fields, layer, depth + 1)] : [layer];
  });
}

/** Refuses a layer that is to be drawn in a way that we cannot. */
export function checkDrawable(layer: TiledLayer): void {
  if (layer.mode === '') return;
  throw new InputError(
    `${labelOf(layer)} has a blend mode, which is not supported. Set it to Normal, or hide the layer.`,
  );
}

/** A colour as its red, green, blue and alpha, from 0 to 255. Tiled writes the alpha first, or leaves it out. */
export function colorOf(fields: Fields, key: string): number[] | undefined {
  const text = textOf(fields, key);
  if (text === '') return undefined;
  if (!/^#?([\da-f]{2}){3,4}$/i.test(text)) throw wrongField(key, text, 'a colour like ff00ff');
  const [alpha, ...color] = Buffer.from(text.replace('#', '').padStart(8, 'f'), 'hex');
  return [...color, alpha];
}
