import * as fc from 'fast-check';
import { entry } from '../formats/reading.ts';

// Each family holds names that are near one another: fuller, shorter, mistyped, or someone else's.
const FAMILIES = [
  [
    'Wolfgang A. Quast',
    'Wolfgang Quast',
    'Wolfang A. Quast',
    'Wolf Quast',
    'W. A. Quast',
    'W. Quast',
    'Walter Quast',
    'Quast Wolfgang',
  ],
  ['Nell B. Oduya', 'Nell C. Oduya', 'Nell Oduya', 'Noah Oduya', 'N. Oduya', 'Oduya NB', 'Nell Oduya-Brandl'],
  ['Wei Lin 0001', 'Wei Lin 0002', 'Wei Lin', 'W. Lin', 'Wei Lin (林伟)', 'Wei Lin (林薇)', 'Wen Lin'],
  ['García López, Ana', 'Ana García López', 'García, Ana', 'García López, A.', 'Alba García', 'A. García'],
];
const ORCIDS = ['0000-0002-1825-0097', '0000-0001-5109-3700'];
export const SUBJECTS = ['Reeds', 'Silt', 'Tides', 'Dunes', 'Eels', 'Locks', 'Weirs', 'Buoys', 'Dykes'];

/** The BibTeX entries of a small group whose names are easily confused, and perhaps the name of one member. */
export const group = fc.constantFrom(...FAMILIES).chain((names) => {
  const name = fc.constantFrom(...names);
  const orcid = fc.oneof(
    { arbitrary: fc.constant(undefined), weight: 7 },
    { arbitrary: fc.constantFrom(...ORCIDS), weight: 1 },
  );
  const author = fc.tuple(name, orcid).map(([name, orcid]) => (orcid ? `${name} (https://orcid.org/${orcid})` : name));
  const authors = fc
    .tuple(author, fc.subarray(['Imre Varga', 'Ute Brandl'], { minLength: 1 }))
    .map((names) => names.flat().join(' and '));
  const editor = fc.oneof({ arbitrary: fc.constant(undefined), weight: 4 }, { arbitrary: author, weight: 1 });
  const papers = fc.array(fc.record({ author: authors, editor }), { minLength: 4, maxLength: SUBJECTS.length });
  return fc.record({
    entries: papers.map((all) => all.map((fields, at) => entry(`k${at}`, { ...fields, title: SUBJECTS[at] }))),
    member: fc.option(name, { freq: 2 }),
  });
});
