import { unique } from '../../support/collections.ts';
import { plainFromHtml } from '../../text/from-html.ts';
import { parseDate } from '../fields/dates.ts';
import { parseOrcid } from '../fields/identifiers.ts';
import { parseMedlineName } from '../fields/names.ts';
import { isUnnamed } from '../fields/names/unnamed.ts';
import { PREPRINT } from '../fields/preprints.ts';
import type { TextFormat } from '../format.ts';
import type { Draft, Name, NameList } from '../record.ts';
import { type TaggedRecord, taggedSyntax } from '../syntax/tagged.ts';

/** Such as "e70123" or "gkab123", but not a publisher's item identifier, which is longer and has punctuation. */
const ARTICLE_NUMBER = /^([a-z]{0,8}\d{1,8})(?: \[pii\])?$/i;
/** What follows a grant's number, which may have slashes of its own: "/WT_/Wellcome Trust/United Kingdom". */
const FUNDER = /(?:\/[A-Z]{2,}_?)?\/[^/]+\/[A-Z][a-z][^/\d]*$/;
/** By how a publication type starts. PubMed has only the first, and ERIC the rest. */
const TYPES = Object.entries({
  Preprint: PREPRINT,
  'Journal Article': 'article-journal',
  Dissertations: 'thesis',
  Books: 'book',
  'Speeches/Meeting Papers': 'paper-conference',
  Reports: 'report',
});

export const nbib: TextFormat = {
  id: 'nbib',
  label: 'PubMed nbib',
  trust: 80,
  // PubMed opens a record with PMID, PubMed Central with PMC, and ERIC with OWN.
  opening: /^(?:PMID[-–] ?\d|PMC [-–] PMC\d|OWN [-–] \S)/gm,
  ...taggedSyntax({ field: /^([A-Z]{2,4}) {0,2}[-–](?: (.*)|$)/, opens: 'PMID', title: 'TI' }, draftOfMedline),
};

/** PubMed's XML is read through the same tags. */
export function draftOfMedline(record: TaggedRecord): Draft {
  const [title, book] = [titleOf(record), record.first('BTI')];
  const locators = [...record.all('LID'), ...record.all('AID')];
  return {
    key: record.first('PMID', 'OID'),
    csl: {
      type: typeOf(record),
      title: title ?? book,
      abstract: record.first('AB'),
      'container-title': record.first('JT', 'TA') ?? (title && book),
      volume: record.first('VI'),
      issue: record.first('IP'),
      page: record.first('PG') ?? articleNumberOf(record),
      edition: record.first('EN'),
      'collection-title': record.first('CTI'),
      publisher: record.first('PB'),
      // On an article, this is the journal's country.
      'publisher-place': book && record.first('PL'),
      ISBN: record.first('ISBN'),
      language: record.first('LA'),
      DOI: locators.find((id) => id.endsWith('[doi]')),
      URL: record.all('LID').find((id) => /^https?:/.test(id)),
      PMID: record.first('PMID'),
      ISSN: record.first('IS', 'ISSN')?.match(/\d{4}-\d{3}[\dX]/)?.[0],
    },
    authors: namesOf(record, 'FAU', 'AU', 'CN'),
    editors: namesOf(record, 'FED', 'ED'),
    date: parseDate(record.first('DP')),
    identifiers: locators.filter((id) => !id.endsWith('[pii]')),
    grants: unique(record.all('GR').map((grant) => plainFromHtml(grant).replace(FUNDER, ''))).filter((id) =>
      /\d/.test(id),
    ),
    retracted: isRetracted(record),
    keywords: record.all('OT').map((keyword) => plainFromHtml(keyword).replace(/^\*/, '')),
  };
}

/** PubMed puts its translation of a title in brackets, and the original in TT. */
function titleOf(record: TaggedRecord): string | undefined {
  const title = record.first('TI');
  // Not "[3H]Dopamine in [a place]", whose first bracket closes early.
  const translated = /^\[((?:[^[\]]|\[[^[\]]*\])*)\]\.?$/.exec(title ?? '')?.[1];
  return /^not available$/i.test(translated ?? '') ? (record.first('TT') ?? title) : (translated ?? title);
}

function typeOf(record: TaggedRecord): string {
  if (record.first('BTI')) return record.first('TI') ? 'chapter' : 'book';
  const kinds = record.all('PT');
  return TYPES.find(([start]) => kinds.some((kind) => kind.startsWith(start)))?.[1] ?? 'article-journal';
}

/** Until a paper has a volume, its locator is only the publisher's tracking number. */
function articleNumberOf(record: TaggedRecord): string | undefined {
  const numbers = record.all('LID').map((id) => ARTICLE_NUMBER.exec(id)?.[1]);
  return record.first('VI') && numbers.find(Boolean);
}

/** RIN is "retraction in", and ROF is "retraction of". */
function isRetracted(record: TaggedRecord): boolean | undefined {
  const kinds = record.all('PT');
  if (record.first('RIN') ?? kinds.includes('Retracted Publication')) return true;
  return (record.first('ROF') ?? kinds.some((kind) => kind.startsWith('Retraction'))) ? false : undefined;
}

/** Old records have only the short form of each name. An ORCID iD follows the name that it belongs to. */
function namesOf(record: TaggedRecord, fullTag: string, shortTag: string, organisationTag?: string): NameList {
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
  return { names, truncated: record.fields.some(({ tag, value }) => tag === personTag && isUnnamed(value)) };
}
