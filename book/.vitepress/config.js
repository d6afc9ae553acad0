// The site. book/gather.js first lays out its pages.
import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitepress';
import { slugify } from '../slugify.js';

const read = (file) => readFileSync(file, 'utf8');

/** A folder's pages by their titles, in the order in which a page of contents first links to them. */
function pagesIn(folder, contents) {
  const links = Array.from(read(contents).matchAll(/([\w-]+\.md)[)#]/g), ([, name]) => name);
  const rank = (name) => (name === 'README.md' ? -1 : [...links, name].indexOf(name));
  return readdirSync(folder)
    .filter((name) => name.endsWith('.md'))
    .sort((a, b) => rank(a) - rank(b))
    .map((name) => ({
      text: /^# (.*)/m.exec(read(`${folder}/${name}`))[1].replaceAll('`', ''),
      link: `/${folder}/${name.replace(/(README)?\.md$/, '')}`,
    }));
}

/** What style.css needs to wrap code well: each line's indent, and which words end in a minus sign. */
const wrapping = {
  line(node, number) {
    node.properties.style = `--indent:${this.source.split('\n')[number - 1].search(/\S|$/)}ch`;
  },
  span(node) {
    if (node.children[0]?.value?.endsWith('-')) this.addClassToHast(node, 'minus');
  },
};

/** The spaces in a pair such as (3, 2), and around the sign of a product. */
const TIGHT_SPACE = /(?<=\([^(),]{1,7},) (?=[^(),]{1,7}\))| (?=[×·/] )|(?<= [×·/]) /g;

export default defineConfig({
  title: 'putpixel',
  description: JSON.parse(read('package.json')).description,
  lang: 'en-GB',
  srcDir: '../out/book-pages',
  outDir: '../out/book',
  cacheDir: '../node_modules/.cache/book',
  head: [['link', { rel: 'icon', href: 'data:,' }]],
  // Fetching every page of the sidebar in advance would weigh more than the page that is open.
  router: { prefetchLinks: false },
  transformPageData({ relativePath, frontmatter }) {
    if (relativePath.startsWith('docs/scenes/')) frontmatter.pageClass = 'book';
  },
  markdown: {
    anchor: { slugify },
    // Braces mean nothing on GitHub.
    attrs: { disable: true },
    image: { lazyLoading: true },
    theme: { light: 'github-light-high-contrast', dark: 'github-dark-high-contrast' },
    codeTransformers: [wrapping],
    config(markdown) {
      const { rules } = markdown.renderer;
      const { code_inline: code, html_block: html, text } = rules;
      // Vue drops a line break between two tags, and the words would run together.
      rules.softbreak = () => ' ';
      rules.text = (...args) => text(...args).replace(TIGHT_SPACE, '\u00a0');
      rules.code_inline = (...args) => code(...args).replace('<code', '<code v-pre');
      rules.html_block = (...args) => html(...args).replace('<img', '<img loading="lazy" width="320" height="200"');
    },
  },
  vue: { template: { compilerOptions: { isCustomElement: (tag) => tag === 'putpixel-figure' } } },
  vite: { build: { target: 'es2023', assetsInlineLimit: 0 } },
  themeConfig: {
    search: { provider: 'local' },
    nav: [
      { text: 'Book', link: '/docs/scenes/', activeMatch: '^/docs/scenes/' },
      { text: 'Manual', link: '/docs/tutorial', activeMatch: '^/docs/(?!scenes/)' },
    ],
    sidebar: [
      { text: 'The book', items: pagesIn('docs/scenes', 'docs/scenes/README.md') },
      { text: 'The manual', items: [...pagesIn('docs', 'README.md'), { text: 'Changelog', link: '/CHANGELOG' }] },
      { text: 'The library', items: pagesIn('docs/library', 'docs/library/README.md') },
    ],
  },
});
