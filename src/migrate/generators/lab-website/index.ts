import { difference } from 'es-toolkit/array';
import { listAt, textAt, textsAt, valueAt } from '../../../formats/syntax/data.ts';
import { pageMenu } from '../../jekyll/menus.ts';
import type { JekyllSite } from '../../jekyll/site.ts';
import { childrenOf, type Node, parseTemplate } from '../../jekyll/template.ts';
import type { Theme } from '../../jekyll/theme.ts';
import { isDemoText, isSamplePicture } from '../../reading/demo.ts';
import { asData, type Data } from '../../reading/entries.ts';
import { withoutHidden } from '../../reading/hidden.ts';
import { componentOf } from './components.ts';
import { matches, passes } from './filters.ts';
import { bodiesOfOwnPages, INCLUDES, paperCalled } from './includes.ts';
import { addressesIn, completeMembers, dropUnreadGroups } from './members.ts';

const LIST_OF_PAPERS = /data=["']citations|site\.data\.citations/;
const SAMPLE_PAPER = /pcbi\.1007128|csbj\.2020\.05\.017|elife\.32822/i;
/** The sample fetches the papers of one of the template's makers. */
const SAMPLE_ORCID = '0000-0002-4655-3773';
const LOGO_FILE = /(?<=")[^"]*logo[^"]*(?=" *\| *file_exists)/g;
const MAKER = 'Rubinetti';
/** Such as "at Harbour College", which needs the title before it. */
const GOES_ON = /^(?=(?:at|based|for|in|of) )/;

export const labWebsite: Theme = {
  menu: (site) => pageMenu(site, ({ data }) => data.nav),
  profiles: (site) => ({ name: site.config.title, ...(showsAccounts(site) && addressesIn(site.config.links, site)) }),
  includes: INCLUDES,
  listedBy(include, { data = '', filter, filters = '', lookup, component }, site) {
    const { checkout, documents, variables, entries } = site;
    if (include === 'portrait.html')
      return listAt(variables, 'members').filter((each) => entries.get(each)?.id === lookup);
    // A lab may make its list of papers by looking each one up.
    if (include === 'citation.html' && lookup && !documents.some(({ body }) => LIST_OF_PAPERS.test(body)))
      return [paperCalled(lookup, site) ?? []].flat();
    // Labs copy list.html under other names, to change how it sorts.
    if (!/list/.test(include) && !component) return [];
    const records = listAt(variables, valueAt(variables, `data.${data}`) ? `data.${data}` : data).map(asData);
    // Each source of a paper has its citation.
    const citationOf = (source: Data): Data[] =>
      listAt(variables, 'data.citations')
        .map(asData)
        .filter(({ id, title }) => (id ? id === source.id : title === source.title));
    const items = data === 'sources' ? records.flatMap(citationOf) : records;
    const template = checkout.text(`_includes/${include}`);
    // A lab's copy may go through another list than the one that it is given.
    if (template && !/\binclude\.data\b/.test(template)) return [];
    if (template && !template.includes('filter')) return items;
    return items.filter((item) => (filter ? passes(item, filter) : matches(item, filters)));
  },
  componentOf,
  complete(site) {
    for (const step of [
      readHeader,
      markSamplePapers,
      dropUnshownDescriptions,
      sortData,
      completeMembers,
      dropUnreadGroups,
    ])
      step(site);
  },
};

const showsAccounts = ({ templates }: JekyllSite): boolean =>
  !templates.has('_includes/footer.html') ||
  [...templates.values()].some((text) => withoutHidden(text).includes('site.links'));

function readHeader({ checkout, config }: JekyllSite): void {
  const backdrop = checkout.first(textAt(config, 'header') ?? '');
  if (backdrop && !isSamplePicture(backdrop, checkout)) checkout.leave({ file: backdrop }, 'home-picture');
  // It looks for the first of some files, which a lab may have renamed.
  const logos = withoutHidden(checkout.text('_includes/header.html')).match(LOGO_FILE) ?? [];
  config.logo ??= checkout.first(...logos);
  // The header shows it under the title, as Offprint does the description, which the template keeps for search engines.
  const subtitle = textAt(config, 'subtitle')?.replace(GOES_ON, () => `${textAt(config, 'title') ?? ''} `);
  const description = textAt(config, 'description');
  if (subtitle && description) checkout.leave({ file: '_config.yaml' }, 'unprinted-text', description);
  config.description = subtitle ?? description;
}

/** The template's makers have these papers too, but not the sample's text, and they are among their own members. */
function markSamplePapers({ variables, entries }: JekyllSite): void {
  const hasMaker = listAt(variables, 'members').some((each) => textAt(each, 'name')?.includes(MAKER));
  const isFetchedSample = (paper: unknown): boolean =>
    !hasMaker &&
    textAt(paper, 'orcid') === SAMPLE_ORCID &&
    textsAt(paper, 'authors').some((name) => name.includes(MAKER));
  const papers = listAt(variables, 'data.citations');
  if (papers.some((paper) => isDemoText(textAt(paper, 'description')) || isFetchedSample(paper)))
    for (const entry of entries.values())
      entry.isDemo = SAMPLE_PAPER.test(textAt(entry.data, 'id') ?? '') || isFetchedSample(entry.data);
}

const describesInAnyStyle = (node: Node): boolean =>
  node.name !== 'text' &&
  !node.text.includes('rich') &&
  (node.text.includes('description') || childrenOf(node).some(describesInAnyStyle));

/** Only the rich style shows a paper's description. */
function dropUnshownDescriptions(site: JekyllSite): void {
  const { templates, variables } = site;
  const template = parseTemplate(templates.get('_includes/citation.html') ?? '');
  if (template.length === 0 || template.some(describesInAnyStyle)) return;
  const others = [...templates].flatMap(([file, text]) => (/^_\w+\/citation\./.test(file) ? [] : text));
  const rich = [...others, ...bodiesOfOwnPages(site)].join('').match(/\{%[^%]*\brich\b[^%]*/g) ?? [];
  const lookups = rich.map((tag) => /lookup="([^"]+)"/.exec(tag)?.[1]);
  if (lookups.includes(undefined)) return;
  const shown = lookups.map((lookup = '') => paperCalled(lookup, site));
  for (const paper of difference(listAt(variables, 'data.citations'), shown)) delete asData(paper).description;
}

function sortData({ variables, entries }: JekyllSite): void {
  // The template's first versions had this name for its list of projects.
  for (const entry of entries.values())
    if (entry.list === 'tools' && !valueAt(variables, 'data.projects')) entry.list = 'projects';
  // These only hold the template's icons and words.
  for (const [record, { file }] of entries) if (/^_data\/(?:types|roles)\./.test(file)) entries.delete(record);
}
