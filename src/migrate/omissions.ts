import type { Place } from '../support/diagnostic.ts';

/** Whether a visitor of the old site will miss something, may find it wrong, or never saw it. */
export type Fate = 'lost' | 'doubtful' | 'unshown';

/** Every reason that a move reports, most pressing first. */
// prettier-ignore
export const REASONS = {
  unreadable: ['lost', 'Cannot be read', 'Correct the file, and move again.'],
  'faulty-yaml': ['lost', 'YAML with a mistake, which may have cost some of it', 'Correct the file, and move again.'],
  'unreadable-record': ['lost', 'Records that cannot be read', 'Correct them in content/publications/, where "npx offprint check" finds them.'],
  'symbolic-link': ['lost', 'Symbolic links, which are not followed', 'Put a copy in place of each, and move again.'],
  'no-site-title': ['lost', 'The title, which the old settings lack', 'Set "title" there.'],
  'unread-reference': ['lost', 'References that stay text on their page, and are no papers', 'Run "npx offprint add" with the DOI of each, and delete its line.'],
  'not-a-paper': ['lost', 'Records that are no papers, such as supplementary files', 'To publish one all the same, set its "type" in content/papers/.'],
  'untitled-paper': ['lost', 'Papers with no title', 'Run "npx offprint add" with the DOI of each.'],
  'nameless-person': ['lost', 'People with no name', 'Write them in content/people/.'],
  'own-data': ['lost', 'Data that a template reads in a way of its own', 'Write what a page showed of it in content/.'],
  'unplaced-field': ['lost', 'Fields that a template reads, and that did not come', "Where the old page shows one, add it to the item's text."],
  'unknown-tag': ['lost', 'Template tags with no plain meaning', 'Write what each showed as MDX.'],
  'text-in-loop': ['lost', 'Text that is typed into the loop of a list', "Add it to the list's page."],
  'text-in-layout': ['lost', 'Text that is typed into a layout of several pages', 'Move it into its page, and move again.'],
  'unbuildable-text': ['lost', 'Paragraphs that MDX cannot hold', 'Compare the page with the old one, and add what it lacks.'],
  'empty-page': ['lost', 'Pages with nothing left on them, as when a script or a sample filled them', 'Write each in content/pages/, and see that it is in the menu.'],
  script: ['lost', 'Scripts and forms', 'Link to a form elsewhere, or write a component in content/theme/.'],
  cv: ['lost', 'A CV, or the parts of one, that could not be read', 'Write them on its page.'],
  translation: ['lost', 'Translations, since a site has one language', 'Add those that you need as pages.'],
  'remote-picture': ['lost', 'Pictures on another host', 'Move again, into an empty folder, with --download-pictures.'],
  'failed-download': ['lost', 'Pictures that could not be downloaded', 'Save each beside its item, and name it as "photo" or "image".'],
  'missing-picture': ['lost', 'Pictures that are not in the checkout', 'Add them to it, and move again.'],
  'missing-file': ['lost', 'Files of papers that are not in the checkout', 'Put them in public/, at these addresses.'],
  'dead-link': ['lost', 'Links to what the new site does not have', 'Their words stay. Bring what they led to, and link them again.'],
  'unknown-citation': ['lost', 'Citations of papers that the site does not list', 'Add the papers to content/publications/, and cite them with <Cite>.'],
  'invalid-value': ['lost', 'Values that Offprint does not take', 'Set them in the new file.'],
  'no-redirect': ['lost', 'Old addresses that get no redirect, since some systems allow no such file', 'Ask your host to redirect them.'],
  'other-member-paper': ['lost', "Papers that only a member's page lists", "If they are the group's, add them to content/publications/."],
  teaser: ['lost', 'Highlights with no authors, venue or date', 'Link to them from a page.'],
  'all-highlighted': ['lost', 'Highlights that are most of their list, and so select no paper', 'Set "selected" for a few in content/papers/.'],
  'textless-news': ['lost', 'News with no text', 'Write them in content/news/.'],
  vacancy: ['lost', 'Profiles of no one, such as a vacancy', 'Advertise a post on a page, or in the news.'],
  'home-picture': ['lost', 'Slides and backdrops, where the home page has one picture', 'Choose it as "picture" in content/site.yaml.'],
  ico: ['lost', 'An icon in the ICO format', 'Save it as a PNG, and name it as "favicon" in content/site.yaml.'],
  tags: ['lost', 'Tags of news and projects', 'Only papers have topics. Put a tag that matters in the text.'],
  'coauthor-links': ['lost', "Links to co-authors' own sites", 'Give a co-author a file in content/people/, with "status: external".'],
  'undated-news': ['doubtful', 'News with no date, which now stands last', 'Set "date" in content/news/.'],
  'ambiguous-date': ['doubtful', 'News whose day and month could be either way round, and that keeps only its year', 'Set "date" in content/news/.'],
  'repeated-papers': ['doubtful', 'Projects whose text names papers that Offprint now lists below it', 'Where that is a typed list, it can be deleted.'],
  namesake: ['doubtful', 'People who were taken for another of their name, though their portraits differ', 'If they are two, give the other a file in content/people/.'],
  'short-name': ['doubtful', 'Names that their list cut short, and that stay so', 'Two that are now alike are one person. Spell a name out in content/people/.'],
  'copied-alias': ['doubtful', "Aliases that are another member's", 'They were taken off. Check who has which papers.'],
  'other-year': ['doubtful', 'Years of pages whose cite.bib has another, which stands', 'If the page was right, set "date" in content/papers/.'],
  'other-venue': ['doubtful', 'Venues of pages whose cite.bib has another, which stands', 'If the page was right, set "venue" in content/papers/.'],
  'other-authors': ['doubtful', 'Authors of pages whose cite.bib has others, which stand', 'If the page was right, set "authors" in content/papers/.'],
  'merged-paper': ['doubtful', 'Papers that were merged into another', 'If they are two, say so with "distinct" in content/papers/.'],
  'stray-bibtex': ['doubtful', "BibTeX of another paper than its folder's", "If that paper is the group's, add it to content/publications/."],
  'copied-html': ['doubtful', 'Pages of plain HTML, which are not converted but copied with their scripts', 'See that they still work, in public/.'],
  draft: ['unshown', 'Drafts', 'Publish one on the old site, and move again.'],
  'unclosed-comment': ['unshown', 'All that follows a comment with no end', 'Close the comment, and move again.'],
  'unlisted-item': ['unshown', 'Items that no page lists', 'If a page did list them, it picked them in a way that could not be followed. Write them in content/.'],
  'unlisted-paper': ['unshown', 'Papers that no list takes in, such as by their year', 'Add them to content/publications/.'],
  'unlinked-page': ['unshown', 'Pages that no menu, list or link leads to', 'Link to one on the old site, and move again.'],
  'unlinked-file': ['unshown', 'PDFs and bibliographies that no page lists', 'Copy one to public/ to keep its address.'],
  'unprinted-text': ['unshown', 'Text that no page printed or linked to', 'Add it to the new page.'],
  'unprinted-contact': ['unshown', 'Contacts and links that no page showed', 'Add them in content/people/ or content/projects/.'],
  'unprinted-note': ['unshown', 'Notes of papers that were not shown', 'They are kept as "private-note". Rename one to "note" to publish it.'],
  demo: ['unshown', "The template's demo content", 'Give it a title and a text of your own, and move again.'],
} as const satisfies Record<string, readonly [Fate, heading: string, remedy: string]>;

export type Reason = keyof typeof REASONS;

/** Something that stays behind, or that came with a doubt. */
export interface Omission extends Place {
  why: Reason;
  what?: string;
}

export type Leave = (place: Place, why: Reason, what?: string) => void;
