import { partition } from 'es-toolkit/array';
import { omitBy } from 'es-toolkit/object';
import { has, textAt, textsAt } from '../../formats/syntax/data.ts';
import { thisYear } from '../../support/clock.ts';
import { anyOf } from '../../support/patterns.ts';
import { urlsIn } from '../../text/url.ts';
import type { Data } from '../reading/entries.ts';
import type { Field } from '../reading/fields.ts';
import { elementsIn, nodesOf, wordsIn } from '../reading/html.ts';
import { plainAt } from '../reading/markdown.ts';
import { CAREER, MOVED_ON, namesAlumni, namesCollaborators, NOW_LABEL } from '../reading/vocabulary.ts';
import { groupOf, groupOfAlumnus, groupOfMember, spelledOut } from './groups.ts';
import { printedFacts, textsLabelled, type Shown } from './item.ts';
import {
  asRole,
  type NameLine,
  ONLY_PERIOD,
  periodInParts,
  placeAfterYears,
  yearsIn,
  readStanding,
  TERM,
  withoutSpan,
  withoutStory,
} from './name-line.ts';
import { isLabel } from './person-names.ts';
import {
  DEGREE,
  formerRole,
  isKey,
  isNoRole,
  RANKED,
  roleOf,
  roleOfAlumnus,
  withinReason,
  withRemark,
  withRolesAsPrinted,
} from './roles.ts';

// What a person is or was in the group.

const STUDIES = /\b(?:undergrad\w*|ph\.?d|[bm](?:sc?|eng))\b/i;
/** Fields about other people, or other times. */
const ELSEWHERE = anyOf(/edu|advis|supervis|past|prev|former|award/, CAREER);
const NOW_FIELDS = ['now', 'next', 'destination', 'current', 'current_position', 'now_at', 'placement'];
const NOW_WORD = /(?:^|[._-])(?:now|new_(?:role|position)|current|job|employer|after)(?:$|[._-])/;
/** Unlike staff and visitors, these had no job of their own here. */
const HAS_MOVED_ON = /^(?!.*visit).*(?:student|post-?doc|ph\.?d|grad|master|\b[bm]\.?sc?\b)/i;
const EMPLOYER = /^(?:affil\w*|company)$/;
/** As in "MSc student (Fall 2022 - Winter 2024)". */
const PAST_YEARS = /\([^()]*\d{4}\)$/;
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
  // One year alone is that in which a member came.
  const since = isAlumnus ? undefined : period?.match(/^\d{4}$/)?.[0];
  const said = role ?? (period || remark);
  // Of a visitor, it would be where they came from.
  const mayBePlace = /^(?!.*(?:visit|intern|exchange|guest))./i.test(formerRole(shown) ?? '');
  const former = (mayBePlace && placeAfterYears(said)) || readStanding(said);
  const whereNow =
    plainAt(data, ...NOW_FIELDS) ?? next ?? withoutSpan(movedTo) ?? unlessTopic(former.next, data) ?? now;
  const place = isAlumnus
    ? {
        status: collaborates(shown) ? 'collaborator' : 'alumni',
        group: groupOfAlumnus(shown),
        to: [
          to,
          textAt(data, 'end', 'end_year', 'alum_year', 'graduation_year', 'left', 'year')
            ?.replace(/[.-]\d\d?$/, '')
            .replace(TERM, '$1'),
        ].find((year) => /^\d{4}$/.test(year ?? '')),
        now: whereNow?.replace(
          /^TB[ADC]$|^[-@] |^(?:now|currently)[,:]? (?:(?:working )?(?:at|with|@)(?: |$))?|^with |[.,]? https?:\S+?(?=,? |$)/gi,
          '',
        ),
      }
    : { status: collaborates(shown) ? 'collaborator' : undefined, group: groupOfMember(shown) };
  // A field for a role holds one, however long. What follows a name may be anything.
  const asSaid = (text: string | undefined): string | undefined => (said === remark ? withinReason(text) : text);
  const presentRole =
    withRemark(role, remark) ??
    (since ? undefined : period) ??
    [withoutStory(remark), next].filter(Boolean).join(' → ');
  const standing = {
    role: isAlumnus
      ? roleOfAlumnus(asSaid(asRole(to ? withoutSpan(former.remark) || undefined : former.remark, true)), facts, shown)
      : asSaid(asRole(presentRole, false)),
    from:
      from ??
      since ??
      (isAlumnus && isShortStay(shown) ? textAt(data, 'year')?.match(TERM)?.[0].match(/\d{4}/)?.[0] : undefined),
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
  const all = printedFacts(shown).filter(
    ({ path, text }) => !ELSEWHERE.test(path) || (isAlumnus && NOW_LABEL.test(text)),
  );
  const textsIn = (fields: Field[]): string[] => fields.map(({ text }) => text);
  const find = (pattern: RegExp, fields: Field[]): string | undefined =>
    textsIn(fields).find(
      (text) => text.replace(PAST_YEARS, '').length < 80 && !text.includes(name) && isLabel(text) && pattern.test(text),
    );
  const roles = all.filter(({ path }) => path === 'profile.role');
  if (!isAlumnus) return { facts: textsIn(all), rank: find(/./, roles) ?? find(RANKED, all) ?? find(DEGREE, all) };
  const hasJob = all.some(({ path }) => path === 'job');
  const isEmployer = (path: string): boolean => hasJob && EMPLOYER.test(path);
  const [present, others] = partition(
    all,
    ({ path, text }) => NOW_WORD.test(path) || NOW_LABEL.test(text) || isEmployer(path),
  );
  const rank = find(RANKED, others) ?? find(STUDIES, others);
  // A job alone may be the one that they had here.
  const hadRank = !!rank || HAS_MOVED_ON.test(formerRole(shown) ?? '');
  if (present.every(({ path }) => (path.includes('job') || isEmployer(path)) && !hadRank))
    return { facts: textsIn(all), rank: PAST_YEARS.test(rank ?? '') ? rank : undefined };
  return {
    facts: textsIn(others),
    rank,
    present: textsIn(present)
      .map((text) => text.replace(NOW_LABEL, ''))
      .join(', '),
  };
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
  const isCurrent = /^current (?!.*(?:alum|former|past|position|affiliation|employ|whereabouts))/i.test(
    headings.at(-1) ?? '',
  );
  const fields = ['category', 'group', 'status', ...(isCurrent ? [] : ['role'])].map((field) =>
    plainAt(entry.data, field)?.replace(/,.*/s, ''),
  );
  const groups = headings.length > 0 ? [] : textsAt(entry.data, 'user_groups');
  // A page of alumni may end with some who are still there.
  const list = isCurrent && entry.addresses.length === 0 && !entry.file.startsWith('_data/') ? undefined : entry.list;
  const labels = [
    ...(list === entry.list ? tellingHeadings(headings) : []),
    entry.label,
    list,
    ...(isCurrent || /^(?:current|member)s?$/i.test(textAt(entry.data, 'category', 'status') ?? '')
      ? []
      : (entry.file.match(/(?<=\/)alumni(?=\/)/) ?? [])),
    ...groups,
    ...fields,
    ...textsAt(entry.data, 'tags'),
  ];
  return (
    has(data, 'next') ||
    (/intern(?!at)|visit|summer/i.test(labels.join()) &&
      Number(TERM.exec(textAt(data, 'year', 'duration') ?? '')?.[1]) < thisYear()) ||
    ['alumni', 'alum', 'alumnus', 'past', 'former'].some((field) => entry.data[field] === true) ||
    labels.some(namesAlumni)
  );
}
