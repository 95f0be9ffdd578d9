import { expect, test } from 'vitest';
import { hugo, jekyll, listed, moved, names, page, PICTURE } from './moving.ts';

// Who is on the page of people, under which name and in which group.

const widget = (groups) => `sections: [{ block: people, content: { user_groups: [${groups}] } }]`;
const profile = (name, front) => ({
  [`content/authors/${name.split(' ')[0].toLowerCase()}/_index.md`]: page(`title: ${name}\n${front}`),
});
const groups = ({ people }) => people.map(({ name, group }) => [name, group]);

test('names in characters that only sound alike are two people, and one with both spellings is one', async () => {
  const site = await listed('[{ name: 徐彬 }, { name: 许斌 }, { name: Wen Li (李文) }, { name: 李文 }]');
  expect(names(site)).toEqual(['徐彬', '许斌', 'Wen Li (李文)']);
});

test('a key to sort by is no name', async () => {
  const site = await listed('[{ title: Nell Oduya, fullname: Oduya-Nell }, { title: Senior Rigger, fullname: 李文 }]');
  expect(names(site)).toEqual(['Nell Oduya', '李文']);
});

test('a role does not repeat its name, nor double the mark before a line break', async () => {
  const { people } = await listed('- { name: Nell Oduya, role: "Nell Oduya <br> Intern > <br> Rigger" }');
  expect(people[0].role).toBe('Intern > Rigger');
});

test('a picture that is named without its extension may be a .jpeg', async () => {
  const { people } = await listed('- { name: Nell Oduya, photo: img/nell }', { 'img/nell.jpeg': PICTURE });
  expect(people[0].photo).toBe('nell-oduya.jpeg');
});

test("the page of people says which group someone is in, whatever the home page's block does", async () => {
  const site = await moved(
    hugo({
      'content/_index.md': page(widget('Researchers'), '[All](/people/)'),
      'content/people/index.md': page(`title: People\n${widget('Head, Lab members, Guests')}`),
      ...profile('Ivo Varga', 'user_groups: [Researchers, Lab members]'),
      ...profile('Nell Oduya', 'user_groups: [Researchers, Head]'),
      ...profile('Otis Pellham', 'user_groups: [Guests]'),
    }),
  );
  expect(site.settings.groups).toEqual(['Head', 'Lab members', 'Guests']);
  expect(groups(site)).toEqual([
    ['Nell Oduya', 'Head'],
    ['Ivo Varga', 'Lab members'],
    ['Otis Pellham', 'Guests'],
  ]);
});

test('a member who is also on the page of alumni stays a member', async () => {
  const { people } = await moved(
    hugo({
      'content/_index.md': page(widget('Students'), '[Alumni](/alumni/)'),
      'content/alumni/index.md': page(`title: Alumni\n${widget('Interns')}`),
      ...profile('Ivo Varga', 'user_groups: [Students, Interns]'),
    }),
  );
  expect(people).toEqual([expect.not.objectContaining({ status: 'alumni' })]);
});

test('a supervisor and undergraduates are people', async () => {
  const body = '### Supervisor\n\n- Nell Oduya\n\n### Undergraduates\n\n- Ivo Varga\n- Otis Pellham';
  expect(groups(await moved(jekyll('members', body)))).toEqual([
    ['Nell Oduya', 'Supervisor'],
    ['Ivo Varga', 'Undergraduates'],
    ['Otis Pellham', 'Undergraduates'],
  ]);
});

test("every column of a table comes, and a dash is no one's post", async () => {
  const body = `## Alumni

| Name | Program | Prizes | Contact | Now |
| --- | --- | --- | --- | --- |
| Nell Oduya | Rigging M.S. | [Best knot](https://rope.test/) | nell@rope.test | — |
| Ivo Varga | Sailing B.S. | | | Harbour Office |`;
  const { people } = await moved(jekyll('team', body));
  expect(people).toMatchObject([
    { role: 'Rigging M.S.', email: 'nell@rope.test', body: 'Prizes: [Best knot](https://rope.test/)' },
    { role: 'Sailing B.S.', now: 'Harbour Office', body: '' },
  ]);
  expect(people[0]).not.toHaveProperty('now');
});

test('where an alumnus moved on to is not what they were', async () => {
  const body = '## Alumni\n\n{% for each in site.data.team %}{{ each.name }} {{ each.duration }}{% endfor %}';
  const records = '- { name: Nell Oduya (MSc student), duration: Moved on to Harbour Office }';
  const { people } = await moved(jekyll('team', body, { '_data/team.yml': records }));
  expect(people).toMatchObject([{ role: 'MSc student', now: 'Harbour Office', body: '' }]);
});

test('the organisers of a workshop stay on its page', async () => {
  const body = '## Organizers\n\n{% for each in site.data.day_members %}{{ each.name }} {{ each.bio }}{% endfor %}';
  const site = await moved(
    jekyll('workshop', body, { '_data/day_members.yml': '- { name: Nell Oduya, bio: She ties knots. }' }),
  );
  expect(site.people).toEqual([]);
  expect(site.read('content/pages/workshop.mdx').body).toMatch(/Organizers.*Nell Oduya.*She ties knots\./s);
});

test('a typed name takes the profile that it links to, in the folder of older Hugo sites', async () => {
  const { people } = await moved(
    hugo({
      'content/_index.md': page('title: Home', '[Team](/team/)'),
      'content/team.md': page('title: Team', '- [Nell Oduya](/authors/nell/)\n- Ivo Varga'),
      'content/author/nell/_index.md': page('name: Nell Oduya', 'She ties knots.'),
    }),
  );
  expect(people).toMatchObject([{ name: 'Nell Oduya', body: 'She ties knots.' }, { name: 'Ivo Varga' }]);
});

test('what a portrait prints of the member that it looks up comes once, and its icon is no card', async () => {
  const site = await moved({
    '_config.yaml': 'title: Rope Lab\ncollections: { members: { output: true } }',
    '_data/citations.yaml': '[]',
    '_data/types.yaml': 'phd: { icon: fa-solid fa-anchor, description: PhD Student }',
    '_includes/list.html': '',
    '_includes/portrait.html': `{% assign member = site.members | where_exp: "member", "member.slug == include.lookup" | first %}
{% assign type = site.data.types[member.role] %}<p>{{ type.icon }} {{ member.description }}</p><p>{{ member.affiliation }}</p>`,
    '_layouts/member.html': '{% include portrait.html lookup=page.slug %}{{ content }}',
    'index.md': page(
      'title: Home',
      '{% include portrait.html lookup="nell" %}{% include portrait.html lookup="ivo" %}',
    ),
    '_members/ivo.md': page('name: Ivo Varga\nlayout: member\naffiliation: Tide Office'),
    '_members/nell.md': page(
      'name: Nell Oduya\nlayout: member\nrole: phd\ndescription: Head rigger<br>Second year\naffiliation: Rope School',
    ),
  });
  expect(site.people).toMatchObject([
    { role: 'Head rigger, Second year', body: 'Rope School' },
    { body: 'Tide Office' },
  ]);
  expect(site.everything).not.toContain('fa-anchor');
});

test('each row of a table is its own person, and a hidden one is none', async () => {
  const row = (...cells) => cells.map((cell) => `<td>${cell}</td>`).join('');
  const body = `<table><tr>${row('Name', 'Degree', 'Program', 'Advisor contact')}</tr>
<tr>${row('Wei Li', 'PhD', 'Knots', 'nell@rope.test')}</tr><tr class="d-none d-md-table-row">${row('Wei Liu', 'MSc', 'Nets<span class="hidden">Secret</span>', '')}</tr>
<tr class="d-none">${row('Ana Reis', 'MSc', 'Secret', '')}</tr></table>`;
  const site = await moved(jekyll('team', body));
  expect(site.people).toMatchObject([
    { name: 'Wei Li', role: 'PhD', body: 'Program: Knots\n\nAdvisor contact: nell@rope.test' },
    { name: 'Wei Liu', role: 'MSc', body: 'Program: Nets' },
  ]);
  expect(site.everything).not.toMatch(/Secret|Reis/);
});

test('an alumnus who is now among the guests stays an alumnus', async () => {
  const { people } = await moved(
    hugo({
      'content/_index.md': page(widget('Alumni'), '[All](/people/)'),
      'content/people/index.md': page(`title: People\n${widget('Guests')}`),
      ...profile('Ivo Varga', 'user_groups: [Alumni, Guests]'),
    }),
  );
  expect(people).toMatchObject([{ status: 'alumni' }]);
});

test('pronouns after a name open the text, and a role that opens it is not said twice', async () => {
  const { people } = await listed('- { name: Nell Oduya (she/her), role: Rigger, bio: "*Rigger*\\n\\nKnots." }');
  expect(people).toMatchObject([{ name: 'Nell Oduya', role: 'Rigger', body: 'she/her\n\nKnots.' }]);
});

test('the widget of people lists its groups, whatever type of page it names', async () => {
  const site = await moved(
    hugo({
      'content/home/people.md': page('widget: people\ncontent: { page_type: Crew, user_groups: [Staff] }'),
      ...profile('Ivo Varga', 'user_groups: [Staff]'),
    }),
  );
  expect(names(site)).toEqual(['Ivo Varga']);
});

test('a table may have one member, who stays one under "Current" whatever their role says', async () => {
  const body =
    '## Current students\n\n| Name | Program |\n| --- | --- |\n| Nell Oduya | Knots (graduated, still here) |';
  const { people } = await moved(jekyll('team', body));
  expect(people).toMatchObject([{ name: 'Nell Oduya', group: 'Current students' }]);
  expect(people[0]).not.toHaveProperty('status');
});

test('a name is one though its accents were saved apart from their letters', async () => {
  const { people } = await moved(jekyll('team', '- Zoë Ødegård\n- Ivo Varga'.normalize('NFD')));
  expect(people.map(({ name }) => name.normalize())).toEqual(['Zoë Ødegård', 'Ivo Varga']);
});

test.each([
  ['{ name: MSc Nell Oduya }', { name: 'Nell Oduya' }],
  ['{ name: "Nell Oduya, MD, PhD - Rigger" }', { role: 'Rigger' }],
  ['{ name: Nell Oduya, role: "Assistant to Nell Oduya, senior" }', { role: 'Assistant to Nell Oduya, senior' }],
  [
    '{ name: Nell Oduya, status: alumni, position: alumni, old_role: Postdoc, new_role: Rigger, left: 2018 }',
    { role: 'Postdoc', now: 'Rigger', to: '2018' },
  ],
])('the record %s is read', async (record, person) => {
  const template = '{% for each in site.data.team %}{{ each }}{{ each.old_role }} {{ each.new_role }}{% endfor %}';
  expect((await moved(jekyll('team', template, { '_data/team.yml': `- ${record}` }))).people).toMatchObject([person]);
});

const RANKS = { '_data/team.yml': '[{ name: Nell Oduya, role: pi }, { name: Ivo Varga, role: gradstudent }]' };

test('keys that only put people in order head no groups, and give way to the words printed for them', async () => {
  const template = `{% assign keys = "pi|gradstudent" | split: "|" %}{% for key in keys %}
    {% assign some = site.data.team | where: "role", key %}{% for each in some %}{{ each.name }}
    {% case each.role %}{% when 'pi' %}Principal Investigator{% when 'gradstudent' %}PhD Student{% endcase %}
    {% endfor %}{% endfor %}`;
  const { people } = await moved(jekyll('team', template, RANKS));
  expect(people.map(({ role, group }) => [role, group])).toEqual([
    ['Principal Investigator', undefined],
    ['PhD Student', undefined],
  ]);
});

test('a key that sorts people under a heading is no role, and a year only divides that heading', async () => {
  const template = `## Students\n### Class of 2024\n{% for each in site.data.team %}{% if each.role == 'gradstudent' %}{{ each.name }}{% endif %}{% endfor %}`;
  const { people } = await moved(jekyll('team', template, RANKS));
  expect(people.map(({ role, group }) => [role, group])).toEqual([[undefined, 'Students, Class of 2024']]);
});

test('of two fields for a role, the printed one counts', async () => {
  const { people } = await moved(
    jekyll('team', '{% for each in site.members %}{{ each.name }} {{ each.role }}{% endfor %}', {
      '_config.yml': 'collections: { members: { output: true } }',
      '_members/nell.md': page('name: Nell Oduya\nposition: Assistant\nrole: Head'),
    }),
  );
  expect(people).toMatchObject([{ role: 'Head' }]);
});

test('among collaborators and alumni, whoever is there to the present has not left', async () => {
  const { people } = await moved(
    jekyll(
      'team',
      '## Collaborators and Alumni\n\n- Nell Oduya, rigger (2020 - present)\n- Ivo Varga, rigger (2015 - 2018)',
    ),
  );
  expect(people.map(({ status }) => status)).toEqual([undefined, 'alumni']);
});

test('what two lists both say of a person is said once', async () => {
  const { people } = await listed(
    '[{ name: Nell Oduya, bio: "Ties knots.\\n\\nSails." }, { name: Nell Oduya, bio: "Ties knots.\\n\\nRows." }]',
  );
  expect(people).toMatchObject([{ body: 'Ties knots.\n\nSails.\n\nRows.' }]);
});

test('a heading is read behind its icon', async () => {
  const template =
    '# {% include icon.html icon="fa-cap" %} PhD Alumni\n{% for each in site.data.team %}{{ each }}{% endfor %}';
  const { people } = await moved(jekyll('team', template, { '_data/team.yml': '- name: Nell Oduya' }));
  expect(people).toMatchObject([{ status: 'alumni', group: 'PhD Alumni' }]);
});

test('four names in one record are four people, and three may be a name, a firm and a town', async () => {
  const site = await listed(
    '[{ name: "Nell Oduya, Ivo Varga, Li Wu, Bo Lind, Spring 2020" }, { name: "Ana Reis, Dock House, New Quay" }]',
  );
  expect(names(site)).toEqual(['Nell Oduya', 'Ivo Varga', 'Li Wu', 'Bo Lind', 'Ana Reis']);
});

test('a vacancy is reported, and a placeholder is no address', async () => {
  const { people, omissions } = await listed('[{ name: Hiring }, { name: Nell Oduya, email: email@address.com }]');
  expect(people.map(({ email }) => email)).toEqual([undefined]);
  expect(omissions).toMatchObject([{ why: 'vacancy', what: 'Hiring' }]);
});

test.each([
  [
    '#### We are hiring students and postdocs this year.\n\n### Nell Oduya - *PhD Student*\n\nTo come',
    ['PhD Student', undefined],
  ],
  [
    '<div><span>Ph.D. Students</span></div>\n\n- Nell Oduya (2024-Present): rigger\n- Ivo Varga',
    ['rigger', 'Ph.D. Students'],
  ],
  ['**Nell Oduya\u200B** (Principal Investigator)  \nNell is from the coast.', ['Principal Investigator', undefined]],
])('the role and group in %j are read', async (text, standing) => {
  const [{ role, group }] = (await moved(jekyll('team', text))).people;
  expect([role, group]).toEqual(standing);
});

test.each([
  [
    '#### [Nell Oduya](https://github.com/nell)\n\n**Data Analyst**\n\nShe sails.',
    'Data Analyst',
    'https://github.com/nell',
  ],
  ['Lecturer, Ropewalk<br>Advisor, Dock House', 'Lecturer, Ropewalk', undefined],
])('a profile that opens with %j has its role', async (content, role, github) => {
  const [person] = (await listed(JSON.stringify([{ name: 'Nell Oduya', content }]))).people;
  expect([person.role, person.links?.GitHub]).toEqual([role, github]);
  expect(person.body).not.toContain('Analyst');
});

test('members come from the page that is named after the lab', async () => {
  const site = await moved(
    jekyll('us', '', { 'us.md': page('title: The Rope Lab', '## Lab Members\n\n- Nell Oduya\n- Ivo Varga') }),
  );
  expect(names(site)).toEqual(['Nell Oduya', 'Ivo Varga']);
});

test('a key heads its group from inside the inner loop too, and a link that depends on it is no role', async () => {
  const template = `{% assign keys = "pi|gradstudent" | split: "|" %}{% for key in keys %}
    {% assign some = site.data.team | where: "role", key %}{% for each in some %}
    {% if forloop.first %}<b>{{ key }}</b>{% endif %}{{ each.name }}
    {% if each.role == "pi" %}<a href="/">Prospective students</a>{% endif %}{% endfor %}{% endfor %}`;
  const { people, everything } = await moved(jekyll('team', template, RANKS));
  expect(people.map(({ group }) => group)).toEqual(['PI', 'Gradstudent']);
  expect(everything).not.toContain('Prospective');
});

test.each([
  ['{ name: Associate Professor Nell Oduya }', 'Nell Oduya'],
  ['{ name: Nell Oduya M.A. }', 'Nell Oduya'],
  ['{ name: Nell M.A. Oduya }', 'Nell M.A. Oduya'],
  ['{ name: "Chao Wang<br/>王超" }', 'Chao Wang (王超)'],
  ['{ name: "Nell Oduya (Harbour) on the tying of knots" }', 'Nell Oduya'],
])('the name in %s is %s', async (record, name) => {
  expect(names(await listed(`- ${record}`))).toEqual([name]);
});

test('a title is the role, where `info` is printed below it', async () => {
  const { people } = await moved(
    jekyll(
      'team',
      '{% for each in site.data.team %}{{ each.name }}<p>{{ each.title }}</p><p>{{ each.info }}</p>{% endfor %}',
      {
        '_data/team.yml': '- { name: Nell Oduya, title: PhD student, info: Nell ties knots. }',
      },
    ),
  );
  expect(people).toMatchObject([{ role: 'PhD student', body: 'Nell ties knots.' }]);
});

test('alumni may be plain paragraphs, and their heading or their years alone leave no broken role', async () => {
  const text = `## Alumni\n\nNell Oduya, Visiting Scholar, 2025\n\n## Alumni (Postdocs)\n\n**Ivo Varga**<br>September 2022 - January 2025`;
  expect((await moved(jekyll('team', text))).people).toMatchObject([
    { name: 'Nell Oduya', status: 'alumni' },
    { name: 'Ivo Varga', role: 'Postdoc', from: '2022', to: '2025' },
  ]);
});

test("a class's year ends a name, and pets are no people", async () => {
  const body =
    "## Alumni\n\nNell Oduya '20 (Honors Thesis)  \nIvo Varga ’21J\n\n## Lab Pets\n\n- Captain Flint\n- Long John";
  const site = await moved(jekyll('team', body));
  expect(names(site)).toEqual(['Nell Oduya', 'Ivo Varga']);
  expect(site.read('content/pages/people.mdx').body).toContain('Captain Flint');
});

test.each([
  `<table><tr><td></td><td><b>Nell Oduya</b> – Postdoc<br>Thesis: Knots</td></tr>
<tr><td></td><td><b>Ivo Varga</b> – Postdoc<br>Thesis: Sails</td></tr></table>`,
  'Nell Oduya (Postdoc, 1998-99; PhD, Hull), Rigger, Ropewalk\n\nIvo Varga (Postdoc, 2001-03), Pilot',
])('alumni are found in a table of cards, and in paragraphs that give a rank and years: %s', async (roster) => {
  expect(names(await moved(jekyll('team', `## Alumni\n\n${roster}`)))).toEqual(['Nell Oduya', 'Ivo Varga']);
});

test('a table of alumni may be headed in Chinese', async () => {
  const table = '| 年级 | 姓名 | 现工作单位 |\n|-|-|-|\n| 2015 | 林小舟 | 港务局 |\n| 2016 | 周望川 | 绳厂 |';
  const { people } = await moved(jekyll('team', `## Alumni\n\n${table}`));
  expect(people).toMatchObject([{ name: '林小舟', now: '港务局' }, { name: '周望川' }]);
});

test('a page of alumni may set them under any heading, inside a font that is never closed', async () => {
  const cards = ['Nell Oduya', 'Ivo Varga'].map((name) => `**${name}** – Postdoc  \n${name[0]} (at) rope.test`);
  const { people } = await moved(jekyll('alumni', `<font size="4">\n\n## Port of Hull\n\n${cards.join('\n\n')}`));
  expect(people).toMatchObject([
    { name: 'Nell Oduya', role: 'Postdoc', status: 'alumni', group: 'Port of Hull', body: 'N (at) rope.test' },
    { name: 'Ivo Varga' },
  ]);
});

test("a remark does not keep a list's item from being the label of the names inside it", async () => {
  const body = '## Alumni\n\n* Ph.D. Students (as primary advisor)\n    - Nell Oduya, 2012\n    - Ivo Varga, 2015';
  expect(names(await moved(jekyll('team', body)))).toEqual(['Nell Oduya', 'Ivo Varga']);
});

test('the employers on a page of alumni are none of them', async () => {
  const body = '- Nell Oduya\n- Ivo Varga\n\n## Employers\n\n- Morgan Stanley\n- Johns Hopkins';
  expect(names(await moved(jekyll('alumni', body)))).toEqual(['Nell Oduya', 'Ivo Varga']);
});

test('alumni may stand under their year', async () => {
  const body = '## Class of 2022\n\n- Nell Oduya\n- Ivo Varga\n\n## Earlier\n\n- Ada Birch, now at Ropewalk';
  expect(names(await moved(jekyll('alumni', body)))).toEqual(['Nell Oduya', 'Ivo Varga', 'Ada Birch']);
});

test('years may come before the name of an alumnus', async () => {
  const body = '## Alumni\n\n<ul><li>2021. 09 - 2024. 07: Nell Oduya (Ropewalk)</li><li>2019–2020 Ivo Varga</li></ul>';
  const { people } = await moved(jekyll('team', body));
  expect(people).toMatchObject([
    { name: 'Nell Oduya', from: '2021', to: '2024' },
    { name: 'Ivo Varga', from: '2019', to: '2020' },
  ]);
});

test('a record that is named after a term holds those of that term', async () => {
  const { people } = await moved(
    jekyll('team', '{% for each in site.data.alumni %}{{ each.name }}: {{ each.members }}{% endfor %}', {
      '_data/alumni.yml': '- { name: "Fall, 2023", members: "Nell Oduya, Ivo Varga" }',
    }),
  );
  expect(people).toMatchObject([
    { name: 'Nell Oduya', to: '2023' },
    { name: 'Ivo Varga', to: '2023' },
  ]);
});

test('sponsors that are kept among the members stay cards', async () => {
  const list = (role) =>
    `{% for each in site.data.team %}{% if each.role == "${role}" %}{{ each.name }} {{ each.image }}{% endif %}{% endfor %}`;
  const site = await moved(
    jekyll('team', `## Students\n${list('phd')}\n### Sponsors\n${list('sponsor')}`, {
      '_data/team.yml': `- { name: Nell Oduya, role: phd }
- { name: Harbour Office, role: sponsor, image: a.svg, link: "https://harbour.test/" }
- { name: Reed Brothers, role: sponsor, image: b.svg, link: "https://reed.test/" }`,
      'a.svg': PICTURE,
      'b.svg': PICTURE,
    }),
  );
  expect(names(site)).toEqual(['Nell Oduya']);
  expect(site.read('content/pages/people.mdx').body).toMatch(/a\.svg.*Harbour Office.*b\.svg.*Reed Brothers/s);
});

test('of a text in two languages, one comes', async () => {
  const both = (english, other) => `<span data-lang="en">${english}</span><span data-lang="zh">${other}</span>`;
  const { people } = await moved(
    jekyll('team', `<h3>${both('Lin Xiaozhou', '林小舟')}</h3>\n\n${both('Postdoc', '博士后')}`),
  );
  expect(people).toMatchObject([{ name: 'Lin Xiaozhou', role: 'Postdoc' }]);
});

test('a comma inside brackets ends no name', async () => {
  const site = await moved(
    jekyll('team', '## Alumni\n\n- Nell Oduya (Harbour School, KNOTS) 2024\n- Ivo Varga, postdoc'),
  );
  expect(names(site)).toEqual(['Nell Oduya', 'Ivo Varga']);
});

test("much smaller headings under a name are parts of that person's text", async () => {
  const interview = (name) => `### ${name}\n\n##### What do you do now?\n\nI am the one called ${name}.\n\n`;
  const { people } = await moved(jekyll('alumni', interview('Nell Oduya') + interview('Ivo Varga')));
  expect(people.map(({ body }) => /now\?.*called (\w+)/s.exec(body)?.[1])).toEqual(['Nell', 'Ivo']);
});

test('records that only head the groups of a list are no list of their own', async () => {
  const body = `{% for group in page.groups %}<h2>{{ group.name }}</h2>
{% assign some = site.data.team | where: "group", group.name %}{% for each in some %}{{ each.name }}{% endfor %}{% endfor %}`;
  const files = { '_data/team.yml': '- { name: Nell Oduya, group: Faculty }\n- { name: Ivo Varga, group: Students }' };
  const site = await moved(jekyll('team', body, files, 'groups: [{ name: Faculty }, { name: Students }]'));
  expect(names(site)).toEqual(['Nell Oduya', 'Ivo Varga']);
  expect(site.written['content/pages/people.mdx']).toBeUndefined();
});

test.each([
  ['## Collaborators and Alumni\n\n### Collaborators', 'collaborator'],
  ['## Collaborators and Alumni\n\n### Alumni', 'alumni'],
  ['## Alumni\n\n### Administrative Contact', undefined],
  ['## Alumni\n\n### Administrative Staff', 'alumni'],
])('under %j, a status is %s', async (headings, status) => {
  const body = `${headings}\n{% for each in site.data.team %}{{ each.name }}{% endfor %}`;
  const { people } = await moved(jekyll('team', body, { '_data/team.yml': '- name: Ivo Varga' }));
  expect(people.map((each) => each.status)).toEqual([status]);
});

test('years with no end are no role', async () => {
  const { people } = await moved(jekyll('team', '- Nell Oduya (2025 - )\n- Ivo Varga (2022 - present)'));
  expect(people.map(({ role, from }) => [role, from])).toEqual([
    [undefined, '2025'],
    [undefined, '2022'],
  ]);
});

test.each([
  [
    '**Former members**',
    '**Staff**',
    [
      ['alumni', undefined],
      [undefined, 'Staff'],
    ],
  ],
  [
    '**PhD students**',
    '**Others**',
    [
      [undefined, 'PhD students'],
      [undefined, undefined],
    ],
  ],
  [
    '<style>\n#alumni li { margin: 0 }\n</style>',
    '',
    [
      [undefined, undefined],
      [undefined, undefined],
    ],
  ],
])('two lists, below %j and %j', async (first, second, standings) => {
  const list = (name) => `{% for each in site.data.${name} %}{{ each.name }}{% endfor %}`;
  const { people } = await moved(
    jekyll('team', `We tie.\n\n${first}\n${list('a')}\n\n${second}\n${list('b')}`, {
      '_data/a.yml': '- name: Ada Birch',
      '_data/b.yml': '- name: Ivo Varga',
    }),
  );
  expect(people.map(({ status, group }) => [status, group])).toEqual(standings);
});

test.each(['Since 2020', '6'])('an intern whose duration is %j has not left', async (duration) => {
  const body = '## Interns\n{% for each in site.data.team %}{{ each }}{% endfor %}';
  const { people } = await moved(
    jekyll('team', body, { '_data/team.yml': `- { name: Ivo Varga, duration: ${duration} }` }),
  );
  expect(people[0].status).toBeUndefined();
});

test('square brackets end a name', async () => {
  const { people } = await moved(
    jekyll('people', '## Students\n\n- Nell Oduya [Harbour College] -- started 2024\n- Ivo Varga [Harbour College]'),
  );
  expect(people.map(({ name, role }) => [name, role])).toEqual([
    ['Nell Oduya', 'Harbour College, started 2024'],
    ['Ivo Varga', 'Harbour College'],
  ]);
});

test('a thesis after its authors is the text of each', async () => {
  const { people } = await moved(
    jekyll('people', '## Students\n\n<ul>Nell Oduya, Ivo Varga.<b> Why wet rope slips on steel</b></ul>'),
  );
  expect(people.map(({ name, role, body }) => [name, role, body])).toEqual([
    ['Nell Oduya', undefined, '**Why wet rope slips on steel**'],
    ['Ivo Varga', undefined, '**Why wet rope slips on steel**'],
  ]);
});

test('among many Chinese names, a rare family name is one too', async () => {
  const all = ['王小舟', '李小舟', '张小舟', '刘小舟', '陈小舟', '赵小舟', '郜小舟', '吕原小舟'];
  const { people } = await moved(jekyll('people', `## Students\n\n${all.map((name) => `- ${name}，硕士\n`).join('')}`));
  expect(people.map(({ name }) => name)).toEqual(all);
});

test('a name in bold above a portrait heads it, and a supervisor is no role', async () => {
  const card = (name, file) => `**${name}**\n\n![](/${file}.svg)\n\n**Supervisor:** Ada Birch\n\n`;
  const { people } = await moved(
    jekyll('people', card('Nell Oduya', 'a') + card('Ivo Varga', 'b'), { 'a.svg': PICTURE, 'b.svg': PICTURE }),
  );
  expect(people.map(({ photo, role, body }) => [photo, role, body])).toEqual([
    ['nell-oduya.svg', undefined, '**Supervisor:** Ada Birch'],
    ['ivo-varga.svg', undefined, '**Supervisor:** Ada Birch'],
  ]);
});

test.each(['', '\n- Ivo Varga'])("a supervisor's link is no one's website", async (more) => {
  const line = '- **Nell Oduya**, student, with [Prof. Ada Birch](https://rope.test/ada)';
  const { people } = await moved(jekyll('people', `## Students\n\n${line}${more}`));
  expect([people[0].name, people[0].links]).toEqual(['Nell Oduya', undefined]);
});

test.each([
  ['### Contact\n\nBy post.', undefined],
  ['### In memoriam', 'In memoriam'],
])('after a person, the lower heading %j gives the next the group %s', async (between, group) => {
  const body = `## Nell Oduya\n\nRigger\n\n${between}\n\n## Ivo Wu\n\nRigger`;
  expect((await moved(jekyll('team', body))).people.find(({ name }) => name === 'Ivo Wu').group).toBe(group);
});
