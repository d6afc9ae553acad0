import { SceneError } from '../messages/errors.js';

/** For whoever may have to say where a scene was when it hung or left. */
export const sceneCalls: {
  /** Ends the sentence "The scene threw …", while a call is under way. */
  where?: () => string;
  /** Hears of each change of that, and of an empty text when no call is under way. */
  onCall?(where: string): void;
} = {};

/** The one way into a scene's own code. Whatever that throws comes out as a `SceneError`. */
export function callScene<Result>(where: () => string, code: () => Result): Result {
  const outer = sceneCalls.where;
  sceneCalls.where = where;
  sceneCalls.onCall?.(where());
  try {
    return code();
  } catch (error) {
    throw error instanceof SceneError ? error : new SceneError(where(), error);
  } finally {
    sceneCalls.where = outer;
    sceneCalls.onCall?.(outer?.() ?? '');
  }
}
