import { isEmpty } from 'es-toolkit/compat';
import { omitBy } from 'es-toolkit/object';
import { escape, upperFirst } from 'es-toolkit/string';
import { asText, has, listAt, textAt, textsAt } from '../../formats/syntax/data.ts';
import { thisYear } from '../../support/clock.ts';
import { compact, groupBy, tally, unique } from '../../support/collections.ts';
import { anyOf } from '../../support/patterns.ts';
import { slugify } from '../../text/fold.ts';
import { urlsIn } from '../../text/url.ts';
import { ABSOLUTE } from '../addresses.ts';
import type { Hosting, Item, Leave } from '../model.ts';
import { PICTURE_FIELDS } from '../reading/cards.ts';
import { isDemoText, isStandIn } from '../reading/demo.ts';
import { type Data, type Entry, stemOf } from '../reading/entries.ts';
import { blocksOf, elementsIn, htmlOf, linksIn, nodesOf, plainAt, toHtml, wordsIn } from '../reading/html.ts';
import { headsPeople, isPersonalName, nameOpening, namesAlumni, startsWithName } from '../reading/vocabulary.ts';
import { linesOf, textOf } from './by-hand/blocks.ts';
import { htmlAt, itemOf, printedFacts, textsLabelled, type Shown } from './item.ts';
import { asRole, inOneScript, ONLY_PERIOD, yearsIn, readNameLine, readStanding, withoutSpan } from './name-line.ts';
import { withOtherFields } from './other-fields.ts';
import { contactsOf, documentLinksOf } from './profiles.ts';

/** A card that advertises a post. */
const VACANCY = anyOf(
  /^(?:post-?doc\w*|ph\.?d\.?|master'?s?|(?:under)?graduate|RA|TB[ADC]|you|none)(?: students?)?\W*$/,
  /\b(?:be you|your name|join us|open positions?|hiring)\b/,
);
const EVERYONE = /^(?:(?:our|the|meet|lab|group|current|team|members?|people)\s*)+$/i;
const LINK_LABEL = /google scholar|web ?(?:site|page)|home ?page/i;
const DEGREES = new Map(['PhD', 'MSc', 'BSc', 'MS', 'MD', 'MPH', 'PI', 'RA'].map((name) => [name.toLowerCase(), name]));
const RANKED =
  /\b(?:professor|lecturer|fellow|student|candidate|post-?doc\w*|researcher|scientist|engineer|coordinator|manager|technician|assistant|intern)\b/i;
/** Fields about other people, or other times. */
const ELSEWHERE = /edu|advis|supervis|past|prev|former|award/;
const LEADER = /\b(?:PI|[Pp]rincipal [Ii]nvestigator|[Hh]ead|[Ll]eader|[Dd]irector)\b/;
const NOW_FIELDS = ['now', 'next', 'destination', 'current', 'current_position', 'now_at', 'placement'];
const LETTERS = /^(?:(?:Ph\.?D|[BM]\.?(?:Sc?|A|D)|MBA|MPH|DPM)\b[.,: ]*)+$/;
const DEGREE = /^(?:Ph\.?D|[BM]\.?Sc?)\.?$/;

/** With every entry that showed them. */
export type Person = Item & { entries: Entry[] };

/** Each person once, though several lists may show them. */
export function peopleOf(listed: Shown[], hosting: Hosting, leave: Leave): Person[] {
  const shown = listed.flatMap(namedInAnyField);
  const people = shown.flatMap((each) => {
    const person = personOf(withPortrait(each), hosting);
    return person
      ? { ...person, html: withOtherFields(each, person.html, [person.details, person.picture], leave) }
      : [];
  });
  for (const { entry, data } of shown)
    if (!printedName(data)) leave(entry, 'People with no name', textAt(data, ...PICTURE_FIELDS, 'content'));
  const merged = Array.from(groupBy(people, ({ slug }) => slug).values(), (same) => same.reduce(asOnePerson));
  // A picture that several people share is a stand-in, and Offprint has its own.
  const shared = tally(merged.map(({ picture }) => picture)).flatMap(({ item, count }) => (count > 1 ? item : []));
  return merged.map(({ picture = '', details, ...person }, at) => ({
    ...person,
    details: { ...details, order: (at + 1) * 10 },
    picture: shared.includes(picture) || isStandIn(picture) ? undefined : picture || undefined,
  }));
}

/** A record with no field for a name may print one, or several, from a field such as "msc". */
function namedInAnyField(shown: Shown): Shown[] {
  if (printedName(shown.data)?.replace(/^others$/i, '')) return [shown];
  const names = Object.keys(shown.data).flatMap((field) => {
    const [, years = '', line = ''] = /^(?:(\d{4}[\d/–-]*): )?(.*)/.exec(plainAt(shown.data, field) ?? '') ?? [];
    const parts = line.split(/,\s*(?![^(]*\))/).filter(Boolean);
    return (parts.every(startsWithName) ? parts : [line].filter(startsWithName)).map((name) => ({ name, years }));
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

/** Someone who is both a member and an alumnus is a member. */
function asOnePerson(first: Person, next: Person): Person {
  const [main, other] = first.details.status && !next.details.status ? [next, first] : [first, next];
  return {
    ...main,
    details: { ...(!other.details.status && other.details), ...omitBy(main.details, isEmpty) },
    html: wordsIn(nodesOf(other.html)).length > wordsIn(nodesOf(main.html)).length ? other.html : main.html,
    picture: main.picture ?? other.picture,
    addresses: [...main.addresses, ...other.addresses],
    entries: [...main.entries, ...other.entries],
  };
}

/** The members among the authors of a post or a project, who are named as people or as their files. */
export function membersNamedBy(data: Data, people: Item[]): string[] {
  const named = ['author', 'authors', 'people', 'members']
    .flatMap((field) => listAt(data, field))
    .map((each) => slugify(asText(each) ?? textAt(each, 'name') ?? ''));
  const fileName = ({ place }: Item): string => slugify(stemOf(place.file.replace(/\/_index\.md$/, '.md')));
  return unique(named.map((name) => people.find((person) => [person.slug, fileName(person)].includes(name))?.slug));
}

function printedName(data: Data): string | undefined {
  const parts = [
    plainAt(data, 'first_name', 'firstname', 'first', 'name.given'),
    plainAt(data, 'last_name', 'lastname', 'last', 'name.family'),
  ];
  const inParts = parts.every(Boolean) ? parts.join(' ') : undefined;
  // An alumnus may be listed by the title of their thesis.
  const title = [plainAt(data, 'title')].find((text = '') => !has(data, 'author') || startsWithName(text));
  const isFirstName = title === parts[0] && !title?.includes(' ');
  const isTitleName =
    !inParts ||
    (!isFirstName && parts.some((part) => title?.toLowerCase().includes(part?.toLowerCase() ?? ''))) ||
    (isPersonalName(title ?? '') && !/\p{sc=Latn}/u.test(inParts));
  // A name may be a list of its parts.
  if (Array.isArray(data.name)) return textsAt(data, 'name').join(' ');
  const named = plainAt(data, 'name.display', 'name', 'fullname', 'full_name', 'display_name');
  return named ?? (isTitleName ? title : inParts) ?? nameInText(data);
}

/** The first lines of a field that may open with a name and a role. */
const openingOf = (data: Data, field: string): string[] => blocksOf(htmlAt(data, field)).flatMap(linesOf).map(textOf);
const isLabel = (line: string): boolean => line.length < 100 && !/\b(?:is|was|am|has)\b/.test(line);

/** al-folio's own profiles have no field for a name. */
function nameInText(data: Data): string | undefined {
  return ['content', 'more_info']
    .map((field) => openingOf(data, field)[0] ?? '')
    .map((line) => (isLabel(line) && startsWithName(line) ? line : nameOpening(line)))
    .find(Boolean);
}

function hasLeft({ data, entry, headings }: Shown): boolean {
  const fields = ['category', 'group', 'status', 'role'].map((field) =>
    plainAt(entry.data, field)?.replace(/,.*/s, ''),
  );
  const labels = [...headings, entry.label, entry.list, ...fields, ...textsAt(entry.data, 'tags')];
  return (
    has(data, 'next') ||
    (/intern(?!at)|visit|summer/i.test(labels.join()) && Number(textAt(data, 'year')) < thisYear()) ||
    ['alumni', 'alum', 'alumnus'].some((field) => entry.data[field] === true) ||
    labels.some(namesAlumni)
  );
}

function roleOf(data: Data, name: string): string | undefined {
  const title = plainAt(data, 'title');
  // The template has an office's address in `more_info`.
  const lines = [...openingOf(data, 'more_info'), ...openingOf(data, 'content').slice(1, 2).filter(isLabel)];
  return (
    plainAt(data, 'position', 'role', 'was', 'degree', 'info', 'designation') ??
    (title?.includes(name) ? undefined : title) ??
    lines.find((line) => headsPeople(line) && !line.includes(name) && !LINK_LABEL.test(line))
  );
}

/** What stands after a name, such as "(PI)", may add to a role. */
function withRemark(role: string | undefined, remark = ''): string | undefined {
  return role && LEADER.test(remark) && !LEADER.test(role) ? `${remark}, ${role}` : role;
}

function groupOf({ entry, headings }: Shown): string | undefined {
  const group = [headings.at(-1), entry.label, plainAt(entry.data, 'category', 'group')].find(
    (each) => each && !EVERYONE.test(each),
  );
  return group && upperFirst(spelledOut(group.replace(/^[a-z]+:(?=\S)|:$/g, '')));
}

/** Alumni are in one list, so the group that they were in says what they were: "Former PhD Students", say. */
function formerRole(shown: Shown): string | undefined {
  const rank = groupOf(shown)
    ?.replace(/\b(?:alumn\w+|former|past|previous|lab|group)\b/gi, '')
    .replace(/^\W+|[^\p{L}.)]+$/gu, '');
  if (!rank || EVERYONE.test(rank) || /these/i.test(rank) || !(headsPeople(rank) || DEGREE.test(rank)))
    return undefined;
  // A heading over several ranks stays as it is, since it does not say which was theirs.
  return upperFirst(/[,&/]| and /.test(rank) ? rank : rank.replace(/(?<=\p{Ll}{3})s$/u, ''));
}

/** The letters after a name may have been earned anywhere, so a heading says more of what they were here. */
function roleOfAlumnus(said: string | undefined, facts: string[], shown: Shown): string | undefined {
  if (said && LETTERS.test(said) && !textAt(shown.data, 'degree', 'role')) return formerRole(shown) ?? said;
  return said ?? facts.find((text) => DEGREE.test(text)) ?? formerRole(shown);
}

/** A key such as "phd-student", where the old site had no name for it. */
function spelledOut(group: string): string {
  if (!/^[a-z_-]+$/.test(group)) return group;
  return group.replace(/(?<!post|co)[-_]/g, ' ').replace(/\w+/g, (word) => DEGREES.get(word) ?? word);
}

function personOf(shown: Shown, hosting: Hosting): Person | undefined {
  const { data } = shown;
  const isAlumnus = hasLeft(shown);
  const { name, remark, next } = readNameLine(printedName(data) ?? '');
  if (!/^[("“]?\p{L}/u.test(name) || VACANCY.test(name)) return undefined;
  const facts = printedFacts(shown)
    .filter(({ path }) => !ELSEWHERE.test(path))
    .map(({ text }) => text);
  // What is said of an alumnus may be either their role or their present post.
  const rank = isAlumnus
    ? undefined
    : facts.find((text) => text.length < 60 && !text.includes(name) && isLabel(text) && RANKED.test(text));
  const now = textsLabelled(shown, /^(?:now|current|next)/i);
  const role = (
    roleOf(
      omitBy(data, (value) => now !== undefined && plainAt([value], '0') === now),
      name,
    ) ?? rank
  )?.replace(/^.+$/, spelledOut);
  const period = plainAt(data, 'duration', 'years', 'period');
  const span = facts.find((text) => ONLY_PERIOD.test(text));
  const { from, to } = yearsIn([period, role, remark, span]);
  const former = readStanding(role ?? period ?? remark);
  const whereNow = plainAt(data, ...NOW_FIELDS) ?? next ?? former.next ?? now;
  const standing = isAlumnus
    ? {
        status: 'alumni',
        to: [to, textAt(data, 'end', 'end_year', 'graduation_year', 'year')?.replace(/[.-]\d\d?$/, '')].find((year) =>
          /^\d{4}$/.test(year ?? ''),
        ),
        now: whereNow?.replace(/^(?:now|currently)[,:]? (?:at )?|[.,]? https?:\S+?(?=,? |$)/gi, ''),
      }
    : { group: groupOf(shown) };
  const aliases = [...textsAt(data, 'aliases'), inOneScript(name)];
  return {
    ...itemOf(shown, hosting),
    entries: [shown.entry],
    slug: slugify(inOneScript(name)),
    details: compact({
      name,
      aliases: unique(aliases).filter((alias) => alias !== name && !alias.includes('/')),
      role: isAlumnus
        ? roleOfAlumnus(asRole(to ? withoutSpan(former.remark) : former.remark, true), facts, shown)
        : asRole(withRemark(role, remark) ?? period ?? [remark, next].filter(Boolean).join(' → '), false),
      from,
      ...standing,
      interests: [
        ...textsAt(data, 'interests'),
        ...(Array.isArray(data.interest) ? textsAt(data, 'interest') : []),
      ].flatMap((text) => plainAt([text], '0') ?? []),
      ...contactsOf({ page: linksIn(htmlAt(data, 'name'))[0]?.link ?? urlsIn(whereNow ?? '')[0], ...data }),
    }),
    html: withoutHeader(biographyOf(shown, role), name, role ?? remark) + documentLinksOf(data),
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

/** The page is already headed by the name and the role. */
function withoutHeader(html: string, name: string, role: string | undefined): string {
  const [first, ...rest] = blocksOf(html);
  if (!first || elementsIn([first], 'li', 'tr').length > 0) return html;
  const [opening = '', ...others] = linesOf(first);
  const line = readNameLine(textOf(opening));
  if (line.name !== name || line.next || ![undefined, role].includes(line.remark)) return html;
  return others.filter((each) => textOf(each) !== role).join('<br>') + htmlOf(rest);
}
