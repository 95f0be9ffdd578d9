import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ATTACHMENT, findFiles, PDF, readSourceFiles } from '../../project/files.ts';
import { type Project, PUBLICATIONS } from '../../project/project.ts';
import type { Diagnostic } from '../../support/diagnostic.ts';
import { digest } from '../../support/digest.ts';
import { InputError } from '../../support/limits.ts';
import type { Client } from '../http/client.ts';
import { addIdentifier } from './identifier.ts';
import { type FileName, nameOfCopy } from './names.ts';
import type { Pasted } from './pasted.ts';
import { addPdf } from './pdf.ts';
import { parseRequest } from './request.ts';
import { type Addition, save, worksWith } from './save.ts';

/** Saves what one argument of `add` names. An `InputError` or a `ServiceError` means that nothing was saved. */
export async function addPaper(project: Project, argument: string, client: Client): Promise<Addition> {
  const request = parseRequest(argument);
  if (request.kind !== 'file') return addIdentifier(project, request, client);
  const { location } = request;
  if (statSync(location).isDirectory())
    throw new InputError(`It is a folder. Name the files in it, or copy it into ${PUBLICATIONS}/.`);
  return PDF.test(location) ? addPdf(project, location, client) : addFile(project, location);
}

export async function addPasted(project: Project, pasted: Pasted, client: Client): Promise<Addition> {
  if (pasted.kind !== 'text') return addIdentifier(project, pasted, client);
  // Two open pull requests must not both bring a file of one name.
  const name = { stem: `pasted-${digest(pasted.text, 8)}`, ending: pasted.text.startsWith('@') ? '.bib' : '.txt' };
  return addSource(project, name, pasted.text, pasted.text);
}

function addFile(project: Project, location: string): Addition {
  if (ATTACHMENT.test(location))
    throw new InputError("It is a document or an image, not a bibliography. Give the paper's DOI or its BibTeX.");
  const problems: Diagnostic[] = [];
  const [source] = readSourceFiles([{ path: location, location }], problems);
  if (!source) throw new InputError(problems[0]?.message);
  return addSource(project, nameOfCopy(location), source.text, readFileSync(location));
}

function addSource(project: Project, name: FileName, text: string, content: string | Buffer): Addition {
  const twin = findTwin(project, text);
  const works = worksWith(project.catalog, ({ source }) => source.file === twin);
  return works.length > 0 ? { project, works } : save(project, name, text, content);
}

/** The source with the same text. Git on Windows may have changed its line endings. */
function findTwin({ root }: Project, text: string): string | undefined {
  const files = findFiles({ path: PUBLICATIONS, location: join(root, PUBLICATIONS) }, []);
  const sources = readSourceFiles(
    files.filter(({ path }) => !ATTACHMENT.test(path)),
    [],
  );
  const wanted = text.replaceAll('\r', '');
  return sources.find((source) => source.text.replaceAll('\r', '') === wanted)?.path;
}
