import { unique } from '../support/collections.ts';
import { fold } from '../text/fold.ts';
import type { DeclaredProject } from './declarations.ts';
import type { NameResolver } from './name-resolver.ts';
import type { ResearchProject, Work } from './model.ts';

/** A shorter number, such as "3", could be part of any other. */
const SHORTEST_GRANT = 5;

/** Sources write one grant as "EP/K000000/1", "EPK0000001" or "Grant No. EP/K000000/1". */
function isSameGrant(declared: string, given: string): boolean {
  const [own, other] = [fold(declared), fold(given)];
  if (own.length < SHORTEST_GRANT) return own === other;
  const at = other.indexOf(own);
  const runsOn = (edge: string | undefined, next: string | undefined): boolean => /\d\d/.test(`${edge}${next}`);
  return at >= 0 && !runsOn(own[0], other[at - 1]) && !runsOn(own.at(-1), other[at + own.length]);
}

/** Gives each project the papers that it lists, that its query chooses, and that name one of its grants. */
export function resolveProjects(
  works: Work[],
  declarations: DeclaredProject[],
  resolver: NameResolver,
): ResearchProject[] {
  return declarations.map((declared) => {
    const chosen = new Set([
      ...resolver.papers(declared.papers, declared),
      ...(declared.query ? resolver.query(declared.query, declared) : []),
    ]);
    const isFunded = ({ facts }: Work): boolean =>
      declared.grant.some((grant) => facts.grants?.some((given) => isSameGrant(grant, given)));
    return {
      path: `/projects/${declared.slug}/`,
      title: declared.title,
      declared,
      people: unique(resolver.people(declared.people, declared)),
      works: works.filter((work) => chosen.has(work) || isFunded(work)),
    };
  });
}
