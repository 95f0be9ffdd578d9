import { memoize } from 'es-toolkit/function';
import { dblpStream } from '../../formats/fields/dblp.ts';
import type { SourceRecord } from '../../formats/record.ts';
import { sortBy, tally, unique } from '../../support/collections.ts';
import { type Diagnostic, diagnose } from '../../support/diagnostic.ts';
import { quote } from '../../support/phrases.ts';
import { fold } from '../../text/fold.ts';
import type { DeclaredVenue } from '../declarations.ts';
import { yamlValue } from '../fixes.ts';
import { placeOf, type Redirect, type Venue, type Work } from '../model.ts';
import { assignPaths } from '../paths.ts';
import { isSubsequence } from '../words.ts';
import { abbreviates, isAbbreviated } from './abbreviations.ts';
import { allFactsOf, claimsOf } from './addresses.ts';
import { joinDeclarations } from './declared.ts';
import { byDblpStream, groupByVenue, type VenueGroup } from './groups.ts';
import { bareAcronymOf, headOf } from './name-parts.ts';
import { type Spelling, spellingsIn } from './usage.ts';

export const VENUES_FILE = 'content/venues.yaml';

/**
 * Gives the years and spellings of each journal or conference one page, and fills in the works' venues. `formerPapers`
 * are records that are no papers now, but whose venues may once have had a page.
 */
export function resolveVenues(
  works: Work[],
  entries: DeclaredVenue[],
  diagnostics: Diagnostic[],
  formerPapers: SourceRecord[],
): { venues: Venue[]; redirects: Redirect<Venue>[] } {
  const declarations = joinDeclarations(entries);
  const byStream = byDblpStream(declarations);
  for (const work of works) nameFromStream(work, byStream, diagnostics);

  const papers = works.map(({ facts }) => facts);
  const spell = memoize(spellingsIn(papers, allFactsOf(works, formerPapers)));
  const venues = sortBy(
    groupByVenue(works, declarations, spell).map((group) => venueOf(group, spell)),
    ({ title }) => [fold(title), title],
  );
  for (const venue of venues) for (const work of venue.works) work.venue = venue;
  return { venues, redirects: assignPaths('venues', claimsOf(venues, works, formerPapers, spell)) };
}

/** Some dblp records give only a code, such as "journals/pc". What it stands for is declared, never guessed. */
function nameFromStream(work: Work, byStream: Map<string | undefined, DeclaredVenue>, diagnostics: Diagnostic[]): void {
  const stream = dblpStream(work.facts.dblp);
  if (!stream || work.facts.venue || work.facts.type === 'book') return;
  const name = byStream.get(stream)?.name;
  if (name) [work.facts.venue, work.origins.venue] = [name, { file: VENUES_FILE }];
  else {
    const code = yamlValue(stream.replace(/.*\//, '').toUpperCase());
    const fix = { file: VENUES_FILE, lines: `- name: ${code} # write its full name\n  dblp: ${yamlValue(stream)}` };
    diagnostics.push(
      diagnose('unknown-venue', placeOf(work), `Unknown venue: ${quote(work.title)} names it only as ${stream}.`, fix),
    );
  }
}

function venueOf({ works, declared }: VenueGroup, spell: (printed: string) => Spelling): Venue {
  const names = works.map(({ facts }) => spell(facts.venue ?? ''));
  const title = declared?.name ?? bestTitle(names);
  const short = declared?.short ?? shortNameOf(title, names);
  const spellings = unique(names.map((name) => name.title)).filter(
    (spelling) => ![title, short].some((known) => fold(known ?? '') === fold(spelling)),
  );
  return { path: '', title, short, url: declared?.url, spellings: spellings.sort(), works };
}

/** The commonest acronym. One that few papers give, and that the title does not spell, is a special issue's. */
function shortNameOf(title: string, names: Spelling[]): string | undefined {
  return tally(names.map(({ acronym }) => acronym)).find(
    ({ item, count }) => count * 10 >= names.length || isSubsequence(fold(item), fold(title)),
  )?.item;
}

/** The commonest of the names that are written out. */
function bestTitle(names: Spelling[]): string {
  const counts = tally(names.map(({ title }) => title));
  const commonest = counts.slice(0, 10).flatMap(({ item }) => names.find(({ title }) => title === item) ?? []);
  const flawsOf = (name: Spelling): boolean[] => [
    bareAcronymOf(name) !== undefined,
    commonest.some((other) => abbreviates(name, other)),
    isAbbreviated(name),
    name.title === name.title.toUpperCase(),
    headOf(name) !== undefined,
  ];
  return sortBy(commonest, (name) => flawsOf(name).map(Number))[0]?.title ?? '';
}
