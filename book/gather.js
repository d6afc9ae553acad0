// Lays out the site's sources in out/book-pages: the docs, the files that they link to, and a module for each figure.
// Paths are those of the repository, so that links hold as they are.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { posix as path } from 'node:path';
import { GifReader } from 'omggif';
import { render } from 'putpixel/node';

const PAGES = 'out/book-pages';
const BOOK = 'docs/scenes/';

const CODE = /^```[^]*?^```$|`[^`]*`/;
const LINK = /(?<=\]\(|<img src=")(?!\w+:)[^)"#]+/;
const MODULE = /(?<=<putpixel-figure src=")[\w-]+(?=\.js")/g;

/** A live number or a button, with the punctuation that must stay on its line. */
const WIDGET = /\(?<(span|button) data-.*?<\/\1>[.,:°%)]*/g;

const gathered = new Set();
const stills = new Map();
const figures = new Set();

function write(file, text) {
  mkdirSync(path.dirname(`${PAGES}/${file}`), { recursive: true });
  writeFileSync(`${PAGES}/${file}`, text);
}

/** Brings a file to the site, with all that it links to, and gives its name there. */
function gather(file) {
  const isPicture = /\.(gif|png)$/.test(file);
  const name = isPicture ? file : file.replace(/README\.md$/, 'index.md').replace(/(\.md)?$/, '.md');
  if (gathered.has(file)) return name;
  gathered.add(file);
  if (isPicture) cpSync(file, `${PAGES}/${name}`);
  else write(name, file.endsWith('.md') ? withLinksGathered(file) : sourcePage(file));
  return name;
}

function withLinksGathered(page) {
  let text = readFileSync(page, 'utf8');
  const isInBook = page.startsWith(BOOK);
  if (isInBook) {
    for (const [scene] of text.matchAll(MODULE)) figures.add(scene);
    text = text.replace(WIDGET, '<span class="unbroken">$&</span>');
  }
  return text.replace(new RegExp(`(${CODE.source})|${LINK.source}`, 'gm'), (link, code) => {
    if (code) return code;
    const file = path.join(path.dirname(page), link);
    if (!existsSync(file)) throw new Error(`${page} links to ${link}, which does not exist.`);
    const name = isInBook && file.endsWith('.gif') ? stillOf(file) : gather(file);
    return `./${path.relative(path.dirname(page), name)}`;
  });
}

/** In the book a figure takes the place of each GIF, so a still is enough, and far lighter. */
function stillOf(gif) {
  stills.set(gif, gif.replace(/gif$/, 'png'));
  return stills.get(gif);
}

function sourcePage(file) {
  const fence = '````';
  const code = `${fence}${path.extname(file).slice(1)}\n${readFileSync(file, 'utf8')}${fence}`;
  return `---\nsearch: false\naside: false\nprev: false\nnext: false\n---\n\n# ${file}\n\n${code}\n`;
}

rmSync(PAGES, { recursive: true, force: true });
const docs = readdirSync('docs', { recursive: true }).map((file) => `docs/${file.replaceAll('\\', '/')}`);
for (const page of ['README.md', 'CHANGELOG.md', ...docs.filter((file) => file.endsWith('.md'))]) gather(page);
for (const [gif, still] of stills) {
  await render({ source: gif, frame: new GifReader(readFileSync(gif)).numFrames() >> 1, out: `${PAGES}/${still}` });
}
for (const scene of figures) await render({ scene, out: `${PAGES}/public/${BOOK}${scene}.js` });
console.log(`Gathered ${gathered.size} files and ${figures.size} figures in ${PAGES}.`);
