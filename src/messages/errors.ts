/** Something that the user gave is wrong. The message names the cause and the fix. */
export class InputError extends Error {
  override name = 'InputError';
}

/** A scene's own code threw; `cause` is what it threw. */
export class SceneError extends Error {
  override name = 'SceneError';

  /** `where` ends the sentence "The scene threw …", as in "in draw, on frame 3". */
  constructor(where: string, cause: unknown, who = 'The scene') {
    super(`${who} threw ${where}: ${messageOf(cause)}`, { cause });
  }
}

/** A scene failed without throwing, as when it ran out of time. */
export function sceneFailure(message: string): SceneError {
  return Object.assign(new SceneError('', undefined), { message });
}

/** The core's refusal of something that must be read from a file. */
export function needsLoading(what: string, trouble = 'is a file'): InputError {
  return new InputError(
    `${what} ${trouble}, which runScene cannot load. Call await loadRun(scene, options), from 'putpixel/node'. For a page, pack the scene with packScenes, from 'putpixel/vite'.`,
  );
}

/** The message of anything thrown. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** A value as a message shows it: text in quotes, and cut short. */
export function show(value: unknown): string {
  if (typeof value === 'function') return 'a function';
  const isData = typeof value === 'string' || (typeof value === 'object' && value !== null);
  const text = isData ? toJson(value) : String(value);
  return text.length > 80 ? `${text.slice(0, 79)}…` : text;
}

function toJson(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    return 'an object';
  }
}

/** Bad input, with words before its message that say where it lies. Any other error stays as it is. */
export function prefixed(place: string, error: unknown): unknown {
  return error instanceof InputError ? new InputError(`${place} ${error.message}`, { cause: error }) : error;
}
