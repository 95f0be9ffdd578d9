import { expect, test } from 'vitest';
import { hugo, jekyll, moved, names, page } from './moving.ts';

// Which of a site's records were on show.

const TEAM = { '_data/team.yml': '- { name: Nell Oduya, id: nell }\n- { name: Ivo Varga, id: ivo, away: true }' };
const picking = (test: string): string =>
  `{% for each in site.data.team %}{% if ${test} %}{% assign one = each %}{% endif %}{% endfor %}{{ one.name }}`;

test('a loop may set a group aside for later', async () => {
  const body = `{% assign years = site.data.papers | group_by: "year" %}
{% for year in years %}{% if year.name == "Earlier" %}{% assign last = year %}{% else %}
{% for each in year.items %}{{ each.title }}{% endfor %}{% endif %}{% endfor %}
{% for each in last.items %}{{ each.title }}{% endfor %}`;
  const { works } = await moved(
    jekyll('papers', body, {
      '_data/papers.yml': '- { title: Knots that hold, year: 2024 }\n- { title: Tides of the harbour, year: Earlier }',
    }),
  );
  expect(works).toHaveLength(2);
});

test.each([
  ['each.id == "ivo"', ['Ivo Varga']],
  ['each.id == "nobody"', []],
  ['each.away %}{% continue %}{% endif %}{% if each.id == "ivo"', []],
  ['each.id', []],
  ['forloop.first', []],
])('a loop picks an item only where there is no doubt which: %s', async (test, picked) => {
  expect(names(await moved(jekyll('team', picking(test), TEAM)))).toEqual(picked);
});

test("the page that a project's card links to, and that looks it up, is its own", async () => {
  const { projects, redirects, written } = await moved(
    jekyll('projects', '{% for p in site.data.projects %}[{{ p.title }}](/work/{{ p.id }}){% endfor %}', {
      '_config.yml': 'header_pages: [projects.md]',
      '_data/projects.yml': '- { title: Wet rope, id: a1, description: Why it slips. }',
      'a1.md': page(
        'title: Details\npermalink: /work/a1',
        '{% for p in site.data.projects %}{% if p.id == "a1" %}{% assign it = p %}{% break %}{% endif %}{% endfor %}{{ it.description }}',
      ),
    }),
  );
  expect(projects).toMatchObject([{ title: 'Wet rope', summary: 'Why it slips.' }]);
  expect(redirects['/work/a1']).toBe('/projects/wet-rope/');
  expect(written).not.toHaveProperty(['content/pages/work/a1.mdx']);
});

test('what no page lists is reported, by item or by file', async () => {
  const { omissions } = await moved(
    jekyll('team', '{% for m in site.data.team %}{% unless m.away %}{{ m.name }}{% endunless %}{% endfor %}', {
      ...TEAM,
      '_config.yml': 'title: Rope Lab\ncollections: [events]',
      '_data/alumni.yml': '- name: Ada Birch',
      '_data/staff.yml': '- name: Nell Oduya',
      '_data/colours.yml': '- name: Sea green',
      '_events/regatta.md': page('title: Regatta'),
    }),
  );
  expect(omissions.map(({ file, why, what }) => [file, why, what]).sort()).toEqual([
    ['_data/alumni.yml', 'unlisted-item', undefined],
    ['_data/team.yml', 'unlisted-item', 'Ivo Varga'],
    ['_events/regatta.md', 'unlisted-item', undefined],
  ]);
});

test.each([
  ['_data/details.yml', { '_data/details.yml': 'nell: { office: Loft 3 }' }],
  ['_data/details/', { '_data/details/nell.yml': 'office: Loft 3', '_data/details/ivo.yml': 'office: Shed' }],
])('data that a card looks up, and that does not come, is reported: %s', async (path, files) => {
  const card = `{{ m.name }} {% if site.data.details[m.id] %}*{% endif %} {% if site.data.types[m.id] %}+{% endif %}`;
  const site = await moved(
    jekyll('team', `{% for m in site.data.team %}${card}{% endfor %}`, {
      ...TEAM,
      ...files,
      '_data/types.yml': 'nell: { colour: green }',
    }),
  );
  expect(site.everything).not.toContain('Loft 3');
  expect(site.omissions).toEqual([{ file: path, why: 'own-data' }]);
});

test("data that only a lab's own Hugo layout reads is reported", async () => {
  const { omissions } = await moved(
    hugo({
      'content/_index.md': page('title: Home', 'Welcome.'),
      'layouts/partials/side.html':
        '{{ range where site.Data.tanks "wet" true }}{{ .name }}{{ end }} {{ site.Data.themes }}',
      'data/tanks.yaml': '- { name: Wave tank, wet: true }',
      'data/themes/sea.toml': 'name = "Sea"',
      'data/unread.yaml': '- name: Spare',
    }),
  );
  expect(omissions.filter(({ file }) => file.startsWith('data/'))).toEqual([
    { file: 'data/tanks.yaml', why: 'own-data' },
  ]);
});

test('people whom a page looks up by their keys come, with no report', async () => {
  const site = await moved(
    jekyll(
      'team',
      '{% for id in page.crew %}{{ site.data.people[id].name }}{% endfor %}',
      { '_data/people.yml': 'nell: { name: Nell Oduya }' },
      'crew: [nell]',
    ),
  );
  expect(names(site)).toEqual(['Nell Oduya']);
  expect(site.omissions).toEqual([]);
});

test.each([
  '<!-- {% if m.email %}\n{{ m.email }}\n{% endif %} -->',
  '<!-- {% if m.email %}{% unless m.email == "" %}{{ m.email }}{% endunless %}{% endif %} -->',
])('an address that only a comment tests stays behind: %j', async (comment) => {
  const site = await moved(
    jekyll('team', `{% for m in site.data.team %}{{ m.name }} ${comment}{% endfor %}`, {
      '_data/team.yml': '- { name: Nell Oduya, email: secret@rope.test }',
    }),
  );
  expect(names(site)).toEqual(['Nell Oduya']);
  expect(site.everything).not.toContain('secret');
});

test('of a role that a template cuts up, only the first line comes', async () => {
  const { people } = await moved(
    jekyll('team', `{% for m in site.data.team %}{{ m.name }} {{ m.position | split: "<br/>" | first }}{% endfor %}`, {
      '_data/team.yml': '- { name: Nell Oduya, position: Rigger <br/> A secret past }',
    }),
  );
  expect(people).toMatchObject([{ role: 'Rigger', body: '' }]);
});

test("a list's own page among its items is none of them", async () => {
  const { projects } = await moved({
    '_config.yml': 'collections: { projects: { output: true } }',
    'index.md': page('title: Home', '[Work](/work/)'),
    '_projects/all.md': page('title: All\npermalink: /work/', '{% for p in site.projects %}{{ p.title }}{% endfor %}'),
    '_projects/rope.md': page('title: Wet rope', 'It slips.'),
  });
  expect(projects).toMatchObject([{ title: 'Wet rope' }]);
  const { news } = await moved(
    hugo({
      'content/_index.md': page('sections: [{ block: collection }]'),
      'content/post/trips/_index.md': page('title: Trips'),
      'content/post/trips/sea.md': page('title: At sea\ndate: 2024-01-02', 'We sailed.'),
    }),
  );
  expect(news).toMatchObject([{ title: 'At sea' }]);
});

test('a block that asks for a type finds it in any folder', async () => {
  const { projects } = await moved(
    hugo({
      'content/_index.md': page('sections: [{ block: portfolio, content: { page_type: project } }]'),
      'content/old_projects/rope.md': page('title: Wet rope\ntype: project'),
      'content/old_projects/plan.md': page('title: A secret plan'),
    }),
  );
  expect(projects).toMatchObject([{ title: 'Wet rope' }]);
});

test('an item that is kept as a section, with nothing below it, is still an item', async () => {
  const { projects } = await moved(
    hugo({
      'content/_index.md': page('sections: [{ block: portfolio }]'),
      'content/project/wet/_index.md': page('title: Wet rope', 'It slips.'),
    }),
  );
  expect(projects).toMatchObject([{ title: 'Wet rope' }]);
});

test('a list that only a script of a layout goes through is reported', async () => {
  const { omissions } = await moved(
    jekyll('more', 'Our talks.', {
      '_includes/calendar.html': '<script>{% for each in site.data.seminars %}{{ each.day }}{% endfor %}</script>',
      '_data/seminars.yml': '- { day: 2024-01-02 }',
    }),
  );
  expect(omissions).toMatchObject([{ file: '_data/seminars.yml' }]);
});
