import type { Element } from 'domhandler';
import { findAll } from 'domutils';
import { plainFromHtml } from '../../text/from-html.ts';
import { parseDate } from '../fields/dates.ts';
import { parseArxiv, parseOrcid } from '../fields/identifiers.ts';
import { splitKeywords } from '../fields/keywords.ts';
import { linkTo } from '../fields/links.ts';
import { joinNameLists, nameList, parseMedlineName } from '../fields/names.ts';
import { pageRange } from '../fields/pages.ts';
import { FIELD_LIST } from '../fields/table.ts';
import type { MarkupFormat } from '../format.ts';
import type { NameList } from '../record.ts';

/** The tag that names a paper's container, or its institution, also gives its type. */
const TYPE_TAGS = {
  conference_title: 'paper-conference',
  conference: 'paper-conference',
  journal_title: 'article-journal',
  inbook_title: 'chapter',
  book_title: 'chapter',
  dissertation_institution: 'thesis',
  technical_report_institution: 'report',
};

/** Each CSL variable with the tags that state it, for any type. */
const TAGGED_VARIABLES = FIELD_LIST.flatMap(({ csl, highwire }): [string, string[]][] =>
  csl && highwire ? [[csl, typeof highwire === 'string' ? [highwire] : Object.values(highwire)]] : [],
);

interface Tag {
  name: string;
  content: string;
}

/** A saved page with the Highwire tags that publishers give Google Scholar. */
export const webPage: MarkupFormat = {
  id: 'html',
  label: 'web pages with citation_* tags',
  trust: 70,
  syntax: 'html',
  items: (root) => (citationTags(root).some(({ name }) => name === 'title') ? [root] : undefined),
  read(root) {
    const tags = citationTags(root);
    const all = (name: string): string[] => tags.filter((tag) => tag.name === name).map(({ content }) => content);
    const first = (...names: string[]): string | undefined => names.flatMap(all)[0];
    return {
      csl: {
        ...Object.fromEntries(TAGGED_VARIABLES.map(([variable, names]) => [variable, first(...names)])),
        type: Object.entries(TYPE_TAGS).find(([name]) => first(name))?.[1],
        'container-title': first('conference_title', 'conference', 'journal_title', 'inbook_title', 'book_title'),
        page: pageRange(first('firstpage'), first('lastpage')),
        language: first('language'),
        URL: first('public_url', 'abstract_html_url', 'fulltext_html_url'),
      },
      authors: authorsOf(tags),
      editors: nameList(all('editor')),
      date: parseDate(first('publication_date', 'date', 'cover_date', 'year', 'online_date')),
      arxiv: parseArxiv(first('arxiv_id')),
      keywords: [...all('keywords').flatMap(splitKeywords), ...all('keyword')].map(plainFromHtml),
      links: linkTo('pdf', first('pdf_url')),
    };
  },
};

function citationTags(root: Element): Tag[] {
  return findAll(({ name }) => name === 'meta', root.children).flatMap(({ attribs }) => {
    const name = /^(?:bepress_)?citation_(.+)/.exec((attribs.name ?? attribs.property ?? '').toLowerCase())?.[1];
    const content = attribs.content?.trim();
    return name && content ? [{ name, content }] : [];
  });
}

/** An ORCID iD follows the author whose it is. */
function authorsOf(tags: Tag[]): NameList {
  const lists: NameList[] = [];
  for (const { name, content } of tags) {
    const last = lists.at(-1)?.names.at(-1);
    if (name === 'author') lists.push(nameList([content]));
    else if (name === 'author_orcid' && last && parseOrcid(content)) last.orcid = parseOrcid(content);
  }
  return lists.some(({ names }) => names.length > 0)
    ? joinNameLists(lists)
    : nameList(tags.find(({ name }) => name === 'authors')?.content.split(';') ?? [], parseMedlineName);
}
