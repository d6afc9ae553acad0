// One case of fuzzing, for the short run in the tests and the long one of `npm run fuzz`.
import { createRandom } from '../../src/math/random.js';
import { InputError } from '../../src/messages/errors.js';
import { mutateBytes, mutatePng, mutateText } from './mutate.js';
import { TARGETS } from './targets.js';

/** The input for a target's `n`th case. */
export function makeInput(name, seed, n) {
  const random = createRandom(seed, n);
  const sound = random.pick(TARGETS[name].seeds);
  if (typeof sound === 'string' && random() < 0.9) return Buffer.from(mutateText(sound, random));
  const bytes = Buffer.from(sound);
  return Buffer.from(bytes.toString('latin1', 1, 4) === 'PNG' ? mutatePng(bytes, random) : mutateBytes(bytes, random));
}

/** Says whether the input was read or refused, and throws on anything else. `folder` is for scratch files. */
export async function tryInput(name, bytes, folder) {
  try {
    await TARGETS[name].read(bytes, folder);
    return 'read';
  } catch (error) {
    if (error instanceof InputError) return 'refused';
    throw error;
  }
}
