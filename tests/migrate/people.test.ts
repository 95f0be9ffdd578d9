import { describe, expect, test } from 'vitest';
import { isPersonalName, nameOpening } from '../../src/migrate/reading/personal-names.ts';
import { hugo, jekyll, listed, moved, names, page, PICTURE } from './moving.ts';

test.each([
  ['{ name: Miss Nell Oduya, role: Alumna }', { name: 'Nell Oduya', status: 'alumni' }],
  ['{ title: Nell Oduya, first_name: 绳, last_name: 王 }', { name: 'Nell Oduya' }],
  ['{ title: On the slipping of wet rope, author: Nell Oduya }', { name: 'Nell Oduya' }],
  ['{ name: 김밧줄 (Batjul Kim) }', { name: 'Batjul Kim (김밧줄)', aliases: ['Batjul Kim'] }],
  ['{ name: Nell Oduya, more_info: Google Scholar Profile }', { name: 'Nell Oduya' }],
])('a name is read from %s', async (record, person) => {
  expect((await listed(`- ${record}`)).people).toEqual([{ ...person, order: 10, body: '' }]);
});

test('a possessive is no part of a name', () => {
  expect(nameOpening("Nell Oduya's work is on knots.")).toBe('Nell Oduya');
});

test("a headshot is found in a collection's own folder", async () => {
  const { people } = await listed('- { name: Nell Oduya, headshot: /people/nell.svg }', {
    '_config.yml': 'collections: { people: { output: true } }',
    '_people/nell.svg': PICTURE,
  });
  expect(people).toMatchObject([{ photo: 'nell-oduya.svg' }]);
});

test('a group is named by its label, and never by a key', async () => {
  const loop = `{% for group in site.data.team %}{% for id in group.heads %}{% for each in group.all %}
    {{ each.name }}{% endfor %}{% endfor %}{% endfor %}`;
  const team = '- { text: Riggers, heads: [n.oduya], all: [{ name: Ada Birch }] }';
  expect((await moved(jekyll('team', loop, { '_data/team.yml': team }))).people).toMatchObject([{ group: 'Riggers' }]);
});

test.each([
  '<h2>Students <a href="#s">#</a></h2><h3>Nell Oduya <small>she/her</small></h3><p>PhD student</p>',
  '<h2>Students <span>6</span></h2><h3>Nell Oduya</h3>PhD student<br>Room 4',
  '<h2>Students</h2><p>Nell Oduya</p><p>PhD student</p>',
])('a typed card has a name, a role and a group: %s', async (html) => {
  const { people } = await moved(jekyll('about', '', { 'team.html': page('title: Team', html) }));
  expect(people).toMatchObject([{ name: 'Nell Oduya', role: 'PhD student', group: 'Students' }]);
});

test('the captions of a gallery name nobody', async () => {
  const text = '- Nell Oduya\n- Ada Birch\n\n## Lab pictures\n\n### Harbour Point, 2017';
  expect(names(await moved(jekyll('team', text)))).toEqual(['Nell Oduya', 'Ada Birch']);
});

test.each([
  '<img src="n.png"><span class="name">Nell Oduya</span> <span>Wet rope</span>',
  '<div class="member-name">Nell Oduya</div><div>Wet rope</div>',
  '<h5>Nell Oduya</h5><h6>Wet rope</h6>',
])('a class or a heading marks a name, and a role follows: %s', async (html) => {
  const { people } = await moved(jekyll('team', `${html}\n\n## Robots\n\n### Rigger Two`));
  expect(people).toMatchObject([{ name: 'Nell Oduya', role: 'Wet rope' }]);
});

test.each([
  'Nell Oduya, Ada Birch and Ivo Varga.',
  '- Nell Oduya / 王绳\n- Ada Birch (thesis (ROPE 5)) - rigger\n- Ivo Varga',
  '<p class="name">Nell Oduya</p>\n\n- Ada Birch\n- Ivo Varga',
  '## Deck\n\n![](n.png) **Nell Oduya**\n\n![](a.png) **Ada Birch**\n\n![](i.png) **Ivo Varga**',
])('three people are typed as %s', async (text) => {
  expect(names(await moved(jekyll('team', text)))).toEqual(['Nell Oduya', 'Ada Birch', 'Ivo Varga']);
});

test('a heading over a list is no name', async () => {
  const text = '## Summer Riggers\n{% for each in site.data.team %}{{ each }}{% endfor %}';
  expect(names(await moved(jekyll('team', text, { '_data/team.yml': '- name: Ada Birch' })))).toEqual(['Ada Birch']);
});

test('a name may be a list of its parts, and a placeholder is none', async () => {
  const records = '[{ name: [Nell, Oduya] }, { name: [Nell, Birch] }, { name: "xyz, Spring 2015" }]';
  expect(names(await listed(records))).toEqual(['Nell Oduya', 'Nell Birch']);
});

test.each(['Nell Oduya, Ph.D.<br>B.Sc. (Knots), Harbour College, 2016', '## Deck\n\n![](n.png)\n\n**Nell Oduya**'])(
  'a degree or a portrait shows that a line is a name: %s',
  async (text) => {
    const { people } = await moved(jekyll('team', text));
    expect(people.map(({ name, role }) => [name, role])).toEqual([['Nell Oduya', undefined]]);
  },
);

test("the picture that opens a person's page is their portrait", async () => {
  const { people } = await moved(
    jekyll('team', '{% for each in site.people %}{{ each }}{% endfor %}', {
      '_config.yml': 'collections: { people: { output: true } }',
      '_people/nell.md': page('title: Nell Oduya', '![](/nell.svg)\n\nNell rows.'),
      'nell.svg': PICTURE,
    }),
  );
  expect(people).toMatchObject([{ photo: 'nell-oduya.svg', body: 'Nell rows.' }]);
});

test.each(['Yanting Oduya', 'Nell Fleming', 'Guangming Wu', '褚绳'])('%s is a name', (name) => {
  expect(isPersonalName(name)).toBe(true);
});

test.each(['Machine Learning', 'Quantum Computing', 'Medical Imaging'])('%s is no name', (words) => {
  expect(isPersonalName(words)).toBe(false);
});

test('a run of Chinese names is parted by its own commas', async () => {
  const { people } = await moved(jekyll('team', '## 毕业生\n\n王绳，李结 ，张帆、陈锚'));
  expect(people).toMatchObject(['王绳', '李结', '张帆', '陈锚'].map((name) => ({ name, status: 'alumni' })));
});

test('a key is spelt out as a role, and an e-mail address is none', async () => {
  expect((await listed('- { name: Nell Oduya, role: phd_student }')).people).toMatchObject([{ role: 'PhD student' }]);
  const { people } = await moved(jekyll('candidates', '### Nell Oduya\n\n**E-mail:** nell at ropewalk'));
  expect(people).toEqual([{ name: 'Nell Oduya', order: 10, body: '**E-mail:** nell at ropewalk' }]);
});

test('a list of any name holds people, under a heading for them', async () => {
  const loop = '## Master students\n{% for each in site.data.msc %}{{ each.info }}{% endfor %}';
  const files = { '_data/msc.yml': '- info: Nell Oduya, since 2021' };
  expect(names(await moved(jekyll('team', loop, files)))).toEqual(['Nell Oduya']);
});

test('the page that only a member links to becomes their own', async () => {
  const site = await listed('- { name: Nell Oduya, link: /nell/ }', {
    '_config.yml': 'header_pages: [team.md]',
    'nell.md': page('permalink: /nell/', '# Nell Oduya\n\nShe ties knots.'),
  });
  expect(site.people).toMatchObject([{ body: 'She ties knots.' }]);
  expect(site.redirects).toMatchObject({ '/nell/': '/authors/nell-oduya/' });
  expect(site.written).not.toHaveProperty(['content/pages/nell.mdx']);
});

const alFolio = (files) => ({ '_data/socials.yml': '', '_pages/about.md': page('permalink: /', 'Us.'), ...files });

test("a lab's name in capitals is not its owner's", async () => {
  const files = { '_config.yml': '{ title: blank, first_name: ROPE, last_name: NLP }' };
  expect((await moved(alFolio(files))).people).toEqual([]);
});

test('a page that opens a submenu may list people, in profiles of any name', async () => {
  const files = {
    '_config.yml': 'title: Rope Lab',
    '_layouts/team.html': '---\nlayout: page\n---\n{% for each in page.former_profiles %}{{ each }}{% endfor %}',
    '_pages/team.md': page(
      '{ title: People, layout: team, nav: true, dropdown: true, former_profiles: [{ content: nell.md }] }',
    ),
    '_pages/nell.md': '### Nell Oduya\n\nShe tied knots.',
  };
  expect((await moved(alFolio(files))).people).toMatchObject([{ name: 'Nell Oduya', status: 'alumni' }]);
});

test.each(['img: /nell', `excerpt: "Rigger<br/><img src='/nell.png'>"`])('a portrait is found by %s', async (field) => {
  const { people } = await listed(`- { name: Pre Nell Oduya, ${field} }`, { 'nell.png': PICTURE });
  expect(people).toMatchObject([{ name: 'Nell Oduya', photo: 'nell-oduya.png' }]);
});

test("a typed person's portrait and links are relative to their page", async () => {
  const { people } = await moved(
    jekyll('team/index', '### Nell Oduya\n\n![](1.svg)\n\nRigger\n\nShe has a [CV](cv.pdf).', {
      'team/1.svg': PICTURE,
      'team/cv.pdf': '',
      'other/1.svg': PICTURE,
    }),
  );
  expect(people).toMatchObject([{ photo: 'nell-oduya.svg', body: 'She has a [CV](/team/cv.pdf).' }]);
});

test("a profile's text may be of several people", async () => {
  const files = {
    '_config.yml': 'title: Rope Lab',
    '_pages/team.md': page('{ title: People, layout: profiles, nav: true, profiles: [{ content: past.md }] }'),
    '_pages/past.md': '### Nell Oduya\n\nRigger\n\n### Ada Birch\n\nSailmaker',
  };
  expect(names(await moved(alFolio(files)))).toEqual(['Nell Oduya', 'Ada Birch']);
});

test('people may be pages that a layout picks, each at its own address', async () => {
  const loop =
    '{% assign all = site.pages | where: "layout", "person" %}{% for each in all %}{{ each.title }}{% endfor %}';
  const site = await moved(
    jekyll('team', loop, {
      '_config.yml': `header_pages: [team.md]
defaults: [{ scope: { path: crew }, values: { layout: person, permalink: "/crew/:basename/" } }]`,
      'crew/nell.md': page('title: Nell Oduya', 'She ties knots.'),
      'crew/secret.md': page('{ title: Ada Birch, layout: note }'),
    }),
  );
  expect(site.people).toMatchObject([{ name: 'Nell Oduya', body: 'She ties knots.' }]);
  expect(site.redirects).toMatchObject({ '/crew/nell/': '/authors/nell-oduya/' });
});

test.each(['filters="role: (?i)prof"', 'filter="role =~ /(?i)prof/"', 'filter="role =~ /\\Aprof/i"'])(
  "a filter is read as Ruby's pattern: %s",
  async (filter) => {
    const files = {
      '_data/citations.yaml': '[]',
      '_data/members.yaml': '[{ name: Nell Oduya, role: Professor }, { name: Ada Birch, role: Guest }]',
    };
    const list = `{% include list.html data="members" ${filter} %}`;
    expect(names(await moved(jekyll('team', list, files, 'nav: { order: 1 }')))).toEqual(['Nell Oduya']);
  },
);

test('every part of a home page that is headed as people holds them', async () => {
  const text = '## Team\n\n### At Harbour\n\n- Nell Oduya\n\n## Boats\n\n- Mary Rose\n\n## Alumni\n\n- Ada Birch';
  expect(names(await moved(jekyll('index', text)))).toEqual(['Nell Oduya', 'Ada Birch']);
});

test.each(['Join Us', 'Nell Oduya'])('a page that is not about %s stays a page', async (name) => {
  const site = await listed(`- { name: ${name}, link: /join.html }`, {
    '_config.yml': 'header_pages: [team.md]',
    'join.md': page('title: Join us', 'Write to us.'),
  });
  expect(site.read('content/pages/join.mdx').body).toBe('Write to us.');
});

test("people may be in named groups of a page's front matter", async () => {
  const loop = '{% for key in page.groups %}{% for each in page[key].people %}{{ each.name }}{% endfor %}{% endfor %}';
  const front = 'groups: [crew]\ncrew: { title: Riggers, people: [{ name: Nell Oduya }] }';
  expect(names(await moved(jekyll('team', loop, {}, front)))).toEqual(['Nell Oduya']);
});

test('someone in two lists keeps the fuller biography', async () => {
  const loop = (list) => `{% for each in site.data.${list} %}{{ each.name }} {{ each.bio }}{% endfor %}`;
  const { people } = await moved(
    jekyll('people', loop('staff') + loop('faculty'), {
      '_data/staff.yml': '- { name: Nell Oduya, bio: She ties. }',
      '_data/faculty.yml': '- { name: Nell Oduya, bio: She ties knots that hold. }',
    }),
  );
  expect(people.map(({ body }) => body)).toEqual(['She ties knots that hold.']);
});

const withPapers = (members, authors) =>
  jekyll('team', '{% for each in site.data.team %}{{ each.name }}{% endfor %}', {
    '_data/team.yml': JSON.stringify(members.map((name) => ({ name }))),
    'papers.md': page('title: Papers', '{% bibliography %}'),
    '_bibliography/references.bib': authors
      .map((author, at) => `@article{k${at}, title={${['Knots', 'Sails'][at]}}, author={${author}}, year=2020}`)
      .join('\n'),
  });
const CROWD = Array.from({ length: 30 }, (_, at) => `Ann ${'B'.padEnd(at + 3, 'o')}`).join(' and ');

test.each([
  ['a nickname', ['Mike Oduya'], ['Michael B. Oduya'], ['Michael B. Oduya']],
  ['the start of a name', ['Greg Oduya'], ['Gregory Oduya'], ['Gregory Oduya']],
  ['two authors whom it fits', ['Chris Oduya'], ['Christopher Oduya', 'Christine Oduya'], undefined],
  ['a paper under the short name', ['Greg Oduya'], ['Greg Oduya', 'Gregory Oduya'], undefined],
  ['a member who has the long name', ['Greg Oduya', 'Gregory Oduya'], ['Gregory Oduya'], undefined],
  ["a sister's name", ['Paul Oduya'], ['Pauline Oduya'], undefined],
  ['a nickname on the paper', ['Jessica Oduya'], ['Jessica Oduya', 'Jess Oduya'], ['Jess Oduya']],
  ['a nickname that fits another author', ['Samantha Oduya'], ['Samuel Oduya', 'Sam Oduya'], undefined],
  ['that nickname beside them', ['Jessica Oduya'], ['Jessica Oduya and Jess Oduya'], undefined],
  ['a first family name, with an initial', ['Nell Oduya Birchall'], ['Nell A. Oduya'], ['Nell A. Oduya']],
  ['half of a double name', ['Nell Oduya-Birchall'], ['Nell Oduya'], ['Nell Oduya']],
  ['that half, beside the whole', ['Nell Oduya-Birchall'], ['Nell Oduya', 'Nell Oduya-Birchall'], undefined],
  ['a Chinese name', ['Xin Wang'], ['Xinyu Wang'], undefined],
  ['one author in a crowd', ['Greg Oduya'], [`Gregory Oduya and ${CROWD}`], undefined],
])('a member gets the name on their papers only where it is plain: %s', async (_name, members, authors, aliases) => {
  expect((await moved(withPapers(members, authors))).people[0].aliases).toEqual(aliases);
});

test("the template's sample page of people yields to the lab's own at its address", async () => {
  const site = await moved({
    '_config.yml': 'title: Rope Lab',
    '_data/socials.yml': '{}',
    '_pages/about_einstein.md': 'Write your biography here.',
    '_pages/people.md': page('title: People\npermalink: /people/\nnav: true', '- Nell Oduya\n- Ivo Wu'),
    '_pages/profiles.md': page(
      'layout: profiles\npermalink: /people/\nprofiles: [{ image: a.jpg, content: about_einstein.md }]',
    ),
  });
  expect(names(site)).toEqual(['Nell Oduya', 'Ivo Wu']);
});

test('a dot before a bracket is overlooked, as Jekyll does', async () => {
  const body = `{% for group in site.data.team.groups %}
    {% for each in site.data.team.[group] %}{{ each.name }}{% endfor %}{% endfor %}`;
  const team = '{ groups: [staff], staff: [{ name: Nell Oduya }], hidden: [{ name: Ivo Wu }] }';
  expect(names(await moved(jekyll('team', body, { '_data/team.yml': team })))).toEqual(['Nell Oduya']);
});

test("a caption that looks like a name is a person's only among others that do", async () => {
  const withCaptions = async (captions) => {
    const pictures = captions.map((text, at) => `<img src="/${at}.svg">\n<div class="caption">${text}</div>`);
    const files = Object.fromEntries(captions.map((_, at) => [`${at}.svg`, PICTURE]));
    return names(await moved(jekyll('team', pictures.join('\n\n'), files)));
  };
  expect(await withCaptions(['Our trip in 2020', 'Harbour Bridge, Norway', 'At the 2021 fair'])).toEqual([]);
  expect(await withCaptions(['Nell Oduya, postdoc', 'Ivo Varga, postdoc'])).toEqual(['Nell Oduya', 'Ivo Varga']);
});

describe('a list of members', () => {
  const printing = (records, printed = '{{ m.name }}') =>
    moved(jekyll('team', `{% for m in site.data.team %}<p>${printed}</p>{% endfor %}`, { '_data/team.yml': records }));

  test('gives a whole name where the title is only the first', async () => {
    const site = await printing('- { title: Nell, first_name: Nell, last_name: Oduya }', '{{ m }}');
    expect(names(site)).toEqual(['Nell Oduya']);
  });

  test('gives each person that a record of "Others" names', async () => {
    const site = await printing('- { name: Others, note: "Nell Oduya, Ivo Varga" }', '{{ m.name }} {{ m.note }}');
    expect(names(site)).toEqual(['Nell Oduya', 'Ivo Varga']);
  });

  test('keeps pronouns, and takes no disguised address for a role', async () => {
    const { people } = await printing(
      '- { name: Nell Oduya, pronouns: she/her, email: nell@student.rope.test }',
      '{{ m.name }}</p><p>{{ m.pronouns }}</p><p>{{ m.email | encode_email }}',
    );
    expect(people[0].role).toBeUndefined();
    expect(people[0].body).toContain('she/her');
  });

  test("labels a link by its host where its icon's name says nothing", async () => {
    const social = '[{ icon: grin, link: "https://knots.test/a" }, { icon: user, link: "https://nell.test" }]';
    const { people } = await printing(`- { name: Nell Oduya, social: ${social} }`, '{{ m }}');
    expect(Object.keys(people[0].links)).toEqual(['knots.test', 'Website']);
  });
});

test('groups that each name their file of members keep their headings', async () => {
  const { people } = await moved(
    jekyll(
      'team',
      `{% for part in page.parts %}<h2>{{ part.title }}</h2>
        {% if part.data %}{% assign all = site.data[part.data] %}{% else %}{% assign all = part.members %}{% endif %}
        {% for m in all %}{{ m.name }}{% endfor %}{% endfor %}`,
      { '_data/a.yml': '- name: Nell Oduya' },
      'parts: [{ title: Riggers, data: a }, { title: Alumni, members: [{ name: Ivo Varga }] }]',
    ),
  );
  expect(people).toMatchObject([
    { name: 'Nell Oduya', group: 'Riggers' },
    { name: 'Ivo Varga', status: 'alumni' },
  ]);
});

test("the site's owner is first and once, though the settings spell out a middle name", async () => {
  const { people } = await moved({
    '_config.yml': 'title: blank\nfirst_name: Nell Anna\nlast_name: Oduya',
    '_layouts/about.html': '{{ content }}',
    '_pages/about.md': page('layout: about\npermalink: /', 'Hello.'),
    '_pages/people.md': page('title: People\npermalink: /people/\nnav: true', '- Ivo Varga\n- Nell A. Oduya, head'),
  });
  expect(people).toMatchObject([{ name: 'Nell A. Oduya', role: 'head' }, { name: 'Ivo Varga' }]);
});

test('a name with a nickname in brackets has an alias with either', async () => {
  const { people } = await moved(jekyll('team', '- Xiaoling (Nell) Wu\n- Ivo Varga'));
  expect(people[0].aliases).toEqual(['Xiaoling Wu', 'Nell Wu']);
});

test('a filter of lab-website-template may test a flag', async () => {
  const list = (filters) =>
    page('title: Team\nnav: true', `{% include list.html data="members" filters="${filters}" %}`);
  const shownBy = async (filters) =>
    names(
      await moved({
        '_data/citations.yaml': '[]',
        '_config.yml': 'collections: { members: { output: false } }',
        'team/index.md': list(filters),
        '_members/nell.md': page('name: Nell Oduya\nretired: true'),
        '_members/ivo.md': page('name: Ivo Varga'),
      }),
    );
  expect(await shownBy('retired: true')).toEqual(['Nell Oduya']);
  expect(await shownBy('retired: ')).toEqual(['Ivo Varga']);
});

test("members stay members where each one's card lists their papers", async () => {
  const site = await moved(
    jekyll(
      'team',
      '{% for m in site.data.team %}{{ m.name }}{% for p in site.data.publist %}{{ p.title }}{% endfor %}{% endfor %}',
      { '_data/team.yml': '- name: Nell Oduya', '_data/publist.yml': '- { title: On Knots, authors: Nell Oduya }' },
    ),
  );
  expect(names(site)).toEqual(['Nell Oduya']);
});

test("someone with the owner's first and last names, and another between them, is someone else", async () => {
  const site = await moved({
    '_config.yml': 'title: blank\nfirst_name: Min Jun\nlast_name: Park',
    '_layouts/about.html': '{{ content }}',
    '_pages/about.md': page('layout: about\npermalink: /', 'Hello.'),
    '_pages/people.md': page('title: People\npermalink: /people/\nnav: true', '- Ivo Varga\n- Min Seo Park'),
  });
  expect(names(site)).toEqual(['Min Jun Park', 'Ivo Varga', 'Min Seo Park']);
});

test('an album on the team page takes no captions from the portraits above it', async () => {
  const pictures = (...captions) =>
    captions.map((text) => `<img src="/a.svg">\n<div class="caption">${text}</div>`).join('\n\n');
  const body = `## Members\n\n${pictures('Nell Oduya, postdoc')}\n\n## Outings\n\n${pictures('Our trip in 2020', 'At the 2021 fair')}`;
  expect(names(await moved(jekyll('team', body, { 'a.svg': PICTURE })))).toEqual(['Nell Oduya']);
});

test('headings that a style sheet spreads through one list give no group', async () => {
  const headings = '<h2>Faculty</h2>\n<!-- <h2>Postdocs</h2> -->\n<h2>Students</h2>\n<h2>Robots</h2>';
  const { people } = await moved(
    jekyll('team', `${headings}{% for m in site.data.team %}{{ m.name }}{% endfor %}`, {
      '_data/team.yml': '- name: Nell Oduya',
    }),
  );
  expect(people.map(({ name, group }) => [name, group])).toEqual([['Nell Oduya', undefined]]);
});

test.each(['Nell Oduya 👑', 'Nell Oduya 🧗‍♀️ 👩🏽‍🔬', 'Nell 🌲Oduya'])('an emoji is no part of the name %s', async (name) => {
  const files = { '_data/team.yml': `- name: ${name}` };
  expect(names(await moved(jekyll('team', '{% for m in site.data.team %}{{ m.name }}{% endfor %}', files)))).toEqual([
    'Nell Oduya',
  ]);
});

test('a typed team keeps a long name in -ing and the icons beside a name, and its pictures are no person', async () => {
  const icons = ['https://github.com/nell', 'https://twitter.com/nell'].map((link) => `<a href="${link}"><i></i></a>`);
  const body = `## Nell Kimmerling ${icons.join(' ')}\n\n## Ivo Varga\n\n## Some Pictures\n\nAt sea.`;
  const site = await moved(jekyll('team', body));
  expect(names(site)).toEqual(['Nell Kimmerling', 'Ivo Varga']);
  expect(Object.keys(site.people[0].links)).toEqual(['GitHub', 'X']);
});

test('a filter of lab-website-template may look into a list, in either kind of quotes', async () => {
  const site = await moved({
    '_data/citations.yaml': '[]',
    '_config.yml': 'collections: { members: { output: false } }',
    'team/index.md': page(
      'title: Team\nnav: true',
      `{% include list.html data="members" filter='teams.include?("knots")' %}`,
    ),
    '_members/nell.md': page('name: Nell Oduya\nteams: [knots]'),
    '_members/ivo.md': page('name: Ivo Varga\nteams: [sails]'),
  });
  expect(names(site)).toEqual(['Nell Oduya']);
});

test('a family name in capitals is put last for the papers, and a card that asks a question is nobody', async () => {
  const { people } = await listed('[{ name: ODUYA Nell }, { name: "Want to work with us?" }]');
  expect(people).toMatchObject([{ name: 'ODUYA Nell', aliases: ['Nell Oduya'] }]);
});

test('a page such as "Directors" gives its people their group', async () => {
  const files = {
    '_layouts/heads.html': page('layout: default', '{% for each in page.profiles %}{{ each.name }}{% endfor %}'),
    '_layouts/default.html': '{{ content }}',
  };
  const site = await moved(jekyll('Directors', '', files, 'layout: heads\nprofiles: [{ name: Nell Oduya }]'));
  expect(site.people).toMatchObject([{ group: 'Directors' }]);
  expect(Object.values(site.redirects)).toEqual(['/people/']);
});

test("of two pictures with one name, the one in the template's folder is the portrait", async () => {
  const body = '{% for each in site.data.team %}{{ each.name }} <img src="/team/{{ each.photo }}">{% endfor %}';
  const files = { '_data/team.yml': '[{ name: Nell Oduya, photo: a.svg }]', 'team/a.svg': PICTURE, 'old/a.svg': '' };
  const { written } = await moved(jekyll('people', body, files));
  expect(written['content/people/nell-oduya.svg']).toBe(PICTURE);
});

test('neither the heading of a group nor the topic of a thesis is a person', async () => {
  const site = await moved(
    jekyll('team', '{% for each in site.data.team %}{{ each }}{% endfor %}', {
      '_data/team.yml': '[{ title: M.S. Students }, { name: Nell Oduya }]',
      '_data/student_theses.yml': '[{ title: Virtual Rope }]',
      'topics.md': page(
        'title: For students',
        '{% for each in site.data.student_theses %}{{ each.title }}{% endfor %}',
      ),
    }),
  );
  expect(names(site)).toEqual(['Nell Oduya']);
});

test.each(['name: 李吉, name_en: Ji Li', 'name: "李吉<br/> Ji Li"'])('the Latin name leads: %s', async (fields) => {
  expect((await listed(`- { ${fields} }`)).people).toMatchObject([{ name: 'Ji Li (李吉)', aliases: ['Ji Li'] }]);
});

test("a lab's own filter that sorts leaves its people, and any other is reported", async () => {
  const listedBy = (filter: string): ReturnType<typeof moved> =>
    moved(
      jekyll(
        'team',
        `Us. {% assign all = site.data.team | ${filter} %}{% for each in all %}{{ each.name }}{% endfor %}`,
        {
          '_data/team.yml': '- name: Nell Oduya',
        },
      ),
    );
  expect(names(await listedBy('lab_sort_last_name'))).toEqual(['Nell Oduya']);
  for (const filter of ['filter_and_sort', 'sort_by_date | first'])
    expect(await listedBy(filter)).toMatchObject({
      people: [],
      omissions: [{ file: 'team.md' }, { file: '_data/team.yml' }],
    });
});

test("a portrait may be in a field of the lab's own, and a title beside a role is a thesis", async () => {
  const body =
    '{% for each in site.data.team %}<img src="{{ each.imgurl }}">{{ each.name }}<p>{{ each.role }}</p><p>{{ each.title }}</p>{% endfor %}';
  const files = {
    '_data/team.yml': '- { name: Nell Oduya, role: Student, title: On wet rope, imgurl: /nell.svg }',
    'nell.svg': PICTURE,
  };
  const { people } = await moved(jekyll('team', body, files));
  expect(people).toMatchObject([{ photo: 'nell-oduya.svg', role: 'Student', body: 'On wet rope' }]);
});

test("a team's photos are no members", async () => {
  const front = 'team_photos: [{ name: dock.svg, caption: At the dock }]';
  const body = '{% for each in page.team_photos %}<img src="/{{ each.name }}">{{ each.caption }}{% endfor %}';
  const site = await moved(jekyll('team', body, { 'dock.svg': PICTURE }, front));
  expect(site.people).toEqual([]);
  expect(site.written).toHaveProperty(['public/dock.svg']);
});

test('an honorific in "title" is no thesis, and an icon no portrait', async () => {
  const body =
    '{% for each in site.data.team %}<img src="{{ each.topic_icon }}"><p>{{ each.title }} {{ each.name }}</p>{{ each.role }}{% endfor %}';
  const files = {
    '_data/team.yml': '- { name: Nell Oduya, role: Head, title: Prof. Dr., topic_icon: /knot.svg }',
    'knot.svg': PICTURE,
  };
  const { people } = await moved(jekyll('team', body, files));
  expect([people[0].photo, people[0].body]).toEqual([undefined, '![](/knot.svg)']);
});

test.each([
  ['Collaborators', 'collaborator'],
  ['Our external collaborators:', 'collaborator'],
  ['Collaborating Professors', 'collaborator'],
  ['Past Collaborators', 'collaborator'],
  ['Collaborators\n\n### Faculty', 'collaborator'],
  ['Alumni\n\n### Collaborators', 'alumni'],
  ['Visitors & Collaborators', undefined],
  ['Students + Collaborators', undefined],
])('whoever stands under "%s" is %s', async (heading, status) => {
  const { people } = await moved(
    jekyll('team', `## Staff\n\n- Ada Birch\n\n## ${heading}\n\n- Nell Oduya\n- Ivo Varga`),
  );
  expect(people.map((each) => each.status)).toEqual([undefined, status, status]);
});

test('an alumna who collaborates stays an alumna, with the links and the role of both', async () => {
  const loop = (list) => `## ${list}\n{% for each in site.data.${list} %}{{ each }}{% endfor %}\n`;
  const { people } = await moved(
    jekyll('team', loop('collaborators') + loop('alumni'), {
      '_data/collaborators.yml': '[{ name: Nell Oduya, role: Professor, website: "https://hull.test/" }]',
      '_data/alumni.yml': '[{ name: Nell Oduya, role: Postdoc }]',
    }),
  );
  expect(people).toMatchObject([
    { status: 'alumni', role: 'Postdoc', links: { Website: 'https://hull.test/' }, body: 'Also listed as: Professor' },
  ]);
  expect(people[0].group).toBeUndefined();
});

test('a double family name is found behind its initial', async () => {
  const { people } = await listed('[{ name: Nell Oduya Birch }, { name: Ivo Varga Lind }]', {
    'papers.md': page('title: Papers', '{% bibliography %}'),
    '_bibliography/references.bib':
      '@article{a, title={Anchors}, author={N. Oduya-Birch and O. Varga-Lind}, year=2020}',
  });
  expect(people.map(({ aliases }) => aliases)).toEqual([['N. Oduya-Birch'], undefined]);
});

test('a past collaborator keeps their years, and a role that speaks of collaborations is a member’s', async () => {
  const { people } = await listed(`- { name: Ada Birch, role: Head of Research Collaborations }
- { name: Nell Oduya, group: Former collaborators, years: 2015-2018, now: Hull }`);
  expect(people.map(({ status }) => status)).toEqual([undefined, 'collaborator']);
  expect(people[1]).toMatchObject({ from: '2015', to: '2018', now: 'Hull' });
});

test.each([
  [['Nell Oduya Birch'], ['Nell Oduya'], [['Nell Oduya']]],
  [['Nell Oduya Birch'], ['Nell Oduya', 'Nell Oduya Birch'], [undefined]],
  [['Wei Chen Li'], ['Wei Chen'], [undefined]],
  [['Nell Oduya Birch', 'Nell Oduya'], ['Nell Oduya'], [undefined, undefined]],
  [['Nell Oduya Birch', 'Noah Oduya Birch'], ['N. Oduya-Birch'], [undefined, undefined]],
  [['Dan Oduya'], [...Array(10).fill('Daniel Oduya'), 'Daniela Oduya'], [['Daniel Oduya']]],
  [['Dan Oduya'], ['Daniel Oduya', 'Daniel Oduya', 'Daniela Oduya'], [undefined]],
])('members called %j get an alias among %j only if it is clear', async (members, authors, aliases) => {
  const { people } = await listed(JSON.stringify(members.map((name) => ({ name }))), {
    'papers.md': page('title: Papers', '{% bibliography %}'),
    '_bibliography/references.bib': authors
      .map((name, at) => `@article{k${at}, title={Knot number ${at}}, author={${name}}, year=${2000 + at}}`)
      .join('\n'),
  });
  expect(people.map((each) => each.aliases)).toEqual(aliases);
});

test.each([
  ['assets/img/nell.svg', {}],
  ['nell.svg', { 'assets/img/news/nell.svg': '<svg/>' }],
])('the portrait %s is found in the folder of people', async (image, files) => {
  const { written } = await listed(`- { name: Nell Oduya, image: ${image} }`, {
    ...files,
    'assets/img/people/nell.svg': PICTURE,
  });
  expect(written['content/people/nell-oduya.svg']).toBe(PICTURE);
});

test("a name that is only a key gives way to the page's title", async () => {
  expect((await listed('- { name: nell-oduya, title: Nell Oduya }')).people).toMatchObject([{ name: 'Nell Oduya' }]);
});

test("the lists that a member's layout prints of their front matter come", async () => {
  const { people } = await moved(
    jekyll('team', '{% for each in site.team %}{{ each.title }}{% endfor %}', {
      '_config.yml': 'collections: { team: { output: true } }',
      '_layouts/member.html': '{% for job in page.experience %}<li>{{ job.role }} at {{ job.place }}</li>{% endfor %}',
      '_team/nell.md': page(
        'layout: member\ntitle: Nell Oduya\nexperience: [{ role: Chief rigger, place: Harbour Office, pay: A secret }]',
      ),
    }),
  );
  expect(people[0].body).toBe('## Experience\n\n-   Chief rigger, Harbour Office');
});

test.each([
  ['Nell Oduya', 'née Birch', ['Nell Birch']],
  ['Nell van der Berg', 'née Birch', ['Nell Birch']],
  ['Nell Oduya', 'geb. 1985', undefined],
])('a name at birth is an alias, and no role: %s (%s)', async (name, remark, aliases) => {
  expect((await listed(`- name: ${name} (${remark})`)).people).toEqual([{ name, aliases, order: 10, body: remark }]);
});

test.each([
  ['Ada N. Oduya', 'Nell Oduya', ['Ada N. Oduya']],
  ['Ada N. Oduya', 'Nell Oduya (Undergraduate)', undefined],
  ['Ada B. Oduya', 'Nell Oduya', undefined],
])('%s, who wrote the most papers, may go by their middle name: %s', async (author, member, aliases) => {
  const entries = Array.from(
    { length: 10 },
    (_, at) => `@book{k${at}, title={Knots ${at}}, author={${author}}, year=${2000 + at}}`,
  );
  const files = withPapers([member], []);
  const bibliography = Object.keys(files).find((file) => file.endsWith('.bib'))!;
  expect((await moved({ ...files, [bibliography]: entries.join('\n') })).people[0].aliases).toEqual(aliases);
});

test('a heading in the plural is not repeated as the role of those under it', async () => {
  const { people } = await listed(
    '- { name: Nell Oduya, role: Faculty, group: Faculty }\n- { name: Ivo Varga, role: Students, group: Students }',
  );
  expect(people.map(({ role, group }) => [role, group])).toEqual([
    ['Faculty', 'Faculty'],
    [undefined, 'Students'],
  ]);
});

test('the fragment of an address, after a tag, is no heading', async () => {
  const body = '<a href="{{ site.url }}#top">Up</a>\n{% for each in site.data.team %}{{ each.name }}{% endfor %}';
  const { people } = await moved(jekyll('team', body, { '_data/team.yml': '- name: Nell Oduya' }));
  expect(people).toEqual([{ name: 'Nell Oduya', order: 10, body: '' }]);
});

test.each(['Professor Emeritus', 'Head of Operations'])(
  '%s is one role, though it ends as a plural does',
  async (role) => {
    const { people } = await listed(`- { name: Nell Oduya, role: ${role}, group: ${role} }`);
    expect(people[0].role).toBe(role);
  },
);

test('a heading needs no space after its mark', async () => {
  const body = '#Alumni\n{% for each in site.data.team %}{{ each.name }}{% endfor %}';
  const { people } = await moved(jekyll('team', body, { '_data/team.yml': '- name: Nell Oduya' }));
  expect(people[0].status).toBe('alumni');
});

test('people stand under the heading of the list that a loop sorted them into', async () => {
  const body = `{% assign staff = "" | split: "" %}{% assign others = "" | split: "" %}
{% for each in site.data.team %}{% assign rank = each.role | downcase %}
{% if rank contains "professor" %}{% assign staff = staff | push: each %}{% else %}{% assign others = others | push: each %}{% endif %}
{% endfor %}
## Staff
{% for each in staff %}{{ each.name }}{% endfor %}
## Students
{% for each in others %}{{ each.name }}{% endfor %}`;
  const team = '[{ name: Ivo Varga, role: Rigger }, { name: Nell Oduya, role: Professor }]';
  const { people } = await moved(jekyll('team', body, { '_data/team.yml': team }));
  expect(people).toMatchObject([
    { name: 'Nell Oduya', group: 'Staff' },
    { name: 'Ivo Varga', group: 'Students' },
  ]);
});

test.each(['Ivo Varga', 'Varga Ivo'])(
  'a page that a list makes the link to is that of its alumnus, %s',
  async (name) => {
    const body = `## Alumni\n{% for each in site.data.team %}{% assign link = '/people/' | append: each.user | append: '/' %}
    <a href="{{ link }}">{{ each.name }}</a>{% endfor %}`;
    const { people, redirects } = await moved(
      jekyll('team', body, {
        '_config.yml': 'title: Rope Lab\ncollections: { members: { output: true, permalink: /people/:name/ } }',
        '_data/team.yml': `- { name: ${name}, user: ivo }`,
        '_members/ivo.md': page('name: Ivo Varga', 'Ivo sails.'),
        '_members/ada.md': page('name: Ada Birch', 'Ada splices.'),
      }),
    );
    expect(people).toMatchObject([{ name, status: 'alumni', body: 'Ivo sails.' }]);
    expect(Object.keys(redirects)).toContain('/people/ivo/');
  },
);

test("a link to an alumnus's page does not make them a member again", async () => {
  const body = '## Alumni\n{% for each in site.data.team %}{{ each.name }}{% endfor %}';
  const { people } = await moved(
    jekyll('team', body, {
      '_config.yml': 'title: Rope Lab\ncollections: { members: { output: true } }',
      'index.md': page('title: Home', 'Thanks to [Ivo](/members/ivo.html).'),
      '_data/team.yml': '- name: Ivo Varga',
      '_members/ivo.md': page('name: Ivo Varga', 'Ivo sails.'),
    }),
  );
  expect(people).toMatchObject([{ status: 'alumni', body: 'Ivo sails.' }]);
});

test.each([
  ['## Former Students and Postdocs', 'info: PhD (2023)', { role: 'PhD', to: '2023' }],
  ['## Alumni', 'note: MSc Student (Fall 2022 - Winter 2024)', { role: 'MSc Student', from: '2022', to: '2024' }],
  ['## Interns', 'duration: Summer 2020', { role: 'Intern', to: '2020' }],
  ['### Alumni Network\n\n**Research Assistants**', 'x: y', { role: 'Research Assistant' }],
])('an alumnus under %j, with %s', async (heading, field, standing) => {
  const loop =
    '{% for each in site.data.team %}{{ each.name }}<br>{{ each.info }}<br>{{ each.note }}<br>{{ each.duration }}{% endfor %}';
  const { people } = await moved(
    jekyll('team', `${heading}\n${loop}`, { '_data/team.yml': `- name: Ivo Varga\n  ${field}` }),
  );
  expect(people).toMatchObject([{ status: 'alumni', ...standing }]);
});

test.each([
  ['Andrew H.', ['Andrew H. Varga']],
  ['Nell', undefined],
])('the given name %s, in a field of its own, may be an alias', async (given, aliases) => {
  const { people } = await listed(`- { name: Andy Varga, first_name: ${given}, last_name: Varga }`);
  expect(people[0].aliases).toEqual(aliases);
});

test('the records that name the parts of a list of people are no cards', async () => {
  const body =
    '{% for part in page.parts %}<h2>{{ part.title }}</h2>{% for each in site.data[part.data] %}{{ each.name }}{% endfor %}{% endfor %}';
  const site = await moved(
    jekyll('team', body, { '_data/crew.yml': '- name: Ivo Varga' }, 'parts: [{ title: Current Members, data: crew }]'),
  );
  expect(names(site)).toEqual(['Ivo Varga']);
  expect(site.written['content/pages/people.mdx'] ?? '').not.toContain('Current Members');
});

test('a home page may be a bare host, and a second one goes by its host', async () => {
  const { people } = await listed('- { name: Nell Oduya, homepage: nell.github.io, website: "https://nell.test/" }');
  expect(people[0].links).toEqual({ Website: 'https://nell.github.io/', 'nell.test': 'https://nell.test/' });
});

test('a page in a folder for students is no student', async () => {
  const site = await moved(
    hugo({
      'content/_index.md': page('title: Home', '[Topics](/for-students/topics/)'),
      'content/for-students/topics.md': page('title: Coursework', 'Tie a knot.'),
    }),
  );
  expect(site.people).toEqual([]);
});

test.each([
  ['- 马超 朱琳\n- 刘洋\n- 陈锚', ['刘洋', '陈锚']],
  ['- 田中 康夫\n- 高橋 明子\n- 林 健太', ['田中 康夫', '高橋 明子', '林 健太']],
])('two Chinese names on a line are not the halves of a Japanese one: %s', async (list, expected) => {
  const { people, everything } = await moved(jekyll('team', `## Students\n\n${list}`));
  expect(people.map(({ name }) => name)).toEqual(expected);
  expect(everything).toContain(list.split('\n')[0].slice(2));
});

test("the name of an owner's site is their alias, and its title is no text", async () => {
  const { people, read } = await moved({
    '_config.yml': 'name: Tailor Oduya\nauthor: { name: Ty Oduya }',
    '_includes/archive-single.html': '',
    '_data/navigation.yml': 'main: []',
    '_layouts/home.html': '{{ page.excerpt }} {{ content }}',
    'index.md': page('title: About me\nexcerpt: About me\nlayout: home', 'I tie knots.'),
  });
  expect(people).toMatchObject([{ name: 'Ty Oduya', aliases: ['Tailor Oduya'] }]);
  expect(read('content/pages/index.mdx').body).toBe('I tie knots.');
});

test.each(['2022', 'Fall 2022--present'])("a member's duration of %s is no role", async (duration) => {
  const [{ role, from }] = (await listed(`- { name: Nell Oduya, duration: ${duration} }`)).people;
  expect([role, from]).toEqual([undefined, '2022']);
});

test('a profile whose name cannot be read is reported', async () => {
  expect((await listed('- { name: "42" }')).omissions).toContainEqual(expect.objectContaining({ what: '42' }));
});

test("a typed card takes what its person's page shows, and no more", async () => {
  const { people, everything } = await moved(
    jekyll('team', '### [Nell Oduya](/members/nell.html)\n\nProfessor', {
      '_config.yml': 'collections: { members: { output: true } }',
      '_layouts/default.html': '{{ content }}',
      '_layouts/member.html':
        '<h1>{{ page.name }}</h1><p>Thesis: {{ page.thesis }}</p>{% for link in page.links %}{{ link }}{% endfor %}',
      '_members/nell.md': page(
        'layout: member\nname: Nell Oduya\nthesis: On wet rope\nemail: secret@rope.test\nlinks: { github: nell }',
      ),
    }),
  );
  expect(people).toMatchObject([{ links: { GitHub: 'https://github.com/nell' }, body: 'Thesis: On wet rope' }]);
  expect(everything).not.toContain('secret');
});

test('a head may have a nickname in capitals, and icons below the role', async () => {
  const icon = '<a href="https://github.com/nell"><img src="/a.svg"></a>';
  const { people } = await moved(
    jekyll(
      'team',
      `## Faculty\n\n<img src="/a.svg">\n\n#### Nell Anna (NA) Oduya\n\nProfessor<br>Rope Hall<br>${icon}`,
      { 'a.svg': PICTURE },
    ),
  );
  expect(people).toMatchObject([{ role: 'Professor', links: { GitHub: 'https://github.com/nell' } }]);
});

test("a list's link that is put together from a folder leads to a member's page", async () => {
  const link = `<a href="{{ '/people/' | append: each.slug | append: '/' }}">{{ each.name }}</a>`;
  const { people } = await moved(
    jekyll('team', `{% for each in site.data.team %}${link}{% endfor %}`, {
      '_config.yml': 'header_pages: [team.md]',
      '_data/team.yml': '- { name: Nell Oduya, slug: nell }',
      'nell.md': page('title: Nell Oduya\npermalink: /people/nell/', 'She ties knots.'),
    }),
  );
  expect(people).toMatchObject([{ body: 'She ties knots.' }]);
});

test('a biography that follows a role is no part of it', async () => {
  const { people } = await moved(jekyll('team', '<b>Nell Oduya</b>, graduate student. Nell was at sea.'));
  expect(people).toMatchObject([{ role: 'graduate student', body: 'Nell was at sea' }]);
});

test('a line break before a link parts the words of a role', async () => {
  const { people } = await listed(
    `- { name: Nell Oduya, role: 'Professor<br><a href="https://rope.test/">Rope Lab</a>' }`,
  );
  expect(people[0].role).toBe('Professor, Rope Lab');
});

test('memberships are no members', async () => {
  const files = { '_data/memberships.yml': '- { title: Rope Society, role: Founder }' };
  const { people } = await moved(jekyll('cv', '{% for each in site.data.memberships %}{{ each }}{% endfor %}', files));
  expect(people).toEqual([]);
});

test('a backspace in a tag is overlooked', async () => {
  const files = { '_data/team.yml': '- { name: Nell Oduya }' };
  const { people } = await moved(jekyll('team', '{% for each in \bsite.data.team %}{{ each }}{% endfor %}', files));
  expect(people).toHaveLength(1);
});

test('a title that is only a rank is no vacancy', async () => {
  const { people } = await listed('- { first_name: Nell, last_name: Oduya, title: Postdoc }');
  expect(people).toMatchObject([{ name: 'Nell Oduya', role: 'Postdoc' }]);
});

test('titles in lower case are no part of a name', async () => {
  expect((await listed('- name: Prof.dr.ir. Nell Oduya')).people).toMatchObject([{ name: 'Nell Oduya' }]);
});

test('what is labelled as research is no role', async () => {
  const loop = '{% for each in site.data.team %}{{ each.name }}<br>Research area: {{ each.info }}{% endfor %}';
  const { people } = await moved(jekyll('team', loop, { '_data/team.yml': '- { name: Nell Oduya, info: Wet rope }' }));
  expect(people).toEqual([{ name: 'Nell Oduya', order: 10, body: 'Research area: Wet rope' }]);
});

test('a line in bold with a remark heads the list below it', async () => {
  const loop = (list) => `{% for each in site.data.${list} %}{{ each.name }}{% endfor %}`;
  const { people } = await moved(
    jekyll('team', `\n**Postdocs**\n${loop('a')}\n**Master students** - by thesis\n${loop('b')}`, {
      '_data/a.yml': '- name: Nell Oduya',
      '_data/b.yml': '- name: Ivo Wu',
    }),
  );
  expect(people.map(({ group }) => group)).toEqual(['Postdocs', 'Master students']);
});

test('a heading has the words of the branch that its group takes', async () => {
  const loop = `{% for kind in page.kinds %}<h2>
    {% if kind == "rse" %} Research engineers {% else %} Visitors {% endif %}</h2>
    {% assign some = site.data.team | where: "kind", kind %}{% for each in some %}
    <img src="/alumni/{{ each.photo }}">{{ each.name }}{% endfor %}{% endfor %}`;
  const team = '- { name: Nell Oduya, kind: rse }\n- { name: Ivo Wu, kind: guest }';
  const { people } = await moved(
    jekyll('team', `## Alumni\n${loop}`, { '_data/team.yml': team }, 'kinds: [rse, guest]'),
  );
  expect(people).toMatchObject([
    { group: 'Research engineers', status: 'alumni' },
    { group: 'Visitors', status: 'alumni' },
  ]);
});

test("a member's degrees, which their list goes through, are no list of its page", async () => {
  const loop = `We tie.{% for each in site.team %}{{ each.name }}
    {% for degree in each.education %}{{ degree.title }} {{ degree.school }}{% endfor %}{% endfor %}`;
  const { read } = await moved(
    jekyll('team', loop, {
      '_config.yml': 'collections: [team]',
      '_team/nell.md': page('name: Nell Oduya\neducation: [{ title: BSc in Rope, school: Quay College }]'),
    }),
  );
  expect(read('content/pages/people.mdx').body).toBe('We tie.');
});

test("jekyll-polyglot's data in the site's language is the site's own", async () => {
  const { people } = await moved(
    jekyll('team', '{% for each in site.data.team %}{{ each.name }}{% endfor %}', {
      '_config.yml': 'languages: [en, es]\ndefault_lang: en',
      '_data/en/team.yml': '- name: Nell Oduya',
      '_data/es/team.yml': '- name: Ivo Wu',
    }),
  );
  expect(people).toMatchObject([{ name: 'Nell Oduya' }]);
});

test.each([
  [3, ['Michael Oduya']],
  [2, undefined],
])('Mike, who is on one paper, may be the Michael of %i', async (count, aliases) => {
  const authors = ['Mike Oduya', ...Array(count).fill('Michael Oduya')];
  const subjects = ['Bends', 'Hitches', 'Splices', 'Lashings'];
  const { people } = await listed('- name: Mike Oduya', {
    'papers.md': page('title: Papers', '{% for each in site.data.publist %}{{ each }}{% endfor %}'),
    '_data/publist.yml': authors.map((name, at) => `- { title: ${subjects[at]}, authors: ${name} }`).join('\n'),
  });
  expect(people[0].aliases).toEqual(aliases);
});

test.each([
  ['"\u200BNell Oduya"', 'Nell Oduya'],
  ['PD Dr. Nell Oduya', 'Nell Oduya'],
  ['Priv.-Doz. Dr. Nell Oduya', 'Nell Oduya'],
  ['Univ.-Prof. Nell Oduya', 'Nell Oduya'],
])('what stands before a name is no part of it: %s', async (typed, name) => {
  expect(names(await listed(`- name: ${typed}`))).toEqual([name]);
});

test('a rare name is a person among people, and a funder is none', async () => {
  const site = await moved(
    jekyll('team', '{% for each in site.data.y24 %}{{ each.name }}{% endfor %}', {
      '_data/y24.yml':
        '[{ name: 王小明 }, { name: 李小红 }, { name: 张小刚 }, { name: 辜小华 }, { name: Mary Head }, { name: 刘小平 }, { name: 陈小军 }, { name: 杨小玲 }, { name: 黄小云 }, { name: Harbour Foundation }]',
    }),
  );
  expect(names(site)).toEqual(expect.arrayContaining(['辜小华', 'Mary Head']));
  expect(names(site)).not.toContain('Harbour Foundation');
});

test('someone who is flagged as past has left', async () => {
  expect((await listed('[{ name: Ivo Wu, past: true }]')).people).toMatchObject([{ status: 'alumni' }]);
});

test('a heading may have a no-break space after its hashes', async () => {
  const { people } = await moved(jekyll('team', '##\u00A0Former students\n\n- Nell Oduya\n- Ivo Wu'));
  expect(people[0]).toMatchObject({ status: 'alumni', group: 'Former students' });
});

test('the page of one grant is no page of people, whatever it is called', async () => {
  const { people } = await moved({
    '_config.yml': 'title: Rope Lab',
    'index.md': page('title: Home', '[Our grant](/grants/harbour-faculty.html)'),
    'grants/harbour-faculty.md': page('layout: default', '### Investigators\n\n- Nell Oduya (HU)\n- Ivo Wu (HU)'),
  });
  expect(people).toEqual([]);
});

test('a branch around a card does not change the order of the people', async () => {
  const loop = `{% for each in site.data.team %}{% if each.web %}<a href="{{ each.web }}">{% endif %}{{ each.name }}{% endfor %}`;
  const team = '[{ name: Nell Oduya }, { name: Ivo Wu, web: "https://ivo.test/" }]';
  expect(names(await moved(jekyll('team', loop, { '_data/team.yml': team })))).toEqual(['Nell Oduya', 'Ivo Wu']);
});

test('a list may pick its people from the pages of a folder', async () => {
  const loop = `{% assign all = site.pages | where_exp: "page", "page.path contains 'students/'" %}
    {% if all.size > 0 %}{% for each in all %}{{ each.member_name }}{% endfor %}{% else %}No students.{% endif %}`;
  const site = await moved(jekyll('team', loop, { 'students/ivo.md': page('member_name: Ivo Wu') }));
  expect(names(site)).toEqual(['Ivo Wu']);
  expect(site.everything).not.toContain('No students');
});

test('two pages with one name and two e-mail addresses are two members', async () => {
  const { people } = await moved(
    jekyll('team', '{% for each in site.members %}{{ each }}{% endfor %}', {
      '_config.yml': 'collections: { members: { output: true } }',
      '_members/a.md': page('name: Ivo Wu\nemail: ivo@rope.test'),
      '_members/b.md': page('name: Ivo Wu\nemail: wu@rope.test'),
    }),
  );
  expect(people.map(({ email }) => email)).toEqual(['ivo@rope.test', 'wu@rope.test']);
});

test("the head's heading is no group of those below it", async () => {
  const body =
    '#### <b>Nell Oduya</b> <i>Assistant Professor</i>\n\n{% for each in site.data.team %}{{ each.name }}{% endfor %}';
  const { people } = await moved(jekyll('team', body, { '_data/team.yml': '[{ name: Ivo Wu }]' }));
  expect(people.map(({ name, group }) => [name, group])).toEqual([
    ['Nell Oduya', undefined],
    ['Ivo Wu', undefined],
  ]);
});

test('a month with a tilde is when they came, and no role', async () => {
  const [person] = (await listed('[{ name: Ivo Wu, role: March 2024~ }]')).people;
  expect([person.from, person.role]).toEqual(['2024', undefined]);
});

test("an alumnus's `previous` is their role, and a label may have a hyphen", async () => {
  const loop =
    '{% for each in site.data.alumni %}{{ each.name }} ({{ each.previous }})<p>Co-advisor: {{ each.with }}</p>{% endfor %}';
  const { people } = await moved(
    jekyll('team', loop, { '_data/alumni.yml': '[{ name: Ivo Wu, previous: Undergraduate, with: Ada Birch }]' }),
  );
  expect(people).toMatchObject([{ role: 'Undergraduate', body: 'Co-advisor: Ada Birch' }]);
});

test('a name above a labelled line needs no link, and a year may open what an alumnus did', async () => {
  const body =
    '## Students\n\nNell Oduya<br>Topic: Wet rope<br>Role: Rigger\n\n## Alumni\n\n- **Ivo Wu** (2022, Drone project)\n- **Ada Birch** (2021, Net project)';
  expect((await moved(jekyll('team', body))).people).toMatchObject([
    { name: 'Nell Oduya' },
    { to: '2022', role: 'Drone project' },
    { to: '2021' },
  ]);
});

test('a biography may open with the name, in bold on a line of its own', async () => {
  const site = await listed('- { role: PI, bio: "**Dr. Nell Oduya**\\nAssistant Professor\\n\\nShe ties knots." }');
  expect(names(site)).toEqual(['Nell Oduya']);
});

test('a Korean name may have a space, and its Latin spelling goes first', async () => {
  expect(names(await listed('- name: 박 소라 (Sora Park)'))).toEqual(['Sora Park (박 소라)']);
});

test("an alumnus's present post may be typed among their degrees", async () => {
  const { people } = await moved(
    jekyll('team', '{% for each in site.data.alumni %}{{ each.name }}<li>{{ each.education1 }}</li>{% endfor %}', {
      '_data/alumni.yml': '[{ name: Ivo Wu, education1: "Current position: Rigger at Ropewalk" }]',
    }),
  );
  expect(people).toMatchObject([{ now: 'Rigger at Ropewalk', body: '' }]);
});

test('the items of a list may be the groups of the people below them', async () => {
  const body =
    '- Current members\n    - Nell Oduya (PhD)\n    - Ute Brandl (MSc)\n- Alumni:\n    - Ivo Wu (MSc, 2021-2022)\n    - Ada Birch (MSc)';
  const { people } = await moved(jekyll('team', body));
  expect(people.map(({ status, to }) => [status, to])).toEqual([
    [undefined, undefined],
    [undefined, undefined],
    ['alumni', '2022'],
    ['alumni', undefined],
  ]);
});

test('a title with wide brackets is the name, and no role', async () => {
  expect((await listed('- title: Nell Wu（吴小明）')).people).toEqual([
    expect.not.objectContaining({ role: expect.anything() }),
  ]);
});

test('a biography that runs on from a name is text, and no role', async () => {
  const story = `is tying knots. ${'She has tied very many of them. '.repeat(7)}`;
  const [person] = (await moved(jekyll('team', `## Students\n\n<b>Nell Oduya</b> (Fall 2023- ) ${story}`))).people;
  expect([person.role, person.body]).toEqual([
    undefined,
    expect.stringMatching(/^Nell Oduya \(Fall 2023- \) is tying/),
  ]);
});
