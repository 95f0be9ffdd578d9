import type { Facts, Link } from '../formats/record.ts';

/** Something the maintainer wrote in content/, apart from sources. */
interface Declared {
  file: string;
  /** Whether MDX follows its front matter. */
  hasBody: boolean;
}

export interface Correction extends Declared {
  /** A DOI, an arXiv identifier, a key, a slug or "file:line". */
  paper: string;
  /** A field that is present but undefined is removed. */
  facts: Facts;
  links: Link[];
  /** The kinds of link that it removes. */
  unlinked?: Link['kind'][];
  imageAlt?: string;
  topics: string[];
  notTopics: string[];
  hidden: boolean;
  merge: string[];
  distinct: string[];
  /** From a name as printed to a member's slug or a full name. */
  people: Record<string, string>;
  aliases: string[];
}

/** The group is its members and alumni. /people/ shows its collaborators too. "external" only declares someone's names. */
export const MEMBER_STATUSES = ['member', 'alumni', 'collaborator', 'external'] as const;
export type MemberStatus = (typeof MEMBER_STATUSES)[number];

export interface Member extends Declared {
  slug: string;
  name: string;
  aliases: string[];
  role?: string;
  /** The part of /people/ that shows them. */
  group?: string;
  interests?: string[];
  /** Where an alumnus is now. */
  now?: string;
  status: MemberStatus;
  order?: number;
  from?: number;
  to?: number;
  orcid?: string;
  dblp?: string;
  openalex?: string;
  photo?: string;
  email?: string;
  links: Record<string, string>;
}

export interface DeclaredVenue {
  name: string;
  short?: string;
  aliases: string[];
  /** dblp's names for it, such as "journals/pc". */
  dblp: string[];
  url?: string;
}

export interface DeclaredTopic extends Declared {
  slug: string;
  title: string;
  description?: string;
  /** Words and phrases, any of which puts a paper in the topic. */
  terms: string[];
  /** Words and phrases, any of which keeps it out. */
  exclude: string[];
}

type OneOrMore<Value> = Value | Value[];

/** Chooses papers. A paper must pass every key, by any of its values. */
export interface Query {
  author?: OneOrMore<string>;
  topic?: OneOrMore<string>;
  project?: OneOrMore<string>;
  venue?: OneOrMore<string>;
  /** Such as 2024, "2020-2024" or "2020-". */
  year?: OneOrMore<number | string>;
  type?: OneOrMore<string>;
  selected?: boolean | string;
  limit?: number | string;
}

export interface DeclaredProject extends Declared {
  slug: string;
  title: string;
  summary?: string;
  group?: string;
  image?: Link;
  imageAlt?: string;
  from?: number;
  to?: number;
  finished?: boolean;
  funder?: string;
  grant: string[];
  people: string[];
  links: Record<string, string>;
  order?: number;
  papers: string[];
  query?: Query;
}

/** Which papers count, on the whole site. */
export interface PaperRules {
  file: string;
  include?: Query;
  exclude?: Query;
  /** Only papers with a member among their authors or, with "during", in that member's years. */
  byMembers?: boolean | 'during';
}

export interface Declarations {
  corrections: Correction[];
  members: Member[];
  venues: DeclaredVenue[];
  topics: DeclaredTopic[];
  projects?: DeclaredProject[];
  rules?: PaperRules;
}

export const NO_DECLARATIONS: Declarations = { corrections: [], members: [], venues: [], topics: [] };
