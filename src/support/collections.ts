// What es-toolkit lacks: its groups are objects, which source text cannot key, and its sortBy recomputes each key.

/** Groups items by key, in order of first appearance. Items with no key are left out. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key | undefined): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key !== undefined) addTo(groups, key, item);
  }
  return groups;
}

export function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

export function unique<Item>(items: Iterable<Item | undefined>): Item[] {
  const distinct = new Set(items);
  distinct.delete(undefined);
  return [...distinct] as Item[];
}

export interface Counted<Item> {
  item: Item;
  count: number;
}

export function countsOf<Item>(items: Iterable<Item | undefined>): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) if (item !== undefined) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** Distinct items with their counts, commonest first, then in order of first appearance. */
export function tally<Item>(items: Iterable<Item | undefined>): Counted<Item>[] {
  return Array.from(countsOf(items), ([item, count]) => ({ item, count })).sort((a, b) => b.count - a.count);
}

/** Orders by code unit, which no locale changes. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

type SortKey = string | number;
export type SortKeys = SortKey | SortKey[];

/** Sorts a copy by one key or several, computing each item's keys once. */
export function sortBy<Item>(items: Iterable<Item>, keysOf: (item: Item) => SortKeys): Item[] {
  const list = [...items];
  if (list.length < 2) return list;
  const asList = (keys: SortKeys): SortKey[] => (Array.isArray(keys) ? keys : [keys]);
  return list
    .map((item) => ({ item, keys: asList(keysOf(item)) }))
    .sort((a, b) => compareKeys(a.keys, b.keys))
    .map(({ item }) => item);
}

function compareKeys(a: SortKey[], b: SortKey[]): number {
  for (let at = 0; at < a.length; at++) {
    const left = a[at] ?? '';
    const right = b[at] ?? '';
    if (left !== right) return left < right ? -1 : 1;
  }
  return 0;
}

/** A table to look source text up in. Unlike an object, it has no "constructor" to find. */
export function table<Value>(entries: Record<string, Value>): ReadonlyMap<string, Value> {
  return new Map(Object.entries(entries));
}

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** Drops the properties that are undefined. */
export function compact<Shape extends object>(object: Shape): Shape {
  const kept: Partial<Shape> = {};
  for (const key in object) if (object[key] !== undefined) kept[key] = object[key];
  return kept as Shape;
}

/** A list, cut before each item that starts a run. */
export function runsOf<Item>(items: Item[], isStart: (item: Item, at: number) => boolean): Item[][] {
  const starts = items.flatMap((item, at) => (at === 0 || isStart(item, at) ? at : []));
  return starts.map((start, at) => items.slice(start, starts[at + 1]));
}
