import { groupBy, unique } from '../../support/collections.ts';
import { pageKey } from '../addresses.ts';
import type { Checkout } from '../checkout.ts';
import type { Site } from './survey.ts';

type Link = [host: string, path: string];

const LINK = /\/\/(?:www\.)?([\w-]+(?:\.[\w-]+)+)(\/[\w./-]*\w)/g;
/** Any site may have a page such as "/research". */
const COMMON_PATH = /^\/[a-z]+$/;
/** Its samples are in the checkout too. */
const TEMPLATE_HOST = 'academicpages.github.io';

/** The settings may lack the address that a site goes by. A host is its own if most links there lead to its pages and files. */
export function ownHostsOf({ documents, hosting }: Site, checkout: Checkout): string[] {
  const own = new Set([...documents.flatMap(({ addresses }) => addresses), ...hosting.files.keys()].map(pageKey));
  const linksIn = (file: string): Link[] =>
    Array.from(checkout.text(file).matchAll(LINK), ([, host = '', path = '']) => [host.toLowerCase(), pageKey(path)]);
  const links = [
    // A post that links to its own path names a copy on another site.
    ...documents.flatMap(({ file, addresses }) =>
      linksIn(file).filter(([, path]) => !addresses.map(pageKey).includes(path)),
    ),
    ...checkout.matching(/^_data\/|^_bibliography\//).flatMap(linksIn),
  ];
  return [...groupBy(links, ([host]) => host)].flatMap(([host, all]) => {
    const paths = unique(all.map(([, path]) => path));
    const found = paths.filter((path) => own.has(path));
    const weight = found.length + found.filter((path) => !COMMON_PATH.test(path)).length;
    const isOwn = found.length > paths.length / 2 && weight >= (host.endsWith('.github.io') ? 3 : 4);
    return isOwn && found.length > 1 && host !== TEMPLATE_HOST ? `https://${host}` : [];
  });
}
