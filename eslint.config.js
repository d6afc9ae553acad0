import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Each folder of src/ imports only from the rows above its own. `scenes` is the top-level folder. */
const LAYERS = [
  ['messages'],
  ['math'],
  ['motion'],
  ['raster'],
  ['projection'],
  ['figure'],
  ['scene'],
  ['playback'],
  ['formats'],
  ['scenes'],
  ['files'],
  ['load'],
  ['runner'],
  ['frames'],
  ['compare', 'inspect'],
  ['web'],
  ['render'],
  ['golden', 'build', 'starter', 'terminal', 'web/preview'],
  ['cli'],
];

/** What `putpixel` exports: it must run unchanged in a worker or a browser. */
const CORE = ['math', 'motion', 'raster', 'projection', 'figure', 'scene', 'playback'];

/** The language leaves these to the engine, so their last bits differ between machines. */
const UNPORTABLE_MATH =
  'sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh pow exp expm1 log log2 log10 log1p cbrt hypot random';

/** Refuses every import, static or dynamic, whose path matches the pattern. */
function forbidImports(pattern, message) {
  const source = `[source.value=/${pattern.replaceAll('/', '\\u002F')}/]`;
  const kinds = ':matches(ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration)';
  return { selector: kinds + source, message };
}

function portable(files, ...imports) {
  const message = 'Its result varies between machines or runs; use the portable functions of src/math.';
  return {
    files,
    rules: {
      'no-restricted-properties': [
        'error',
        ...UNPORTABLE_MATH.split(' ').map((property) => ({ object: 'Math', property, message })),
      ],
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'Buffer', 'crypto'],
      'no-restricted-syntax': ['error', { selector: '[operator=/^\\*\\*=?$/]', message }, ...imports],
    },
  };
}

function layer(folder) {
  const row = LAYERS.findIndex((folders) => folders.includes(folder));
  const below = LAYERS.slice(row)
    .flat()
    .filter((other) => other !== folder);
  const files = [`src/${folder}/**`];
  const order = forbidImports(
    `^(\\.\\./)+(src/)?(${[...below, 'node', 'vitest', 'jest'].join('|')})(/|\\.js$)`,
    `src/${folder} imports only from the folders above it in LAYERS (eslint.config.js).`,
  );
  if (!CORE.includes(folder)) return { files, rules: { 'no-restricted-syntax': ['error', order] } };
  return portable(
    files,
    order,
    forbidImports('^(?!culori/fn$)([^.]|(\\.\\./)+index)', 'The core imports only folders of the core.'),
  );
}

export default [
  { ignores: ['dist/', 'out/', 'test/package/released*/'] },
  js.configs.recommended,
  ...typescript.configs.strict,
  { languageOptions: { globals: globals.node } },
  { files: ['book/.vitepress/theme/**'], languageOptions: { globals: globals.browser } },
  { files: ['bin/**'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['src/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  // The code for browsers brings the DOM's types into the whole program, where a stray `name` or `screen` would pass tsc.
  {
    files: ['src/**', 'scenes/**'],
    ignores: ['src/**/page/**', 'src/web/{viewer,player}/**', 'src/element.ts'],
    languageOptions: { globals: { NodeJS: 'readonly' } },
    rules: { 'no-undef': 'error' },
  },
  ...LAYERS.flat()
    .filter((folder) => folder !== 'scenes')
    .map(layer),
  portable(['scenes/**'], forbidImports('^(?!putpixel$|\\.)|/src/', "A scene imports 'putpixel', as a user's would.")),
];
