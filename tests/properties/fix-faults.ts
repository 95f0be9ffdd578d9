import { advise } from '../../src/catalog/advice.ts';
import type { Catalog } from '../../src/catalog/model.ts';
import { loadProject } from '../../src/project/project.ts';
import { splitPeople } from '../../src/project/to-do/harm.ts';
import { writeFix } from '../../src/project/to-do/write-fix.ts';
import { type Diagnostic, placeText } from '../../src/support/diagnostic.ts';

/** The site's catalog, and all that `check` says of it. */
export function check(root: string): { catalog: Catalog; diagnostics: Diagnostic[] } {
  const { catalog } = loadProject(root);
  return { catalog, diagnostics: [...catalog.diagnostics, ...advise(catalog)] };
}

/** What is still wrong once a diagnostic's fix is written. */
export function faultsOfFix(root: string, before: ReturnType<typeof check>, diagnostic: Diagnostic): string[] {
  const undo = writeFix(root, diagnostic.fix!);
  const after = check(root);
  undo();
  const isSame = (other: Diagnostic): boolean =>
    other.code === diagnostic.code &&
    other.message === diagnostic.message &&
    placeText(other) === placeText(diagnostic);
  const errorsIn = ({ diagnostics }: typeof before): Diagnostic[] =>
    diagnostics.filter(({ severity }) => severity === 'error');
  const countLike = ({ diagnostics }: typeof before): number =>
    diagnostics.filter(({ code, message }) => code === diagnostic.code && message === diagnostic.message).length;
  return [
    ...(after.diagnostics.some(isSame) || countLike(after) >= countLike(before) ? ['the diagnostic stays'] : []),
    ...errorsIn(after)
      .slice(errorsIn(before).length)
      .map(({ message }) => message),
    ...splitPeople(before.catalog, after.catalog).map(({ path }) => `${path} is split`),
  ].map((fault) => `${diagnostic.code} ${diagnostic.message}: ${fault}\n${diagnostic.fix!.lines}`);
}
