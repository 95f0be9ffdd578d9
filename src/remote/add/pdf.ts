import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { MergedWork } from '../../catalog/model.ts';
import { attachPdfs, namerOfPdf } from '../../project/pdfs/attach.ts';
import { type Match, type Mismatch, pdfMatcher } from '../../project/pdfs/match.ts';
import { type Pdf, pdfOf } from '../../project/pdfs/pdf.ts';
import { firstPageOf, openPdfs } from '../../project/pdfs/reader.ts';
import { type Project, readProject } from '../../project/project.ts';
import { SETTINGS_FILE } from '../../project/settings.ts';
import type { Diagnostic } from '../../support/diagnostic.ts';
import { InputError } from '../../support/limits.ts';
import { slugify } from '../../text/fold.ts';
import type { Client } from '../http/client.ts';
import { saveAtomically } from '../store.ts';
import { LOOKUPS } from './identifier.ts';
import { freePath, nameOfAnswer } from './names.ts';
import { type Addition, rehearse } from './save.ts';

/** Each costs a request, and a page that has more is a list of references. */
const MOST_IDENTIFIERS = 3;
const UNIDENTIFIED =
  "Its first page has no DOI or arXiv identifier, and it is none of the site's papers. Add the paper's DOI or BibTeX first.";

/** Saves a PDF, and the record of its paper if the site lacks it. */
export async function addPdf(before: Project, location: string, client: Client): Promise<Addition> {
  const [file] = await openPdfs([{ location }], firstPageOf);
  if (!file || 'problem' in file) throw new InputError(`Cannot read this: ${file?.problem}.`);
  const pdf = pdfOf(basename(location), file.value);
  const match = pdfMatcher(before.catalog)(pdf);
  const { work, ...addition } =
    'work' in match ? { project: before, work: match.work } : await fetchRecord(before, pdf, match, client);
  return { ...addition, works: [work], pdf: await savePdf(addition.project, work, location) };
}

/** A page also prints the identifiers of what it cites, so a record is saved only if the PDF then matches it. */
async function fetchRecord(
  before: Project,
  pdf: Pdf,
  mismatch: Mismatch,
  client: Client,
): Promise<Pick<Addition, 'project' | 'saved'> & Pick<Match, 'work'>> {
  const reasons = mismatch.works.length > 0 ? [mismatch.reason] : [];
  for (const { kind, id } of pdf.identifiers.slice(0, MOST_IDENTIFIERS)) {
    const paper = await LOOKUPS[kind].fetch(client, id);
    if (!paper) {
      reasons.push(`Its first page has ${id}. ${LOOKUPS[kind].unknown}`);
      continue;
    }
    const { project, works, saved } = rehearse(before, nameOfAnswer(paper), paper.text);
    const match = pdfMatcher(project.catalog)(pdf);
    if ('reason' in match) reasons.push(match.reason);
    else if (works.includes(match.work)) {
      saveAtomically(before.root, saved, paper.text);
      return { project, saved, work: match.work };
    }
  }
  throw new InputError(reasons[0] ?? UNIDENTIFIED);
}

/** Names it after the paper's key, and says what became of it. */
async function savePdf(project: Project, work: MergedWork, location: string): Promise<string> {
  const { root, settings } = project;
  const named = namerOfPdf(work);
  if (named) return `The PDF is not saved, since the paper's "pdf" is set in ${named}.`;
  if (!settings.pdfs.attach)
    return `The PDF is not saved. To publish it, set "pdfs.attach" to true in ${SETTINGS_FILE}, and add it again.`;
  const earlier = (await diagnosticsOf(root, work)).find(({ code }) => code === 'attached-pdf');
  if (earlier) return `The paper already has its PDF, ${earlier.file}.`;
  const path = freePath(root, { stem: slugify(work.key), ending: '.pdf' });
  saveAtomically(root, path, readFileSync(location));
  const doubt = (await diagnosticsOf(root, work)).find(({ code, file }) => code === 'unattached-pdf' && file === path);
  return doubt
    ? `Saved ${path}, but it is not published. ${doubt.message}`
    : `Saved ${path}, which is published with it.`;
}

/** What a build would now say of a work's PDFs. */
async function diagnosticsOf(root: string, { key }: MergedWork): Promise<Diagnostic[]> {
  const findings = await attachPdfs(readProject(root));
  return findings.filter(({ works }) => works.some((work) => work.key === key)).map(({ diagnostic }) => diagnostic);
}
