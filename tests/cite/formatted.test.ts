import { expect, test } from 'vitest';
import { formatReferences } from '../../src/cite/formatted.ts';

const item = (title) => ({
  id: 'same',
  type: 'article-journal',
  title,
  author: [{ family: 'Oduya', given: 'Nell' }],
  'container-title': 'Tests',
  issued: { 'date-parts': [[2020]] },
});

const NUMBERED_STYLE = `<?xml version="1.0"?>
<style xmlns="http://purl.org/net/xbiblio/csl" class="in-text" version="1.0">
  <info><title>Test</title><id>test</id></info>
  <citation><layout><text variable="citation-number"/></layout></citation>
  <bibliography subsequent-author-substitute="---">
    <layout><text variable="citation-number" prefix="[" suffix="] "/><names variable="author" suffix=" &amp; "/><text variable="title"/></layout>
  </bibliography>
</style>`;

test.each([
  ['apa', ['Oduya, N. (2020). Zeta. Tests.', 'Oduya, N. (2020). Alpha. Tests.']],
  ['vancouver', ['Oduya N. Zeta. Tests. 2020.', 'Oduya N. Alpha. Tests. 2020.']],
  [NUMBERED_STYLE, ['Nell Oduya & Zeta', 'Nell Oduya & Alpha']],
])('each reference stands alone, in the order given (%#)', (style, texts) => {
  expect(formatReferences([item('Zeta'), item('Alpha')], style).map(({ text }) => text)).toEqual(texts);
});

test('tags in a title stay text', () => {
  const [{ html, text }] = formatReferences([item('The <i> and <b>tags</b> & more')], 'apa');
  expect(text).toContain('The <i> and <b>tags</b> & more');
  expect(html).toMatch(/The &lt;i&gt; and &lt;b&gt;tags.*<i>Tests<\/i>/);
});
