import { expect, test } from 'vitest';
import { jekyll, moved, page } from './moving.ts';

const loop = (list: string): string => `{% for each in site.${list} %}{{ each }}{% endfor %}`;

test.each(['software', 'tools', 'grants'])('a list of %s is a page, and no projects', async (name) => {
  const { projects, read } = await moved(
    jekyll(name, loop(`data.${name}`), { [`_data/${name}.yml`]: '- { title: Knotter, description: It ties knots. }' }),
  );
  expect(projects).toEqual([]);
  expect(read(`content/pages/${name}.mdx`).body).toBe('### Knotter\n\nIt ties knots.');
});

test('posts on a page of software are no news', async () => {
  const files = { '_posts/2020-01-01-knotter.md': page('title: Knotter', 'It ties knots.') };
  expect(await moved(jekyll('software', loop('posts'), files))).toMatchObject({ news: [], projects: [{}] });
});

test("lab-website-template's older name for its projects is known", async () => {
  const { projects } = await moved(
    jekyll(
      'tools',
      '{% include list.html data="tools" component="card" %}',
      { '_data/citations.yaml': '[]', '_data/tools.yaml': '- title: Knotter' },
      'nav: { order: 1 }',
    ),
  );
  expect(projects).toMatchObject([{ title: 'Knotter' }]);
});

test.each([
  ['title: Wet rope', 'This is an item in your portfolio.'],
  ['title: Project\nname: Wet rope', ''],
])('a project comes under its own name, without the words of a template: %s', async (front, body) => {
  const { projects } = await moved(
    jekyll('projects', loop('portfolio'), {
      '_config.yml': 'collections: { portfolio: { output: true } }',
      '_portfolio/one.md': page(front, body),
    }),
  );
  expect(projects).toMatchObject([{ title: 'Wet rope', body: '' }]);
});

test('headings such as "Past projects" sort the projects that are listed right below them', async () => {
  const text = '## Ongoing\n\n- **Wet rope**: why it slips\n\n## Past projects\n\n- Dry rope\n\nPapers:\n\n- On rope';
  expect((await moved(jekyll('projects', text))).projects).toMatchObject([
    { title: 'Wet rope' },
    { title: 'Dry rope' },
  ]);
});

test('funders on a page of projects are none', async () => {
  const files = { '_data/funders.yml': '- title: Harbour Trust' };
  expect((await moved(jekyll('projects', loop('data.funders'), files))).projects).toEqual([]);
});

test('a section on funding is no project', async () => {
  const text = ['Wet rope', 'Dry rope', 'Funding'].map((title) => `## ${title}\n\nWords.`).join('\n\n');
  expect((await moved(jekyll('projects', text))).projects).toHaveLength(2);
});
