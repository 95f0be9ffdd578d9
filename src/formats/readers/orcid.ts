import { sortBy, table, wordSet } from '../../support/collections.ts';
import { InputError } from '../../support/limits.ts';
import { quote } from '../../support/phrases.ts';
import { fold } from '../../text/fold.ts';
import { fromHtml, plainFromHtml } from '../../text/from-html.ts';
import { scanPart } from '../bibtex/library.ts';
import { dateOf } from '../fields/dates.ts';
import { parseArxiv, parseOrcid } from '../fields/identifiers.ts';
import { identified, parseName } from '../fields/names.ts';
import { isUnnamed } from '../fields/names/unnamed.ts';
import { PREPRINT } from '../fields/preprints.ts';
import { withoutRepeats } from '../fields/repeated-names.ts';
import { withSubtitle } from '../fields/titles.ts';
import type { DataFormat, Reading } from '../format.ts';
import type { Draft, Name, NameList } from '../record.ts';
import { has, isObject, listAt, textAt, valueAt } from '../syntax/data.ts';
import { readEntry } from './bibtex.ts';

/** ORCID's types that citation-js does not map to CSL's. */
const TYPES = table({
  'conference-paper': 'paper-conference',
  'conference-abstract': 'paper-conference',
  'conference-output': 'paper-conference',
  'conference-proceedings': 'book',
  'conference-poster': 'speech',
  'conference-presentation': 'speech',
  'lecture-speech': 'speech',
  'public-speech': 'speech',
  'dissertation-thesis': 'thesis',
  'edited-book': 'book',
  manual: 'book',
  'book-review': 'review-book',
  'journal-issue': 'periodical',
  'data-set': 'dataset',
  'working-paper': PREPRINT,
  preprint: PREPRINT,
  'magazine-article': 'article-magazine',
  'newsletter-article': 'article-magazine',
  'newspaper-article': 'article-newspaper',
  'blog-post': 'post-weblog',
  'encyclopedia-entry': 'entry-encyclopedia',
  'dictionary-entry': 'entry-dictionary',
  'technical-standard': 'standard',
  'standards-and-policy': 'standard',
  website: 'webpage',
  'online-resource': 'webpage',
  'artistic-performance': 'performance',
  'cartographic-material': 'map',
  image: 'graphic',
  'moving-image': 'motion_picture',
  'musical-composition': 'musical_score',
  sound: 'song',
});
/** For these, ORCID's form asks for the publisher or the institution, and stores it as the journal. */
const ISSUED_ALONE = wordSet('book edited-book dissertation dissertation-thesis report');

export const orcid: DataFormat = {
  id: 'orcid',
  label: 'ORCID works JSON',
  trust: 35,
  syntax: 'data',
  items(value) {
    if (has(value, 'bulk')) return listAt(value, 'bulk').map((item) => valueAt(item, 'work') ?? item);
    if (has(valueAt(value, 'title'), 'title')) return [value];
    const works = valueAt(value, 'activities-summary.works') ?? valueAt(value, 'works') ?? value;
    // Other formats may file a paper under a list of groups.
    const groups = valueAt(works, 'group');
    return Array.isArray(groups) && groups.every(isObject) ? groups.map(preferredSummary) : undefined;
  },
  read(work, _note, reading) {
    const refusal = textAt(work, 'error.developer-message');
    if (refusal) throw new InputError(`ORCID answered with the error ${quote(refusal)}`);
    const type = textAt(work, 'type')?.toLowerCase().replaceAll('_', '-') ?? '';
    // Any other identifier names the journal or the book that the work is part of.
    const own = listAt(work, 'external-ids.external-id').filter(
      (id) => textAt(id, 'external-id-relationship')?.toLowerCase() === 'self',
    );
    const identifier = (kind: string): string | undefined =>
      textAt(
        own.find((id) => textAt(id, 'external-id-type')?.toLowerCase() === kind),
        'external-id-value',
      );
    const journal = textAt(work, 'journal-title.value');
    const subtitle = textAt(work, 'title.subtitle.value', 'title.subtitle') ?? '';
    const cited = citationOf(work, reading);
    const contributors = contributorsOf(work, false);
    return {
      key: textAt(work, 'put-code'),
      csl: {
        type: TYPES.get(type) ?? type,
        abstract: textAt(work, 'short-description'),
        [ISSUED_ALONE.has(type) && !cited.venue ? 'publisher' : 'container-title']: journal,
        language: textAt(work, 'language-code'),
        DOI: identifier('doi'),
        PMID: identifier('pmid'),
        ISBN: identifier('isbn'),
        URL: textAt(work, 'url.value'),
      },
      title: withSubtitle(
        fromHtml(textAt(work, 'title.title.value') ?? ''),
        // Some importers put the journal there.
        fromHtml(fold(subtitle) === fold(journal ?? '') ? '' : subtitle),
      ),
      authors: contributors.names.length >= (cited.authors?.names.length ?? 0) ? contributors : cited.authors,
      editors: contributorsOf(work, true),
      date: dateOf(...['year', 'month', 'day'].map((part) => textAt(work, `publication-date.${part}.value`))),
      arxiv: parseArxiv(identifier('arxiv')),
      volume: cited.volume,
      issue: cited.issue,
      pages: cited.pages,
    };
  },
};

/** A group holds one summary for each source that claimed the work. Its owner's choice has the highest index. */
export function preferredSummary(group: unknown): unknown {
  return sortBy(listAt(group, 'work-summary'), (summary) => -Number(textAt(summary, 'display-index') ?? 0))[0];
}

/** A contributor is listed once for each role. So a name is a second person only where it has one role twice. */
function contributorsOf(work: unknown, editors: boolean): NameList {
  const turns = new Map<string, number>();
  const people = new Map<string, Name>();
  let truncated = false;
  for (const contributor of listAt(work, 'contributors.contributor')) {
    const role = textAt(contributor, 'contributor-attributes.contributor-role') ?? '';
    const printed = plainFromHtml(textAt(contributor, 'credit-name.value') ?? '');
    const orcid = parseOrcid(textAt(contributor, 'contributor-orcid.path', 'contributor-orcid.uri'));
    const [name] = identified(parseName(printed), { orcid });
    if (/^editor$/i.test(role) !== editors) continue;
    truncated ||= isUnnamed(printed);
    if (!name) continue;
    const turn = (turns.get(`${role} ${printed}`) ?? 0) + 1;
    turns.set(`${role} ${printed}`, turn);
    people.set(`${turn} ${printed}`, { ...name, ...people.get(`${turn} ${printed}`) });
  }
  return { names: withoutRepeats(Array.from(people.values(), (name) => ({ name }))), truncated };
}

/** The BibTeX that many works carry is the only place where ORCID has their volume and pages. */
function citationOf(work: unknown, { file, bibtex }: Reading): Draft {
  const [entry] = scanPart(file, { text: textAt(work, 'citation.citation-value') ?? '', line: 1 });
  return entry && !entry.fault ? readEntry(entry, bibtex, () => undefined) : {};
}
