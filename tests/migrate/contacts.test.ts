import { expect, test } from 'vitest';
import { hugo, jekyll, listed, moved, names, page, PICTURE } from './moving.ts';

test.each(['nell (at) rope.test', 'nell at rope dot test'])('an address such as "%s" stays text', async (email) => {
  const { people } = await moved(
    jekyll('team', '{% for m in site.data.team %}{{ m.name }} <a href="{{ m.links.email }}"></a>{% endfor %}', {
      '_data/team.yml': `- { name: Nell Oduya, links: { email: "${email}" } }`,
    }),
  );
  expect(people).toMatchObject([{ body: email }]);
});

test.each(['nell (at) rope.test', '<a href="https://rope.test/nell">Me</a>'])(
  "a profile's comment stays hidden: %s",
  async (hidden) => {
    const site = await moved(
      jekyll('team', '{% for m in site.data.team %}{{ m.name }} {{ m.more_info }}{% endfor %}', {
        '_data/team.yml': `- { name: Nell Oduya, more_info: '<p>Room 1</p><!-- ${hidden} -->' }`,
      }),
    );
    expect(names(site)).toEqual(['Nell Oduya']);
    expect(site.everything).not.toContain('rope.test');
  },
);

test("the contacts in a member's `profile` come if a template prints them", async () => {
  const card =
    '{{ m.name }} <a href="https://github.com/{{ m.profile.github }}"></a> <a href="mailto:{{ m.profile.email }}"></a>';
  const { people } = await moved(
    jekyll('team', `{% for m in site.data.team %}${card}{% endfor %}`, {
      '_data/team.yml': '- { name: Nell Oduya, profile: { github: nell, email: nell@rope.test, twitter: secret } }',
    }),
  );
  expect([people[0].email, people[0].links]).toEqual(['nell@rope.test', { GitHub: 'https://github.com/nell' }]);
});

test("neither a user's name nor a degree is a member's role, and an assistant's address is not theirs", async () => {
  const card = `<a href="https://www.linkedin.com/in/{{ m.linkedin }}"></a>
    <p>{{ m.name }}</p><p>{{ m.suffix }}</p><p>{{ m.rank }}</p><p>{{ m.profile.assistant }}</p>`;
  const { people } = await moved(
    jekyll('team', `{% for m in site.data.team %}${card}{% endfor %}`, {
      '_data/team.yml':
        '- { name: Nell Oduya, linkedin: nell-engineer, suffix: PhD, rank: Lecturer, profile: { assistant: office@rope.test } }',
    }),
  );
  expect([people[0].role, people[0].email]).toEqual(['Lecturer', undefined]);
});

test.each([
  [
    `info: 'Postdoc (<a href="https://nell.test/">Website</a>)'`,
    { role: 'Postdoc', links: { Website: 'https://nell.test/' } },
  ],
  ['social: [{ icon: envelope, link: "mailto: nell@rope.test" }]', { email: 'nell@rope.test' }],
  ['photo: "https://github.com/assets/1", github: nell', { links: { GitHub: 'https://github.com/nell' }, body: '' }],
])('a contact is read from %s', async (fields, expected) => {
  expect((await listed(`- { name: Nell Oduya, ${fields} }`)).people).toMatchObject([expected]);
});

test("a row of icons in a member's text gives their contacts", async () => {
  const icons = ['mailto:nell@rope.test', 'https://github.com/nell'].map((link) => `<a href='${link}'><i></i></a>`);
  const { people } = await listed(`- { name: Nell Oduya, bio: "<p>${icons.join(' ')}</p><p>She ties.</p>" }`);
  expect(people).toMatchObject([
    { email: 'nell@rope.test', links: { GitHub: 'https://github.com/nell' }, body: 'She ties.' },
  ]);
});

test("the icons in a member's text join the accounts of their record", async () => {
  const { people } = await listed(`- name: Nell Oduya
  socials: [{ link: 'https://gitlab.com/nell', name: GitLab }]
  bio: '<p>I tie knots.</p><p><a href="https://github.com/nell"><i class="fa"></i></a></p>'`);
  expect(people[0].links).toEqual({ GitLab: 'https://gitlab.com/nell', GitHub: 'https://github.com/nell' });
});

test('what a lab types for "no account" is none', async () => {
  const { people } = await listed('- { name: Nell Oduya, github: 0, twitter: none, linkedin: nell, dblp: 12/345 }');
  expect(people[0]).toMatchObject({ dblp: '12/345' });
  expect(people[0].links).toEqual({ LinkedIn: 'https://www.linkedin.com/in/nell' });
});

test.each(['authors/nell/_index.md', 'people/nell/index.md'])(
  "the e-mail of %s stays behind, though the contact widget prints the group's",
  async (path) => {
    const { everything, people } = await moved({
      'hugo.yaml': 'title: Rope Lab',
      'layouts/event/single.html': 'Reply to {{ .Params.email }}',
      'layouts/partials/social.html': '<a href="mailto:{{ site.Params.email }}">Write</a>',
      'layouts/partials/widgets/contact.html': '<a href="mailto:{{ $data.email }}">Write</a>',
      'content/_index.md': page('title: Home', `[Nell](/${path.replace(/_?index.md/, '')})`),
      [`content/${path}`]: page('title: Nell Oduya\nemail: private@rope.test'),
    });
    expect(people).toMatchObject([{ name: 'Nell Oduya' }]);
    expect(everything).not.toContain('private@');
  },
);

test('an address that a template cuts in two stays disguised', async () => {
  const template = `{% for each in site.data.team %}{{ each.name }}{% assign parts = each.email | split: '@' %}
    {{ parts.first }}<span style="display:none">no</span>@{{ parts.last }}{% endfor %}`;
  const site = await moved(
    jekyll('team', template, { '_data/team.yml': '- { name: Nell Oduya, email: nell@rope.test }' }),
  );
  expect(site.people[0].body).toBe(String.raw`nell \[at\] rope.test`);
  expect(site.everything).not.toContain('nell@');
});

test('the icons that end a typed card are its own, and the lines of its role stay apart', async () => {
  const card = (name, user) =>
    `<img src="/${user}.svg">\n\n<h4>${name}</h4><i>Since 2023</i><br><i>B.S., Ropewalk</i>\n\n<p><a href="https://github.com/${user}"><i class="fab"></i></a></p>\n\n`;
  const { people } = await moved(
    jekyll('team', card('Nell Oduya', 'nell') + card('Ivo Varga', 'ivo'), {
      'nell.svg': PICTURE,
      'ivo.svg': `${PICTURE} `,
    }),
  );
  expect(people).toMatchObject([
    { role: 'Since 2023, B.S., Ropewalk', links: { GitHub: 'https://github.com/nell' } },
    { links: { GitHub: 'https://github.com/ivo' }, photo: 'ivo-varga.svg' },
  ]);
});

const profile = (front, body = '', files = {}) =>
  moved(
    hugo({
      'content/_index.md': page('sections: [{ block: people, content: { user_groups: [Staff] } }]'),
      'content/authors/吳恩達/_index.md': page(`title: Nell Oduya\nuser_groups: [Staff]\n${front}`, body),
      ...files,
    }),
  );

test("a sample's words in a comment do not make a biography the sample's", async () => {
  const { people } = await profile('', '<!-- # write your biography here -->\nTies knots.');
  expect(people[0].body).toBe('Ties knots.');
});

test("a profile's other names are aliases, and the sample's folder is none", async () => {
  expect((await profile('names: [A. Nell Oduya]')).people[0].aliases).toEqual(['A. Nell Oduya']);
});

test('an address that is disguised with underscores stays text', async () => {
  const { people } = await profile('social: [{ icon: envelope, link: "mailto:nell(_dot_)o(_at_)rope(_dot_)test" }]');
  expect(people[0].body.replaceAll('\\', '')).toBe('nell(_dot_)o(_at_)rope(_dot_)test');
});

test('an address that only a form sent to stays behind, and a licence comes', async () => {
  const { everything } = await moved({
    'hugo.yaml':
      'title: Rope Lab\nparams: { email: secret@rope.test, phone: 555 0100, footer: { copyright: { license: { enable: true } } } }',
    'content/home/contact.md': page('widget: contact\nemail_form: 2'),
  });
  expect(everything).toMatch(/555 0100/);
  expect(everything).toMatch(/CC BY-NC-ND/);
  expect(everything).not.toContain('secret');
});

test.each([
  ['printed', '{{ m.phone }}', 'phone: 555-0142', 'Phone: 555-0142'],
  ['dialled', '<a href="tel:{{ m.phone }}">Call</a>', 'phone: 555.014.2000', 'Phone: 555.014.2000'],
  ['among the links', '{{ m.links }}', 'links: [{ icon: phone, link: "tel:+1 555 0142" }]', 'Phone: +1 555 0142'],
  ['only tested', '{% if m.phone %}Yes{% endif %}', 'phone: 555-0142', ''],
  ['beside a link that is printed', '{{ m.links.blog }}', 'links: { phone: 555-0142 }', ''],
  ["the sample's", '{{ m.phone }}', 'phone: 888-888-8888', ''],
])('a phone number comes if it was on show: %s', async (_name, template, record, body) => {
  const { people } = await moved(
    jekyll('team', `{% for m in site.data.team %}{{ m.name }} ${template}{% endfor %}`, {
      '_data/team.yml': `- { name: Nell Oduya, ${record} }`,
    }),
  );
  expect(people).toMatchObject([{ body }]);
});

test('a field for an e-mail address may hold its link', async () => {
  const { people } = await listed(`- { name: Nell Oduya, email: '<a href="mailto:nell@rope.test">email</a>' }`);
  expect(people[0].email).toBe('nell@rope.test');
});

test("a link by a member's name is theirs, and one by another's is not", async () => {
  const links = '<a href="https://rope.test/ada">Ada Birch</a> <a href="https://rope.test/nell">Nell Oduya</a>';
  const { people } = await listed(`- { name: Nell A. Oduya, more_info: '${links}' }`);
  expect(Object.values(people[0].links)).toEqual(['https://rope.test/nell']);
});

test('an account is at the address that its template gave it', async () => {
  const links = '<a href="https://www.scopus.com/authid/detail.uri?authorId={{ each.profile.scopus }}"><i></i></a>';
  const { people } = await moved(
    jekyll('team', `{% for each in site.data.team %}{{ each.name }}${links}{% endfor %}`, {
      '_data/team.yml': '- { name: Nell Oduya, profile: { scopus: 351776, researchgate: Secret } }',
    }),
  );
  expect(people[0].links).toEqual({ Scopus: 'https://www.scopus.com/authid/detail.uri?authorId=351776' });
});

test("the site's accounts, in the frame of a member's page, are not the member's", async () => {
  const { people } = await moved(
    jekyll('team', '{% for each in site.people %}<a href="{{ each.url }}">{{ each.name }}</a>{% endfor %}', {
      '_config.yml': 'github: ropelab\ncollections: { people: { output: true } }',
      '_layouts/person.html': '<a href="https://github.com/{{ site.github }}">Code</a>{{ content }}',
      '_people/nell.md': page('layout: person\nname: Nell Oduya', 'She ties.'),
    }),
  );
  expect([people[0].body, people[0].links]).toEqual(['She ties.', undefined]);
});

test.each([
  ['{{ link[1] }}', 'nell@rope.test'],
  ['{% unless link[0] == "email" %}{{ link[1] }}{% endunless %}', undefined],
])("a list that tests one of a member's links, and goes through them with %s, shows the rest", async (row, email) => {
  const body = `{% for each in site.members %}{{ each.name }}{% if each.links.orcid %}{% endif %}
    {% for link in each.links %}${row}{% endfor %}{% endfor %}`;
  const { people } = await moved(
    jekyll('team', body, {
      '_config.yml': 'collections: [members]',
      '_layouts/default.html': '{{ content }}',
      '_members/nell.md': page('name: Nell Oduya\nlinks: { email: nell@rope.test, github: oduya }'),
    }),
  );
  expect(people.map((each) => [each.email, each.links])).toEqual([[email, { GitHub: 'https://github.com/oduya' }]]);
});

test.each([
  ['Blog', 'Blog'],
  ['Nell', 'Site'],
  ['Scholarship', 'Site'],
])('a link that was called "%s" is labelled %s', async (words, label) => {
  const loop = `{% for each in site.data.team %}{{ each.name }} <a href="{{ each.site }}">${words}</a>{% endfor %}`;
  const { people } = await moved(
    jekyll('team', loop, { '_data/team.yml': '- { name: Nell Oduya, site: "https://knots.test/" }' }),
  );
  expect(people[0].links).toEqual({ [label]: 'https://knots.test/' });
});
