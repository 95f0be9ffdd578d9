import { posix } from 'node:path';
import { partition } from 'es-toolkit/array';
import { buildCatalog } from '../../catalog/catalog.ts';
import { type Catalog, type Person, placeOf, slugOf, type Work } from '../../catalog/model.ts';
import { readSources } from '../../formats/read-sources.ts';
import type { Link, SourceRecord } from '../../formats/record.ts';
import { PUBLICATIONS } from '../../project/project.ts';
import { groupBy, unique } from '../../support/collections.ts';
import type { Code, Diagnostic } from '../../support/diagnostic.ts';
import { slugify } from '../../text/fold.ts';
import { toPlain } from '../../text/rich-text.ts';
import { addressesOf, linkedFile, namedFile, pictureFile } from '../addresses.ts';
import type { OldSite, PaperPage } from '../model.ts';
import type { Leave, Reason } from '../omissions.ts';
import type { AbsentPictures } from './absent-pictures.ts';
import type { Surroundings } from './mdx.ts';
import { strayBibtexIn } from './stale-bibtex.ts';

export interface Paper {
  work: Work;
  pages: PaperPage[];
}

const sourcePath = (path: string): string => `${PUBLICATIONS}/${path}`;

/** The files that lie beside each page of a paper, by their paths beside its source. */
function filesBeside({ sources, hosting }: OldSite): Map<string, string> {
  const byFolder = groupBy(hosting.files.values(), (file) => posix.dirname(file));
  return new Map(
    sources
      .filter(({ path }) => path.endsWith('/index.md'))
      .flatMap(({ path, origin }) =>
        (byFolder.get(posix.dirname(origin)) ?? [])
          .filter((file) => !file.endsWith('.bib'))
          .map((file) => [sourcePath(posix.join(path, '..', posix.basename(file))), file] as const),
      ),
  );
}

function catalogOf(site: OldSite): Catalog {
  const files = site.sources.map(({ path, text }) => ({ path: sourcePath(path), text }));
  return buildCatalog(readSources(files, [...filesBeside(site).keys()]));
}

/** The diagnostics that cost a record. */
const LOSSES: Partial<Record<Code, Reason>> = {
  'unreadable-file': 'unreadable-record',
  'unreadable-entry': 'unreadable-record',
  'damaged-record': 'unreadable-record',
  'not-a-paper': 'not-a-paper',
};

function reportLostRecords(sources: OldSite['sources'], diagnostics: Diagnostic[], leave: Leave): void {
  const origins = new Map(sources.map(({ path, origin }) => [sourcePath(path), origin]));
  for (const { code, file, message } of diagnostics) {
    const reason = LOSSES[code];
    if (reason) leave({ file: origins.get(file) ?? file }, reason, message);
  }
}

/** The papers as the new site will have them, each with its pages on the old one, and their authors. */
export function readPapers(
  site: OldSite,
  leave: Leave,
): Pick<OldSite, 'sources'> & { papers: Paper[]; authors: Person[] } {
  const { works, people, diagnostics } = catalogOf(site);
  const strays = strayBibtexIn(works);
  const [stale, sources] = partition(site.sources, ({ path }) => strays.includes(sourcePath(path)));
  for (const { origin } of stale) leave({ file: origin }, 'stray-bibtex');
  if (stale.length > 0) return readPapers({ ...site, sources }, leave);
  reportLostRecords(sources, diagnostics, leave);
  const pages = groupBy(site.papers, ({ record }) => record || undefined);
  const pagesOf = ({ source, facts }: SourceRecord): PaperPage[] => {
    const named = pages.get(source.file.slice(sourcePath('').length)) ?? pages.get(source.key ?? '') ?? [];
    const own = named.filter(({ title = '' }) => slugify(title) === slugify(toPlain(facts.title ?? [])));
    return own.length > 0 ? own : named;
  };
  const papers = works.map((work) => ({ work, pages: work.records.flatMap(pagesOf) }));
  return { sources, papers, authors: people };
}

/** An undated paper's year, where the name of its venue has one, as "KNOTS 2024" does. */
export function yearOfVenue({ facts }: Work): string | undefined {
  const [year, other] = unique(facts.venue?.match(/\b(?<!Horizon )(?:19|20)\d\d\b/g) ?? []);
  return facts.date || other ? undefined : year;
}

/**
 * Brings the files that a paper links to. Gives the corrections that it then needs: a file stays at its old address,
 * which its source may name in some other way.
 */
export function bringFiles(
  { work, pages }: Paper,
  { hosting }: OldSite,
  { links, leave }: Surroundings,
  absent: AbsentPictures,
): Record<string, string> {
  const corrections: Record<string, string> = {};
  const from = pages.find(({ addresses }) => addresses.length > 0)?.addresses.at(-1);
  const own: Link[] = work.facts.url ? [{ kind: 'website', target: work.facts.url }] : [];
  for (const link of [...(work.facts.links ?? []), ...own]) {
    const { kind, target } = link;
    if (kind === 'image') {
      const file = pictureFile(target, hosting, from);
      const kept = file ?? absent.find(target, pages[0]?.place ?? placeOf(work));
      const place = posix.join(
        from && link.from && !target.includes('/') ? posix.dirname(link.from.file) : 'content/files',
        posix.join('/', target),
      );
      if (file && link.from && !/\.\.|\.jfif$/i.test(target)) links.copies.set(place, file);
      else corrections.image = links.keep(kept, `content/papers/${slugOf(work)}`) ?? '';
      continue;
    }
    // A link to a page is in the paper's text.
    if (link.from && /\.html?$/.test(target)) corrections[kind] = '';
    // Its slides and its preprint may have one name, in two folders.
    const served = linkedFile(target, hosting, from) ?? namedFile(`${kind}/${target}`, hosting);
    const isOwn = addressesOf(target, hosting, from).length > 0 && /\.(?:pdf|pptx?|zip|mp4|mov)$/i.test(target);
    if (!served && isOwn) leave(pages[0]?.place ?? placeOf(work), 'missing-file', target);
    if (!served) continue;
    links.publish(served);
    const isFound = link.from && [posix.join('/', target), posix.join('/assets/pdf', target)].includes(served.address);
    if (isFound || served.address.endsWith('.html')) continue;
    const isPaper =
      kind === 'website' &&
      /\.pdf$/i.test(served.address) &&
      !corrections.pdf &&
      !work.facts.links?.some((each) => each.kind === 'pdf');
    if (own.includes(link)) corrections.url = '';
    else if (isPaper) corrections.website = '';
    corrections[isPaper ? 'pdf' : kind] = served.address;
  }
  return corrections;
}
