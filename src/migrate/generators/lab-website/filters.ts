import { listAt, textAt } from '../../../formats/syntax/data.ts';
import { now } from '../../../support/clock.ts';
import { matchesRuby } from '../../jekyll/ruby.ts';
import { mayBe, valuesOf } from '../../jekyll/values.ts';
import type { Data } from '../../reading/entries.ts';

// How the template's lists choose their items.

const QUOTED_OR_BRACKETED = /'[^']*'|"[^"]*"|(?<![\w?])\(((?:'[^']*'|"[^"]*"|[^()'"])+)\)/g;

function isMatch(value: string | undefined, pattern: string): boolean {
  return pattern ? matchesRuby(value ?? '', pattern) : !value;
}

/** The filters of older versions, as in "role: phd, group: ". */
export function matches(item: Data, filters: string): boolean {
  return Array.from(filters.matchAll(/([\w-]+)\s*:([^,]*)/g)).every(([, field = '', pattern = '']) =>
    isMatch(typeof item[field] === 'boolean' ? String(item[field]) : textAt(item, field), pattern.trim()),
  );
}

/** A filter is Ruby, whose comparisons read much as Liquid's do. */
export function passes(item: Data, filter: string): boolean {
  const test = filter
    .replace(/(\w+)\s*([=!])~\s*\/(.*?)\/(i?)/g, (_, field: string, sign: string, pattern: string, flag: string) =>
      String(isMatch(listAt(item, field).join(' '), (flag && '(?i)') + pattern) === (sign === '=')),
    )
    .replace(/(\w+)\.downcase\.include\?\(['"]([^'"]*)['"]\)/g, (_, field: string, part: string) =>
      String(!!textAt(item, field)?.toLowerCase().includes(part)),
    )
    // Ruby does not take an empty list for an empty text.
    .replace(/(\w+)\s*([=!])=\s*(?:''|"")/g, (comparison, field: string, sign: string) =>
      Array.isArray(item[field]) ? String(sign === '!') : comparison,
    )
    .replace(/\.include\?\(?\s*('[^']*'|"[^"]*")\)?/g, ' contains $1')
    .replace(/\b(?:Time\.now|Date\.today)\b/g, `'${now().toISOString()}'`)
    .replaceAll('&&', ' and ')
    .replaceAll('||', ' or ')
    .replace(/!(?!=)/g, ' not ');
  const variables = new Map(Array.from(test.match(/\w+/g) ?? [], (name) => [name, [item[name]]]));
  const holds = (part: string): boolean => {
    // Liquid has no brackets.
    const flat = part.replace(QUOTED_OR_BRACKETED, (all, inner?: string) => (inner ? String(holds(inner)) : all));
    return flat === part ? mayBe(true, valuesOf(part, { variables })) : holds(flat);
  };
  return holds(test);
}
