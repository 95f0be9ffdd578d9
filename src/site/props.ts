import type { LinkKind } from '../formats/record.ts';

// What components are given. It is plain data, so a page's cache key covers all that the page can show.
// Every `href` already has the site's base path, and every `…Html` is already escaped.

export interface Link {
  label: string;
  href: string;
}

export interface PaperLink extends Link {
  kind: LinkKind | 'doi' | 'arxiv' | 'url';
}

export interface CountedLink extends Link {
  count: number;
}

export type LinkedText = (string | Link)[];

export interface Picture {
  src: string;
  width: number;
  height: number;
  alt: string;
}

export interface Author {
  label: string;
  /** Absent for someone who has no page. */
  href?: string;
  isMember: boolean;
  /** Contribution marks, such as "*". */
  marks?: string;
  /** Authors before this one are left out. */
  followsGap?: boolean;
}

export interface Byline {
  authors: Author[];
  /** How many a long list leaves out. */
  omitted: number;
  /** The source itself says "and others". */
  truncated: boolean;
  areEditors: boolean;
}

/** A paper as a list shows it. */
export interface Row {
  key: string;
  href: string;
  title: string;
  titleHtml: string;
  byline: Byline;
  /** Its year and any status, such as "2026, to appear". Empty if it has neither. */
  when: string;
  venue?: Link;
  /** What stands for the venue where there is none, such as "PhD thesis, ETH Zurich". */
  origin?: string;
  badge?: string;
  award?: string;
  isRetracted?: boolean;
  links: PaperLink[];
  thumbnail?: Picture;
  /** An OpenURL context object, for reference managers. */
  coins: string;
  /** Its place in a numbered list. */
  number?: number;
  /** In a list that shows references, the digest of what the paper's is made from. */
  reference?: string;
}

/** The papers under one heading: a year, unless the list is grouped by something else. */
export interface Section {
  label: string;
  id: string;
  rows: Row[];
}

export interface Bar {
  label: string;
  count: number;
  /** Absent for a year with no papers. */
  href?: string;
}

export interface Pager {
  current: number;
  count: number;
  /** The first page. The others are at page/N/ within it. */
  first: string;
  /** Numbers, with a gap wherever some are skipped. */
  pages: (Link | 'gap')[];
  previous?: string;
  next?: string;
}

/** The lists that some papers are most often in. */
export interface Tally {
  id?: string;
  title: string;
  links: CountedLink[];
  /** Those that are folded away. */
  rest?: CountedLink[];
  /** Where the rest are, if on another page. */
  all?: Link;
}

export interface MemberCard extends CountedLink {
  role?: string;
  initials: string;
  photo?: Picture;
  /** Such as "2019–2023". */
  years?: string;
  /** Where an alumnus is now. */
  now?: string;
}

export interface ProjectCard extends CountedLink {
  summary?: string;
  picture?: Picture;
  years?: string;
  funder?: string;
}

/** A news item as a list shows it: a post by its title, and a short item whole. */
export interface NewsCard {
  id: string;
  href: string;
  /** As ISO writes it, and in words. */
  date?: string;
  when?: string;
  title?: string;
  excerpt?: string;
  body?: string;
  thumbnail?: Picture;
}

export interface TopicCard extends CountedLink {
  description?: string;
}

export interface Head {
  title: string;
  description?: string;
  image?: string;
  feed?: string;
  /** Highwire tags, for Google Scholar and Zotero. */
  citationTags?: [name: string, content: string][];
  jsonLd?: object;
  isUnlisted?: boolean;
}

interface BasePage {
  head: Head;
  /** The MDX file whose body belongs on the page. */
  body?: string;
}

export interface HomePage extends BasePage {
  kind: 'home';
  counts: CountedLink[];
  selected: Row[];
  recent: Row[];
  topics: TopicCard[];
  /** Where the rest are, if there are more than these. */
  allSelected?: Link;
  allTopics?: Link;
  members: MemberCard[];
  hasAlumni: boolean;
  picture?: Picture;
  hasPalePicture: boolean;
  news: NewsCard[];
  projects: ProjectCard[];
  chart: Bar[];
}

export interface PaperPage extends BasePage {
  kind: 'paper';
  row: Row;
  type: string;
  byline: Byline;
  /** Every author, where the byline leaves some out. */
  fullByline?: Byline;
  legend: [mark: string, meaning: string][];
  /** Volume, pages and date, to follow the venue. */
  locator: string;
  abstractHtml: string[];
  noteHtml?: string;
  image?: Picture;
  details: { label: string; value: string; href?: string }[];
  topics: Link[];
  projects: Link[];
  news: NewsCard[];
  keywords: Link[];
  citation: { bibtex: string; ris: string; csl: string };
  references: { number?: number; text: string; href?: string; isOnSite?: boolean }[];
  citedBy: Row[];
  related: Row[];
}

export interface ProfileLink extends Link {
  icon?: { viewBox: string; path: string };
}

export interface Profile {
  role?: string;
  photo?: Picture;
  /** For a member who has no photo. */
  initials?: string;
  now?: string;
  interests?: string[];
  links: ProfileLink[];
  spellings: string[];
}

/** One page of a list of papers: all of them, or those of an author, a topic, a project, a venue or a year. */
export interface ListPage extends BasePage {
  kind: 'list';
  eyebrow?: Link;
  title: string;
  lead?: string;
  profile?: Profile;
  picture?: Picture;
  people?: MemberCard[];
  news?: NewsCard[];
  /** Such as a project's funder. */
  facts?: { label: string; value: string }[];
  summary: string;
  years: Section[];
  pager?: Pager;
  chart: Bar[];
  tallies: Tally[];
  downloads: Link[];
  /** The line of HTML that shows this list on another site. */
  embedCode?: string;
}

/** The whole tallies of a list that has several pages. */
export interface TalliesPage extends BasePage {
  kind: 'tallies';
  list: Link;
  title: string;
  summary: string;
  tallies: Tally[];
}

export interface AuthorsPage extends BasePage {
  kind: 'authors';
  summary: string;
  members: MemberCard[];
  alumni: MemberCard[];
  alphabet: Link[];
  letters: { letter?: string; people: (CountedLink & { isMember: boolean })[] }[];
  pager?: Pager;
}

export interface AlumniGroup {
  title?: string;
  cards: MemberCard[];
}

export interface PeoplePage extends BasePage {
  kind: 'people';
  summary: string;
  groups: { title: string; cards: MemberCard[] }[];
  alumni: MemberCard[];
  /** The same, as the page sets them out. */
  alumniGroups: AlumniGroup[];
  /** The words above the alumni. */
  alumniLead?: LinkedText;
}

export interface ProjectsPage extends BasePage {
  kind: 'projects';
  summary: string;
  groups: { title: string; cards: ProjectCard[] }[];
}

export interface NewsPage extends BasePage {
  kind: 'news';
  title: string;
  years: { label: string; items: NewsCard[] }[];
  pager?: Pager;
}

export interface PostPage extends BasePage, Pick<NewsCard, 'date' | 'when'> {
  kind: 'post';
  eyebrow: Link;
  authors: Link[];
  lead?: string;
  picture?: Picture;
  rows: Row[];
  people: MemberCard[];
}

export interface TopicsPage extends BasePage {
  kind: 'topics';
  topics: (TopicCard & { chart: Bar[] })[];
  /** The tallest bar of any topic, so that all share one scale. */
  scale: number;
}

export interface VenuesPage extends BasePage {
  kind: 'venues';
  summary: string;
  orders: (Link & { isCurrent: boolean })[];
  alphabet: Link[];
  /** In the order by count there is one group, with no letter. */
  groups: { letter?: string; venues: (CountedLink & { short?: string; span: string })[] }[];
  pager?: Pager;
}

export interface YearsPage extends BasePage {
  kind: 'years';
  summary: string;
  years: CountedLink[];
  /** The years that the first bar of the site's chart gathers, and where all their papers are. */
  earlier?: { id: string; title: string; years: CountedLink[]; all: Link };
}

/** Where an address that several papers or people could claim leads. */
export interface ChoicePage extends BasePage {
  kind: 'choice';
  rows: Row[];
  links: CountedLink[];
}

export interface EmbedPage extends BasePage {
  kind: 'embed';
  years: ListPage['years'];
  /** Says so, if there are more papers than these. */
  shortened?: string;
  all: Link;
}

export interface SimplePage extends BasePage {
  kind: 'search' | 'prose' | 'not-found';
}

export type Page =
  | HomePage
  | PaperPage
  | ListPage
  | TalliesPage
  | AuthorsPage
  | PeoplePage
  | ProjectsPage
  | NewsPage
  | PostPage
  | TopicsPage
  | VenuesPage
  | YearsPage
  | ChoicePage
  | EmbedPage
  | SimplePage;

/** What every page of the site shares. */
export interface Frame {
  title: string;
  description?: string;
  language: string;
  /** The home page's address, ending in a slash. */
  home: string;
  /** Absent until the site's address is known. */
  origin?: string;
  direction?: 'rtl';
  logo?: Picture;
  /** Whether the logo needs a dark ground. */
  hasPaleLogo: boolean;
  logoReplacesTitle: boolean;
  favicon: string;
  /** Links with the same `under` share a menu of that name. */
  navigation: (Link & { under?: string })[];
  footer: {
    address: string[];
    institution?: Link;
    notes: LinkedText[];
    links: Link[];
  };
  accent: { light: string; dark: string };
  styleName: string;
  hasPapers: boolean;
  /** Where to start, on a search page with no results. */
  suggestions: Link[];
}
