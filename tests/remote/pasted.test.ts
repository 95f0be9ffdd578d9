import { expect, test } from 'vitest';
import { parsePasted } from '../../src/remote/add/pasted.ts';

const BIBTEX = '@article{a,\n  title = {Knots},\n  doi = {10.5555/knots}\n}';

test.each([
  '10.5555/knots\narXiv:2301.01234',
  'https://doi.org/10.5555/knots, https://arxiv.org/abs/2301.01234v2\r\n',
  'DOI: 10.5555/knots\n\narXiv: 2301.01234',
  '### DOI or BibTeX\r\n\r\n```text\r\n10.5555/knots\r\n2301.01234\r\n```',
])('%j names two papers', (text) => {
  expect(parsePasted(text)).toEqual([
    { kind: 'doi', id: '10.5555/knots' },
    { kind: 'arxiv', id: '2301.01234' },
  ]);
});

test.each([BIBTEX, '@misc{a,doi={10.5555/knots}}', 'package.json'])('%j is a source, not a DOI or a file', (text) => {
  expect(parsePasted(`\`\`\`text\n${text}\n\`\`\`\n`)).toEqual([{ kind: 'text', text: `${text}\n` }]);
});

test.each([
  ['```text\n\n```', 'It is empty.'],
  ['10.5555/knots\n'.repeat(51), 'Paste at most 50'],
  [`10.5555/bends\n\n${BIBTEX}`, 'Paste them apart'],
  [`${BIBTEX}\nhttps://doi.org/10.5555/bends`, 'Paste them apart'],
])('%#: what cannot be added whole is refused', (text, message) => {
  expect(() => parsePasted(text)).toThrow(message);
});
