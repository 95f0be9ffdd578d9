import { minBy } from 'es-toolkit/array';
import type { TextFormat } from './format.ts';
import type { DataDocument } from './syntax/data.ts';
import { JSON_OPENING, readJson } from './syntax/json.ts';
import { lineFinder, nextMatch, type Part } from './syntax/lines.ts';
import { markupEnd, markupOpening } from './syntax/markup-bounds.ts';
import { findRemains } from './syntax/remains.ts';
import { splitFrontMatter } from './syntax/yaml.ts';
import { FORMATS } from './table.ts';

export type Section = Part & { start: number } & (
    | { syntax: 'text'; format: TextFormat }
    | { syntax: 'json'; document: DataDocument }
    | { syntax: 'yaml' | 'markup' | 'remains' }
  );

/** A list of mappings, perhaps under one key, after any comments. */
const YAML_LIST = /^(?:[ \t]*(?:#.*|---[ \t]*)?\n)*(?:[\w-]+:[ \t]*\n(?:[ \t]*(?:#.*)?\n)*)?[ \t]*-\s+[\w-]+:\s/;
/** A mapping, after any comments, with the key by which CITATION.cff names itself. */
const CITATION_FILE = /^(?:[ \t]*(?:#.*|---[ \t]*)?\n)*(?=[\w-]+:\s)(?:.*\n)*?cff-version:/;
const PAGE_FRONT_MATTER = /^(?:authors?|references|publication_types):/m;

const TEXT_FORMATS = FORMATS.filter((format) => format.syntax === 'text');
const MARKUP_OPENING = markupOpening(FORMATS.flatMap((format) => (format.syntax === 'xml' && format.roots) || []));

/**
 * Splits a file into stretches of one syntax each. Text outside them, such as a proxy's banner, is dropped, unless it
 * is what remains of a record.
 */
export function splitSections(text: string): Section[] {
  const frontMatter = splitFrontMatter(text)?.yaml;
  if (frontMatter && (PAGE_FRONT_MATTER.test(frontMatter) || YAML_LIST.test(frontMatter)))
    return [{ syntax: 'yaml', text: frontMatter, line: 1, start: 0 }];
  if (YAML_LIST.test(text) || CITATION_FILE.test(text)) return [{ syntax: 'yaml', text, line: 1, start: 0 }];

  const lineAt = lineFinder(text);
  const nextOpening = openingFinder(text);
  const sections: Section[] = [];
  let next = nextOpening(0);
  while (next) {
    const { start, opener } = next;
    const part = (end: number): Part & { start: number } => ({
      text: text.slice(start, end),
      line: lineAt(start),
      start,
    });
    if (opener === 'json') {
      const { end, ...document } = readJson(text, start);
      sections.push({ ...part(end), syntax: 'json', document });
      next = nextOpening(Math.max(end, start + 1));
      // What is left of a damaged value is not a value of its own.
      while (document.fault && next?.opener === 'json' && text[next.start - 1] !== '\n')
        next = nextOpening(next.start + 1);
    } else if (opener === 'markup') {
      const end = markupEnd(text, start);
      sections.push({ ...part(end), syntax: 'markup' });
      next = nextOpening(end);
    } else {
      while (next?.opener === opener)
        next = next.isLastSyntax ? undefined : nextOpening(opener.skip?.(text, next.start) ?? next.start + 1);
      sections.push({ ...part(next?.start ?? text.length), syntax: 'text', format: opener });
    }
  }
  return sections.length > 0 ? withRemains(sections, text, lineAt) : [];
}

function withRemains(sections: Section[], text: string, lineAt: (offset: number) => number): Section[] {
  const remainsIn = (from: number, to: number | undefined): Section[] =>
    findRemains(text.slice(from, to)).map(({ offset, paragraph }) => {
      const start = from + offset;
      return { syntax: 'remains', text: paragraph, line: lineAt(start), start };
    });
  return [
    ...remainsIn(0, sections[0]?.start),
    ...sections.flatMap((section, at) => [
      section,
      ...remainsIn(section.start + section.text.length, sections[at + 1]?.start),
    ]),
  ];
}

interface Opening {
  start: number;
  opener: TextFormat | 'json' | 'markup';
  /** No other syntax opens after it, so its records need not be walked to find its end. */
  isLastSyntax: boolean;
}

/** Remembers each syntax's next opening, so that the text is searched once for each. */
function openingFinder(text: string): (from: number) => Opening | undefined {
  const searches = [
    ...TEXT_FORMATS.map((format) => ({ opener: format, pattern: format.opening, start: -1 })),
    { opener: 'json' as const, pattern: JSON_OPENING, start: -1 },
    { opener: 'markup' as const, pattern: MARKUP_OPENING, start: -1 },
  ];
  return (from) => {
    for (const search of searches) if (search.start < from) search.start = nextMatch(search.pattern, text, from);
    const open = searches.filter(({ start }) => start < text.length);
    const first = minBy(open, ({ start }) => start);
    return first && { start: first.start, opener: first.opener, isLastSyntax: open.length === 1 };
  };
}
