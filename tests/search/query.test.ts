import { expect, test } from 'vitest';
import { hasEveryWord, withoutResolver } from '../../src/search/query.ts';

const TEXT = 'Optimized auto-tuning studies of GPU code in C++ · Pekkilä · 10.5555/x.12';

test.each(['optimization', 'autotuning', 'auto-tun', 'GPUs', 'study', 'coding', 'pekkila C++', '10.5555/x.1'])(
  '"%s" is there',
  (query) => {
    expect(hasEveryWord(query, TEXT)).toBe(true);
  },
);

test.each(['C#', 'gpu zebra', 'izzzq', '10.5555/x.13'])('"%s" is not', (query) => {
  expect(hasEveryWord(query, TEXT)).toBe(false);
});

test.each([
  ['https://dx.doi.org/10.5555/x', '10.5555/x'],
  ['arXiv:2401.01234', '2401.01234'],
  ['arxiv papers', 'arxiv papers'],
])('"%s" is searched as "%s"', (query, words) => expect(withoutResolver(query)).toBe(words));
