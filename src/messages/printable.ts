const escaped = (character: string): string => `\\x${character.charCodeAt(0).toString(16).padStart(2, '0')}`;

/** Text as one line that no terminal or CI server obeys: control characters are spelt out, as is the start of a log command. */
export function printableLine(text: string): string {
  return text.replace(/\p{Cc}|(?<=^\s*):(?=:)|#(?=#(vso)?\[)/gu, escaped);
}

/** The same for text that has lines and tabs of its own. */
export function printable(text: string): string {
  return text.replace(/\r\n/g, '\n').replace(/[^\n\t]+/g, printableLine);
}

/** What XML forbids even as a character reference, and the other controls, which a reader could not see. */
const UNPRINTABLE = /(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

/** Text for an element or a double-quoted attribute. An unprintable character is spelt out, so that names stay distinct. */
export function escapeMarkup(text: string): string {
  return text
    .replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .replace(/[&<>"\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}
