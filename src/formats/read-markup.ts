import { type Element, isTag } from 'domhandler';
import { findAll, innerText } from 'domutils';
import { InputError } from '../support/limits.ts';
import { quote } from '../support/phrases.ts';
import { parseMarkup } from '../text/markup.ts';
import type { Format, MarkupFormat, Reading } from './format.ts';
import { splitSections } from './split.ts';
import { lineFinder, type Part } from './syntax/lines.ts';
import { isClosed, unclosedIn, unopenedItems, withSwallowedItems } from './syntax/xml-damage.ts';
import { FORMATS } from './table.ts';

export type ReadingIn = (format?: Format) => Reading;

const MARKUP_FORMATS = FORMATS.filter(
  (format): format is MarkupFormat => format.syntax === 'xml' || format.syntax === 'html',
);

/** Hands a document of XML or HTML to the format that recognises it, and says whether one did. */
export function readMarkup(part: Part, readingIn: ReadingIn): boolean {
  const isHtml = /^\s*<(?:!doctype\s+html|html|head|meta)|<html[\s>]/i.test(part.text.slice(0, 1000));
  const document = parseMarkup(isHtml ? `<html>${part.text}` : part.text, { xml: !isHtml });
  const root = document.children.find(isTag);
  if (!root) return false;
  const lineAt = lineFinder(part.text, part.line);
  for (const format of MARKUP_FORMATS) {
    const items = (format.syntax === 'html') === isHtml ? format.items(root) : undefined;
    if (!items) continue;
    const reading = readingIn(format);
    if (!isHtml) readXmlItems(part, root, items, format, reading);
    else
      for (const item of items) reading.add(lineAt(item.startIndex ?? 0), (note) => format.read(item, note, reading));
    return true;
  }
  return isHtml && readShownText(root, lineAt, readingIn);
}

/** The parser forgives a missing tag by running fields together, private ones too. So such an item is reported. */
function readXmlItems(
  { text, line }: Part,
  root: Element,
  found: Element[],
  format: MarkupFormat,
  reading: Reading,
): void {
  const lineAt = lineFinder(text, line);
  const items = withSwallowedItems(found, root, text, (parent) => format.items(parent));
  const isCutOff = !isClosed(root, text);
  for (const item of items) {
    const unclosed = unclosedIn(item, text);
    reading.add(lineAt(item.startIndex ?? 0), (note) => {
      if (!unclosed) return format.read(item, note, reading);
      throw new InputError(`its <${unclosed.name}> on line ${lineAt(unclosed.startIndex ?? 0)} is not closed`);
    });
  }
  for (const { name, offset } of unopenedItems(items, root, text)) {
    reading.add(lineAt(offset), () => {
      throw new InputError(`the <${name}> that ends here has a start tag that is missing or damaged`);
    });
  }
  if (isCutOff) reading.report('unreadable-file', lineAt(text.length), 'Cannot read past here: the XML is cut off.');
}

/** A page with no tags of its own may show a record, as dblp's BibTeX and D2R pages do. */
function readShownText(root: Element, lineAt: (offset: number) => number, readingIn: ReadingIn): boolean {
  const rows = findAll(({ name }) => name === 'tr', root.children);
  const blocks = findAll(({ name }) => ['pre', 'textarea'].includes(name), root.children).map((block) => ({
    text: innerText(block),
    at: block.startIndex,
  }));
  const table = rows.map((row) =>
    row.children
      .filter(isTag)
      .map((cell) => innerText(cell).replace(/\s+/g, ' ').trim())
      .join(' '),
  );
  const sections = [...blocks, { text: table.join('\n'), at: rows[0]?.startIndex }].flatMap(({ text, at }) =>
    splitSections(text)
      .filter((section) => section.syntax === 'text')
      .map((section) => ({ ...section, line: section.line + lineAt(at ?? 0) - 1 })),
  );
  for (const section of sections) section.format.read(section, readingIn(section.format));
  if (sections.length > 0) return true;
  const title = findAll(({ name }) => name === 'title', root.children).map(innerText)[0];
  const page = title ? `the web page ${quote(title)}` : 'the web page';
  const remedy = 'If it is a login or a robot check, open the paper in a browser and save that page';
  throw new InputError(`${page} has no citation_* tags. ${remedy}`);
}
