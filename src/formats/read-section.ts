import { type Element, isTag } from 'domhandler';
import { findAll, innerText } from 'domutils';
import { InputError } from '../support/limits.ts';
import { quote } from '../support/phrases.ts';
import { parseMarkup } from '../text/markup.ts';
import type { DataFormat, Format, MarkupFormat, Reading } from './format.ts';
import { type Section, splitSections } from './split.ts';
import { type DataDocument, isObject } from './syntax/data.ts';
import { lineFinder } from './syntax/lines.ts';
import { readYaml, YamlError } from './syntax/yaml.ts';
import { FORMATS } from './table.ts';

export type ReadingIn = (format?: Format) => Reading;

const DATA_FORMATS = FORMATS.filter((format) => format.syntax === 'data');
const MARKUP_FORMATS = FORMATS.filter(
  (format): format is MarkupFormat => format.syntax === 'xml' || format.syntax === 'html',
);

/** Hands a section to the format that recognises it, and says whether one did. */
export function readSection(section: Section, readingIn: ReadingIn): boolean {
  try {
    switch (section.syntax) {
      case 'json':
        return readData(section, section.document, section.start, readingIn);
      case 'yaml':
        return readData(section, readYaml(section.text), 0, readingIn);
      case 'markup':
        return readMarkup(section, readingIn);
      case 'text':
        section.format.read(section, readingIn(section.format));
    }
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const line = error instanceof YamlError ? lineFinder(section.text)(error.offset) : section.line;
    readingIn().report('unreadable-file', line, `Cannot read this: ${error.message}.`);
  }
  return true;
}

function readData(
  section: Section,
  { value, offsets, fault }: DataDocument,
  origin: number,
  readingIn: ReadingIn,
): boolean {
  const { file } = readingIn();
  const lineAt = lineFinder(section.text, section.line);
  const lineOf = (item: unknown): number => lineAt((isObject(item) ? (offsets.get(item) ?? origin) : origin) - origin);
  const recognise = (candidate: unknown): { format: DataFormat; items: unknown[] } | undefined => {
    for (const format of DATA_FORMATS) {
      const items = format.items(candidate, file);
      if (items) return { format, items };
    }
    return undefined;
  };

  const found = (Array.isArray(value) ? value : [value]).map((candidate: unknown) => ({
    candidate,
    match: recognise(candidate),
  }));
  const recognised = found.length === 0 || found.some(({ match }) => match);
  for (const { candidate, match } of recognised ? found : []) {
    if (!match) {
      if (!fault?.unfinished.has(candidate)) readingIn().add(lineOf(candidate), refuseItem);
      continue;
    }
    const reading = readingIn(match.format);
    for (const item of match.items) {
      if (!fault?.unfinished.has(item)) reading.add(lineOf(item), (note) => match.format.read(item, note, reading));
    }
  }
  if (fault)
    readingIn().report('unreadable-file', lineAt(fault.offset - origin), `Cannot read past here: ${fault.message}.`);
  return recognised || fault !== undefined;
}

function refuseItem(): never {
  throw new InputError('it is not a paper in any known format, or it has no title');
}

function readMarkup(section: Section, readingIn: ReadingIn): boolean {
  const isHtml = /^\s*<(?:!doctype\s+html|html|head|meta)|<html[\s>]/i.test(section.text.slice(0, 1000));
  const document = parseMarkup(isHtml ? `<html>${section.text}` : section.text, { xml: !isHtml });
  const root = document.children.find(isTag);
  if (!root) return false;
  const lineAt = lineFinder(section.text, section.line);
  for (const format of MARKUP_FORMATS) {
    const items = (format.syntax === 'html') === isHtml ? format.items(root) : undefined;
    if (!items) continue;
    const reading = readingIn(format);
    const isCutOff = (element: Element): boolean =>
      !isHtml && !section.text.slice(0, (element.endIndex ?? 0) + 1).endsWith(`</${element.name}>`);
    for (const item of items.filter((element) => !isCutOff(element))) {
      reading.add(lineAt(item.startIndex ?? 0), (note) => format.read(item, note, reading));
    }
    if (isCutOff(root) && !section.text.trimEnd().endsWith('/>'))
      reading.report('unreadable-file', lineAt(section.text.length), 'Cannot read past here: the XML is cut off.');
    return true;
  }
  return isHtml && readShownText(root, lineAt, readingIn);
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
      .filter(({ syntax }) => syntax === 'text')
      .map((section) => ({ ...section, line: section.line + lineAt(at ?? 0) - 1 })),
  );
  for (const section of sections) readSection(section, readingIn);
  if (sections.length > 0) return true;
  const title = findAll(({ name }) => name === 'title', root.children).map(innerText)[0];
  const page = title ? `the web page ${quote(title)}` : 'the web page';
  const remedy = 'If it is a login or a robot check, open the paper in a browser and save that page';
  throw new InputError(`${page} has no citation_* tags. ${remedy}`);
}
