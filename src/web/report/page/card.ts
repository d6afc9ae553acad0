// An entry in full. Its viewer is made when the card nears the window.
import { box, el } from '../../viewer/dom.js';
import { readAttachment } from '../../viewer/page-data.js';
import type { Entry, Pictures, Report } from '../model.js';
import { offerCommand } from './readout.js';
import { createViewer, type Viewer } from './viewer.js';

export interface Card {
  entry: Entry;
  element: HTMLElement;
  viewer?: Viewer;
}

const NO_ROOM = 'The page has no room for these pictures, or they could not be read.';
/** A line of advice that ends in a command. */
const ADVICE = /^([^:]+:) ((?:cd .+ && )?(?:npx )?putpixel (?:test|why|info) .*)$/;

export function createCard(report: Report, index: number): Card {
  const entry = report.entries[index];
  const { name, summary, details, file, thumbnail } = entry;
  const place = thumbnail && box('waiting');
  const element = el(
    'article',
    { className: 'pp-card', id: `entry-${index}`, tabIndex: -1, ariaLabel: name },
    el(
      'header',
      {},
      box('title', statusTag(entry), el('h2', {}, name), file && el('code', { className: 'pp-quiet' }, file)),
      summary && el('p', {}, summary),
    ),
    place,
    details.length > 0 && box('pp-stack pp-small details', ...paragraphsOf(details)),
  );

  // A button that the mouse leaves with the focus would take the next Space for itself.
  element.addEventListener('click', ({ target, detail }) => {
    if (detail > 0 && (target as Element).closest('button')) element.focus({ preventScroll: true });
  });

  const card: Card = { entry, element };
  if (place) {
    const nearing = new IntersectionObserver(
      async (changes) => {
        if (!changes.some(({ isIntersecting }) => isIntersecting)) return;
        nearing.disconnect();
        const pictures = await readAttachment<Pictures>(index);
        card.viewer = pictures ? createViewer(pictures, report.sides) : undefined;
        place.replaceWith(card.viewer?.element ?? el('p', { className: 'note' }, NO_ROOM));
      },
      { rootMargin: '50% 0px' },
    );
    nearing.observe(element);
    new IntersectionObserver((changes) => changes.at(-1)?.isIntersecting || card.viewer?.rest()).observe(element);
  }
  return card;
}

export function statusTag({ status, kind }: { status: string; kind: Entry['kind'] | 'pass' }): HTMLElement {
  return el('span', { className: `tag ${kind}` }, status);
}

/** Prose wraps. Indented lines never do, and scroll as a block, so that a caret stays under its column. */
function paragraphsOf(lines: readonly string[]): HTMLElement[] {
  const blocks = lines.join('\n').match(/(^[ \t].*\n?)+|^.+/gm) ?? [];
  return blocks.map((text) => {
    if (/^[ \t]/.test(text)) return el('pre', { tabIndex: 0 }, text.trimEnd());
    const [, label, command] = ADVICE.exec(text) ?? [];
    return command ? offerCommand(label, command) : el('p', {}, text);
  });
}
