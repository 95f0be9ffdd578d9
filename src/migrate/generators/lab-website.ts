import { listAt, textAt, textsAt, valueAt } from '../../formats/syntax/data.ts';
import { table } from '../../support/collections.ts';
import { typedUrl } from '../../text/url.ts';
import { pageMenu } from '../jekyll/menus.ts';
import { matchesRuby } from '../jekyll/ruby.ts';
import type { Parameters, Theme } from '../jekyll/theme.ts';
import { mayBe, valuesOf } from '../jekyll/values.ts';
import { demoPicturesOf, isDemoText } from '../reading/demo.ts';
import { asData, type Data } from '../reading/entries.ts';
import { anchor, citation, figure, plainAt } from '../reading/html.ts';

const paragraphs = (...parts: (string | undefined)[]): string => `\n\n${parts.filter(Boolean).join('\n\n')}\n\n`;
const button = ({ link, text, tooltip, type }: Parameters): string => {
  const address = link && (type === 'email' ? `mailto:${link}` : type === 'phone' ? undefined : link);
  return paragraphs(anchor(address, text || tooltip || link));
};
const feature = ({
  images,
  image = images,
  title,
  headline = title,
  subtitle,
  text,
  description,
  link,
}: Parameters): string =>
  paragraphs(
    headline && `<h3 data-card>${anchor(link, headline)}</h3>`,
    image
      ?.split(/, +/)
      .map((each) => figure(each))
      .join(''),
    subtitle,
    text,
    description,
  );
const LIST_OF_PAPERS = /data=["']citations|site\.data\.citations/;
const SAMPLE_PAPER = /pcbi\.1007128|csbj\.2020\.05\.017|elife\.32822/i;
/** The sample fetches the papers of one of the template's makers. */
const SAMPLE_ORCID = '0000-0002-4655-3773';
const MAKER = 'Rubinetti';
const DECORATION = ['icon', 'search-box', 'search-info', 'tags', 'list'];

export const labWebsite: Theme = {
  menu: (site) => pageMenu(site, ({ data }) => data.nav),
  profiles: ({ config }) => ({ name: config.title, ...asData(config.links) }),
  includes: table<(parameters: Parameters) => string>({
    ...Object.fromEntries(DECORATION.map((name) => [name, () => ''])),
    section: () => paragraphs(),
    button,
    link: button,
    feature,
    card: feature,
    // Only a link to another site, since labs leave the sample's link to the team on their own photos.
    figure: ({ image, caption, width, link }) =>
      figure(image, caption, plainAt([caption], '0') ?? '', width).replace(/<img[^>]*>/, (picture) =>
        anchor(typedUrl(link ?? ''), picture),
      ),
    citation: ({ lookup }) => (lookup ? paragraphs(citation(lookup)) : ''),
    alert: ({ content }) => paragraphs(content),
    float: ({ content }) => paragraphs(content),
    grid: ({ content }) => paragraphs(content?.replace(/^\s*\\\s*$/gm, '')),
    cols: (columns) => paragraphs(...Object.values(columns)),
    'two-col': (columns) => paragraphs(...Object.values(columns)),
  }),
  listedBy(
    include,
    { data = '', filter, filters = '', lookup, component },
    { checkout, documents, variables, entries },
  ) {
    if (include === 'portrait.html')
      return listAt(variables, 'members').filter((each) => entries.get(each)?.id === lookup);
    // A lab may make its list of papers by looking each one up.
    if (include === 'citation.html' && lookup && !documents.some(({ body }) => LIST_OF_PAPERS.test(body)))
      return listAt(variables, 'data.citations')
        .filter((each) => textAt(each, 'id') === lookup || textAt(each, 'title')?.includes(lookup))
        .slice(0, 1);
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
    if (template && !template.includes('filter')) return items;
    return items.filter((item) => (filter ? passes(item, filter) : matches(item, filters)));
  },
  complete({ checkout, config, documents, variables, entries }) {
    const backdrop = checkout.first(textAt(config, 'header') ?? '');
    if (backdrop && !demoPicturesOf(checkout).includes(backdrop))
      checkout.leave({ file: backdrop }, "The header's backdrop, which could be the `picture` of site.yaml");
    // The header shows it under the title. The body's first line is empty, so the others keep their numbers.
    const home = documents.find(({ addresses }) => addresses[0] === '/');
    if (home) home.body = (textAt(config, 'subtitle') ?? '') + home.body;
    const papers = listAt(variables, 'data.citations');
    // The template's makers have these papers too, but not the sample's text, and they are among their own members.
    const hasMaker = listAt(variables, 'members').some((each) => textAt(each, 'name')?.includes(MAKER));
    const isFetchedSample = (paper: unknown): boolean =>
      !hasMaker &&
      textAt(paper, 'orcid') === SAMPLE_ORCID &&
      textsAt(paper, 'authors').some((name) => name.includes(MAKER));
    if (papers.some((paper) => isDemoText(textAt(paper, 'description')) || isFetchedSample(paper)))
      for (const entry of entries.values())
        entry.isDemo = SAMPLE_PAPER.test(textAt(entry.data, 'id') ?? '') || isFetchedSample(entry.data);
    // The template's first versions had this name for its list of projects.
    for (const entry of entries.values())
      if (entry.list === 'tools' && !valueAt(variables, 'data.projects')) entry.list = 'projects';
    // These only hold the template's icons and words.
    for (const [record, { file }] of entries) if (/^_data\/(?:types|roles)\./.test(file)) entries.delete(record);
    // A role is a key of types.yaml, which has its name.
    for (const member of listAt(variables, 'members').map(asData)) {
      const role = textAt(member, 'role');
      member.position =
        textAt(member, 'description') ??
        textAt(variables, `data.types.${role}.description`, `data.roles.${role}.text`) ??
        role;
    }
  },
};

function isMatch(value: string | undefined, pattern: string): boolean {
  return pattern ? matchesRuby(value ?? '', pattern) : !value;
}

/** The filters of older versions, as in "role: phd, group: ". */
function matches(item: Data, filters: string): boolean {
  return Array.from(filters.matchAll(/([\w-]+)\s*:([^,]*)/g)).every(([, field = '', pattern = '']) =>
    isMatch(typeof item[field] === 'boolean' ? String(item[field]) : textAt(item, field), pattern.trim()),
  );
}

/** A filter is Ruby, whose comparisons read much as Liquid's do. */
function passes(item: Data, filter: string): boolean {
  const test = filter
    .replace(/(\w+)\s*([=!])~\s*\/(.*?)\/(i?)/g, (_, field: string, sign: string, pattern: string, flag: string) =>
      String(isMatch(listAt(item, field).join(' '), (flag && '(?i)') + pattern) === (sign === '=')),
    )
    .replace(/(\w+)\.downcase\.include\?\(['"]([^'"]*)['"]\)/g, (_, field: string, part: string) =>
      String(!!textAt(item, field)?.toLowerCase().includes(part)),
    )
    .replace(/\.include\?\(?\s*('[^']*'|"[^"]*")\)?/g, ' contains $1')
    .replaceAll('&&', ' and ')
    .replaceAll('||', ' or ')
    .replace(/!(?!=)/g, ' not ');
  const variables = new Map(Array.from(test.match(/\w+/g) ?? [], (name) => [name, [item[name]]]));
  return mayBe(true, valuesOf(test, { variables }));
}
