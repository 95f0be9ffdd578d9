import { expect, test } from 'vitest';
import { yearsIn, readNameLine } from '../../src/migrate/things/name-line.ts';
import { hugo, jekyll, listed, moved, names, page, PICTURE } from './moving.ts';

// What is typed into pages, and comes from no list.

test.each([
  ['Dr. Nell Oduya, PhD', {}],
  ['Nell Oduya Ph.D.', {}],
  ['Nell Oduya, PhD – Director', { remark: 'Director' }],
  ['Nell Oduya, [Knots]', { remark: 'Knots' }],
  ['Nell Oduya ( postdoc )', { remark: 'postdoc' }],
  ['Nell Oduya, Postdoc, currently at Harbour Office', { remark: 'Postdoc', next: 'Harbour Office' }],
  ['Nell Oduya (postdoc, now at Harbour Office)', { remark: 'postdoc', next: 'Harbour Office' }],
  ['Nell Oduya (she/her) is a rigger', { remark: 'rigger' }],
  ['Nell Oduya -> Harbour Office', { next: 'Harbour Office' }],
])('a name is parted from what follows it: %s', (line, rest) => {
  expect(readNameLine(line)).toEqual({ name: 'Nell Oduya', ...rest });
});

test.each([
  ['Postdoc, 2019 to May 2021', { from: '2019', to: '2021' }],
  ['PhD, 2022–.', { from: '2022', to: '' }],
  ['(2021), Harbour Office', { to: '2021' }],
  ['Room 2021', {}],
])('years are found in %s', (text, years) => {
  expect(yearsIn([text])).toEqual(years);
});

test.each([
  ['- Nell Oduya <kbd>Knot Lab</kbd>\n- Ada Birch', 'Nell Oduya'],
  ['- Nell Oduya\n  - On wet rope\n  - On dry rope\n- Ada Birch', 'Nell Oduya'],
  ['- Postdocs\n  - Nell Oduya\n  - Ada Birch', 'Nell Oduya'],
  ['Summer 2020:<br>Nell Oduya<br>Summer 2019:<br>Ada Birch', 'Nell Oduya'],
  ['- Nell (Min Ji) Oduya\n- Ada Birch', 'Nell (Min Ji) Oduya'],
])('a page called "Group" lists people: %s', async (list, name) => {
  expect(names(await moved(jekyll('group', list)))).toEqual([name, 'Ada Birch']);
});

test('PhD graduates have left, and a year after a name is when', async () => {
  const { people } = await moved(jekyll('team', '## PhD Graduates\n\n- Nell Oduya (2021), Engineer\n- Ada Birch'));
  expect(people[0]).toMatchObject({ status: 'alumni', to: '2021', now: 'Engineer' });
});

test("al-folio's profiles may be headings and lists", async () => {
  const profiles = ['head', 'nell', 'alumni', 'nameless'].map(
    (name, at) => `{ content: ${name}.md${at % 2 ? `, image: ${name}.png` : ''} }`,
  );
  const { people, omissions } = await moved({
    '_config.yml': 'title: Rope Lab',
    '_data/venues.yml': '',
    '_pages/team.md': page(`title: Team\nlayout: profiles\nnav: true\nprofiles: [${profiles.join()}]`),
    '_pages/head.md': '## Students',
    '_pages/nell.md': '**Nell Oduya**  \n*Doctoral Candidate*\n\nNell rows.',
    '_pages/alumni.md': '## Alumni\n\n- Ada Birch\n- Ivo Varga',
    '_pages/nameless.md': 'I like knots.',
  });
  expect(people).toMatchObject([
    { name: 'Nell Oduya', role: 'Doctoral Candidate', group: 'Students', body: 'Nell rows.' },
    { name: 'Ada Birch', status: 'alumni' },
    { name: 'Ivo Varga', status: 'alumni' },
  ]);
  expect(omissions).toContainEqual(expect.objectContaining({ why: 'nameless-person', what: 'nameless.png' }));
});

test('a one-page site has its alumni typed below its list of people, and its news in a plain widget', async () => {
  const table = '| Name | Next position |\n|-|-|\n| Ada Birch | Harbour Office |\n| Ivo Varga | Ropewalk |';
  const { people, news } = await moved(
    hugo({
      'content/home/people.md': page('widget: people\ntitle: Team\nweight: 1\ncontent: { user_groups: [Staff] }'),
      'content/home/past.md': page('widget: blank\nweight: 2', table),
      'content/home/news.md': page('title: News\nweight: 3', '- **May, 2020**: Launched.'),
      'content/authors/nell/_index.md': page('title: Nell Oduya\nuser_groups: [Staff]'),
    }),
  );
  expect(people.map(({ now }) => now)).toEqual([undefined, 'Harbour Office', 'Ropewalk']);
  expect(news).toEqual([{ date: '2020-05', body: 'Launched.' }]);
});

const ENTRY = '@article{a, title={{Knots} that Hold}, author={Oduya, Nell}, year=2020}';

test.each([
  `<textarea id="bibtex_input">\n${ENTRY}\n</textarea>`,
  '<bibtex src="/all.bib"></bibtex>',
  '<script src="https://bibbase.org/show?bib=https%3A%2F%2Fexample.org%2Frope%2Fmain%2Fall.bib&jsonp=1"></script>',
])('the BibTeX that a page gives to a script comes: %s', async (input) => {
  const { works } = await moved(jekyll('publications', input, { 'all.bib': ENTRY }));
  expect(works).toMatchObject([{ title: 'Knots that Hold' }]);
});

test('an alumna may be set out in brackets, in boxes or in Chinese punctuation', async () => {
  const lines = [
    'Ada Birch (Postdoc): Harbour Office',
    '<span>Ivo Varga</span><span>M.Sc.</span>',
    'Nell Oduya（Postdoc）',
  ];
  const { people } = await moved(jekyll('alumni', lines.map((line) => `- ${line}`).join('\n')));
  expect(people).toMatchObject([
    { name: 'Ada Birch', role: 'Postdoc', now: 'Harbour Office' },
    { name: 'Ivo Varga', role: 'M.Sc.' },
    { name: 'Nell Oduya', role: 'Postdoc' },
  ]);
});

test('a name with and without its Chinese spelling is one person, and a prize is none', async () => {
  const body =
    '## Staff\n\n- Wen Oduya\n- Ada Birch\n\n### Wen Oduya (王文)\n\nDirector\n\n### Honours\n\n- Golden Knot Award';
  expect((await moved(jekyll('team', body))).people).toMatchObject([
    { name: 'Wen Oduya', role: 'Director' },
    { name: 'Ada Birch' },
  ]);
});

test('a heading that each project repeats is no project', async () => {
  const body = '## Knots\n\n### Talks\n\nOne.\n\n### Code\n\nTwo.\n\n## Ropes\n\n### Talks\n\nThree.';
  expect((await moved(jekyll('projects', body))).projects).toMatchObject([{ title: 'Knots' }, { title: 'Ropes' }]);
});

test('a reference sheds its emoji, the marks on its authors and the "In" before its venue', async () => {
  const typed = ':star: **Oduya, N.(\\*), Varga, I.** (2018) *Knots that hold in wet rope*. In: Rope Letters.';
  const [{ facts }] = (await moved(jekyll('publications', typed))).works;
  expect([facts.authors.names.map(({ family }) => family), facts.venue]).toEqual([['Oduya', 'Varga'], 'Rope Letters']);
});

test.each([
  [
    'Oduya, N.<sup>1</sup>, & **Birch, AB.**<sup> *2</sup> (2020). Knots that hold under load. Rope Letters.',
    'Rope Letters',
  ],
  ['Oduya, NK., Birch, AB. (2020, May). Knots that hold under load, Rope Letters, 7(1), 31-42.', 'Rope Letters'],
  [
    'Oduya, N., Birch, A. (2020). Knots that hold under load, Conference on Rope, Leith, 2020.',
    'Conference on Rope, Leith',
  ],
  ['Oduya, N., Birch, A. (In press). Knots that hold under load.Rope Letters.', 'Rope Letters'],
  [
    '[3] **Knots that hold under load**\n\nNell Oduya#, Ada Birch et al.\n*Rope Letters*, 2020. [[PDF]](https://example.org/a)',
    'Rope Letters',
  ],
  [
    '- [Knots that hold under load](https://example.org)<br>Nell Oduya, Ada Birch* (*Senior author). May 2020',
    undefined,
  ],
  [
    '<table><tr><td>Nell Oduya, Ada Birch<br><b>Knots that hold under load</b><br>Ropes, 2020</td></tr><tr><td>…</td></tr></table>',
    'Ropes',
  ],
  ['Oduya, Nell K., and Ada Birch. ‘Knots that hold under load’. *Rope Letters* 45 (2020).', 'Rope Letters'],
])('a typed paper is read: %s', async (text, venue) => {
  const [{ title, facts }] = (await moved(jekyll('publications', text))).works;
  expect([title, facts.authors.names.map(({ family }) => family), facts.venue]).toEqual([
    'Knots that hold under load',
    ['Oduya', 'Birch'],
    venue,
  ]);
});

test.each([
  [
    '<img src="a.png">\n\n[Nell Oduya](https://example.org) is a professor of knots.',
    { body: expect.stringContaining('is a professor') },
  ],
  [
    '**● Nell Oduya**<br>Thesis: On wet rope<br>Since 2020',
    { body: expect.stringMatching(/^Thesis: On wet rope.*Since 2020/s) },
  ],
  ['- Nell Oduya (Visitor, 2019-2021) on rope\n- Ada Birch', { from: '2019' }],
  [
    '- Nell Oduya [(LinkedIn)](https://linkedin.com/in/nell)\n- Ada Birch',
    { links: { LinkedIn: 'https://linkedin.com/in/nell' } },
  ],
  ['<img src="a.png">\n\nNell Oduya, PhD\n\nPostdoc\n\n<img src="b.png">\n\nAda Birch', { role: 'Postdoc' }],
  ['## Alumni\n\n### Nell Oduya\n\nNow: Harbour Office', { now: 'Harbour Office' }],
])('a typed person is read: %s', async (text, details) => {
  const [person] = (await moved(jekyll('team', text))).people;
  expect(person).toMatchObject({ name: 'Nell Oduya', ...details });
  expect(person.role ?? '').not.toMatch(/Thesis|LinkedIn/);
});

test('Chinese names are told from the headings of their table, and a blank is nobody', async () => {
  const table = '## 毕业生\n\n|姓名|去向|\n|-|-|\n|林小舟|港务局|\n|王帆|大学|';
  expect(names(await moved(jekyll('team', table)))).toEqual(['林小舟', '王帆']);
  const loop = '{% for each in site.data.alumni %}{{ each.name }}{% endfor %}';
  expect(names(await moved(jekyll('team', loop, { '_data/alumni.yml': '- name: ____, Spring 2016' })))).toEqual([]);
});

test('names are found in whatever field a loop prints', async () => {
  const loop = '{% for each in site.data.alumni %}{{ each.phd }}{{ each.msc }}{% endfor %}';
  const data = '- phd: "Dr Otto Lind (2020-2024)"\n- msc: "2022-2023: Nell Oduya, Ada Birch"\n  hidden: Imre Varga';
  const { people } = await moved(jekyll('team', loop, { '_data/alumni.yml': data }));
  expect(people.map(({ name, to }) => `${name} ${to}`)).toEqual([
    'Otto Lind 2024',
    'Nell Oduya 2023',
    'Ada Birch 2023',
  ]);
});

test('a word in bold heads the news of a home page', async () => {
  const home = page('title: Home', 'Welcome.\n\n**News:**\n\n- **06.2020** We are open.\n- **05.2020** We tie knots.');
  const { news } = await moved(jekyll('about', 'Us.', { 'index.md': home }));
  expect(news.map(({ date }) => date)).toEqual(['2020-06', '2020-05']);
});

test('papers that are typed below a list come under a heading for papers, and under no other', async () => {
  const typed = (title) => `Nell Oduya, Ada Birch, "${title}", Ropes, 2020`;
  const loop = '{% for each in site.data.papers %}{{ each.id }}{% endfor %}';
  const body = `${loop}\n\n## Patents\n\n${typed('A Machine that Ties Knots')}\n\n## All papers\n\n${typed('Knots that Hold under Load')}`;
  const { works } = await moved(
    jekyll('papers', body, { '_data/papers.yml': '- { id: a, title: Bends, authors: Otto Lind }' }),
  );
  expect(works.map(({ title }) => title)).toEqual(['Knots that Hold under Load', 'Bends']);
});

test('a part of the home page that is called "Group" lists people', async () => {
  const home = page('title: Home', 'Welcome.\n\n## Group\n\n- Nell Oduya (PhD)\n- Ada Birch');
  expect(names(await moved(jekyll('about', 'Us.', { 'index.md': home })))).toEqual(['Nell Oduya', 'Ada Birch']);
});

test('a title such as "Dr." marks a name that stands alone', async () => {
  expect(names(await moved(jekyll('team', '## Visitors\n\nDr. Nell Oduya, Harbour College')))).toEqual(['Nell Oduya']);
});

test('a heading such as "Biography" under a name goes with that person', async () => {
  const body =
    '## Nell Oduya\n\nDirector\n\n### Biography\n\nShe ties knots.\n\n## Students\n\n- Ada Birch\n- Ute Brandl';
  const { people } = await moved(jekyll('team', body));
  expect(people[0].body).toBe('### Biography\n\nShe ties knots.');
});

test.each(['![](/team.svg)', 'Interested in joining? Write to us.'])(
  'headings go with their people, and %s is part of no biography',
  async (after) => {
    const body = `## Alumni\n\n### Students\n\n#### Ada Birch\n\n### Postdocs\n\n- Nell Oduya\n- Ivo Wu\n\n${after}`;
    const { people, read } = await moved(jekyll('team', body, { 'team.svg': PICTURE }));
    expect(people.map((person) => person.body)).toEqual(['', '', '']);
    expect(read('content/pages/people.mdx').body).toBe(`<List />\n\n${after}`);
  },
);

test('Korean names are names, and ranks are not', async () => {
  expect(names(await moved(jekyll('team', '### 연구원\n\n#### 김하늘\n\n#### 박서준')))).toEqual(['김하늘', '박서준']);
});

test('a long text in the loop of a list is reported', async () => {
  const body = `{% for each in site.data.team %}{{ each.name }}{% if forloop.last %}${'Knots hold. '.repeat(60)}{% endif %}{% endfor %}`;
  const { omissions } = await moved(jekyll('team', body, { '_data/team.yml': '- name: Nell Oduya' }));
  expect(omissions).toMatchObject([{ file: 'team.md', why: 'text-in-loop' }]);
});

test('a table may have its names in any column, and a title may be German', async () => {
  const table =
    '| Years | Name | Now |\n|-|-|-|\n| 2001-2005 | Dr. rer. nat. Ada Birch | Ropewalk |\n| 2003-2007 | Otto Lind | |';
  const { people } = await moved(jekyll('team', `## Alumni\n\n${table}`));
  expect(people).toMatchObject([{ name: 'Ada Birch', to: '2005', now: 'Ropewalk' }, { name: 'Otto Lind' }]);
});

test('a line among names that cannot be read stays in the page', async () => {
  const site = await moved(jekyll('team', '- Ada Birch\n- Otto Lind\n- Imre Varga\n- and many a summer guest'));
  expect(site.people).toHaveLength(3);
  expect(site.read('content/pages/people.mdx').body).toContain('and many a summer guest');
});

test('a list that keeps its own words is not reported for them', async () => {
  const body = `<table>{% for each in site.data.kit %}<tr><td>{{ each.name }} ${'knots hold '.repeat(60)}</td></tr>{% endfor %}</table>`;
  const site = await moved(jekyll('kit', body, { '_data/kit.yml': '- name: Fid' }));
  expect(site.read('content/pages/kit.mdx').body).toContain('Fid knots hold');
  expect(site.omissions).toEqual([]);
});

test('a full stop may end a name that is marked out', async () => {
  const list = ['Nell Oduya', 'Ivo Varga'].map((name) => `- **${name}**. BEng at Hull`).join('\n');
  expect(names(await moved(jekyll('team', list)))).toEqual(['Nell Oduya', 'Ivo Varga']);
});

test('collaborators who are typed into a page of their own stay its text', async () => {
  const site = await moved(jekyll('collaborators', '- Nell Oduya, Hull\n- Ivo Varga, Leith'));
  expect(site.people).toEqual([]);
  expect(site.read('content/pages/collaborators.mdx').body).toContain('Ivo Varga, Leith');
});

test('what follows a name is kept beside a role, and years may be "from" and "to"', async () => {
  const { people } = await listed('- { name: Nell Oduya (Co-supervised), role: Student, from: 2022 }');
  expect(people).toMatchObject([{ role: 'Student', from: '2022', body: 'Co-supervised' }]);
});

test('news that is typed into the home page comes beside a blog, under its years', async () => {
  const { news } = await moved(
    jekyll('blog', '{% for post in site.posts %}{{ post.title }}{% endfor %}', {
      'index.md': page('title: Home', '## News\n\n## 2024\n\n- 2024-05-17 We tied.\n- 2024-04-02 We spliced.'),
      '_posts/2023-01-02-a.md': page('title: Knots', 'On knots.'),
    }),
  );
  expect(news.map(({ date }) => date).sort()).toEqual(['2023-01-02', '2024-04-02', '2024-05-17']);
});

test('a label and its value stay apart, and an entity needs no semicolon', async () => {
  const body = '<p><span class="key">Course</span><span class="value">Knots</span></p>\n\nHalf is 50&#37';
  const { read } = await moved(jekyll('teaching', body));
  expect(read('content/pages/teaching.mdx').body).toBe('Course Knots\n\nHalf is 50%');
});

test("the head of a list's table goes with it", async () => {
  const body = `Ours.\n\n<table><thead><tr><th>Year</th></tr></thead><tbody>
    {% for each in site.data.papers %}<tr><td>{{ each.title }}</td></tr>{% endfor %}</tbody></table>`;
  const { read } = await moved(jekyll('papers', body, { '_data/papers.yml': '- title: Knots that hold' }));
  expect(read('content/pages/papers.mdx').body).toBe('Ours.');
});

test("a picture's file is no title of its card", async () => {
  const body =
    '{% for each in site.data.pics %}{% cycle 1, 2 %}<img src="/{{ each.name }}">{{ each.caption }}{% endfor %}';
  const files = { '_data/pics.yml': '- { name: dock.svg, caption: At the dock }', 'dock.svg': PICTURE };
  const { body: text } = (await moved(jekyll('gallery', body, files))).read('content/pages/gallery.mdx');
  expect(text).toBe('![](/dock.svg)\n\nAt the dock');
});

test('people may be typed one a paragraph, under "Current" and "Alumni"', async () => {
  const body = '#### Current\n\nNell Oduya, PhD, 2024-,\n\n#### Alumni\n\nAda Birch‑Wu, Master, 2019-2021 -> Ropewalk';
  expect((await moved(jekyll('members', body))).people).toMatchObject([
    { name: 'Nell Oduya', from: '2024' },
    { name: 'Ada Birch‑Wu', role: 'Master', status: 'alumni', now: 'Ropewalk' },
  ]);
});

test('a plain label goes with the news that it stood over', async () => {
  const home = page('title: Home', 'We tie.\n\nNews!\n\n- 2024-01-02: We won.\n\nWrite to us.');
  const { news, read } = await moved(jekyll('more', 'Knots.', { 'index.md': home }));
  expect(news).toHaveLength(1);
  expect(read('content/pages/index.mdx').body).toBe('We tie.\n\nWrite to us.');
});

test('a Japanese table of people is read', async () => {
  const table = (head, row) => `| ${head} | 名前 |\n| - | - |\n| ${row} |\n\n`;
  const body = `## 学生\n${table('学年', 'M2 | 縄田 結 （Yui NAWATA）')}## 卒業生\n${table('学位', '修士 | 港 太郎')}`;
  expect((await moved(jekyll('members', body))).people).toMatchObject([
    { name: 'Yui NAWATA (縄田 結)', aliases: ['Yui NAWATA'], role: 'M2', group: '学生' },
    { name: '港 太郎', role: '修士', status: 'alumni' },
  ]);
});

test('a list under "News" holds news, though it has no dates', async () => {
  const list = '- We won the harbour prize.\n- Our paper on knots is out (May 2022)';
  const home = async (text) => (await moved(jekyll('more', 'Knots.', { 'index.md': page('title: Home', text) }))).news;
  expect(await home(`## What's new?\n\n${list}`)).toMatchObject([{ date: 'undated' }, { date: '2022-05' }]);
  expect(await home(`## News\n\nWays to follow us:\n\n${list}`)).toEqual([]);
});

test.each([
  ['projects', '**Wet rope**\n- Funder: Quay Trust\n\n**Dry rope**\n- Funder: Dock Trust', {}],
  ['projects', '- **“Wet rope,”** Quay Trust\n- **“Dry rope,”** Dock Trust', {}],
  [
    'research',
    'We tie.\n\n**Current Research Projects**\n1. Wet rope\n\n**Past Research Projects**\n1. Dry rope',
    { finished: true },
  ],
])('lines in bold name or sort the projects of a page called %s', async (name, body, last) => {
  expect((await moved(jekyll(name, body))).projects).toMatchObject([
    { title: 'Wet rope' },
    { title: 'Dry rope', ...last },
  ]);
});

test('cards of papers may follow a list, under themes, but nothing else there is a paper', async () => {
  const card = (title, names) =>
    `### [${title}](https://rope.test/${title.length})\n\n${names} — *Rope Letters*, 2024\n\n`;
  const { works } = await moved(
    jekyll(
      'publications',
      `{% bibliography %}\n\n## Selected publications\n\n## Theory\n\n${card('Why wet rope slips', '**N. Oduya**')}${card('How dry rope frays so', 'N. Oduya, I. Varga')}` +
        `## Editing\n\n- **Nell Oduya**: *Annals of Applied Rope*; *Sea Letters*\n\n## Talks\n\n${card('A talk on tides', 'N. Oduya')}`,
      { '_bibliography/references.bib': '@book{k, title = {Knots}, author = {Nell Oduya}, year = 2020}' },
    ),
  );
  expect(works.map(({ title, facts }) => [title, facts.authors!.names.length, facts.venue]).sort()).toEqual([
    ['How dry rope frays so', 2, 'Rope Letters'],
    ['Knots', 1, undefined],
    ['Why wet rope slips', 1, 'Rope Letters'],
  ]);
});

test.each([
  ['projects', '## Wet rope\n\n**Hemp**\n\nIt is long.\n\n**Steel**\n\nIt is hard.'],
  ['projects', '**Overview**\n\nRopes are long.\n\n**How to apply**\n\nWrite.'],
  ['news', '- Follow us on the radio for updates\n- See the archive for older items'],
  ['members', '- 张伟 本科生\n- 王五 李雷\n\n## 研究生招生\n\n- 方向一 机器学习\n- 機械 学習'],
  ['members', '## Supported By\n\nThe Quay Trust.'],
])('this on a page of %s is only text: %j', async (name, body) => {
  const { people, news, projects } = await moved(jekyll(name, body));
  expect([...people, ...news, ...projects]).toEqual([]);
});

test.each([
  [
    '## Students\n\n- **Nell Oduya**. PhD student at the Dock School of Leith and at Harbour College, co-supervised with Ivo Varga and Ada Birch.',
    { name: 'Nell Oduya' },
  ],
  ['## Alumni\n\n- Nell Oduya (M.Sc, Leith), 2023.02 – 2023.10.', { to: '2023', now: undefined }],
  ['## Students\n\n- Nell Oduya (Fall 2024 - Present)', { from: '2024', role: undefined }],
  [
    '<a href="https://rope.test/nell"><img src="/n.png"></a>\n\nProf Nell Oduya',
    { links: { Website: 'https://rope.test/nell' } },
  ],
])('a typed member is read: %j', async (body, expected) => {
  const { people } = await moved(jekyll('team', body, { 'n.png': PICTURE }));
  expect(people.map((person) => ({ now: undefined, role: undefined, ...person }))).toMatchObject([expected]);
});

test('the line below a name in a cell is a role, and an e-mail address is none', async () => {
  const cell = (name, lines) =>
    `<table>\n<tr>\n<td><img src="/a.svg"></td>\n<td>\n<p><strong>${name}</strong></p>\n${lines}\n</td>\n</tr>\n</table>\n`;
  const body = cell('Nell Oduya', 'Graduate Student\n<br />nell@rope.test') + cell('Ivo Wu', '<br />ivo@rope.test');
  const { people } = await moved(jekyll('people', body, { 'a.svg': PICTURE }));
  expect(people.map(({ name, role }) => [name, role])).toEqual([
    ['Nell Oduya', 'Graduate Student'],
    ['Ivo Wu', undefined],
  ]);
});

test.each([
  ['김민수 | Min Su Kim', { name: 'Min Su Kim (김민수)' }],
  ['Nell Oduya (Harbour) on wet rope', { name: 'Nell Oduya', remark: 'Harbour, on wet rope' }],
])('%s is read', (line, parts) => {
  expect(readNameLine(line)).toMatchObject(parts);
});
