import { tally } from '../../support/collections.ts';
import { fold } from '../../text/fold.ts';
import { isBroad, stemsOf, type Use } from './phrases.ts';
import { MANNERS } from './vocabulary.ts';

/** How like the name of a subject each shape of phrase is. Each test may assume that those above it failed. */
const SHAPES: [shape: string, test: (phrase: Phrase) => boolean, quality: number][] = [
  ['an adjective: "incompressible"', ({ last, closing }) => ADJECTIVE.test(last) && closing < 0.5, 0],
  ['the start of a name: "lower" of "lower bounds"', ({ uses }) => boundShare(uses, 'after') >= 0.8, 0],
  ['the end of a name: "overflow"', ({ uses, isWord }) => isWord && boundShare(uses, 'before') >= 0.8, 0],
  ['too wide: "model"', ({ last, isWord }) => isWord && isBroad(last) && !last.includes('-'), 0],
  ['a way of working: "numerical simulation"', ({ words }) => words.some(isManner) && words.every(isVague), 0.2],
  ['a compound of wide words: "open-source"', ({ last, isWord }) => isWord && isBroad(last), 0.3],
  ['most of a name: "redundancy elimination"', ({ uses }) => boundShare(uses, 'before') >= 0.9, 0.5],
  ['wide words together: "code generation"', ({ words }) => words.every(isBroad), 0.7],
  ['several words: "garbage collection"', ({ isWord }) => !isWord, 1],
  ['a noun: "aneurysms"', ({ closing }) => closing >= 0.25, 0.7],
  ['a noun that stands before others: "stencil"', ({ closing }) => closing >= 0.1, 0.55],
  ['a word that may be no noun', () => true, 0.35],
];

const ADJECTIVE =
  /(?:al|ic|ive|ous|[ai]ble|ed|[lne]ar|[ao]ry|[ae]nt|ate|less|ful|-(?:free|wide|level|scale|order|time|world))$/i;

interface Phrase {
  words: string[];
  last: string;
  isWord: boolean;
  uses: Use[];
  closing: number;
}

/** From 0 to 1. With no dictionary at hand, it goes by how the site's own papers use the words. */
export function qualityOf(words: string[], uses: Use[]): number {
  const phrase = { words, uses, last: words.at(-1) ?? '', isWord: words.length === 1, closing: closingShare(uses) };
  return SHAPES.find(([, test]) => test(phrase))?.[2] ?? 0;
}

export function closingShare(uses: Use[]): number {
  return uses.filter(({ closes }) => closes).length / uses.length;
}

/** The share of its uses that have one and the same word on a side. */
function boundShare(uses: Use[], side: 'before' | 'after'): number {
  const [commonest] = tally(uses.map((use) => use[side] && stemsOf([use[side]]).join('')));
  return (commonest?.count ?? 0) / uses.length;
}

const isManner = (word: string): boolean => MANNERS.has(fold(word));
const isVague = (word: string): boolean => isManner(word) || isBroad(word);
