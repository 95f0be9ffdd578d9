import { table } from '../../support/collections.ts';
import { plainFromHtml } from '../../text/from-html.ts';
import { parseDate } from '../fields/dates.ts';
import { splitKeywords } from '../fields/keywords.ts';
import { linkTo } from '../fields/links.ts';
import { nameList, parseMedlineName } from '../fields/names.ts';
import { pageRange } from '../fields/pages.ts';
import type { TextFormat } from '../format.ts';
import type { Draft } from '../record.ts';
import { type TaggedRecord, taggedRecords } from '../syntax/tagged.ts';

/** RIS types with their CSL types. The first for a CSL type is the one that is written. */
export const RIS_TYPES = table({
  JOUR: 'article-journal',
  EJOUR: 'article-journal',
  JFULL: 'article-journal',
  INPR: 'article-journal',
  ABST: 'article-journal',
  MGZN: 'article-magazine',
  NEWS: 'article-newspaper',
  CPAPER: 'paper-conference',
  CONF: 'paper-conference',
  BOOK: 'book',
  EBOOK: 'book',
  EDBOOK: 'book',
  CHAP: 'chapter',
  ECHAP: 'chapter',
  THES: 'thesis',
  RPRT: 'report',
  UNPB: 'manuscript',
  MANSCPT: 'manuscript',
  PAT: 'patent',
  COMP: 'software',
  DATA: 'dataset',
  ELEC: 'webpage',
  WEB: 'webpage',
  BLOG: 'post-weblog',
  ENCYC: 'entry-encyclopedia',
  STAND: 'standard',
  SLIDE: 'speech',
});

/** Repositories put these remarks in the abstract's tag. */
const NOT_AN_ABSTRACT = /^(?:peer reviewed|(?:pre|post)print(?: \(.*\))?|award-winning)$/i;

/** A word processor makes a dash of the hyphen after a tag. */
const DIALECT = { field: /^[ \t]*([A-Z][A-Z\d])[ \t]{1,3}[-–](?:[ \t](.*)|$)/, opens: 'TY', closes: 'ER' };

export const ris: TextFormat = {
  id: 'ris',
  label: 'RIS',
  trust: 50,
  syntax: 'text',
  opening: /^[ \t]*TY[ \t]{1,3}[-–][ \t]/gm,
  read(part, reading) {
    for (const record of taggedRecords(part, DIALECT)) reading.add(record.line, () => readRecord(record));
  },
};

/** Notes (N1) are private and file links (L1) usually local, so only a link that is a web address is read. */
function readRecord(record: TaggedRecord): Draft {
  const type = RIS_TYPES.get(record.first('TY')?.toUpperCase() ?? '');
  const isBook = type === 'book';
  const lines = (...tags: string[]): string[] => record.all(...tags).flatMap((value) => value.split('\n'));
  const standardNumber = record.first('SN');
  const issn = /(?<![\d-])\d{4}-\d{3}[\dX](?![\d-])/i.exec(standardNumber ?? '')?.[0];
  const dates = ['PY', 'Y1', 'DA']
    .flatMap((tag) => record.all(tag).map(parseDate))
    .filter((date) => date !== undefined);
  const keywords = lines('KW');
  const urls = lines('UR').flatMap((value) => value.split(/;\s*(?=https?:)/));
  return {
    key: record.first('ID'),
    csl: {
      type,
      title: record.first('TI', 'T1', 'CT', ...(isBook ? ['BT'] : [])),
      abstract: record
        .all('AB', 'N2')
        .filter((text) => !NOT_AN_ABSTRACT.test(text))
        .join('<p>'),
      'container-title': isBook ? undefined : record.first('JF', 'T2', 'BT', 'JO', 'JA', 'J2'),
      'collection-title': record.first('T3', ...(isBook ? ['T2'] : [])),
      volume: record.first('VL'),
      [type === 'report' ? 'number' : 'issue']: record.first('IS'),
      page: pageRange(record.first('SP'), record.first('EP')),
      edition: type?.startsWith('article') ? undefined : record.first('ET'),
      genre: type === 'thesis' ? record.first('M3') : undefined,
      publisher: record.first('PB'),
      'publisher-place': record.first('CY', 'PP'),
      language: record.first('LA'),
      DOI: record.first('DO', 'DI'),
      ISSN: issn,
      ISBN: issn ? undefined : /[\d-]{9,16}[\dX]/i.exec(standardNumber ?? '')?.[0],
      URL: urls[0],
    },
    authors: nameList(lines('AU', 'A1'), parseMedlineName),
    editors: nameList(lines('ED', 'A2'), parseMedlineName),
    // The fullest date of the year of publication. DA can also be the day of an export.
    date: dates.filter(([year]) => year === dates[0]?.[0]).sort((a, b) => b.length - a.length)[0],
    keywords: (keywords.length === 1 ? splitKeywords(keywords[0]) : keywords).map(plainFromHtml),
    identifiers: [...urls, record.first('L2'), record.first('M3'), record.first('L3')],
    links: linkTo(
      'pdf',
      record.all('L1').find((link) => /^https?:/.test(link)),
    ),
  };
}
