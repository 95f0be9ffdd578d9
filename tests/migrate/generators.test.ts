import { expect, test } from 'vitest';
import { migrate } from '../../src/migrate/migrate.ts';
import { entry } from '../helpers/command.ts';
import { folderWith } from '../helpers/scratch.ts';
import { hugo, jekyll, moved, page, PICTURE } from './moving.ts';

// Whatever the old site hides has "Secret" in it.

test('al-folio', async () => {
  const site = await moved({
    '_config.yml': `title: Reed Lab\nurl: https://reed.test\nbaseurl: /lab\npermalink: /blog/:year/:title/
scholar: {bibliography: papers.bib}\ncollections: {news: {output: true}, projects: {output: true}, team: {output: true}}`,
    '_data/venues.yml': '',
    '_pages/about.md': page('permalink: /\nlayout: about\nnews: true', 'We study reeds. {% cite a %}'),
    '_pages/papers.md': page(
      'title: Publications\npermalink: /publications/\nnav: true\nnav_order: 2\nyears: [2020]',
      '{% for y in page.years %}{% bibliography -q @*[year={{y}}]* %}{% endfor %}',
    ),
    '_pages/team.md': page(
      'title: Team\npermalink: /team/\nnav: true\nnav_order: 1\nshown: [Faculty, Alumni]',
      `{% for group in page.shown %}<h2>{{ group }}</h2>{% assign some = site.team | where: "category", group %}
{% for person in some %}{{ person.name }}{% endfor %}{% endfor %}`,
    ),
    '_pages/projects.md': page(
      'title: Projects\nnav: true',
      '{% for project in site.projects %}{% include projects.liquid %}{% endfor %}',
    ),
    '_pages/cv.md': page('title: Secret CV\npermalink: /cv/', 'Secret'),
    '_bibliography/papers.bib': `@article{a, title={Anchors}, author={Nell Oduya}, year={2020}, pdf={a.pdf}, preview={a.svg}}
@article{b, title={Secret}, author={Nell Oduya}, year={2031}}`,
    '_bibliography/old.bib': entry('c', 'Secret too'),
    '_team/nell.md': page(
      'first_name: Nell\nlast_name: Oduya\ncategory: Faculty\nimg: nell.svg\ngithub_username: nell',
      '# Nell Oduya\n\nLikes reeds.',
    ),
    '_team/otis.md': page('name: Otis Pellham\ncategory: Alumni\nrole: PhD, 2015-2019\nnow: Silt Ltd'),
    '_team/new.md': page('name: Secret Hire\ncategory: Incoming'),
    '_news/prize.md': page('date: 2021-03-04 10:00:00-0400\ninline: true', 'A prize!'),
    '_news/draft.md': page('date: 2021-03-05\npublished: false', 'Secret'),
    '_projects/silt.md': page('title: Silt\ndescription: On silt.\nrelated_publications: a'),
    '_projects/1_project.md': page(
      'title: project 1\ndescription: Secret',
      'Every project has a beautiful feature showcase page.',
    ),
    'assets/pdf/a.pdf': 'pdf',
    'assets/pdf/cv.pdf': 'Secret',
    'assets/img/publication_preview/a.svg': PICTURE,
    'assets/img/team/nell.svg': PICTURE,
  });
  expect(site.generator).toBe('al-folio');
  expect(site.everything).not.toContain('Secret');
  expect(site.works).toMatchObject([{ title: 'Anchors', facts: { links: [{ kind: 'pdf' }, { kind: 'image' }] } }]);
  expect(site.written).toHaveProperty(['public/assets/pdf/a.pdf']);
  expect(site.people).toMatchObject([
    {
      name: 'Nell Oduya',
      group: 'Faculty',
      photo: 'nell-oduya.svg',
      links: { GitHub: 'https://github.com/nell' },
      body: 'Likes reeds.',
    },
    { name: 'Otis Pellham', status: 'alumni', from: '2015', to: '2019', now: 'Silt Ltd' },
  ]);
  expect(site.news).toEqual([{ date: '2021-03-04', body: 'A prize!' }]);
  expect(site.projects).toMatchObject([{ title: 'Silt', summary: 'On silt.', papers: ['a'] }]);
  expect(site.read('content/pages/index.mdx').body).toBe('We study reeds. <Cite paper="a" />');
  expect(site.settings).toMatchObject({
    title: 'Reed Lab',
    url: 'https://reed.test/lab',
    navigation: [{ label: 'Team', link: '/people/' }, { link: '/papers/' }, { link: '/projects/' }, 'news'],
  });
  expect(site.redirects).toMatchObject({ '/publications/': '/papers/', '/team/nell/': '/authors/nell-oduya/' });
});

test('HugoBlox, with a folder of samples beside the real papers', async () => {
  const paper = (title, more = '') =>
    page(`title: ${title}\nauthors: [admin]\ndate: 2020-05-02\npublication_types: ["2"]\n${more}`);
  const site = await moved({
    'config/_default/hugo.yaml': "title: Reed Lab\npermalinks: {authors: '/author/:slug/'}",
    'config/_default/menus.yaml':
      'main: [{name: People, url: people}, {name: Papers, url: publication}, {name: News, url: post}]',
    'content/_index.md': page('sections: [{block: markdown, content: {text: We study reeds.}}]'),
    'content/people/index.md': page('title: People\nsections: [{block: people, content: {user_groups: [Staff]}}]'),
    'content/authors/admin/_index.md': page(
      'title: Nell Oduya\nuser_groups: [Staff]\nsocial: [{icon: envelope, link: "mailto:n@reed.test"}]',
    ),
    'content/authors/admin/avatar.svg': PICTURE,
    'content/authors/guest/_index.md': page('title: Secret Guest\nuser_groups: [Visitors]'),
    'content/publication/anchors/index.md': paper('Anchors'),
    'content/publication/anchors/anchors.pdf': 'pdf',
    'content/publication/next/index.md': paper('Secret', 'draft: true'),
    'content/publication/next/cite.bib': entry('next', 'Secret'),
    'content/publications/sample/index.md': paper('Secret sample'),
    'content/post/hello/index.md':
      '+++\ntitle = "Hello"\ndate = 2021-01-02\nauthors = ["admin"]\n+++\n{{< cite page="/publication/anchors" >}}\n\n{{< chart >}}',
    'content/post/later.md': page('title: Secret\ndate: 2199-01-01'),
    'assets/media/logo.svg': PICTURE,
  });
  expect(site.everything).not.toContain('Secret');
  expect(site.works).toMatchObject([
    { title: 'Anchors', facts: { links: [{ target: '/publication/anchors/anchors.pdf' }] } },
  ]);
  expect(site.people).toMatchObject([
    { name: 'Nell Oduya', group: 'Staff', email: 'n@reed.test', photo: 'nell-oduya.svg' },
  ]);
  expect(site.news).toEqual([
    { date: '2021-01-02', title: 'Hello', authors: ['nell-oduya'], body: `<Cite paper="${site.works[0].key}" full />` },
  ]);
  expect(site.omissions).toContainEqual(
    expect.objectContaining({ file: 'content/post/hello/index.md', line: 8, what: '{{< chart >}}' }),
  );
  expect(site.settings.logo).toBe('logo.svg');
  expect(site.redirects).toMatchObject({
    '/publication/anchors/': '/papers/anchors/',
    '/author/nell-oduya/': '/authors/nell-oduya/',
    '/post/hello/': '/news/hello/',
  });
});

test('lab-website-template', async () => {
  const cited = (title, publisher) =>
    `- {title: ${title}, authors: [Nell Oduya], publisher: ${publisher}, date: 2020-05-02}\n`;
  const site = await moved({
    '_config.yaml': 'title: Reed Lab\ncollections: {members: {output: true}}',
    '_data/types.yaml': 'phd: {description: PhD Student}',
    '_data/projects.yaml': '- title: Secret',
    '_data/citations.yaml':
      cited('Anchors', 'Journal of Knots') +
      cited('Moorings in tidal water', 'Proceedings of the Knot Conference') +
      cited('Additional file 1 of Anchors', 'Springer') +
      cited('Web of Science', '') +
      cited('Secret', 'Zenodo'),
    'index.md': page(
      'title: Home',
      '{% capture text %}Reeds.{% endcapture %}{% include feature.html title="Work" link="team" text=text %}',
    ),
    'research/index.md': page(
      'title: Research\nnav: {order: 1}',
      `{% include list.html data="citations" filter="publisher != 'Zenodo'" %}`,
    ),
    'team/index.md': page(
      'title: Team\nnav: {order: 2}',
      `{% include list.html data="members" filters="role: phd, group: " %}\n## Alumni\n{% include list.html data="members" filter="group == 'alum'" %}`,
    ),
    '_members/nell.md': page('name: Nell Oduya\nrole: phd\nlinks: {orcid: 0000-0002-1825-0097}'),
    '_members/otis.md': page('name: Otis Pellham\nrole: phd\ngroup: alum'),
    '_members/form.md': page('name: Secret Form'),
  });
  expect(site.everything).not.toContain('Secret');
  expect(site.works.map(({ facts }) => facts.type).sort()).toEqual(['article-journal', 'paper-conference']);
  expect(site.people).toMatchObject([
    { name: 'Nell Oduya', role: 'PhD Student', orcid: '0000-0002-1825-0097' },
    { name: 'Otis Pellham', status: 'alumni' },
  ]);
  expect(site.read('content/pages/index.mdx').body).toBe('### [Work](/people/)\n\nReeds.');
  expect(site.redirects['/members/nell.html']).toBe('/authors/nell-oduya/');
});

test('the Allan Lab template', async () => {
  const loop = (list, inside) => `{% for each in site.data.${list} %}${inside}{% endfor %}\n`;
  const site = await moved({
    '_config.yml': 'title: Reed Lab',
    '_layouts/homelay.html': `{{ content }}${loop('news', '{{ each.date }} {{ each.headline }}')}`,
    '_includes/header.html':
      '<a href="{{ site.url }}/team">Team</a><a href="/publications">Papers</a><!-- <a href="/pictures">Pics</a> -->',
    '_pages/home.md': page('permalink: /\nlayout: homelay', 'Reeds.'),
    '_pages/pictures.md': page('permalink: /pictures/', 'Secret'),
    '_pages/publications.md': page(
      'permalink: /publications/',
      loop('publist', '{{ each.title }} {{ each.link.url }}'),
    ),
    '_pages/team.md': page(
      'permalink: /team/',
      `## Staff\n${loop('team_members', '{{ each.name }} {{ each.info }} <!-- {{ each.email }} -->')}
## Former students\n${loop('msc', '{{ each.name }}')}<!-- ${loop('alumni_bsc', '{{ each.name }}')} -->`,
    ),
    '_data/team_members.yml': '- name: Prof. Dr. Nell Oduya\n  info: Head\n  email: Secret@reed.test\n-\n',
    '_data/msc.yml': '- name: Otis Pellham, Master (2018)',
    '_data/alumni_bsc.yml': '- name: Secret Student',
    '_data/news.yml': '- date: 28-30 April 2025\n  headline: A <b>workshop</b>\n- date: Spring\n  headline: Undated',
    '_data/publist.yml': `- title: Anchors & chains\n  authors: N Oduya, O. Pellham, et al.
  link: {url: "https://doi.org/10.5555/knots.7", display: "J. Knots 12, 345 (2019)"}`,
  });
  expect(site.everything).not.toContain('Secret');
  expect(site.works).toMatchObject([
    {
      title: 'Anchors & chains',
      facts: {
        authors: { names: [{ family: 'Oduya' }, { family: 'Pellham' }], truncated: true },
        venue: 'J. Knots',
        volume: '12',
        pages: '345',
        date: [2019],
        doi: '10.5555/knots.7',
      },
    },
  ]);
  expect(site.people).toMatchObject([
    { name: 'Nell Oduya', role: 'Head', group: 'Staff' },
    { name: 'Otis Pellham', role: 'Master', status: 'alumni' },
  ]);
  expect(site.news).toEqual([
    { date: '2025-04-28', body: '28-30 April 2025\n\nA **workshop**' },
    { date: 'undated', body: 'Spring\n\nUndated' },
  ]);
  expect(site.omissions).toContainEqual(expect.objectContaining({ file: '_data/news.yml', what: 'Undated' }));
});

test('academicpages', async () => {
  const list = (name) =>
    page(
      `title: ${name}\npermalink: /${name}/`,
      `{% for post in site.${name} %}{% include archive-single.html %}{% endfor %}`,
    );
  const site = await moved({
    '_config.yml':
      'author: {name: Nell Oduya, avatar: me.svg}\ncollections: {publications: {output: true}, portfolio: {output: true}}',
    '_includes/archive-single.html': '{{ post.title }}',
    '_data/navigation.yml': 'main: [{title: Papers, url: /publications/}, {title: Portfolio, url: /portfolio/}]',
    '_pages/about.md': page('permalink: /', 'Reeds.'),
    '_pages/publications.md': list('publications'),
    '_pages/portfolio.md': list('portfolio'),
    '_publications/a.md':
      page(`title: Anchors\npermalink: /publication/2020-a\ndate: 2020-01-01\nvenue: Knots\npaperurl: /files/a.pdf
citation: 'Oduya, N., &amp; Pellham, O. (2020). &quot;Anchors.&quot; <i>Knots</i>.'`),
    '_portfolio/one.md': page('title: Portfolio item number 1'),
    'files/a.pdf': 'pdf',
    'images/me.svg': PICTURE,
  });
  expect(site.works).toMatchObject([
    {
      facts: {
        date: [2020],
        authors: { names: [{ family: 'Oduya', given: 'N.' }, { family: 'Pellham' }] },
        links: [{ kind: 'pdf' }],
      },
    },
  ]);
  expect([site.people, site.projects]).toMatchObject([[{ name: 'Nell Oduya', photo: 'nell-oduya.svg' }], []]);
  expect(site.redirects['/publication/2020-a']).toBe('/papers/anchors/');
});

test('plain Jekyll, with PDFs named by their whole address and fields of its own', async () => {
  const site = await moved({
    '_config.yml': 'url: https://reed.test\nscholar: {bibliography: refs}',
    '_layouts/bib.html': '<a href="{{entry.erratum}}">Erratum</a> <a href="{{entry.osf}}">OSF</a>',
    'papers.md': page('title: Papers', '{% bibliography %}'),
    'people.html': page(
      'title: People',
      '{% for role in site.data.lab %}{% for one in role.people %}{{ one.name }}{% endfor %}{% endfor %}',
    ),
    '_data/lab.yml':
      '- role: Postdocs\n  people: [{name: Nell Oduya}]\n- role: Lab Alums\n  people: [{name: Otis Pellham}]',
    '_bibliography/refs.bib': entry(
      'a',
      'Anchors',
      'website={http://www.reed.test/old/a.pdf}, erratum={https://knots.test/e}, osf={https://osf.io/x},',
    ),
    'old/a.pdf': 'pdf',
  });
  expect(site.written['public/old/a.pdf']).toBe('pdf');
  expect(site.read('content/papers/anchors.mdx')).toMatchObject({
    pdf: '/old/a.pdf',
    body: '[Erratum](https://knots.test/e) · [OSF](https://osf.io/x)',
  });
  expect(site.people).toMatchObject([{ group: 'Postdocs' }, { status: 'alumni' }]);
});

test("a Hugo site stays one, though GitHub's chooser of themes left its settings there", async () => {
  const site = await moved(
    hugo({ '_config.yml': 'theme: jekyll-theme-minimal', 'content/_index.md': page('title: Home', 'Knots.') }),
  );
  expect(site.generator).toBe('HugoBlox');
});

test('a member of an academicpages site gets what the sidebar shows of their record', async () => {
  const { people, everything } = await moved(
    jekyll('people', '{% for post in site.people %}{{ post.title }}{% endfor %}', {
      '_config.yml': 'collections: { people: { output: true } }',
      '_includes/archive-single.html': '',
      '_includes/author-profile.html': `{{ author.avatar }} {% if author.github %}{{ author.github }}{% endif %}
<!-- {{ author.email }} --> {% comment %}{{ author.email }}{% endcomment %} {% if author.open %}{{ author.email }}{% endif %}`,
      '_data/navigation.yml': 'main: [{ title: People, url: /people.html }]',
      '_data/authors.yml': 'nell: { name: Nell Oduya, avatar: nell.svg, github: nell, email: secret@rope.test }',
      '_people/nell.md': page('title: Nell Oduya\nauthor: nell\nauthor_profile: true\nstart: 2021'),
      'images/nell.svg': PICTURE,
    }),
  );
  expect(people).toMatchObject([
    { photo: 'nell-oduya.svg', from: '2021', links: { GitHub: 'https://github.com/nell' } },
  ]);
  expect(everything).not.toContain('secret');
});

test("lab-website-template's filters compare days, and words in any case", async () => {
  const cited = (title, date) => `- { title: ${title}, authors: [Nell Oduya], date: '${date}' }\n`;
  const { works } = await moved({
    '_config.yaml': 'title: Reed Lab',
    '_data/citations.yaml':
      cited('Anchors', '2021-06-01') + cited('Buoys', '2021-04-30') + cited('A Poster', '2022-01-01'),
    'index.md': page(
      'title: Home',
      `{% include list.html data="citations" filter="date >= '2021-05-01' and ! title.downcase.include?('poster')" %}`,
    ),
  });
  expect(works.map(({ title }) => title)).toEqual(['Anchors']);
});

test("the papers that lab-website-template's sample fetches stay behind, but not one that copied its field", async () => {
  const paper = (id, title, author) => ({ id, title, authors: [author], orcid: '0000-0002-4655-3773' });
  const { works } = await moved({
    '_config.yaml': 'title: Rope Lab',
    'index.md': page('title: Home', '{% include list.html data="citations" component="citation" %}'),
    '_data/citations.yaml': JSON.stringify([
      paper('a', 'A sample', 'V. Rubinetti'),
      paper('b', 'Knots that hold', 'Nell Oduya'),
    ]),
  });
  expect(works.map(({ title }) => title)).toEqual(['Knots that hold']);
});

test("al-folio's sample CV and courses stay behind", async () => {
  const lists =
    '{% for each in site.data.cv %}{{ each }}{% endfor %}{% for each in site.teachings %}{{ each }}{% endfor %}';
  const { everything } = await moved({
    '_config.yml': 'collections: [teachings]',
    '_data/socials.yml': '',
    '_pages/about.md': page('permalink: /', `Knots. ${lists}`),
    '_data/cv.yml': '[{ title: Sample birth, value: 14th March 1879 }, { title: Sample prize }]',
    '_teachings/one.md': page('title: Sample course\ninstructor: Prof. Data'),
  });
  expect(everything).not.toContain('Sample');
});

test('a site in a folder of its repository is found, if it is the only one', async () => {
  const site = (folder) => ({
    [`${folder}/_config.yml`]: 'title: Rope Lab',
    [`${folder}/index.md`]: page('title: Home', '[Notes](/notes.pdf) {% bibliography %}'),
    [`${folder}/_bibliography/references.bib`]: entry('k', 'Knots'),
    [`${folder}/notes.pdf`]: '%PDF',
  });
  const { settings, written } = await moved({ ...site('web'), 'tools/config.yaml': 'secret: true' });
  expect([settings.title, written['public/notes.pdf']]).toEqual(['Rope Lab', '%PDF']);
  expect(migrate(folderWith({ ...site('web'), ...site('old') }))).toBeUndefined();
  expect(migrate(folderWith({ ...site('old'), 'index.html': 'New' }))).toBeUndefined();
  expect(migrate(folderWith({ ...site('docs'), 'docs/index.md': page('title: Manual', 'Run it.') }))).toBeUndefined();
});

test("a collection's file may be a .txt, a portrait a .jfif, and a menu's page only a redirect", async () => {
  const { works, written, settings, redirects } = await moved({
    '_config.yml': 'collections: [papers]\nheader_pages: [cv.md]',
    'index.md': page(
      'title: Home',
      '{% for p in site.papers %}{{ p.title }}{% endfor %}{% for m in site.data.team %}{{ m }}{% endfor %}',
    ),
    '_papers/knots.txt': page('title: "[C1] Knots that hold"\nvenue: ACM CCS'),
    '_data/team.yml': '- { name: Nell Oduya, photo: nell.jfif }',
    'nell.jfif': PICTURE,
    'cv.md': page('title: CV\nredirect_to: [/files/cv.pdf]'),
    'files/cv.pdf': '%PDF',
  });
  expect(works).toMatchObject([{ title: 'Knots that hold', facts: { type: 'paper-conference' } }]);
  expect(written).toMatchObject({ 'content/people/nell-oduya.jpg': PICTURE, 'public/files/cv.pdf': '%PDF' });
  expect(settings.navigation[0]).toEqual({ label: 'CV', link: '/files/cv.pdf' });
  expect(redirects['/cv.html']).toBe('/files/cv.pdf');
});
