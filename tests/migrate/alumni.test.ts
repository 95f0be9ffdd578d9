import { expect, test } from 'vitest';
import { hugo, jekyll, listed, moved, page, PICTURE } from './moving.ts';

test('a page of alumni among the pages of people is no person', async () => {
  const { people } = await moved(
    jekyll('team', '{% for each in site.people %}{{ each }}{% endfor %}', {
      '_config.yml': 'collections: { people: { output: true } }',
      '_people/past.md': page('title: Former members', '- Nell Oduya\n- Ada Birch'),
    }),
  );
  expect(people).toMatchObject([{ name: 'Nell Oduya', status: 'alumni' }, { name: 'Ada Birch' }]);
});

test.each([
  'Postdoc, now Rigger at Ropewalk',
  '(Postdoc) - now Rigger at Ropewalk',
  'Postdoc; currently a Rigger at Ropewalk',
])("an alumna's role may go on to say where she is: %s", async (role) => {
  const { people } = await listed(`- { name: Nell Oduya, status: alumni, role: "${role}" }`);
  expect(people).toMatchObject([{ role: 'Postdoc', now: 'Rigger at Ropewalk' }]);
});

test("an intern of a past year has left, and a leader's title stays", async () => {
  const loop = (list) =>
    `{% for each in site.data.${list} %}{{ each.name }} {{ each.info }} {{ each.year }}{% endfor %}`;
  const { people } = await moved(
    jekyll('team', `${loop('team')}\n\n## Summer Interns\n\n${loop('students')}`, {
      '_data/team.yml': '[{ name: Nell Oduya (Rope PI), info: Professor }]',
      '_data/students.yml': '[{ name: Ada Birch, year: 2020 }]',
    }),
  );
  expect(people).toMatchObject([{ role: 'Rope PI, Professor' }, { status: 'alumni', from: '2020', to: '2020' }]);
});

test.each([
  ['', 'tags: [Alumni]', { status: 'alumni' }],
  ['## Alumni', 'got: Ph.D.', { role: 'Ph.D.' }],
  ['## Former Postdocs and Students', '', { role: 'Postdocs and Students' }],
])('an alumnus is known, with what they were: %s %s', async (heading, field, person) => {
  const body = `${heading}\n{% for each in site.data.team %}{{ each.name }} <i>{{ each.got }}</i>{% endfor %}`;
  const { people } = await moved(jekyll('team', body, { '_data/team.yml': `- { name: Nell Oduya, ${field} }` }));
  expect(people).toMatchObject([person]);
});

test.each([
  '**Nell Oduya** Current Position: Rigger at the Harbour Office of a town with a rather long name, far to the north',
  '**Nell Oduya PhD** Current Position: Rigger at the Harbour Office',
  '**Nell Oduya, BA:** Current position: Rigger at the Harbour Office',
  '**Nell Oduya, MD, MBA** Current Position: Rigger at the Harbour Office. https://harbour.test/nell',
])("an alumnus's role is their heading's, and not the letters after their name: %s", async (line) => {
  const { people } = await moved(jekyll('team', `# Team\n\n# Alumni\n\n## Graduate students\n\n${line}`));
  expect(people).toMatchObject([{ name: 'Nell Oduya', role: 'Graduate student', status: 'alumni' }]);
  expect(people[0].now).toMatch(/^Rigger at the Harbour Office[\w ,]*$/);
  expect(people[0].links?.Website).toBe(/https\S+/.exec(line)?.[0]);
});

test('someone whom a list of papers only looks up stays an alumnus, and gets the page that they link to', async () => {
  const card = '<a href="{{ m.link }}">{{ m.name }}</a>';
  const { people } = await moved(
    jekyll(
      'publications',
      '{% for p in site.data.publist %}{{ p.title }}{% for m in site.data.team %}{{ m.name }}{% endfor %}{% endfor %}',
      {
        'team/index.md': page('title: Team', `## Alumni\n{% for m in site.data.old %}${card}{% endfor %}`),
        'team/nell.md': page('title: Nell Oduya\nlayout: member\ngithub: nell\nemail: nell@rope.test', 'She ties.'),
        '_config.yml': 'header_pages: [publications.md, team/index.md]',
        '_layouts/member.html': '{{ page.github }} {{ content }}',
        '_data/publist.yml': '- { title: On Rope Knots, authors: Nell Oduya }',
        '_data/team.yml': '- name: Nell Oduya',
        '_data/old.yml': '- { name: Nell Oduya, link: nell.html }\n- { name: Nell Oduya, link: nell.html }',
      },
    ),
  );
  expect(people).toMatchObject([{ status: 'alumni', body: 'She ties.', links: { GitHub: 'https://github.com/nell' } }]);
  expect(people[0].email).toBeUndefined();
});

test("an alumnus's role does not repeat their years", async () => {
  const { people } = await moved(jekyll('team', '## Alumni\n\n- Nell Oduya, postdoc, Oct. 2017 – May 2021'));
  expect(people).toMatchObject([{ role: 'postdoc', from: '2017', to: '2021' }]);
});

test('a member who is among the alumni too keeps their place, and says what they were', async () => {
  const { people } = await moved(
    jekyll(
      'team',
      '## MSc alumni\n\n- Ivo Varga (with Ada Birch)\n- Nell Oduya (2019-2021)\n\n## Members\n\n- Tam Fenn\n- Nell Oduya, postdoc',
    ),
  );
  expect(people).toMatchObject([
    { name: 'Ivo Varga', role: 'MSc, with Ada Birch' },
    { name: 'Tam Fenn' },
    { name: 'Nell Oduya', role: 'postdoc', body: 'Also listed as: MSc, 2019–2021' },
  ]);
});

test('a field that is named for a present job says where an alumnus is, and so another may say what they were', async () => {
  const { people } = await moved(
    jekyll(
      'team',
      '## Alumni\n{% for m in site.data.old %}<p>{{ m.name }}</p><p>{{ m.course }}</p><p>{{ m.job }}</p>{% endfor %}',
      {
        '_data/old.yml': '- { name: Nell Oduya, course: "MEng, Ropes", job: "PhD student, Quay" }',
      },
    ),
  );
  expect(people).toMatchObject([{ role: 'MEng, Ropes', now: 'PhD student, Quay', body: '' }]);
});

test('a member who is among the alumni too keeps what that list said of them', async () => {
  const body = '## Members\n\n- Tam Fenn\n- Nell Oduya\n\n## Alumni\n\n- Ivo Varga\n- Nell Oduya, MSc, now: Rigger';
  const { people } = await moved(jekyll('team', body));
  expect(people[1].body).toBe('Also listed as: MSc → Rigger');
});

test("an alumnus's only job is not taken for their present one", async () => {
  const { people } = await moved(
    jekyll('team', '## Alumni\n{% for m in site.data.old %}<p>{{ m.name }}</p><p>{{ m.job_title }}</p>{% endfor %}', {
      '_data/old.yml': '- { name: Nell Oduya, job_title: PhD Student }',
    }),
  );
  expect(people[0].now).toBeUndefined();
  expect(people[0].body).toBe('PhD Student');
});

test('alumni keep the groups that headed them', async () => {
  const body = '## Alumni\n\n- Ada Birch\n- Imre Varga\n\n### Visitors\n\n- Nell Oduya\n- Otto Lind';
  const { people, settings } = await moved(jekyll('team', body));
  expect(people.map(({ group }) => group)).toEqual([undefined, undefined, 'Visitors', 'Visitors']);
  expect(settings.groups).toBeUndefined();
});

test.each([
  ['duration: 2023-24', { from: '2023', to: '2024' }],
  ['start_date: 2021-10-01, end_date: 2022-09-14', { from: '2021', to: '2022' }],
  ['role: "(Ropewalk) - Period: 08/2016-08/2018"', { from: '2016', to: '2018', now: 'Ropewalk' }],
])("an alumna's years are no role: %s", async (fields, expected) => {
  const { people } = await listed(`- { name: Nell Oduya, status: alumni, ${fields} }`);
  expect(people).toMatchObject([expected]);
  expect(people[0].role).toBeUndefined();
});

test('whoever is listed above the heading of alumni is a member, whatever the name of their file', async () => {
  const loop = (list) => `{% for each in site.data.${list} %}{{ each }}{% endfor %}`;
  const { people } = await moved(
    jekyll(
      'team',
      `## Students\n${loop('alumni_members')}\n## Alumni\n${loop('alumni_b')}\n## Interns\n${loop('alumni_c')}`,
      {
        '_data/alumni_members.yml': '[{ name: Ada Birch }]',
        '_data/alumni_b.yml': '[{ name: Otto Lind }]',
        '_data/alumni_c.yml': '[{ name: Imre Varga }]',
      },
    ),
  );
  expect(people.map(({ status }) => status)).toEqual([undefined, 'alumni', 'alumni']);
});

test('the paragraph under an item of a list stays with its person', async () => {
  const body = '## Alumni\n\n- **Ada Birch**\n\n  Thesis: Knots\n\n- **Otto Lind**\n\n  Thesis: Splices';
  const { people } = await moved(jekyll('team', body));
  expect(people.map(({ body }) => body)).toEqual(['Thesis: Knots', 'Thesis: Splices']);
});

test.each([
  ['-> Harbour Office', { now: 'Harbour Office' }],
  [', Postdoc 2019-2022. Head of Knots, Ropewalk', { role: 'Postdoc', to: '2022', now: 'Head of Knots, Ropewalk' }],
])('a typed line says where an alumna went: %s', async (rest, expected) => {
  const { people } = await moved(jekyll('team', `## Alumni\n\n- Ada Birch ${rest}\n- Otto Lind ${rest}`));
  expect(people).toMatchObject([{ name: 'Ada Birch', ...expected }, expected]);
});

test('a Hugo block of past students holds alumni, whatever its groups are called', async () => {
  const block = '{ block: people, content: { title: Past students, user_groups: [Class of 2019] } }';
  const { people } = await moved(
    hugo({
      'content/_index.md': page(`sections: [${block}]`),
      'content/authors/ada/_index.md': page('title: Ada Birch\nuser_groups: [Class of 2019]'),
    }),
  );
  expect(people).toMatchObject([{ status: 'alumni', group: 'Class of 2019' }]);
});

test.each(['Students and Alumni', 'The Transformer Team'])('the title %s makes nobody an alumna', async (title) => {
  const body = '{% for each in site.data.team %}{{ each }}{% endfor %}';
  const { people } = await moved(jekyll(title, body, { '_data/team.yml': '[{ name: J. Masters }]' }));
  expect(people.map(({ name, status }) => [name, status])).toEqual([['J. Masters', undefined]]);
});

test('the words that introduce the alumni may stand above the heading of their first group', async () => {
  const body =
    '# Alumni\n\nTheir posts may have changed.\n\n## Students\n\n{% for each in site.data.gone %}{{ each }}{% endfor %}';
  const { read } = await moved(jekyll('team', `We tie knots.\n\n${body}`, { '_data/gone.yml': '- name: Nell Oduya' }));
  expect(read('content/pages/people.mdx')).toMatchObject({
    alumni: 'Their posts may have changed.',
    body: 'We tie knots.',
  });
});

test.each([
  ['Nell Oduya, Intern (2024.1-2025.4). Next stop: Ropewalk', { now: 'Ropewalk' }],
  ['Nell Oduya, Intern, current position - Ropewalk', { role: 'Intern', now: 'Ropewalk' }],
  ["Nell Oduya, Master's student (next: PhD at Hull)", { role: "Master's student", now: 'PhD at Hull' }],
  ['Nell Oduya, 2014-2017, Rigger', { role: 'Rigger', from: '2014', to: '2017' }],
  ['Nell Oduya, Fall 2019 - Spring, 2022,', { from: '2019', to: '2022' }],
  ['Nell Oduya(Hull Dock), fall 2020-spring 2021,', { role: 'Hull Dock', from: '2020', to: '2021' }],
  ['Nell Oduya, PhD. Next stop: Ropewalk (Hull)', { now: 'Ropewalk (Hull)' }],
  ['Nell Oduya, MSc on dark current: its causes', { role: 'MSc on dark current: its causes' }],
])('the line of an alumnus is read: %s', async (line, details) => {
  const { people } = await moved(jekyll('team', `## Alumni\n\n- ${line}\n- Ivo Varga`));
  expect(people[0]).toMatchObject({ name: 'Nell Oduya', ...details });
});

test("the links of a thesis and an employer are kept, and are no one's website", async () => {
  const line = 'Nell Oduya ([PhD](https://theses.test/1)), now at [Ropewalk](https://ropewalk.test/)';
  const sites = [
    await moved(jekyll('team', `## Alumni\n\n- ${line}\n- Ivo Varga`)),
    await listed(`- { name: "${line}", alumni: true }`),
  ];
  for (const { people } of sites) {
    expect(people[0].links).toBeUndefined();
    expect(people[0].body).toBe('[PhD](https://theses.test/1) · [Ropewalk](https://ropewalk.test/)');
  }
});

test('a heading over several lines heads alumni, whose printed place and date come', async () => {
  const body = `## Alumni\n<h5>\n  <button>\n  Visiting Professors\n  </button>\n</h5>
    {% for each in site.data.team %}<p>{{ each.name }}</p><p>{{ each.location }}</p><p>{{ each.date }}</p>{% endfor %}`;
  const files = { '_data/team.yml': '- { name: Nell Oduya, location: Ropewalk, date: Aug. 2021 }' };
  const { people } = await moved(jekyll('team', body, files));
  expect(people).toMatchObject([{ group: 'Visiting Professors', body: 'Ropewalk  \nAug. 2021' }]);
});

test.each([
  ['{ name: Ivo Varga, year: 2023 }', { body: 'Year: 2017' }],
  ['{ name: Ivo Varga }', { to: '2017', body: '' }],
])('beside the member %s, the year of an alumnus is read as %o', async (member, details) => {
  const body = '{% for each in site.data.team %}<p>{{ each.name }} ({{ each.year }})</p>{% endfor %}';
  const files = { '_data/team.yml': `[{ name: Nell Oduya, year: 2017, alumni: true }, ${member}]` };
  const { people } = await moved(jekyll('team', body, files));
  expect(people[0]).toEqual({ name: 'Nell Oduya', status: 'alumni', order: 10, ...details });
});

test('a label that names no rank ends the one above it', async () => {
  const body = '## Alumni\n\nInterns\n\n- Nell Oduya\n- Ivo Varga\n\nHarbour Office:\n\n- Ada Birch\n- Bo Reed';
  const { people } = await moved(jekyll('team', body));
  expect(people.map(({ group }) => group)).toEqual(['Interns', 'Interns', undefined, undefined]);
});

test('a heading over both present and past people makes no one an alumnus', async () => {
  const { people } = await moved(jekyll('team', '## Researchers & Past Members\n\n- Nell Oduya\n- Ivo Varga'));
  expect(people.map(({ status }) => status)).toEqual([undefined, undefined]);
});

test("a box in a table's cell does not end the table", async () => {
  const body =
    '## Alumni\n\n| <div style="width:9em">Name</div> | Now |\n|-|-|\n| Nell Oduya | Ropewalk |\n| Ivo Varga | Hull |';
  const { people } = await moved(jekyll('team', body));
  expect(people.map(({ now }) => now)).toEqual(['Ropewalk', 'Hull']);
});

test.each(['**Alumni**\n\nWhere they went next:', '## Graduates and Former Members'])(
  '%s heads alumni',
  async (head) => {
    const { people } = await moved(jekyll('team', `${head}\n\n- Nell Oduya (now at Hull)\n- Ivo Varga`));
    expect(people[0]).toMatchObject({ status: 'alumni', now: 'Hull', body: '' });
  },
);

test('what follows the years of an alumnus and a semicolon is their present post', async () => {
  const { people } = await listed(
    '- { name: Nell Oduya, alumni: true, role: "Postdoc, 2024-2025; Rigger, Harbour Office." }',
  );
  expect(people).toMatchObject([{ role: 'Postdoc', from: '2024', to: '2025', now: 'Rigger, Harbour Office' }]);
});

test('a member and an alumnus of one name and two portraits are reported', async () => {
  const { omissions } = await listed(
    '- { name: Nell Oduya, photo: a.svg }\n- { name: Nell Oduya, photo: b.svg, alumni: true }',
    {
      'a.svg': PICTURE,
      'b.svg': PICTURE,
    },
  );
  expect(omissions).toContainEqual(expect.objectContaining({ why: 'namesake', what: 'Nell Oduya' }));
});

test('years below "Alumni" divide them, and a topic in italics is no present post', async () => {
  const body = '### Alumni\n\n### 2024--2025\n\n* **Nell Oduya** (MSc student) -- *Wet Rope*, Dock School';
  const [person] = (await moved(jekyll('team', body))).people;
  expect(person).toMatchObject({ status: 'alumni', role: 'MSc student', body: expect.stringContaining('Wet Rope') });
  expect(person.now).toBeUndefined();
});

test.each([
  ['_people/alumni/nell.md', 'category: Postdocs', 'alumni'],
  ['_people/nell.md', 'category: M.Tech Graduates', 'alumni'],
  ['_people/nell.md', 'category: Graduates', undefined],
])('a folder or a category may say who has left: %s, %s', async (file, front, status) => {
  const { people } = await moved(
    jekyll('team', '{% for m in site.people %}{{ m.name }}{% endfor %}', {
      '_config.yml': 'collections: [people]',
      [file]: page(`name: Nell Oduya\n${front}`),
    }),
  );
  expect(people.map((person) => person.status)).toEqual([status]);
});

test('a menu of members beside the page of alumni makes none of them one', async () => {
  const menu =
    '{% for part in site.data.navigation.group %}{% for one in part.children %}{{ one.title }}{% endfor %}{% endfor %}';
  const { people } = await moved(
    jekyll('Alumni', menu, {
      '_data/navigation.yml': 'group: [{ title: Postdocs, children: [{ title: Nell Oduya }] }]',
    }),
  );
  expect(people).toEqual([{ name: 'Nell Oduya', group: 'Postdocs', order: 10, body: '' }]);
});

test.each([
  ['Ex-membros', 'alumni'],
  ['往届成员', 'alumni'],
  ['Exalumnos', 'alumni'],
  ['Alumnos graduados', 'alumni'],
  ['Alumnos (PhD students)', undefined],
])('those under "%s"', async (heading, status) => {
  const loop = '{% for one in site.data.team %}{{ one.name }}{% endfor %}';
  const { people } = await moved(
    jekyll('team', `## ${heading}\n\n${loop}`, { '_data/team.yml': '- name: Nell Oduya' }),
  );
  expect(people.map((person) => person.status)).toEqual([status]);
});

test.each([
  ['Nell Oduya, 2017-2019, Harbour Office (Hull)', { role: 'PhD Student', now: 'Harbour Office (Hull)' }],
  ['Nell Oduya, 2017-2019 (Bank of Hull)', { role: 'PhD Student', now: 'Bank of Hull' }],
  ['Nell Oduya, 2017-2019, Computer Science', { role: 'Computer Science', now: undefined }],
  ['Nell Oduya, 2017-2019, Visiting Student', { role: 'Visiting Student', now: undefined }],
])('under a rank, a name after the years is where they went: %s', async (line, expected) => {
  const { people } = await moved(jekyll('team', `## Former PhD Students\n\n- ${line}\n- Ivo Varga`));
  expect({ role: people[0].role, now: people[0].now }).toEqual(expected);
});

test('a row of a table gives its dates and its text', async () => {
  const row = '{{ one.name }} {{ one.excerpt | markdownify | remove: "<p>" }} {{ one.date }} {{ one.end_date }}';
  const { people } = await moved(
    jekyll('team', `## Alumni\n\n{% for one in site.data.team %}${row}{% endfor %}`, {
      '_data/team.yml': '- { name: Nell Oduya, excerpt: Why rope slips, date: 2018-08-31, end_date: 2022-08-31 }',
    }),
  );
  expect(people).toMatchObject([{ from: '2018', to: '2022', body: expect.stringContaining('Why rope slips') }]);
});

const alumni = (...lines) =>
  moved(
    jekyll('team', '## Alumni\n{% for each in site.data.team %}{{ each.name }}{% endfor %}', {
      '_data/team.yml': JSON.stringify(lines.map((name) => ({ name }))),
    }),
  );

test.each([
  ['Ada Birch, Ivo Wu, and Nell Oduya, Spring 2021', ['Ada Birch', 'Ivo Wu', 'Nell Oduya']],
  ['Ada Birch and Ivo Wu, Fa21', ['Ada Birch', 'Ivo Wu']],
  ['Dr. Ada Birch, Fall 2021;', ['Ada Birch']],
])('%s left in that year', async (line, names) => {
  expect((await alumni(line)).people).toMatchObject(names.map((name) => ({ name, to: '2021' })));
});

test('employers are no people, and a term is no employer', async () => {
  const { people } = await alumni('Ada Birch, Reed Marlow and Morgan Lind', 'Ivo Wu (w/ Prof. Lind), Sp19');
  expect(people.map(({ name, now }) => [name, now])).toEqual([
    ['Ada Birch', undefined],
    ['Ivo Wu', undefined],
  ]);
});

test('capitals tell that two orders of a name are one person', async () => {
  expect((await alumni('Ka Man LEUNG', 'LEUNG Ka Man', 'Wei Li', 'Li Wei')).people).toHaveLength(3);
});

test.each([
  ['2024-05 Ada Birch', { name: 'Ada Birch', to: '2024' }],
  ['Dr. Eng. Ada Birch (2023.01 - 2023.12)', { name: 'Ada Birch', from: '2023' }],
])('%s has a name and no role', async (line, facts) => {
  const [person] = (await alumni(line)).people;
  expect([person, person.role]).toMatchObject([facts, undefined]);
});

test('a label tells where an alumnus went, in a field of any name', async () => {
  const { people } = await moved(
    jekyll(
      'team',
      '## Alumni\n{% for each in site.data.team %}<p>{{ each.name }}</p><p>{{ each.more }}</p>{% endfor %}',
      {
        '_data/team.yml': '- { name: Ada Birch, more: "First appointment: Ropewalk" }',
      },
    ),
  );
  expect(people).toMatchObject([{ now: 'Ropewalk', body: '' }]);
});

test('an empty label costs no alumnus, and a stop is no part of a name', async () => {
  const line = (name, now) => `- **${name}.** Undergraduate student <br>\n  Current: ${now}\n`;
  const { people } = await moved(jekyll('alumni', line('Ada Birch', 'Ropewalk') + line('Nell Oduya', '')));
  expect(people.map(({ name, role }) => [name, role])).toEqual([
    ['Ada Birch', 'Undergraduate student'],
    ['Nell Oduya', 'Undergraduate student'],
  ]);
});

test("an alumnus's first job is no role", async () => {
  const table = '| Name | Degree | Leave Lab | First Job Position |\n|-|-|-|-|\n| Ada Birch | PhD | 2021 | Ropewalk |';
  expect((await moved(jekyll('alumni', table))).people).toMatchObject([{ role: 'PhD', to: '2021', now: 'Ropewalk' }]);
});

test.each([
  ['| Years | Left for |', '| 2015-2020 | Ropewalk |', { to: '2020', now: 'Ropewalk' }],
  [
    '| First position | Current position |',
    '| Harbour | Ropewalk |',
    { now: 'Ropewalk', body: 'First position: Harbour' },
  ],
])('no cell under %s is lost', async (head, cells, facts) => {
  expect((await moved(jekyll('alumni', `| Name ${head}\n|-|-|-|\n| Ada Birch ${cells}`))).people).toMatchObject([
    facts,
  ]);
});

test.each([
  [['WANG Wei (王伟)', 'Wei Wang (汪威)'], 2],
  [['Wei Wang (王伟)', 'Wei Wang (汪威)'], 2],
  [['Wei Wang (王伟)', 'Wei Wang'], 1],
  [['Ann Lee, San Diego, and New York'], 1],
])('%j are %i', async (lines, count) => {
  expect((await alumni(...lines)).people).toHaveLength(count);
});

test('years that end a bracket leave it closed', async () => {
  expect((await alumni('Ada Birch, PhD student (Knots 2019-2024)')).people).toMatchObject([
    { role: 'PhD student (Knots)' },
  ]);
});

test.each(['Master student → Ropewalk', 'Master student (then Ropewalk)'])('%s tells where they went', async (role) => {
  const { people } = await listed(`- { name: Ada Birch, role: "${role}", alumni: true }`);
  expect(people).toMatchObject([{ role: 'Master student', now: 'Ropewalk' }]);
});

test('a category overrules the folder of alumni', async () => {
  const { people } = await moved(
    jekyll('team', '{% for each in site.people %}{{ each }}{% endfor %}', {
      '_config.yml': 'collections: [people]',
      '_people/alumni/ada.md': page('name: Ada Birch\ncategory: member'),
    }),
  );
  expect(people.map(({ status }) => status)).toEqual([undefined]);
});

test('text under "Alumni" stays on the page, where none of them could be read', async () => {
  const body = '{% for each in site.data.team %}{{ each }}{% endfor %}\n\n## Alumni\n\nMany have tied knots with us.';
  const { read } = await moved(jekyll('team', body, { '_data/team.yml': '- { name: Nell Oduya }' }));
  expect(read('content/pages/people.mdx').body).toContain('Many have tied knots with us.');
});

test.each([
  ['Ph.D. 2022 — Rigger at Ropewalk', { role: 'Ph.D. 2022', now: 'Rigger at Ropewalk' }],
  ['2022.9-2024.6.', { role: 'PhD student', from: '2022', to: '2024' }],
  ['2019 - Summer intern at Rope Lab', { role: '2019 - Summer intern at Rope Lab' }],
  ['(Rigger, 2017-2023; Now with Ropewalk (by offer))', { role: 'Rigger', now: 'Ropewalk (by offer)' }],
  ['2016 – 2019\n    - Current position: Rigger, Ropewalk.', { to: '2019', now: 'Rigger, Ropewalk' }],
  ['PhD 2020 — Postdoc at Quay (advisor: Ivo Wu)', { now: 'Postdoc at Quay (advisor: Ivo Wu)' }],
  ['Graduate (2019-2024). Rigger at Ropewalk', { role: 'Graduate', to: '2024', now: 'Rigger at Ropewalk' }],
  ['(Student 2013-2018, Nell is now a rigger at Ropewalk)', { role: 'Student', now: 'rigger at Ropewalk' }],
  ["Master's Student, 2025", { role: "Master's Student", to: '2025' }],
  ['PhD (2015-2020). Thesis on Knots at Sea', { role: expect.stringContaining('Knots at Sea') }],
  ['(Fall 2022-Summer 2024)(currently at Ropewalk)', { role: 'PhD student', to: '2024', now: 'Ropewalk' }],
  ['PhD 2019 - Professor at Quay (Rope Award)', { now: 'Professor at Quay (Rope Award)' }],
  ['~2015', { role: 'PhD student', to: '2015' }],
])('what follows the name of an alumnus is read: %s', async (line, details) => {
  const { people } = await moved(jekyll('team', `## Former PhD students\n\n- Nell Oduya, ${line}\n- Ivo Wu`));
  expect(people.find(({ name }) => name === 'Nell Oduya')).toMatchObject(details);
});

test('under a heading that gives their rank, a job and an employer are where an alumnus is now', async () => {
  const loop = '{% for each in site.data.team %}{{ each.name }}<br>{{ each.job }}<br>{{ each.affil }}{% endfor %}';
  const { people } = await moved(
    jekyll('team', `## Former postdocs\n${loop}`, {
      '_data/team.yml': '- { name: Nell Oduya, job: Rigger, affil: Ropewalk }',
    }),
  );
  expect(people).toMatchObject([{ role: 'Postdoc', now: 'Rigger, Ropewalk' }]);
});

test.each([
  ['Previous Members & Guests', 'alumni'],
  ['Members & Alumni', undefined],
  ['Cooperation with Research Groups', 'collaborator'],
])('those under %s have the status %s', async (heading, status) => {
  const loop = '{% for each in site.data.team %}{{ each.name }}{% endfor %}';
  const { people } = await moved(jekyll('team', `## ${heading}\n${loop}`, { '_data/team.yml': '- name: Nell Oduya' }));
  expect(people.map((each) => each.status)).toEqual([status]);
});

test('on the page of alumni, those under "Current" are members', async () => {
  const body = '## Graduates\n\n- Nell Oduya\n- Otto Lind\n\n## Current students\n\n- Ivo Wu\n- Ada Birch';
  const { people } = await moved(jekyll('alumni', body));
  expect(people.filter(({ status }) => !status).map(({ name }) => name)).toEqual(['Ivo Wu', 'Ada Birch']);
});

test('those under the "Current Positions" of alumni are alumni', async () => {
  const { people } = await moved(jekyll('team', '## Alumni\n\n### Current Positions\n\n- Nell Oduya\n- Ivo Wu'));
  expect(people.map(({ status }) => status)).toEqual(['alumni', 'alumni']);
});

test('an intern of two summers has left', async () => {
  const { people } = await moved(
    jekyll('team', '## Summer interns\n{% for each in site.data.team %}{{ each.name }} {{ each.year }}{% endfor %}', {
      '_data/team.yml': '- { name: Nell Oduya, year: 2021 & 2022 }',
    }),
  );
  expect(people).toMatchObject([{ status: 'alumni', from: '2021', to: '2022' }]);
});

const THESIS =
  'Why wet rope slips on steel bollards in tidal harbours, and what a careful sailor can do to stop it in winter';
test.each([
  [THESIS, 'Master student', THESIS],
  [
    `${THESIS}, with [Harbour Works](https://works.test/)`,
    'Master student',
    `${THESIS}, with Harbour Works\n\n[Harbour Works](https://works.test/)`,
  ],
  [
    `MSc in Rope Science, Harbour College. Thesis: ${THESIS}`,
    'MSc in Rope Science, Harbour College',
    `Thesis: ${THESIS}`,
  ],
])('a thesis is text, and no role: %s', async (said, role, body) => {
  const { people } = await moved(
    jekyll('team', `## Former master students\n\n- Nell Oduya, ${said}\n- Ivo Wu, rigger`),
  );
  expect(people[0]).toMatchObject({ role, body });
});
