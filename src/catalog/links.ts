import type { SourceRecord } from '../formats/record.ts';
import type { Diagnostic } from '../support/diagnostic.ts';
import type { Declarations } from './declarations.ts';
import { NameResolver } from './name-resolver.ts';
import type { Catalog, MergedWork, Work } from './model.ts';
import { withoutCopiedIdentifiers } from './people/copied-identifiers.ts';
import { resolvePeople } from './people/people.ts';
import { resolveProjects } from './projects.ts';
import type { RecordIndex } from './record-index.ts';
import { assignTopics } from './topics.ts';
import { resolveVenues } from './venues/venues.ts';

export interface Linking {
  declarations: Declarations;
  index: RecordIndex;
  /** Crossref parents that once had pages of their own. */
  formerPapers: SourceRecord[];
  withheld: MergedWork[];
}

export type Linked = Pick<Catalog, 'works' | 'people' | 'venues' | 'topics' | 'projects'> & {
  redirects: Pick<Catalog['redirects'], 'people' | 'venues'>;
};

/** Finds the people, venues, topics and projects of some works, and fills in the works' links to them. */
export function linkWorks(
  works: Work[],
  { declarations, index, formerPapers, withheld }: Linking,
  diagnostics: Diagnostic[],
): Linked {
  const members = withoutCopiedIdentifiers(declarations.members, diagnostics);
  const { people, redirects: ofPeople } = resolvePeople(works, members, index, diagnostics, formerPapers);
  const { venues, redirects: ofVenues } = resolveVenues(works, declarations.venues, diagnostics, formerPapers);
  const library = { works, people, venues, topics: assignTopics(works, declarations.topics), projects: [] };
  const projects = resolveProjects(
    works,
    declarations.projects ?? [],
    new NameResolver(library, withheld, diagnostics),
  );
  return { ...library, projects, redirects: { people: ofPeople, venues: ofVenues } };
}
