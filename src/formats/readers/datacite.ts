import { unique } from '../../support/collections.ts';
import { fromHtml } from '../../text/from-html.ts';
import { dateOf } from '../fields/dates.ts';
import { parseOrcid } from '../fields/identifiers.ts';
import { identified, joinNameLists, nameList, namesFromCsl } from '../fields/names.ts';
import { pageRange } from '../fields/pages.ts';
import { withSubtitle } from '../fields/titles.ts';
import type { DataFormat } from '../format.ts';
import { cslFrom, type Mapping } from '../mapping/mapping.ts';
import { typeNamed } from '../mapping/type-names.ts';
import { dateWithin, keywordList, standardNumbers } from '../mapping/values.ts';
import type { Draft, NameList } from '../record.ts';
import { has, listAt, pathsOf, textAt, valueAt } from '../syntax/data.ts';

const MAPPING: Mapping = {
  publisher: ['publisher.name', 'publisher'],
  language: ['language'],
  DOI: ['doi', 'identifier.identifier'],
  URL: ['url'],
};

/** A person's name should have a comma. Where it has none, it is at least short. */
const LONG_NAME = /^(?:[^,;. ]+ ){4}[^,;]+$/;

/** An answer of the REST API, for one DOI or a list, or a bare record. */
export const datacite: DataFormat = {
  id: 'datacite',
  label: 'DataCite JSON',
  trust: 62,
  syntax: 'data',
  items(value) {
    const isRecord = (item: unknown): boolean =>
      has(attributesOf(item), 'creators') && has(attributesOf(item), 'titles');
    return [[value], listAt(value, 'data')].find((items) => items.some(isRecord));
  },
  read: (item) => draftOfDatacite(attributesOf(item)),
};

const attributesOf = (item: unknown): unknown => valueAt(item, 'attributes') ?? item;

export function draftOfDatacite(record: unknown): Draft {
  /** The items of a list whose `key` is `value`. */
  const where = (list: string, key: string, value?: string): unknown[] =>
    listAt(record, list).filter((item) => textAt(item, key) === value);
  const title = (kind?: string): string => textAt(where('titles', 'titleType', kind), '0.title') ?? '';
  const container = where('relatedItems', 'relationType', 'IsPublishedIn')[0] ?? valueAt(record, 'container');
  return {
    csl: {
      ...cslFrom(MAPPING, pathsOf(record)),
      ...placeIn(container),
      type: typeOf(record),
      abstract: textAt(where('descriptions', 'descriptionType', 'Abstract'), '0.description'),
    },
    title: withSubtitle(fromHtml(title() || (textAt(record, 'titles.0.title') ?? '')), fromHtml(title('Subtitle'))),
    authors: joinNameLists(listAt(record, 'creators').map(namesOf)),
    editors: joinNameLists(where('contributors', 'contributorType', 'Editor').map(namesOf)),
    date: dateWithin(dateOf(textAt(record, 'publicationYear')), textAt(where('dates', 'dateType', 'Issued'), '0.date')),
    grants: unique(listAt(record, 'fundingReferences').map((funding) => textAt(funding, 'awardNumber'))),
    notAPaper: textAt(record, 'types.resourceTypeGeneral') === 'PeerReview' ? 'a peer review' : undefined,
    keywords: keywordList(listAt(record, 'subjects').flatMap((subject) => textAt(subject, 'subject') ?? [])),
    identifiers: [
      textAt(record, 'id'),
      ...where('identifiers', 'identifierType', 'DOI').map((id) => textAt(id, 'identifier')),
    ],
  };
}

/** Before the schema had types for papers, they were all "Text", and said more in words of their own. */
function typeOf(record: unknown): string {
  const [general, own] = ['resourceTypeGeneral', 'resourceType'].map((key) => textAt(record, `types.${key}`));
  return typeNamed(...(general === 'Image' ? [own, general] : [general, own])) ?? 'document';
}

/** From the `container`, or from the related item that a work is published in. */
function placeIn(container: unknown): Draft['csl'] {
  // A data set's container is only the repository that holds it.
  if (textAt(container, 'type') === 'DataRepository') return {};
  // DataCite fills these by splitting free text at its commas, so a first page may be "Korea".
  const numbered = (key: string): string | undefined => /^\S*\d\S*$/.exec(textAt(container, key) ?? '')?.[0];
  const kind = textAt(container, 'identifierType', 'relatedItemIdentifier.relatedItemIdentifierType') ?? '';
  const identifier = textAt(container, 'identifier', 'relatedItemIdentifier.relatedItemIdentifier');
  return {
    ...(/^[EL]?IS[SB]N$/.test(kind) && standardNumbers(identifier)),
    'container-title': textAt(container, 'title', 'titles.0.title'),
    volume: numbered('volume'),
    issue: numbered('issue'),
    page: pageRange(numbered('firstPage'), numbered('lastPage')),
    edition: textAt(container, 'edition'),
  };
}

/** Some repositories give all their creators as one, with semicolons between them. */
function namesOf(creator: unknown): NameList {
  const [printed = '', family, given] = ['name', 'familyName', 'givenName'].map((key) => textAt(creator, key));
  const isOrganisation = textAt(creator, 'nameType') === 'Organizational' || (!family && LONG_NAME.test(printed));
  if (isOrganisation) return namesFromCsl([{ literal: printed }]);
  const orcid = listAt(creator, 'nameIdentifiers')
    .filter((id) => /orcid/i.test(textAt(id, 'nameIdentifierScheme', 'nameIdentifier') ?? ''))
    .map((id) => parseOrcid(textAt(id, 'nameIdentifier')))
    .find(Boolean);
  if (family && (given || !printed)) return namesFromCsl([{ family, given, orcid }]);
  const { names, truncated } = nameList(printed.split(';'));
  return { names: names.length === 1 ? identified(names[0], { orcid }) : names, truncated };
}
