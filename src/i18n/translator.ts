import { memoize } from 'es-toolkit/function';

/** "{name}" is filled in, and a word with plural forms is chosen by its {count}. */
export type Word = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

export type Translate<Key> = (
  key: Key,
  values?: { count?: number } & Record<string, string | number | undefined>,
) => string;

export function translator<Key extends string>({
  locale,
  words,
}: {
  locale: string;
  words: Record<Key, Word>;
}): Translate<Key> {
  const [plurals, numbers] = [new Intl.PluralRules(locale), new Intl.NumberFormat(locale)];
  // Intl is slow, and a large site asks it about the same few counts on every page.
  const categoryOf = memoize((count: number) => plurals.select(count));
  const numeralOf = memoize((count: number) => numbers.format(count));
  return (key, values) => {
    const word: Word = words[key];
    const form = typeof word === 'string' ? word : (word[categoryOf(values?.count ?? 0)] ?? word.other);
    if (!values) return form;
    // Only a count is grouped in thousands. A year is not.
    return form.replace(/\{(\w+)\}/g, (typed, name: string) =>
      name === 'count' ? numeralOf(values.count ?? 0) : String(values[name] ?? typed),
    );
  };
}
