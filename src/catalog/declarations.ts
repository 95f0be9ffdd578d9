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

export interface Member extends Declared {
  slug: string;
  name: string;
  aliases: string[];
  role?: string;
  /** "external" declares aliases for someone outside the group. */
  status: 'member' | 'alumni' | 'external';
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

export interface Declarations {
  corrections: Correction[];
  members: Member[];
  venues: DeclaredVenue[];
  topics: DeclaredTopic[];
}

export const NO_DECLARATIONS: Declarations = { corrections: [], members: [], venues: [], topics: [] };
