import { mapValues } from 'es-toolkit/object';
import { escapeRegExp, upperFirst } from 'es-toolkit/string';
import { asText, textAt } from '../../formats/syntax/data.ts';
import { unique } from '../../support/collections.ts';
import type { Data } from '../reading/entries.ts';
import { plainAt } from '../reading/markdown.ts';
import { HONORIFIC, inLatinPunctuation, isPersonalName } from '../reading/personal-names.ts';
import { headsPeople, namesOneKind } from '../reading/vocabulary.ts';
import { groupOf, kindOfAlumnus } from './groups.ts';
import { printedFacts, type Shown } from './item.ts';
import { ONLY_ALUMNUS } from './name-line.ts';
import { isLabel, openingOf } from './person-names.ts';
import { PROFILE_LINK, ROLE_FIELDS } from './profiles.ts';

const LINK_LABEL = /google scholar|web ?(?:site|page)|home ?page/i;
export const RANKED =
  /\b(?:professor|lecturer|fellow|student|candidate|post-?doc\w*|researcher|scientist|engineer|analyst|coordinator|manager|technician|assistant|associate|intern)\b/i;
const LEADER = /\b(?:PI|[Pp]rincipal [Ii]nvestigator|[Hh]ead|[Ll]eader|[Dd]irector)\b/;
const LETTERS = /^(?:(?:Ph\.?D|[BM]\.?(?:Sc?|A|D)|MBA|MPH|DPM)\b[.,: ]*)+$/;
const SUBJECT_LABEL =
  /^(?:research(?: (?:area|topic|interest|focus)s?)?|interests?|topic|thesis|研究(?:方向|领域|兴趣)) ?[:：]/i;
const SEVERAL = /[,&/]| and /;
export const DEGREE = /^(?:Ph\.?D|[BM]\.?Sc?)\.?$/i;

/** A site may have two fields for a role and print one, or print a biography in `info` below a `title`. */
export function isNoRole(field: string, { data, printed }: Shown): boolean {
  const isPrinted = (name: string): boolean => !!printed?.has(asText(data[name]) ?? '');
  const isRival = ROLE_FIELDS.includes(field) && !isPrinted(field) && ['position', 'role'].some(isPrinted);
  const isBiography =
    field === 'info' && headsPeople(textAt(data, 'title') ?? '') && isPrinted('title') && isPrinted(field);
  const isSubject = SUBJECT_LABEL.test(printed?.get(asText(data[field]) ?? '')?.label ?? '');
  return isRival || isBiography || isSubject || ONLY_ALUMNUS.test(asText(data[field]) ?? '');
}

/** A template may cut a role out of a field of several lines, whose others no one saw. */
export function withRolesAsPrinted({ data, printed }: Shown): Data {
  const isPrinted = (text: string): boolean => !printed?.size || printed.has(text.trim());
  return mapValues(data, (value, field) => {
    if (!ROLE_FIELDS.includes(field) || typeof value !== 'string' || isPrinted(value)) return value;
    const lines = value.split(/<br\b[^>]*>/).filter((line) => line.trim());
    return lines.every(isPrinted) ? value : (lines.find(isPrinted) ?? lines[0]);
  });
}

/** One such as "gradstudent", which only sorted people under their headings. */
export const isKey = (role: string | undefined, { printed, headings }: Shown): boolean =>
  /^[a-z_]+$/.test(role ?? '') && !!printed?.size && !printed.has(role ?? '') && headings.some(namesOneKind);

const isOtherSpelling = (title: string, name: string): boolean =>
  isPersonalName(title) && title.split(' ')[0] === name.split(' ')[0];

export function roleOf(data: Data, name: string): string | undefined {
  const title = plainAt(data, 'title');
  const spelt = inLatinPunctuation(title ?? '');
  // The template has an office's address in `more_info`.
  const lines = [...openingOf(data, 'more_info'), ...openingOf(data, 'content').slice(0, 2).filter(isLabel)];
  return (
    plainAt([textAt(data, ...ROLE_FIELDS)?.replace(PROFILE_LINK, '')], '0')?.replace(
      new RegExp(`^${escapeRegExp(name)}, `),
      '',
    ) ??
    (title &&
    (spelt.includes(name) ||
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

const LONGEST_PLAIN_ROLE = 100;
const SENTENCE_END = /(?<=\p{Ll}{4}|\p{Lu}{3}|\)|\d{4})(?<!Assoc|Assist)\. (?=\p{Lu})/u;
const OPENS_WITH_DEGREE = /^\W*(?:Ph\.?D|[BM]\.?(?:Sc?|A|Eng|Phil)\b)/;

/** A long text is a role only up to its first full stop, and only if it opens with a rank. A thesis or a story is text. */
export function withinReason(role: string | undefined): string | undefined {
  if (!role || role.length <= LONGEST_PLAIN_ROLE) return role;
  const [first = ''] = role.split(SENTENCE_END);
  const opening = first.slice(0, LONGEST_PLAIN_ROLE / 2);
  const isRanked = headsPeople(opening) || RANKED.test(opening) || OPENS_WITH_DEGREE.test(opening);
  return isRanked && !/^(?:\(.*?\) )?(?:is|was) /.test(first) ? first : undefined;
}

/** What stands after a name, such as "(PI)", may add to a role. */
export function withRemark(role: string | undefined, remark = ''): string | undefined {
  return role && LEADER.test(remark) && !LEADER.test(role) ? `${remark}, ${role}` : role;
}

/** The group that they were in may say what they were: "Former PhD Students", say. */
export function formerRole(shown: Shown): string | undefined {
  const rank = kindOfAlumnus(groupOf(shown));
  if (!rank || /^\w+alum/i.test(rank) || !(headsPeople(rank) || DEGREE.test(rank))) return undefined;
  // A heading over several ranks stays as it is, since it does not say which was theirs.
  return upperFirst(SEVERAL.test(rank) ? rank : rank.replace(/(?<=^[^(]*\p{Ll}{3})s(?=$| \()/u, ''));
}

/** The letters after a name may have been earned anywhere, so a heading says more of what they were here. */
export function roleOfAlumnus(said: string | undefined, facts: string[], shown: Shown): string | undefined {
  if (said && LETTERS.test(said) && !textAt(shown.data, 'degree', 'role'))
    return [formerRole(shown), said].find((role) => role && !SEVERAL.test(role)) ?? said;
  // Such as "with Ivo Varga", which names no rank.
  if (said && /^(?:with|co-|advis|supervis)/.test(said)) return unique([formerRole(shown), said]).join(', ');
  const previous = printedFacts(shown).find(({ path, text }) => path === 'previous' && headsPeople(text))?.text;
  return said ?? facts.find((text) => DEGREE.test(text)) ?? previous ?? formerRole(shown);
}
