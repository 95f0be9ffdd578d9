import type { ReferenceList } from './reference-list.ts';

type Writer = (list: ReferenceList) => string | Promise<Uint8Array>;

/** The formats of a list of references. Each writer is loaded only when it is asked for. */
export const LIST_FORMATS = {
  docx: async () => (await import('./writers/docx.ts')).toDocx,
  html: async () => (await import('./writers/html.ts')).toHtmlPage,
  markdown: async () => (await import('./writers/markdown.ts')).toMarkdown,
  latex: async () => (await import('./writers/latex.ts')).toLatex,
  csv: async () => (await import('./writers/csv.ts')).toCsv,
} satisfies Record<string, () => Promise<Writer>>;

export type ListFormat = keyof typeof LIST_FORMATS;
