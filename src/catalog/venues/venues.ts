import { dblpStream } from '../../formats/fields/dblp.ts';
import { groupBy, sortBy, tally, unique } from '../../support/collections.ts';
import { type Diagnostic, diagnose } from '../../support/diagnostic.ts';
import { digest } from '../../support/digest.ts';
import { DisjointSets } from '../../support/disjoint-sets.ts';
import { quote } from '../../support/phrases.ts';
import { fold, slugify } from '../../text/fold.ts';
import type { DeclaredVenue } from '../declarations.ts';
import { yamlValue } from '../fixes.ts';
import { placeOf, type Signpost, type Venue, type Work } from '../model.ts';
import { assignPaths, type Ladder } from '../paths.ts';
import { overlap } from '../words.ts';
import { abbreviates, isSatellite, parseVenueName, SPONSORS, type VenueName } from './names.ts';

export const VENUES_FILE = 'content/venues.yaml';

const keyOf = ({ words, title }: VenueName): string => words.join('') || title;
const isAbbreviated = ({ title }: VenueName): boolean => /\p{L}\./u.test(title) || /(?:^| )J(?: |$)/.test(title);
const isBareAcronym = ({ title, acronym }: VenueName): boolean => title === acronym;

/** Gives the years and spellings of each journal or conference one page, and fills in the works' venues. */
export function resolveVenues(
  works: Work[],
  declarations: DeclaredVenue[],
  diagnostics: Diagnostic[],
): { venues: Venue[]; signposts: Signpost<Venue>[] } {
  const byStream = new Map(
    declarations.flatMap((declared) => declared.dblp.map((stream) => [stream, declared] as const)),
  );
  for (const work of works) nameFromStream(work, byStream, diagnostics);

  const declaredNames = declarations.flatMap((declared) =>
    unique([declared.name, declared.short, ...declared.aliases]).map((text) => ({
      declared,
      name: parseVenueName(text),
    })),
  );
  const printed = unique(works.map(({ facts }) => facts.venue))
    .sort()
    .map(parseVenueName);
  const sets = joinSpellings([...declaredNames.map(({ name }) => name), ...printed]);
  // An alias that is written out wins over one that only resembles it.
  const declaredAs = new Map([
    ...declaredNames.map(({ name, declared }) => [`like ${sets.find(keyOf(name))}`, declared] as const),
    ...declaredNames.map(({ name, declared }) => [keyOf(name), declared] as const),
  ]);
  const groups = groupBy(works, ({ facts }) => {
    if (!facts.venue) return undefined;
    const key = keyOf(parseVenueName(facts.venue));
    return (
      declaredAs.get(key) ??
      byStream.get(dblpStream(facts.dblp) ?? '') ??
      declaredAs.get(`like ${sets.find(key)}`) ??
      sets.find(key)
    );
  });

  const venues = sortBy(
    Array.from(groups, ([id, own]) => venueOf(own, typeof id === 'string' ? undefined : id)),
    ({ title }) => [fold(title), title],
  );
  for (const venue of venues) for (const work of venue.works) work.venue = venue;
  const homes = new Set(venues.map(({ title }) => slugify(title)));
  const laddersOf = ({ title, works: own }: Venue): Ladder[] => {
    const former = unique(
      own.flatMap(({ records }) => records.map(({ facts }) => facts.venue && parseVenueName(facts.venue).title)),
    );
    return [title, ...former.filter((name) => !homes.has(slugify(name)) || slugify(name) === slugify(title))].map(
      (name) => [slugify(name), `${slugify(name)}-${digest(fold(name), 4)}`],
    );
  };
  const orphaned = works.filter(({ venue }) => !venue);
  const claims = [
    ...venues.map((venue) => ({ owner: venue, ladders: laddersOf(venue) })),
    { owner: undefined, ladders: laddersOf({ title: '', works: orphaned } as Venue).slice(1) },
  ];
  return { venues, signposts: assignPaths('venues', claims) };
}

/** Some dblp records give only a code, such as "journals/pc". What it stands for is declared, never guessed. */
function nameFromStream(work: Work, byStream: Map<string, DeclaredVenue>, diagnostics: Diagnostic[]): void {
  const stream = dblpStream(work.facts.dblp);
  if (!stream || work.facts.venue || work.facts.type === 'book') return;
  const name = byStream.get(stream)?.name;
  if (name) [work.facts.venue, work.origins.venue] = [name, { file: VENUES_FILE }];
  else {
    const fix = { file: VENUES_FILE, lines: `- name: "" # its full name\n  dblp: ${yamlValue(stream)}` };
    diagnostics.push(
      diagnose('unknown-venue', placeOf(work), `Unknown venue: ${quote(work.title)} names it only as ${stream}.`, fix),
    );
  }
}

function joinSpellings(names: VenueName[]): DisjointSets<string> {
  const sets = new DisjointSets<string>();
  const joinIfOnlyOne = (name: VenueName, candidates: VenueName[] = []): void => {
    const roots = unique(candidates.map((candidate) => sets.find(keyOf(candidate)))).filter(
      (root) => root !== sets.find(keyOf(name)),
    );
    if (roots[0] !== undefined && roots.length === 1) sets.join(roots[0], keyOf(name));
  };
  const spelledOut = names.filter((name) => !isBareAcronym(name));
  const byAcronym = groupBy(spelledOut, ({ acronym }) => acronym && fold(acronym));
  for (const namesakes of byAcronym.values()) {
    for (const [at, name] of namesakes.entries()) {
      const alike = namesakes
        .slice(Math.max(0, at - 20), at)
        .filter(
          (other) => isSatellite(other.title) === isSatellite(name.title) && overlap(other.words, name.words) >= 0.6,
        );
      sets.join(keyOf(name), ...alike.map(keyOf));
    }
  }

  const unsponsored = ({ words }: VenueName): string => words.filter((word) => !SPONSORS.has(word)).join('');
  const isEvent = ({ title }: VenueName): boolean => /conference|symposium|workshop/i.test(title);
  const bySubject = groupBy(spelledOut.filter(isEvent), unsponsored);
  const byInitials = groupBy(
    spelledOut.filter((name) => !isAbbreviated(name)),
    ({ words }) => words.map((word) => word[0]).join(''),
  );
  for (const name of sortBy(spelledOut, ({ words }) => -words.length)) {
    if (isEvent(name))
      joinIfOnlyOne(
        name,
        bySubject.get(unsponsored(name))?.filter(({ words }) => name.words.every((word) => words.includes(word))),
      );
    if (isAbbreviated(name))
      joinIfOnlyOne(
        name,
        byInitials
          .get(name.words.map((word) => word[0]).join(''))
          ?.filter(({ words }) => abbreviates(name.words, words)),
      );
  }
  for (const name of names.filter(isBareAcronym)) joinIfOnlyOne(name, byAcronym.get(fold(name.title)));
  return sets;
}

function venueOf(works: Work[], declared: DeclaredVenue | undefined): Venue {
  const names = works.map(({ facts }) => parseVenueName(facts.venue ?? ''));
  const spelledOut = names.filter((name) => !isBareAcronym(name) && !isAbbreviated(name));
  const title =
    declared?.name ?? tally((spelledOut.length > 0 ? spelledOut : names).map((name) => name.title))[0]?.item ?? '';
  const short = declared?.short ?? tally(names.map(({ acronym }) => acronym))[0]?.item;
  const spellings = unique(names.map((name) => name.title)).filter(
    (spelling) => ![title, short].some((known) => fold(known ?? '') === fold(spelling)),
  );
  return { path: '', title, short, url: declared?.url, spellings: spellings.sort(), works };
}
