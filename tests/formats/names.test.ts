import { expect, test } from 'vitest';
import { withSeparateInitials } from '../../src/formats/fields/name-forms.ts';
import {
  collaborationsIn,
  nameFromCsl,
  nameList,
  namesFromCsl,
  parseMedlineName,
  parseName,
} from '../../src/formats/fields/names.ts';
import { entry, messagesOf, namesOf, read } from './reading.ts';
import { SAMPLES } from './samples.ts';

test.each([
  ['Nell B. Oduya', { given: 'Nell B.', family: 'Oduya' }],
  ['N.B.Oduya', { given: 'N.B.', family: 'Oduya' }],
  ['Oduya N.B.', { given: 'N.B.', family: 'Oduya' }],
  ['Nell Oduya.', { given: 'Nell', family: 'Oduya' }],
  ['Femke van der Plas', { given: 'Femke', family: 'van der Plas' }],
  ['Plas, Femke van der', { given: 'Femke', family: 'van der Plas' }],
  ['Otis Pellham Jr.', { given: 'Otis', family: 'Pellham', suffix: 'Jr.' }],
  ['Pellham, Jr., Otis', { given: 'Otis', family: 'Pellham', suffix: 'Jr.' }],
  ['Pellham Jr., Otis', { given: 'Otis', family: 'Pellham', suffix: 'Jr.' }],
  ['Wei Lin 0002', { given: 'Wei', family: 'Lin', namesake: '0002' }],
  ['Nell Oduya*†', { given: 'Nell', family: 'Oduya', marks: '*†' }],
  ['Nell Oduya¹²', { given: 'Nell', family: 'Oduya' }],
  ['Nell Oduya (editor)', { given: 'Nell', family: 'Oduya' }],
  ['Wei (Will) Lin', { given: 'Wei (Will)', family: 'Lin' }],
  ['M"uller, Z.', { given: 'Z.', family: 'Müller' }],
  ['Suwardi', { family: 'Suwardi' }],
  ['林小舟', { literal: '林小舟' }],
  ['The Knot Consortium', { literal: 'The Knot Consortium' }],
  ['*', undefined],
  ['Varga IM', { given: 'IM', family: 'Varga' }],
  ['van der Plas F', { given: 'F', family: 'van der Plas' }],
  ['Pellham OT Jr', { given: 'OT', family: 'Pellham', suffix: 'Jr' }],
  ['VARGA J K', { given: 'J K', family: 'VARGA' }],
  ['Varga, IV', { given: 'IV', family: 'Varga' }],
  ['Wei LI', { given: 'Wei', family: 'LI' }],
  ['Sora KIM', { given: 'Sora', family: 'KIM' }],
  ['Marais, J. -L.', { given: 'J.-L.', family: 'Marais' }],
  ['Ana Mu~noz', { given: 'Ana', family: 'Muñoz' }],
  ['PD Dr. Imre Varga', { given: 'Imre', family: 'Varga' }],
  ['Univ.-Prof. Imre Varga', { given: 'Imre', family: 'Varga' }],
  ['Prof. Dr. med. Imre Varga', { given: 'Imre', family: 'Varga' }],
  ['Varga, Dr. Imre', { given: 'Imre', family: 'Varga' }],
  ['Imre Varga, MD, Ph.D.', { given: 'Imre', family: 'Varga' }],
  ['Imre K. Varga, M.D.', { given: 'Imre K.', family: 'Varga' }],
  ['Varga, Imre, MPH', { given: 'Imre', family: 'Varga' }],
  ['Imre Varga MD', { given: 'Imre', family: 'Varga' }],
  ['García López, MD', { given: 'MD', family: 'García López' }],
  ['Md. Rafi Hossan', { given: 'Md. Rafi', family: 'Hossan' }],
  ['Drew Varga', { given: 'Drew', family: 'Varga' }],
  ['Imre Varga <imre@example.org>', { given: 'Imre', family: 'Varga' }],
  ['Varga, Imre imre.v@example.org', { given: 'Imre', family: 'Varga' }],
  [
    'Imre Varga (https://orcid.org/0000-0002-1825-0097)',
    { given: 'Imre', family: 'Varga', orcid: '0000-0002-1825-0097' },
  ],
  ['Imre Varga (University of Kelp, Leith)', { given: 'Imre', family: 'Varga' }],
  ['Wei Lin (Will)', { given: 'Wei (Will)', family: 'Lin' }],
  ['Sora Kim (김소라)', { given: 'Sora (김소라)', family: 'Kim' }],
  ['He (何青禾), Qinghe', { given: 'Qinghe (何青禾)', family: 'He' }],
  ['Qinghe He 何青禾', { given: 'Qinghe (何青禾)', family: 'He' }],
  ['何青禾（Qinghe He）', { given: 'Qinghe (何青禾)', family: 'He' }],
  ['Ivan Belov (Иван Белов)', { given: 'Ivan (Иван Белов)', family: 'Belov' }],
  ['Иван Белов', { given: 'Иван', family: 'Белов' }],
  ['Collaboration, The Knot', { literal: 'The Knot Collaboration' }],
  ['Friends of Kelp', { literal: 'Friends of Kelp' }],
  ['Knot Team (KT)', { literal: 'Knot Team (KT)' }],
  ['Suwardi, null', { family: 'Suwardi' }],
  ['Null, Otis', { given: 'Otis', family: 'Null' }],
  ['[Anonymous]', undefined],
  ['Anon, Jack', { given: 'Jack', family: 'Anon' }],
])('the name %s', (printed, name) => {
  expect(parseName(printed)).toEqual(name);
});

test("MEDLINE's initials need no full stops", () => {
  expect(parseMedlineName('Oduya NB')).toEqual({ family: 'Oduya', given: 'NB' });
});

test('a CSL name keeps its particle and ORCID iD', () => {
  const name = {
    given: 'Femke',
    'non-dropping-particle': 'van der',
    family: 'Plas',
    ORCID: 'https://orcid.org/0000-0002-1825-0097',
  };
  expect(nameFromCsl(name)).toEqual({ given: 'Femke', family: 'van der Plas', orcid: '0000-0002-1825-0097' });
});

test.each([
  ['{Barnes and Noble} and Oduya, Nell', ['Barnes and Noble', 'Oduya, Nell']],
  ['Irene {De Santo} AND Imre\n Varga', ['De Santo, Irene', 'Varga, Imre']],
  ['De Santo, Irene Maria', ['De Santo, Irene Maria']],
  ['Otis {Pellham, Jr.}', ['Pellham, Otis, Jr.']],
  ['\\textbf{Nell Oduya} and {\\bf Imre Varga}', ['Oduya, Nell', 'Varga, Imre']],
  ['Zo{\\"e} M{\\\\"u}ller', ['Müller, Zoë']],
  ['Nell Oduya$^{1,2}$', ['Oduya, Nell']],
  ['Pellham II, Otis T', ['Pellham, Otis T, II']],
  ['Varga IM and Wang LI', ['Varga, IM', 'Wang, LI']],
  ['Nell Oduya, MD and Imre Varga', ['Oduya, Nell', 'Varga, Imre']],
  ['García López, MD and Varga, IM', ['García López, MD', 'Varga, IM']],
  ['Imre Varga, MD, PhD, MPH', ['Varga, Imre']],
  ['{He (何青禾)}, Qinghe', ['He, Qinghe (何青禾)']],
  ['山田, 太郎 and 林，小舟', ['山田, 太郎', '林, 小舟']],
  ['{芦苇、淤泥研究所} and {Knots; Ropes}', ['芦苇、淤泥研究所', 'Knots; Ropes']],
  ['{Knot Research and Rope Council}', ['Knot Research and Rope Council']],
  ['family=Plas, given=Femke, prefix=van der, useprefix=true and Imre Varga', ['van der Plas, Femke', 'Varga, Imre']],
  ['useprefix=false and given={Otis T.}, family=Pellham, suffix=Jr.', ['Pellham, Otis T., Jr.']],
  ['given=Ivan, patronymic=Ilich, family=Belov', ['Belov, Ivan Ilich']],
  ['"family={Knots and Sons, Inc.}"', ['Knots and Sons, Inc.']],
])('the BibTeX list %j is read in silence', (author, names) => {
  const { records, diagnostics } = read(entry('a', { author }));
  expect(namesOf(records[0]!.facts.authors)).toEqual(names);
  expect(diagnostics).toEqual([]);
});

test.each([
  ['N. Oduya, I. Varga', ['Oduya, N.', 'Varga, I.'], 'not separated by one "and"'],
  [
    'Nell Oduya, Imre Varga, and Ute Brandl',
    ['Oduya, Nell', 'Varga, Imre', 'Brandl, Ute'],
    'not separated by one "and"',
  ],
  ['Oduya, N., Varga, I.', ['Oduya, N.', 'Varga, I.'], 'not separated by one "and"'],
  ['Oduya, N.; Varga, I.', ['Oduya, N.', 'Varga, I.'], 'not separated by one "and"'],
  ['Oduya, N.andVarga, I.', ['Oduya, N.', 'Varga, I.'], 'not separated by one "and"'],
  ['Oduya, N. and  and Varga, I.', ['Oduya, N.', 'Varga, I.'], 'an "and" too many'],
  ['Oduya, N., and Varga, I.', ['Oduya, N.', 'Varga, I.'], 'Stray punctuation'],
  ['Oduya NK, Varga I', ['Oduya, NK', 'Varga, I'], 'not separated by one "and"'],
  ['Oduya NK, Varga I, et al.', ['Oduya, NK', 'Varga, I'], 'not separated by one "and"'],
  ['Nell Oduya, PhD, Imre Varga, MD, Ute Brandl', ['Oduya, Nell', 'Varga, Imre', 'Brandl, Ute'], 'not separated'],
  ['N. Oduya for the Knot Collaboration', ['Oduya, N.', 'Knot Collaboration'], 'not separated by one "and"'],
  ['何青禾，周望川、김소라', ['何青禾', '周望川', '김소라'], 'not separated by one "and"'],
  ['{N. Oduya and I. Varga}', ['Oduya, N.', 'Varga, I.'], 'would make it one name'],
  ['N. Oduya et al.', ['Oduya, N.'], 'read as "and others"'],
  ['N. {Oduya et al.}', ['Oduya, N.'], 'read as "and others"'],
  ['N. Oduya {\\em et al.}', ['Oduya, N.'], 'read as "and others"'],
])('the BibTeX list %j is mended', (author, names, message) => {
  const sources = read(entry('a', { author }));
  expect(namesOf(sources.records[0]!.facts.authors)).toEqual(names);
  expect(sources.records[0]!.facts.authors?.truncated ?? false).toBe(author.includes('et al'));
  expect(messagesOf(sources, 'mended')).toEqual([expect.stringContaining(message)]);
});

test.each([
  ['Varga IM', undefined],
  ['Dr. Imre Varga', undefined],
  ['family=Varga, given=Imre', undefined],
  ['Varga, Imre and Anonymous', 'Varga, Imre and Anonymous'],
  ['Zo{\\"e} C{\\^o}t{\\\'e}', 'Zo{\\"e} C{\\^o}t{\\\'e}'],
])('the citation keeps %j as typed only if BibTeX reads it rightly', (author, kept) => {
  const fields = new Map(read(entry('a', { author })).records[0]!.typed!.fields);
  expect(fields.get('author') || undefined).toBe(kept);
});

test.each([
  ['Varga, Imre; Brandl, Ute', ['Varga, Imre', 'Brandl, Ute']],
  ['Imre Varga and Ute Brandl', ['Varga, Imre', 'Brandl, Ute']],
  ['Varga, I., Brandl, U., & Oduya, N.', ['Varga, I.', 'Brandl, U.', 'Oduya, N.']],
  ['Varga IM, Brandl U, Wang LI', ['Varga, IM', 'Brandl, U', 'Wang, LI']],
  ['Kelp Resources and Services Administration', ['Kelp Resources and Services Administration']],
  ['Knot Group, Kelp University, Port Leith', ['Knot Group, Kelp University, Port Leith']],
])('one line of a list reads %j', (line, names) => {
  expect(namesOf(nameList([line]))).toEqual(names);
});

test.each(['others', 'et al.', 'Anonymous', 'Anon.', '[No author name available]', '佚名'])(
  '%j marks a list as cut, and is nobody',
  (text) => {
    const cut = { names: [{ family: 'Varga', given: 'Imre' }], truncated: true };
    expect(nameList(['Imre Varga', text])).toEqual(cut);
    expect(namesFromCsl(['Imre Varga', { family: text }])).toEqual(cut);
    expect(read(entry('a', { author: `Imre Varga and {${text}}` })).records[0]!.facts.authors).toEqual(cut);
  },
);

// The names of dblp's D2R pages are parts of addresses.
test.each(Object.keys(SAMPLES).filter((format) => format !== 'dblp-d2r'))('%s keeps an "et al."', (format) => {
  const text = SAMPLES[format].text
    .replace(/Zo(?:ë|&#235;|&euml;|\\xEB) (?=M)|(?<=ller), ?Zoë|Zoë/g, '')
    .replace(/M(?:ü|&uuml;)ller(?: 0002)?/g, 'et al.');
  const { authors } = read(text).records[0]!.facts;
  expect([namesOf(authors), authors?.truncated]).toEqual([['Oduya, Nell'], true]);
});

test.each([
  ['* Equal ✉ Corresponding', { '*': 'Equal', '✉': 'Corresponding' }],
  ['† Wrote the C# code # Joint', { '†': 'Wrote the C# code', '#': 'Joint' }],
  ['See * below', undefined],
])('the annotation %j explains the marks %j', (annotation, legend) => {
  expect(read(entry('a', { author: 'Nell Oduya* and Imre Varga†', annotation })).records[0]!.facts.legend).toEqual(
    legend,
  );
});

test.each([
  [{ given: 'The Knot', family: 'Consortium' }, { literal: 'The Knot Consortium' }],
  [
    { given: 'Dr. Imre', family: 'Varga PhD' },
    { given: 'Imre', family: 'Varga' },
  ],
  [
    { given: 'MD', family: 'García López' },
    { given: 'MD', family: 'García López' },
  ],
  [
    { given: 'Qinghe', family: 'He (何青禾)' },
    { given: 'Qinghe (何青禾)', family: 'He' },
  ],
])('the CSL name %j', (parts, name) => {
  expect(nameFromCsl(parts)).toEqual(name);
});

test.each([
  ['Varga', 'IM', 'I. M.'],
  ['Varga', 'JAM', 'J. A. M.'],
  ['Varga', 'Imre KL', 'Imre K. L.'],
  ['VARGA', 'JF', 'J. F.'],
  ['VARGA', 'IDA', 'IDA'],
  ['VARGA', 'ADAM', 'ADAM'],
  ['БЕЛОВ', 'ИВАН', 'ИВАН'],
  ['Белов', 'ИА', 'И. А.'],
  ['Varga', 'Imre III', 'Imre III'],
])('%s, %s has the initials %s', (family, given, separated) => {
  expect(withSeparateInitials({ family, given }).given).toBe(separated);
});

test('each collaboration that signs a paper is an author', () => {
  expect(namesOf(collaborationsIn('KNOT, Rope Consortium'))).toEqual(['KNOT Collaboration', 'Rope Consortium']);
});

test('braces that a script left around a family name mark it', () => {
  expect(parseName('F. {Abu Plas}')).toEqual({ family: 'Abu Plas', given: 'F.' });
});
