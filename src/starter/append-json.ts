// Adds to JSON as a person would. jsonc-parser's modify lays the neighbouring entry out afresh and takes its comment.
import { applyEdits, createScanner, findNodeAtLocation, parseTree, type Node } from 'jsonc-parser';

/** Appends an item, given as JSON, to a list in the top-level object, and adds the list if there is none. */
export function appendToList(json: string, list: string, item: string): string {
  const root = parseTree(json, [], { allowTrailingComma: true }) as Node;
  const node = findNodeAtLocation(root, [list]);
  return node ? append(json, node, item) : append(json, root, `"${list}": [${item}]`);
}

function append(json: string, { offset, length, children = [] }: Node, item: string): string {
  const close = offset + length - 1;
  // After any comment that follows the last item.
  const end = json.slice(0, close).trimEnd().length;
  const lineEnd = /\r\n?|\n/.exec(json.slice(end, close))?.[0];
  const last = children.at(-1);
  const indent = last ? indentAt(json, last.offset) : indentAt(json, close) + (/^[ \t]+(?=")/m.exec(json)?.[0] ?? '  ');
  const gap = lineEnd ? lineEnd + indent : last ? ' ' : '';
  if (last === undefined) return applyEdits(json, [{ offset: end, length: 0, content: gap + item }]);

  const afterLast = last.offset + last.length;
  const scanner = createScanner(json, true);
  scanner.setPosition(afterLast);
  scanner.scan();
  const hasTrailingComma = json[scanner.getTokenOffset()] === ',';
  return applyEdits(json, [
    { offset: afterLast, length: 0, content: hasTrailingComma ? '' : ',' },
    { offset: end, length: 0, content: gap + item + (hasTrailingComma ? ',' : '') },
  ]);
}

function indentAt(json: string, offset: number): string {
  const lines = json.slice(0, offset).split(/[\r\n]/);
  return /^\s*/.exec(lines[lines.length - 1])?.[0] ?? '';
}
