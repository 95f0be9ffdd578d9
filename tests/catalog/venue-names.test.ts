import { expect, test } from 'vitest';
import { NAME_RULES } from '../../src/catalog/venues/name-rules.ts';
import { parseVenueName } from '../../src/catalog/venues/parse.ts';

const ROPES = 'Symposium on Ropes';

/** A row for each rule: a name as printed, its title, and its acronym. */
const EXAMPLES: Record<keyof typeof NAME_RULES, [printed: string, title: string, acronym?: string]> = {
  'editors before it': ['In N. Oduya and I. Varga, editors, Rope Craft', 'Rope Craft'],
  'a lead-in': [`To appear in ${ROPES}`, ROPES],
  'a remark': ['Journal of Knots, forthcoming', 'Journal of Knots'],
  'editors after it': ['Rope Craft, N. Oduya and I. Varga (eds.), Twine Press', 'Rope Craft'],
  'a book series after it': ['Rope Craft, Lecture Notes in Physics', 'Rope Craft'],
  'the event that hosts it': ['Workshop on Twine, co-located with ROPE 2019', 'Workshop on Twine'],
  "a workshop's host": ['Workshop on Twine at ROPE 2019', 'Workshop on Twine'],
  'a volume before it': [`Volume 2A: ${ROPES}`, ROPES],
  'a volume, an issue or pages after it': ['Journal of Knots, Vol. 30, Issue 4, pp. 1998-2004', 'Journal of Knots'],
  'a subject filed first': [
    'Knots, Ropes and Twine, IEEE Transactions on',
    'IEEE Transactions on Knots, Ropes and Twine',
  ],
  'the title of the book that holds the proceedings': [`Loose Ends: Proceedings of the ${ROPES}`, ROPES],
  'a place or a year in brackets': ['Rope theory (Bergen, 1983)', 'Rope theory'],
  'a medium or a run in brackets': ['Ann. of Knots (2)', 'Ann. of Knots'],
  'an acronym in brackets': [`${ROPES} (ROPE'19)`, ROPES, 'ROPE'],
  'an acronym and edition before it': [`ROPE '09: ${ROPES}`, ROPES, 'ROPE'],
  'an acronym and edition after it': [`${ROPES}, ROPE 2019, Phoenix, AZ, USA, June 23-26, 2019`, ROPES, 'ROPE'],
  'a date': [`${ROPES}, 3-5 July`, ROPES],
  'the year of a citation': [`${ROPES}, 2008. Twine Press`, ROPES],
  'bare numbers after it': ['Knot Review E 92, 043017', 'Knot Review E'],
  'what is left of a citation': ['Journal of Knots, /186', 'Journal of Knots'],
  'a note on its papers': [`${ROPES}, Revised Selected Papers`, ROPES],
  'a part of the proceedings': [`${ROPES}, Proceedings, Part II`, ROPES],
  'a track': [`${ROPES}: Industry Track`, ROPES],
  'a publisher after it': ['Rope Craft, Twine University Press', 'Rope Craft'],
  'the institution that hosts it': [`${ROPES}, University of Bergen`, ROPES],
  'a town and country': [`${ROPES}, Den Helder, The Netherlands`, ROPES],
  'an acronym after it': [`${ROPES} - SoR`, ROPES, 'SoR'],
  'an acronym before it': ['PAKT: Papers on Applied Knot Theory', 'Papers on Applied Knot Theory', 'PAKT'],
  'its initials after it': ['Int. Knot Res. Not. IKRN', 'Int. Knot Res. Not.', 'IKRN'],
  'a year': ['IEEE 2014 Rope Days', 'IEEE Rope Days'],
  'an ordinal': ['25th Meshing Roundtable', 'Meshing Roundtable'],
  'an ordinal in words': [`Twenty-First ${ROPES}`, ROPES],
  'an ordinal in Roman numerals': ['XXIV Congreso Nacional de Cuerdas', 'Congreso Nacional de Cuerdas'],
  'the word "annual"': [`Annual ${ROPES}`, ROPES],
  'the word "proceedings"': [`Proc. of the ${ROPES}`, ROPES],
  'a sponsor filed last': ['Knot Magazine, IEEE', 'IEEE Knot Magazine'],
  "the stray word in ACM's titles": ['ACM on Conference on Ropes', 'ACM Conference on Ropes'],
  'an article before an event': [`The ${ROPES}`, ROPES],
  'a number that is too high for a section': ['Advances in Rope Systems XXVI', 'Advances in Rope Systems'],
  'any other number': ['ROPE-6', 'ROPE', 'ROPE'],
};

test.each(Object.entries(EXAMPLES))('a name loses %s', (rule, [printed, title, acronym]) => {
  expect(printed).toMatch(new RegExp(NAME_RULES[rule as keyof typeof NAME_RULES].pattern));
  expect(parseVenueName(printed)).toMatchObject({ title, acronym });
});

test.each([
  [`Proceedings of the 51st Annual ${ROPES} (Volume 1: Long Papers)`, ROPES],
  ['Rope Computing (RC), 2010 8th IEEE Workshop on', 'IEEE Workshop on Rope Computing'],
  ['Proceedings of ROPE97', 'ROPE'],
  ['IEEE TKR, (arXiv version)', 'IEEE TKR'],
  [`${ROPES} (oral, acceptance rate 12%)`, ROPES],
  [`Proceedings of 2011 International ${ROPES}`, `International ${ROPES}`],
  ['KNOT 2002, 5th International Conference', 'KNOT, International Conference'],
])('%s is %s', (printed, title) => {
  expect(parseVenueName(printed).title).toBe(title);
});

test.each(['Physical Review X', 'Journal de Physique IV', 'Perkin Transactions 2', 'Limnology 2000'])(
  '%s keeps its number, where its papers show that it is no edition',
  (printed) => {
    expect(parseVenueName(printed, true).title).toBe(printed);
  },
);

test.each([
  'Proceedings of the IEEE',
  'Proceedings of the ACM on Knots, Ropes, and Twine',
  'Proceedings of the Royal Rope Society A',
  'Annual Review of Knots',
  'In Vivo',
  'First Monday',
  'Third World Quarterly',
  'Nineteenth-Century Music',
  '21st Century Rope Studies',
  'Conference on First-Order Logic',
  'Second Language Research Forum',
  'Conference on Europe after 1945',
  'Ropemaking in Britain, 1914–1918',
  'F1000Research',
  '2D Materials',
  'Web 2.0',
  'Circulation: Heart Failure',
  'Journal of Physics: Conference Series',
  'IEEE Transactions on Very Large Scale Integration Systems',
  'GEOCHEMISTRY, GEOPHYSICS, GEOSYSTEMS',
  'Geological Society, London, Special Publications',
  '中国科学',
])('%s is left whole', (printed) => {
  expect(parseVenueName(printed).title).toBe(printed);
});
