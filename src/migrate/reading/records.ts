import { partition } from 'es-toolkit/array';
import { has, isObject, textAt } from '../../formats/syntax/data.ts';
import type { Entry } from './entries.ts';

type Context = Pick<Entry, 'file' | 'list' | 'label' | 'id'>;

/** Lists that describe a record, where any other makes it a group of records. */
const DETAIL =
  /link|social|url|educat|button|author|tag|profile|organi[sz]ation|award|image|resource|degree|position|grant|descr/i;

const isRecordList = (value: unknown): boolean => Array.isArray(value) && value.some(isObject);

/** The records of a data file, however they are grouped: in a list, under keys, or in a list of named groups. */
export function recordsIn(value: unknown, context: Context): Entry[] {
  if (Array.isArray(value)) return value.flatMap((item) => recordsIn(item, context));
  if (!isObject(value)) return [];
  const fields = Object.entries(value);
  const scalars = fields.filter(([, each]) => each !== null && typeof each !== 'object');
  const lists = fields.filter(([key, each]) => isRecordList(each) && (scalars.length === 0 || !DETAIL.test(key)));
  // A project may hold the list of its papers.
  const [papers, groups] = partition(
    lists,
    ([key]) =>
      /project|research/i.test(context.list ?? '') &&
      has(value, 'description') &&
      /^(?:publications|papers)$/.test(key),
  );
  const holdsPeople = groups.some(([key]) => /member|people|student|staff|team|alum/i.test(key));
  const isGroup =
    groups.length > 0 && !textAt(value, 'authors', ...(holdsPeople ? [] : ['photo', 'email', 'headline']));
  const isRecord = scalars.length > (isGroup ? 3 : 0) || (groups.length === 0 && Array.isArray(value.name));
  const nested = papers.flatMap(([list, each]) => recordsIn(each, { file: context.file, list }));
  if (isRecord) return [{ ...context, data: value, body: '', addresses: [] }, ...nested];
  return fields.flatMap(([key, each]) =>
    recordsIn(each, {
      ...context,
      list: `${context.list} ${key}`,
      ...(Array.isArray(each) ? { label: labelOf(value) ?? key } : { id: key }),
    }),
  );
}

export const labelOf = (group: unknown): string | undefined =>
  textAt(group, 'title', 'name', 'role', 'group', 'category', 'label', 'heading', 'section', 'type', 'year', 'text');
