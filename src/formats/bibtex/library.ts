import { once } from 'es-toolkit/function';
import { groupBy } from '../../support/collections.ts';
import { fold } from '../../text/fold.ts';
import type { Macros } from '../../text/tex/portable.ts';
import { definitionsIn } from '../../text/tex/preamble.ts';
import type { Lookups } from '../lookups.ts';
import { nextMatch, type Part } from '../syntax/lines.ts';
import { Definitions, type Entry, type Located, type SharedDefinitions } from './definitions.ts';
import { BLOCK_OPENING, scanBlock, SETTINGS, type Term } from './scan.ts';
import { Scope } from './scope.ts';

const DISTINCTIVE_LENGTH = 30;

const asTyped = (value: Term[]): string => value.map((term) => (typeof term === 'string' ? term : term.name)).join('');

/** An entry's title for comparing, if it is typed out and long enough to be one paper's alone. */
function distinctiveTitle({ fields }: Entry): string | undefined {
  const [title, ...rest] = fields.find(({ name }) => name === 'title')?.value ?? [];
  const folded = typeof title === 'string' && rest.length === 0 ? fold(title.replace(/\\[a-z]+/gi, '')) : '';
  return folded.length >= DISTINCTIVE_LENGTH ? folded : undefined;
}

export function scanPart(file: string, { text, line }: Part): Entry[] {
  const entries: Entry[] = [];
  for (let at = nextMatch(BLOCK_OPENING, text, 0); at < text.length;) {
    const block = scanBlock(text, at);
    entries.push({ ...block, file, order: [line, at] });
    at = nextMatch(BLOCK_OPENING, text, Math.max(block.end, at + 1));
  }
  return entries;
}

/** What BibTeX files share: strings, macros and crossref parents. An entry sees it through a `Scope`. */
export class BibtexLibrary {
  readonly isReferredTo: (key: string) => boolean;
  private readonly isOnlyOneTitled: (title: string) => boolean;
  private readonly shared: SharedDefinitions;
  private readonly scanned = new Map<Part, Entry[]>();
  private readonly parentKeys = new Set<string>();
  private readonly definingFiles = new Set<string>();

  constructor(parts: { file: string; part: Part }[], lookups: Lookups) {
    const byTitle = once(() => groupBy([...this.scanned.values()].flat(), distinctiveTitle));
    this.isReferredTo = lookups.watch('parent', (key) => this.parentKeys.has(key.toLowerCase()));
    this.isOnlyOneTitled = lookups.watch('title', (title) => byTitle().get(title)?.length === 1);
    this.shared = {
      strings: new Definitions('string', lookups, ({ value }) => asTyped(value)),
      macros: new Definitions('macro', lookups, ({ body, arity }) => [body, arity]),
      entries: new Definitions('entry', lookups, ({ fields }) => [-fields.length, JSON.stringify(fields)]),
    };
    for (const { file, part } of parts) this.scanned.set(part, scanPart(file, part));
    for (const entry of [...this.scanned.values()].flat()) if (!entry.fault) this.register(entry);
  }

  private register(entry: Entry): void {
    const { type, key, fields, file, order } = entry;
    if (SETTINGS.has(type)) this.definingFiles.add(file);
    for (const { name, value } of fields) {
      if (type === 'string') this.shared.strings.add(name, { file, order, value });
      else if (type === 'preamble') this.registerMacros(value, { file, order });
      else if (name === 'crossref') this.parentKeys.add(asTyped(value).trim().toLowerCase());
    }
    if (key) this.shared.entries.add(key.toLowerCase(), entry);
  }

  private registerMacros(preamble: Term[], place: Located): void {
    for (const macro of definitionsIn(preamble.filter((term) => typeof term === 'string').join('')))
      this.shared.macros.add(macro.name, { ...macro, ...place });
  }

  blocksOf(file: string, part: Part): Entry[] {
    return this.scanned.get(part) ?? scanPart(file, part);
  }

  scopeOf(file: string): Scope {
    return new Scope(this.shared, file);
  }

  macrosOf(file: string): Macros {
    return this.scopeOf(file).macro;
  }

  definesAnything(file: string): boolean {
    return this.definingFiles.has(file);
  }

  /** Whether another record may have the same title. */
  mayHaveNamesake(entry: Entry): boolean {
    return !this.isOnlyOneTitled(distinctiveTitle(entry) ?? '');
  }
}
