import type { MergedWork } from '../../catalog/model.ts';
import { isPreprintDoi, PREPRINT } from '../../formats/fields/preprints.ts';
import type { SourceRecord } from '../../formats/record.ts';
import type { Project } from '../../project/project.ts';
import { InputError } from '../../support/limits.ts';
import type { Client } from '../http/client.ts';
import { fetchArxiv } from '../services/arxiv.ts';
import { fetchRegistered } from '../services/doi.ts';
import { isDetail } from '../sync/paths.ts';
import { nameOfAnswer } from './names.ts';
import type { Identifier } from './request.ts';
import { type Addition, save, worksWith } from './save.ts';

export const LOOKUPS = {
  doi: { fetch: fetchRegistered, unknown: 'Neither Crossref nor doi.org has metadata for this DOI.' },
  arxiv: { fetch: fetchArxiv, unknown: 'arXiv has no paper with this identifier.' },
};

export async function addIdentifier(project: Project, { kind, id }: Identifier, client: Client): Promise<Addition> {
  const holdersOf = (wanted: string): MergedWork[] =>
    worksWith(project.catalog, (record) => describes(record, { kind, id: wanted }));
  if (holdersOf(id).length > 0) return { project, works: holdersOf(id) };

  const paper = await LOOKUPS[kind].fetch(client, id);
  if (!paper) throw new InputError(`${LOOKUPS[kind].unknown} Check it, or add the paper's BibTeX as a file.`);
  // A DOI can be an alias of one that the site has.
  const works = holdersOf(paper.record.facts[kind] ?? id);
  return works.length > 0 ? { project, works } : save(project, nameOfAnswer(paper), paper.text, paper.text);
}

/** Whether fetching the identifier would only repeat this record. */
function describes({ facts, source }: SourceRecord, { kind, id }: Identifier): boolean {
  const onlyPointsToIt = kind === 'doi' && facts.type === PREPRINT && facts.arxiv !== undefined && !isPreprintDoi(id);
  return facts[kind] === id && !onlyPointsToIt && !isDetail(source.file);
}
