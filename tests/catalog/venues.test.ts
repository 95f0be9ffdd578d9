import { describe, expect, test } from 'vitest';
import { advise } from '../../src/catalog/advice.ts';
import type { DeclaredVenue } from '../../src/catalog/declarations.ts';
import type { JOINING_RULES } from '../../src/catalog/venues/joining-rules.ts';
import { entry, type Fields } from '../formats/reading.ts';
import { catalogOf, pathsOf } from './building.ts';

/** A journal's name, or the fields of an entry. */
type Cited = string | Fields;

const at = (booktitle: string, fields: Fields = {}): Fields => ({ booktitle, ...fields });
const bibOf = (venues: Cited[]): string =>
  venues
    .map((venue, number) => {
      const fields = typeof venue === 'string' ? { journal: venue, volume: 7 } : venue;
      return entry(
        `k${number}`,
        { title: `Paper ${number}`, ...fields },
        fields.booktitle ? 'inproceedings' : 'article',
      );
    })
    .join('');
const declare = (name: string, aliases: string[] = []): DeclaredVenue => ({ name, aliases, dblp: [] });
const titlesOf = (cited: Cited[], venues: DeclaredVenue[] = []): string[] =>
  catalogOf(bibOf(cited), { venues }).venues.map(({ title }) => title);

/** A row for each rule: names that it joins, and names that look as much alike and are two venues. */
const EXAMPLES: Record<keyof typeof JOINING_RULES, { one: Cited[]; two: Cited[] }> = {
  "one ISSN, or one journal's DOIs": {
    one: [
      { journal: 'Rope Science: Fibres and Yarns', issn: '1234-5679' },
      { journal: 'Rope Science', issn: '1234-5679' },
    ],
    two: [
      { journal: 'Rope Science', issn: '1234-5679' },
      { journal: 'Knot Letters', issn: '1234-5679' },
    ],
  },
  'one acronym and much the same words': {
    one: [at('Conference on Rope Design and Testing (RDT)'), at('Symposium on Rope Design (RDT 2019)')],
    two: [at('International Conference on Rope Mining (ICRM)'), at('Industrial Conference on Rope Mining (ICRM)')],
  },
  'a typo, a plural or another ending': {
    one: [
      'Journal of Applied Knot Langauges',
      'Journal of Applied Knot Languages',
      'Journal of Applied Knots Languages',
    ],
    two: ['Journal of Ethology', 'Journal of Ethnology'],
  },
  'a subtitle that only describes': {
    one: ['Rope Research', 'Rope research : official journal of the Rope Society'],
    two: ['Circulation', 'Circulation: Heart Failure'],
  },
  'the theme or the town of one edition': {
    one: [at('Symposium on Ropes: Ties that Bind'), at('Symposium on Ropes, Bergen')],
    two: [at('Conference on Systems, Man and Knots'), at('Conference on Systems, Signals and Ropes')],
  },
  "a volume's subtitle": {
    one: [at('Ropes, Knots and Twine: Theory'), at('Ropes, Knots and Twine - Selected Essays')],
    two: [at('Rope Learning: Theory'), at('Rope Learning: A Handbook')],
  },
  'with and without "Proceedings of"': {
    one: [at('Proceedings of Sense and Twine'), at('Sense and Twine')],
    two: ['Proceedings of the Rope Society', 'Rope Society'],
  },
  'fewer sponsors or trappings': {
    one: [at("ACM SIGROPE Int'l Conf. on Rope Design"), at('Conference on Rope Design'), at('Rope Design')],
    two: [at('Conference on Rope Design'), at('Workshop on Rope Design')],
  },
  'one long subject': {
    one: [at('ACM Conference on Rope Design and Knot Testing'), at('IEEE Symposium on Knot Testing and Rope Design')],
    two: [at('Conference on Applied Rope Design'), at('Symposium on Applied Rope Design')],
  },
  'a periodical without its sponsor': {
    one: ['ACM Transactions on Ropes', 'Transactions on Ropes'],
    two: ['SIAM Journal on Rope Computing', 'Journal of Rope Computing'],
  },
  'an abbreviation': {
    one: ['J. Comput. Knots', 'J Comp Knots', 'Journal of Comput. Knots', 'The Journal of Computational Knots'],
    two: ['Phys. Rev. A', 'Physical Review Applied'],
  },
  'an acronym alone, and the name that carries it': {
    one: [at('TWINE'), at('Symposium on Ropes (TWINE)')],
    two: [at('TWINE'), at('Symposium on Ropes, Companion (TWINE)')],
  },
  'an acronym alone, and the name that spells it': {
    one: [at('Proc. ICRD 2019'), at('ICRD'), at('International Conference on Rope Design')],
    two: ['BMJ', 'Bali Medical Journal'],
  },
  'an acronym with and without a sponsor': {
    one: [at('ACM ROPE'), at('ROPE 2019')],
    two: [at('ROPE'), at('ROPE Workshops')],
  },
};

describe.each(Object.entries(EXAMPLES))('%s', (_, { one, two }) => {
  test('gives one page', () => {
    expect(titlesOf(one)).toHaveLength(1);
  });

  test('does not join two venues', () => {
    expect(titlesOf(two)).toHaveLength(2);
  });
});

test.each<[Cited[], string]>([
  [[at('3rd Symposium on Ropes (ROPE 2019)'), at('Proc. 4th Symposium on Ropes'), at('ROPE')], 'Symposium on Ropes'],
  [
    ['IEEE TKRS, (arXiv version)', 'IEEE Transactions on Knotted Rope Systems'],
    'IEEE Transactions on Knotted Rope Systems',
  ],
  [['Natl. Knot Rev.', 'National Knot Review'], 'National Knot Review'],
  [['Lancet Oncol', 'Lancet Oncol', 'LANCET ONCOLOGY', 'The Lancet Oncology'], 'The Lancet Oncology'],
  [['Knotica D', 'Knotica D: Nonlinear Tangles'], 'Knotica D'],
  [
    ['Proc. Natl. Acad. Sci. U.S.A.', 'PNAS', 'Proceedings of the National Academy of Sciences'],
    'Proceedings of the National Academy of Sciences',
  ],
  [['Twine (Basel, Switzerland)', 'Twine (Basel)', 'Twine'], 'Twine'],
  [[at('Rope Systems II'), at('Rope Systems III'), at('Rope Systems 12')], 'Rope Systems'],
])('%j have the page %j', (cited, title) => {
  expect(titlesOf(cited)).toEqual([title]);
});

test.each<Cited[]>([
  ['Knot Review', 'Knot Review A', 'Knot Review B'],
  ['Transactions on Ropes I', 'Transactions on Ropes II'],
  ['Cell', 'Cells'],
  ['New York', 'The New Yorker'],
  ['Sociology', 'On Sociology'],
  ['Health Policy', 'Healthcare Policy'],
  ['Journal of Physiology', 'Journal of Psychology', 'Journal of Psychophysiology'],
  ['Chem. Res.', 'Chemical Reviews'],
  ['J. Comp.', 'Journal of Computing', 'Journal of Complexity'],
  ['Journal of Knots', 'International Journal of Knots', 'SIAM Journal on Knots'],
  ['Arch. Knots (Basel)', 'Arch. Knots (Brno)'],
  ['Chemistry', 'Chemistry - A European Journal', 'Chemistry - An Asian Journal'],
  ['Rope Learning', at('International Conference on Rope Learning')],
  [at('Symposium on Ropes (ROPE)'), at('Symposium on Ropes Workshops (ROPE)')],
  [at('Conference on Rope Mining'), at('IEEE Conference on Rope Mining'), at('SIAM Conference on Rope Mining')],
  [at('European Conference on Ropes'), at('International Conference on Ropes')],
  ['Twine 2000', 'Twine'],
  [at('ROPE 2025 Workshop - WET: Knots in Water'), at('ROPE 2025 Workshop - DRY: Sails and Hulls')],
])('%j and %j stay apart', (...cited) => {
  expect(titlesOf(cited)).toHaveLength(cited.length);
});

test('a slip in a short name joins it only where one paper makes it and several do not', () => {
  const [usual, slip] = ['Knots & Mathematics', 'Knots & Maathematics'];
  expect(titlesOf([usual, usual, usual, slip])).toEqual([usual]);
  expect(titlesOf([usual, usual, slip, slip])).toHaveLength(2);
});

test("a special issue's acronym is not the journal's", () => {
  const cited = [...Array<string>(10).fill('Journal of Knots'), 'Journal of Knots (TWINE 2019)'];
  expect(catalogOf(bibOf(cited)).venues).toMatchObject([{ title: 'Journal of Knots', short: undefined }]);
});

test("a year in a name is an edition only if it is near the paper's", () => {
  expect(titlesOf([at('Twine Days 2019'), at('Ropes of Europe 1950')])).toEqual(['Ropes of Europe 1950', 'Twine Days']);
});

test.each([
  'PhD thesis, University of Bergen',
  'Technical Report 12',
  'Twine University Press',
  'https://example.org/a',
])('%j, typed for a journal, gets no page', (journal) => {
  expect(titlesOf([{ journal }, { journal: 'Bergen University Law Review' }])).toEqual([
    'Bergen University Law Review',
  ]);
});

describe('a book series', () => {
  test('is no venue, unless it is declared as one', () => {
    expect(titlesOf(['Lecture Notes in Rope Science', 'Knot Letters'])).toEqual(['Knot Letters']);
    expect(titlesOf(['Lecture Notes in Rope Science'], [declare('Lecture Notes in Rope Science')])).toHaveLength(1);
  });

  test('is known by the papers that cite it as their series', () => {
    const inSeries = { series: 'Studies in Cordage' };
    expect(titlesOf(['Studies in Cordage', at('Hemp', inSeries), at('Sisal', inSeries)])).toEqual(['Hemp', 'Sisal']);
  });
});

describe('a declared venue', () => {
  test('takes in its aliases, in any year', () => {
    const declared = { ...declare('Symposium on Ropes', ['Twine Days']), short: 'ROPE' };
    const { venues } = catalogOf(bibOf([at('Twine Days 2019'), at("ROPE'19")]), { venues: [declared] });
    expect(venues.map(({ title, short, works }) => [title, short, works.length])).toEqual([
      ['Symposium on Ropes', 'ROPE', 2],
    ]);
  });

  test('may be named again by a later entry', () => {
    const entries = [declare('Hemp', ['Jute']), declare('Sisal', ['Flax']), declare('Sisal', ['Hemp'])];
    expect(titlesOf(['Hemp', 'Jute', 'Sisal', 'Flax'], entries)).toEqual(['Sisal']);
  });

  test('keeps apart what the rules would join', () => {
    const names = ['Symposium on Ropes', 'Symposium on Ropes, Industry Track'];
    expect(
      titlesOf(
        names.map((name) => at(name)),
        names.map((name) => declare(name)),
      ),
    ).toEqual(names);
  });
});

describe('an address', () => {
  test.each([
    [at('XIV Symposium on Ropes'), '/venues/xiv-symposium-on-ropes/'],
    [at('Rope Systems 12'), '/venues/rope-systems-12/'],
    ['Lecture Notes in Rope Science', '/venues/lecture-notes-in-rope-science/'],
  ])('that the first release gave %j still leads on', (cited, path) => {
    expect(pathsOf(catalogOf(bibOf([cited])))).toContain(path);
  });

  test.each<[Cited, Cited]>([
    ['J. Appl. Knots', 'Journal of Applied Knots'],
    [at('ICRD'), at('International Conference on Rope Design')],
    [{ journal: 'Twine 2020' }, { journal: 'Twine 2020', year: 2001 }],
    [at('Rope Systems II'), 'Rope Systems II'],
  ])('of %j outlives the coming of %j', (first, second) => {
    const before = pathsOf(catalogOf(bibOf([first])));
    expect(pathsOf(catalogOf(bibOf([first, second])))).toEqual(expect.arrayContaining(before));
  });
});

test.each([
  [['ACM Knot Notices', 'Knot Notices'], 1],
  [['Rope Construction', 'International Conference on Rope Construction'], 1],
  [['Journal of Rope Construction', 'Conference on Rope Construction'], 0],
  [['Journal of Knot Physics A', 'Journal of Knot Physics B'], 0],
])('of %j, check suggests %i pairs', (names, count) => {
  expect(advise(catalogOf(bibOf(names))).filter(({ code }) => code === 'similar-venues')).toHaveLength(count);
});
