import wrapAnsi from 'wrap-ansi';
import { groupBy, sortBy } from '../../support/collections.ts';
import { type Code, CODES, type Diagnostic, severityOf } from '../../support/diagnostic.ts';
import { numeral } from '../../support/phrases.ts';
import { examplesOf, formatCase, formatFix, formatHeading, ordered, type Style, styler } from '../report.ts';

const SCREEN = { rows: 24, columns: 100 };
const LONGEST_MESSAGE = 280;
const MOST_EXAMPLES = 5;

/** After the errors: a hidden paper at risk, then what a visitor would notice first. The other kinds follow. */
const FIRST: Code[] = [
  'fragile-reference',
  'empty-site',
  'similar-people',
  'ambiguous-name',
  'doubtful-member',
  'idle-member',
  'topicless-site',
  'retracted',
  'possible-duplicate',
  'damaged-record',
  'misplaced-file',
  'dead-link',
  'missing-file',
];
const BY_IMPORTANCE = [...new Set([...CODES.filter((code) => severityOf(code) === 'error'), ...FIRST, ...CODES])];

const HOW_TO = [
  'See one [kind] in full with --only NAME, and everything with --all.',
  'Write the fix of a [kind] or a [case] with --fix NAME, or silence it with --dismiss NAME.',
];

interface Options {
  /** The names of the group's members, whose cases lead their kind. */
  members: string[];
  /** The sentences that are printed last, and must fit as well. */
  summary: string[];
  colour?: boolean;
}

/** One kind, as rows of the screen. */
interface Item {
  /** How it is mentioned if it finds no room. */
  mention: string;
  heading: string[];
  /** Some cases, and then the fix of the last. The first is always shown, and the rest as far as there is room. */
  details: string[][];
  remedy: string[];
}

/** As much as fits on one screen, most important first. */
export function formatToDo(diagnostics: Diagnostic[], { members, summary, colour = false }: Options): string {
  const isAboutMember = ({ message }: Diagnostic): boolean => members.some((name) => message.includes(name));
  const kinds = groupBy(ordered(diagnostics), ({ code }) => code);
  const items = BY_IMPORTANCE.filter((code) => kinds.has(code)).map((code) =>
    itemOf(
      sortBy(kinds.get(code) ?? [], (each) => Number(!isAboutMember(each))),
      styler(colour),
    ),
  );
  const closing = summary.join(' ').length > SCREEN.columns ? summary : [summary.join(' ')];
  const ending = [...(items.length > 0 ? ['', ...HOW_TO] : []), ...closing.flatMap((text) => rowsOf(text))];
  return [...fill(items, SCREEN.rows - ending.length), ...ending].join('\n');
}

function itemOf(cases: Diagnostic[], style: Style): Item {
  const [{ code, remedy }] = cases as [Diagnostic];
  const examples = examplesOf(cases, MOST_EXAMPLES);
  return {
    mention: `${code} (${numeral(cases.length)})`,
    heading: rowsOf(formatHeading(cases, style, { named: true })),
    details: [
      ...examples.map((each) =>
        rowsOf(formatCase(each, style, { named: true, longest: LONGEST_MESSAGE }), '  ', '    '),
      ),
      ...examples
        .slice(-1)
        .map((each) => formatFix(each, style).flatMap((row) => wrap(row, SCREEN.columns, { trim: false }))),
    ],
    remedy: rowsOf(remedy, '  '),
  };
}

/** Shows as many kinds as it can with one example each, and gives the rows that are left to further details. */
function fill(items: Item[], room: number): string[] {
  const layOut = (counts: number[]): string[] => [
    ...items
      .slice(0, counts.length)
      .flatMap(({ heading, details, remedy }, at) => [...heading, ...details.slice(0, counts[at]).flat(), ...remedy]),
    ...mentionsOf(items.slice(counts.length)),
  ];
  const fits = (counts: number[]): boolean => layOut(counts).length <= room;
  const choices = items.map((_, at) => Array<number>(at + 1).fill(1));
  let counts = choices.findLast(fits) ?? choices[0] ?? [];
  for (let count = 2; count <= MOST_EXAMPLES + 1; count++)
    for (const at of counts.keys()) if (fits(counts.with(at, count))) counts = counts.with(at, count);
  return layOut(counts);
}

function mentionsOf(items: Item[]): string[] {
  return items.length > 0 ? rowsOf(`Also: ${items.map(({ mention }) => mention).join(', ')}.`, '', '  ') : [];
}

function rowsOf(text: string, indent = '', hanging = indent): string[] {
  return wrap(text, SCREEN.columns - hanging.length).map((row, at) => (at === 0 ? indent : hanging) + row);
}

function wrap(text: string, columns: number, { trim = true } = {}): string[] {
  return wrapAnsi(text, columns, { hard: true, trim }).split('\n');
}
