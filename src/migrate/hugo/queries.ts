import { intersection } from 'es-toolkit/array';
import { textAt, textsAt } from '../../formats/syntax/data.ts';
import { groupBy } from '../../support/collections.ts';
import { type Data, type Entry, isUnlisted } from '../reading/entries.ts';
import { mayFilter, OF_SECTION } from './filters.ts';
import type { HugoSite } from './site.ts';
import { actionsIn, withPartials } from './steps.ts';

// Which pages a template goes through, as far as it shows without being run.

const NAMED_SECTION = new RegExp(String.raw`${OF_SECTION.source} +(?:"=+" +)?"(\w+)"`, 'g');
const HAS_VALUE = /"\.?Params\.(\w+)" +(?:"=+" +)?(true|false|"(?!asc"|desc")\w[^"]*")(?= *-?[)}])/g;
/** The groups that the block names, or each of them in turn. */
const IS_IN_GROUP = /"\.?Params\.(\w+)" +"(?:in|intersect)" +(?:\(slice \.\)|\$[\w.]+\.user_groups\b)/g;
const IS_A_PAGE = /"\.?Kind" +"page"|"\.?Params\.title" +"!=" +nil/g;
const FOLLOWED = [OF_SECTION, HAS_VALUE, IS_IN_GROUP, IS_A_PAGE];

const LOOP_OF_GROUPS = /\{\{-? *range \$\w+\.Params\.(?:content\.)?(\w+) *-?\}\}/;
/** A flag that an `if` denies, or tests inside a tag, may hide a page or a part of it. */
const HIDING_FLAG = /(?<=\{\{-? *if [^}]*\bnot \(?|<[a-z][^<>]*\{\{-? *if [^}]*)\.Params\.(\w+)/g;

/** All of the sections that some actions name. */
export function pagesAskedFor(actions: string, { documents }: HugoSite): Entry[] {
  const asked = Array.from(actions.matchAll(NAMED_SECTION), ([, name]) => name);
  return documents.filter(
    ({ list, data }) => list && asked.includes(textAt(data, 'type') ?? list) && !isUnlisted(data),
  );
}

/** None, if the template may pass one over by a test that cannot be followed. `settings` are those of its block. */
export function pagesShownBy(template: string, site: HugoSite, settings: Data = {}): Entry[] {
  const whole = withPartials(template, site.layouts);
  if (mayFilter(whole, FOLLOWED)) return [];
  const actions = actionsIn([whole]);
  const values = groupBy(actions.matchAll(HAS_VALUE), ([, field]) => field);
  const groups = textsAt(settings, LOOP_OF_GROUPS.exec(actions)?.[1] ?? 'user_groups');
  const tested = Array.from(actions.matchAll(IS_IN_GROUP), ([, field = '']) => field);
  // A block's groups may pick its pages in a way that does not show.
  const fields = tested.length > 0 ? tested : ['user_groups', 'group'];
  const isInGroup = (data: Data): boolean =>
    tested.length + groups.length === 0 ||
    fields.some((field) => intersection(groups, textsAt(data, field)).length > 0);
  const hasValues = (data: Data): boolean =>
    [...values].every(([field, wanted]) => wanted.some(([, , value]) => JSON.stringify(data[field]) === value));
  const flags = Array.from(whole.matchAll(HIDING_FLAG), ([, field = '']) => field);
  const isFlagged = (data: Data): boolean => flags.some((field) => typeof data[field] === 'boolean');
  return pagesAskedFor(actionsIn([template]), site).filter(
    ({ data }) => hasValues(data) && isInGroup(data) && !isFlagged(data),
  );
}
