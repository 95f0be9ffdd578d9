import type { Work } from '../catalog/model.ts';
import { toBibtex } from './bibtex.ts';
import { cslJson, toCslExport } from './csl.ts';
import { toRis } from './ris.ts';

/** The formats that a list of works can be written in. */
export const EXPORTS = {
  csl: (works: Work[]): string => cslJson(works.map((work) => toCslExport(work))),
  bibtex: (works: Work[]): string => works.map(toBibtex).join('\n'),
  ris: (works: Work[]): string => works.map(toRis).join('\n'),
};

export type ExportFormat = keyof typeof EXPORTS;

export const isExportFormat = (format: string): format is ExportFormat => Object.hasOwn(EXPORTS, format);
