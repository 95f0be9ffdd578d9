import { noop, once } from 'es-toolkit/function';
import { omit } from 'es-toolkit/object';
import { absenceFrom, citedPaper } from '../catalog/cited.ts';
import { selectFirst, selectMembers } from '../catalog/listings.ts';
import { finderOfWorks } from '../catalog/paper-names.ts';
import { selectWorks } from '../catalog/query.ts';
import { LOOK_KEYS, splitProps } from '../cite/lists/list-props.ts';
import type { Diagnostic } from '../support/diagnostic.ts';
import { mathOrRefusal } from '../text/math.ts';
import { readText } from './files.ts';
import type { Components } from './mdx.ts';
import type { Outline } from './outline.ts';
import type { Project } from './project.ts';

/** Outlines the bodies that the site shows, and reports their mistakes. A hidden paper's is never read. */
export async function readBodies(project: Project, diagnostics: Diagnostic[]): Promise<Map<string, Outline>> {
  const { catalog, bodies } = project;
  const shown = [
    ...project.pages,
    ...project.news,
    ...[...catalog.topics, ...catalog.projects].map(({ declared }) => declared),
    ...catalog.people.flatMap(({ member }) => member ?? []),
    ...catalog.works.flatMap(({ corrections }) => corrections.filter(({ hasBody }) => hasBody).slice(0, 1)),
  ].filter(({ hasBody }) => hasBody);
  const outlines = new Map<string, Outline>();
  if (shown.length === 0) return outlines;

  // The parser is slow to load.
  const [{ checkBody }, { outlineOf }] = await Promise.all([import('./mdx.ts'), import('./outline.ts')]);
  const finder = once(() => finderOfWorks(catalog.works));
  const absence = absenceFrom(catalog);
  const components: Components = {
    Publications: (props) => selectWorks(catalog, splitProps(props).query, LOOK_KEYS),
    Cite: ({ paper }) => citedPaper(finder(), paper, absence),
    Formula: ({ tex }) => mathOrRefusal(tex),
    People: (props) => selectMembers(catalog.people, props),
    News: (props) => selectFirst([], props),
    Projects: (props) => selectFirst([], props),
    List: noop,
  };
  for (const { file } of shown) {
    const location = bodies.get(file) ?? '';
    const text = readText(location);
    const isShortNews = project.news.some((item) => item.file === file && !item.title);
    const problems = checkBody({ file, location, text }, isShortNews ? omit(components, ['News']) : components);
    diagnostics.push(...problems);
    if (problems.every(({ severity }) => severity !== 'error'))
      outlines.set(
        file,
        outlineOf(file, text, (name) => finder().find(name)[0]),
      );
  }
  return outlines;
}
