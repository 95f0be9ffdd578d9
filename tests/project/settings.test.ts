import { expect, test } from 'vitest';
import { placeText, Refusal } from '../../src/support/diagnostic.ts';
import { mdx, projectWith } from './folders.ts';

function mistakesIn(content: Record<string, string>): string[] {
  try {
    projectWith(content);
    return [];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.diagnostics.map((each) => `${placeText(each)}: ${each.message}`);
  }
}

test.each([
  ['site.yaml', 'url: https://example.org\ntitel: Lab', ':2: Unknown key "titel". Did you mean "title"?'],
  ['site.yaml', 'lists: { groupby: type }', ':1: Unknown key "groupby". Did you mean "groupBy"?'],
  ['site.yaml', 'navigation: [{ label: A, link: /a/, undre: B }]', ':1: Unknown key "undre". Did you mean "under"?'],
  ['site.yaml', 'pdfs: { atach: true }', ':1: Unknown key "atach". Did you mean "attach"?'],
  ['site.yaml', 'papers: { include: { yaer: 2020, type: book } }', ':1: Unknown key "yaer". Did you mean "year"?'],
  ['venues.yaml', '- { name: Knots, shrot: K }', ':1: Unknown key "shrot". Did you mean "short"?'],
  ['site.yaml', 'accent: #8c2f39', ':1: "accent" is empty, but must be a colour in quotes'],
  ['site.yaml', 'url: example.org', ':1: "url" is "example.org", but must be a whole address'],
  ['site.yaml', 'pageSize: 1', ':1: "pageSize" is "1", but must be at least 5.'],
  ['site.yaml', 'title: Lab: Knots', ':1: Cannot read this: the YAML is not valid'],
  ['site.yml', 'title: Lab', ': Rename it to content/site.yaml.'],
  ['venues.yaml', 'name: Knots', ':1: The file must be a list'],
  ['papers/a.mdx', mdx('hidden: true'), ':2: "paper" is missing.'],
  ['papers/a.mdx', mdx('paper: a', 'hiden: true'), ':3: Unknown key "hiden". Did you mean "hidden"?'],
  ['papers/a.mdx', mdx('paper: a', 'date: 01/02/2024'), ':3: "date" is "01/02/2024", but must be a date such as'],
  [
    'papers/a.mdx',
    mdx('paper: a', 'pdf: javascript:alert(1)'),
    ':3: "pdf" is "javascript:alert(1)", but must be a web address',
  ],
  ['papers/a.mdx', mdx('paper: a', 'topics: knots'), ': No file in content/topics/ is called "knots".'],
  ['papers/a.mdx', mdx('paper: a', `title: ${'<i>'.repeat(200)}x</i>`), ':1: Cannot read this: it is nested'],
  [
    'people/a.mdx',
    mdx('name: Nell Oduya', 'status: alumnus'),
    ':3: "status" is "alumnus", but must be one of member, alumni, collaborator, external. Did you mean "alumni"?',
  ],
  ['people/a.mdx', mdx('name: Nell Oduya', 'links:', '  Home:'), ':4: "links.Home" is empty, but must not be empty.'],
  ['pages/papers/a.mdx', mdx('title: Papers'), ': The site has its own pages under /papers/a/.'],
])('%s with %j is refused', (file, text, message) => {
  expect(mistakesIn({ [file]: text })).toEqual([expect.stringContaining(`content/${file}${message}`)]);
});

test('a site needs no settings', () => {
  const { settings, catalog } = projectWith({ 'site.yaml': '# nothing yet\n' });
  expect(settings.title).toBe('Publications');
  expect(catalog.diagnostics).toMatchObject([{ code: 'empty-site', severity: 'advice' }]);
});
