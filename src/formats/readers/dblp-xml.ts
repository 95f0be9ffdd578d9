import type { Element } from 'domhandler';
import { wordSet } from '../../support/collections.ts';
import { fromHtml } from '../../text/from-html.ts';
import { childrenNamed, localName } from '../../text/markup.ts';
import { dateOf, parseMonth } from '../fields/dates.ts';
import { dblpDraft, WITHDRAWN } from '../fields/dblp.ts';
import { parseOrcid } from '../fields/identifiers.ts';
import { identifiedNames } from '../fields/names.ts';
import type { MarkupFormat } from '../format.ts';
import type { NameList } from '../record.ts';
import { childText, childTexts, markupOf, textOf } from '../syntax/xml.ts';

const PUBLICATIONS = wordSet('article inproceedings proceedings book incollection phdthesis mastersthesis data');

/** One record, a dump, or a person's page, which wraps each record in <r>. */
export const dblpXml: MarkupFormat = {
  id: 'dblp-xml',
  label: 'dblp XML',
  trust: 75,
  syntax: 'xml',
  roots: ['dblp', 'dblpperson'],
  items(root) {
    if (!/^dblp(?:person)?$/.test(localName(root))) return undefined;
    const records = childrenNamed(root).flatMap((child) => (child.name === 'r' ? childrenNamed(child) : [child]));
    return records.filter(({ name }) => PUBLICATIONS.has(name));
  },
  read(record) {
    const text = (name: string): string | undefined => childText(record, name);
    const [title] = childrenNamed(record, 'title');
    const isVolume = record.name === 'proceedings' || record.name === 'book';
    return {
      ...dblpDraft(record.name, record.attribs.key),
      csl: {
        'container-title': isVolume ? undefined : (text('journal') ?? text('booktitle')),
        'collection-title': text('series'),
        volume: text('volume'),
        issue: text('number'),
        page: text('pages'),
        publisher: text('school') ?? text('publisher'),
        ISBN: text('isbn'),
        URL: text('ee'),
      },
      title: fromHtml(markupOf(title) ?? ''),
      authors: namesOf(record, 'author'),
      editors: namesOf(record, 'editor'),
      date: dateOf(text('year'), parseMonth(text('month') ?? '')?.[0]),
      notAPaper: record.attribs.publtype?.includes('withdrawn') ? WITHDRAWN : undefined,
      identifiers: childTexts(record, 'ee'),
    };
  },
};

function namesOf(record: Element, role: string): NameList {
  return identifiedNames(
    childrenNamed(record, role).map((person) => ({
      printed: textOf(person),
      orcid: parseOrcid(person.attribs.orcid),
      dblp: person.attribs.pid,
    })),
  );
}
