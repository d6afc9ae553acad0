import { TOPICS } from '../../scenes/index.js';
import { packagePath } from '../files/paths.js';

/** The built-in scenes by name, in the order of their topics. */
export const BUILT_INS = new Map(
  TOPICS.flatMap((topic) => Object.entries(topic.scenes).map(([name, load]) => [name, { topic, load }] as const)),
);

/** The file that a built-in scene was compiled from, which comes with the package. */
export function builtInSource(name: string): string | undefined {
  const folder = BUILT_INS.get(name)?.topic.folder;
  return folder && packagePath('scenes', folder, `${name}.ts`);
}
