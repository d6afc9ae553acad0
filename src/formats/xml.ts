import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { damaged, limit } from './fields.js';

export type { XmlElement };

/** The parser keeps a whole tree, at many times the size of its text. */
const checkLength = limit(16_000_000, 'characters of XML', 'Split it, or save it in another format.');

/** What `read` makes of the root element. */
export function readXml<Value>(text: string, read: (root: XmlElement) => Value): Value {
  checkLength(text.length);
  if (text.includes('<!ENTITY')) throw damaged('It declares XML entities, which are not supported.');
  try {
    // XML allows nothing before its declaration, but a pasted file often starts with a blank line.
    return read(elementsOf(parseXml(text.replace(/^(\s+)<\?xml[^>\n]*>/, '$1')))[0]);
  } catch (error) {
    // The parser recurses, so endless nesting overflows the stack.
    if (error instanceof RangeError) throw damaged('It is nested too deeply.');
    if (!(error instanceof XmlError)) throw error;
    throw damaged(`Line ${error.line}, column ${error.column}: ${error.message.split(' (line ')[0]}.`);
  }
}

export function elementsOf({ children }: { children: unknown[] }): XmlElement[] {
  return children.filter((child) => child instanceof XmlElement);
}
