import { escape } from 'es-toolkit/string';
import { listAt, textAt } from '../../../formats/syntax/data.ts';
import { table } from '../../../support/collections.ts';
import { typedUrl } from '../../../text/url.ts';
import type { JekyllSite } from '../../jekyll/site.ts';
import type { Include, Parameters } from '../../jekyll/theme.ts';
import { anchor, buttonLink, citation, figure } from '../../reading/html.ts';
import { plainAt } from '../../reading/markdown.ts';
import { NO_ACCOUNT } from '../../things/profiles.ts';

const SAMPLE_TOOLTIP = /^$|^Our location on /;
const SAMPLE_LOOKUP = /^Open collaborative writing with Manubot$/;
const DECORATION = ['icon', 'search-box', 'search-info', 'list'];

export const paperCalled = (lookup: string, { variables }: JekyllSite): unknown =>
  listAt(variables, 'data.citations').find(
    (each) => textAt(each, 'id') === lookup || textAt(each, 'title')?.includes(lookup),
  );

/** The template's page for trying its includes has every one of them. */
export const bodiesOfOwnPages = ({ documents }: JekyllSite): string[] =>
  documents.flatMap(({ file, body }) => (file === 'testbed.md' ? [] : body));

const paragraphs = (...parts: (string | undefined)[]): string => `\n\n${parts.filter(Boolean).join('\n\n')}\n\n`;

/** A type of link may have an address, into which a user's name goes. */
export function addressOf(type: string | undefined, link: string, { variables }: JekyllSite): string {
  const pattern = /^https?:.*/.exec(textAt(variables, `data.types.${type}.link`, `data.links.${type}.link`) ?? '')?.[0];
  return pattern && !NO_ACCOUNT.test(link) && !link.includes(':') && !typedUrl(link)
    ? pattern.replace(/\$VALUE|\$LINK/, () => link)
    : link;
}

const button: Include = ({ link = '', text, tooltip, type }, site) => {
  if (type === 'phone')
    return paragraphs(text && /\d/.test(text) ? text : [text, link.trim()].filter(Boolean).join(': '));
  const address = link && (type === 'email' ? `mailto:${link}` : addressOf(type, link, site));
  const isUsual = text === undefined && link.startsWith('http') && SAMPLE_TOOLTIP.test(tooltip ?? '');
  const usual = isUsual && textAt(site.variables, `data.types.${type}.text`);
  return buttonLink(address, text || usual || tooltip || link);
};

function feature({
  images,
  image = images,
  title,
  headline = title,
  subtitle,
  text = '',
  description,
  link,
}: Parameters): string {
  // Its text may bring the heading, which would otherwise part the picture from it.
  const [opening = ''] = (!headline && /^\s*#+ .+/.exec(text)) || [];
  return paragraphs(
    headline ? `<h3 data-card>${anchor(link, headline)}</h3>` : opening,
    image
      ?.split(/(?<=\.\w{3,4}), */)
      .map((each) => figure(each))
      .join(''),
    subtitle,
    text.slice(opening.length),
    description,
  );
}

/** One that is looked up, or else typed into the parameters. */
const paper: Include = ({ lookup, title, authors, publisher, date, link }, site) => {
  const typed = [authors, title && `“${anchor(link, title)}”`, publisher, date?.match(/\d{4}/)?.[0]]
    .filter(Boolean)
    .join(', ');
  // The sample page looks up one of the sample's papers.
  const isSample = !!lookup && !paperCalled(lookup, site) && SAMPLE_LOOKUP.test(lookup);
  return isSample ? '' : paragraphs(lookup ? citation(lookup) : title && typed);
};

export const INCLUDES = table<Include>({
  ...Object.fromEntries(DECORATION.map((name) => [name, () => ''])),
  // Otherwise they lead to the old site's search.
  tags: ({ tags, link = '' }) => (typedUrl(link) ? paragraphs(anchor(typedUrl(link), tags)) : ''),
  section: () => paragraphs(),
  button,
  link: button,
  feature,
  card: feature,
  // Only a link to another site, since labs leave the sample's link to the team on their own photos.
  figure: ({ image, caption, width, height, link }) =>
    figure(image, caption, plainAt([caption], '0') ?? '', width).replace(/<img[^>]*>/, (picture) =>
      anchor(typedUrl(link ?? ''), height ? picture.replace('<img', `<img height="${escape(height)}"`) : picture),
    ),
  citation: paper,
  alert: ({ content }) => paragraphs(content),
  float: ({ content }) => paragraphs(content),
  grid: ({ content }) => paragraphs(content?.replace(/^\s*\\\s*$/gm, '')),
  cols: (columns) => paragraphs(...Object.values(columns)),
  'two-col': (columns) => paragraphs(...Object.values(columns)),
});
