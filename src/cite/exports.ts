import type { Work } from '../catalog/model.ts';
import { toBibtex } from './bibtex.ts';
import { toCslExport } from './csl.ts';
import { toRis } from './ris.ts';

/** The formats that a list of works can be written in. */
export const EXPORTS = {
  csl: (works: Work[]): string =>
    works.length === 0 ? '[]\n' : `[\n${works.map((work) => JSON.stringify(toCslExport(work))).join(',\n')}\n]\n`,
  bibtex: (works: Work[]): string => works.map(toBibtex).join('\n'),
  ris: (works: Work[]): string => works.map(toRis).join('\n'),
};

export type ExportFormat = keyof typeof EXPORTS;
