import { InputError } from '../messages/errors.js';

/** Refuses a scene where the options of `call` should be, as in `render('./fire.ts', { … })`. */
export function checkOneObject(call: string, options: unknown): void {
  if (typeof options === 'object' && options !== null && !(options instanceof URL || 'draw' in options)) return;
  const scene = typeof options === 'string' ? `scene: '${options}'` : 'scene';
  throw new InputError(`${call} takes one object, with the scene in it: ${call}({ ${scene}, … }).`);
}
