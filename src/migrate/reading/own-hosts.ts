import { groupBy, unique } from '../../support/collections.ts';
import { pageKey } from '../addresses.ts';
import type { Checkout } from '../checkout.ts';
import type { Site } from './survey.ts';

type Link = [host: string, path: string];

const LINK = /\/\/(?:www\.)?([\w-]+(?:\.[\w-]+)+)(\/[\w./-]*\w)/g;
/** Any site may have a page such as "/research" or "/about-us". */
const COMMON_PATH = /^\/(?:our-)?[a-z]+(?:-us)?$/;
/** Its samples are in the checkout too. */
const TEMPLATE_HOST = 'academicpages.github.io';

/** GitHub Pages serves most repositories in a folder of their owner's host. */
function rootsOf(host: string, path: string): Link[] {
  const [, folder, rest = ''] = (host.endsWith('.github.io') && /^(\/[^/]+)(\/.+)/.exec(path)) || [];
  const inFolder: Link[] = folder ? [[host + folder, pageKey(rest)]] : [];
  return [[host, pageKey(path)], ...inFolder];
}

/** The settings may lack the address that a site goes by. A host is its own if most links there lead to its pages and files. */
export function ownHostsOf({ documents, hosting }: Site, checkout: Checkout): string[] {
  const own = new Set([...documents.flatMap(({ addresses }) => addresses), ...hosting.files.keys()].map(pageKey));
  const linksIn = (file: string): Link[] =>
    [...checkout.text(file).matchAll(LINK)].flatMap(([, host = '', path = '']) => rootsOf(host.toLowerCase(), path));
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
    const telling = found.filter((path) => !COMMON_PATH.test(path));
    const isEnough = telling.length > 1 || (host.includes('.github.io') && found.length > 2);
    return isEnough && found.length > paths.length / 2 && host !== TEMPLATE_HOST ? `https://${host}` : [];
  });
}
