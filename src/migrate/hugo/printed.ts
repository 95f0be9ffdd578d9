import type { Entry } from '../reading/entries.ts';
import { fieldsIn, type Printed, type Printing } from '../reading/fields.ts';
import type { HugoSite } from './site.ts';

/** What HugoBlox prints on the page of a person, an event, a project or a post. */
const USUAL =
  /^(?:subtitle|affiliation|education\.(?:courses\.)?(?:course|area|degree|institution|year)|event|event_url|location|abstract|url_\w+|links\.(?:name|url))$/;
/** Every profile and post has these, so a copy of the theme's layout names them too. */
const READ_ELSEWHERE = /^(?:user_groups|organizations|social|summary|authors|external_link)$/;

/** A site's own layouts are not followed, so a field that one of them names is in doubt. */
export function printedOf({ data }: Entry, { ownFields }: HugoSite): Printed {
  return new Map(
    fieldsIn(data).flatMap(({ path, text }): [string, Printing][] => {
      if (USUAL.test(path)) return [[text, {}]];
      if (path === 'image.caption') return [[text, { label: 'Picture:' }]];
      const key = path.toLowerCase().replace(/\..*/, '');
      return ownFields.has(key) && !READ_ELSEWHERE.test(key) ? [[text, { isInDoubt: true }]] : [];
    }),
  );
}
