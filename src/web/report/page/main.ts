// A report: the verdict, an overview, a card for each entry, and the passes.
import { box, el } from '../../viewer/dom.js';
import { readPageData } from '../../viewer/page-data.js';
import { createStyle } from '../../viewer/style.js';
import type { Report } from '../model.js';
import { createCard } from './card.js';
import { createKeyList, routeKeys } from './keys.js';
import { createContents } from './overview.js';
import reportCss from './report.css';
import viewerCss from './viewer.css';

const report = readPageData<Report>();
const cards = report.entries.map((_, index) => createCard(report, index));
const contents = createContents(cards, report.passes);
const keyList = createKeyList();
const isFailed = report.entries.some(({ kind }) => kind !== 'notice');

function toggleTheme(): void {
  const { style } = document.documentElement;
  const isDark = style.colorScheme ? style.colorScheme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  style.colorScheme = isDark ? 'light' : 'dark';
}

document.head.append(createStyle(reportCss, viewerCss));
document.body.prepend(
  el(
    'header',
    { className: 'top' },
    el('code', { className: 'pp-quiet' }, report.command),
    box(
      'pp-row',
      el('button', { type: 'button', className: 'for-keys', popoverTargetElement: keyList }, 'Keys'),
      el('button', { type: 'button', onclick: toggleTheme }, 'Light or dark'),
    ),
    el('h1', { className: isFailed ? 'error' : 'pass' }, report.verdict),
    el('p', { className: 'pp-quiet' }, report.about),
    keyList,
  ),
  contents,
);
routeKeys(cards, {
  t: toggleTheme,
  '/': () => contents.querySelector('input')?.focus(),
  '?': () => keyList.togglePopover(),
});
// The browser may have looked for the card that the address names before it was there.
const named = document.getElementById(location.hash.slice(1));
named?.scrollIntoView();
named?.focus();
