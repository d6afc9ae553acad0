import { transformSync, type Loader } from 'esbuild';
import { decodeExactText } from './text.js';

/** The text of a script, or of a file that one imports. Only its comments may be in another encoding. */
export function decodeScript(bytes: Uint8Array, loader: Loader): string {
  if (loader === 'text') return decodeExactText(bytes);
  return decodeExactText(bytes, (text) => {
    try {
      return transformSync(text, { loader, charset: 'utf8', minifyWhitespace: true, legalComments: 'none' }).code;
    } catch {
      return text;
    }
  });
}
