import { PREPRINT } from '../formats/fields/preprints.ts';
import type { Facts, Name, NameList } from '../formats/record.ts';
import { table } from '../support/collections.ts';
import { escapeTex, toTex } from '../text/tex/write.ts';

export const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

const ENTRY_TYPES = table({
  'article-journal': 'article',
  'article-magazine': 'article',
  'article-newspaper': 'article',
  'paper-conference': 'inproceedings',
  chapter: 'incollection',
  entry: 'incollection',
  'entry-encyclopedia': 'incollection',
  book: 'book',
  report: 'techreport',
});

/** Only the types that every BibTeX style knows. */
export function entryType({ type = '', genre = '' }: Facts): string {
  if (type === 'thesis') return /master|bachelor|diplom|m\.?sc/i.test(genre) ? 'mastersthesis' : 'phdthesis';
  return ENTRY_TYPES.get(type) ?? 'misc';
}

function texName({ family = '', given, suffix, literal }: Name): string {
  const part = (text: string): string =>
    /,|(?:^|\s)and(?:\s|$)|[;&]/i.test(text) ? `{${escapeTex(text)}}` : escapeTex(text);
  if (literal !== undefined || !given)
    return /[\s,;]/.test(literal ?? family) ? `{${escapeTex(literal ?? family)}}` : escapeTex(literal ?? family);
  return [family, suffix, given].flatMap((text) => (text ? [part(text)] : [])).join(', ');
}

function texNames(list: NameList | undefined): string | undefined {
  return list && [...list.names.map(texName), ...(list.truncated ? ['others'] : [])].join(' and ');
}

/** How one fact is written in BibTeX. */
export interface FactFields {
  fact: keyof Facts;
  /** The typed fields that already state it. */
  statedBy: string[];
  write(facts: Facts, type: string): Record<string, string | undefined>;
}

type TextFact = { [Fact in keyof Facts]-?: Facts[Fact] extends string | undefined ? Fact : never }[keyof Facts];

function textField(
  fact: TextFact,
  statedBy: string[],
  fieldFor: (type: string) => string | undefined = () => statedBy[0],
): FactFields {
  return {
    fact,
    statedBy,
    write(facts, type) {
      const [field, text] = [fieldFor(type), facts[fact]];
      return field && text ? { [field]: escapeTex(text) } : {};
    },
  };
}

const VENUE_FIELDS = table({
  article: 'journal',
  inproceedings: 'booktitle',
  conference: 'booktitle',
  incollection: 'booktitle',
  inbook: 'booktitle',
});
const PUBLISHER_FIELDS = table({ phdthesis: 'school', mastersthesis: 'school', techreport: 'institution' });

/** In the order in which a new entry lists them. */
export const FACT_FIELDS: FactFields[] = [
  { fact: 'authors', statedBy: ['author'], write: ({ authors }) => ({ author: texNames(authors) }) },
  { fact: 'editors', statedBy: ['editor'], write: ({ editors }) => ({ editor: texNames(editors) }) },
  {
    fact: 'title',
    statedBy: ['title', 'subtitle'],
    write: ({ title = [] }) => ({ title: toTex(title, { protectCapitals: true }) }),
  },
  textField(
    'venue',
    ['journal', 'journaltitle', 'booktitle', 'howpublished'],
    (type) => VENUE_FIELDS.get(type) ?? 'howpublished',
  ),
  textField('series', ['series']),
  textField('volume', ['volume']),
  textField('issue', ['number', 'issue']),
  textField('number', ['number']),
  {
    fact: 'pages',
    statedBy: ['pages', 'eid', 'articleno'],
    write: ({ pages }) => ({ pages: pages && escapeTex(pages).replaceAll('-', '--') }),
  },
  textField('edition', ['edition']),
  {
    fact: 'genre',
    statedBy: ['type'],
    write: ({ genre }) => ({ type: genre && !/^(?:PhD|Master's) thesis$/.test(genre) ? escapeTex(genre) : undefined }),
  },
  textField('publisher', ['publisher', 'school', 'institution', 'organization'], (type) =>
    type === 'article' ? undefined : (PUBLISHER_FIELDS.get(type) ?? 'publisher'),
  ),
  textField('place', ['address', 'location'], (type) => (type === 'article' ? undefined : 'address')),
  {
    fact: 'date',
    statedBy: ['year', 'month', 'day', 'date'],
    write: ({ date }) => ({ year: date?.[0].toString(), month: MONTHS[(date?.[1] ?? 0) - 1] }),
  },
  textField('status', ['note', 'pubstate']),
  textField('isbn', ['isbn']),
  { fact: 'doi', statedBy: ['doi'], write: ({ doi }) => ({ doi }) },
  { fact: 'arxiv', statedBy: ['eprint'], write: ({ arxiv }) => ({ eprint: arxiv, archiveprefix: arxiv && 'arXiv' }) },
  {
    fact: 'url',
    statedBy: ['url'],
    write: ({ url, doi, type }) => ({
      url: (doi && url?.includes('doi.org/')) || (type === PREPRINT && url?.includes('arxiv.org/')) ? undefined : url,
    }),
  },
];
