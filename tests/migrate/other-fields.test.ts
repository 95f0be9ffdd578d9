import { expect, test } from 'vitest';
import { hugo, jekyll, moved, page, PICTURE } from './moving.ts';

const team = (template, record, files = {}) =>
  jekyll('team', `{% for each in site.data.team %}{{ each.name }}${template}{% endfor %}`, {
    '_data/team.yml': `- { name: Nell Oduya, ${record} }`,
    ...files,
  });
const papers = (template, record, files = {}) =>
  jekyll('papers', `{% for each in site.data.papers %}{{ each.title }}${template}{% endfor %}`, {
    '_data/papers.yml': `- { title: Knots that hold, authors: Nell Oduya, ${record} }`,
    ...files,
  });

test.each([
  ['a text', '<p>{{ each.x }}</p>', 'x: Harbour Office', 'Harbour Office'],
  ["with the template's label", '<p><b>Thesis:</b> {{ each.x }}</p>', 'x: On wet rope', 'Thesis: On wet rope'],
  ['a nested one', '{{ each.more.x }}', 'more: { x: Harbour Office, y: Secret room }', 'Harbour Office'],
  ['once, if two say the same', '{{ each.x }} {{ each.y }}', 'x: Harbour Office, y: Harbour Office', 'Harbour Office'],
  [
    'short ones together',
    '<p>{{ each.x }}</p><p>{{ each.y }}</p>',
    'x: Room nine, y: Dock House',
    'Room nine  \nDock House',
  ],
  [
    'a list on one line',
    '<p>(advised by {{ each.x | join: ", " }})',
    'x: [Ivo Wu, Ada Birch]',
    'Advised by Ivo Wu, Ada Birch',
  ],
  ['not if it is the role', '{{ each.role }}', 'role: Head rigger', ''],
  [
    'a list, under its name',
    '{% for won in each.awards %}{{ won.prize }} {{ won.year }}{% endfor %}',
    'awards: [{ prize: Golden Knot, year: 2020, sum: Secret sum }]',
    '## Awards\n\n-   Golden Knot, 2020',
  ],
  [
    'a link',
    '<a href="{{ each.more.thesis_url }}">Read</a>',
    'more: { thesis_url: "https://rope.test/t/1" }',
    '[Thesis](https://rope.test/t/1)',
  ],
])("a field of the lab's own comes as it was printed: %s", async (_name, template, record, body) => {
  expect((await moved(team(template, record))).people[0].body).toBe(body);
});

test.each([
  ['only tested', '{% if each.x %}Yes{% endif %}'],
  ['in a comment', '<!-- {{ each.x }} -->'],
  ['under a flag that is off', '{% if each.shows %}{{ each.x }}{% endif %}'],
  ['cut short', '{{ each.x | truncate: 3 }}'],
  ['in an attribute', '<p title="{{ each.x }}">'],
])('a field that is %s stays behind', async (_name, template) => {
  expect((await moved(team(template, 'x: A secret plan'))).everything).not.toContain('secret');
});

test.each([
  ['a condition that cannot be told', '{% if forloop.first %}{{ each.x }}{% endif %}'],
  ['a capture', '{% capture unused %}{{ each.x }}{% endcapture %}'],
])('a field under %s is reported, and stays behind', async (_name, template) => {
  const { everything, omissions } = await moved(team(template, 'x: A secret plan'));
  expect(everything).not.toContain('secret');
  expect(omissions).toContainEqual({
    file: '_data/team.yml',
    why: 'unplaced-field',
    what: 'x',
  });
});

test('a printed rank is the role, and a printed period the years, whatever their fields are called', async () => {
  const { people } = await moved(team('{{ each.a }} {{ each.b }}', 'a: Visiting student, b: May 2021 - present'));
  expect(people[0]).toMatchObject({ role: 'Visiting student', from: '2021' });
});

test("a page's own layout prints its fields, and the frame does not count", async () => {
  const { read } = await moved(
    jekyll(
      'team',
      '{% for each in site.data.team %}{{ each.name }}{% endfor %}',
      {
        '_data/team.yml': '- name: Nell Oduya',
        '_layouts/page.html': page('layout: default', '<p>{{ page.description }}</p>{{ content }}'),
        '_layouts/default.html': '<html><title>{{ page.tab }}</title>{{ content }}</html>',
      },
      'layout: page\ndescription: Those who tie the knots.\ntab: Words for robots',
    ),
  );
  expect(read('content/pages/people.mdx').body).toBe('Those who tie the knots.');
});

const profile = (front, files = {}) =>
  hugo({
    'content/_index.md': page('sections: [{ block: people, content: { user_groups: [Staff] } }]'),
    'content/authors/nell/_index.md': page(`title: Nell Oduya\nuser_groups: [Staff]\n${front}`, 'She ties.'),
    ...files,
  });
const degree = (course, institution) =>
  `education: { courses: [{ course: ${course}, institution: ${institution}, year: 2012 }] }`;

test("a HugoBlox profile keeps its organisation and its degrees, but not the sample's", async () => {
  const own = await moved(profile(`organizations: [{ name: Harbour College }]\n${degree('MSc', 'Dock School')}`));
  expect(own.people[0].body).toBe('Harbour College\n\nShe ties.\n\n## Education\n\n-   MSc, Dock School, 2012');
  const sample = degree('PhD in Artificial Intelligence', 'Stanford University');
  const { people } = await moved(profile(`organizations: [{ name: Stanford University }]\n${sample}`));
  expect(people[0].body).toBe('She ties.');
});

test("a HugoBlox profile's organisation keeps its link", async () => {
  const { people } = await moved(profile('organizations: [{ name: Harbour College, url: "https://harbour.test/" }]'));
  expect(people[0].body).toBe('[Harbour College](https://harbour.test/)\n\nShe ties.');
});

test("a field that a Hugo site's own layout names is reported", async () => {
  const { everything, omissions } = await moved(
    profile('motto: A secret motto', { 'layouts/authors/list.html': '{{ .Params.motto }}' }),
  );
  expect(everything).not.toContain('secret');
  expect(omissions).toContainEqual(expect.objectContaining({ file: 'content/authors/nell/_index.md', what: 'motto' }));
});

test.each([
  ['slide_url', '{{ each.slide_url }}', 'slide_url: "https://rope.test/a"', 'slides'],
  ['a nested field', '{{ each.more.code }}', 'more: { code: "https://rope.test/a" }', 'code'],
  [
    'a flag that lets it through',
    '{% for link in each.links %}{% if link.on %}<a href="{{ link.url }}">{{ link.label }}</a>{% endif %}{% endfor %}',
    'links: [{ label: Data, url: "https://rope.test/a", on: true }, { label: Code, url: "https://rope.test/b", on: false }]',
    'data',
  ],
])("a paper's link is known by %s", async (_name, template, record, kind) => {
  const { works } = await moved(papers(template, record));
  expect(works[0].facts.links).toEqual([{ kind, target: 'https://rope.test/a' }]);
});

test('a paper keeps its picture', async () => {
  const site = papers('<img src="/images/{{ each.image }}">', 'image: knot.svg', { 'images/knot.svg': PICTURE });
  expect(Object.keys((await moved(site)).written)).toContain('content/files/knot.svg');
});

test("a link's label is no venue, and a field with a year may be one", async () => {
  const site = papers(
    '{{ each.link.display }} {{ each.where }}',
    'link: { display: PDF }, where: "Rope Letters, 8: 11-19 (2021)"',
  );
  const { written } = await moved(site);
  expect(written['content/publications/papers.bib']).toMatch(/Rope Letters[^]*\{8\}[^]*2021/);
});

test("a field may hold a picture's tag", async () => {
  const site = papers('{{ each.image }}', `image: '<img src="/knot.svg" width="25%">'`, { 'knot.svg': PICTURE });
  expect((await moved(site)).written['content/publications/papers.bib']).toContain('preview = {/knot.svg}');
});

test("a page that a paper's field links to comes, and the paper links to it", async () => {
  const { read, written } = await moved(
    papers('<a href="{{ each.page }}">More</a>', 'page: ./knots', {
      '_config.yml': 'header_pages: [papers.md]',
      'knots.md': page('title: Knots', 'How we tied them.'),
    }),
  );
  expect(read('content/pages/knots.mdx').body).toBe('How we tied them.');
  expect(JSON.stringify(written)).toContain('[Page](/knots/)');
  expect(written['content/publications/papers.bib']).not.toContain('./knots');
});

test('what follows "Now" is where an alumnus is', async () => {
  const { people } = await moved(
    jekyll(
      'alumni',
      '{% for each in site.data.alumni %}<p>{{ each.name }} {{ each.end }} <br>Now {{ each.at }}{% endfor %}',
      {
        '_data/alumni.yml': '- { name: Nell Oduya, end: [2024.06], at: [Rigger, Harbour Office] }',
      },
    ),
  );
  expect(people[0]).toMatchObject({ to: '2024', now: 'Rigger, Harbour Office' });
});

test.each(['obfuscate', 'encode_email'])('an e-mail address that %s disguised is no link', async (filter) => {
  const site = team('{% include mail.html %}', 'email: nell@rope.test', {
    '_includes/mail.html': `{{ each.email | ${filter} }}`,
  });
  const { everything, people } = await moved(site);
  expect(everything).not.toContain('nell@');
  expect(people[0].body).toBe('nell \\[at\\] rope.test');
});

const TWO = `
- { name: Nell Oduya, shows: true, x: Dock House, all: [Gold knot] }
- { name: Ivo Wu, shows: false, x: Dock House, all: [Secret prize] }`;

test.each([
  '{% for one in each.all %}{% if each.shows %}{{ one }}{% endif %}{% endfor %}',
  '{% assign copy = each.x %}{% if each.shows %}<p>{{ copy }}{% endif %}',
  '{% if each.shows %}<p>{{ each.x }}{% endif %}',
])("one person's flag does not show another's field: %s", async (template) => {
  const { people } = await moved(team(template, '', { '_data/team.yml': TWO }));
  expect(people.map(({ body }) => body !== '')).toEqual([true, false]);
});

test.each([
  '<span hidden>{{ each.x }}</span>',
  '<p style="display: none">{{ each.x }}</p>',
  '<script>const x = "{{ each.x }}";</script>',
  '<p data-search="{{ each.name }} {{ each.x }}">',
  '{% assign start = each.x | slice: 0, 2 %}{{ start }}',
  '{% for one in each.all limit:1 %}<p>{{ one }}{% endfor %}',
])('what no visitor read stays behind: %s', async (template) => {
  const { everything } = await moved(team(template, 'x: A secret plan, all: [Gold knot, A secret prize]'));
  expect(everything).not.toContain('secret');
});

test.each([
  ['<p>Office: {{ each.room }}', 'room: B-204', 'Office: B-204'],
  ['<p>Mentor: {{ each.x }}', 'x: Professor Ivo Wu', 'Mentor: Professor Ivo Wu'],
  ['<p>{{ each.x | escape }}', 'x: Why <b> is bold', 'Why \\<b> is bold'],
])('%s is kept as it was shown', async (template, record, body) => {
  const [person] = (await moved(team(template, record))).people;
  expect(person.body).toBe(body);
  expect(person).not.toHaveProperty('role');
});

test("an alumnus's present post is not also their role", async () => {
  const { people } = await moved(
    jekyll(
      'alumni',
      '{% for each in site.data.alumni %}<p>{{ each.name }}<p>{{ each.info }}<p>Now {{ each.position }}{% endfor %}',
      {
        '_data/alumni.yml': '- { name: Nell Oduya, info: Postdoc 2020-2024, position: rigger at Harbour Office }',
      },
    ),
  );
  expect(people[0]).toMatchObject({ role: 'Postdoc', from: '2020', to: '2024', now: 'rigger at Harbour Office' });
});

test.each([
  ['{% include float.html content=text %}', 'Rope School, Harbour'],
  ['', ''],
])('a captured field comes only if an include shows it: %s', async (include, body) => {
  const { people } = await moved(
    jekyll('team', '{% for each in site.members %}{{ each.name }}{% endfor %}', {
      '_config.yml': 'collections: { members: { output: true } }',
      '_layouts/member.html': `{% capture text %}{{ page.school }}{% endcapture %}${include}`,
      '_members/nell.md': page('name: Nell Oduya\nlayout: member\nschool: Rope School, Harbour'),
    }),
  );
  expect(people[0].body).toBe(body);
});

test('a condition may have its variable in braces', async () => {
  const body =
    '{% for m in site.data.team %}{{ m.name }} {% if {{m.open}} == 1 %}<p>Thesis: {{ m.thesis }}</p>{% endif %}{% endfor %}';
  const records = '[{ name: Nell Oduya, open: 1, thesis: On knots }, { name: Ivo Varga, open: 0, thesis: A secret }]';
  const { people } = await moved(jekyll('team', body, { '_data/team.yml': records }));
  expect(people.map(({ body }) => body)).toEqual(['Thesis: On knots', '']);
});

test("a paper's venue, issue and PDF are read under the lab's own names", async () => {
  const { works } = await moved(
    papers(
      '<em>{{ each.avenue }}</em> <a href="{{ each.file }}">[PDF]</a>',
      'avenue: Wet Rope, pubtype: journal, volume: 4, number: 2, file: "https://rope.test/4.pdf"',
    ),
  );
  expect(works[0].facts).toMatchObject({
    type: 'article-journal',
    venue: 'Wet Rope',
    issue: '2',
    links: [{ kind: 'pdf', target: 'https://rope.test/4.pdf' }],
  });
});

test("a paper's files of one name are told apart by their folders, and the sample's stays behind", async () => {
  const { works, everything } = await moved(
    papers(
      '<a href="/f/slides/{{ each.slides }}">Slides</a><a href="/f/poster/{{ each.poster }}">Poster</a><a href="{{ each.paperurl }}">Get</a>',
      'slides: k.pdf, poster: k.pdf, paperurl: "http://academicpages.github.io/files/paper1.pdf"',
      { 'f/slides/k.pdf': '1', 'f/poster/k.pdf': '2' },
    ),
  );
  expect(works[0].facts.links.map(({ target }) => target).sort()).toEqual(['/f/poster/k.pdf', '/f/slides/k.pdf']);
  expect(everything).not.toContain('academicpages');
});

test("a paper's picture on another host is reported", async () => {
  const { omissions } = await moved(papers('<img src="{{ each.image }}">', 'image: "https://pics.test/k.png"'));
  expect(omissions).toMatchObject([{ why: 'remote-picture', what: 'https://pics.test/k.png' }]);
});

test.each([
  ['KNOTS 2024', [2024]],
  ['KNOTS 2023 and 2024', undefined],
])('an undated paper in %s is of the one year that this names', async (venue, date) => {
  const bibtex = `@inproceedings{a, title={Knots that hold}, author={Nell Oduya}, booktitle={${venue}}}`;
  const { works } = await moved(jekyll('papers', '{% bibliography %}', { '_bibliography/references.bib': bibtex }));
  expect(works[0].facts.date).toEqual(date);
});

test("a paper's teaser is its picture, if a template printed it", async () => {
  const files = { 'k.svg': PICTURE };
  const kinds = async (template) =>
    (await moved(papers(template, 'teaser: /k.svg', files))).works[0].facts.links?.map(({ kind }) => kind);
  expect(await kinds('<img src="{{ each.teaser }}">')).toEqual(['image']);
  expect(await kinds('')).toBeUndefined();
});

test('papers under a heading of highlights are selected', async () => {
  const list = (filter) => `{% for each in site.data.papers %}{% if ${filter} %}{{ each }}{% endif %}{% endfor %}`;
  const { works } = await moved(
    jekyll('papers', `## Highlighted\n${list('each.kind == "best"')}\n## All\n${list('true')}`, {
      '_data/papers.yml': '[{ title: Knots that hold, kind: best }, { title: Lines that part }]',
    }),
  );
  expect(works.filter(({ facts }) => facts.selected).map(({ title }) => title)).toEqual(['Knots that hold']);
});

test("a PDF in a field of the lab's own comes, and so does one in a folder that the settings include", async () => {
  const { written } = await moved(
    jekyll('papers', '[Rules](/_pdfs/rules.pdf) {% bibliography %}', {
      '_config.yml': 'include: [_pdfs]',
      '_layouts/bib.html': `<a href="{{ entry.certificate | prepend: '/assets/pdf/' }}">Certificate</a>`,
      '_bibliography/references.bib': '@misc{a, title={Knots that hold}, year=2020, certificate={prize.pdf}}',
      'assets/pdf/prize.pdf': '1',
      '_pdfs/rules.pdf': '2',
    }),
  );
  expect([written['public/assets/pdf/prize.pdf'], written['public/_pdfs/rules.pdf']]).toEqual(['1', '2']);
});

const memberWith = (layout, front, files = {}) =>
  moved(
    jekyll('team', '{% for each in site.team %}{{ each.title }}{% endfor %}', {
      '_config.yml': 'collections: { team: { output: true } }',
      '_layouts/member.html': layout,
      '_team/nell.md': page(`layout: member\ntitle: Nell Oduya\n${front}`),
      ...files,
    }),
  );

test('what a layout captures for a column was on show', async () => {
  const layout = '{% capture right %}{{ page.degree_text }}{% endcapture %}{% include cols.html col2=right %}';
  expect((await memberWith(layout, 'degree_text: BSc in Rigging')).people[0].body).toBe('BSc in Rigging');
});

test("a member's own file of data is reported", async () => {
  const { omissions } = await memberWith(
    '{% for part in site.data.cv[page.cv] %}{{ part.title }}{% endfor %}',
    'cv: nell',
    {
      '_data/cv.yml': '- title: Of no one',
      '_data/cv/nell.yml': '- title: Education',
    },
  );
  expect(omissions).toContainEqual(expect.objectContaining({ file: '_data/cv/nell.yml' }));
});

test("the contacts that a member's layout prints come", async () => {
  const { people } = await memberWith(
    '{{ page.email }} {{ page.interests }}',
    'email: nell@rope.test\ninterests: knots\ngithub: secret',
  );
  expect(people[0]).toMatchObject({ email: 'nell@rope.test', interests: ['knots'] });
  expect(people[0].links).toBeUndefined();
});

test("a project's video becomes a link to its file", async () => {
  const loop =
    '{% for each in site.data.projects %}{{ each.title }}<video><source src="/films/{{ each.film }}"></video>{% endfor %}';
  const { projects, written } = await moved(
    jekyll('projects', loop, {
      '_data/projects.yml': '- { title: Bends, film: bends.mp4 }',
      'films/bends.mp4': 'A film',
    }),
  );
  expect([projects[0].body, written['public/films/bends.mp4']]).toEqual(['[Video](/films/bends.mp4)', 'A film']);
});

test.each([
  [80, 'Wet rope, dry rope'],
  [10, ''],
])('a field that is cut at %i characters comes if that left it whole, and is reported if not', async (length, body) => {
  const { people, omissions } = await moved(
    team(`{{ each.line | truncate: ${length} }}`, 'line: "Wet rope, dry rope"'),
  );
  expect([people[0].body, omissions.some(({ what }) => what === 'line')]).toEqual([body, !body]);
});

test("paragraphs that pass through a lab's own filter for links are a person's text", async () => {
  const template = '{% for text in each.bio_paragraphs %}<p>{{ text | link_names }}</p>{% endfor %}';
  const { people } = await moved(team(template, 'bio_paragraphs: [She ties knots., She sails too.]'));
  expect(people[0].body).toBe('She ties knots.\n\nShe sails too.');
});

test('what only an event or the newer theme would show stays behind', async () => {
  const { everything } = await moved({
    'hugo.yaml': 'title: Rope Lab\nmodule: { imports: [{ path: hugo-blox-builder/modules/blox-bootstrap }] }',
    'content/_index.md': page(
      'sections: [{ block: hero, content: { text: Hello., announcement: { text: A secret test } } }, { block: collection }]',
    ),
    'content/post/one.md': page('title: One\ndate: 2024-01-02\nlocation: A secret dock', 'Knots.'),
  });
  expect(everything).not.toContain('secret');
});

test('a list of single words is text', async () => {
  const body =
    '{% for one in site.data.team %}{{ one.name }}{% for each in one.themes %}<b>{{ each }}</b>{% endfor %}{% endfor %}';
  const { people } = await moved(
    jekyll('team', body, { '_data/team.yml': '- { name: Nell Oduya, themes: [Knots, Tides] }' }),
  );
  expect(people[0].body).toMatch(/Themes\s+-\s+Knots\s+-\s+Tides/);
});

test('a fact comes though an address has its words', async () => {
  const record = 'place: Harbour Rope Works, website: "https://rope.test/harbour-rope-works/"';
  const { people } = await moved(team('<p>{{ each.place }}</p><a href="{{ each.website }}">Site</a>', record));
  expect(people[0].body).toBe('Harbour Rope Works');
});

test("a profile's own role stands before its position", async () => {
  const record = 'profile: { position: Teaching assistant, role: Head of the Group }';
  const { people } = await moved(team('<p>{{ each.profile.position }}</p><p>{{ each.profile.role }}</p>', record));
  expect(people).toMatchObject([{ role: 'Head of the Group', body: 'Teaching assistant' }]);
});

test('a card keeps a printed word with a hyphen', async () => {
  const list = '{% for each in site.data.grants %}<h3>{{ each.title }}</h3><p>{{ each.role }}</p>{% endfor %}';
  const { read } = await moved(jekyll('grants', list, { '_data/grants.yml': '- { title: Wet rope, role: Co-PI }' }));
  expect(read('content/pages/grants.mdx').body).toContain('Co-PI');
});
