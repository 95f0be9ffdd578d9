import { expect, test } from 'vitest';
import { hugo, jekyll, moved, page, PICTURE } from './moving.ts';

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
  ['title: Wet rope\nexcerpt: Short description of portfolio item number 1<img src="/500x300.png">', ''],
  ['title: Project\nname: Wet rope', ''],
])('a project comes under its own name, without the words of a template: %s', async (front, body) => {
  const { projects } = await moved(
    jekyll('projects', loop('portfolio'), {
      '_config.yml': 'collections: { portfolio: { output: true } }',
      '_portfolio/one.md': page(front, body),
      '500x300.png': PICTURE,
    }),
  );
  expect(projects).toEqual([{ title: 'Wet rope', order: 10, body: '' }]);
});

test('headings such as "Past projects" sort the projects that are listed right below them', async () => {
  const text = '## Ongoing\n\n- **Wet rope**: why it slips\n\n## Past projects\n\n- Dry rope\n\nPapers:\n\n- On rope';
  expect((await moved(jekyll('projects', text))).projects).toMatchObject([
    { title: 'Wet rope' },
    { title: 'Dry rope', finished: true },
  ]);
});

test('funders on a page of projects are none', async () => {
  const files = { '_data/funders.yml': '- title: Harbour Trust' };
  expect((await moved(jekyll('projects', loop('data.funders'), files))).projects).toEqual([]);
});

test('a section on funding or jobs is no project', async () => {
  const text = ['Wet rope', 'Dry rope', 'Funding', 'Open positions']
    .map((title) => `## ${title}\n\nWords.`)
    .join('\n\n');
  expect((await moved(jekyll('projects', text))).projects).toHaveLength(2);
});

const titles = ({ projects }) => projects.map(({ title }) => title);

test.each(['index', 'research'])('the parts of %s.md that are headed as projects hold them', async (name) => {
  const text = 'Us.\n\n## Funded projects\n\n- Wet rope\n\n## Past projects\n\n- Dry rope\n\n## Tools\n\n- Fid';
  const site = await moved(jekyll(name, text));
  expect(titles(site)).toEqual(['Wet rope', 'Dry rope']);
  expect(site.everything).toContain('Fid');
});

test("a project's own page is its text, and the sections of that page are no projects", async () => {
  const item = (name) => `<ul><li><a href="/projects/${name}/">${name} rope</a></li>It is ${name}.</ul>`;
  const site = await moved(
    jekyll('projects', `## Ongoing\n\n${item('wet')}\n\n${item('dry')}`, {
      '_config.yml': 'header_pages: [projects.md]',
      'wet.md': page('permalink: /projects/wet/', '# Wet rope\n\n## Aims\n\nGrip.\n\n## Team\n\nUs.'),
    }),
  );
  expect(site.projects).toMatchObject([
    { title: 'wet rope', body: 'It is wet.\n\n## Aims\n\nGrip.\n\n## Team\n\nUs.' },
    { title: 'dry rope', body: 'It is dry.' },
  ]);
  expect(site.redirects).toMatchObject({ '/projects/wet/': '/projects/wet-rope/' });
});

test.each([
  ['status: Completed', { finished: true }],
  ['duration: 2019 - 2021', { from: '2019', to: '2021' }],
  ['status: active, tags: [past climates]', {}],
])('a project keeps its standing: %s', async (fields, details) => {
  const files = { '_data/projects.yml': `- { title: Wet rope, ${fields} }` };
  const { projects } = await moved(jekyll('projects', loop('data.projects'), files));
  expect(projects).toEqual([{ title: 'Wet rope', order: 10, body: '', ...details }]);
});

test('a project that holds its papers comes with them', async () => {
  const text =
    '{% for one in site.data.projects %}{{ one.title }}{% for paper in one.papers %}{{ paper }}{% endfor %}{% endfor %}';
  const paper = '{ title: On slipping, authors: Nell Oduya, links: [{ label: Code, url: "https://rope.test/" }] }';
  const files = { '_data/projects.yml': `- { title: Wet rope, description: It slips., papers: [${paper}] }` };
  const site = await moved(jekyll('projects', text, files));
  expect(titles(site)).toEqual(['Wet rope']);
  expect(site.works).toMatchObject([{ title: 'On slipping', facts: { links: [{ kind: 'code' }] } }]);
});

test("a theme's page lists the projects of its category, and a block's title may be a link", async () => {
  const blocks = `[{ block: collection, content: { filters: { folders: [subprojects], category: wet-rope } } },
    { block: markdown, content: { title: "[Our loft](/loft/)" } }]`;
  const site = await moved(
    hugo({
      'content/projects/rope/index.md': page(`{ title: Rope, sections: ${blocks} }`),
      'content/subprojects/a.md': page('{ title: Grip, categories: [Wet Rope] }'),
      'content/subprojects/b.md': page('{ title: Canvas, categories: [Sails] }'),
      'content/loft.md': page('title: Loft', 'It is airy.'),
    }),
  );
  expect(titles(site)).toEqual(['Rope', 'Grip']);
  expect(site.everything).toContain('It is airy.');
});

test('a record that links to a page among the projects is that project', async () => {
  const site = await moved(
    jekyll('projects', loop('data.projects'), {
      '_config.yml': 'collections: { projects: { output: true } }',
      '_data/projects.yml': '- { title: Wet rope, link: /projects/wet.html }',
      '_projects/wet.md': page('{ title: On wet rope, funder: Reed Trust }', 'It slips.'),
    }),
  );
  expect(site.projects).toMatchObject([{ title: 'Wet rope', funder: 'Reed Trust', body: 'It slips.' }]);
});

test('over prose, a heading that ends in "projects" is a project', async () => {
  const text = '## Marine projects\n\nWet.\n\n## Desert projects\n\nDry.';
  expect(titles(await moved(jekyll('projects', text)))).toEqual(['Marine projects', 'Desert projects']);
});

test('a project with no title stays as text', async () => {
  const { read } = await moved(
    jekyll('projects', '{% for each in site.data.projects %}{{ each.title }}{{ each.description }}{% endfor %}', {
      '_data/projects.yml': '- { title: Knots }\n- { title: , description: On splices }',
    }),
  );
  expect(read('content/pages/projects.mdx').body).toContain('On splices');
});

test('a project keeps both its subtitle and its description', async () => {
  const { projects } = await moved(
    jekyll('projects', '{% for each in site.data.projects %}{{ each }}{% endfor %}', {
      '_data/projects.yml': '- { title: Knots, subtitle: Since the war, description: Why they hold. }',
    }),
  );
  expect(projects[0]).toMatchObject({ summary: 'Why they hold.', body: 'Since the war' });
});

test('two projects with one long title get two pages', async () => {
  const title = 'Why knots hold '.repeat(8);
  const { projects } = await moved(
    jekyll('projects', '{% for each in site.data.projects %}{{ each.title }}{% endfor %}', {
      '_data/projects.yml': `[{ title: ${title} }, { title: ${title} again }]`,
    }),
  );
  expect(projects).toHaveLength(2);
});

test.each([
  ['two headings', '## Tools', ['Knots', 'Tools']],
  ['one heading, and the finished', '## Past projects', [undefined, undefined]],
])('projects keep their groups: %s', async (_name, heading, groups) => {
  const loop = (at) => `{% for each in site.data.projects.${at} %}{{ each.title }}{% endfor %}`;
  const { projects } = await moved(
    jekyll('projects', `## Knots\n\n${loop('a')}\n\n${heading}\n\n${loop('b')}`, {
      '_data/projects.yml': 'a: [{ title: Bowline }]\nb: [{ title: Fid }]',
    }),
  );
  expect(projects.map(({ group }) => group)).toEqual(groups);
});

test('a project that has a page in each of two lists comes once, with both addresses', async () => {
  const loop = (list) => `{% for each in site.${list} %}{{ each.title }}{% endfor %}`;
  const { projects, redirects } = await moved(
    jekyll('projects', loop('projects') + loop('own_projects'), {
      '_config.yml': 'collections: { projects: { output: true }, own_projects: { output: true } }',
      '_projects/a.md': page('title: "Ongoing project: Knots"\ndescription: We tie.', 'Short.'),
      '_own_projects/b.md': page('title: Knots\ndescription: We tie.', 'The longer text.'),
      '_own_projects/c.md': page('title: Knots\ndescription: The second grant.', 'More.'),
    }),
  );
  expect(projects.map(({ body }) => body)).toEqual(['The longer text.', 'More.']);
  expect(redirects).toMatchObject({ '/projects/a.html': '/projects/a/', '/own_projects/b.html': '/projects/a/' });
});

test('a project has the years that it stood under, and the papers that its page lists', async () => {
  const { projects } = await moved({
    '_config.yml': 'title: Rope Lab\ncollections: { projects: { output: true } }',
    '_pages/about.md': page('permalink: /', '{% bibliography %}'),
    '_pages/projects.md': page('title: Projects\nnav: true', `## 2020-2023\n${loop('projects')}`),
    '_projects/wet.md': page('title: Wet', 'On wet rope.\n\n{% bibliography -q @*[key=wet] %}'),
    '_bibliography/references.bib':
      '@article{wet, title={Wet rope}, author={Wu, Ivo}, year=2021}\n@article{dry, title={Dry twine}, author={Wu, Ivo}, year=2022}',
  });
  expect(projects).toMatchObject([{ from: '2020', to: '2023', papers: ['wet'] }]);
});

test.each([
  ['student_projects', 'Student work'],
  ['talks', 'Projects'],
])('a collection of %s on a page called "%s" holds projects', async (list, title) => {
  const { projects } = await moved({
    '_config.yml': `title: Rope Lab\ncollections: { ${list}: { output: true } }`,
    'index.md': page('title: Home', '[More](/more.html)'),
    'more.md': page(`title: ${title}`, loop(list)),
    [`_${list}/wet.md`]: page('title: A grant for students', 'On wet rope.'),
  });
  expect(projects).toMatchObject([{ title: 'A grant for students' }]);
});

test('a heading that only leads to more projects is their group', async () => {
  const body =
    '### Wet rope\n\nIt slips.\n\n### Joint projects\n\nWe take part in these:\n\n### Dry twine\n\nIt holds.';
  const { projects } = await moved(jekyll('projects', body));
  expect(projects).toMatchObject([{ title: 'Wet rope' }, { title: 'Dry twine', group: 'Joint projects' }]);
});

test("a page's own title is no project", async () => {
  const files = { 'projects.md': page('title: Films', '# Films\n\nWe meet to watch them.\n\n# Dates\n\nFridays.') };
  expect((await moved(jekyll('projects', '', files))).projects).toEqual([]);
});

test('a picture right above each heading is that of the project below it', async () => {
  const wide = PICTURE.replace('8', '16');
  const { written } = await moved(
    jekyll('projects', '![](/a.svg)\n\n## Knots\n\nWe tie.\n\n![](/b.svg)\n\n## Sails\n\nWe sew.', {
      'a.svg': PICTURE,
      'b.svg': wide,
    }),
  );
  expect(written).toMatchObject({ 'content/projects/knots.svg': PICTURE, 'content/projects/sails.svg': wide });
});

test("a project's text does not open with its summary again, and a list with no title takes the menu's", async () => {
  const site = await moved(
    hugo({
      'content/projects/_index.md': page('weight: 1', 'What we do.'),
      'content/projects/knots.md': page('title: Knots\nsummary: We tie.', 'We tie.\n\nDaily.'),
    }),
  );
  expect(site.projects).toMatchObject([{ summary: 'We tie.', body: 'Daily.' }]);
  expect(site.read('content/pages/projects.mdx').title).toBe('Projects');
});

const listing = (record, printed) =>
  moved(
    jekyll('projects', `{% for p in site.data.projects %}<h3>{{ p.title }}</h3>${printed}{% endfor %}`, {
      '_data/projects.yml': `- { title: Knots, ${record} }`,
    }),
  );

test.each(['2021. 3. – 2024. 2.', '2021.3-2024.12', '2021/03 – 2024/02'])('a project ran in %s', async (span) => {
  const { projects } = await listing(`duration: "${span}"`, '<p>{{ p.duration }}</p>');
  expect(projects).toMatchObject([{ from: '2021', to: '2024' }]);
});

test('a field that opens with a year and a dot is no numbered list', async () => {
  const { projects } = await listing('launch: "2021. 3. at the quay"', '<p>{{ p.launch }}</p>');
  expect(projects[0].body).toBe('2021\\. 3. at the quay');
});

test('a video that a list embeds by its id becomes a link', async () => {
  const { projects } = await listing(
    'clip: abc123',
    '<iframe src="https://www.youtube.com/embed/{{ p.clip }}"></iframe>',
  );
  expect(projects[0].links).toEqual({ Video: 'https://www.youtube.com/watch?v=abc123' });
});

test('a project keeps the papers that its record holds, and a page that a field names', async () => {
  const body = `{% for p in site.data.projects %}{{ p.title }} {{ p.description }} <a href="/notes/{{ p.note }}">The story</a>
    {% for each in p.publications %}{{ each.title }} {{ each.authors }}{% endfor %}{% endfor %}`;
  const { projects } = await moved(
    jekyll('projects', body, {
      '_data/projects.yml': `[{ title: Splices, description: Of rope., note: long, publications: [{ title: Knots that hold, authors: Nell Oduya }] }]`,
      'notes/long.md': page('title: A long story', 'Once.'),
    }),
  );
  expect(projects).toMatchObject([{ papers: ['knots-that-hold'], body: '[The story](/notes/long/)' }]);
});

test("a project's own page joins it without a link to itself, or a heading over the picture that now leads it", async () => {
  const body =
    '## [Long splices](/splices/)\n\n![](/a.svg)\n\nOf rope.\n\n[Learn more](/splices/)\n\n## Short hitches\n\nOf wire.';
  const own = page('', '## Pictures\n\n![](/a.svg)\n\n## Aims\n\nTo hold.');
  const files = { 'splices.md': own, 'a.svg': PICTURE };
  const { projects } = await moved(jekyll('projects', body, files));
  expect(projects[0].body).toBe('Of rope.\n\n## Aims\n\nTo hold.');
});

test('headings in Chinese group their projects', async () => {
  const { projects } = await moved(
    jekyll('projects', '## 科研项目\n\n- 绳结\n- 潮汐\n\n## 横向项目\n\n- 浮标\n- 海藻'),
  );
  expect(projects.map(({ group }) => group)).toEqual(['科研项目', '科研项目', '横向项目', '横向项目']);
});

test('a long summary that opens the text too comes once', async () => {
  const summary = 'We tie knots. '.repeat(30).trim();
  const { projects } = await moved(
    hugo({ 'content/projects/a.md': page(`title: Knots\nsummary: ${summary}`, `${summary} They hold.`) }),
  );
  expect(projects[0].body).toBe(`${summary} They hold.`);
});

test("a project takes no papers from a query that cannot be told, and no link from the sample's repository", async () => {
  const { projects } = await moved(
    jekyll('projects', '{% for each in site.projects %}{{ each.title }}{% endfor %}', {
      '_config.yml': 'collections: { projects: { output: true } }',
      '_bibliography/references.bib': '@article{a, title = {Knots}, author = {Oduya, Nell}, year = 2020}',
      '_projects/a.md': page(
        'title: Nets\nrepo: greenelab/website',
        '{% bibliography -q @*[key^={{ page.title | slugify }}]* %}',
      ),
    }),
  );
  expect(Object.keys(projects[0])).toEqual(['title', 'order', 'body']);
});

test('a project has its years, its funder and not its sum, its contact and the papers tagged with its title', async () => {
  const { projects } = await moved(
    jekyll('projects', '{% for each in site.data.projects %}{{ each }} {{ each.contact }}{% endfor %}', {
      '_data/projects.yml': `- { title: Wet Rope, start_date: 2015-01-01, end_date: 2022-01-01, contact: N. Oduya,
        funding: "€18,924", sponsor: Harbour Office }`,
      'team.md': page('title: Team', loop('data.team')),
      '_data/team.yml': '- { name: Nell Oduya, aliases: [N. Oduya] }',
      'papers.md': page('title: Papers', loop('data.papers')),
      '_data/papers.yml': '[{ title: Knots that hold, tags: [Wet Rope] }, { title: Lines that part, tags: [Rope] }]',
    }),
  );
  expect(projects).toMatchObject([
    { from: '2015', to: '2022', funder: 'Harbour Office', people: ['nell-oduya'], papers: ['knots-that-hold'] },
  ]);
});

test('a card with no other link leads to its repository', async () => {
  const { read } = await moved(
    jekyll('tools', loop('data.tools'), {
      '_data/tools.yml': '- { title: Knotter, repo: rope/knotter, description: It ties. }',
    }),
  );
  expect(read('content/pages/tools.mdx').body).toContain('[Knotter](https://github.com/rope/knotter)');
});

test("a project with a title and a summary of its own comes without the sample's text", async () => {
  const { projects } = await moved(
    hugo({
      'content/projects/knots/index.md': page('title: Knots\nsummary: Why they hold.', 'Lorem ipsum dolor sit amet.'),
      'content/projects/sails/index.md': page('title: Sails', 'Lorem ipsum dolor sit amet.'),
    }),
  );
  expect(projects).toMatchObject([{ title: 'Knots', summary: 'Why they hold.', body: '' }]);
});

test('each row of a table of projects is one, with its funder, grant and years', async () => {
  const table = `## Selected projects

| No. | Project | Source | Grant number | Period | Role |
| --- | --- | --- | --- | --- | --- |
| 1 | [Knots](https://knots.test/) | Rope Council | RC-20417 | 2020.01-2022.12 | Lead |
| 2 | Sails | – | | 2024 | |`;
  const { projects } = await moved(jekyll('projects', table));
  expect(projects).toMatchObject([
    {
      title: 'Knots',
      funder: 'Rope Council',
      grant: ['RC-20417'],
      from: '2020',
      to: '2022',
      links: { Website: 'https://knots.test/' },
    },
    { title: 'Sails', body: 'No.: 2\n\nPeriod: 2024' },
  ]);
  expect(projects[0].body).toContain('Role: Lead');
});

test.each([
  ['- **Knots**: Why they hold.\n- **Sails**: How they fill.', ['Knots', 'Sails']],
  [
    '<table><tr><td><b>Knots</b><br>Why they hold.</td><td></td></tr><tr><td><b>Sails</b><br>How.</td></tr></table>',
    ['Knots', 'Sails'],
  ],
  ['## Knots\n\n- **Rope:** hemp\n- **Place:** Hull', []],
  ['- **Funder:** Rope Council\n- **Duration:** 2 years', []],
  ['We look for:\n\n- **Curious** students\n- Patient ones', []],
])('with no headings, a page of projects has those that are named in bold: %s', async (body, titles) => {
  const { projects } = await moved(jekyll('projects', body));
  expect(projects.map(({ title }) => title)).toEqual(titles);
});

test('where the projects are people, one whom only a link leads to is a page', async () => {
  const { projects, people, read } = await moved(
    jekyll(
      'team',
      '{% for each in site.projects limit: 9 %}{% if each.current %}{{ each }}{% endif %}{% endfor %} [Ivo](/projects/ivo.html)',
      {
        '_config.yml': 'collections: { projects: { output: true } }',
        '_projects/nell.md': page('title: Nell Oduya\ncurrent: true'),
        '_projects/ivo.md': page('title: Ivo Varga', 'He rigs.'),
      },
    ),
  );
  expect([projects.length, people.length]).toEqual([0, 1]);
  expect(read('content/pages/more-projects/ivo.mdx').body).toBe('He rigs.');
});

test.each([
  '## Knots\n\n| Name | Role |\n|-|-|\n| Nell Oduya | Lead |\n| Ivo Varga | Rigger |\n\n## Sails\n\nHow they fill.',
  '## Knots\n\nWhy.\n\n## Sails\n\nHow.\n\n## Funding\n\n| Project | Source |\n|-|-|\n| Rope | Council |',
  '## National\n\n| Project | Source |\n|-|-|\n| Knots | Council |\n\n## Abroad\n\n| Project | Source |\n|-|-|\n| Sails | Fund |',
  '| Name | Project | Year |\n|-|-|-|\n| Nell Oduya | Knots | 2020 |\n| Ivo Varga | Sails | 2021 |',
])('a table gives projects only by a column and a heading that name them: %s', async (body) => {
  const { projects } = await moved(jekyll('projects', body));
  expect(projects.map(({ title }) => title)).toEqual(['Knots', 'Sails']);
});

test('a cell that fits no field stays in the text', async () => {
  const table =
    '| Project | Source | Grant number |\n|-|-|-|\n| Knots | [GitHub](https://code.test/) | R01 1234, R21 5678 |';
  const { projects } = await moved(jekyll('projects', table));
  expect(projects[0].funder).toBeUndefined();
  expect(projects[0].body).toBe('Source: [GitHub](https://code.test/)\n\nGrant number: R01 1234, R21 5678');
});

test("a project's own field for its name comes before a link that is called its title", async () => {
  const { projects } = await moved(
    jekyll('projects', '{% for each in site.data.projects %}{{ each }}{% endfor %}', {
      '_data/projects.yml':
        '- { project_name: Wet rope, agency: Harbour Office }\n- { project_name: Knots, title: "https://knots.test/" }',
    }),
  );
  expect(projects).toMatchObject([{ title: 'Wet rope', funder: 'Harbour Office' }, { title: 'Knots' }]);
});

test.each([
  ['Our work', [{ group: 'Knots' }, { group: 'Sails' }]],
  ['Past projects', [{ finished: true }, { finished: true }]],
])('projects that the home page lists under "%s" also stand on their own page', async (heading, expected) => {
  const some = (filter = '') =>
    `{% assign some = site.data.projects${filter} %}{% for each in some %}{{ each.title }}{% endfor %}`;
  const body = ['Knots', 'Sails'].map((kind) => `## ${kind}\n${some(` | where: "kind", "${kind}"`)}`).join('\n');
  const { projects } = await moved(
    jekyll('projects', body, {
      'index.md': page('title: Home', `## ${heading}\n${some()}`),
      '_data/projects.yml': '[{ title: Bends, kind: Knots }, { title: Jibs, kind: Sails }]',
    }),
  );
  expect(projects).toMatchObject(expected);
});

test('projects that the home page calls completed stay so, under any heading of their own page', async () => {
  const list = '{% for each in site.data.projects %}{{ each.title }}{% endfor %}';
  const { projects } = await moved(
    jekyll('projects', `## Knots\n${list}`, {
      'index.md': page('title: Home', `## Completed projects\n${list}`),
      '_data/projects.yml': '- title: Bends',
    }),
  );
  expect(projects).toMatchObject([{ finished: true }]);
});

test("a title that is a grant's number stays, beside the project's own", async () => {
  const { projects } = await moved(
    jekyll('projects', '{% for each in site.data.projects %}{{ each }}{% endfor %}', {
      '_data/projects.yml': '- { title: RSF 23-73-00042, project_title: Bends }',
    }),
  );
  expect(projects).toMatchObject([{ title: 'Bends', grant: ['RSF 23-73-00042'] }]);
});

test("a page's only list holds its projects, whatever heads it", async () => {
  const { projects } = await moved(
    jekyll('projects', '## Rope at sea\n\n- **Wet knots** Why they slip.\n- **Dry twine** How it frays.'),
  );
  expect(projects.map(({ title }) => title)).toEqual(['Wet knots', 'Dry twine']);
});

test.each([
  ['Portfolio', 1],
  ['Press', 0],
])('a portfolio that is titled %s gives %i projects', async (title, count) => {
  const { projects, everything } = await moved({
    ...jekyll('portfolio', ''),
    '_config.yml': 'title: Rope Lab\ncollections: { portfolio: { output: true } }',
    'portfolio.md': page(`title: ${title}`, loop('portfolio')),
    '_portfolio/a.md': page('title: Knots on the radio', 'We spoke.'),
  });
  expect([projects.length, everything.includes('We spoke.')]).toEqual([count, true]);
});

test('projects may be typed into the page of papers, whose data file has a stray dot', async () => {
  const { projects, works } = await moved(
    jekyll(
      'publications',
      `## Current research projects\n\n- Wet rope\n- Dry rope\n\n## Papers\n\n${loop('data.publist_2021.')}`,
      {
        '_data/publist_2021..yml': '- { title: Knots that hold, authors: Nell Oduya }',
      },
    ),
  );
  expect([projects.map(({ title }) => title), works.length]).toEqual([['Wet rope', 'Dry rope'], 1]);
});

test('a project that lists some of the others links to them', async () => {
  const block = { block: 'collection', content: { filters: { folders: ['project'], category: 'wet' } } };
  const { read } = await moved(
    hugo({
      'content/projects/_index.md': page('sections: [{ block: portfolio }]'),
      'content/project/area/index.md': page(`title: Wet rope\nsummary: Water.\nsections: ${JSON.stringify([block])}`),
      'content/project/slip/index.md': page('title: Slipping\ncategories: [wet]', 'It slips.'),
      'content/project/dry/index.md': page('title: Drying', 'It dries.'),
    }),
  );
  expect(read('content/projects/area.mdx').body).toBe('-   [Slipping](/projects/slip/)');
});

test('a status in italics heads the projects below it', async () => {
  const { projects } = await moved(
    jekyll('projects', '_Current_\n* Wet rope\n* Dry rope\n\n_Past_\n* Old rope\n* Tarred rope'),
  );
  expect(projects.map(({ finished }) => finished)).toEqual([undefined, undefined, true, true]);
});

test('a short name among projects with lists of their own is a project too, and years leave a title', async () => {
  const items = ['Why wet rope slips on poles (2021-2024)', 'Tar (2020-2030)', 'Knots for the deep sea fleet'];
  const body = `## Projects\n${items.map((item) => `* ${item}\n    * Roles: PI`).join('\n')}`;
  expect((await moved(jekyll('more-projects', body))).projects).toMatchObject([
    { title: 'Why wet rope slips on poles', from: '2021', to: '2024' },
    { title: 'Tar', body: expect.stringContaining('Roles: PI') },
    { title: 'Knots for the deep sea fleet' },
  ]);
});

test("a status in italics below a project's title is its own", async () => {
  const body = '**Wet rope**\n\n*Ongoing*\n\nWe wet it.\n\n**Dry rope**\n\n*Completed*\n\nWe dried it.';
  expect((await moved(jekyll('projects', body))).projects).toMatchObject([
    { title: 'Wet rope' },
    { title: 'Dry rope' },
  ]);
});

test('years that are a part of its subject stay in a title', async () => {
  const { projects } = await moved(jekyll('projects', '## Current\n* Dutch rope (1600-1800)\n* Tar'));
  expect(projects[0].title).toBe('Dutch rope (1600-1800)');
});

test('a list called "researchlist" holds projects', async () => {
  const loop = '{% for each in site.data.researchlist %}{{ each.title }}{% endfor %}';
  const { projects } = await moved(jekyll('research', loop, { '_data/researchlist.yml': '- title: Wet rope' }));
  expect(projects).toMatchObject([{ title: 'Wet rope' }]);
});

test('current and past projects may have headings of different sizes', async () => {
  const body = `## Ongoing projects\n\n#### Tar\n\nWe tar.\n\n## Past projects (before Harbour)\n\n### Hemp\n\nWe spun.\n\n### Flax\n\nWe retted.`;
  const { projects } = await moved(jekyll('projects', body));
  expect(projects.map(({ title, finished }) => [title, finished])).toEqual([
    ['Tar', undefined],
    ['Hemp', true],
    ['Flax', true],
  ]);
});

test('a project that is typed into two pages is one', async () => {
  const tar = '## Tar\n\nWe tar.\n\n';
  const { projects } = await moved(
    jekyll('projects', `${tar}## Hemp\n\nWe spin.`, {
      'sea-projects.md': page('title: Sea projects', `${tar}## Nets\n\nWe mend.`),
    }),
  );
  expect(projects.map(({ title }) => title)).toEqual(['Tar', 'Hemp', 'Nets']);
});

test('grants in lists under "Active" and "Completed" are projects, with their funding as text', async () => {
  const body = `### Funded work\n\nWe are grateful.\n\n#### Active Projects\n\n- Why wet rope slips, Harbour Fund, $50,000, 2024.\n\n#### Completed Projects\n\n- How tar keeps rope, Harbour Fund, $9,000, 2020.<br>We tar.`;
  expect((await moved(jekyll('projects', body))).projects).toMatchObject([
    { title: 'Why wet rope slips', body: 'Harbour Fund, $50,000, 2024.' },
    { title: 'How tar keeps rope', finished: true, body: expect.stringContaining('We tar.') },
  ]);
});

test('a project gets the papers whose titles its text has', async () => {
  const { projects } = await moved(
    jekyll('projects', '## Tar\n\n<b>Why wet rope slips on steel</b><br>N. Oduya\n\n## Hemp\n\nOn wet rope.', {
      'publications.md': page(
        'title: Publications',
        '- Nell Oduya, Ivo Wu, "Why wet rope slips on steel", Rope Letters, 2020.',
      ),
    }),
  );
  expect(projects.map(({ papers }) => papers?.length)).toEqual([1, undefined]);
});
