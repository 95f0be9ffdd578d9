import { type Inline, type RichText, type Style, tidy } from '../../../text/rich-text.ts';
import { mathsAsText } from '../maths-as-text.ts';
import { countsUp, type ReferenceList } from '../reference-list.ts';

/** With what GitHub, Pandoc and MDX add to CommonMark: maths, tables, scripts, citations and expressions. */
const SPECIAL = /[\\`*_[\]<>$~^|#{}@]|&(?=\w+;)/g;
/** What would start a list or underline a heading. */
const OPENS_BLOCK = /(?<=^\d+)[.)](?= )|^[-+=]/;

const MARKS: Partial<Record<Style, string>> = { italic: '*', bold: '**' };
const TAGS: Partial<Record<Style, string>> = { italic: 'i', bold: 'b', code: 'code', sub: 'sub', sup: 'sup' };

const escape = (text: string): string => text.replace(SPECIAL, '\\$&');

/** Asterisks count only at the edge of a word. */
function standsApart(before: Inline = ' ', after: Inline = ' '): boolean {
  return (
    typeof before === 'string' && typeof after === 'string' && /[\s\p{P}]$/u.test(before) && /^[\s\p{P}]/u.test(after)
  );
}

function inline(text: RichText, { isNested = false } = {}): string {
  const markdownOf = (node: Inline, at: number): string => {
    if (typeof node === 'string') return escape(node);
    if (!('children' in node)) return ' ';
    const inner = inline(node.children, { isNested: true });
    if (node.kind === 'link') return `[${inner}](${node.url.replace(/[()]|&(?=#?\w+;)/g, '\\$&')})`;
    const mark = !isNested && standsApart(text[at - 1], text[at + 1]) && MARKS[node.kind];
    const tag = TAGS[node.kind];
    if (mark) return mark + inner + mark;
    return tag ? `<${tag}>${inner}</${tag}>` : inner;
  };
  return text.map(markdownOf).join('');
}

export function toMarkdown(list: ReferenceList): string {
  // Any other numbers would be put in order by whatever renders the list, so they are text.
  const stop = countsUp(list) ? '.' : '\\.';
  const blocks = list.groups.flatMap(({ heading, entries }) => [
    ...(heading ? [`## ${escape(heading)}`] : []),
    ...entries.map(({ number, reference }) => {
      const line = inline(tidy(mathsAsText(reference))).replace(OPENS_BLOCK, '\\$&');
      return `${number ? number + stop : '-'} ${line}`;
    }),
  ]);
  return `${[`# ${escape(list.title)}`, ...blocks].join('\n\n')}\n`;
}
