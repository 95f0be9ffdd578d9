import { isSubset } from 'es-toolkit/array';
import { fold } from '../../text/fold.ts';
import { contentWords, initialsOf, overlap } from '../words.ts';
import { abbreviates, isSection } from './abbreviations.ts';
import { acronymOf, ownAcronymsIn } from './acronyms.ts';
import {
  areCompatible,
  differByASlip,
  haveOneKindAndSponsor,
  haveOneScope,
  isAdvancesIn,
  isConference,
  isMadeOf,
  isSideEvent,
} from './likeness.ts';
import { bareAcronymOf, headOf, partsOf } from './name-parts.ts';
import { areSameVenue, isEvent, isSatellite } from './names.ts';
import type { VenueName } from './parse.ts';
import type { Spelling } from './usage.ts';
import { GENERIC_WORDS, SPONSORS } from './vocabulary.ts';

type Headings = (spelling: Spelling) => (string | undefined)[];

export interface JoiningRule {
  /** Only spellings under one heading are compared, so time grows with their number. */
  filedUnder: Headings;
  /** The headings under which a spelling looks for others, if not its own. */
  looksUp?: Headings;
  fits: (spelling: Spelling, other: Spelling) => boolean;
  /** A spelling could fit several venues, and then joins none. */
  isAmbiguous?: boolean;
}

const wordsKey = (name: VenueName | undefined): string | undefined => name?.words.join('');
const withHead = (name: VenueName): VenueName[] => [name, ...[headOf(name) ?? []].flat()];
const haveOneHead = (a: VenueName, b: VenueName): boolean => wordsKey(headOf(a) ?? a) === wordsKey(headOf(b) ?? b);
const subjectKey = (name: VenueName): string | undefined => partsOf(name).subject.join('') || undefined;

/** When two spellings are one venue's. They are tried in this order, from the surest. */
export const JOINING_RULES = {
  "one ISSN, or one journal's DOIs": {
    filedUnder: ({ journalCodes }) => journalCodes,
    fits: (a, b) =>
      areSameVenue(a.title, b.title) && a.words.filter(isSection).join() === b.words.filter(isSection).join(),
  },
  'one acronym and much the same words': {
    filedUnder: (name) => (bareAcronymOf(name) ? [] : [acronymOf(name), ...name.tags]),
    fits: (a, b) => {
      const [own, other] = [partsOf(a).subject, partsOf(b).subject];
      const isPartOfIt = own.length > 1 && !isSatellite(a.title) && isSubset(other, own);
      return areCompatible(a, b) && haveOneScope(a, b) && (overlap(own, other) > 0.6 || isPartOfIt);
    },
  },
  'a typo, a plural or another ending': {
    filedUnder: ({ words }) => (words.length < 2 ? [] : words.slice(0, 20).map((_, at) => words.with(at, '_').join())),
    fits: differByASlip,
  },
  'a subtitle that only describes': {
    filedUnder: (name) => [wordsKey(headOf(name))],
    looksUp: (name) => withHead(name).map(wordsKey),
    fits: (a, b) => isEvent(a) || hasSection(headOf(b)) || !headOf(a) || isSubset(b.words, a.words),
    isAmbiguous: true,
  },
  'the theme or the town of one edition': {
    filedUnder: (name) => (isEvent(name) || hasSection(headOf(name) ?? name) ? withHead(name).map(wordsKey) : []),
    fits: areCompatible,
  },
  "a volume's subtitle": {
    filedUnder: (name) => [name.isVolume ? mainTitleOf(name) : undefined],
    fits: areCompatible,
  },
  'with and without "Proceedings of"': {
    filedUnder: ({ words, isProceedings }) =>
      isProceedings ? [words.filter((word) => !/^proc(?:eedings)?$/.test(word)).join()] : [],
    fits: (a, b) => subjectKey(a) !== undefined && areCompatible(a, b),
  },
  'fewer sponsors or trappings': {
    filedUnder: (name) => (isEvent(name) ? withHead(name).map(subjectKey) : []),
    looksUp: (name) => withHead(name).map(subjectKey),
    fits: (a, b) =>
      areCompatible(a, b) &&
      !haveOneHead(a, b) &&
      isConference(a) &&
      isSubset(partsOf(b).trappings, trappingsToFind(a)),
    isAmbiguous: true,
  },
  'one long subject': {
    filedUnder: (name) => {
      const { subject } = partsOf(name);
      return isEvent(name) && subject.length > 2 ? [(subject.length > 3 ? subject.toSorted() : subject).join()] : [];
    },
    fits: (a, b) => areCompatible(a, b) && (partsOf(a).subject.length > 3 || haveOneKindAndSponsor(a, b)),
    isAmbiguous: true,
  },
  'a periodical without its sponsor': {
    filedUnder: (name) => (!isEvent(name) && SPONSORS.has(name.words[0] ?? '') ? [subjectKey(name)] : []),
    // The "Journal of Scientific Computing" is not SIAM's.
    looksUp: (name) =>
      name.words.length > (name.words[0] === 'transactions' ? 1 : name.words[0] === 'journal' ? 3 : 2)
        ? [subjectKey(name)]
        : [],
    fits: (a, b) => !isEvent(a) && areCompatible(a, b) && isSubset(partsOf(b).trappings, partsOf(a).trappings),
    isAmbiguous: true,
  },
  'an abbreviation': {
    filedUnder: (name) => withHead(name).map(({ words }) => initialsOf(words)),
    fits: (a, b) => withHead(a).some((short) => withHead(b).some((long) => abbreviates(short, long))),
    isAmbiguous: true,
  },
  'an acronym alone, and the name that carries it': {
    filedUnder: acronymsCarriedBy,
    looksUp: (name) => [shortNameOf(name)],
    fits: mayStandFor,
    isAmbiguous: true,
  },
  'an acronym alone, and the name that spells it': {
    // An acronym ends in the start of the subject's last word.
    filedUnder: (name) =>
      bareAcronymOf(name)
        ? []
        : [...acronymsCarriedBy(name), partsOf(name).subject.at(-1)?.[0], name.words.at(-1)?.[0]],
    looksUp: (name) => [bareAcronymOf(name), ...(bareAcronymOf(name)?.slice(-4) ?? '')],
    fits: (a, b) =>
      mayStandFor(a, b) && (acronymsCarriedBy(b).includes(bareAcronymOf(a)) || isMadeOf(bareAcronymOf(a) ?? '', b)),
    isAmbiguous: true,
  },
  'an acronym with and without a sponsor': {
    filedUnder: (name) => [bareAcronymOf(name)],
    fits: (a, b) => a.isJournal === b.isJournal && isSubset(b.words, a.words),
    isAmbiguous: true,
  },
} satisfies Record<string, JoiningRule>;

function hasSection(name: VenueName | undefined): boolean {
  return name !== undefined && name.words.length > 1 && /^[a-h]$/.test(name.words.at(-1) ?? '');
}

/** A shorter one, such as "Machine Learning", is the title of many books. */
function mainTitleOf({ title }: Spelling): string | undefined {
  const words = contentWords(title.split(/: |(?<=^[^.]*\w{7})\. | [-–—] /, 1)[0] ?? '');
  return words.length > 2 && !words.some((word) => GENERIC_WORDS.has(word)) ? words.join('') : undefined;
}

function trappingsToFind(name: Spelling): string[] {
  return partsOf(name).trappings.filter((word) => word !== 'advances' || !isAdvancesIn(name));
}

/** The acronyms that a name goes by. An event may have its own in its name: "AAAI Conference on …". */
function acronymsCarriedBy(name: Spelling): (string | undefined)[] {
  if (bareAcronymOf(name)) return [];
  const [lead = ''] = isEvent(name) && !isSatellite(name.title) ? name.title.split(/ (?:conf|symp)\S* on /i) : [];
  return [acronymOf(name), ...name.tags, ...(lead === name.title ? [] : ownAcronymsIn(lead).map(fold))];
}

/** "Proceedings of Interspeech" has no capitals to show that it is an acronym. */
function shortNameOf(name: Spelling): string | undefined {
  const [word, another] = name.words.filter((each) => !each.startsWith('proc'));
  return bareAcronymOf(name) ?? (name.isJournal || another ? undefined : word);
}

function mayStandFor(short: Spelling, long: Spelling): boolean {
  return !isSideEvent(long) && !(short.isProceedings && long.isJournal && !long.acronym && !isConference(long));
}
