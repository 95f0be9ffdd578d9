import { compact } from '../../support/collections.ts';
import type { RichText } from '../../text/rich-text.ts';
import { arxivUrl } from '../fields/identifiers.ts';
import { splitParticles, withSeparateInitials } from '../fields/name-forms.ts';
import { PREPRINT } from '../fields/preprints.ts';
import { FIELD_LIST } from '../fields/table.ts';
import { write, type Writers } from '../fields/text.ts';
import { type Facts, type Name, signersOf } from '../record.ts';
import { toLinear } from './scripts.ts';

export interface CslVariables extends Record<string, unknown> {
  type: string;
  /** What CSL has no variable for. */
  custom?: { arxiv?: string; etAl?: boolean; retracted?: boolean } & Record<string, unknown>;
}

function cslName({ family, given, suffix, literal }: Name): object {
  if (literal !== undefined) return { literal };
  const [particles, rest] = splitParticles(family ?? '');
  return compact({ family: rest, given, 'non-dropping-particle': particles, suffix });
}

const WRITERS: Writers<unknown> = {
  text: String,
  names: ({ names }) => names.map(withSeparateInitials).map(cslName),
  date: (date) => ({ 'date-parts': [date] }),
  list: (items) => items.join('; '),
};

export function cslOf(facts: Facts, rich: (text: RichText) => string = toLinear): CslVariables {
  const item: CslVariables = { type: 'document' };
  const [writers, stated] = [{ ...WRITERS, rich }, withArxivStated(facts)];
  for (const { name, csl } of FIELD_LIST) if (csl && stated[name]) item[csl] = write(writers, stated, name);
  const custom = compact({
    arxiv: facts.arxiv,
    etAl: signersOf(facts)?.truncated || undefined,
    retracted: facts.retracted || undefined,
  });
  return Object.keys(custom).length > 0 ? Object.assign(item, { custom }) : item;
}

/** No style reads `custom`, so a preprint's identifier is also its number, as Zotero has it. */
function withArxivStated(facts: Facts): Facts {
  const { type, arxiv, number, url } = facts;
  if (type !== PREPRINT || !arxiv) return facts;
  return { ...facts, number: number ?? `arXiv:${arxiv}`, url: url ?? arxivUrl(arxiv) };
}
