import { maxBy } from 'es-toolkit/array';
import { omit } from 'es-toolkit/object';
import { has, textAt, textsAt } from '../../formats/syntax/data.ts';
import { groupBy } from '../../support/collections.ts';
import { fold, slugify, wordsOf } from '../../text/fold.ts';
import type { Hosting, Item } from '../model.ts';
import { repositoryOf } from '../reading/cards.ts';
import { isDemoText } from '../reading/demo.ts';
import { nodesOf, wordsIn } from '../reading/html.ts';
import { plainAt } from '../reading/markdown.ts';
import { SUMMARY_FIELDS } from '../reading/usual-fields.ts';
import { asLabel, namesFinished, PROJECT_TITLES } from '../reading/vocabulary.ts';
import { htmlAt, itemOf, type Shown, usedData } from './item.ts';
import { ONLY_PERIOD, periodInParts, yearsIn } from './name-line.ts';
import { linksOf } from './profiles.ts';

/** A longer description, or one with links, is the project's text. */
const SUMMARY = /^(?![^]*(?:\]\(|<a\b))[^]{0,400}$/;

const ALL_PROJECTS = /^\P{L}*(?:(?:our|all|current|ongoing|active|research|projects?|work|项目)\P{L}*)*$|\{/iu;

const FUNDER_FIELDS = ['funder', 'funding_agency', 'agency', 'funding', 'sponsor'];
export const GRANT_NUMBER = /^(?=.*\d{3})[A-Z\d][\w./ -]{3,30}$/;
const AMOUNT = /^(?:\p{Lu}{0,3}\p{Sc}|USD|EUR|GBP|CHF|RMB)? ?\d[\d., ]*(?:[kKM]|million)? ?(?:\p{Sc}|\p{Lu}{3})?$/u;

function hasEnded({ entry, headings }: Shown): boolean {
  const labels = ['status', 'category', 'categories', 'group', 'tags'].flatMap((field) => textsAt(entry.data, field));
  return [...headings, ...labels, entry.label, entry.list].some(namesFinished);
}

/** One year alone may be the first or the last. */
const spanOf = ({ data, headings }: Shown): string | undefined =>
  [textAt(data, 'year'), headings.at(-1)].find((text = '') => ONLY_PERIOD.test(text));

function groupOf({ headings }: Shown): string | undefined {
  const heading = headings.at(-1) ?? '';
  return ALL_PROJECTS.test(heading) || ONLY_PERIOD.test(heading)
    ? undefined
    : asLabel(heading.replace(/^\P{L}+|:$/gu, ''));
}

/** Two lists, such as the lab's and one team's, may each have a page for one project. The first takes the other's too. */
export function withoutRepeats(projects: Shown[]): Shown[] {
  const gistOf = ({ data, html }: Shown): string => textAt(data, ...SUMMARY_FIELDS) ?? wordsIn(nodesOf(html));
  const keyOf = (project: Shown): string =>
    fold(`${plainAt(project.data, 'title')?.replace(/^\w+ project: */i, '')} ${gistOf(project)}`);
  // What is typed into a page has that page for its list.
  const listOf = ({ entry }: Shown): string => entry.list ?? entry.file;
  const same = groupBy(projects.filter(gistOf), keyOf);
  return projects.flatMap((project) => {
    const [first = project, ...others] = same.get(keyOf(project)) ?? [];
    if (project !== first) return listOf(project) === listOf(first) ? project : [];
    const all = [first, ...others.filter((other) => listOf(other) !== listOf(first))];
    const { html = '' } = maxBy(all, (each) => each.html.length) ?? {};
    first.entry.addresses = all.flatMap(({ entry }) => entry.addresses);
    return { ...first, html };
  });
}

/** One group alone tells nothing. */
export function withoutSoleGroup(projects: Item[]): Item[] {
  const groups = new Set(projects.flatMap(({ details }) => (details.finished ? [] : [details.group])));
  return groups.size > 1 ? projects : projects.map((each) => ({ ...each, details: omit(each.details, ['group']) }));
}

const spaced = (html: string): string => `${wordsOf(wordsIn(nodesOf(html))).join(' ')} `;

export function projectOf(shown: Shown, hosting: Hosting, position: number, papers: string[]): Item[] {
  const { data, entry } = shown;
  // A layout may print "Project" as the title of each.
  const isTitled = !/^projects?$/i.test(textAt(data, 'title') ?? '');
  const title = plainAt(data, ...PROJECT_TITLES, ...(isTitled ? ['title'] : []), 'name', 'title');
  // It only heads the list.
  if (!title || /^projects$/i.test(title)) return [];
  const fields = SUMMARY_FIELDS.filter(
    (field) => /[\p{L}\d]/u.test(textAt(data, field) ?? '') && !isDemoText(textAt(data, field)),
  );
  const isShort = SUMMARY.test(textAt(data, ...fields) ?? '');
  const summary = isShort ? plainAt(data, ...fields) : plainAt(data, 'subtitle');
  // Whichever of the two is not the summary opens the text, unless the text has it already.
  const lead = (isShort ? ['subtitle'] : fields).filter((field) => plainAt(data, field) !== summary);
  const opening = htmlAt(data, ...lead);
  const isRepeated = !isShort && !/<(?:a|img)\b/.test(opening) && spaced(shown.html).startsWith(spaced(opening));
  return [
    {
      ...itemOf(shown, hosting),
      slug: slugify(entry.addresses.length > 0 ? (entry.id ?? title) : title),
      details: {
        title,
        summary,
        group: hasEnded(shown) ? undefined : groupOf(shown),
        ...yearsIn([plainAt(data, 'years', 'duration', 'period', 'dates'), spanOf(shown), periodInParts(data)]),
        finished: hasEnded(shown) || undefined,
        funder: FUNDER_FIELDS.map((field) => plainAt(data, field)).find((text) => text && !AMOUNT.test(text)),
        grant: ['grant', 'grant_number', 'grant_id', ...(has(data, ...PROJECT_TITLES) ? ['title'] : [])]
          .flatMap((field) => textsAt(data, field))
          .filter((text) => GRANT_NUMBER.test(text)),
        links: linksOf({
          ...usedData(shown),
          github: usedData(shown).github ?? repositoryOf(usedData(shown)),
        }),
        order: Number(textAt(data, 'importance', 'weight', 'order')) || (position + 1) * 10,
      },
      papers: [...(textAt(data, 'related_publications')?.split(/,\s*/) ?? []), ...papers],
      html:
        (isRepeated ? '' : opening) +
        shown.html.replace(/^\s*<p>[^<]*<\/p>/, (first) => (wordsIn(nodesOf(first)) === summary ? '' : first)),
    },
  ];
}
