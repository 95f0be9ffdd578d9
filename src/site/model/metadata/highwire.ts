import type { Work } from '../../../catalog/model.ts';
import { invertedName } from '../../../formats/fields/name-forms.ts';
import { pageEnds } from '../../../formats/fields/pages.ts';
import { table } from '../../../support/collections.ts';
import { toPlain } from '../../../text/rich-text.ts';

const VENUE_TAGS = table({
  'article-journal': 'journal_title',
  'article-magazine': 'journal_title',
  'paper-conference': 'conference_title',
  chapter: 'inbook_title',
});
const PUBLISHER_TAGS = table({ thesis: 'dissertation_institution', report: 'technical_report_institution' });

/** The tags that Google Scholar and Zotero read. Scholar takes a PDF only from the page's own folder. */
export function highwireTags({ title, facts }: Work, localPdfUrl?: string): [name: string, content: string][] {
  const type = facts.type ?? '';
  const [firstpage, lastpage] = pageEnds(facts.pages);
  const venueTag = VENUE_TAGS.get(type);
  const tags: Record<string, string | string[] | undefined> = {
    title,
    author: facts.authors?.names.map(invertedName),
    editor: facts.editors?.names.map(invertedName),
    publication_date: facts.date?.join('/'),
    ...(venueTag && { [venueTag]: facts.venue }),
    [PUBLISHER_TAGS.get(type) ?? 'publisher']: facts.publisher,
    technical_report_number: type === 'report' ? facts.number : undefined,
    volume: facts.volume,
    issue: facts.issue,
    firstpage,
    lastpage,
    issn: facts.issn,
    isbn: facts.isbn,
    doi: facts.doi,
    arxiv_id: facts.arxiv,
    pmid: facts.pmid,
    keywords: facts.keywords?.join('; '),
    abstract: facts.abstract && toPlain(facts.abstract),
    pdf_url: localPdfUrl,
  };
  return Object.entries(tags).flatMap(([name, values = []]) =>
    [values].flat().map((value): [string, string] => [`citation_${name}`, value]),
  );
}
