import { memoize } from 'es-toolkit/function';
import { valueAt } from '../../formats/syntax/data.ts';
import { table } from '../../support/collections.ts';
import { type Entry, isProfile } from '../reading/entries.ts';
import { fieldsIn, type Printed, type Printing } from '../reading/fields.ts';
import { CAREER, sectionNamed } from '../reading/vocabulary.ts';
import type { HugoSite } from './site.ts';

/** What HugoBlox prints on the page of a person, and of an event, a project or a post. */
const OF_PEOPLE = /^(?:affiliation|education\.(?:courses\.)?(?:course|area|degree|institution|year))$/;
const OF_OTHERS =
  /^(?:subtitle|event|event_name|event_url|location|abstract|url_\w+|links\.(?:name|url)|image\.caption)$/;

/** A post that was copied from an event still has these. */
const OF_EVENTS = /^(?:event|event_name|event_url|location)$/;

/** Every profile and post has these, so a copy of the theme's layout names them too. */
const READ_ELSEWHERE = /^(?:user_groups|organizations|social|summary|authors|external_link)$/;

const LABELS = table({ image: 'Picture:', event: 'Event:', location: 'Location:', affiliation: 'Affiliation:' });
const ONE_WORD = /^[A-Z][!-~]*$/;

/** One word with no label, such as "Online", would be taken for a key. A credit may say what it is itself. */
function labelOf(key: string, text: string): string | undefined {
  const needsLabel = key === 'image' ? !/^(?:image|photo|picture)\b/i.test(text) : ONE_WORD.test(text);
  return needsLabel ? LABELS.get(key) : undefined;
}

const textOfAll = memoize((layouts: HugoSite['layouts']): string => [...layouts.values()].join('').toLowerCase());

/** A site's own layouts are not followed. A field is in doubt if only they name it, or if they may have left it out. */
export function printedOf(entry: Entry, { layouts }: HugoSite): Printed {
  const { data, list } = entry;
  const isOwn = (file: string): boolean =>
    (file.startsWith(`layouts/${list}/`) && (isProfile(entry) || !file.includes('/list.'))) ||
    (isProfile(entry) && /\/about[^/]*$/.test(file));
  const own = [...layouts]
    .flatMap(([file, text]) => (isOwn(file) ? text : []))
    .join('')
    .toLowerCase();
  const handsToTheme = /\/about\.html"/.test(own) && ![...layouts.keys()].some((file) => file.includes('/about'));
  const all = textOfAll(layouts);
  return new Map(
    fieldsIn(data).flatMap(({ path, text }): [string, Printing][] => {
      const key = path.toLowerCase().replace(/\..*/, '');
      if (key === 'image' && (/^none$/i.test(text) || !data.picture || valueAt(data, 'image.preview_only') === true))
        return [];
      if (path === 'authors' && sectionNamed(list) === 'news')
        return /^administrator$/i.test(text) ? [] : [[text, { isJoined: true }]];
      if (OF_EVENTS.test(path) && sectionNamed(list) === 'news' && data.type !== 'event')
        return [[text, { isInDoubt: true }]];
      if ((isProfile(entry) ? OF_PEOPLE : OF_OTHERS).test(path)) {
        const isInDoubt = own !== '' && !handsToTheme && !own.includes(key === 'affiliation' ? 'organizations' : key);
        return [[text, { isInDoubt, label: labelOf(key, text), isLink: /url/.test(path) }]];
      }
      if (isProfile(entry) && CAREER.test(path)) {
        const isPrinted = own.includes(`with $person.${key} `) && own.includes(` .${path.split('.').at(-1)} `);
        return [[text, { isInDoubt: !isPrinted }]];
      }
      const isNamed = !READ_ELSEWHERE.test(key) && all.includes(` .params.${key}`);
      return isNamed ? [[text, { isInDoubt: true }]] : [];
    }),
  );
}
