import { type Directory, DIRECTORY_FILE, nearestPages } from '../../search/nearest.ts';
import { fetchText } from './copy.ts';
import { element } from './element.ts';
import { HOME } from './home.ts';

// Pages have their addresses in lower case. No redirect can tell them apart, since some file systems cannot.
const { origin, pathname, search, hash } = location;
const lowerCase = HOME + pathname.slice(HOME.length).toLowerCase();
if (decodeURI(lowerCase) !== decodeURI(pathname) && (await fetch(origin + lowerCase, { method: 'HEAD' })).ok)
  location.replace(origin + lowerCase + search + hash);

const directory = JSON.parse(await fetchText(HOME + DIRECTORY_FILE)) as Directory;
const address = decodeURI(pathname.slice(HOME.length));

for (const section of document.querySelectorAll<HTMLElement>('[data-nearest]')) {
  const folder = section.dataset.nearest as keyof Directory;
  const links = nearestPages(address, directory[folder]).map(([slug, title]) =>
    element('li', {}, element('a', { href: `${HOME}${folder}/${slug}/` }, title)),
  );
  section.querySelector('ul')?.append(...links);
  section.hidden = links.length === 0;
}
