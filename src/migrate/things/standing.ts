import { partition } from 'es-toolkit/array';
import { mapValues, omitBy } from 'es-toolkit/object';
import { escapeRegExp, upperFirst } from 'es-toolkit/string';
import { asText, has, textAt, textsAt } from '../../formats/syntax/data.ts';
import { thisYear } from '../../support/clock.ts';
import { unique } from '../../support/collections.ts';
import { anyOf } from '../../support/patterns.ts';
import { urlsIn } from '../../text/url.ts';
import type { Data } from '../reading/entries.ts';
import type { Field } from '../reading/fields.ts';
import { elementsIn, nodesOf, wordsIn } from '../reading/html.ts';
import { plainAt } from '../reading/markdown.ts';
import {
  CAREER,
  headsPeople,
  HONORIFIC,
  isPersonalName,
  MOVED_ON,
  namesAlumni,
  namesCollaborators,
  namesOneKind,
} from '../reading/vocabulary.ts';
import { groupOf, groupOfAlumnus, groupOfMember, kindOfAlumnus, spelledOut } from './groups.ts';
import { printedFacts, textsLabelled, type Shown } from './item.ts';
import {
  asRole,
  type NameLine,
  ONLY_ALUMNUS,
  ONLY_PERIOD,
  periodInParts,
  yearsIn,
  readStanding,
  TERM,
  withoutSpan,
} from './name-line.ts';
import { isLabel, openingOf } from './person-names.ts';
import { PROFILE_LINK, ROLE_FIELDS } from './profiles.ts';

// What a person is or was in the group.

const LINK_LABEL = /google scholar|web ?(?:site|page)|home ?page/i;
const RANKED =
  /\b(?:professor|lecturer|fellow|student|candidate|post-?doc\w*|researcher|scientist|engineer|analyst|coordinator|manager|technician|assistant|associate|intern)\b/i;
const STUDIES = /\b(?:undergrad\w*|ph\.?d|[bm](?:sc?|eng))\b/i;
/** Fields about other people, or other times. */
const ELSEWHERE = anyOf(/edu|advis|supervis|past|prev|former|award/, CAREER);
const LEADER = /\b(?:PI|[Pp]rincipal [Ii]nvestigator|[Hh]ead|[Ll]eader|[Dd]irector)\b/;
const NOW_FIELDS = ['now', 'next', 'destination', 'current', 'current_position', 'now_at', 'placement'];
const NOW_WORD = /(?:^|[._-])(?:now|new_(?:role|position)|current|job|employer)(?:$|[._-])/;
const LETTERS = /^(?:(?:Ph\.?D|[BM]\.?(?:Sc?|A|D)|MBA|MPH|DPM)\b[.,: ]*)+$/;
/** As in "MSc student (Fall 2022 - Winter 2024)". */
const PAST_YEARS = /\([^()]*\d{4}\)$/;
const SEVERAL = /[,&/]| and /;
const DEGREE = /^(?:Ph\.?D|[BM]\.?Sc?)\.?$/i;

interface Standing {
  /** The role, the years, and either the group or what became of them, as front matter. */
  standing: Data;
  /** As the old site worded it, which a biography may repeat. */
  statedRole?: string;
  /** An address that was typed with an alumnus's present post. */
  pageNow?: string;
}

export function standingOf(shown: Shown, { name, remark, next }: NameLine): Standing {
  const { data } = shown;
  const isAlumnus = hasLeft(shown) && !isStillThere(shown, remark);
  const { facts, rank, present } = readFacts(shown, name, isAlumnus);
  const now = textsLabelled(shown, /^(?:now|current|next)/i) ?? present;
  const isNow = (value: unknown): boolean => now !== undefined && plainAt([value], '0') === now;
  const typed = roleOf(
    omitBy(withRolesAsPrinted(shown), (value, field) => isNoRole(field, shown) || isNow(value)),
    name,
  );
  const role = (isKey(typed, shown) ? rank : (typed ?? rank))?.replace(/^.+$/, spelledOut);
  const [period, movedTo] = plainAt(data, 'duration', 'years', 'period')?.split(MOVED_ON) ?? [];
  const span = facts.find((text) => ONLY_PERIOD.test(text));
  const { from, to } = yearsIn([period, movedTo, role, remark, span, periodInParts(data)]);
  const former = readStanding(role ?? (period || remark));
  const whereNow =
    plainAt(data, ...NOW_FIELDS) ?? next ?? withoutSpan(movedTo) ?? unlessTopic(former.next, data) ?? now;
  const place = isAlumnus
    ? {
        status: collaborates(shown) ? 'collaborator' : 'alumni',
        group: groupOfAlumnus(shown),
        to: [
          to,
          textAt(data, 'end', 'end_year', 'alum_year', 'graduation_year', 'left', 'year')?.replace(/[.-]\d\d?$/, ''),
        ].find((year) => /^\d{4}$/.test(year ?? '')),
        now: whereNow?.replace(/^- |^(?:now|currently)[,:]? (?:at )?|[.,]? https?:\S+?(?=,? |$)/gi, ''),
      }
    : { status: collaborates(shown) ? 'collaborator' : undefined, group: groupOfMember(shown) };
  const standing = {
    role: isAlumnus
      ? roleOfAlumnus(asRole(to ? withoutSpan(former.remark) || undefined : former.remark, true), facts, shown)
      : asRole(withRemark(role, remark) ?? period ?? [remark, next].filter(Boolean).join(' → '), false),
    from: from ?? (isAlumnus && isShortStay(shown) ? textAt(data, 'year')?.match(/^\d{4}$/)?.[0] : undefined),
    ...place,
  };
  return { standing, statedRole: role, pageNow: urlsIn(whereNow ?? '')[0] };
}

/** What a typed line sets in italics after a role is what they worked on. */
function unlessTopic(next: string | undefined, data: Data): string | undefined {
  const [italics = ''] = elementsIn(nodesOf(textAt(data, 'line') ?? ''), 'em', 'i').map(wordsIn);
  return italics && next?.replace(/^- /, '').startsWith(italics) && next.length > italics.length + 2 ? undefined : next;
}

/** What is said of an alumnus may be either their role or their present post, unless its field's name tells. */
function readFacts(
  shown: Shown,
  name: string,
  isAlumnus: boolean,
): { facts: string[]; rank?: string; present?: string } {
  const all = printedFacts(shown).filter(({ path }) => !ELSEWHERE.test(path));
  const textsIn = (fields: Field[]): string[] => fields.map(({ text }) => text);
  const find = (pattern: RegExp, fields: Field[]): string | undefined =>
    textsIn(fields).find(
      (text) => text.replace(PAST_YEARS, '').length < 80 && !text.includes(name) && isLabel(text) && pattern.test(text),
    );
  if (!isAlumnus) return { facts: textsIn(all), rank: find(RANKED, all) ?? find(DEGREE, all) };
  const [present, others] = partition(all, ({ path }) => NOW_WORD.test(path));
  const rank = find(RANKED, others) ?? find(STUDIES, others);
  // A job alone may be the one that they had here.
  if (present.every(({ path }) => path.includes('job') && !rank))
    return { facts: textsIn(all), rank: PAST_YEARS.test(rank ?? '') ? rank : undefined };
  return { facts: textsIn(others), rank, present: textsIn(present).join(', ') };
}

/** "Past collaborators" are no alumni, but a collaborator under "Alumni" is one. */
function collaborates(shown: Shown): boolean {
  const group = groupOf(shown);
  if (hasLeft(shown)) return namesCollaborators(group) && namesAlumni(group);
  return (
    [group, shown.headings.at(-2)].some(namesCollaborators) ||
    /^(?:external )?collaborator$/i.test(textAt(shown.data, 'role') ?? '')
  );
}

/** A heading such as "Collaborators and alumni" leaves it to their years. */
const isStillThere = ({ headings }: Shown, remark = ''): boolean =>
  headings.some((heading) => /s (?:and|&) alumni/i.test(heading)) && /\d ?[-–] ?present\W*$/i.test(remark);

const isShortStay = ({ headings, entry }: Shown): boolean =>
  /summer/i.test([...headings, entry.label, entry.list].join());

/** "Collaborators" is one half of "Collaborators and alumni". The group's secretary is often last, below its alumni. */
function tellingHeadings(headings: string[]): string[] {
  const [inner = '', outer = ''] = headings.toReversed();
  const isHalf = outer.replace(/ (?:and|&) alumni$/i, '') === inner;
  return isHalf || /^administrative contact$/i.test(inner) ? [inner] : headings;
}

export function hasLeft({ data, entry, headings }: Shown): boolean {
  // Under "Current students", a role may still say "graduated".
  const isCurrent = /^current (?!.*(?:alum|former|past))/i.test(headings.at(-1) ?? '');
  const fields = ['category', 'group', 'status', ...(isCurrent ? [] : ['role'])].map((field) =>
    plainAt(entry.data, field)?.replace(/,.*/s, ''),
  );
  const groups = headings.length > 0 ? [] : textsAt(entry.data, 'user_groups');
  const labels = [
    ...tellingHeadings(headings),
    entry.label,
    entry.list,
    ...(isCurrent ? [] : (entry.file.match(/(?<=\/)alumni(?=\/)/) ?? [])),
    ...groups,
    ...fields,
    ...textsAt(entry.data, 'tags'),
  ];
  return (
    has(data, 'next') ||
    (/intern(?!at)|visit|summer/i.test(labels.join()) &&
      Number(TERM.exec(textAt(data, 'year', 'duration') ?? '')?.[1]) < thisYear()) ||
    ['alumni', 'alum', 'alumnus'].some((field) => entry.data[field] === true) ||
    labels.some(namesAlumni)
  );
}

/** A site may have two fields for a role and print one, or print a biography in `info` below a `title`. */
function isNoRole(field: string, { data, printed }: Shown): boolean {
  const isPrinted = (name: string): boolean => !!printed?.has(asText(data[name]) ?? '');
  const isRival = ROLE_FIELDS.includes(field) && !isPrinted(field) && ['position', 'role'].some(isPrinted);
  const isBiography =
    field === 'info' && headsPeople(textAt(data, 'title') ?? '') && isPrinted('title') && isPrinted(field);
  return isRival || isBiography || ONLY_ALUMNUS.test(asText(data[field]) ?? '');
}

/** A template may cut a role out of a field of several lines, whose others no one saw. */
const withRolesAsPrinted = ({ data, printed }: Shown): Data =>
  mapValues(data, (value, field) =>
    ROLE_FIELDS.includes(field) &&
    typeof value === 'string' &&
    printed?.size &&
    !printed.has(asText(value) ?? '') &&
    !printed.has(
      value
        .split(/<br\b[^>]*>/)
        .at(-1)
        ?.trim() ?? '',
    )
      ? value.replace(/(?<=\S) *<br\b.*/s, '')
      : value,
  );

/** One such as "gradstudent", which only sorted people under their headings. */
const isKey = (role: string | undefined, { printed, headings }: Shown): boolean =>
  /^[a-z_]+$/.test(role ?? '') && !!printed?.size && !printed.has(role ?? '') && headings.some(namesOneKind);

const isOtherSpelling = (title: string, name: string): boolean =>
  isPersonalName(title) && title.split(' ')[0] === name.split(' ')[0];

function roleOf(data: Data, name: string): string | undefined {
  const title = plainAt(data, 'title');
  // The template has an office's address in `more_info`.
  const lines = [...openingOf(data, 'more_info'), ...openingOf(data, 'content').slice(0, 2).filter(isLabel)];
  return (
    plainAt([textAt(data, ...ROLE_FIELDS)?.replace(PROFILE_LINK, '')], '0')?.replace(
      new RegExp(`^${escapeRegExp(name)}, `),
      '',
    ) ??
    (title &&
    (title.includes(name) ||
      name.includes(title) ||
      isOtherSpelling(title, name) ||
      textAt(data, 'profile.name') === name)
      ? undefined
      : title) ??
    lines.find(
      (line) =>
        (headsPeople(line) || RANKED.test(line)) &&
        !line.includes(name) &&
        !(HONORIFIC.test(line) && isPersonalName(line)) &&
        !LINK_LABEL.test(line),
    )
  );
}

/** What stands after a name, such as "(PI)", may add to a role. */
function withRemark(role: string | undefined, remark = ''): string | undefined {
  return role && LEADER.test(remark) && !LEADER.test(role) ? `${remark}, ${role}` : role;
}

/** The group that they were in may say what they were: "Former PhD Students", say. */
function formerRole(shown: Shown): string | undefined {
  const rank = kindOfAlumnus(groupOf(shown));
  if (!rank || !(headsPeople(rank) || DEGREE.test(rank))) return undefined;
  // A heading over several ranks stays as it is, since it does not say which was theirs.
  return upperFirst(SEVERAL.test(rank) ? rank : rank.replace(/(?<=\p{Ll}{3})s$/u, ''));
}

/** The letters after a name may have been earned anywhere, so a heading says more of what they were here. */
function roleOfAlumnus(said: string | undefined, facts: string[], shown: Shown): string | undefined {
  if (said && LETTERS.test(said) && !textAt(shown.data, 'degree', 'role'))
    return [formerRole(shown), said].find((role) => role && !SEVERAL.test(role)) ?? said;
  // Such as "with Ivo Varga", which names no rank.
  if (said && /^(?:with|co-|advis|supervis)/.test(said)) return unique([formerRole(shown), said]).join(', ');
  return said ?? facts.find((text) => DEGREE.test(text)) ?? formerRole(shown);
}
