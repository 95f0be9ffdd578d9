import { escape, upperFirst } from 'es-toolkit/string';
import { textAt, textsAt } from '../../formats/syntax/data.ts';
import { compact, groupBy, tally } from '../../support/collections.ts';
import { slugify } from '../../text/fold.ts';
import type { Hosting, Item } from '../model.ts';
import { isDemoText } from '../reading/demo.ts';
import { type Data, stemOf } from '../reading/entries.ts';
import { blocksOf, htmlOf, linksIn, nodesOf, plainAt, toHtml, wordsIn } from '../reading/html.ts';
import { headsPeople, HONORIFIC, nameOpening, namesAlumni } from '../reading/vocabulary.ts';
import { htmlAt, itemOf, type Shown } from './item.ts';
import { contactsOf, documentLinksOf } from './profiles.ts';

const YEARS = /\b((?:19|20)\d\d)(?:\.\d\d)?\s*(?:[-–—]|to)\s*(?:\p{L}+\.? )?((?:19|20)\d\d|now|present|$)/iu;
/** What follows a name: ", PhD student", " - now at…" or " (2019)". A name in another script is part of it. */
const AFTER_NAME = /(?<=\S\s+\S+)\s*(?:[,:|]|\s[-–—])\s*|\s*(?=\((?=[^()]*[a-z\d])[^()]*\)(?:\W*$|\s*[-–,:(→-⇿➔-➾]))/i;
/** What leads from an alumnus to where they went. */
const WENT_ON_TO = /\s*(?:[→-⇿➔-➾]|[;,]? \b(?:next|first job|now)(?::| at\b))\s*/i;
/** A card that advertises a post. */
const VACANCY =
  /^(?:post-?doc\w*|ph\.?d\.?(?: students?)?|RA|TB[ADC]|you)\W*$|\b(?:be you|your name|join us|open positions?|hiring)\b/i;
const STAND_IN = /(?:^|\/)(?:rock|default|placeholder|fallback|blank|anonymous|no[-_]?(?:photo|image))[^/]*$/i;

/** Each person once, though several lists may show them. */
export function peopleOf(shown: Shown[], hosting: Hosting): Item[] {
  const people = shown.flatMap((each) => personOf(each, hosting) ?? []);
  const merged = Array.from(groupBy(people, ({ slug }) => slug).values(), (same) =>
    same.reduce((first, next) => {
      const [main, other] = first.details.status && !next.details.status ? [next, first] : [first, next];
      return { ...main, picture: main.picture ?? other.picture, addresses: [...main.addresses, ...other.addresses] };
    }),
  );
  // A picture that several people share is a stand-in, and Offprint has its own.
  const shared = tally(merged.map(({ picture }) => picture)).flatMap(({ item, count }) => (count > 1 ? item : []));
  return merged.map(({ picture = '', details, ...person }, at) => ({
    ...person,
    details: { ...details, order: (at + 1) * 10 },
    picture: shared.includes(picture) || STAND_IN.test(picture) ? undefined : picture || undefined,
  }));
}

/** The members among the authors of a post or a project, who are named as people or as their files. */
export function membersNamedBy(data: Data, people: Item[]): string[] {
  const named = ['author', 'authors', 'people', 'members'].flatMap((field) => textsAt(data, field)).map(slugify);
  const fileName = ({ place }: Item): string => slugify(stemOf(place.file.replace(/\/_index\.md$/, '.md')));
  return people
    .filter((person) => named.includes(person.slug) || named.includes(fileName(person)))
    .map(({ slug }) => slug);
}

function printedName(data: Data): string | undefined {
  const parts = [
    plainAt(data, 'first_name', 'firstname', 'first', 'name.given'),
    plainAt(data, 'last_name', 'lastname', 'last', 'name.family'),
  ];
  const inParts = parts.every(Boolean) ? parts.join(' ') : undefined;
  const title = plainAt(data, 'title');
  const isTitleName = !inParts || parts.some((part) => title?.includes(part ?? ''));
  const named = plainAt(data, 'name.display', 'name', 'fullname', 'full_name', 'display_name');
  // al-folio's own profiles have no field for a name.
  const lines = ['content', 'more_info'].flatMap((field) => blocksOf(htmlAt(data, field)).slice(0, 1));
  return named ?? (isTitleName ? title : inParts) ?? lines.map(wordsIn).map(nameOpening).find(Boolean);
}

function personOf(shown: Shown, hosting: Hosting): Item | undefined {
  const { data, entry, headings } = shown;
  const printed = printedName(data)?.replace(HONORIFIC, '') ?? '';
  const [name = ''] = printed.split(AFTER_NAME);
  if (!/\p{L}/u.test(name) || VACANCY.test(name)) return undefined;
  const [afterName = '', ...steps] = printed.slice(name.length).split(WENT_ON_TO);
  const remark = afterName.replace(/^[\s,:|–—-]+|\.$/g, '').replace(/^\(([^()]*)\)$/, '$1');
  const ownGroup = plainAt(entry.data, 'category', 'group');
  const groups = [headings.at(-1), entry.label, ownGroup];
  const isAlumnus =
    ['alumni', 'alum', 'alumnus'].some((field) => entry.data[field] === true) ||
    [
      ...headings,
      ...groups,
      entry.list,
      ...['group', 'status', 'role'].map((field) => textAt(entry.data, field)?.replace(/,.*/s, '')),
    ].some(namesAlumni);
  const title = plainAt(data, 'title');
  const role =
    plainAt(data, 'position', 'role', 'was', 'degree', 'info', 'designation') ??
    (title?.includes(name) ? undefined : title) ??
    // The template has an office's address here.
    blocksOf(htmlAt(data, 'more_info'))
      .map(wordsIn)
      .find((line) => headsPeople(line) && !line.includes(name));
  const period = plainAt(data, 'duration', 'years', 'period');
  const [, from, to] = YEARS.exec([period, role, remark].join(' ').trim()) ?? [];
  const left = isAlumnus
    ? [to, textAt(data, 'end', 'end_year', 'graduation_year', 'year')].find((year) => /^\d{4}$/.test(year ?? ''))
    : undefined;
  const group = groups.find(
    (each) => each && !/^(?:(?:our|the|meet|lab|group|current|team|members?|people)\s*)+$/i.test(each),
  );
  return {
    ...itemOf(shown, hosting),
    slug: slugify(name),
    details: compact({
      name,
      aliases: textsAt(data, 'aliases').filter((alias) => alias !== name && !alias.includes('/')),
      role: role ?? period ?? (/^(?:Ph\.?D|MD)\.?$/.test(remark) ? undefined : remark),
      group: isAlumnus || !group ? undefined : upperFirst(group.replace(/:$/, '')),
      status: isAlumnus ? 'alumni' : undefined,
      from,
      to: left,
      now: isAlumnus
        ? (plainAt(data, 'now', 'next', 'destination', 'current', 'current_position', 'now_at', 'placement') ??
          steps.at(-1)?.replace(/\.$/, ''))
        : undefined,
      interests: textsAt(data, 'interests'),
      ...contactsOf({ ...data, page: linksIn(htmlAt(data, 'name'))[0]?.link }),
    }),
    html: withoutName(biographyOf(shown, role), name) + documentLinksOf(data),
  };
}

function biographyOf({ data, html }: Shown, role: string | undefined): string {
  const text = wordsIn(nodesOf(html)) ? html : htmlAt(data, 'bio', 'biography', 'about', 'content', 'description');
  const education = Object.keys(data).flatMap((key) => (/^education\d$/.test(key) && plainAt(data, key)) || []);
  const words = wordsIn(nodesOf(text));
  return (
    (isDemoText(words) || words === role ? '' : text) + toHtml(education.map((line) => `- ${escape(line)}`).join('\n'))
  );
}

/** The page is already headed by it. */
function withoutName(html: string, name: string): string {
  const [first = [], ...rest] = blocksOf(html);
  return wordsIn(first).replace(HONORIFIC, '') === name ? htmlOf(rest) : html;
}
