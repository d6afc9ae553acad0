import { SceneError } from '../messages/errors.js';

/** For whoever may have to say where a scene was when it hung or left. */
export const sceneCalls: {
  /** Ends the sentence "The scene threw …". It is empty while no call is under way. */
  where: string;
  onCall?(where: string): void;
} = { where: '' };

export function setWhere(where: string): void {
  sceneCalls.where = where;
  sceneCalls.onCall?.(where);
}

/** The one way into a scene's own code. Whatever that throws comes out as a `SceneError`. */
export function callScene<Result>(where: string, code: () => Result): Result {
  const outer = sceneCalls.where;
  setWhere(where);
  try {
    return code();
  } catch (error) {
    throw error instanceof SceneError ? error : new SceneError(where, error);
  } finally {
    setWhere(outer);
  }
}
