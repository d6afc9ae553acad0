import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { decodeExactText } from '../../formats/text.js';
import { declaredKeys } from '../../scene/define.js';
import { isKeyFile, parseKeyScript, startsAsScript } from '../../scene/keys.js';
import type { AnyScene } from '../../scene/scene.js';
import { MAX_BYTES } from '../../files/read-file.js';
import { readInput } from '../../files/read-input.js';

/** The text of a key script that was given either as it is or as the path of a file. */
export async function loadKeys(
  keys: string | undefined,
  scene: AnyScene,
  cwd: string,
): Promise<{ keys?: string; files: string[] }> {
  if (typeof keys !== 'string' || startsAsScript(keys)) return { keys, files: [] };
  const path = resolve(cwd, keys);
  if (!isKeyFile(keys) && !existsSync(path)) return { keys, files: [] };
  function decode(bytes: Uint8Array): string {
    const script = `${decodeExactText(bytes, (text) => text.replace(/#.*/g, ''))}\n`;
    parseKeyScript(script, declaredKeys(scene));
    return script;
  }
  return { keys: await readInput('the key script', path, decode, MAX_BYTES.keys), files: [path] };
}
