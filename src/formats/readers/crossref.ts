import { unique } from '../../support/collections.ts';
import { InputError } from '../../support/limits.ts';
import { quote } from '../../support/phrases.ts';
import { fromHtml, plainFromHtml } from '../../text/from-html.ts';
import { type RichText, toPlain } from '../../text/rich-text.ts';
import { areProceedings, type Containers, containersOf } from '../crossref/containers.ts';
import { readReferences } from '../crossref/references.ts';
import { isRunningHead } from '../crossref/running-head.ts';
import { CROSSREF_TYPES, NOT_PAPERS, POSTED_TYPES, SERVER_NAME } from '../crossref/types.ts';
import { dateFromCsl } from '../fields/dates.ts';
import { parseDoi } from '../fields/identifiers.ts';
import { namesFromCsl } from '../fields/names.ts';
import { withoutRepeats } from '../fields/repeated-names.ts';
import { isRetractionNotice } from '../fields/retractions.ts';
import { withSubtitle } from '../fields/titles.ts';
import type { DataFormat } from '../format.ts';
import type { DateParts, NameList } from '../record.ts';
import { has, isObject, listAt, textAt, textsAt, valueAt } from '../syntax/data.ts';

/** Such as "Department of Surgery, Harbour University, Oslo". A consortium's name is no address. */
const AFFILIATION =
  /^(?!.*\b(?:group|consortium|collaborat|committee|team|investigators))(?=.*,).*\b(?:department|faculty|school|universit|hospital)/i;

export const crossref: DataFormat = {
  id: 'crossref',
  label: 'Crossref JSON',
  trust: 90,
  syntax: 'data',
  items(value) {
    if (!has(value, 'message-type')) {
      const isBareWork =
        has(value, 'DOI') && (Array.isArray(valueAt(value, 'title')) || textAt(value, 'source') === 'Crossref');
      return isBareWork ? [value] : undefined;
    }
    const kind = textAt(value, 'message-type') ?? '';
    if (kind === 'work' || kind === 'work-list') return listAt(value, kind === 'work' ? 'message' : 'message.items');
    throw new InputError(`it is a Crossref answer of the kind ${quote(kind)}, not a work or a list of works`);
  },
  read(work) {
    const plain = (text: string | undefined): string | undefined => plainFromHtml(text ?? '') || undefined;
    const kind = textAt(work, 'type') ?? '';
    const type = POSTED_TYPES.get(textAt(work, 'subtype') ?? '') ?? CROSSREF_TYPES.get(kind) ?? kind;
    const titles = textsAt(work, 'container-title');
    const containers: Containers = type === 'book' ? { series: titles[0] } : containersOf(titles);
    const event = plain(textAt(work, 'event.name', 'event') ?? assertionOf(work, 'conference_name'));
    const isInProceedings = kind === 'book-chapter' && (event !== undefined || areProceedings(containers));
    const count = valueAt(work, 'is-referenced-by-count');
    const publishedAs = listAt(work, 'relation.is-preprint-of').map((related) => parseDoi(textAt(related, 'id') ?? ''));
    return {
      csl: {
        ...(isObject(work) && work),
        type: isInProceedings ? 'paper-conference' : type,
        'container-title': containers.venue ?? (kind === 'posted-content' ? serverOf(work) : undefined),
        'collection-title': containers.series,
        page: textAt(work, 'page', 'article-number'),
        publisher:
          kind === 'dissertation' ? textAt(work, 'institution.0.name', 'publisher') : textAt(work, 'publisher'),
        'publisher-place': textAt(work, 'publisher-location'),
      },
      title: titleOf(work),
      authors: namesOf(work, 'author'),
      editors: namesOf(work, 'editor'),
      date: citedDate(work),
      event,
      eventPlace: plain(textAt(work, 'event.location')),
      publishedDoi: publishedAs.find(Boolean),
      grants: unique(listAt(work, 'funder').flatMap((funder) => textsAt(funder, 'award').map(plainFromHtml))),
      retracted: isRetracted(work),
      notAPaper: NOT_PAPERS.get(kind),
      references: readReferences(listAt(work, 'reference')),
      citations: typeof count === 'number' && count > 0 ? { count, countedBy: 'Crossref' } : undefined,
    };
  },
};

function assertionOf(work: unknown, name: string): string | undefined {
  const assertion = listAt(work, 'assertion').find((each) => textAt(each, 'name') === name);
  return textAt(assertion, 'value');
}

/** A group's title is a subject, unless the publisher hosts several servers. */
function serverOf(work: unknown): string | undefined {
  return textAt(work, 'institution.0.name') ?? textsAt(work, 'group-title').find((title) => SERVER_NAME.test(title));
}

function titleOf(work: unknown): RichText {
  const [title, subtitle] = [fromHtml(textAt(work, 'title') ?? ''), fromHtml(textAt(work, 'subtitle') ?? '')];
  return isRunningHead(toPlain(subtitle), toPlain(title)) ? title : withSubtitle(title, subtitle);
}

/** Some publishers deposit each person's affiliation as a further author. */
function namesOf(work: unknown, role: string): NameList {
  const { names, truncated } = namesFromCsl(listAt(work, role));
  const hasPeople = names.some(({ family }) => family);
  const credited = names.filter(({ literal = '' }) => !(hasPeople && AFFILIATION.test(literal)));
  return { names: withoutRepeats(credited.map((name) => ({ name }))), truncated };
}

/** A paper is cited by the date of its issue. `issued` is its earliest date, which is often the online one. */
function citedDate(work: unknown): DateParts | undefined {
  const firstOf = (...paths: string[]): DateParts | undefined =>
    paths.map((path) => dateFromCsl(valueAt(work, path))).find(Boolean);
  const earliest = firstOf('issued', 'published', 'approved');
  const inPrint = firstOf('published-print', 'journal-issue.published-print');
  if (inPrint) return inPrint.every((part, at) => part === earliest?.[at]) ? earliest : inPrint;
  const ofIssue = firstOf('journal-issue.published-online');
  return ofIssue && ofIssue[0] !== earliest?.[0] ? ofIssue : earliest;
}

/** False for a notice, whose title may well read "Retracted: …". */
function isRetracted(work: unknown): boolean | undefined {
  const retractionsIn = (field: string): (string | undefined)[] =>
    listAt(work, field)
      .filter((update) => textAt(update, 'type') === 'retraction')
      .map((update) => textAt(update, 'DOI')?.toLowerCase());
  if (isRetractionNotice(textAt(work, 'title'))) return false;
  const retracts = retractionsIn('update-to');
  // Some publishers replace a paper with its retraction, which then updates its own DOI.
  if (retractionsIn('updated-by').length > 0 || retracts.includes(textAt(work, 'DOI')?.toLowerCase())) return true;
  return retracts.length > 0 ? false : undefined;
}
