import { escape } from 'es-toolkit/string';
import { asText, listAt, textAt, textsAt } from '../../formats/syntax/data.ts';
import { unique } from '../../support/collections.ts';
import { slugify } from '../../text/fold.ts';
import type { Item } from '../model.ts';
import type { Leave } from '../omissions.ts';
import { type Data, stemOf } from '../reading/entries.ts';
import { surePrinting } from '../reading/fields.ts';
import { isPersonalName } from '../reading/personal-names.ts';
import type { Shown } from './item.ts';

// Whom a post or a project names.

const AUTHOR_FIELDS = ['author', 'authors'];
/** As in "nell-oduya, ivo-varga". */
const SEVERAL_KEYS = /^[a-z_-]+(?:, *[a-z_-]+)+$/;

const namesAt = (data: Data, fields: string[]): string[] =>
  unique(fields.flatMap((field) => listAt(data, field)).map((each) => asText(each) ?? textAt(each, 'name'))).flatMap(
    (text) => {
      const parts = text.split(/,? (?:with|and|&) |, */);
      return SEVERAL_KEYS.test(text) || parts.every(isPersonalName) ? parts : text;
    },
  );

/** A member is named as a person, as their file or by an alias. */
function memberCalled(name: string, people: Item[]): Item | undefined {
  const fileName = ({ place }: Item): string => slugify(stemOf(place.file.replace(/\/_index\.md$/, '.md')));
  return people.find((person) =>
    [person.slug, fileName(person), ...textsAt(person.details, 'aliases').map(slugify)].includes(slugify(name)),
  );
}

/** A contact may be noted only for the site's maintainers. */
export function membersNamedBy({ data, printed }: Shown, people: Item[]): string[] {
  const contacts = namesAt(data, ['contact']).filter((name) => surePrinting(printed, name));
  const names = [...namesAt(data, [...AUTHOR_FIELDS, 'people', 'members']), ...contacts];
  return unique(names.map((name) => memberCalled(name, people)?.slug));
}

/** Front matter takes only members, who would then seem the only authors. With a guest among them, all go in a line of text. */
export function creditsOf(
  { entry, data, printed }: Shown,
  people: Item[],
  leave: Leave,
): { authors?: string[]; byline?: string } {
  const named = namesAt(data, AUTHOR_FIELDS).map((name) => ({ name, member: memberCalled(name, people) }));
  const known = named.filter(
    ({ name, member }) => member ?? (isPersonalName(name.replace(/[*†]+$/, '')) && name !== 'Your Name'),
  );
  if (known.every(({ member }) => member)) return { authors: unique(known.map(({ member }) => member?.slug)) };
  // Distill's layout, which prints them, may lie in a gem.
  if (data.layout !== 'distill' && known.some(({ name, member }) => !member && !surePrinting(printed, name))) {
    leave(entry, 'unplaced-field', 'author');
    return {};
  }
  const names = known.map(({ name, member }) => textAt(member?.details, 'name') ?? name);
  return { byline: `<p><em>${escape(names.join(', '))}</em></p>` };
}
