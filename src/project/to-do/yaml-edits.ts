import { type Document, isCollection, isMap, isNode, isPair, isScalar, isSeq, type Pair, parseDocument } from 'yaml';

// A whole document, written out again, would lose its spacing and its line breaks. So these splice into its text.

const parse = (yaml: string): Document.Parsed => parseDocument(yaml, { schema: 'failsafe' });
const AS_TYPED = { lineWidth: 0, flowCollectionPadding: false };

/** Sets some top-level keys, given as lines of YAML. A list or a table that is there keeps the items that stay. */
export function setKeys(yaml: string, lines: string): string {
  return entriesOf(lines).reduce((text, { key, source }) => {
    const old = entriesOf(text).find((entry) => entry.key === key);
    if (!old) return append(text, source);
    return text.slice(0, old.start) + updated(old.source, source) + text.slice(old.start + old.source.length);
  }, yaml);
}

/** Adds items, given as lines of YAML, to a document that is a list or is empty. */
export function addItems(yaml: string, lines: string): string {
  const document = parse(yaml);
  const list = document.contents;
  if (!isSeq(list)) return append(yaml, lines);
  if (list.items.length === 0)
    return append((yaml.slice(0, list.range[0]) + yaml.slice(list.range[1])).trimEnd(), lines);
  if (list.flow) {
    list.flow = false;
    return append(document.toString(AS_TYPED), lines);
  }
  const indent = yaml.slice(lineStart(yaml, list.range[0]), list.range[0]);
  return append(yaml, lines.replace(/^/gm, indent));
}

/** A top-level key, with the whole lines that it and its value take. */
interface Entry {
  key: string;
  start: number;
  source: string;
}

function entriesOf(yaml: string): Entry[] {
  const { contents } = parse(yaml);
  return (isMap(contents) ? contents.items : []).map(({ key, value }) => {
    const start = lineStart(yaml, key.range[0]);
    const end = yaml.indexOf('\n', (value ?? key).range[1] - 1);
    return { key: String(key), start, source: yaml.slice(start, end < 0 ? undefined : end) };
  });
}

/** The old entry with the new one's value, and the comments of both. */
function updated(oldSource: string, newSource: string): string {
  const document = parse(oldSource);
  const [pair, { value }] = [pairOf(document), pairOf(parse(newSource))];
  const old = pair.value;
  if (!isNode(old) || !isNode(value)) return newSource;
  const comment = [...new Set([old.comment, value.comment])].filter(Boolean).join(' #') || undefined;
  if (isCollection(old) && isCollection(value) && isSeq(old) === isSeq(value)) {
    const stays = new Map(old.items.map((item) => [textOf(item), item]));
    old.items = value.items.map((item) => stays.get(textOf(item)) ?? item);
  } else pair.value = Object.assign(value, { commentBefore: old.commentBefore });
  Object.assign(pair.value as object, { comment });
  const indent = /\n( *)[^\s#]/.exec(oldSource)?.[1]?.length;
  return document.toString({ ...AS_TYPED, indentSeq: indent !== 0, indent: indent || 2 }).trimEnd();
}

const pairOf = (document: Document): Pair => (document.contents as unknown as { items: [Pair] }).items[0];

function textOf(item: unknown): string {
  if (isPair(item)) return `${textOf(item.key)}: ${textOf(item.value)}`;
  return isScalar(item) ? String(item.value) : '';
}

function append(text: string, lines: string): string {
  return `${text}${text === '' || text.endsWith('\n') ? '' : '\n'}${lines}\n`;
}

function lineStart(text: string, offset: number): number {
  return text.slice(0, offset).lastIndexOf('\n') + 1;
}
