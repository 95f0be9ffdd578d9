import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildAstroSite, LOADER } from '../helpers/astro-site.ts';
import { entry } from '../helpers/command.ts';

const CONTENT = {
  'content/publications/a.bib': entry('a', 'Anchors', 'abstract = {They \\emph{hold}.}, pages = {1--9},'),
  'content/people/nell.mdx': '---\nname: Nell Oduya\nrole: Harbour master\n---\nNell *rows*.',
  'content/topics/boats.mdx': '---\ntitle: Boats\ndescription: They float.\nterms: anchor\n---',
};
const configWith = (publications) => `import { defineCollection } from 'astro:content';
  import { offprintLoader } from ${JSON.stringify(LOADER)};
  const loader = offprintLoader('publications');
  export const collections = { publications: defineCollection({ loader: ${publications} }) };`;

test('with only the integration, a page of its own reads the whole of a work, a person and a topic', async () => {
  const dist = await buildAstroSite({
    ...CONTENT,
    'src/pages/own.astro': `---
import { getEntry, render } from 'astro:content';
const { data } = await getEntry('publications', 'anchors');
const person = await getEntry('people', data.credits.authors[0].person);
const topic = await getEntry('topics', data.topics[0]);
const { Content } = await render(person);
---
{[data.csl.abstract, data.facts.pages, data.bibtex.slice(0, 10), person.data.member.role, person.data.works, topic.data.description].join('|')}<Content />`,
  });
  expect(readFileSync(join(dist, 'own/index.html'), 'utf8')).toContain(
    'They hold.|1-9|@article{a|Harbour master|anchors|They float.<p>Nell <em>rows</em>.</p>',
  );
  expect(existsSync(join(dist, 'research/papers/anchors/index.html'))).toBe(true);
});

test('with the publications collection emptied, there are no paper pages', async () => {
  const emptied = '{ ...loader, load: async (context) => { await loader.load(context); context.store.clear(); } }';
  const dist = await buildAstroSite({ ...CONTENT, 'src/content.config.ts': configWith(emptied) });
  expect(existsSync(join(dist, 'research/papers/anchors'))).toBe(false);
  for (const path of ['papers/index.html', 'authors/nell/index.html', 'publications.bib'])
    expect(readFileSync(join(dist, 'research', path), 'utf8')).not.toContain('Anchors');
});
