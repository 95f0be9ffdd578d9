const SYLLABLES =
  'ba be bo da di du fa fe ka ki ko la le lu ma mi mo na ne no pa pe ra ri ro sa se ta ti to va vi za'.split(' ');

/** A Lehmer generator: the same numbers on every machine. */
function randomNumbers(seed: number): () => number {
  let state = seed;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** A different pronounceable word for each number. */
function wordFor(number: number): string {
  const syllable = SYLLABLES[number % SYLLABLES.length] ?? '';
  return number < SYLLABLES.length ? syllable : syllable + wordFor(Math.floor(number / SYLLABLES.length));
}

const nameFor = (number: number): string => wordFor(number + 2000).replace(/^./, (letter) => letter.toUpperCase());

export interface Shape {
  papers: number;
  /** The number of authors of each of `collaborations` more papers. */
  largestByline?: number;
  collaborations?: number;
  /** How many of the papers one author is on. */
  mostPapers?: number;
}

/** A made-up bibliography in which a few words, people and venues are common and most are rare, as in a real one. */
export function generateBibtex({ papers, largestByline = 0, collaborations = 1, mostPapers = 0 }: Shape): string {
  const random = randomNumbers(1);
  const skewed = (range: number): number => Math.floor(range * random() ** 2);
  const words = (count: number): string => Array.from({ length: count }, () => wordFor(40 + skewed(20_000))).join(' ');
  const person = (number: number): string => `${nameFor(number)}, ${nameFor(number % 997)}`;
  const entry = (at: number, authors: string[]): string => {
    const fields = {
      author: authors.join(' and '),
      title: words(6 + skewed(8)),
      journal: `Journal of ${nameFor(skewed(papers / 8))}`,
      year: 2025 - skewed(30),
      pages: `${at}--${at + 11}`,
      doi: `10.5555/generated.${at}`,
      abstract: at % 3 === 0 ? words(120) : '',
    };
    return `@article{paper${at},\n${Object.entries(fields)
      .map(([name, value]) => `  ${name} = {${value}}`)
      .join(',\n')}\n}\n`;
  };
  const entries = Array.from({ length: papers }, (_, at) => {
    const authors = new Set(Array.from({ length: 1 + skewed(7) }, () => person(1 + skewed(papers * 2))));
    return entry(at, [...authors, ...(at < mostPapers ? [person(0)] : [])]);
  });
  // A collaboration's members change a little from paper to paper.
  const large = Array.from({ length: largestByline > 0 ? collaborations : 0 }, (_, paper) =>
    entry(
      papers + paper,
      Array.from({ length: largestByline }, (_, at) => person(at + paper * 20)),
    ),
  );
  return [...entries, ...large].join('\n');
}
