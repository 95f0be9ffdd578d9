import { plainFromHtml } from '../../text/from-html.ts';
import { parseDate } from '../fields/dates.ts';
import { parseOrcid } from '../fields/identifiers.ts';
import { parseMedlineName } from '../fields/names.ts';
import { PREPRINT } from '../fields/preprints.ts';
import type { TextFormat } from '../format.ts';
import type { Draft, Name } from '../record.ts';
import { type TaggedRecord, taggedRecords } from '../syntax/tagged.ts';

export const nbib: TextFormat = {
  id: 'nbib',
  label: 'PubMed nbib',
  trust: 80,
  syntax: 'text',
  opening: /^PMID[-–] ?\d/gm,
  read(part, reading) {
    for (const record of taggedRecords(part, { field: /^([A-Z]{2,4}) {0,2}[-–](?: (.*)|$)/, opens: 'PMID' })) {
      reading.add(record.line, () => readRecord(record));
    }
  },
};

function readRecord(record: TaggedRecord): Draft {
  const [title, book] = [record.first('TI'), record.first('BTI')];
  const doi = [...record.all('LID'), ...record.all('AID')].find((id) => id.endsWith('[doi]'));
  return {
    key: record.first('PMID'),
    csl: {
      type: typeOf(record),
      title: title ?? book,
      abstract: record.first('AB'),
      'container-title': record.first('JT', 'TA') ?? (title && book),
      volume: record.first('VI'),
      issue: record.first('IP'),
      page: record.first('PG'),
      publisher: record.first('PB'),
      language: record.first('LA'),
      DOI: doi,
      PMID: record.first('PMID'),
      ISSN: record.first('IS')?.split(' ')[0],
    },
    authors: { names: namesOf(record, 'FAU', 'AU', 'CN') },
    editors: { names: namesOf(record, 'FED', 'ED') },
    date: parseDate(record.first('DP')),
    keywords: record.all('OT').map((keyword) => plainFromHtml(keyword).replace(/^\*/, '')),
  };
}

function typeOf(record: TaggedRecord): string {
  if (record.first('BTI')) return record.first('TI') ? 'chapter' : 'book';
  return record.all('PT').includes('Preprint') ? PREPRINT : 'article-journal';
}

/** Old records have only the short form of each name. An ORCID iD follows the name that it belongs to. */
function namesOf(record: TaggedRecord, fullTag: string, shortTag: string, organisationTag?: string): Name[] {
  const personTag = record.first(fullTag) ? fullTag : shortTag;
  const names: Name[] = [];
  let current: Name | undefined;
  for (const { tag, value } of record.fields) {
    if (tag === personTag || tag === organisationTag) {
      const text = plainFromHtml(value);
      current = tag === organisationTag && text ? { literal: text } : parseMedlineName(text);
      if (current) names.push(current);
    } else if (tag === 'AUID' && current && parseOrcid(value)) current.orcid = parseOrcid(value);
    else if (/^F(?:AU|ED|IR)$/.test(tag)) current = undefined;
  }
  return names;
}
