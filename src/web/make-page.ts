// A page is one file that needs no other: a script, which builds all that is seen, and the data that it reads.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { packagePath } from '../files/paths.js';

export interface PageParts {
  title: string;
  /** Code from esbuild, which escapes every `</script` in it. */
  script: string;
  /** Anything that JSON can hold. The script gets it from `readPageData`. */
  data?: unknown;
  /** Data that is too large to wait for. The script starts before it has arrived, and gets it from `readAttachment`. */
  attachments?: readonly unknown[];
  /** Whether the browser is told to run no other script, and to fetch nothing. */
  isSealed?: boolean;
}

/** The code that the build has bundled from the file `page/main.ts` somewhere below `src/<folder>/`. */
export function pageScript(folder: string): string {
  return readFileSync(packagePath('dist', 'pages', `${folder}.js`), 'utf8');
}

export function makePage({ title, script, data, attachments = [], isSealed }: PageParts): string {
  const code = inert(script.trimEnd());
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">${isSealed ? seal(code) : ''}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,">
<title>${title.replace(/[&<]/g, (character) => `&#${character.charCodeAt(0)};`)}</title>
<body class="putpixel">
<noscript>This page needs JavaScript.</noscript>
${dataElement('data', data)}
<script type="module" async>${code}</script>
${attachments.map((each, n) => `<div hidden>${dataElement(`attachment-${n}`, each)}\n</div>\n`).join('')}</html>
`;
}

function dataElement(id: string, data: unknown = null): string {
  return `<script type="application/json" id="${id}">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>`;
}

function seal(code: string): string {
  const hash = createHash('sha256').update(code).digest('base64');
  const policy = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-${hash}'; base-uri 'none'`;
  return `\n<meta http-equiv="Content-Security-Policy" content="${policy}">`;
}

/** After `<!--`, HTML reads a `<script` in a string as the start of another script, and misses the end of this one. */
function inert(script: string): string {
  // Only the last character can be spelt otherwise in a regular expression's `(?<!--` too.
  return script.replaceAll('<!--', '<!-\\x2d');
}
