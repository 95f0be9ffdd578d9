import { posix } from 'node:path';
import { partition } from 'es-toolkit/array';
import { omit } from 'es-toolkit/object';
import { escape } from 'es-toolkit/string';
import { has, textAt, textsAt, valueAt } from '../../formats/syntax/data.ts';
import { slugify } from '../../text/fold.ts';
import { listMarkup } from '../reading/cards.ts';
import { isDemoField, isDemoTitle } from '../reading/demo.ts';
import { asData, type Data, type Entry, isProfile, isSectionPage, isUnlisted } from '../reading/entries.ts';
import { withoutHidden } from '../reading/hidden.ts';
import { anchor, citation, dateMarkup, elementsIn, figure, nodesOf } from '../reading/html.ts';
import { toHtml } from '../reading/markdown.ts';
import { asListed, type Listed, type View } from '../reading/survey.ts';
import { sectionOfEntry, sectionOfPage } from '../reading/sections.ts';
import { SUMMARY_FIELDS } from '../reading/usual-fields.ts';
import { namesAlumni, sectionNamed } from '../reading/vocabulary.ts';
import { listedBy } from './block-lists.ts';
import { addressOf, textOf } from './block-text.ts';
import { blocksOf } from './blocks.ts';
import { linksOfLayout, picturesOfLayout, textOfBlockLayout, textOfHomeLayout, textOfOwnLayout } from './own-layout.ts';
import { listedByHomeLayout, listedByLayoutOf, listedByListLayout, listedByShortcodes } from './own-shortcodes.ts';
import { printedOf } from './printed.ts';
import { withoutShortcodes } from './shortcodes.ts';
import { type HugoSite, nameOfAuthor, pdfBeside } from './site.ts';

/** A few words with no link, and no sentence. */
const LABEL = /^\(?(?:[\p{L}&]+,? ){0,4}\p{L}+(?:\)|(?<=etc)\.)?$/u;
/** Such as "Postdoc Projects", and not "News and Projects". */
const SOME_PROJECTS = /^(?:\w+ (?<!and ))+projects$/i;
const LAYOUT_OF_TERM = /^layouts\/(?:_default\/)?(?:term|taxonomy|tags|categories|list)[./]/;

export function viewOf(site: HugoSite, page: Entry): View {
  const html = (text: string, entry: Entry): string => toHtml(withoutShortcodes(text, entry, site));
  // A cloud of tags has only a heading of its own.
  const blocks = blocksOf(site, page)
    .filter(({ name, content }) => name !== 'tag_cloud' || textAt(content, 'text'))
    .map((block) => {
      const listed = listedBy(block, site, page);
      return {
        ...block,
        listed: listed.length > 0 || page.list || block.content.filters ? listed : listedByLayoutOf(block, site),
      };
    });
  const isListPage = isSectionPage(page) && page.addresses[0] !== '/' && !isProfile(page);
  const isBelow = ({ file, list, data }: Entry): boolean =>
    !!list && !isUnlisted(data) && file !== page.file && file.startsWith(`${posix.dirname(page.file)}/`);
  const sublists = isListPage ? site.documents.filter(isSectionPage).filter(isBelow) : [];
  // A part that has a list of its own, such as an event with its talks, shows those there.
  const isInPart = (entry: Entry): boolean =>
    isOtherItem(entry) &&
    sublists.some((list) => list !== entry && entry.file.startsWith(`${posix.dirname(list.file)}/`));
  // A lab may keep its projects in the folder that is meant for posts.
  const isOfProjects = sectionOfPage(page) === 'projects' || SOME_PROJECTS.test(textAt(page.data, 'title') ?? '');
  const asChild = (entry: Entry): Listed => ({
    ...asListed(entry),
    ...(isOfProjects && { section: 'projects' }),
  });
  const children =
    isListPage && blocks.every(({ listed }) => listed.length === 0)
      ? site.documents.filter((entry) => isBelow(entry) && !isInPart(entry)).map(asChild)
      : [];
  const body = bodyShownOf(page, site);
  const texts = [body, ...blocks.map(({ content }) => textOf(content))];
  const own = [
    ...texts.flatMap((text) => listedByShortcodes(text, site)),
    ...listedByListLayout(page, site),
    ...listedByHomeLayout(page, site),
  ];
  // One mark stands for all of a page's papers, so those of each theme are cited under it.
  const isByTheme =
    page.addresses[0] !== '/' &&
    sectionOfPage(page) !== 'papers' &&
    blocks.filter(({ listed }) => listed.some(isPaper)).length > 1;
  const markupOf = (listed: Listed[]): string => (isByTheme ? withPapersCited(listed, site) : listMarkup(listed));
  const filed = filedUnder(page, site).map(asListed);
  const parts = blocks.map(({ name, id = '', content, entry, listed, backdrop, profile }) => {
    if (textAt(content, 'form.provider', 'email_form')?.replace('0', ''))
      site.checkout.leave(entry, 'script', '<form>');
    // The home page has its own lists, under its own headings.
    const labelsList =
      page.addresses[0] === '/' &&
      listed.some(({ section }) => section === 'news' || section === 'papers') &&
      LABEL.test(textAt(content, 'subtitle') ?? '');
    const said = textOf(labelsList ? omit(content, ['subtitle']) : content) + biographyIn(content, profile);
    // With nothing in front of it, a backdrop is what the block is for.
    const text = said.trim() || listed.length > 0 ? said : textOf({ backdrop });
    const title = textAt(content, 'title')
      ?.replace(/(?:\s|<\/?(?:br|p|div|center)\b[^>]*>)+/g, ' ')
      .trim();
    const heading =
      title && (text.trim() || listed.length > 0 || title.includes('](')) && title !== page.data.title
        ? `## ${title} ${/^[\w-]+$/.test(id) ? `{#${id}}` : ''}\n\n`
        : '';
    // The headings of its own text rank below one that says who has left.
    const ranked = namesAlumni(title) ? text.replace(/^#{1,2} /gm, '### ').replace(/(?<=<\/?h)[12]\b/g, '3') : text;
    return (
      html(heading + ranked + markupOf(name === 'portfolio' ? listed.map(asTile) : listed), entry) +
      textOfBlockLayout(name, site)
    );
  });
  const markup = [
    headOf(page, site),
    html(body.trim() || !isOtherItem(page) ? body : (textAt(page.data, 'abstract', 'summary') ?? ''), page),
    ownPdfOf(page, site),
    picturesOfLayout(page, site),
    textOfOwnLayout(page, site),
    textOfHomeLayout(page, site),
    ...parts,
    toHtml(listMarkup([...children, ...own]) + withPapersCited(filed, site)),
    linksOfLayout(page, site),
  ].join('');
  return {
    html: markup,
    links: addressesCitedIn(markup, site),
    listed: [...blocks.flatMap(({ listed }) => listed), ...children, ...own, ...filed],
    bibliographies: [],
    printed: new Map([[page, printedOf(page, site)]]),
  };
}

/** A citation links to its paper, which may be in no list. */
function addressesCitedIn(html: string, { documents }: HugoSite): string[] {
  const cited = elementsIn(nodesOf(html), 'cite').map(({ attribs }) => attribs['data-paper']);
  const papers = documents.filter((each) => cited.includes(each.id) && sectionOfEntry(each) === 'papers');
  return papers.flatMap(({ addresses }) => addresses.slice(0, 1));
}

/** The theme draws only the sections of a landing page. */
function bodyShownOf(page: Entry, { layouts, checkout }: HugoSite): string {
  const mayPrintIt = [...layouts].some(([file, text]) => file.includes('landing') && text.includes('.Content'));
  // A profile's is its biography, which a block prints.
  if (page.data.type !== 'landing' || !has(page.data, 'sections') || isProfile(page) || mayPrintIt) return page.body;
  if (withoutHidden(page.body).trim()) checkout.leave(page, 'unprinted-text');
  return '';
}

/** A portfolio uses a date only to sort. */
const asTile = (listed: Listed): Listed => ({
  ...listed,
  fields: new Set(['title', 'picture', 'external_link', 'venue', ...SUMMARY_FIELDS]),
});

const isPaper = ({ section }: Listed): boolean => section === 'papers';

function withPapersCited(listed: Listed[], site: HugoSite): string {
  const [papers, others] = partition(listed, isPaper);
  return listMarkup(others) + papers.map(({ entry }) => `<p>${citation(nameOfPaper(entry, site))}</p>\n\n`).join('');
}

/** Its folder, unless another page has one of that name. */
const nameOfPaper = (paper: Entry, { documents }: HugoSite): string =>
  (documents.some((other) => other !== paper && other.id === paper.id) ? textAt(paper.data, 'title') : paper.id) ?? '';

/** The papers that have the tag or the category whose page this is, unless a lab's own layout draws it. */
function filedUnder({ list = '', id = '' }: Entry, { documents, layouts }: HugoSite): Entry[] {
  if (!/^(?:tags|categories)$/.test(list) || [...layouts.keys()].some((file) => LAYOUT_OF_TERM.test(file))) return [];
  return documents
    .filter((each) => sectionOfEntry(each) === 'papers' && !isUnlisted(each.data) && each.data.private !== true)
    .filter(({ data }) => textsAt(data, list).map(slugify).includes(slugify(id)));
}

const isOtherItem = (page: Entry): boolean => !!page.list && !sectionOfEntry(page);

/** A page that is none of Offprint's kinds has no fields for its picture, or for the day of an event. */
function headOf(page: Entry, site: HugoSite): string {
  const { list = '', data, body } = page;
  if (!isOtherItem(page)) return '';
  const day = /event|talk/.test(list)
    ? `<p>${timeOf(data)}</p><p>${escape(addressOf(asData(data.address)))}</p>${speakersOf(page, site)}`
    : '';
  const isShown = valueAt(data, 'image.preview_only') !== true && !body.includes('featured');
  return day + toHtml(figure(isShown ? textAt(data, 'picture') : undefined));
}

/** From an event's start to its end. Midnight stands for no time. */
function timeOf(data: Data): string {
  const [start = '', end = ''] = [textAt(data, 'date'), textAt(data, 'event_end', 'date_end')];
  const hourOf = (moment: string): string =>
    ((data.event_all_day ?? data.all_day) !== true && /[T ](?!00:00)(\d\d:\d\d)/.exec(moment)?.[1]) || '';
  const lastDay = end.slice(0, 10) > start.slice(0, 10) ? dateMarkup(end) : '';
  const from = `${dateMarkup(start)} ${hourOf(start)}`.trim();
  return [from, end > start && `${lastDay} ${hourOf(end)}`.trim()].filter(Boolean).join(' – ');
}

function speakersOf({ data }: Entry, site: HugoSite): string {
  const names = textsAt(data, 'authors').flatMap((author) => nameOfAuthor(site, author)?.match(/.+ .+/) ?? []);
  const hasOwnLayout = [...site.layouts.keys()].some((file) =>
    /^layouts\/(?:(?:event|talk)s?\/|_default\/single)/.test(file),
  );
  return hasOwnLayout || names.some(isDemoTitle) ? '' : `<p>${escape(names.join(', '))}</p>`;
}

/** A block about one person is where most sites say what they do. */
function biographyIn(content: Data, profile: Entry | undefined): string {
  const text = textAt(content, 'text') ? '' : (profile?.body ?? '');
  // Its links to files are relative to the person's own page.
  return isDemoField(text)
    ? ''
    : `\n\n${text.replace(/(?<=\]\()(?![a-z]+:|[/#.{]|www\.)(?=[^)\s]+\.\w{3,4}[ )])/g, () => profile?.addresses[0] ?? '')}`;
}

/** A paper's PDF comes with its record. */
function ownPdfOf(page: Entry, site: HugoSite): string {
  const pdf = sectionNamed(page.list) !== 'papers' && pdfBeside(page, site);
  return pdf ? `<p>${anchor(pdf, 'PDF')}</p>` : '';
}
