import { dblpStream } from '../../formats/fields/dblp.ts';
import { groupBy, sortBy, unique } from '../../support/collections.ts';
import { fold } from '../../text/fold.ts';
import type { DeclaredVenue } from '../declarations.ts';
import type { Work } from '../model.ts';
import { namesOf } from './declared.ts';
import { joinSpellings } from './spellings.ts';
import type { Spelling } from './usage.ts';

export interface VenueGroup {
  works: Work[];
  declared?: DeclaredVenue;
}

export function byDblpStream(declarations: DeclaredVenue[]): Map<string | undefined, DeclaredVenue> {
  return new Map(declarations.flatMap((declared) => declared.dblp.map((stream) => [stream, declared] as const)));
}

/** The works of each venue. What the maintainer declared comes before what the names show. */
export function groupByVenue(
  works: Work[],
  declarations: DeclaredVenue[],
  spell: (printed: string) => Spelling,
): VenueGroup[] {
  const byStream = byDblpStream(declarations);
  const printed = unique(works.map(({ facts }) => facts.venue))
    .sort()
    .map(spell);
  // An alias that is the title of a page means that page, whatever the rules would make of it without its papers.
  const byTitle = new Map(printed.map((spelling) => [spelling.title, spelling]));
  const aliases = declarations.flatMap((declared) =>
    namesOf(declared).map((text) => ({ ...(byTitle.get(text) ?? spell(text)), printed: text, declared })),
  );
  const sets = joinSpellings([...aliases, ...printed.filter(({ isNoVenue }) => !isNoVenue)]);

  // Where two aliases come to the same, as a conference and its track do, the plainer has the last word.
  const plainestLast = sortBy(aliases, (alias) => -alias.printed.length);
  const declaredBy = (keyOf: (spelling: Spelling) => string): ((spelling: Spelling) => DeclaredVenue | undefined) => {
    const found = new Map(plainestLast.map((alias) => [keyOf(alias), alias.declared]));
    return (spelling) => found.get(keyOf(spelling));
  };
  const asPrinted = declaredBy((spelling) => fold(spelling.printed));
  const inAnyEdition = declaredBy(({ key }) => key);
  const inAnySpelling = declaredBy(({ key }) => sets.find(key));

  const groups = groupBy(works, ({ facts }) => {
    if (!facts.venue) return undefined;
    const spelling = spell(facts.venue);
    return (
      asPrinted(spelling) ??
      inAnyEdition(spelling) ??
      byStream.get(dblpStream(facts.dblp)) ??
      inAnySpelling(spelling) ??
      (spelling.isNoVenue ? undefined : sets.find(spelling.key))
    );
  });
  return Array.from(groups, ([id, own]) => ({ works: own, declared: typeof id === 'string' ? undefined : id }));
}
