import { join, posix } from 'node:path';
import { hidingCorrection } from '../../catalog/corrections.ts';
import type { Catalog, MergedWork } from '../../catalog/model.ts';
import { groupBy, unique } from '../../support/collections.ts';
import { type Diagnostic, diagnose } from '../../support/diagnostic.ts';
import { quote } from '../../support/phrases.ts';
import { slugify } from '../../text/fold.ts';
import { findFiles, PDF } from '../files.ts';
import { filesNamedBy, type LocalFiles } from '../local-files.ts';

/** public/ is published whole, so a hidden paper's files must not lie there, unless something shown uses them too. */
export function reportPublicFiles(root: string, { works, hidden }: Catalog, localFiles: LocalFiles): Diagnostic[] {
  if (hidden.length === 0) return [];
  const shown = new Set([...localFiles.values(), ...works.flatMap((work) => filesNamedBy(root, work))]);
  const files = findFiles({ path: 'public', location: join(root, 'public') }, [], { withLitter: true }).filter(
    ({ location }) => !shown.has(location),
  );
  const byLocation = groupBy(files, ({ location }) => location);
  const pdfs = groupBy(files, ({ path }) => (PDF.test(path) ? slugify(posix.parse(path).name) : undefined));
  const shownNames = new Set(works.flatMap(fileNamesOf));

  return hidden.flatMap((work) => {
    const linked = filesNamedBy(root, work).flatMap((location) => byLocation.get(location) ?? []);
    const namesakes = fileNamesOf(work).flatMap((name) => (shownNames.has(name) ? [] : (pdfs.get(name) ?? [])));
    return unique([...linked, ...namesakes]).map(({ path }) =>
      diagnose(
        'unsafe-hiding',
        hidingCorrection(work) ?? { file: path },
        `${path} belongs to ${quote(work.title)}, and all of public/ is published. Move it to content/files/.`,
      ),
    );
  });
}

/** What a paper's PDF is usually called. */
function fileNamesOf({ key, title, records }: MergedWork): string[] {
  return unique([key, title, ...records.map(({ source }) => source.key)]).map(slugify);
}
