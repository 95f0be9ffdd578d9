import type { Person } from '../catalog/model.ts';
import type { Facts, Name } from '../formats/record.ts';
import { toPlain } from '../text/rich-text.ts';

interface Page {
  path: string;
  title: string;
}

export interface Listing extends Page {
  short?: string;
  spellings?: string[];
  works: Work[];
}

type Author = Listing & Pick<Person, 'name' | 'spellings' | 'member'>;

export interface Work extends Page, Record<'authors' | 'editors', { name: Name; person: Author }[]> {
  key: string;
  facts: Facts;
  venue?: Listing;
}

/** What is indexed of the site's collections. */
export interface Searchable {
  works: Work[];
  people: Author[];
  /** Those of them who have a page. */
  authors: Author[];
  venues: Listing[];
  topics: (Listing & { terms: string[] })[];
  projects: (Listing & { summary?: string; text: string; funder?: string; grant: string[] })[];
  news: (Page & { summary?: string; text: string })[];
  t(key: `label.${string}` | 'home.selected'): string;
}

/** What is searched of a paper and not shown in its row. */
export function summaryOf({ facts }: Work): string {
  return [toPlain(facts.abstract ?? []), facts.keywords?.join(', ')].filter(Boolean).join(' · ');
}
