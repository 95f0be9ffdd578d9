import { expect, test } from 'vitest';
import { hugo, jekyll, moved, names, page, PICTURE } from './moving.ts';

// Sites that stray from their templates, as real ones do.

test("al-folio's profiles are named by their biographies, and an office is no role", async () => {
  const profiles = ['a.md, more_info: <p>Room 5</p><p>Postdoc</p>', 'b.md', 'c.md'].map(
    (each) => `{ content: ${each} }`,
  );
  const site = await moved({
    '_config.yml': 'title: Rope Lab',
    '_data/venues.yml': '',
    '_pages/team.md': page(`title: Team\nlayout: profiles\nnav: true\nprofiles: [${profiles.join()}]`),
    '_pages/a.md': '[Dr. Nell Oduya](https://example.net/) is at work on knots.',
    '_pages/b.md': "Hi, I'm Femke van der Plas. I row.",
    '_pages/c.md': 'Write your biography here.',
  });
  expect(site.people).toMatchObject([{ name: 'Nell Oduya', role: 'Postdoc' }, { name: 'Femke van der Plas' }]);
});

test('a line under a name in bold is no second person, and a vacancy is none', async () => {
  const cards = [
    '**Jiaming Oduya**<br>Student<br>Silent Drones',
    '**Ada Birch**<br>Fellow',
    '**Your Name**<br>Student',
  ];
  expect(names(await moved(jekyll('team', `## Visiting Fellows\n\n${cards.join('\n\n')}`)))).toEqual([
    'Jiaming Oduya',
    'Ada Birch',
  ]);
});

test.each([
  '<details><summary><b>Dr. Nell Oduya</b> (2019-2021) ➔ Harbour Office</summary><ul><li>Knots</li></ul></details>',
  '1. Dr. Nell Oduya: 2019-2021; Next: Harbour Office.\n2. Ada Birch: 2020',
  '| | Years | Current position |\n|-|-|-|\n| Nell Oduya | 2019-2021 | Harbour Office |\n| Ada Birch | 2020 | |',
])('an alumna has her years and where she went: %s', async (list) => {
  const { people } = await moved(jekyll('team', `**Former members**\n\n${list}`));
  expect(people[0]).toMatchObject({ name: 'Nell Oduya', status: 'alumni', to: '2021', now: 'Harbour Office' });
});

test.each([
  '**1.** Oduya N\\*, Varga IK. Knots that hold in wet rope. **_Rope Letters_**. 2023 Nov 10;15(1):95. PMID: 1',
  '<div>Knots that hold in wet rope</div><div>N. Oduya, I. K. Varga</div><div>Rope Letters 15, 95, 2023</div>',
])('a typed paper is read: %s', async (typed) => {
  const [{ title, facts }] = (await moved(jekyll('publications', typed))).works;
  expect([title, facts.authors.names.map(({ family }) => family), facts.venue, facts.volume, facts.date]).toEqual([
    'Knots that hold in wet rope',
    ['Oduya', 'Varga'],
    'Rope Letters',
    '15',
    [2023],
  ]);
});

test('undated news takes a year only from between two items of that year', async () => {
  const items = ['June 2024', '', 'May 2024', '', '2023'].map((date, at) => `- { date: "${date}", text: Item ${at} }`);
  const list = '{% for item in site.data.news %}{{ item.date }} {{ item.text }}{% endfor %}';
  const { news, omissions } = await moved(jekyll('news', list, { '_data/news.yml': items.join('\n') }));
  expect(news.map(({ date }) => date)).toEqual(['2024-06', '2024', '2024-05', 'undated', '2023']);
  expect(omissions).toMatchObject([{ what: 'Item 3' }]);
});

test("a project of the lab's own comes without the sample text below it, and a lost picture is reported", async () => {
  const filler = 'Every project has a beautiful feature showcase page.';
  const { projects, omissions } = await moved(
    jekyll('projects', '{% for each in site.projects %}{{ each.title }}{{ each.img }}{% endfor %}', {
      '_config.yml': 'collections: [projects]',
      '_projects/1.md': page('title: Knots\nimg: gone.png', filler),
      '_projects/2.md': page('title: project 2', filler),
    }),
  );
  expect(projects).toMatchObject([{ title: 'Knots', body: '' }]);
  expect(omissions).toContainEqual(expect.objectContaining({ why: 'missing-picture', what: 'gone.png' }));
});

test('a gallery that a script drew keeps its pictures', async () => {
  const files = { 'g.json': '[{ "src": "/a.svg", "caption": "At <sea>" }]', 'a.svg': PICTURE };
  const { read } = await moved(jekyll('gallery', "<script>fetch('/g.json?v=1')</script>", files));
  expect(read('content/pages/gallery.mdx').body).toContain('![](/a.svg)\n\n<figcaption>At \\<sea></figcaption>');
});

test("Hugo shows a page that has no front matter, and the pages that a lab's own shortcode asks for", async () => {
  const { projects, news } = await moved(
    hugo({
      'content/_index.md': page('title: Home', '{{< latest >}}'),
      'layouts/shortcodes/latest.html': '{{ range where .Site.RegularPages "Type" "post" }}{{ end }}',
      'content/post/a.md': page('title: Launched\ndate: 2020-01-02', 'It floats.'),
      'content/projects/knots/index.md': '# Wet Knots\nThey hold.',
    }),
  );
  expect([projects, news]).toMatchObject([[{ title: 'Wet Knots', body: 'They hold.' }], [{ title: 'Launched' }]]);
});

test('lab-website-template: a copy of the list is a list', async () => {
  const { works } = await moved({
    '_config.yaml': 'title: Rope Lab',
    '_data/citations.yaml': '- { id: a, title: Knots that Hold, authors: [Nell Oduya], date: 2020-01-01 }',
    'index.md': page('title: Home', '{% include list2.html data="citations" component="citation" %}'),
  });
  expect(works).toHaveLength(1);
});

test('news that is typed into the home page comes as news, unless the site lists its own', async () => {
  const home = {
    'index.md': page('title: Home', 'Hello.\n\n## News\n\n- May 16, 2020: Launched.\n\n## Contact\n\n- 2019: Room 5'),
  };
  const typed = await moved(jekyll('about', 'Us.', home));
  expect(typed.news).toEqual([{ date: '2020-05-16', body: 'Launched.' }]);
  expect(typed.read('content/pages/index.mdx').body).toMatch(/^Hello\.\n\n## Contact\n\n.*Room 5$/);
  expect((await moved(jekyll('news', '- 2021: Sunk.', home))).news).toMatchObject([{ body: 'Sunk.' }]);
});

const loop = (list, inside = '{{ each.title }}{{ each.name }}') => `{% for each in ${list} %}${inside}{% endfor %}`;

test.each(['{% if each.hidden %}{% continue %}{% endif %}', '{% unless each.role %}{% continue %}{% endunless %}'])(
  'someone whom a loop skips stays behind: %s',
  async (guard) => {
    const files = { '_data/team.yml': '[{ name: Nell Oduya, role: Head }, { name: Ada Birch, hidden: true }]' };
    expect(names(await moved(jekyll('team', loop('site.data.team', `${guard}{{ each.name }}`), files)))).toEqual([
      'Nell Oduya',
    ]);
  },
);

test('papers that fill a table come without placeholders, and a DOI is no venue', async () => {
  const list = '[{ title: Knots that Hold, link: { display: "DOI: 10.1234/knots" } }, { title: Lorem ipsum dolor }]';
  const rows = loop('site.data.publist', '<tr><td>{{ each.title }}{{ each.link.display }}</td></tr>');
  const { works } = await moved(
    jekyll('publications', `Ours.\n\n## All\n\n<table><caption>By year</caption>${rows}</table>`, {
      '_data/publist.yml': list,
    }),
  );
  expect(works.map(({ facts }) => [facts.doi, facts.venue])).toEqual([['10.1234/knots', undefined]]);
});

test('a list that is called "research" holds projects, or papers if they have venues', async () => {
  const site = (item) => moved(jekyll('research', loop('site.data.research'), { '_data/research.yml': `- ${item}` }));
  expect((await site('{ title: Wet Knots }')).projects).toHaveLength(1);
  expect((await site('{ title: Wet Knots, venue: Rope Letters }')).works).toHaveLength(1);
});

test('a sample CV stays behind, but not the papers that it lists, whose authors may be in an excerpt', async () => {
  const cv = `Ph.D in Version Control Theory, GitHub University\n\n- Skill 1\n\n${loop('site.publications')}`;
  const { works, everything } = await moved(
    jekyll('cv', cv, {
      '_config.yml': 'collections: { publications: { output: true } }',
      '_publications/a.md': page(`title: Knots that Hold Fast\nexcerpt: 'Nell Oduya. "Knots that Hold Fast." 2020.'`),
    }),
  );
  expect(works[0].facts.authors.names).toMatchObject([{ family: 'Oduya' }]);
  expect(everything).not.toContain('GitHub University');
});

test("kramdown's comments stay hidden, and its line breaks break", async () => {
  const { read } = await moved(
    jekyll('about', '[//]: # Ask [Ada](https://example.net/) first.\n\nRoom 5\\\\\nRopewalk'),
  );
  expect(read('content/pages/about.mdx').body).toMatch(/^Room 5\s+Ropewalk$/);
});

test('Hugo finds authors in a folder that is mounted as theirs', async () => {
  const site = await moved({
    'hugo.yaml': 'module: { mounts: [{ source: content/members, target: content/authors }] }',
    'content/_index.md': page('sections: [{ block: people, content: { user_groups: [Staff] } }]'),
    'content/members/nell/_index.md': page('title: Nell Oduya\nuser_groups: [Staff]'),
  });
  expect(names(site)).toEqual(['Nell Oduya']);
});

test.each([
  ['{{ range site.Data.team }}{{ .name }}{{ end }}', ['Nell Oduya', 'Ada Birch']],
  ['{{ range site.Data.team }}{{ if .shown }}{{ .name }}{{ end }}{{ end }}', []],
  [
    '{{ range site.Data.team }}{{- if .link -}}<a href="{{ .link }}">{{ .name }}</a>{{ else }}{{ .name }}{{ end }}{{ end }}',
    ['Nell Oduya', 'Ada Birch'],
  ],
  ['{{ range site.Data.team }}{{ if .link }}<a href="{{ .link }}">{{ .name }}</a>{{ else }}?{{ end }}{{ end }}', []],
  ['{{ range where site.Data.team "name" "Ada Birch" }}{{ .name }}{{ end }}', []],
  ['{{/* range site.Data.team */}}', []],
  [
    '{{ range $m := site.Data.team }}{{ with $m.profile }}{{ $m.name }}{{ range .links }}{{ . }}{{ end }}{{ end }}{{ end }}',
    [],
  ],
  [
    '{{ if len site.Data.team }}{{ range site.Data.team }}<a href="{{ with .url }}{{ . }}{{ end }}" style="border: none">{{ markdownify .name }}</a>{{ end }}{{ end }}',
    ['Nell Oduya', 'Ada Birch'],
  ],
  ['{{ range site.Data.team }}{{ with .name }}{{ . }}{{ end }}{{ end }}', ['Nell Oduya', 'Ada Birch']],
  ['{{ range site.Data.team }}{{ with .link }}{{ $.name }}{{ end }}{{ end }}', []],
  ['{{ if .Get "all" }}{{ range site.Data.team }}{{ .name }}{{ end }}{{ end }}', []],
  ['{{ with site.Data.team }}{{ range . }}{{ .name }}{{ end }}{{ end }}', ['Nell Oduya', 'Ada Birch']],
])(
  "a lab's own shortcode shows the printed fields of its data, unless it may hide some: %s",
  async (template, shown) => {
    const site = await moved(
      hugo({
        'content/_index.md': page('title: Home', 'Hello. {{< team >}}'),
        'layouts/shortcodes/team.html': template,
        'data/team.yaml': '[{ name: Nell Oduya, email: nell@rope.test, shown: false }, { name: Ada Birch }]',
      }),
    );
    expect(names(site)).toEqual(shown);
    expect(site.everything).not.toContain('nell@rope.test');
  },
);

test('papers that share a DOI are told apart, and the script of an old list makes no page', async () => {
  const paper = (title, year) =>
    page(`title: ${title}\ndate: ${year}-01-01\ndoi: 10.1234/knots\nauthors: A${year} Oduya${year}`, 'Notes.');
  const { written } = await moved(
    jekyll('publications', `${loop('site.publications')}\n\n<script>filter()</script>`, {
      '_config.yml': 'collections: { publications: { output: true } }',
      '_publications/a.md': paper('Knots that Hold', 2010),
      '_publications/b.md': paper('Annual Report of the Ropewalk', 2020),
    }),
  );
  const corrections = Object.keys(written).filter((path) => path.startsWith('content/papers/'));
  expect(corrections.map((path) => written[path].includes('10.1234'))).toEqual([false, false]);
  expect(written).not.toHaveProperty(['content/pages/papers.mdx']);
});

test("a paper's PDF is found in the folder that its template puts before the name", async () => {
  const list = loop('site.data.publist', '{{ each.title }} <a href="/drafts/{{ each.pdf }}">PDF</a>');
  const files = { '_data/publist.yml': '- { title: Knots that Hold, pdf: knots.pdf }', 'drafts/knots.pdf': 'PDF' };
  expect((await moved(jekyll('publications', list, files))).written['public/drafts/knots.pdf']).toBe('PDF');
});

test('an old address that a new page takes is not redirected', async () => {
  const files = { 'projects/knots.md': page('title: More on knots', 'They hold.') };
  const { redirects } = await moved(
    jekyll('projects', '## Knots\n\n[More](/projects/knots/)\n\n## Ropes\n\nLong.', {
      ...files,
      '_config.yml': 'permalink: pretty',
    }),
  );
  expect(Object.keys(redirects)).not.toContain('/projects/knots/');
});

test('an icon that is no picture is passed over', async () => {
  const home = { 'content/_index.md': page('title: Home', 'Hello.') };
  const { settings } = await moved(hugo({ ...home, 'assets/media/icon.pdf': '', 'assets/media/icon.svg': PICTURE }));
  expect(settings.favicon).toBe('favicon.svg');
});

test('a highlight that repeats a paper is no second paper', async () => {
  const { works } = await moved(
    jekyll('publications', loop('site.data.top_papers') + loop('site.data.papers'), {
      '_data/top_papers.yml': '- { title: Knots that Hold, venue: RL, year: 2020 }',
      '_data/papers.yml': '- { title: Knots that Hold, authors: Nell Oduya, venue: Rope Letters, year: 2020 }',
    }),
  );
  expect(works.map(({ facts }) => facts.venue)).toEqual(['Rope Letters']);
});

test('talks are no papers, and papers are no projects, whatever page lists them', async () => {
  const loop = (list) =>
    `{% for each in site.data.${list} %}{{ each.title }} {{ each.venue }} {{ each.authors }}{% endfor %}`;
  const { works, projects, everything } = await moved(
    jekyll('papers', loop('talks'), {
      '_data/talks.yml': '- { title: A Talk on Knots, venue: Leith }',
      'projects.md': page('title: Projects', loop('themes')),
      '_data/themes.yml': '- { title: Knots under Load, venue: Rope Letters, authors: Nell Oduya }',
    }),
  );
  expect([works.map(({ title }) => title), projects]).toEqual([['Knots under Load'], []]);
  expect(everything).toContain('A Talk on Knots');
});

test('a Jekyll site in two languages comes in its first', async () => {
  const post = (words) => page(`title: ${words}`, words);
  const { news, omissions } = await moved(
    jekyll('news', '{% for post in site.posts %}{{ post.title }}{% endfor %}', {
      '_config.yml': 'title: Rope Lab\nlanguages: [en, de]',
      '_posts/en/2020-01-02-open.md': post('We are open'),
      '_posts/de/2020-01-02-open.md': post('Wir sind da'),
    }),
  );
  expect(news.map(({ title }) => title)).toEqual(['We are open']);
  expect(omissions).toContainEqual(expect.objectContaining({ file: '_posts/de/2020-01-02-open.md' }));
});

test("al-folio's profiles may be an empty frame around a list, and alumni may have profiles of their own", async () => {
  const loop = '{% for each in page.alumni %}{{ each.image }}{{ each.content }}{% endfor %}';
  const front =
    'title: People\nnav: true\nlayout: profiles\nprofiles: [{ content: students.md, more_info: "<p></p>" }]';
  const { people } = await moved({
    '_config.yml': 'title: Rope Lab',
    '_data/venues.yml': '',
    '_bibliography/papers.bib': '',
    '_pages/about.md': page('permalink: /', 'Welcome.'),
    '_pages/people.md': page(`${front}\nalumni: [{ content: otto.md, image: otto.png }]`, loop),
    '_pages/students.md': '# Students\n\n- Nell Oduya\n- Ada Birch',
    '_pages/otto.md': 'Otto Lind was a student here.',
  });
  expect(people.map(({ name, status }) => [name, status]).sort()).toEqual([
    ['Ada Birch', undefined],
    ['Nell Oduya', undefined],
    ['Otto Lind', 'alumni'],
  ]);
});

test.each([
  ["{ title: Knots that hold under load, authors: Nell Oduya, link: { display: ROPE'21 } }", 'ROPE'],
  ['{ title: "Knots that hold under load, 2021, Rope Letters", authors: Nell Oduya }', 'Rope Letters'],
  ['{ title: Knots that hold under load, excerpt: "N. Oduya, A. Birch", venue: Ropes, year: 2021 }', 'Ropes'],
  ['{ title: Knots that hold under load, authors: Nell Oduya, venue: Rope Days (RD 2021) }', 'Rope Days (RD)'],
])('the year, venue and authors are found in %s', async (record, venue) => {
  const loop = '{% for each in site.data.papers %}{{ each }}{% endfor %}';
  const [{ title, facts }] = (await moved(jekyll('papers', loop, { '_data/papers.yml': `- ${record}` }))).works;
  expect([title, facts.date, facts.venue, facts.authors.names[0].family]).toEqual([
    'Knots that hold under load',
    [2021],
    venue,
    'Oduya',
  ]);
});

test("a Hugo site's title may be in its language's file, and a paper's date is that of its page", async () => {
  const slide = '{ block: slider, content: { slides: [{ link: { text: Join us, url: "https://example.org" } }] } }';
  const { settings, works, read } = await moved({
    'config/_default/hugo.yaml': 'menus: { main: [{ name: Papers, url: publication }] }',
    'config/_default/languages.en.yaml': 'title: Rope Lab',
    'content/_index.md': page(`sections: [{ block: collection, content: { title: Latest news } }, ${slide}]`),
    'content/post/open/index.md': page('title: We are open\ndate: 2020-01-02', 'Come in.'),
    'content/publication/knots/index.md': page('title: Knots\nauthors: [Nell Oduya]\npublishDate: 2021-03-04'),
  });
  expect([settings.title, works[0].facts.date]).toEqual(['Rope Lab', [2021, 3, 4]]);
  expect(read('content/pages/index.mdx').body).toBe('[Join us](https://example.org)');
});

test('a group that has only a key is spelt out', async () => {
  const loop = '{% for each in site.data.members %}{{ each }}{% endfor %}';
  const members = '- { name: Nell Oduya, group: principal-investigator }\n- { name: Ada Birch, group: phd_students }';
  const { settings } = await moved(jekyll('team', loop, { '_data/members.yml': members }));
  expect(settings.groups).toEqual(['Principal investigator', 'PhD students']);
});

test("a menu may be in the settings, the later of two layouts counts, and students' theses are no people", async () => {
  const { people, news } = await moved({
    '_config.yml': 'title: Rope Lab\nnavigation: [{ title: Team, url: /team/ }]',
    '_data/publist.yml': '',
    '_data/team_members.yml': '- name: Nell Oduya',
    '_data/student_theses.yml': '- title: On wet rope',
    '_data/news.yml': '- { date: 2020-01-02, headline: We are open }',
    '_includes/header.html':
      '{% for each in site.navigation %}<a href="{{ each.url }}">{{ each.title }}</a>{% endfor %}',
    '_layouts/home.html': '{{ content }}',
    '_layouts/home.liquid': '{% for each in site.data.news %}{{ each.headline }}{% endfor %}',
    '_pages/home.md': page('permalink: /\nlayout: home', 'Welcome.'),
    '_pages/team.md': page(
      'title: Team\npermalink: /team/',
      ['team_members', 'student_theses']
        .map((list) => `{% for each in site.data.${list} %}{{ each }}{% endfor %}`)
        .join(''),
    ),
  });
  expect([people.map(({ name }) => name), news.length]).toEqual([['Nell Oduya'], 1]);
});

test("Hugo's posts are projects where their page says so", async () => {
  const { projects, news } = await moved({
    'hugo.yaml': 'title: Rope Lab\nmenus: { main: [{ name: Projects, url: post }] }',
    'content/post/_index.md': page('title: Projects'),
    'content/post/knots/index.md': page('title: Knots\ndate: 2020-01-02', 'We tie them.'),
    'content/publication/a/index.md': page('title: Bends\nauthors: [Nell Oduya]\npublication: Ropes'),
  });
  expect([projects.map(({ title }) => title), news]).toEqual([['Knots'], []]);
});

test('two papers whose folders have one name both come', async () => {
  const paper = (title) => page(`title: ${title}\nauthors: [Nell Oduya]\npublication: Ropes\ndate: 2020-01-02`);
  const { works } = await moved({
    'hugo.yaml': 'title: Rope Lab\nmenus: { main: [{ name: Papers, url: publication }] }',
    'content/publication/journal/oduya2020/index.md': paper('Bends'),
    'content/publication/conference/oduya2020/index.md': paper('Hitches'),
  });
  expect(works.map(({ title }) => title)).toEqual(['Bends', 'Hitches']);
});

test('a list that a template builds item by item is followed', async () => {
  const body = `{% assign ours = "" | split: "," %}
{% for each in site.data.papers %}{% unless each.old %}{% assign ours = ours | push: each %}{% endunless %}{% endfor %}
{% assign odd = "" | split: "," %}{% assign odd = odd | push: now %}{% if odd != empty %}{% endif %}
{% for each in ours %}{{ each.title }}{% endfor %}`;
  const papers = '[{ title: Knots that hold }, { title: My school essay, old: true }]';
  const { works } = await moved(jekyll('papers', body, { '_data/papers.yml': papers }));
  expect(works.map(({ title }) => title)).toEqual(['Knots that hold']);
});

test('a name with a comma is a person on the page of people, in any list', async () => {
  const body = '{% for each in site.data.projects %}{{ each.title }}{% endfor %}';
  const { people, projects } = await moved(jekyll('people', body, { '_data/projects.yml': '- title: Oduya, Nell' }));
  expect([people.length, projects.length]).toEqual([1, 0]);
});

test('a project that two lists have comes once', async () => {
  const loop = (list) => `{% for each in site.data.${list} %}{{ each.title }}{% endfor %}`;
  const files = {
    '_data/projects.yml': '[{ title: Knots }, { title: Fids }]',
    '_data/new_projects.yml': '- title: Fids',
  };
  expect((await moved(jekyll('projects', loop('projects') + loop('new_projects'), files))).projects).toHaveLength(2);
});

test('a no-break space after a key is a space', async () => {
  const body = '{% for each in site.data.team %}{{ each.name }}{% endfor %}';
  const site = await moved(jekyll('team', body, { '_data/team.yml': '- name:\u00A0Nell Oduya\n  role: Rigger' }));
  expect(names(site)).toEqual(['Nell Oduya']);
});

test("the BibTeX that a folder kept from another paper's is no paper", async () => {
  const { works, omissions } = await moved({
    'hugo.yaml': 'menus: { main: [{ name: Papers, url: publication }] }',
    'content/publication/a/index.md': page('title: Knots that hold\nauthors: [Nell Oduya]\ndate: 2021-02-03'),
    'content/publication/a/cite.bib':
      '@article{x, title={An example journal article}, author={Otis Pellham}, year=2015}',
  });
  expect(works.map(({ title }) => title)).toEqual(['Knots that hold']);
  expect(omissions).toContainEqual(expect.objectContaining({ file: 'content/publication/a/cite.bib' }));
});

test('a paper keeps the title of its page where its BibTeX has an earlier one', async () => {
  const { works, redirects } = await moved({
    'hugo.yaml': 'menus: { main: [{ name: Papers, url: publication }] }',
    'content/publication/a/index.md': page('title: Knots that hold\nauthors: [Nell Oduya]\ndoi: 10.5555/knots'),
    'content/publication/a/cite.bib':
      '@article{x, title={Knots that may hold}, author={Nell Oduya}, doi={10.5555/knots}}',
  });
  expect(works.map(({ title }) => title)).toEqual(['Knots that hold']);
  expect(redirects).toHaveProperty(['/publication/a/']);
});

test('a page of plain HTML that nothing links to is reported', async () => {
  const files = { 'linked/index.html': '<p>Knots</p>', 'unlinked/index.html': '<p>Sails</p>' };
  const { omissions } = await moved(jekyll('more', '[Knots](/linked/)', files));
  expect(omissions).toMatchObject([{ file: 'unlinked/index.html', why: 'unlinked-page' }]);
});
