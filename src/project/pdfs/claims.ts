import { posix } from 'node:path';
import { type TitleForm, titleFormOf } from '../../catalog/merge/title-form.ts';
import { relateTitles, type TitleRelation } from '../../catalog/merge/titles.ts';
import { generatedKey } from '../../catalog/keys.ts';
import type { MergedWork } from '../../catalog/model.ts';
import { NameTable } from '../../catalog/paper-names.ts';
import { overlap } from '../../catalog/words.ts';
import { type Facts, type Name, readingsOf, signersOf } from '../../formats/record.ts';
import { addTo, sortBy, tally, unique } from '../../support/collections.ts';
import { fold, wordsOf } from '../../text/fold.ts';
import { toPlain } from '../../text/rich-text.ts';
import type { Heading } from './headings.ts';
import type { PrintedIdentifier } from './identifiers.ts';
import type { Pdf } from './pdf.ts';

/** All that ties a PDF to one work. */
export interface Claim {
  work: MergedWork;
  /** How the nearest heading compares with its title. */
  title?: TitleClaim;
  identifier?: PrintedIdentifier;
  /** The file's name is its key. */
  isNamed: boolean;
}

export interface TitleClaim {
  heading: Heading;
  /** "other" is alike, and yet says that it is another paper's, as that of a second part does. */
  likeness: 'same' | 'near' | 'other';
  /** The share of words that the two have in common. */
  closeness: number;
}

/** Titles that share less are those of two papers on one subject. */
export const hasCloseTitle = ({ title }: Claim): boolean =>
  title !== undefined && (title.likeness === 'same' || title.closeness >= 0.6);

const LIKENESS: Record<TitleRelation, TitleClaim['likeness'] | undefined> = {
  same: 'same',
  respelt: 'same',
  extended: 'near',
  reworded: 'near',
  similar: 'near',
  contrasting: 'other',
  sequel: 'other',
  unrelated: undefined,
};

/** Each record's too, so that a PDF stays with its paper when a new source changes what the paper shows. */
export function versionsOf(work: MergedWork): Facts[] {
  return [work.facts, ...work.records.flatMap(readingsOf)];
}

/** Finds the works that a PDF has anything to do with. */
export class ClaimFinder {
  private readonly titles = new Map<MergedWork, TitleForm[]>();
  private readonly byWord = new Map<string, MergedWork[]>();
  private readonly byTitle: NameTable<MergedWork>;
  private readonly byIdentifier: NameTable<MergedWork>;
  private readonly byKey: NameTable<MergedWork>;

  constructor(works: MergedWork[]) {
    for (const work of works) {
      const titles = unique(versionsOf(work).map(({ title }) => title && toPlain(title))).map(titleFormOf);
      this.titles.set(work, titles);
      for (const word of unique(titles.flatMap(({ words }) => words))) addTo(this.byWord, word, work);
    }
    this.byTitle = new NameTable(works, (work) => this.titlesOf(work).map(({ key }) => key));
    this.byIdentifier = new NameTable(works, (work) => versionsOf(work).flatMap(({ doi, arxiv }) => [doi, arxiv]));
    this.byKey = new NameTable(works, keysOf);
  }

  claimsOn(pdf: Pdf): Claim[] {
    const named = this.byKey.find(fold(posix.parse(pdf.path).name));
    const identified = pdf.identifiers.flatMap(({ id }) => this.byIdentifier.find(id));
    return unique([...named, ...identified, ...pdf.headings.flatMap((heading) => this.worksLike(heading))])
      .map((work) => ({
        work,
        title: this.compare(work, pdf.headings),
        identifier: pdf.identifiers.find(({ id }) => this.byIdentifier.find(id).includes(work)),
        isNamed: named.includes(work),
      }))
      .filter(({ title, identifier, isNamed }) => title ?? identifier ?? isNamed);
  }

  /** Whether its title stands anywhere on the page, in any type. */
  isMentioned(work: MergedWork, { letters }: Pdf): boolean {
    return this.titlesOf(work).some(({ key, words }) => words.length > 1 && letters.includes(key));
  }

  private titlesOf(work: MergedWork): TitleForm[] {
    return this.titles.get(work) ?? [];
  }

  private worksLike({ title: { key, words } }: Heading): MergedWork[] {
    const sharing = tally(unique(words).flatMap((word) => this.byWord.get(word) ?? []));
    const alike = sharing.filter(({ count }) => count >= Math.max(2, words.length / 3));
    return [...this.byTitle.find(key), ...alike.map(({ item }) => item)];
  }

  private compare(work: MergedWork, headings: Heading[]): TitleClaim | undefined {
    const found = headings.flatMap((heading) =>
      this.titlesOf(work).flatMap((title) => {
        const likeness = LIKENESS[relateTitles(heading, { title })];
        // Until the authors begin, a heading that runs on is only the start of the title.
        const isWhole = !heading.runsOn || namesAuthor(heading.below[0]?.text ?? '', work);
        const closeness = heading.title.key === title.key ? 1 : overlap(heading.title.words, title.words);
        return likeness ? { heading, likeness: isWhole ? likeness : 'near', closeness } : [];
      }),
    );
    return sortBy(found, ({ likeness, closeness }) => [Number(likeness !== 'same'), -closeness])[0];
  }
}

/** A key such as "12" could be any file's name. */
function keysOf(work: MergedWork): string[] {
  const ofRecords = work.records.flatMap((record) => [record.source.key, generatedKey(record.facts)]);
  return unique([work.key, ...ofRecords])
    .map(fold)
    .filter((key) => /\D/.test(key));
}

export function namesAuthor(text: string, work: MergedWork): boolean {
  const [letters, words] = [fold(text), wordsOf(text.replace(/\d/g, ' '))];
  const families = signersOfAnyVersion(work).map(({ family, literal }) => fold(family ?? literal ?? ''));
  // An affiliation's mark can stick to a name, but a short name is part of many words.
  return families.some((family) => (family.length > 4 ? letters.includes(family) : words.includes(family)));
}

function signersOfAnyVersion(work: MergedWork): Name[] {
  return versionsOf(work).flatMap((facts) => signersOf(facts)?.names ?? []);
}
