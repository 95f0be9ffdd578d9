import { DomHandler, type Document, type Element, isTag, type ParentNode } from 'domhandler';
import { Parser } from 'htmlparser2';
import { assertNesting } from '../support/limits.ts';

/** Builds the tree, and stops at the nesting limit so that no later walk can overflow the stack. */
class ShallowHandler extends DomHandler {
  override onopentag(name: string, attributes: Record<string, string>): void {
    assertNesting(this.tagStack.length);
    super.onopentag(name, attributes);
  }
}

/** Parses HTML or XML, forgiving unclosed tags. */
export function parseMarkup(source: string, { xml = false } = {}): Document {
  const handler = new ShallowHandler(undefined, { withStartIndices: true, withEndIndices: true });
  new Parser(handler, { xmlMode: xml, recognizeSelfClosing: true, recognizeCDATA: true }).end(source);
  return handler.root;
}

/** An element's name without its namespace prefix. */
export function localName(element: Element): string {
  return element.name.slice(element.name.indexOf(':') + 1).toLowerCase();
}

export function childrenNamed(parent: ParentNode, name?: string): Element[] {
  return parent.children.filter(isTag).filter((child) => name === undefined || localName(child) === name);
}
