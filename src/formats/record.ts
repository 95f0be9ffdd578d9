import type { Place } from '../support/diagnostic.ts';
import type { RichText } from '../text/rich-text.ts';
import type { FIELDS } from './fields/table.ts';

/** A name as printed on one paper. The catalog resolves it to a person. */
export interface Name {
  /** With its particles: "van der Plas". */
  family?: string;
  given?: string;
  suffix?: string;
  /** An organisation, or a name that has no parts. */
  literal?: string;
  orcid?: string;
  /** dblp's identifier of the person, such as "35/10101". */
  dblp?: string;
  /** The number by which dblp tells namesakes apart. */
  namesake?: string;
  /** Contribution marks, such as "*" or "†". */
  marks?: string;
}

export interface NameList {
  names: Name[];
  /** The source says "and others". */
  truncated?: boolean;
  /** The place of the first name after those that are left out, if it goes on after them, as "A, …, Z" does. */
  resumesAt?: number;
  /** The source does not settle their order. */
  unordered?: boolean;
}

export type DateParts = [year: number, month?: number, day?: number];

export const LINK_KINDS = [
  'pdf',
  'preprint',
  'code',
  'data',
  'slides',
  'video',
  'poster',
  'supplement',
  'blog',
  'website',
] as const;
export type LinkKind = (typeof LINK_KINDS)[number];

export interface Link {
  kind: LinkKind | 'image';
  /** A safe URL, or with `from` a path that is yet to be found among the site's files. */
  target: string;
  from?: Place;
}

/** One item of a paper's reference list. */
export interface Reference {
  /** What the paper calls it. */
  number?: number;
  text?: string;
  title?: string;
  doi?: string;
}

/** The type of each kind of fact. */
export interface Values {
  text: string;
  rich: RichText;
  names: NameList;
  date: DateParts;
  list: string[];
  flag: boolean;
  legend: Record<string, string>;
  links: Link[];
  references: Reference[];
  citations: { count: number; countedBy: string };
  imprint: { type?: string; venue?: string; volume?: string; issue?: string; pages?: string; date?: DateParts };
}

/** What is known of a paper: a value for any row of the table of fields. */
export type Facts = { -readonly [Row in keyof typeof FIELDS]?: Values[(typeof FIELDS)[Row]['kind']] };

/** A BibTeX entry as it was typed, made to stand alone: strings, macros and crossref are resolved. */
export interface TypedEntry {
  type: string;
  key: string;
  fields: [name: string, tex: string][];
  /** The key in its crossref field. */
  parent?: string;
}

export interface Source extends Place {
  line: number;
  format: string;
  key?: string;
}

/** What one file says about one paper. */
export interface SourceRecord {
  source: Source;
  /** How far its format is trusted where records disagree. Higher wins. */
  trust: number;
  facts: Facts;
  typed?: TypedEntry;
  /** A crossref parent, which is there for its children and is not a paper. */
  isParent?: boolean;
  /** Why its source says that it is no paper to publish, such as "a peer review". */
  notAPaper?: string;
  /** How it reads without the strings, macros or parent that other files define, where that differs. */
  formerFacts?: Facts[];
}

/** Every way in which a record may have been read. Each may have given it an address. */
export function readingsOf({ facts, formerFacts = [] }: SourceRecord): Facts[] {
  return [facts, ...formerFacts];
}

/** The names that stand where the authors do: editors count only if there are none. */
export function signersOf({ authors, editors }: Facts): NameList | undefined {
  return authors ?? editors;
}

/** What a reader makes of an item, before `normalise` turns it into a record. */
export interface Draft extends Facts {
  key?: string;
  /** Details under their CSL names, in whatever shape the source gives them. Facts set beside it win. */
  csl?: Record<string, unknown>;
  /** Addresses and other text in which the paper's own DOI or arXiv identifier may stand. */
  identifiers?: (string | undefined)[];
  typed?: TypedEntry;
  isParent?: boolean;
  notAPaper?: string;
  /** Becomes the record's `formerFacts`. */
  formerDrafts?: Draft[];
}
