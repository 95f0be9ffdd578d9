import { difference } from 'es-toolkit/array';
import { negate } from 'es-toolkit/function';
import { unique } from '../../support/collections.ts';
import { type Entry, isProfile } from '../reading/entries.ts';
import { asListed, type Listed } from '../reading/survey.ts';
import { dataNamed } from '../reading/unlisted.ts';
import type { Block } from './blocks.ts';
import { certainStepsOf } from './certain.ts';
import { mayFilter } from './filters.ts';
import { homeLayoutOf, listLayoutOf } from './own-layout.ts';
import { pagesAskedFor, pagesShownBy } from './queries.ts';
import { shortcodesIn } from './shortcodes.ts';
import type { HugoSite } from './site.ts';
import { actionsIn, type Step, withPartials } from './steps.ts';

/** What a block's layout does only if the block has a filter. */
const UNDER_FILTERS =
  /\{\{-? *with \$\w+\.Params\.content\.filters\.\w+ *-?\}\}\s*\{\{[^{}]*\}\}\s*\{\{-? *end *-?\}\}/g;
const DATA = /(?<=\.Data\.)\w+/g;
/** A loop over all of a file of data, in any order. */
const WHOLE_DATA = /^\{\{-? *range (?:[\w$, ]+:= *)?\(?(?:sort )?[$.]*[Ss]ite\.Data\.[\w.]+(?: "\w+")*\)? *-?\}\}$/;
const THEME_DATA = ['authors', 'fonts', 'i18n', 'icons', 'page_sharer', 'themes'];

/** The data that a lab's own layouts name. */
export const dataOfLayouts = ({ layouts, checkout }: HugoSite): string[] =>
  dataNamed(difference(actionsIn([...layouts.values()]).match(DATA) ?? [], THEME_DATA), 'data', checkout);

/** What a lab's own shortcodes list, as far as their templates show without being run. */
export function listedByShortcodes(text: string, site: HugoSite): Listed[] {
  return unique(shortcodesIn(text)).flatMap((name) => {
    const template = site.layouts.get(`layouts/shortcodes/${name}.html`) ?? '';
    return [...pagesShownBy(template, site).map(asListed), ...recordsAskedFor(template, site)];
  });
}

/** The papers of a data file that a lab's own layout of a list's page goes through. */
export const listedByListLayout = (page: Entry, site: HugoSite): Listed[] =>
  recordsAskedFor(listLayoutOf(page, site) ?? '', site).filter(({ section }) => section === 'papers');

/** A loop over all of a section, or over its first few, and over nothing else. */
const WHOLE_SECTION = /^range (?:first \d+ )?\(?where \.?[Ss]ite\.RegularPages "(?:Type|Section)" "\w+"\)?(?:\.\w+)*$/;

/** The pages that a lab's own layout of the home page surely goes through. */
export function listedByHomeLayout(page: Entry, site: HugoSite): Listed[] {
  const namesEach = ({ branches: [body = []] }: Step): boolean =>
    body.some(({ action }) => /^\.(?:Title|(?:Rel)?Permalink)\b/.test(action));
  const loops = certainStepsOf(homeLayoutOf(page, site))
    .filter((step) => WHOLE_SECTION.test(step.action) && namesEach(step))
    .map(({ action }) => action);
  return pagesAskedFor(loops.join(''), site).filter(negate(isProfile)).map(asListed);
}

/** The pages and the data that a lab's own layout of a block with no filters asks for. Which profiles it shows is the block's to say. */
export function listedByLayoutOf({ name, content }: Block, site: HugoSite): Listed[] {
  const template = ['widgets', 'blocks']
    .map((folder) => site.layouts.get(`layouts/partials/${folder}/${name}.html`))
    .join('');
  const pages = pagesShownBy(template.replace(UNDER_FILTERS, ''), site, content).filter(negate(isProfile));
  const uses = template.match(/\{\{[^{}]*\.Data\.[^{}]*\}\}/g) ?? [];
  const showsAll = uses.every((action) => WHOLE_DATA.test(action));
  return [...pages.map(asListed), ...(showsAll ? recordsAskedFor(template, site) : [])];
}

function recordsAskedFor(template: string, { records, layouts }: HugoSite): Listed[] {
  const whole = withPartials(template, layouts);
  const actions = actionsIn([whole]);
  const fields = new Set(actions.match(/(?<=\.)\w+/g));
  const asked = new Set(actions.match(DATA));
  const shown = records.filter(({ list = '' }) => {
    const [file = '', ...keys] = list.split(' ');
    return asked.has(file) && keys.every((key) => fields.has(key));
  });
  const hasFlag = shown.some(({ data }) => [...fields].some((field) => typeof data[field] === 'boolean'));
  return hasFlag || mayFilter(whole) ? [] : shown.map((entry) => ({ ...asListed(entry), fields }));
}
