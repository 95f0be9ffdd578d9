import type { NameResolver } from '../catalog/name-resolver.ts';
import { type Catalog, hasProfile, type Person, type Work } from '../catalog/model.ts';
import { quotedTitleFinder } from '../catalog/quoted-titles.ts';
import { parseArxiv } from '../formats/fields/identifiers.ts';
import { sortBy, unique } from '../support/collections.ts';
import { wordsOf } from '../text/fold.ts';
import type { Outline } from './outline.ts';
import type { DeclaredNews } from './kinds/news.ts';

export interface NewsItem {
  declared: DeclaredNews;
  path: string;
  /** Its body, as plain text. */
  text: string;
  works: Work[];
  authors: Person[];
  /** With the authors. */
  people: Person[];
}

const phrase = (text: string): string => ` ${wordsOf(text).join(' ')} `;

/** Links each item, newest first, to the papers and members that it lists, cites, links to or names in full. */
export function resolveNews(
  items: DeclaredNews[],
  { works, people }: Catalog,
  resolver: NameResolver,
  outlineOf: (file: string) => Outline | undefined,
): NewsItem[] {
  const members = people.filter(hasProfile).map((person) => ({
    person,
    // Initials or a single word could be anyone.
    names: [person.title, ...(person.member?.aliases ?? [])]
      .map(phrase)
      .filter((name) => /^ \S{2,} .*\S{2,} $/.test(name)),
  }));
  const quotedIn = quotedTitleFinder(works);
  const newestFirst = sortBy(items, ({ date: [year, month = 0, day = 0] = [0], order = 0, slug }) => [
    -year,
    -month,
    -day,
    order,
    slug,
  ]);
  return newestFirst.map((declared) => {
    const { text = '', links = [], cited = [] } = outlineOf(declared.file) ?? {};
    const whole = [declared.title, declared.summary, text].join(' ');
    const words = phrase(whole);
    const isLinked = ({ path }: { path: string }): boolean => links.some((link) => `${link}/`.includes(path));
    const preprints = links.flatMap((link) => (link.includes('arxiv.org/') && parseArxiv(link)) || []);
    const isLinkedById = ({ facts: { doi, arxiv = '' } }: Work): boolean =>
      preprints.includes(arxiv) || links.some((link) => link.toLowerCase().endsWith(`doi.org/${doi}`));
    const named = members.filter(({ person, names }) => isLinked(person) || names.some((name) => words.includes(name)));
    const authors = resolver.people(declared.authors, declared);
    return {
      declared,
      authors,
      path: `/news/${declared.slug}/`,
      text,
      works: unique([
        ...resolver.papers(declared.papers, declared),
        ...cited,
        ...quotedIn(whole),
        ...(links.length > 0 ? works.filter((work) => isLinked(work) || isLinkedById(work)) : []),
      ]),
      people: unique([...authors, ...resolver.people(declared.people, declared), ...named.map(({ person }) => person)]),
    };
  });
}
