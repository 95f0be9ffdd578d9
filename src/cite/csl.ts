import { slugOf, type Work } from '../catalog/model.ts';
import { splitParticles } from '../formats/fields/name-forms.ts';
import { CSL_VARIABLES, LINE_FACTS } from '../formats/fields/csl-variables.ts';
import type { Name, NameList } from '../formats/record.ts';
import { compact } from '../support/collections.ts';
import { toPlain } from '../text/rich-text.ts';

export type CslItem = { id: string; type: string } & Record<string, unknown>;

function cslName({ family, given, suffix, literal }: Name): object {
  if (literal !== undefined) return { literal };
  const [particles, rest] = splitParticles(family ?? '');
  return compact({ family: rest, given, 'non-dropping-particle': particles, suffix });
}

const cslNames = (list: NameList | undefined): object[] | undefined => list?.names.map(cslName);

/** What a reference needs: the work without its abstract, keywords and place on the site. */
export function toCsl({ key, title, facts }: Work): CslItem {
  const item: CslItem = compact({
    id: key,
    type: facts.type ?? 'document',
    title,
    author: cslNames(facts.authors),
    editor: cslNames(facts.editors),
    issued: facts.date && { 'date-parts': [facts.date] },
  });
  for (const fact of LINE_FACTS) if (facts[fact] !== undefined) item[CSL_VARIABLES[fact]] = facts[fact];
  return item;
}

/** The item of `/publications.json` and `export --format csl`. */
export function toCslExport(work: Work): CslItem {
  const { facts } = work;
  const custom = compact({
    path: work.path,
    authors: work.authors.map(({ person }) => person.path),
    topics: work.topics.map(slugOf),
    sources: work.records.map(({ source }) => ({
      ...source,
      file: source.file.replace(/^content\/publications\//, ''),
    })),
    arxiv: facts.arxiv,
  });
  const abstract = facts.abstract && toPlain(facts.abstract);
  return Object.assign(toCsl(work), compact({ abstract, keyword: facts.keywords?.join('; '), custom }));
}
