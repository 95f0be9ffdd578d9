import { isLargeCollaboration } from '../../../catalog/author-pages.ts';
import { type Credit, slugOf, yearOf } from '../../../catalog/model.ts';
import { namesOf } from '../../../catalog/paper-names.ts';
import { toBibtex } from '../../../cite/bibtex.ts';
import { type CslItem, toCslExport } from '../../../cite/csl.ts';
import { displayName } from '../../../formats/fields/name-forms.ts';
import type { Facts, Name } from '../../../formats/record.ts';
import { unique } from '../../../support/collections.ts';
import { bodyFileOf, type EntryMaker, type PageData, pageData } from '../../collections/entry.ts';
import { withFewAuthors } from './abridged.ts';
import { type Attachments, attachmentsOf } from './attachments.ts';

/** The data of an entry of `publications`. Its id is the slug of the paper's page. */
export interface Publication extends PageData, Attachments {
  /** Its citation key. */
  key: string;
  /** The names as the paper prints them. */
  authors: string[];
  /** Each printed name, with the id of its entry in `people`. */
  credits: Record<'authors' | 'editors', { name: Name; person: string }[]>;
  /** Ids in `topics`. */
  topics: string[];
  /** The title of its venue, and that venue's id in `venues`. */
  venue?: string;
  venueId?: string;
  type?: string;
  year?: number;
  doi?: string;
  /** That and any other, such as its preprint's. */
  dois: string[];
  /** Everything that is known of it, with rich text as a tree. */
  facts: Facts;
  /** Its item of /publications.json. */
  csl: CslItem;
  bibtex: string;
  /** For a large collaboration: its entry with only the first few names. */
  shortBibtex?: string;
  /** All that `<Cite>` may call it. */
  names: string[];
}

const creditIds = (credits: Credit[]): Publication['credits']['authors'] =>
  credits.map(({ name, person }) => ({ name, person: slugOf(person) }));

export const publicationEntries: EntryMaker<Publication> = (source) => {
  return source.catalog.works.map((work, order) => ({
    id: slugOf(work),
    data: {
      ...pageData(work, order, source),
      ...attachmentsOf(work, source),
      bodyFile: bodyFileOf(work.corrections.find(({ hasBody }) => hasBody)),
      key: work.key,
      authors: work.authors.map(({ name }) => displayName(name)),
      credits: { authors: creditIds(work.authors), editors: creditIds(work.editors) },
      topics: work.topics.map(slugOf),
      venue: work.venue?.title,
      venueId: work.venue && slugOf(work.venue),
      type: work.facts.type,
      year: yearOf(work),
      doi: work.facts.doi,
      dois: unique([work, ...work.records].map(({ facts }) => facts.doi)),
      facts: work.facts,
      csl: toCslExport(work, source.hasPage),
      bibtex: toBibtex(work),
      shortBibtex: isLargeCollaboration(work) ? toBibtex({ ...work, facts: withFewAuthors(work.facts) }) : undefined,
      names: namesOf(work),
    },
  }));
};
