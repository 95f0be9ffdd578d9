import { expect, test } from 'vitest';
import { hugo, moved, names, page } from './moving.ts';

const landing = (sections: string, files = {}): ReturnType<typeof moved> =>
  moved(hugo({ 'content/_index.md': page(`{ type: landing, sections: [${sections}] }`), ...files }));
const profile = (given: string, family: string, more = ''): string =>
  `{ name: { display: ${given} ${family}, family: ${family} }, ${more} }`;
const TEAM = {
  'data/authors/ivo.yaml': profile('Ivo', 'Varga', 'user_groups: [Staff], affiliations: [{ name: Harbour College }]'),
  'data/authors/nell.yaml': profile('Nell', 'Oduya', 'user_groups: [Alumni]'),
};

test("a section that is only for the theme's own site stays behind", async () => {
  const block = (text: string, more = ''): string => `{ block: markdown, content: { text: ${text} }, ${more} }`;
  const { read } = await landing(`${block('Ours.')}, ${block('Theirs.', 'demo: true')}`);
  expect(read('content/pages/index.mdx').body).toBe('Ours.');
});

test.each([
  ['{ user_groups: [Staff, { name: Alumni, sort_by: weight }] }', ['Ivo Varga', 'Nell Oduya']],
  ['{ user_groups: [Staff] }', ['Ivo Varga']],
  ['{}', ['Nell Oduya', 'Ivo Varga']],
])('a showcase of %s has its people', async (content, people) => {
  const site = await landing(`{ block: team-showcase, content: ${content} }`, TEAM);
  expect(names(site)).toEqual(people);
  expect(site.read('content/people/ivo-varga.mdx').body).toBe('Harbour College');
});

test.each([
  ['items: [{ question: Do you take interns?, answer: Each summer. }]', '### Do you take interns?\n\nEach summer.'],
  ['items: [{ statistic: 50+, description: Knots tied }]', '### 50+\n\nKnots tied'],
  ['buttons: [{ text: Apply, url: "https://jobs.test/" }, { name: All, tag: "*" }]', '[Apply](https://jobs.test/)'],
  ['text: "> [!NOTE]\\n> Mind the rope."', '> **Note**  \n> Mind the rope.'],
])('a block keeps its words: %s', async (content, text) => {
  const { read } = await landing(`{ block: any, content: { ${content} } }`);
  expect(read('content/pages/index.mdx').body).toBe(text);
});

test("the sample's owner and posts stay behind, but not a namesake", async () => {
  const site = await landing('{ block: team-showcase }, { block: collection }', {
    'data/authors/me.yaml': profile('Dr. Alex', 'Johnson', 'bio: Alex Johnson is a Senior AI Research Scientist.'),
    'data/authors/alex.yaml': profile('Alex', 'Johnson', 'bio: Alex ties knots.'),
    'content/blog/a.md': page('{ title: ✅ Manage your projects, date: 2023-10-23 }', 'Easily.'),
  });
  expect([site.people, site.news]).toMatchObject([[{ body: 'Alex ties knots.' }], []]);
});

test("a paper's link may give its DOI", async () => {
  const { works } = await landing('{ block: featured }', {
    'content/publications/a/index.md': page(
      '{ title: Knots that hold, authors: [Nell Oduya], links: [{ type: doi, id: 10.1000/knots }] }',
    ),
  });
  expect(works).toMatchObject([{ facts: { doi: '10.1000/knots' } }]);
});

test('a shortcode may be in the newer folder, and a page of the menu that only blocks drew is reported', async () => {
  const site = await landing('{ block: markdown, content: { text: "{{< motto >}}" } }', {
    'hugo.yaml': 'title: Rope Lab\nmenus: { main: [{ name: CV, url: experience }] }',
    'layouts/_shortcodes/motto.html': '<p>Hold fast.</p>',
    'content/experience.md': page('{ title: CV, sections: [{ block: resume-experience }] }'),
  });
  expect(site.read('content/pages/index.mdx').body).toBe('Hold fast.');
  expect(site.omissions).toMatchObject([{ file: 'content/experience.md' }]);
});
