import type { AnyNode } from 'domhandler';
import { textAt } from '../../../formats/syntax/data.ts';
import type { Section } from '../../model.ts';
import type { Entry } from '../../reading/entries.ts';
import { blocksOf, htmlOf } from '../../reading/html.ts';
import type { Shown } from '../item.ts';
import type { Finding } from './blocks.ts';
import { news, papers } from './lines.ts';
import { people } from './people.ts';
import { projects } from './projects.ts';

// Papers, people, news and projects that are typed into a page, and come from no list.

export type Written = Shown & { isAboveLists: boolean };

const FINDERS: Record<Section, (blocks: AnyNode[]) => Finding> = { papers, people, news, projects };

export function writtenByHand(
  section: Section,
  { file, data: page }: Entry,
  html: string,
): { shown: Written[]; html: string } {
  const { found, rest } = FINDERS[section](blocksOf(html));
  const shown = found.map(({ data, html: text = '', headings = [], isAboveLists = false }) => ({
    isAboveLists,
    entry: { file, data, list: section === 'people' ? textAt(page, 'title') : undefined, body: '', addresses: [] },
    section,
    headings,
    data,
    html: text,
  }));
  return { shown, html: shown.length > 0 ? htmlOf(rest) : html };
}
