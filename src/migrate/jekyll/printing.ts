import { asText } from '../../formats/syntax/data.ts';
import { wordSet } from '../../support/collections.ts';
import type { Printing } from '../reading/fields.ts';
import { type Scope, valuesOf } from './values.ts';

/** Filters that change how a text looks, and leave all of it on show. */
const RESTYLING = wordSet(`array_to_sentence_string join markdownify smartify liquify newline_to_br strip strip_html
  strip_newlines escape xml_escape upcase downcase capitalize replace obfuscate prepend append default relative_url
  absolute_url`);
const IN_ATTRIBUTE = /(?<!href)=\s*["'][^"'<>]*$/;
const EMPHASIS = /<\/?(?:b|strong|i|em|span)\b[^>]*>|\*\*/g;
/** As in "Thesis: " and "(advised by ". Without a colon, words that follow another value only join the two. */
const LABEL = /(?:^|[>\n])\s*(\p{L}[\p{L} .]{1,30}? ?[:：])\s*$|[>\n()]\s*(\p{L}{3,}(?: \p{L}+){0,2}) $/u;

/** The texts that an output puts on show, given the markup before it. */
export function printedBy(expression: string, before: string, scope: Scope): [string, Printing][] {
  const markup = before.slice(-200);
  const [source = '', ...filters] = expression.replace(/(?<=[:,] *)(?:"[^"]*"|'[^']*')/g, '').split('|');
  if (IN_ATTRIBUTE.test(markup) || !filters.every((each) => RESTYLING.has(each.replace(/:.*/s, '').trim()))) return [];
  const [, withColon, label = withColon] = LABEL.exec(markup.replace(EMPHASIS, '')) ?? [];
  return valuesOf(source, { variables: scope.variables }).flatMap((value) =>
    [value].flat().flatMap((each: unknown): [string, Printing][] => {
      const text = asText(each);
      return text ? [[text, { label, isJoined: Array.isArray(value), isInDoubt: scope.isInDoubt }]] : [];
    }),
  );
}
