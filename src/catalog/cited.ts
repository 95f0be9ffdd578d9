import { once } from 'es-toolkit/function';
import { Refusal } from '../support/diagnostic.ts';
import { quote } from '../support/phrases.ts';
import { type Catalog, withheldOf } from './model.ts';
import { finderOfWorks, type PaperFinder } from './paper-names.ts';

/** Says why a name finds no paper on the site, where the sources have one. */
type Absence = (name: string) => string | undefined;

/** The one paper that `<Cite>` names. */
export function citedPaper<Paper extends { title: string }>(
  finder: PaperFinder<Paper>,
  name: unknown,
  absence?: Absence,
): Paper {
  if (typeof name !== 'string') throw new Refusal('It needs paper="…", with a DOI, an arXiv identifier or a key.');
  const [paper, ...others] = finder.find(name);
  if (!paper) throw new Refusal(absence?.(name) ?? `No paper is called ${quote(name)}.${finder.suggestion(name)}`);
  if (others.length > 0) throw new Refusal(`${quote(name)} names several papers. Use a DOI or a key.`);
  return paper;
}

/** Its sentences have no title in them, since a build's log may be public. */
export function absenceFrom(catalog: Catalog): Absence {
  const finder = once(() => finderOfWorks(withheldOf(catalog)));
  return (name) => {
    const [work] = finder().find(name);
    if (!work) return undefined;
    const reason = catalog.excluded.get(work);
    return reason
      ? `${quote(name)} is left out by "papers" in content/site.yaml: ${reason}. Widen that rule, or link to the paper elsewhere.`
      : `${quote(name)} is hidden by a correction, so it cannot be cited.`;
  };
}
