import { posix } from 'node:path';
import { textAt } from '../../formats/syntax/data.ts';
import type { Bibliography } from '../model.ts';
import type { JekyllSite } from './site.ts';
import { certainText, type Scope } from './values.ts';

/** Stands in a query for what only running the template would tell. */
export const ANYTHING = '…';

export const bibtexFolderOf = (config: JekyllSite['config']): string =>
  posix.join('.', textAt(config, 'scholar.source') ?? '_bibliography', '.');

/** What a `bibliography` tag of jekyll-scholar lists. With `--cited` it only repeats what its page cites. */
export function bibliographiesOf(tag: string, { checkout, config }: JekyllSite, scope: Scope): Bibliography[] {
  const text = tag.replace(/\{\{(.*?)\}\}/g, (_, expression: string) => certainText(expression, scope) ?? ANYTHING);
  if (/--cited|(?:^|\s)-[cC]\b/.test(text)) return [];
  const folder = bibtexFolderOf(config);
  const named = Array.from(text.matchAll(/(?:^|\s)(?:-f|--file)[ =]+["']?([^\s"']*)/g), ([, name = '']) => name);
  const query = /(?:^|\s)(?:-q|--query)[ =]+["']?(!?@.*?)["']?(?=\s+--?[a-z]|$)/s.exec(text)?.[1];
  return (named.length > 0 ? named : [textAt(config, 'scholar.bibliography') ?? 'references']).flatMap((name) => {
    const path = posix.join('.', folder, name);
    const files = name.includes('*')
      ? checkout.matching(/\.bib$/).filter((file) => file.startsWith(path.replace(/\*.*/, '')))
      : [checkout.first(path, `${path}.bib`, `${path}.bibtex`) ?? []].flat();
    return files.map((file) => ({ file, query: query ?? textAt(config, 'scholar.query') }));
  });
}
