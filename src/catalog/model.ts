import type { Facts, Name, SourceRecord } from '../formats/record.ts';
import type { Diagnostic, Place } from '../support/diagnostic.ts';
import type { Correction, DeclaredProject, DeclaredTopic, Member } from './declarations.ts';

/** A paper, merged from its records, before it is linked to people, venues and topics. */
export interface MergedWork {
  /** Its title as plain text. */
  title: string;
  facts: Facts;
  /** Best first. */
  records: SourceRecord[];
  /** Why its records are one paper. */
  reasons: string[];
  /** Which record or correction gave each fact. */
  origins: Partial<Record<keyof Facts, Place>>;
  corrections: Correction[];
  /** Its citation key, which no other work has. */
  key: string;
}

export interface Work extends MergedWork {
  /** Like every path in the catalog, without the site's base. */
  path: string;
  authors: Credit[];
  editors: Credit[];
  venue?: Venue;
  topics: Topic[];
}

/** A name on a paper, with the person that it resolves to. */
export interface Credit {
  name: Name;
  person: Person;
}

/** The works of a person, a venue, a topic, a project or a year, newest first, and the page that lists them. */
export interface Bibliography {
  path: string;
  title: string;
  works: Work[];
}

export interface Person extends Bibliography {
  name: Name;
  /** The other ways in which the name is printed. */
  spellings: string[];
  orcid?: string;
  dblp?: string;
  member?: Member;
}

export interface Venue extends Bibliography {
  short?: string;
  url?: string;
  spellings: string[];
}

export interface Topic extends Bibliography {
  declared: DeclaredTopic;
}

/** Also a grant, or a piece of software. */
export interface ResearchProject extends Bibliography {
  declared: DeclaredProject;
  people: Person[];
}

/** A path that leads elsewhere: to one page by a redirect, or to several by a list. */
export interface Redirect<Target> {
  path: string;
  targets: Target[];
}

/** What became of every record. The first is the sum of the rest. */
export interface Accounts {
  records: number;
  published: number;
  merged: number;
  hidden: number;
  excluded: number;
  parents: number;
  reported: number;
}

export interface Catalog {
  /** Newest first. */
  works: Work[];
  hidden: MergedWork[];
  /** What the site's rules leave out, and why. */
  excluded: Map<MergedWork, string>;
  /** By family name. */
  people: Person[];
  venues: Venue[];
  topics: Topic[];
  projects: ResearchProject[];
  years: Bibliography[];
  redirects: {
    works: Redirect<Work>[];
    people: Redirect<Person>[];
    venues: Redirect<Venue>[];
    years: Redirect<Bibliography>[];
  };
  accounts: Accounts;
  diagnostics: Diagnostic[];
}

/** The works that are kept off the site, by a correction or by its rules. */
export function withheldOf({ hidden, excluded }: Catalog): MergedWork[] {
  return [...hidden, ...excluded.keys()];
}

export function yearOf({ facts }: { facts: Facts }): number | undefined {
  return facts.date?.[0];
}

export function placeOf({ records }: MergedWork): Place {
  return records[0]?.source ?? { file: '' };
}

export const ROLES = ['authors', 'editors'] as const;

interface Credited<Each> {
  authors: Each[];
  editors: Each[];
}

export function creditsOf<Each>(work: Credited<Each>): Each[] {
  return work.editors.length > 0 ? [...work.authors, ...work.editors] : work.authors;
}

/** Whoever stands where the authors do: editors count only if there are none. */
export function bylineOf<Each>(work: Credited<Each>): Each[] {
  return work.authors.length > 0 ? work.authors : work.editors;
}

export function isInGroup({ member }: Pick<Person, 'member'>): boolean {
  return member?.status === 'member' || member?.status === 'alumni';
}

/** Whether /people/ shows them. */
export function hasProfile({ member }: Pick<Person, 'member'>): boolean {
  return member !== undefined && member.status !== 'external';
}

export function wasMemberIn(year: number, { from = year, to = year }: Member): boolean {
  return year >= from && year <= to;
}

export function slugOf({ path }: { path: string }): string {
  return path.split('/').at(-2) ?? '';
}
