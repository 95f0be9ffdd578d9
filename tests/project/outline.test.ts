import { expect, test } from 'vitest';
import { outlineOf } from '../../src/project/outline.ts';

test("a footnote's number does not run into the text", () => {
  const { text } = outlineOf('a.mdx', 'Rope 5.<sup>[2](#user-content-fn-a)</sup> See [below](#b).', () => undefined);
  expect(text).toBe('Rope 5. See below.');
});
