import { memoize } from 'es-toolkit/function';
import { inWorker } from 'virtual:offprint/workers';
import type { FormattedReference } from '../../cite/formatted.ts';
import { site } from '../collections/current.ts';
import type { Paper } from '../collections/site.ts';
import { referenceInput } from '../workers/inputs.ts';

const papers = new Map(site.works.map((paper) => [paper.key, paper]));

const formatted = memoize((key: string) => inWorker('formatReference', referenceInput(papers.get(key) as Paper, site)));

/** A paper's one formatted reference, which its page, the lists and the clipboard share. */
export const referenceOf = ({ key }: { key: string }): Promise<FormattedReference> => formatted(key);
