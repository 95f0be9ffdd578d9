import { once } from 'es-toolkit/function';
import { parseArxiv, parseDoi } from '../formats/fields/identifiers.ts';
import { readingsOf, type SourceRecord } from '../formats/record.ts';
import { addTo, groupBy, unique } from '../support/collections.ts';
import { type Place, placeText } from '../support/diagnostic.ts';
import { nearestFinder } from '../support/nearest.ts';
import { quote } from '../support/phrases.ts';
import { slugify } from '../text/fold.ts';
import { toPlain } from '../text/rich-text.ts';
import { generatedKey, givenKey } from './keys.ts';
import { type MergedWork, slugOf } from './model.ts';
import { slugsOfWork, versionsOfRecord } from './slugs.ts';

export type NamedWork = MergedWork & { path?: string };
type Names = (string | undefined)[];

/** The names that a source gives its record. */
export function givenNames({ facts, source }: SourceRecord): Names {
  const { doi, arxiv, dblp, title } = facts;
  return [doi, arxiv, source.key, dblp, dblp && `DBLP:${dblp}`, title && slugify(toPlain(title)), placeText(source)];
}

/** The names on a work's page. */
export function shownNames({ key, path, facts }: NamedWork): Names {
  return [key, path && slugOf({ path }), facts.doi, facts.arxiv];
}

/** The names that a record's page would have, with other files added or missing. */
export function possibleNames(record: SourceRecord): Names {
  const keys = readingsOf(record).map((facts) => givenKey({ records: [record], facts }) || generatedKey(facts));
  return [...versionsOfRecord(record).flatMap(({ slugs }) => slugs), ...keys];
}

/** The slugs of its corrected titles and its aliases, among others. */
export function correctedNames(work: MergedWork): Names {
  return work.corrections.length > 0 ? slugsOfWork(work).flat() : [];
}

/** Every name of a work, with its key first. */
export function namesOf(work: NamedWork): string[] {
  const ofRecords = work.records.flatMap((record) => [...givenNames(record), ...possibleNames(record)]);
  return unique([...shownNames(work), ...ofRecords, ...correctedNames(work)]).filter(Boolean);
}

/** The place that a name such as "content/publications/group.bib:12" stands for. */
export function parsePlace(name: string): Required<Place> | undefined {
  const [, file, line] = /^(content\/.+):(\d+)$/i.exec(name) ?? [];
  return file ? { file, line: Number(line) } : undefined;
}

/** Items by their names, in any case. A DOI, an arXiv identifier or a slug may be typed as its address. */
export class NameTable<Item> {
  private readonly byName = new Map<string, Item[]>();

  constructor(items: Item[], namesOfItem: (item: Item) => Names) {
    for (const item of items)
      for (const name of unique(namesOfItem(item).map((each) => each?.toLowerCase())))
        if (name) addTo(this.byName, name, item);
  }

  get names(): string[] {
    return [...this.byName.keys()];
  }

  find(name: string): Item[] {
    const spellings = [name, parseDoi(name), parseArxiv(name), /\/papers\/([^/]+)/.exec(name)?.[1]];
    return spellings.map((spelling) => this.byName.get(spelling?.toLowerCase() ?? '')).find(Boolean) ?? [];
  }
}

/** Finds finished papers by the names that corrections use. */
export class PaperFinder<Paper extends { title: string }> {
  private readonly table: NameTable<Paper>;
  private readonly byKey: Map<string, Paper[]>;
  private readonly namesOfPaper: (paper: Paper) => string[];
  private readonly nearestFinder = once(() => nearestFinder(this.table.names));

  /** `namesOfPaper` gives what `namesOf` does. */
  constructor(papers: Paper[], namesOfPaper: (paper: Paper) => string[]) {
    this.table = new NameTable(papers, namesOfPaper);
    this.byKey = groupBy(papers, (paper) => namesOfPaper(paper)[0]);
    this.namesOfPaper = namesOfPaper;
  }

  /** Several, if the name is ambiguous. The key on a paper's page means that paper alone. */
  find(name: string): Paper[] {
    return this.byKey.get(name) ?? this.table.find(name);
  }

  /** A sentence that offers the paper nearest to a name that finds none. */
  suggestion(name: string): string {
    const guess = this.nearestFinder()(parseDoi(name) ?? name);
    const [paper] = this.table.find(guess ?? '');
    const asTyped = paper && this.namesOfPaper(paper).find((each) => each.toLowerCase() === guess);
    return paper && asTyped ? offer(asTyped, paper) : '';
  }
}

export function offer(name: string, { title }: { title: string }): string {
  return ` The nearest is ${quote(name)}: ${quote(title)}.`;
}

export function finderOfWorks<Work extends NamedWork>(works: Work[]): PaperFinder<Work> {
  return new PaperFinder(works, namesOf);
}
