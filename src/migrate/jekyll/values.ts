import { range } from 'es-toolkit/math';
import { memoize } from 'es-toolkit/function';
import { capitalize } from 'es-toolkit/string';
import { attempt } from 'es-toolkit/util';
import { type Token, Tokenizer, TypeGuards } from 'liquidjs';
import { isObject, valueAt } from '../../formats/syntax/data.ts';
import { groupBy, sortBy, table, unique, wordSet } from '../../support/collections.ts';

// Templates are never run. This works out which of the site's data an expression could stand for, which is enough to
// tell what a list takes in and what it leaves out.

export const UNKNOWN = Symbol('unknown');
/** All that an expression could be. */
export type Values = unknown[];

export interface Scope {
  variables: Map<string, Values>;
  /** Whether a list whose items cannot all be told is unknown. Otherwise it holds all that it may. */
  isExact?: boolean;
  /** Whether it lies under a condition that may not hold. */
  isInDoubt?: boolean;
  /** More filters to pass a value through unchanged. */
  neutralFilters?: ReadonlySet<string>;
  /** Told of each field that an expression reads. */
  onRead?(record: object, field: string): void;
}

export const withVariable = (scope: Scope, name: string, values: Values): Scope => ({
  ...scope,
  variables: new Map(scope.variables).set(name, values),
});

const isTrue = (value: unknown): boolean => value !== undefined && value !== null && value !== false;
/** Nothing, and an empty list, are both blank. */
const textOf = (value: unknown): string =>
  isObject(value)
    ? '{}'
    : Array.isArray(value)
      ? value.map(textOf).join()
      : String((value as string | undefined) ?? '');
const same = (a: unknown, b: unknown): boolean => textOf(a) === textOf(b);
const holds = (a: unknown, b: unknown): boolean => [a].flat().some((each) => same(each, b));

export const mayBe = (truth: boolean, values: Values): boolean =>
  values.some((value) => value === UNKNOWN || isTrue(value) === truth);

/** Of two numbers, or of two days such as "2021-05-01". */
const difference = (a: unknown, b: unknown): number =>
  [a, b].every((each) => /^\d{4}-\d\d-\d\d/.test(textOf(each)))
    ? Date.parse(textOf(a).slice(0, 10)) - Date.parse(textOf(b).slice(0, 10))
    : Number(a) - Number(b);

const COMPARISONS = table<(a: unknown, b: unknown) => boolean>({
  '==': same,
  '!=': (a, b) => !same(a, b),
  '<': (a, b) => difference(a, b) < 0,
  '>': (a, b) => difference(a, b) > 0,
  '<=': (a, b) => difference(a, b) <= 0,
  '>=': (a, b) => difference(a, b) >= 0,
  contains: (a, b) =>
    isTrue(b) && (typeof a === 'string' ? a.includes(textOf(b)) : holds(isObject(a) ? Object.keys(a) : a, b)),
});

/** Each step that pairs values multiplies them, so a chain of such steps would never end. */
const MOST_PAIRS = 5000;
const areTooMany = (left: Values, right: Values): boolean =>
  left.length > 1 && right.length > 1 && left.length * right.length > MOST_PAIRS;

function combine(operator: string, left: Values, right: Values): Values {
  const compare = COMPARISONS.get(operator);
  const outcomes = (a: unknown, b: unknown): boolean[] =>
    a === UNKNOWN || b === UNKNOWN ? [true, false] : [compare?.(a, b) ?? false];
  if (compare && areTooMany(left, right)) return [true, false];
  if (compare) return unique(left.flatMap((a) => right.flatMap((b) => outcomes(a, b))));
  const decisive = operator === 'or';
  return [true, false].filter((truth) =>
    truth === decisive ? mayBe(truth, left) || mayBe(truth, right) : mayBe(truth, left) && mayBe(truth, right),
  );
}

function fieldOf(parent: unknown, key: unknown, scope: Scope): unknown {
  if (parent === UNKNOWN || key === UNKNOWN) return UNKNOWN;
  if (Array.isArray(parent) && typeof key === 'string')
    return valueAt({ size: parent.length, first: parent[0] as unknown, last: parent.at(-1) as unknown }, key);
  if (typeof parent === 'string' && key === 'size') return parent.length;
  if (isObject(parent)) scope.onRead?.(parent, textOf(key));
  return valueAt(parent, textOf(key));
}

/** `talk.link.url` shows nothing of a `link` that is typed as one text. */
const asksPartOfText = (parent: unknown, key: unknown, part: unknown): boolean =>
  typeof part === 'string' && isObject(parent) && typeof parent[textOf(key)] === 'string';

function valuesOfToken(token: Token, scope: Scope): Values {
  // Jekyll keeps a backslash, unless it is before a quotation mark.
  if (TypeGuards.isQuotedToken(token))
    return [
      token
        .getText()
        .slice(1, -1)
        .replace(/\\(?=["'])/g, ''),
    ];
  if (TypeGuards.isNumberToken(token)) return [token.content];
  if (TypeGuards.isLiteralToken(token)) return [typeof token.content === 'boolean' ? token.content : undefined];
  if (TypeGuards.isWordToken(token)) return [token.content];
  if (TypeGuards.isRangeToken(token)) {
    const [from = NaN, to = NaN] = [token.lhs, token.rhs].map((end) => Number(textOf(valuesOfToken(end, scope)[0])));
    return [to - from < 1000 ? range(from, to + 1) : UNKNOWN];
  }
  if (!TypeGuards.isPropertyAccessToken(token)) return [UNKNOWN];
  const [[name] = [], ...keys] = token.props.map((prop) => valuesOfToken(prop, scope));
  const step = (parent: unknown, key: unknown, [next]: Values = []): unknown =>
    fieldOf(parent, key, asksPartOfText(parent, key, next) ? { variables: scope.variables } : scope);
  return keys.reduce(
    (parents, each, at) => [
      ...new Set(parents.flatMap((parent) => each.map((key) => step(parent, key, keys[at + 1])))),
    ],
    scope.variables.get(textOf(name)) ?? [UNKNOWN],
  );
}

/** Filters that leave a list with the same items, or an address with the same meaning. */
const NEUTRAL = wordSet(`shuffle compact markdownify escape
  relative_url absolute_url bust_file_cache`);
/** A lab's own filter, which by its name leaves out nothing. */
const OWN_SORT = /^(?!.*(?:filter|where|select|only|_and_|current|active))(?:.*_)?sort(?:_|$)/;
const SHORTENING = wordSet('sample slice limit');

type Filter = (input: unknown, args: Values[], scope: Scope) => Values;
const itemsOf = (list: unknown): unknown[] => (Array.isArray(list) ? list : isObject(list) ? Object.values(list) : []);
const first = (values: Values | undefined): string => textOf(values?.[0]);
const joined = (...parts: unknown[]): unknown => (parts.includes(UNKNOWN) ? UNKNOWN : parts.map(textOf).join(''));

/** Jekyll compares numbers as numbers, and puts what has no value first unless told otherwise. */
const sorted: Filter = (list, [field, empties]) => {
  const keyOf = (item: unknown): [number, number, string] => {
    const key = textOf(field ? valueAt(item, first(field)) : item);
    return [Number((key === '') === (first(empties) === 'last')), Number(key) || 0, key.toLowerCase()];
  };
  return [Array.isArray(list) ? sortBy(list, keyOf) : list];
};

const FILTERS = table<Filter>({
  where: (list, [field, wanted = [true]], scope) =>
    wanted.map((value) =>
      value === UNKNOWN && scope.isExact
        ? UNKNOWN
        : itemsOf(list).filter((item) => value === UNKNOWN || holds(fieldOf(item, first(field), scope), value)),
    ),
  find: (list, [field, wanted = []], scope) =>
    wanted.map((value) =>
      value === UNKNOWN ? UNKNOWN : itemsOf(list).find((item) => holds(fieldOf(item, first(field), scope), value)),
    ),
  where_exp(list, [name, test], scope) {
    // To look one item up by its slug is to make no address of the others.
    const onRead: Scope['onRead'] = (record, field) => (field === 'slug' ? undefined : scope.onRead?.(record, field));
    const may = (truth: boolean, item: unknown): boolean =>
      mayBe(truth, valuesOf(first(test), withVariable({ ...scope, onRead }, first(name), [item])));
    const kept = itemsOf(list).filter((item) => may(true, item));
    return [scope.isExact && kept.some((item) => may(false, item)) ? UNKNOWN : kept];
  },
  group_by: (list, [field], scope) => [
    Array.from(
      groupBy(itemsOf(list), (item) => textOf(fieldOf(item, first(field), scope))),
      ([name, items]) => ({ name, items }),
    ),
  ],
  map: (list, [field], scope) => [itemsOf(list).map((item) => fieldOf(item, first(field), scope))],
  uniq: (list) => [Array.isArray(list) ? [...new Set(list)] : list],
  sort: sorted,
  sort_natural: sorted,
  reverse: (list) => [Array.isArray(list) ? list.toReversed() : list],
  group_by_exp: (list) => [[{ name: UNKNOWN, items: list }]],
  concat: (list, [others = []]) => [[...itemsOf(list), ...others.flatMap(itemsOf)]],
  first: (list) => [itemsOf(list)[0]],
  // Otherwise the list may hold items that a filter had cut off.
  last: (list, _, { isExact }) => (isExact ? itemsOf(list).slice(-1) : [UNKNOWN]),
  slice: (text, [from, length = [1]]) => [
    typeof text === 'string' ? text.slice(Number(first(from))).slice(0, Number(first(length))) : UNKNOWN,
  ],
  strip: (value) => [typeof value === 'string' ? value.trim() : value],
  split: (text, [separator]) => [textOf(text) ? textOf(text).split(first(separator)) : []],
  default: (value, [fallback = []]) => (isTrue(value) ? [value] : fallback),
  append: (text, [suffixes = []]) => suffixes.map((suffix) => joined(text, suffix)),
  prepend: (text, [prefixes = []]) => prefixes.map((prefix) => joined(prefix, text)),
  // Only a year, by which lists choose their items.
  date: (day, [format]) => [(first(format) === '%Y' && /^\d{4}(?=-\d\d-)/.exec(textOf(day))?.[0]) || UNKNOWN],
  truncate: (text, [length]) => (textOf(text).length <= Number(first(length)) ? [text] : [text, UNKNOWN]),
  downcase: (text) => [textOf(text).toLowerCase()],
  capitalize: (text) => [capitalize(textOf(text))],
});

/** Liquid has no such operators, and Jekyll ignores them with all that follows. */
const FOREIGN_OPERATOR = /("(?:[^"\\]|\\.)*"|'[^']*')|\s(?:\|\||&&|\|(?= [\w.]+ *[=!]=))\s.*/gs;
const parseExpression = memoize(
  // It also overlooks a dot before a bracket, or at the end.
  (text: string) =>
    attempt(() =>
      new Tokenizer(text.replace(FOREIGN_OPERATOR, '$1').replace(/(?<=\w)\.(?=\[|$)/g, '')).readFilteredValue(),
    )[1],
);

export function valuesOf(expression: string, scope: Scope): Values {
  // Jekyll forgives `if {{ paper.pdf }}`.
  const parsed = parseExpression(expression.replace(/^\{\{ *([\w.]+) *\}\}/, '$1'));
  const stack: Values[] = [];
  const pop = (): Values => stack.pop() ?? [UNKNOWN];
  for (const token of parsed?.initial.postfix ?? []) {
    if (!TypeGuards.isOperatorToken(token)) stack.push(valuesOfToken(token, scope));
    else {
      const right = pop();
      if (token.operator === 'not') stack.push([true, false].filter((truth) => mayBe(!truth, right)));
      else stack.push(combine(token.operator, pop(), right));
    }
  }
  return (parsed?.filters ?? []).reduce((inputs, { name, args }, at, filters) => {
    const given = args.map((arg) => (Array.isArray(arg) ? [UNKNOWN] : valuesOfToken(arg, scope)));
    if (NEUTRAL.has(name) || scope.neutralFilters?.has(name) || (SHORTENING.has(name) && !scope.isExact)) return inputs;
    // Its order is not known, so no other filter may follow it.
    if (!FILTERS.has(name) && OWN_SORT.test(name) && at === filters.length - 1) return inputs;
    if (given.some((values) => areTooMany(inputs, values))) return [UNKNOWN];
    // The first of all that a list may hold need not be its first.
    const isExact = scope.isExact === true || filters[at + 1]?.name === 'first';
    const filtered = (input: unknown): Values | undefined => FILTERS.get(name)?.(input, given, { ...scope, isExact });
    return inputs.flatMap((input) => (input !== UNKNOWN && filtered(input)) || [UNKNOWN]);
  }, pop());
}

/** The text of an expression that can be only one thing. */
export function certainText(expression: string, scope: Scope): string | undefined {
  const [value, ...others] = valuesOf(expression, scope);
  return others.length > 0 || value === UNKNOWN || (typeof value === 'object' && value) ? undefined : textOf(value);
}
