import type { SourceFile } from '../formats/format.ts';
import type { Place } from '../support/diagnostic.ts';

export const SECTIONS = ['papers', 'people', 'news', 'projects'] as const;
export type Section = (typeof SECTIONS)[number];

export interface MenuItem {
  label: string;
  link: string;
  /** The label of the dropdown that holds it. */
  under?: string;
}

export interface Footer {
  /** Each is the HTML of its lines. */
  notes: string[][];
  /** An icon has no label. */
  links: MenuItem[];
}

/** Where a site was published, and the file of the checkout that it served at each address. */
export interface Hosting {
  /** With their base paths, the present one first. */
  urls: string[];
  files: Map<string, string>;
  /** The addresses under which its templates look for a file that is named without its folder. */
  folders: string[];
  /** What stood before the address of each page, where even the site's first language had a folder. */
  languageFolder?: string;
}

/** The entries of a BibTeX file that match a query of jekyll-scholar. */
export interface Bibliography {
  file: string;
  query?: string;
  /** Where the BibTeX is only a part of the file. */
  text?: string;
}

/** A page, a person, a news item or a project. */
export interface Item {
  place: Place;
  slug: string;
  /** Its front matter in the new site. */
  details: Record<string, unknown>;
  /** A file of the checkout. */
  picture?: string;
  /** What it names as its picture, where that is no file of the checkout. */
  lostPicture?: string;
  /** The papers that it names, by their keys or their folders. */
  papers?: string[];
  /** Free of template tags. */
  html: string;
  /** On the page of people, the HTML that introduces the alumni. */
  alumniLead?: string;
  /** What its links are relative to, if not the first address. */
  base?: string;
  /** Where the old site showed it, without the base path. */
  addresses: string[];
}

/** What the old site shows of a paper, beyond its record. */
export interface PaperPage extends Pick<Item, 'place' | 'html' | 'addresses' | 'base'> {
  /** The key of its record, or the path of its source. */
  record: string;
  /** Tells it from another paper with its key. */
  title?: string;
}

/** A field of the old site that some template reads. */
export interface ReadField {
  file: string;
  /** The keys that lead to it, with dots between them. */
  path: string;
  text: string;
}

/** What a site shows, whatever made it. */
export interface OldSite {
  title?: string;
  description?: string;
  language?: string;
  /** Files of the checkout, but for the address of a logo on another host. */
  images: { logo?: string; remoteLogo?: string; favicon?: string; picture?: string };
  /** Whether the header showed the logo with no name beside it. */
  logoReplacesTitle?: boolean;
  /** Where its `cite` tags look for what they cite. */
  bibtexFolder?: string;
  hosting: Hosting;
  /** Of all its pages, whether they come or not. */
  addresses: string[];
  menu: MenuItem[];
  /** The menu's pages that only sent their visitors on. */
  forwards?: { addresses: string[]; link: string }[];
  footer: Footer;
  /** With paths inside content/publications/, and the file that each came from. */
  sources: (SourceFile & { origin: string })[];

  papers: PaperPage[];
  /** What the page of papers calls those that it singles out. */
  highlights: string[];
  people: Item[];
  news: Item[];
  projects: Item[];
  pages: Item[];
  /** The addresses of pages of which nothing is left. */
  emptied: string[];
  /** What a visitor may have seen, to hold against the new site. */
  fieldsRead: ReadField[];
  /** The old addresses of each list that Offprint makes itself. */
  lists: { section: Section; addresses: string[] }[];
}

export type Papers = Pick<OldSite, 'sources' | 'papers'>;
