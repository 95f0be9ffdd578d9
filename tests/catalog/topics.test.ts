import { expect, test } from 'vitest';
import { entry, type Fields } from '../formats/reading.ts';
import { catalogOf } from './building.ts';

function isInTopic(fields: Fields, term: string, exclude: string[] = []): boolean {
  const topics = [{ file: 'topic.mdx', hasBody: false, slug: 'topic', title: 'Topic', terms: [term], exclude }];
  return catalogOf(entry('a', fields), { topics }).topics[0]!.works.length === 1;
}

test.each([
  ['stencil', 'Fast Stencils', true],
  ['libraries', 'A Library', true],
  ['matrix', 'Sparse Matrices', true],
  ['autotuning', 'Auto-Tuning Kernels', true],
  ['multi gpu', 'Multi-GPU Systems', true],
  ['GPU', 'Multi-GPU Systems', true],
  ['schrodinger', 'Schrödinger’s Knots', true],
  ['结', '绳结理论', true],
  ['C++', 'Knots in C++', true],
  ['C', 'Knots in C++', false],
  ['skeleton', 'Exoskeletons', false],
  ['machine learning', 'A Machine: Learning to Fold', false],
  ['.*', 'Knots', false],
])('the term %j in the title %j: %s', (term, title, expected) => {
  expect(isInTopic({ title }, term)).toBe(expected);
});

test('keywords and abstracts count, and an exclusion anywhere wins', () => {
  expect(isInTopic({ keywords: 'stencils' }, 'stencil')).toBe(true);
  expect(isInTopic({ abstract: 'We use stencils.' }, 'stencil')).toBe(true);
  expect(isInTopic({ title: 'Stencils', abstract: 'For screen printing.' }, 'stencil', ['printing'])).toBe(false);
});
