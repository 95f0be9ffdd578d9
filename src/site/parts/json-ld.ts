import { isoDate } from '../../formats/fields/dates.ts';
import { arxivUrl, doiUrl } from '../../formats/fields/identifiers.ts';
import { displayName } from '../../formats/fields/name-forms.ts';
import type { Name } from '../../formats/record.ts';
import { toPlain } from '../../text/rich-text.ts';
import type { Addresses } from '../addresses.ts';
import type { Paper, Person } from '../collections/site.ts';
import type { Link } from '../props.ts';

const CONTEXT = { '@context': 'https://schema.org' };

const unlessEmpty = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);
const typeOf = ({ literal }: Name): string => (literal?.includes(' ') ? 'Organization' : 'Person');

export function articleJsonLd(paper: Paper, addresses: Addresses): object {
  const { facts } = paper;
  const creator = ({ name, person }: { name: Name; person?: Person }): object => ({
    '@type': typeOf(name),
    name: displayName(name),
    url: person?.hasPage ? addresses.url(person.path) : undefined,
  });
  // Those who edited the volume that a paper is in are not credited with it.
  const editors = paper.editors.length > 0 ? paper.editors : (facts.editors?.names ?? []).map((name) => ({ name }));
  return {
    ...CONTEXT,
    '@type': 'ScholarlyArticle',
    url: addresses.url(paper.path),
    name: paper.title,
    headline: paper.title,
    author: unlessEmpty(paper.authors.map(creator)),
    editor: unlessEmpty(editors.map(creator)),
    datePublished: facts.date && isoDate(facts.date),
    isPartOf: facts.venue && {
      '@type': facts.type === 'article-journal' ? 'Periodical' : 'CreativeWork',
      name: facts.venue,
    },
    publisher: facts.publisher && { '@type': 'Organization', name: facts.publisher },
    pagination: facts.pages,
    abstract: facts.abstract && toPlain(facts.abstract),
    keywords: facts.keywords,
    award: facts.award,
    sameAs: unlessEmpty([facts.doi && doiUrl(facts.doi), facts.arxiv && arxivUrl(facts.arxiv)].filter(Boolean)),
  };
}

export function personJsonLd(person: Person, links: Link[], addresses: Addresses): object {
  return {
    ...CONTEXT,
    '@type': typeOf(person.name),
    url: addresses.url(person.path),
    name: person.title,
    alternateName: unlessEmpty(person.spellings),
    jobTitle: person.member?.role,
    sameAs: unlessEmpty(links.map(({ href }) => href).filter((href) => href.startsWith('http'))),
  };
}
