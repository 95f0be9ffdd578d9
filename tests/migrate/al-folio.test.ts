import { expect, test } from 'vitest';
import { moved, page } from './moving.ts';

const entry = (key: string, fields: string): string => `@article{${key}, journal = {Rope Letters}, ${fields}}\n`;
const KNOTS = entry('knots', 'title = {Knots that hold}, author = {Oduya, Nell}, year = 2023');
const listOf = (name: string): string =>
  page(`{ title: ${name}, nav: true }`, `{% for each in site.${name} %}{{ each }}{% endfor %}`);
const alFolio = (files): ReturnType<typeof moved> =>
  moved({
    '_config.yml': `title: Rope Lab
description: Our site. Based on [*folio](https://folio.test/) design.
scholar: { bibliography: papers.bib }
collections: { people: { output: true }, projects: { output: true }, news: { output: true, permalink: "/news/:title/" } }`,
    '_data/venues.yml': '',
    '_pages/about.md': page('permalink: /', 'Welcome.'),
    '_pages/papers.md': page('{ title: Papers, nav: true }', '{% bibliography %}'),
    '_bibliography/papers.bib': KNOTS,
    ...files,
  });

test("the sample's papers and its credit stay behind, but not a paper under a sample's key", async () => {
  const site = await alFolio({
    '_bibliography/papers.bib':
      entry('einstein1905', 'title = {On light}, author = {Einstein, Albert}, year = 1905') +
      KNOTS.replace('knots', 'PhysRev.47.777'),
  });
  expect(site.works.map(({ title }) => title)).toEqual(['Knots that hold']);
  expect(site.settings.description).toBe('Our site.');
});

test("a member's page may hold their profile", async () => {
  const { people } = await alFolio({
    '_pages/people.md': listOf('people'),
    '_people/nell.md': page(
      '{ title: Nell Oduya, layout: profiles, profiles: [{ content: about.md, more_info: <p>Room 4</p> }] }',
    ),
    '_people/about.md': 'She ties knots.',
  });
  expect(people).toMatchObject([{ name: 'Nell Oduya', body: 'Room 4\n\nShe ties knots.' }]);
});

test('a news item keeps the papers that it lists, and the address that Jekyll gave it', async () => {
  const site = await alFolio({
    '_bibliography/papers.bib': KNOTS + entry('nets', 'title = {Nets that tear}, author = {Varga, Ivo}, year = 2020'),
    '_pages/news.md': listOf('news'),
    '_news/2023-05-17-in: at last?.md': page('title: Accepted\ntags: [knots]', '{% bibliography -q @*[year=2023] %}'),
  });
  expect(site.news).toMatchObject([{ body: '<Cite paper="knots" full />' }]);
  expect(site.written).toHaveProperty(['content/news/in-at-last.mdx']);
  expect(Object.keys(site.redirects).join()).not.toContain('2023-05-17');
  expect(site.omissions).toContainEqual(expect.objectContaining({ why: 'tags', what: 'knots' }));
});

test('a project that only led elsewhere keeps its link, and not its text', async () => {
  const site = await alFolio({
    '_pages/projects.md': listOf('projects'),
    '_projects/wet.md': page('{ title: Wet rope, redirect: "https://wet.test/" }', 'Not ready.'),
  });
  expect(site.projects).toMatchObject([{ links: { Website: 'https://wet.test/' }, body: '' }]);
  expect(site.omissions).toContainEqual(expect.objectContaining({ file: '_projects/wet.md' }));
});

test.each([
  ['{{ entry.additional_info }} {{ entry.award }}', 'Oral talk\n\nFor the best knot'],
  ['{{ entry.award }} {% comment %}{{ entry.additional_info }}{% endcomment %}', 'For the best knot'],
  ['{{ entry.award_name }} {{ entry.additional_info }} <!-- {{ entry.award }} -->', 'Oral talk'],
])('what the layout printed beside a paper is its text: %s', async (layout, text) => {
  const fields = ', additional_info = {. \\textbf{Oral} talk}, award_name = {Prize}, award = {For the best knot}}';
  const { read } = await alFolio({
    '_layouts/bib.liquid': layout,
    '_bibliography/papers.bib': KNOTS.replace(/\}\n$/, fields),
  });
  expect(read('content/papers/knots-that-hold.mdx').body).toBe(text);
});

test("links to co-authors' sites are reported", async () => {
  const { omissions } = await alFolio({ '_data/coauthors.yml': 'varga: [{ url: "https://ivo.test/" }]' });
  expect(omissions).toMatchObject([{ file: '_data/coauthors.yml' }]);
});

test('courses and the PDF of a CV come, though their layouts lie in a gem', async () => {
  const { read } = await alFolio({
    '_config.yml': 'collections: { teachings: { output: true } }',
    '_pages/cv.md': page('{ title: CV, nav: true, layout: cv, permalink: /cv/, cv_pdf: /cv.pdf }'),
    'cv.pdf': '%PDF',
    '_pages/teaching.md': page('{ title: Teaching, nav: true, permalink: /teaching/ }', '{% include courses.liquid %}'),
    '_teachings/knots.md': page('{ title: Knots, layout: course, instructor: Nell Oduya }', 'We tie.'),
  });
  expect(read('content/pages/teaching.mdx').body).toContain('[Knots](/teachings/knots/)');
  expect(read('content/pages/teachings/knots.mdx').body).toBe('Nell Oduya\n\nWe tie.');
  expect(read('content/pages/cv.mdx').body).toBe('[PDF](/cv.pdf)');
});

test.each([
  ['{% assign notes = entry.osf %}', false],
  ['{% assign notes = entry.osf %}<a href="{{ notes }}">Notes</a>', true],
])('a field that the layout hands to a variable is a link only if that is one: %s', async (layout, isLinked) => {
  const { written } = await alFolio({
    '_layouts/bib.liquid': layout,
    '_bibliography/papers.bib': KNOTS.replace(/\}\n$/, ', osf = {https://osf.test/1}}'),
  });
  expect('content/papers/knots-that-hold.mdx' in written).toBe(isLinked);
});

test.each([
  ['Nell', 'Oduya', ['Nell Oduya']],
  ['BIG', 'Ropes', []],
])('the name in the settings is a member if it is on a paper: %s %s', async (first, last, names) => {
  const { people } = await alFolio({
    '_config.yml': `{ title: blank, first_name: ${first}, last_name: ${last}, scholar: { bibliography: papers.bib } }`,
  });
  expect(people.map(({ name }) => name)).toEqual(names);
});

test('a legal link stays, though the credit before it goes', async () => {
  const { settings, read } = await alFolio({
    '_layouts/home.liquid': '{{ content }}{% include footer.liquid %}',
    '_includes/footer.liquid':
      '<footer>Powered by Jekyll with al-folio theme. <a href="/legal/">Impressum</a>.</footer>',
    '_pages/about.md': page('{ permalink: /, layout: home }', 'Welcome.'),
    '_pages/legal.md': page('{ title: Impressum, permalink: /legal/ }', 'Harbour Road 1'),
  });
  expect(settings.footer).toEqual({ links: [{ label: 'Impressum', link: '/legal/' }] });
  expect(read('content/pages/legal.mdx').body).toBe('Harbour Road 1');
});

test("a page under /people/ adds none of its own papers to the group's", async () => {
  const site = await alFolio({
    '_pages/about.md': page('permalink: /', '[Nell](/people/nell/)'),
    '_pages/nell.md': page('{ title: Home of Nell, permalink: /people/nell/ }', 'I tie.\n\n{% bibliography -f nell %}'),
    '_bibliography/nell.bib': entry('nets', 'title = {Nets elsewhere}, author = {Oduya, Nell}, year = 2010'),
  });
  expect(site.everything).toContain('I tie.');
  expect(site.everything).not.toMatch(/nets/i);
});

test("an honour in a field of the lab's own comes, if the layout prints it", async () => {
  const { read } = await alFolio({
    '_layouts/bib.liquid': '{{ entry.highlight }} {{ entry.prize }}',
    '_bibliography/papers.bib': KNOTS.replace(
      'year',
      'highlight = {Best Paper Award}, prize = {Oduya, Nell}, honor = {Oral}, year',
    ),
  });
  expect(read('content/papers/knots-that-hold.mdx').body).toBe('Best Paper Award');
});

test.each([
  ['Come and tie with us.', 'Come and tie with us.\n\nWrite to us.'],
  ['Materials for courses you taught. Replace this text with your description.', 'Write to us.'],
])("a page's description opens its text, unless it is the sample's: %s", async (description, body) => {
  const { read } = await alFolio({
    '_pages/join.md': page(
      `layout: page\ntitle: Join\nnav: true\npermalink: /join/\ndescription: ${description}`,
      'Write to us.',
    ),
  });
  expect(read('content/pages/join.mdx').body).toBe(body);
});

test.each([
  ['nell_oduya', 'name: Nella Oduya', { name: 'Nella Oduya', aliases: ['Nell Oduya'] }],
  ['nell_oduya', 'name: Ivo Oduya', { name: 'Ivo Oduya', aliases: undefined }],
  ['a', 'title: Nell Odyua\nprofile: { name: Nell Oduya }', { name: 'Nell Oduya', role: undefined }],
])('the member in %s.md with %j is named rightly', async (file, front, { name, aliases, role }) => {
  const { people } = await alFolio({ '_pages/people.md': listOf('people'), [`_people/${file}.md`]: page(front) });
  expect(people.map((each) => [each.name, each.aliases, each.role])).toEqual([[name, aliases, role]]);
});

const papersBy = (author, count) =>
  Array.from({ length: count }, (_, at) =>
    entry(
      `k${author.length}-${at}`,
      `title = {On ${author.replace(/\W/g, '')}${at}}, author = {${author}}, year = ${1990 + at}`,
    ),
  ).join('');

test.each([
  ['Nell Oduya', { 'Oduya, N. B.': 10, 'Oduya, N. C.': 1 }, ['N. B. Oduya']],
  ['Nell Oduya', { 'Oduya, N. B.': 10, 'Oduya, N. C.': 2 }, undefined],
  ['Nell Oduya', { 'Oduya, N. B.': 10 }, undefined],
  ['Nell Oduya', { 'Oduya, Nell B.': 10, 'Oduya, Nell and Oduya, Nell B.': 1 }, ['Nell B. Oduya']],
  ['Wei Lin', { 'Lin, W. B.': 10, 'Lin, W. C.': 1 }, undefined],
  ['Nell Oduya', { 'Birch, Nell Oduya': 3 }, undefined],
  ['Yang Li', { 'Yang, Li': 3 }, undefined],
  ['Oduya Nell', { 'Oduya, Nell': 3 }, ['Nell Oduya']],
  ['Nell Oduya', { 'Oduya, Ada Nell': 3 }, ['Ada Nell Oduya']],
  ['Nell Oduya', { 'Oduya, Ada Nell': 3, 'Oduya-Birch, Nell': 3 }, undefined],
  ['Wei Lin', { 'Lin, Wei Chen': 1, 'Lin, Chen Wei': 3 }, undefined],
])('%s, beside papers by %j, has the aliases %j', async (name, counts, aliases) => {
  const { people } = await alFolio({
    '_bibliography/papers.bib': Object.entries(counts)
      .map(([author, count], at) => papersBy(author, count).replaceAll('{k', `{${at}k`))
      .join(''),
    '_pages/people.md': listOf('people'),
    '_people/a.md': page(`name: ${name}`),
  });
  expect(people[0].aliases).toEqual(aliases);
});

test("the papers that a project cites in silence are the project's", async () => {
  const { projects, works, omissions } = await alFolio({
    '_bibliography/papers.bib': KNOTS,
    '_pages/projects.md': listOf('projects'),
    '_projects/bends.md': page(
      'title: Bends\nrelated_publications: true',
      'We tie.\n{% nocite knots %}\n{% nocite knots %}',
    ),
  });
  expect(projects).toMatchObject([{ papers: [works[0].key], body: 'We tie.' }]);
  expect(omissions.filter(({ file }) => file.includes('bends'))).toEqual([]);
});

test('the profiles at an address of alumni are theirs, and one word above a rank is a name', async () => {
  const { people } = await alFolio({
    '_pages/gone.md': page(
      '{ title: Escapees, nav: true, permalink: /alumni/, layout: profiles, profiles: [{ image: n.png, content: nell.md }] }',
    ),
    '_pages/nell.md': '**Oduya**\n\n*Postdoctoral Researcher*\n\nI tie knots.',
  });
  expect(people).toMatchObject([{ name: 'Oduya', status: 'alumni' }]);
});

test("an article's byline is no list of people", async () => {
  const { people, read } = await alFolio({
    '_layouts/distill.html': page(
      'layout: default',
      '{% for a in page.authors %}{{ a.name }}{% endfor %}{{ content }}',
    ),
    '_layouts/default.html': '{{ content }}',
    '_pages/essay.md': page(
      '{ title: Essay, nav: true, permalink: /essay/, layout: distill, authors: [{ name: Ivo Varga }] }',
      'On rope.',
    ),
  });
  expect(people).toEqual([]);
  expect(read('content/pages/essay.mdx').body).toBe('On rope.');
});

test('an inline item of any list gets no page', async () => {
  const { written, read } = await alFolio({
    '_config.yml': 'collections: { media: { output: true } }',
    '_pages/media.md': page(
      '{ title: Media, nav: true, permalink: /media/ }',
      '{% for m in site.media %}{{ m.content }}{% endfor %}',
    ),
    '_media/radio.md': page('inline: true', 'We were on the radio.'),
  });
  expect(read('content/pages/media.mdx').body).toBe('We were on the radio.');
  expect(written).not.toHaveProperty(['content/pages/media/radio.mdx']);
});

const drawing = (type: string): string => `entry.type == "${type}" %}{{ entry.contents }}`;
const CV_LOOP = `{% for entry in site.data.cv %}{{ entry.title }}{% if ${['map', 'list', 'time_table', 'nested_list'].map(drawing).join('{% elsif ')}{% endif %}{% endfor %}`;

test.each([
  `{% comment %}${CV_LOOP}{% endcomment %}`,
  `{% if page.shows %}${CV_LOOP}{% endif %}`,
  '{% for entry in site.data.cv %}{% if entry.type == "map" %}{{ entry.title }} {{ entry.contents }}{% endif %}{% endfor %}',
  'A PDF.',
  '{% for entry in site.data.cv %}{% unless entry.hidden %}{{ entry.type }} {{ entry.title }}{% endunless %}{% endfor %}',
])('a CV that its layout hides stays behind: %s', async (layout) => {
  const { everything } = await alFolio({
    '_layouts/cv.html': layout,
    '_layouts/cv.old.html': layout === 'A PDF.' ? CV_LOOP : '',
    '_pages/cv.md': page('{ title: CV, nav: true, layout: cv, permalink: /cv/ }', 'Ask me.'),
    '_data/cv.yml': '- { title: A secret part, hidden: true, type: list, contents: [Knots] }',
  });
  expect(everything).not.toContain('secret');
});

test('a CV keeps its parts, in order', async () => {
  const { read } = await alFolio({
    '_layouts/cv.html': CV_LOOP,
    '_includes/cv/parts.html':
      '{{ c.name }} {{ c.value }} {{ c.year }} {{ c.institution }} {{ c.description }} {{ c.items }}',
    '_pages/cv.md': page('{ title: CV, nav: true, layout: cv, permalink: /cv/ }'),
    '_data/cv.yml': `
- { title: General, type: map, contents: [{ name: Town, value: Leith }] }
- title: Education
  type: time_table
  contents: [{ title: PhD, year: 2020, institution: Dock School, location: A secret, description: [On knots.] }]
- { title: Interests, type: nested_list, contents: [{ title: Rope, items: [Wet] }] }`,
  });
  expect(read('content/pages/cv.mdx').body.split(/\n+/)).toEqual([
    ...['## General', '-   Town: Leith'],
    ...['## Education', '### PhD', '2020, Dock School', '-   On knots.'],
    ...['## Interests', '-   Rope', '    -   Wet'],
  ]);
});

test("a Chinese sentence that opens with a name is that person's text, and no role", async () => {
  const text = '王小明，本科毕业于海港大学绳索工程专业，主要研究方向为绳结。';
  const { people } = await alFolio({
    '_pages/people.md': page(
      '{ title: People, nav: true, layout: profiles, profiles: [{ image: w.png, content: wang.md }] }',
    ),
    '_pages/wang.md': text,
  });
  expect(people).toEqual([{ name: '王小明', order: 10, body: text }]);
});

test('a list with no title is still in the menu, and its relative links hold', async () => {
  const { works, read } = await alFolio({
    '_pages/papers.md': page(
      '{ title: , nav: true, permalink: /publications/ }',
      'See [more](more).\n\n{% bibliography %}',
    ),
    '_pages/more.md': page('{ title: More, permalink: /publications/more/ }', 'Knots.'),
  });
  expect(works).toHaveLength(1);
  expect(read('content/pages/papers.mdx').body).toBe('See [more](/publications/more/).');
});

test('two papers with one key keep their own awards, and both stay in a list', async () => {
  const entry = (title, more) =>
    `@article{oduya, title={${title}}, author={Oduya, Nell}, journal={Rope Letters}, ${more}}`;
  const { written, read } = await moved({
    '_config.yml': 'title: Rope Lab\nscholar: { source: /_bibliography/, bibliography: papers.bib }',
    '_layouts/bib.liquid': '{{ entry.title }} {{ entry.award }}',
    '_pages/about.md': page('permalink: /', '[Wet](/wet/)'),
    '_pages/papers.md': page('title: Publications\nnav: true', '{% bibliography %}'),
    '_pages/wet.md': page('title: Wet\npermalink: /wet/', 'Two of ours.\n\n{% bibliography --query @*[year=2020] %}'),
    '_bibliography/papers.bib': [
      entry('Wet rope slips', 'year=2020'),
      entry('Knots in the rain', 'year=2020, award={For its clarity}, award_name={Prize}'),
      entry('Dry twine', 'year=2021'),
    ].join('\n'),
  });
  const awarded = Object.keys(written).filter((path) => path.endsWith('.mdx') && written[path].includes('clarity'));
  expect(awarded).toEqual(['content/papers/knots-in-the-rain.mdx']);
  expect(read('content/pages/wet.mdx').body.match(/<Cite /g)).toHaveLength(2);
});

test.each([
  ['page.title and page.url != "/"', 1],
  ['page.title and page.shown', 0],
  ['page.title and page.title != "papers"', 0],
])('an early header that lists pages if %s leads to %i of them', async (condition, count) => {
  const { works } = await moved({
    '_config.yml': 'title: Rope Lab\nscholar: { bibliography: papers.bib }',
    '_layouts/about.html': '{{ content }}',
    '_includes/header.html': `{% for page in site.pages %}{% if ${condition} %}{{ page.url }}{% endif %}{% endfor %}`,
    '_pages/about.md': page('layout: about\npermalink: /', 'We tie.'),
    '_pages/papers.md': page('title: papers\npermalink: /papers/', '{% bibliography %}'),
    '_bibliography/papers.bib': '@article{a, title={On Knots}, author={Nell Oduya}, year=2020}',
  });
  expect(works).toHaveLength(count);
});

test('an item of the profiles may be a heading, and an emoji may open a name', async () => {
  const profiles = '[{ content: nell.md }, { section_header: alumni }, { content: ivo.md }]';
  const { people } = await moved({
    '_config.yml': 'title: Rope Lab',
    '_layouts/about.html': '{{ content }}',
    '_pages/about.md': page('layout: about\npermalink: /', 'We tie.'),
    '_pages/people.md': page(`layout: profiles\ntitle: people\nnav: true\nprofiles: ${profiles}`),
    '_pages/nell.md': '# 🎓 Nell Oduya\nShe ties.',
    '_pages/ivo.md': '# Ivo Wu\nHe tied.',
  });
  expect(people.map(({ name, status }) => [name, status])).toEqual([
    ['Nell Oduya', undefined],
    ['Ivo Wu', 'alumni'],
  ]);
});

test('a menu that is typed into the header is the whole menu', async () => {
  const links = ['tar', 'hemp', 'flax'];
  const { settings, everything } = await moved({
    '_config.yml': 'title: Rope Lab',
    '_data/venues.yml': '',
    '_includes/header.liquid': links.map((name) => `<a href="/${name}/">${name}</a>`).join(''),
    '_pages/about.md': page('permalink: /', 'Welcome.'),
    '_pages/teaching.md': page('title: Teaching\npermalink: /teaching/\nnav: true', 'Never shown.'),
    ...Object.fromEntries(
      links.map((name) => [`_pages/${name}.md`, page(`title: ${name}\npermalink: /${name}/`, 'Text.')]),
    ),
  });
  expect(settings.navigation.map(({ label }) => label)).toEqual(['Tar', 'Hemp', 'Flax']);
  expect(everything).not.toContain('Never shown');
});

test('a CV in JSON becomes its page, with what the includes print and no contacts', async () => {
  const resume = {
    basics: { phone: '+44 20 7946 0000' },
    work: [
      {
        name: 'Harbour College',
        position: 'Rigger',
        startDate: '2020-03-01',
        highlights: ['Tied knots'],
        summary: 'Never shown',
      },
    ],
    awards: [{ title: 'Never drawn' }],
  };
  const { read, everything } = await moved({
    '_config.yml': 'title: Rope Lab\njekyll_get_json: [{ data: resume, json: resume.json }]',
    '_data/venues.yml': '',
    '_pages/about.md': page('permalink: /', 'Welcome.'),
    '_pages/cv.md': page('title: CV\npermalink: /cv/\nlayout: cv\nnav: true'),
    '_layouts/cv.liquid': '{% include resume/basics.liquid %}{% include resume/work.liquid %}',
    '_includes/resume/basics.liquid': '{{ content.phone }}',
    '_includes/resume/work.liquid':
      '{{ content.name }} {{ content.position }} {{ content.startDate }} {{ content.highlights }}{% comment %}{{ content.summary }}{% endcomment %}',
    'resume.json': JSON.stringify(resume),
  });
  expect(read('content/pages/cv.mdx').body).toMatch(/^## Work\s+### Rigger\s+2020–, Harbour College\s+-\s+Tied knots$/);
  expect(everything).not.toMatch(/Never|7946/);
});
