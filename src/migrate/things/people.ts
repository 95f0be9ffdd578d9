import { takeWhile } from 'es-toolkit/array';
import { negate } from 'es-toolkit/function';
import { omit, pickBy } from 'es-toolkit/object';
import { escape } from 'es-toolkit/string';
import { asText, listAt, textAt, textsAt } from '../../formats/syntax/data.ts';
import { compact, tally, unique } from '../../support/collections.ts';
import { anyOf } from '../../support/patterns.ts';
import { slugify } from '../../text/fold.ts';
import { ABSOLUTE } from '../addresses.ts';
import type { Hosting } from '../model.ts';
import type { Leave } from '../omissions.ts';
import { isStandIn } from '../reading/demo.ts';
import { asData, type Data } from '../reading/entries.ts';
import { surePrinting } from '../reading/fields.ts';
import { blocksOf, elementsIn, htmlOf, linksIn, nodesOf, wordsIn } from '../reading/html.ts';
import { plainAt } from '../reading/markdown.ts';
import { PICTURE_FIELDS } from '../reading/usual-fields.ts';
import { isPersonalName, startsWithName } from '../reading/personal-names.ts';
import { namesAlumni } from '../reading/vocabulary.ts';
import { biographyOf, linksOfStanding, saysMore, withoutHeader, withoutIcons } from './biography.ts';
import { EVERYONE } from './groups.ts';
import { htmlAt, itemOf, type Shown, usedData } from './item.ts';
import { BIRTH_NAME, inOneScript, type NameLine, readNameLine, TERM, withFamilyLast } from './name-line.ts';
import { withOtherFields } from './other-fields.ts';
import { formalName, printedName, withNameAsPrinted } from './person-names.ts';
import {
  accountsPrinted,
  contactsOf,
  disguisedEmailOf,
  documentLinksOf,
  labelOfAddress,
  phoneOf,
  withLinksAsWorded,
} from './profiles.ts';
import { eachOnce, type Person } from './same-person.ts';
import { hasLeft, standingOf } from './standing.ts';

/** Unlike "Professor Emeritus" and "Head of Operations". */
const PLURAL = /^(?!.* of ).*[^su]s$/;
const NAME_START = /^[("“]?\p{L}/u;
/** A card that advertises a post. */
const VACANCY = anyOf(
  /^(?:post-?doc\w*|ph\.?d\.?|master'?s?|(?:under)?graduate|RA|TB[ADC]|you|none|example|someone(?: else)?)(?: students?)?\W*$/,
  /\b(?:be you|your name|join us|we (?:need|want) you|open positions?|hiring)\b/,
  /^join \S+!$|[?？！]$|\b(?:now|us|you|here)!$/,
);
/** Its parts of a name may be playful, and only its title tell. */
const isVacancy = (data: Data): boolean =>
  VACANCY.test(printedName(data) ?? '') || /^we (?:need|want) you\b/i.test(textAt(data, 'title') ?? '');
/** A record that only heads a group, as "Postdoctoral Researchers" does. */
const RANK_ALONE =
  /^(?:(?:\p{Lu}\p{Ll}?\.){2,} |\w*(?:graduate|doctoral) |former |visiting )?(?:people|staff|scholars|alumni|faculty|members|professors?|students|researchers|(?<=doctoral )fellows)$/iu;

/** Each person once, though several lists may show them. */
export function peopleOf(listed: Shown[], hosting: Hosting, leave: Leave): Person[] {
  for (const [at, { entry }] of listed.entries()) if (isMisfiled(listed.slice(at))) entry.list = 'members';
  const shown = listed
    .map((each) => withNameAsPrinted(withoutUnclearYear(each, listed), leave))
    .flatMap(namedInAnyField);
  const people = shown.flatMap((each) => {
    const person = personOf(withPortrait(each), hosting);
    if (!person) return [];
    const text = withOtherFields(each, person.html, [person.details, person.picture], leave);
    const html = text + linksOfStanding(each, { ...person, html: text });
    // At the end they would seem a part of the last section.
    return { ...person, html: html.replace(/(?=<h\d)|$/, () => contactsAsText(each, html)) };
  });
  for (const { entry, data } of shown) {
    const name = printedName(data);
    if (!name) leave(entry, 'nameless-person', textAt(data, ...PICTURE_FIELDS, 'content'));
    else if (isVacancy(data) || !NAME_START.test(readNameLine(name).name)) leave(entry, 'vacancy', name);
  }
  const merged = eachOnce(people);
  for (const { place, slug, picture, details } of people)
    if (picture && details.status && merged.some((each) => each.slug === slug && each.picture !== picture))
      leave(place, 'namesake', String(details.name));
  // A picture that several people share is a stand-in, and Offprint has its own.
  const shared = tally(merged.map(({ picture }) => picture)).flatMap(({ item, count }) => (count > 1 ? item : []));
  // The head's own heading may stand above the lists of the others.
  const isOfPerson = (group = ''): boolean =>
    merged.some(
      ({ details }) =>
        group.startsWith(`${String(details.name)} `) && !/group|lab|team|(?:fellow|student|scholar)s$/i.test(group),
    );
  const groups = merged.map(({ details }) => [textAt(details, 'group')].find(negate(isOfPerson)));
  // Those with no group come last, so "Members" is needed only to stay above another group.
  const isNamed = (at: number): boolean => !!groups[at] && !EVERYONE.test(groups[at]);
  const lastNamed = merged.findLastIndex(({ details }, at) => !details.status && isNamed(at));
  const groupAt = (at: number): string | undefined => (isNamed(at) || at < lastNamed ? groups[at] : undefined);
  return merged.map(({ picture = '', details, ...person }, at) => ({
    ...person,
    details: {
      ...details,
      // A field that sorts people under a heading such as "Students" is no one's role.
      role: details.role === groupAt(at) && PLURAL.test(groupAt(at) ?? '') ? undefined : details.role,
      group: groupAt(at),
      order: (at + 1) * 10,
    },
    picture: shared.includes(picture) || isStandIn(picture) ? undefined : picture || undefined,
  }));
}

/** Those that front matter cannot hold, and that a person's text lacks. */
function contactsAsText(shown: Shown, html: string): string {
  const contacts = { '': disguisedEmailOf(usedData(shown)), 'Phone: ': phoneOf(usedData(shown), shown.printed) };
  return Object.entries(contacts)
    .filter(([, contact]) => !wordsIn(nodesOf(html)).includes(contact))
    .map(([label, contact]) => `<p>${label}${escape(contact)}</p>`)
    .join('');
}

/** For its cards, labs keep students in the Allan Lab template's file of alumni, and list the real ones further down. */
function isMisfiled([first, ...later]: Shown[]): boolean {
  return (
    first?.entry.list === 'alumni_members' &&
    /(?:students?|interns|staff|researchers|assistants|welcome)$/i.test(first.headings.at(-1) ?? '') &&
    later.some(({ entry, headings }) => entry.base === first.entry.base && headings.some(namesAlumni))
  );
}

/** Where present members have a `year` too, it is no year of leaving. It may be that of joining, or of a class. */
function withoutUnclearYear(shown: Shown, all: Shown[]): Shown {
  const year = /^\d{4}$/.exec(textAt(shown.data, 'year') ?? '')?.[0];
  const isRival = (other: Shown): boolean =>
    other.entry.list === shown.entry.list && !!textAt(other.data, 'year') && !hasLeft(other);
  const data = { ...omit(shown.data, ['year']), cohort: year };
  // A visitor's year alone tells that they have left.
  if (!year || !hasLeft({ ...shown, data }) || !all.some(isRival)) return shown;
  const printed = new Map(shown.printed);
  if (surePrinting(printed, year))
    printed.set(year, { ...printed.get(year), label: printed.get(year)?.label ?? 'Year:' });
  return { ...shown, printed, data };
}

/** A record may have several names in its field for one. With no such field, it may print them from a field such as "msc". */
function namedInAnyField(shown: Shown): Shown[] {
  const typed = printedName(shown.data)?.replace(/^others$/i, '') ?? '';
  const parts = typed.split(/,\s+(?:and )?|(?<=^[^,]+) and /);
  const team = takeWhile(parts, isPersonalName);
  // Fewer may be a name, a firm and a town, unless they are joined and have a year.
  if (team.length > 3 || (team.length > 1 && typed.includes(` and ${team.at(-1)}`) && /^[^,]*$|\d/.test(typed)))
    return team.map((name) => ({
      ...shown,
      data: { ...shown.data, name: [name, ...parts.slice(team.length)].join(', ') },
    }));
  // A record that is named for a term holds those who came or left then.
  const [term] = TERM.exec(parts.join(' ')) ?? [];
  if (parts[0] && !term) return [shown];
  const names = Object.keys(shown.data).flatMap((field) => {
    const [, years = term, line = ''] = /^(?:(\d{4}[\d/–-]*): )?(.*)/.exec(plainAt(shown.data, field) ?? '') ?? [];
    const run = line.split(/,\s*(?![^(]*\))/).filter(Boolean);
    return (run.every(startsWithName) ? run : [line].filter(startsWithName)).map((name) => ({ name, years }));
  });
  return names.length > 0 ? names.map((data) => ({ ...shown, data })) : [shown];
}

/** A picture that opens a person's page is their portrait, if no field names one. */
function withPortrait(shown: Shown): Shown {
  const [first, ...rest] = blocksOf(shown.html);
  const [image, ...others] = first && !wordsIn(first) ? elementsIn([first], 'img') : [];
  const photo = image?.attribs.src;
  if (!photo || others.length > 0 || ABSOLUTE.test(photo) || textAt(shown.data, ...PICTURE_FIELDS)) return shown;
  return { ...shown, data: { ...shown.data, photo }, html: htmlOf(rest) };
}

function personOf(shown: Shown, hosting: Hosting): Person | undefined {
  const { data } = shown;
  const line = readNameLine(printedName(data) ?? '');
  const { name, remark } = line;
  if (!NAME_START.test(name) || isVacancy(data) || VACANCY.test(name) || RANK_ALONE.test(name)) return undefined;
  const { standing, statedRole, pageNow } = standingOf(shown, line);
  const [biography, icons] = withoutIcons(biographyOf(shown, statedRole));
  const [, afterRole] = remark?.split(`${textAt(standing, 'role')}. `) ?? [];
  const story = afterRole ?? (remark && saysMore(remark, standing, biography) ? remark : undefined);
  const [, bornAs] = BIRTH_NAME.exec(remark ?? '') ?? [];
  const aliases = [
    ...(bornAs ? [name.replace(/(?:(?<= )\p{Ll}+ )*\S+$/u, () => bornAs)] : []),
    ...textsAt(data, 'aliases').map((alias) => alias.replace(/^-/, '')),
    formalName(data, name),
    inOneScript(name),
    withFamilyLast(inOneScript(name)),
    inOneScript(name).replace(/(?<=\S) ?\(\p{L}+\)(?= \p{Lu})/u, ''),
    inOneScript(name).replace(/^[^(]+\((\p{Lu}\p{Ll}+)\)(?= \p{Lu}\S+$)/u, '$1'),
  ];
  return {
    ...itemOf(shown, hosting),
    entries: [shown.entry],
    isOnlyLinked: shown.linkText !== undefined && !standing.status,
    slug: slugify(inOneScript(name)),
    details: compact({
      name,
      aliases: unique(aliases).filter((alias) => alias !== name && !alias.includes('/')),
      ...standing,
      interests: [
        ...textsAt(usedData(shown), 'interests'),
        ...(Array.isArray(data.interest) ? textsAt(usedData(shown), 'interest') : []),
      ].flatMap((text) => plainAt([text], '0') ?? []),
      ...contactsOf({
        page:
          linksIn(htmlAt(data, 'name')).find(({ label }) => !isElsewhere(label, line))?.link ??
          linksIn(biography)
            .slice(0, 1)
            .find(({ label }) => label === name)?.link ??
          pageNow,
        ...printedProfileOf(shown),
        ...withLinksAsWorded(usedData(shown), shown.printed, name),
        buttons: [
          ...listAt(data, 'buttons'),
          ...[...icons, ...accountsPrinted(data, shown.printed)].map((link) => ({ link, name: labelOfAddress(link) })),
        ],
      }),
    }),
    html:
      (story ? `<p>${escape(story.replace(/^(?=\(.*?\) (?:is|was) )/, () => `${name} `))}</p>` : '') +
      withoutHeader(biography, name, statedRole ?? remark) +
      documentLinksOf(usedData(shown)),
  };
}

/** A link in a person's line may be that of their employer or their thesis. */
const isElsewhere = (label: string, { name, remark = '', next = '' }: NameLine): boolean =>
  !label.includes(name) && !name.includes(label) && `${remark} ${next}`.includes(label) && !/page|site/i.test(label);

/** al-folio's `profile` may be given more fields than the theme shows. */
const printedProfileOf = ({ data, printed }: Shown): Data =>
  pickBy(asData(data.profile), (value, field) => {
    const printing = surePrinting(printed, asText(value));
    // An address under another name may be an assistant's.
    return !!printing && !printing.isDisguised && (field.includes('mail') || !/\w@/.test(String(value)));
  });
