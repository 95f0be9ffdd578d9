import { type Block, BLOCK_OPENING, scanBlock, SETTINGS } from '../../formats/bibtex/scan.ts';
import { table } from '../../support/collections.ts';
import { matchesRuby } from '../jekyll/ruby.ts';
import { ANYTHING } from '../jekyll/scholar.ts';

// The entries of a BibTeX file as they were typed, and those that a query of jekyll-scholar takes in.

export const blocksIn = (text: string): Block[] =>
  Array.from(text.matchAll(BLOCK_OPENING), ({ index }) => scanBlock(text, index));
export const isEntry = ({ type, key, fault }: Block): boolean => !!key && !fault && !SETTINGS.has(type);

/** The operators of jekyll-scholar's queries. */
const OPERATORS = table<(value: string, wanted: string) => boolean>({
  '=': (value, wanted) => value === wanted || matchesRuby(value, `^${wanted}$`),
  '!=': (value, wanted) => value !== wanted,
  '/=': (value, wanted) => value !== wanted,
  '^=': (value, wanted) => matchesRuby(value, `^${wanted}`),
  '~=': matchesRuby,
  '!~': (value, wanted) => !matchesRuby(value, wanted),
  '<': (value, wanted) => parseInt(value) < parseInt(wanted),
  '>': (value, wanted) => parseInt(value) > parseInt(wanted),
  '<=': (value, wanted) => parseInt(value) <= parseInt(wanted),
  '>=': (value, wanted) => parseInt(value) >= parseInt(wanted),
});

export function typedValueOf({ fields, key }: Block, name: string): string {
  const terms = fields.find((field) => field.name === name.toLowerCase())?.value ?? (name === 'key' ? [key] : []);
  return terms.map((term) => (typeof term === 'string' ? term : term.name)).join('');
}

export const valueOf = (block: Block, name: string): string => typedValueOf(block, name).replace(/[{}]/g, '').trim();

function meets(block: Block, condition: string): boolean {
  const [, name = '', operator = '', wanted = ''] = /^\s*([\w-]*)\s*([!/^~<>]?=|!~|[<>])?(.*)/s.exec(condition) ?? [];
  const test = OPERATORS.get(operator);
  return (
    condition.includes(ANYTHING) ||
    !name ||
    (test ? test(valueOf(block, name), wanted.trim()) : valueOf(block, name) !== '')
  );
}

export function isSelected(block: Block, query = '@*'): boolean {
  return Array.from(query.matchAll(/(!?)@([\w*…]*)(?:\[(.*?)\])?/g)).some(
    ([, not, type = '', conditions = '']) =>
      ['', '*', ANYTHING, block.type].includes(type.toLowerCase()) !== Boolean(not) &&
      conditions.split('||').some((all) => all.split(/&&|,/).every((condition) => meets(block, condition))),
  );
}
