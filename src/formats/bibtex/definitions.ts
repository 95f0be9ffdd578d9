import { addTo, groupBy, sortBy, type SortKeys, unique } from '../../support/collections.ts';
import { digest } from '../../support/digest.ts';
import type { MacroDefinition } from '../../text/tex/preamble.ts';
import type { Lookups } from '../lookups.ts';
import type { Block, Term } from './scan.ts';

export interface Located {
  file: string;
  /** The line of its part, and its offset there. */
  order: [line: number, offset: number];
}

export type Entry = Block & Located;
export type StringDefinition = Located & { value: Term[] };

export interface SharedDefinitions {
  strings: Definitions<StringDefinition>;
  macros: Definitions<Located & MacroDefinition>;
  entries: Definitions<Entry>;
}

/** The files that all give one definition, which is gone only when all of them are. */
export interface Lenders {
  /** The same for the same files. */
  id: string;
  files: ReadonlySet<string>;
}

/** One thing that files say of a name. */
interface Rival<Definition> {
  lenders: Lenders;
  copies: Definition[];
}

/** The strings, the macros or the entries of all files, by name. */
export class Definitions<Definition extends Located> {
  private readonly byNameAndFile = new Map<string, Map<string, Definition[]>>();
  private readonly ranked = new Map<string, Rival<Definition>[]>();
  private readonly named: (name: string) => Map<string, Definition[]> | undefined;
  private readonly rankOf: (definition: Definition) => SortKeys;

  /** Between files, content decides, so that their order and names change nothing. The least rank wins. */
  constructor(kind: string, lookups: Lookups, rankOf: (definition: Definition) => SortKeys) {
    this.named = lookups.watch(kind, (name) => this.byNameAndFile.get(name));
    this.rankOf = rankOf;
  }

  add(name: string, definition: Definition): void {
    const byFile = this.byNameAndFile.get(name) ?? new Map<string, Definition[]>();
    addTo(byFile, definition.file, definition);
    this.byNameAndFile.set(name, byFile);
  }

  /** In the order in which they stand. */
  inFile(name: string, file: string): Definition[] {
    return this.named(name)?.get(file) ?? [];
  }

  /** Best first. */
  rivals(name: string): Rival<Definition>[] {
    const [known, byFile] = [this.ranked.get(name), this.named(name)];
    if (known || !byFile) return known ?? [];
    const all = [...byFile.values()].flat();
    const alike = groupBy(sortBy(all, this.rankOf), (definition) => String(this.rankOf(definition)));
    const rivals = Array.from(alike.values(), (copies) => ({ lenders: lendersOf(copies), copies }));
    this.ranked.set(name, rivals);
    return rivals;
  }
}

function lendersOf(copies: Located[]): Lenders {
  const files = unique(copies.map(({ file }) => file)).sort();
  return { id: digest(files.join('\n')), files: new Set(files) };
}
