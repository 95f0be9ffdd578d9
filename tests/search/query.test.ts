import { expect, test } from 'vitest';
import { otherForms } from '../../src/search/other-forms.ts';
import { hasEveryWord, searchTerms } from '../../src/search/query.ts';

const TEXT = 'Optimized auto-tuning of block codes in C++ · Pekkilä · 10.5555/x.12';

test.each(['optimi', 'autotuning', 'auto-tun', 'pekkila C++', '10.5555/x.1'])('"%s" is there', (terms) => {
  expect(hasEveryWord(terms, TEXT)).toBe(true);
});

test.each(['C#', 'code zebra', 'blockchain', 'ofblock', '10.5555/x.13'])('"%s" is not', (terms) => {
  expect(hasEveryWord(terms, TEXT)).toBe(false);
});

test.each([
  ['https://dx.doi.org/10.5555/x', '10.5555/x'],
  ['arXiv:2401.01234', '2401.01234'],
  ['Oduya et al.', 'Oduya'],
  ['GPUs meshes studies class gas', 'GPU mesh study class gas'],
  ['"case studies"', '"case studies"'],
])('"%s" is searched as "%s"', (query, terms) => expect(searchTerms(query)).toBe(terms));

test('a text is also indexed in the forms that Pagefind would miss', () => {
  expect(otherForms('Østergård’s studies of Smith–Waterman, by Pekkilä')).toBe('Ostergard Waterman study');
});
