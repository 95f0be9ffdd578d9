import { expect, test } from 'vitest';
import { jekyll, moved, names, page } from './moving.ts';

const loop = (list, field = 'name') => `{% for each in site.data.${list} %}{{ each.${field} }}{% endfor %}`;
const TEAM = {
  '_data/members.yml': '[{ name: Nell Oduya }, { name: Ute Brandl }]',
  '_data/alumni_phd.yml': '[{ name: Otis Pellham }]',
  '_data/alumni_msc.yml': '[{ name: Ada Birch }]',
  '_data/visitors.yml': '[{ name: Imre Varga, role: Guest }]',
};

test('a page of alumni shows the alumni, under no heading that fits only some', async () => {
  const alumni = `Thank you.\n\n## PhD\n\n${loop('alumni_phd')}\n\n## MSc\n\n${loop('alumni_msc')}\n\n## Reunion\n\nIn May.`;
  const site = await moved(jekyll('people', loop('members'), { ...TEAM, 'then.md': page('title: Alumni', alumni) }));
  expect(site.read('content/pages/then.mdx').body).toBe(
    'Thank you.\n\n<People status="alumni" />\n\n## Reunion\n\nIn May.',
  );
});

test('alumni who are typed into a page stay where they were', async () => {
  const alumni = 'Thank you.\n\n- Otis Pellham, PhD\n- Ada Birch, MSc\n\n## Reunion\n\nIn May.';
  const site = await moved(jekyll('people', loop('members'), { ...TEAM, 'then.md': page('title: Alumni', alumni) }));
  expect(site.read('content/pages/then.mdx').body).toBe(
    'Thank you.\n\n<People status="alumni" />\n\n## Reunion\n\nIn May.',
  );
});

test('the heading over some alumni says what they were', async () => {
  const body = `## Former PhD Students\n\n${loop('alumni_phd')}\n\n## Alumni\n\n${loop('alumni_msc')}`;
  const { people } = await moved(jekyll('people', body, TEAM));
  expect(people.map(({ role }) => role)).toEqual(['PhD Student', undefined]);
});

test('a page that lists some people links to those alone', async () => {
  const visiting = page(
    'title: Come by',
    `Come by.\n\n{% for each in site.data.visitors %}{{ each.name }} {{ each.role }}{% endfor %}`,
  );
  const site = await moved(jekyll('people', loop('members'), { ...TEAM, 'visiting.md': visiting }));
  expect(site.read('content/pages/visiting.mdx').body).toBe(
    'Come by.\n\n-   [Imre Varga](/authors/imre-varga/), Guest',
  );
});

test('a page that lists some papers shows those alone', async () => {
  const entry = (key, keywords) =>
    `@article{${key}, title={On ${key}}, author={Nell Oduya}, year=2020, keywords={${keywords}}}\n`;
  const site = await moved(
    jekyll('publications', '{% bibliography %}', {
      '_config.yml': 'title: Rope Lab\nscholar: { bibliography: papers.bib }',
      '_bibliography/papers.bib': entry('knots', 'rope') + entry('tides', 'water'),
      'rope.md': page('title: Rope', 'We tie.\n\n{% bibliography -q @*[keywords=rope] %}'),
    }),
  );
  expect(site.read('content/pages/rope.mdx').body).toBe('We tie.\n\n<Cite paper="knots" full />');
});

test('the papers that the old list singled out are selected', async () => {
  const citation = (title) =>
    `{ id: "doi:10.5555/${title}", title: ${title}, authors: [Nell Oduya], date: 2020-01-01 }`;
  const body =
    '## Highlighted\n\n{% include citation.html lookup="Knots" %}\n\n## All\n\n{% include list.html data="citations" component="citation" %}';
  const site = await moved(
    jekyll(
      'research',
      body,
      { '_data/citations.yaml': `[${['Knots', 'Tides'].map(citation).join()}]` },
      'nav: { order: 1 }',
    ),
  );
  expect(site.works.map(({ title, facts }) => [title, facts.selected])).toEqual([
    ['Knots', true],
    ['Tides', undefined],
  ]);
  expect(site.everything).not.toContain('Highlighted');
});

test('a person who is printed inside a tag leaves none of it behind', async () => {
  const body = 'We are few.\n\n<img src="/team/{{ site.data.pi.photo }}" alt="{{ site.data.pi.name }}">';
  const site = await moved(jekyll('people', body, { '_data/pi.yml': '{ name: Nell Oduya, photo: n.jpg }' }));
  expect(names(site)).toEqual(['Nell Oduya']);
  expect(site.read('content/pages/people.mdx').body).toBe('We are few.');
});

test('where people are split over pages, none of those gives its name or its text to the page of everyone', async () => {
  const { read, settings, written } = await moved({
    ...TEAM,
    '_config.yml': 'header_pages: [faculty.md, guests.md]',
    'index.md': page('title: Home', 'Welcome.'),
    'faculty.md': page('title: Faculty', `They teach.\n\n## Professors\n\n${loop('members')}`),
    'guests.md': page('title: Visitors', loop('visitors')),
  });
  expect(read('content/pages/faculty.mdx').body).toBe('They teach.\n\n<People group="Professors" />');
  expect(written).not.toHaveProperty(['content/pages/people.mdx']);
  expect(settings.navigation).toEqual([{ label: 'Faculty', link: '/faculty/' }, 'people']);
});

const withPapers = async (text) => {
  const files = { '_bibliography/references.bib': '@article{a, title={Knots}, author={Wu, Ivo}, year=2020}' };
  const { read } = await moved(jekyll('publications', `${text}\n\n{% bibliography %}`, files));
  return read('content/pages/papers.mdx').body;
};

test('a signpost keeps its link to another site', async () => {
  const text = 'For a full list see [below](#all) or go to [Google Scholar](https://scholar.google.com/x).';
  expect(await withPapers(text)).toBe('[Google Scholar](https://scholar.google.com/x)');
});

test('a paragraph with two links into its page is no signpost', async () => {
  const text = `${'Knots hold. '.repeat(9)}See [one](#a) and [two](#b).\n\n## A\n\nOne.\n\n## B\n\nTwo.`;
  expect(await withPapers(text)).toBe(text);
});

test('papers that are cited under several themes stay under them', async () => {
  const body = await withPapers(['Wet', 'Dry', 'Old'].map((theme) => `## ${theme}\n\n{% cite a %}`).join('\n\n'));
  expect(body.match(/^## \w+\n\n<\w+/gm)).toHaveLength(3);
});

test.each([
  [
    'with no titles',
    '<ul>{% for each in site.data.theses %}<li><b>{{ each.student }}</b>, with {{ each.mentor }}</li>{% endfor %}</ul>',
    '-   **Nell Oduya**, with Ivo Varga',
  ],
  [
    'in a table',
    '<table><tr><th>Who</th><th>Mentor</th></tr>{% for each in site.data.theses %}{% if each.open %}<tr><td>{{ each.student }}</td><td>{{ each.mentor }}</td></tr>{% endif %}{% endfor %}</table>',
    '| Who | Mentor |\n| --- | --- |\n| Nell Oduya | Ivo Varga |',
  ],
  [
    'with a tag that is not plain',
    '{% for each in site.data.theses %}{{ each.student }}, with {{ each.mentor | shout }}{% endfor %}',
    'Nell Oduya\n\nIvo Varga',
  ],
])('a list %s comes in the words of its template, where those are sure', async (_, template, text) => {
  const records = '- { student: Nell Oduya, mentor: Ivo Varga, mark: A secret, open: true }';
  const { read } = await moved(jekyll('theses', template, { '_data/theses.yml': records }));
  expect(read('content/pages/theses.mdx').body).toBe(text);
});

test('a card keeps the labels of its fields', async () => {
  const { read } = await moved(
    jekyll(
      'courses',
      '{% for each in site.data.courses %}{{ each.title }}<p><b>Offered:</b> {{ each.term }}</p>{% endfor %}',
      {
        '_data/courses.yml': '- { title: Knots, term: Every spring }',
      },
    ),
  );
  expect(read('content/pages/courses.mdx').body).toBe('### Knots\n\nOffered: Every spring');
});

const inTable = async (cells) => {
  const { read } = await moved(
    jekyll(
      'talks',
      `<table>{% for each in site.data.talks %}<tr><td>{{ each.room }}</td>${cells}</tr>{% endfor %}</table>`,
      {
        '_data/talks.yml': '- { room: Dock House, mail: nell@rope.test, tags: [private], by: [Nell Oduya, Ivo Varga] }',
        '_includes/row.html': '<td>By: {{ include.talk.by.first }}</td>',
      },
    ),
  );
  return read('content/pages/talks.mdx').body;
};

test.each([
  '{% assign open = true %}{% for tag in each.tags %}{% if tag == "private" %}{% assign open = false %}{% endif %}{% endfor %}<td>{% if open %}{{ each.mail }}{% endif %}</td>',
  '<td class="d-none">{{ each.mail }}</td>',
  '{% assign parts = each.mail | split: "@" %}<td>{{ parts[0] }}<span style="display:none">no</span>@{{ parts[1] }}</td>',
])('a table keeps back the address that it hid by %s', async (cells) => {
  const text = await inTable(cells);
  expect(text).toContain('Dock House');
  expect(text).not.toContain('nell@');
});

test.each([
  [
    '<td>{% for name in each.by %}{{ name }}{% unless forloop.last %}, {% endunless %}{% endfor %}</td>',
    'Nell Oduya, Ivo Varga |',
  ],
  ['{% include row.html talk=each %}', 'Nell Oduya'],
])('a table keeps the names that it shows by %s', async (cells, names) => {
  expect(await inTable(cells)).toContain(names);
});

test.each([
  ['<iframe src="https://www.youtube.com/embed/{{ each.id }}"></iframe>', '(https://www.youtube.com/watch?v=knots)'],
  ['<img src="https://pics.test/lab/{{ each.image }}">', '(https://pics.test/lab/us.jpg)'],
])('a card keeps the address that %s makes', async (template, address) => {
  const { read } = await moved(
    jekyll('media', `{% for each in site.data.media %}{{ each.title }}${template}{% endfor %}`, {
      '_data/media.yml': '- { title: On knots, id: knots, image: us.jpg }',
    }),
  );
  expect(read('content/pages/media.mdx').body).toContain(address);
});

test('a page that lists the posts of one tag shows only those', async () => {
  const { read } = await moved(
    jekyll('blog', '{% for post in site.posts %}{{ post.title }}{% endfor %}', {
      'workshops.md': page(
        'title: Workshops',
        "{% for post in site.posts %}{% if post.tags contains 'workshop' %}{{ post.title }}{% endif %}{% endfor %}",
      ),
      '_posts/2024-01-02-a.md': page('{ title: Knots, tags: [workshop] }', 'We tied.'),
      '_posts/2024-01-03-b.md': page('title: Nets', 'We tore.'),
    }),
  );
  expect(read('content/pages/workshops.mdx').body).toBe('-   [Knots](/news/a/)');
});

test("an item's links stay with it", async () => {
  const links = '{% for link in each.links %}<a href="{{ link.url }}">{{ link.name }}</a>{% endfor %}';
  const site = await moved(
    jekyll('projects', `{% for each in site.projects %}{{ each.title }}${links}{% endfor %}`, {
      '_config.yml': 'collections: { projects: { output: true } }',
      '_projects/wet.md': page(
        '{ title: Wet rope, links: [{ name: User manual, url: "https://rope.test/" }] }',
        'It slips.',
      ),
    }),
  );
  expect(site.projects).toMatchObject([{ links: { 'User manual': 'https://rope.test/' } }]);
  expect(site.written).not.toHaveProperty(['content/pages/projects.mdx']);
});

test('a list of one line for each item keeps those lines, beside the cards of the same items', async () => {
  const body = `{% for code in site.data.codes %}<div><h3>{{ code.title }}</h3><p>{{ code.description }}</p></div>{% endfor %}

## Full list
{% for code in site.data.codes %}
- **{{ code.title }}**, {{ code.year }}
{% endfor %}`;
  const files = { '_data/codes.yml': '[{ title: Knots, description: It ties them well., year: 2020 }]' };
  const { read } = await moved(jekyll('codes', body, files));
  expect(read('content/pages/codes.mdx').body).toMatch(/^### Knots\n[^]*## Full list\s+- +\*\*Knots\*\*, 2020$/);
});

test('a loop that lets no item through is no loss', async () => {
  const body =
    'Talks.{% for talk in site.data.talks %}{% if talk.coming %}<p>Next: {{ talk.title }}</p>{% endif %}{% endfor %}';
  const { omissions } = await moved(jekyll('talks', body, { '_data/talks.yml': '[{ title: On knots }]' }));
  expect(omissions).toEqual([]);
});

test('a page of one year lists only the items of that year', async () => {
  const body =
    '{% for each in site.talks %}{% assign year = each.date | date: "%Y" %}{% if year == "2023" %}{{ each.title }}{% endif %}{% endfor %}';
  const { read } = await moved(
    jekyll('more', body, {
      '_config.yml': 'collections: { talks: { output: true } }',
      '_talks/a.md': page('title: On knots\ndate: 2023-05-01', 'Knots.'),
      '_talks/b.md': page('title: On nets\ndate: 2024-05-01', 'Nets.'),
    }),
  );
  expect(read('content/pages/more.mdx').body.match(/On \w+/g)).toEqual(['On knots']);
});

test('a page that lists some papers has its own of two with one title', async () => {
  const loop = (list) =>
    `{% for each in site.data.${list} %}{{ each.title }} {{ each.authors }} {{ each.venue }} {{ each.year }}{% endfor %}`;
  const paper = (title, venue, year) => `- { title: ${title}, authors: Nell Oduya, venue: ${venue}, year: ${year} }\n`;
  const site = await moved(
    jekyll('publications', loop('papers'), {
      'index.md': page('title: Home', '[Rope](/rope.html)'),
      'rope.md': page('title: Rope', `We tie.\n\n${loop('rope_papers')}`),
      '_data/papers.yml':
        paper('Knots that hold in wet rope', 'Rope Letters', 2024) + paper('Tides', 'Sea Letters', 2020),
      '_data/rope_papers.yml': paper('Knots that hold in wet rope', 'Workshop on Knots', 2019),
    }),
  );
  const { key } = site.works.find(({ facts }) => facts.date![0] === 2019)!;
  expect(site.read('content/pages/rope.mdx').body).toBe(`We tie.\n\n<Cite paper="${key}" full />`);
});

test('a project and a highlight get their own of two papers with one title', async () => {
  const loop = (list) => `{% for each in ${list} %}{{ each }}{% endfor %}`;
  const paper = (venue, year, more = '') =>
    `- { title: Knots that hold in wet rope, authors: Nell Oduya, venue: ${venue}, year: ${year}, ${more} }\n`;
  const site = await moved(
    jekyll('publications', `## Highlights\n${loop('site.data.new_papers')}\n## All\n${loop('site.data.papers')}`, {
      'projects.md': page('title: Projects', loop('site.data.projects')),
      '_data/projects.yml': '- title: Wet rope',
      '_data/new_papers.yml': paper('Rope Letters', 2024),
      '_data/papers.yml': paper('Workshop on Knots', 2019, 'project: Wet rope'),
    }),
  );
  const [article, talk] = [2024, 2019].map((year) => site.works.find(({ facts }) => facts.date![0] === year)!);
  expect(site.projects).toMatchObject([{ papers: [talk.key] }]);
  expect(site.works.filter(({ facts }) => facts.selected)).toEqual([article]);
});
