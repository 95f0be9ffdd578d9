import { plugins } from '@citation-js/core';
import '@citation-js/plugin-bibtex';
import { memoize } from 'es-toolkit/function';
import { table, unique, wordSet } from '../../support/collections.ts';
import { isNumbered } from '../fields/types.ts';
import { CITED } from './fields.ts';

export interface Mapping {
  /** A CSL type. */
  type: string;
  /** For each CSL variable, the entry's fields that state it, best first. */
  fields: ReadonlyMap<string, string[]>;
}

/** Where citation-js reads real entries wrongly. */
interface Amendment {
  variable: string;
  /** Fields that beat its choice. */
  prefer?: string[];
  /** Fields that it passes over, for when it finds none. */
  accept?: string[];
  /** Which entries this is for, by their CSL type and their fields, if not all. */
  applies?: (type: string, fields: string[]) => boolean;
}

/** By reason. Of two for one variable, the earlier wins. */
export const AMENDMENTS: Record<string, Amendment> = {
  'an article is in its journal, though it names a book too': {
    variable: 'container-title',
    prefer: ['journal', 'journaltitle'],
    applies: (type) => type === 'article-journal',
  },
  'a part is in its volume, not in the whole set': { variable: 'container-title', prefer: ['booktitle'] },
  'any type may name a journal, or only an event': {
    variable: 'container-title',
    accept: ['journaltitle', 'eventtitle'],
  },
  'manuals and standards have numbers, as reports do': {
    variable: 'number',
    prefer: ['number', 'issue'],
    applies: isNumbered,
  },
  "ACM's and MDPI's article numbers": { variable: 'number', accept: ['articleno', 'article-number'] },
  'an article number stands for the pages that are missing': { variable: 'page', accept: ['eid', 'articleno'] },
  'any other type may have an issue': {
    variable: 'issue',
    accept: ['number', 'issue'],
    applies: (type) => !isNumbered(type),
  },
  'a thesis or a report is from its institution, whoever printed it': {
    variable: 'publisher',
    prefer: ['school', 'institution'],
    applies: (type) => type === 'thesis' || isNumbered(type),
  },
  "beside an address, ACM's location is the event's": {
    variable: 'event-place',
    accept: ['location'],
    applies: (_, fields) => fields.includes('address'),
  },
  "beside an address, ACM's location is not the publisher's": { variable: 'publisher-place', prefer: ['address'] },
};

/** Types that citation-js lacks, as the ones that it has. The hyphenated ones are Crossref's and ORCID's. */
export const TYPE_ALIASES = table({
  'journal-article': 'article',
  'proceedings-article': 'inproceedings',
  'conference-paper': 'inproceedings',
  'book-chapter': 'incollection',
});

/** It gives the keys of biblatex's dictionary, which a visitor cannot read. */
export const GENRES = table({
  phdthesis: 'PhD thesis',
  mathesis: "Master's thesis",
  mastersthesis: "Master's thesis",
  masterthesis: "Master's thesis",
  bathesis: "Bachelor's thesis",
  bachelorthesis: "Bachelor's thesis",
  bachelorsthesis: "Bachelor's thesis",
});

/** It takes the first for a publisher. The second, which only some records give, would split a venue's page. */
export const WITHHELD = wordSet('howpublished booksubtitle');

/** Names, dates, rich text and addresses are in one field each, and only their values need reading. */
const READ_APART = wordSet('author editor title subtitle titleaddon year month day date note doi url urldate eprint');

/**
 * How citation-js maps an entry of this type with these fields. It damages TeX, so each field holds its own name in
 * place of its text, and what comes back under a variable says which field to decode for it.
 */
function theirMapping(entryType: string, names: string[]): Mapping {
  const properties = Object.fromEntries(names.map((name) => [name, name]));
  const entry = { type: entryType, label: '', properties };
  const [item = {}] = plugins.input.data(entry, '@biblatex/entry+object') as Record<string, unknown>[];
  const stated = Object.entries(item).filter(([, value]) => names.includes(String(value)));
  return {
    type: typeof item.type === 'string' ? item.type : 'document',
    fields: new Map(stated.map(([variable, name]) => [variable, [String(name)]])),
  };
}

/** A bibliography has few shapes of entry, so each is mapped once. */
const mappingOfShape = memoize((shape: string): Mapping => {
  const [entryType = '', ...names] = shape.split(' ');
  const theirs = theirMapping(entryType, names);
  const type = GENRES.has(entryType) ? 'thesis' : theirs.type;
  const fields = new Map(theirs.fields);
  for (const { variable, prefer = [], accept = [], applies } of Object.values(AMENDMENTS).toReversed()) {
    const ranked = unique([...prefer, ...(fields.get(variable) ?? []), ...accept]);
    const present = ranked.filter((name) => names.includes(name));
    if (applies?.(type, names) ?? true) fields.set(variable, present);
  }
  return { type, fields };
});

export function mappingOf(entryType: string, names: Iterable<string>): Mapping {
  const shown = [...names].filter((name) => CITED.has(name) && !WITHHELD.has(name) && !READ_APART.has(name));
  return mappingOfShape([entryType, ...shown.sort()].join(' '));
}
