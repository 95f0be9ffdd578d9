import { once } from 'es-toolkit/function';
import { type Diagnostic, diagnose, type Place, Refusal } from '../support/diagnostic.ts';
import { citedPaper } from './cited.ts';
import type { Query } from './declarations.ts';
import type { MergedWork, Person, Work } from './model.ts';
import { finderOfWorks, type PaperFinder } from './paper-names.ts';
import { type Library, named, selectWorks } from './query.ts';

/** Finds the papers and people that a project or a news item names. A name that finds none is a mistake. */
export class NameResolver {
  private readonly library: Library<Work> & { people: Person[] };
  private readonly diagnostics: Diagnostic[];
  private readonly published: () => PaperFinder<Work>;
  private readonly withheld: () => PaperFinder<MergedWork>;

  /** Naming one of the `withheld` works is no mistake, and shows nothing. */
  constructor(library: Library<Work> & { people: Person[] }, withheld: MergedWork[], diagnostics: Diagnostic[]) {
    this.library = library;
    this.diagnostics = diagnostics;
    this.published = once(() => finderOfWorks(library.works));
    this.withheld = once(() => finderOfWorks(withheld));
  }

  papers(names: string[], place: Place): Work[] {
    return names
      .filter((name) => this.published().find(name).length > 0 || this.withheld().find(name).length === 0)
      .flatMap((name) => this.attempt(place, () => [citedPaper(this.published(), name)]));
  }

  people(names: string[], place: Place): Person[] {
    return names.flatMap((name) => this.attempt(place, () => [named<Person>('person', name, this.library.people)]));
  }

  query(query: Query, place: Place): Work[] {
    return this.attempt(place, () => selectWorks(this.library, query));
  }

  private attempt<Found>(place: Place, find: () => Found[]): Found[] {
    try {
      return find();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.diagnostics.push(diagnose('invalid-setting', place, error.message));
      return [];
    }
  }
}
