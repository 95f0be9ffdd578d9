import { textAt } from '../../formats/syntax/data.ts';
import { groupBy, unique } from '../../support/collections.ts';
import { type Data, isUnlisted } from '../reading/entries.ts';
import { asListed, type Listed } from '../reading/survey.ts';
import { shortcodesIn } from './shortcodes.ts';
import type { HugoSite } from './site.ts';

const ACTION = /\{\{[^]*?\}\}/g;

/** What a lab's own shortcodes list, as far as their templates show without being run. */
export function listedByShortcodes(text: string, site: HugoSite): Listed[] {
  return unique(shortcodesIn(text)).flatMap((name) => {
    const template = site.layouts.get(`layouts/shortcodes/${name}.html`) ?? '';
    const actions = template.match(ACTION)?.join('') ?? '';
    return [...pagesAskedFor(actions, site), ...recordsAskedFor(actions, site)];
  });
}

/** The pages that a lab's own layout of a block asks for. Which profiles it shows is the block's to say. */
export function listedByLayoutOf(block: string, site: HugoSite): Listed[] {
  const template = ['widgets', 'blocks'].map((folder) => site.layouts.get(`layouts/partials/${folder}/${block}.html`));
  const actions = template.join('').match(ACTION)?.join('') ?? '';
  return pagesAskedFor(actions, site).filter(({ entry }) => entry.list !== 'authors');
}

function pagesAskedFor(actions: string, { documents }: HugoSite): Listed[] {
  const asked = Array.from(actions.matchAll(/"\.?(?:Type|Section)" +(?:"=+" +)?"(\w+)"/g), ([, name]) => name);
  const tests = groupBy(
    actions.matchAll(/"\.?Params\.(\w+)" +(?:"=+" +)?"?([^")}]*?)"? *-?[)}]/g),
    ([, field]) => field,
  );
  const passes = (data: Data): boolean =>
    [...tests].every(([field, wanted]) => wanted.some(([, , value]) => String(data[field]) === value));
  return documents
    .filter(
      ({ list, data }) => list && asked.includes(textAt(data, 'type') ?? list) && !isUnlisted(data) && passes(data),
    )
    .map(asListed);
}

/** A template that filters its records may hide some, and which is not known. So none is taken to be on show. */
function recordsAskedFor(actions: string, { records }: HugoSite): Listed[] {
  const fields = new Set(actions.match(/(?<=\.)\w+/g));
  const asked = new Set(actions.match(/(?<=\.Data\.)\w+/g));
  const shown = records.filter(({ list = '' }) => {
    const [file = '', ...keys] = list.split(' ');
    return asked.has(file) && keys.every((key) => fields.has(key));
  });
  const hasFlag = shown.some(({ data }) => [...fields].some((field) => typeof data[field] === 'boolean'));
  const isFiltered = hasFlag || /\b(?:where|continue)\b|range[^}]*\}\}\{\{-? *if\b/.test(actions);
  return isFiltered ? [] : shown.map((entry) => ({ ...asListed(entry), fields }));
}
