import { type Directory, DIRECTORY_FILE, nearestPages } from '../../search/nearest.ts';
import { fetchText } from './copy.ts';
import { element } from './element.ts';
import { HOME } from './home.ts';

// Pages have their addresses in lower case. No redirect can tell them apart, since some file systems cannot.
const lowerCase = HOME + location.pathname.slice(HOME.length).toLowerCase();
if (decodeURI(lowerCase) !== decodeURI(location.pathname) && (await fetch(lowerCase, { method: 'HEAD' })).ok)
  location.replace(lowerCase + location.search + location.hash);

const directory = JSON.parse(await fetchText(HOME + DIRECTORY_FILE)) as Directory;
const address = decodeURI(location.pathname.slice(HOME.length));

for (const section of document.querySelectorAll<HTMLElement>('[data-nearest]')) {
  const folder = section.dataset.nearest as keyof Directory;
  const links = nearestPages(address, directory[folder]).map(([slug, title]) =>
    element('li', {}, element('a', { href: `${HOME}${folder}/${slug}/` }, title)),
  );
  section.querySelector('ul')?.append(...links);
  section.hidden = links.length === 0;
}
