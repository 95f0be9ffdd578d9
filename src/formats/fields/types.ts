/** The CSL types that a paper is likely to have, and what visitors call them. */
export const TYPE_LABELS: Record<string, string> = {
  'article-journal': 'Journal article',
  'paper-conference': 'Conference paper',
  article: 'Preprint',
  chapter: 'Book chapter',
  book: 'Book',
  thesis: 'Thesis',
  report: 'Report',
  manuscript: 'Manuscript',
  'article-magazine': 'Magazine article',
  dataset: 'Dataset',
  software: 'Software',
  patent: 'Patent',
  speech: 'Talk',
  webpage: 'Web page',
  'post-weblog': 'Blog post',
  document: 'Other',
};

export function typeLabel(type = 'document'): string {
  return TYPE_LABELS[type] ?? 'Other';
}

/** The type under which a paper is listed and chosen. One that has no label is among the others. */
export function listedType(type = 'document'): string {
  return Object.hasOwn(TYPE_LABELS, type) ? type : 'document';
}

/** These are known by a number of their own, where a periodical has an issue. */
export function isNumbered(type: string | undefined): boolean {
  return type === 'report' || type === 'patent' || type === 'standard';
}
