import { expect, test } from 'vitest';
import { toCitable } from '../../src/cite/citable.ts';
import { formatReferences } from '../../src/cite/formatted.ts';
import { BUILT_IN_STYLES } from '../../src/cite/styles.ts';
import { catalogOf } from '../catalog/building.ts';
import { entry, type Fields } from '../formats/reading.ts';

function formatted(style: string, fields: Fields, type?: string, bold = '') {
  const { works } = catalogOf(entry('a', { title: 'Knots', ...fields }, type));
  const items = works.map((work) => toCitable(work, ({ title }) => title === bold));
  return formatReferences(items, style)[0]!;
}

const KINDS: [Fields, string][] = [
  [{ volume: 4, number: 2, pages: '101--109', month: 'mar', doi: '10.5555/knots' }, 'article'],
  [{ pages: '1--9', publisher: 'Rope Press' }, 'inproceedings'],
  [{ booktitle: undefined, publisher: 'Rope Press', address: 'Leith', edition: 2 }, 'book'],
  [{ booktitle: undefined, school: 'Rope College', author: 'Nell Oduya' }, 'phdthesis'],
  [{ journal: 'arXiv:2001.01234' }, 'article'],
];

const EXPECTED = {
  ieee: [
    'N. Oduya and I. Varga, “Knots,” Journal of Knots, vol. 4, no. 2, pp. 101–109, Mar. 2020, doi: 10.5555/knots.',
    'N. Oduya and I. Varga, “Knots,” in Symposium on Ropes, 2020, pp. 1–9.',
    'N. Oduya and I. Varga, Knots, 2nd ed. Leith: Rope Press, 2020.',
    'N. Oduya, “Knots,” PhD thesis, Rope College, 2020.',
    'N. Oduya and I. Varga, “Knots,” 2020, arXiv:2001.01234. [Online]. Available: https://arxiv.org/abs/2001.01234',
  ],
  acm: [
    'Nell Oduya and Imre Varga. 2020. Knots. Journal of Knots 4, 2 (Mar. 2020), 101–109. https://doi.org/10.5555/knots',
    'Nell Oduya and Imre Varga. 2020. Knots. In Symposium on Ropes. Rope Press, 1–9.',
    'Nell Oduya and Imre Varga. 2020. Knots (2nd ed.). Rope Press, Leith.',
    'Nell Oduya. 2020. Knots. PhD thesis. Rope College.',
    'Nell Oduya and Imre Varga. 2020. Knots. arXiv:2001.01234. https://arxiv.org/abs/2001.01234',
  ],
  nature: [
    'Oduya, N. & Varga, I. Knots. Journal of Knots 4, 101–109 (2020).',
    'Oduya, N. & Varga, I. Knots. In Symposium on Ropes 1–9 (Rope Press, 2020).',
    'Oduya, N. & Varga, I. Knots 2nd edn (Rope Press, 2020).',
    'Oduya, N. Knots. PhD thesis, Rope College (2020).',
    'Oduya, N. & Varga, I. Knots. Preprint at https://arxiv.org/abs/2001.01234 (2020).',
  ],
  chicago: [
    'Oduya, Nell, and Imre Varga. 2020. “Knots.” Journal of Knots 4 (2): 101–9. https://doi.org/10.5555/knots.',
    'Oduya, Nell, and Imre Varga. 2020. “Knots.” In Symposium on Ropes, 1–9. Rope Press.',
    'Oduya, Nell, and Imre Varga. 2020. Knots. 2nd ed. Rope Press.',
    'Oduya, Nell. 2020. “Knots.” PhD thesis, Rope College.',
    'Oduya, Nell, and Imre Varga. 2020. “Knots.” Preprint, arXiv:2001.01234. https://arxiv.org/abs/2001.01234.',
  ],
};

test.each(['ieee', 'acm', 'nature', 'chicago'])(
  '%s cites an article, a conference paper, a book, a thesis and a preprint',
  (style) => {
    expect(KINDS.map(([fields, type]) => formatted(style, fields, type).text)).toEqual(EXPECTED[style]);
  },
);

test.each(BUILT_IN_STYLES)('%s sets one author in bold, and changes no word for it', (style) => {
  const { html, text } = formatted(
    style,
    { author: 'Nell Oduya and Jean-Luc de Varga' },
    'article',
    'Jean-Luc de Varga',
  );
  expect(html.match(/(?<=<b>).*?(?=<\/b>)/g)).toEqual([expect.stringMatching(/^(?=.*J)(?=.*de).*Varga/)]);
  expect(text).toBe(formatted(style, { author: 'Nell Oduya and Jean-Luc de Varga' }).text);
});

test.each(BUILT_IN_STYLES)("%s keeps a title's maths and italics", (style) => {
  const { html } = formatted(style, { title: String.raw`Knots of \emph{E. coli} in $O(n^2)$` });
  expect(html).toMatch(/Knots of <i>E\. coli<\/i> in <math>.*<msup>/);
});
