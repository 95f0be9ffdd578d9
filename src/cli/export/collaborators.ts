import type { Catalog, Work } from '../../catalog/model.ts';
import { toCollaborators } from '../../cite/lists/collaborators.ts';
import { plural, quote } from '../../support/phrases.ts';
import { allNamed } from './named.ts';
import type { ExportOptions } from './options.ts';

/** A funder takes the list to be complete, so the author is told where it cannot be. */
export function writeCollaborators(works: Work[], { people }: Catalog, { author }: ExportOptions): string {
  const cutShort = works.filter(({ facts }) => facts.authors?.truncated);
  if (cutShort.length > 0) {
    const titles = cutShort.map(({ title }) => `\n  ${quote(title)}`).join('');
    console.error(
      `Some co-authors are missing. The names end in "and others" on ${plural(cutShort.length, 'paper')}:${titles}`,
    );
  }
  return toCollaborators(allNamed('author', author, people), works);
}
