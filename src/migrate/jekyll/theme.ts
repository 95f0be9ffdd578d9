import type { MenuItem } from '../model.ts';
import type { Data } from '../reading/entries.ts';
import type { JekyllSite } from './site.ts';

export type Parameters = Record<string, string | undefined>;

export type Include = (parameters: Parameters, site: JekyllSite) => string;

export interface Component {
  name: string;
  parametersOf(item: Data): Data;
  /** The fields of an item that it may show. */
  fieldsOf(item: Data): string[];
}

/** What sets one Jekyll template apart from the rest. */
export interface Theme {
  /** The accounts that its frame or its home page shows. */
  profiles?(site: JekyllSite, home: Data): Data;
  /** The note that goes with them. */
  contact?(site: JekyllSite, home: Data): string | undefined;
  menu(site: JekyllSite, header: MenuItem[]): MenuItem[];
  /** Where it looks for a file that is named without its folder. */
  folders?: string[];
  /** The Markdown that each of its includes stands for, by name without extension. */
  includes?: ReadonlyMap<string, Include>;
  /** What its layouts and includes list, for a checkout that does not hold them. */
  standIns?: ReadonlyMap<string, string>;
  /** The data of the entries that an include lists by way of a plugin. */
  listedBy?(include: string, parameters: Parameters, site: JekyllSite): unknown[];
  /** The include that such a list draws each item with, and the parameters that it hands on. */
  componentOf?(include: string, parameters: Parameters, site: JekyllSite): Component | undefined;
  /** The person whose site it is, where it is one person's. */
  owner?(site: JekyllSite, home: Data): Data | undefined;
  /** Gives entries the fields that its templates would look up. */
  complete?(site: JekyllSite): void;
}

/** A stand-in that prints the whole of each item of a list. */
export const listing = (list: string): string => `{% for item in ${list} %}{{ item }}{% endfor %}`;
