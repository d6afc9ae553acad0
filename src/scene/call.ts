import { SceneError } from '../messages/errors.js';

/** The one way into a scene's own code. Whatever that throws comes out as a `SceneError`. */
export function callScene<Result>(where: () => string, code: () => Result): Result {
  try {
    return code();
  } catch (error) {
    throw error instanceof SceneError ? error : new SceneError(where(), error);
  }
}
