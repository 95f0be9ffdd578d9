import { posix } from 'node:path';
import { textAt } from '../../formats/syntax/data.ts';
import { unique } from '../../support/collections.ts';
import type { Bibliography } from '../model.ts';
import type { JekyllSite } from './site.ts';
import { templateFile } from './template.ts';
import { certainText, type Scope } from './values.ts';

/** Stands in a query for what only running the template would tell. */
export const ANYTHING = '…';

export const bibtexFolderOf = (config: JekyllSite['config']): string =>
  posix.join('.', textAt(config, 'scholar.source') ?? '_bibliography', '.');

/** The fields that a layout of an entry names. */
export const entryFieldsIn = (layout: string): string[] => unique(layout.match(/(?<=\bentry(?:\.|\[['"]))\w+/g) ?? []);

/** The keys in a `cite` or `nocite` tag, which its options follow. */
export const keysCitedIn = (tag: string): string[] => tag.replace(/\s-.*/s, '').split(/\s+/);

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

/** Each entry has a page of details if the site has a layout for one. An address made of other fields is not known. */
export function detailsAddressOf(key: string, { checkout, config }: JekyllSite): string | undefined {
  const layout = posix.parse(textAt(config, 'scholar.details_layout') ?? 'bibtex').name;
  if (!templateFile(checkout, `_layouts/${layout}`)) return undefined;
  const address = (textAt(config, 'scholar.details_permalink') ?? '/:details_dir/:key:extension')
    .replace(':details_dir', () => textAt(config, 'scholar.details_dir') ?? 'bibliography')
    .replace(':extension', /^pretty$|\/$/.test(textAt(config, 'permalink') ?? '') ? '/' : '.html')
    .replace(':key', () => key.replace(/[:\s]+/g, '_'));
  return address.includes(':') ? undefined : posix.join('/', address);
}
