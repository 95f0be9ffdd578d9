import { partition } from 'es-toolkit/array';
import { isCorrected } from '../../catalog/corrections.ts';
import { paperFix, yamlValue } from '../../catalog/fixes.ts';
import type { MergedWork } from '../../catalog/model.ts';
import type { Link } from '../../formats/record.ts';
import { openCache } from '../../support/cache.ts';
import { addTo, sortBy } from '../../support/collections.ts';
import { type Diagnostic, diagnose } from '../../support/diagnostic.ts';
import { quote } from '../../support/phrases.ts';
import type { FoundFile } from '../files.ts';
import { isSiteFile } from '../local-files.ts';
import type { Project } from '../project.ts';
import { type Match, type Mismatch, pdfMatcher } from './match.ts';
import { pdfOf } from './pdf.ts';
import { firstPageOf, openPdfs } from './reader.ts';

/** What became of one PDF, and the papers that this concerns. */
export interface Finding {
  diagnostic: Diagnostic;
  works: MergedWork[];
}

/** `id` is the digest of its bytes. */
type Matched = FoundFile & Match & { id: string };

/** The formats in which a PDF's address is a service's doing, and not the maintainer's choice. */
const SERVICES = ['arxiv', 'openalex', 'html'];

/** Links each loose PDF from its paper, and adds it to the project's local files. */
export async function attachPdfs(project: Project): Promise<Finding[]> {
  const { root, catalog, loosePdfs } = project;
  if (loosePdfs.length === 0) return [];
  const [inside, outside] = partition(loosePdfs, ({ location }) => isSiteFile(root, location));
  const findings = outside.map((file) =>
    refuse(file, { reason: 'It is a link to a file outside content/.', works: [] }),
  );
  const matchOf = pdfMatcher(catalog);
  const byWork = new Map<MergedWork, Matched[]>();
  for (const file of await openPdfs(inside, firstPageOf, openCache(root, 'pdf-text'))) {
    if ('problem' in file) {
      findings.push(refuse(file, { reason: `Cannot read this: ${file.problem}.`, works: [] }));
      continue;
    }
    const match = matchOf(pdfOf(file.path, file.value));
    if ('work' in match) addTo(byWork, match.work, { ...file, ...match });
    else findings.push(refuse(file, match));
  }
  return [...findings, ...[...byWork].flatMap(([work, files]) => attachBest(project, work, files))];
}

/** Each of these alone would be published, so to refuse them all would let a new file break an address. */
function attachBest(project: Project, work: MergedWork, files: Matched[]): Finding[] {
  const [best, ...others] = sortBy(files, ({ signs, path }) => [-signs.length, path]);
  const instead = (file: Matched, cause: string): Finding =>
    refuse(file, { reason: `It is ${quote(work.title)}, ${cause}.`, works: [work] });
  const named = namerOfPdf(work);
  if (named || !best) return files.map((file) => instead(file, `whose "pdf" is set in ${named}`));
  link(project, best);
  const message = `It is ${quote(work.title)}, by ${best.signs.join(' and ')}.`;
  return [
    { diagnostic: diagnose('attached-pdf', { file: best.path }, message), works: [work] },
    ...others.map((file) =>
      instead(
        file,
        `and so is ${best.path}, which ${file.id === best.id ? 'is the same file' : 'is attached instead'}`,
      ),
    ),
  ];
}

/** The file that says what a paper's PDF is, or that it has none. A source's mere address leaves room for a file. */
export function namerOfPdf(work: MergedWork): string | undefined {
  const correction = work.corrections.find((each) => isCorrected({ ...work, corrections: [each] }, 'pdf'));
  return correction?.file ?? work.facts.links?.find(({ kind, from }) => kind === 'pdf' && from)?.from?.file;
}

/** An address that the maintainer typed stays the paper's first PDF. */
function link({ localFiles }: Project, { work, path, location }: Matched): void {
  const own: Link = { kind: 'pdf', target: path, from: { file: path } };
  const typed = work.records.flatMap(({ source, facts }) =>
    SERVICES.includes(source.format) ? [] : (facts.links ?? []),
  );
  const [before, after] = partition(work.facts.links ?? [], (each) =>
    typed.some(({ target }) => target === each.target),
  );
  work.facts.links = [...before, own, ...after];
  work.origins.links ??= { file: path };
  localFiles.set(own, location);
}

function refuse({ path }: FoundFile, { reason, works, link: kind }: Mismatch): Finding {
  const [work] = works;
  const fix = kind && work && paperFix(work, work.key, { [kind]: yamlValue(path.replace(/^content\//, '')) });
  return { diagnostic: diagnose('unattached-pdf', { file: path }, reason, fix), works };
}
