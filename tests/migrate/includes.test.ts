import { expect, test } from 'vitest';
import { jekyll, moved, names, page, PICTURE } from './moving.ts';

const LEAD = 'We meet every Monday at nine in the old rope loft.';
const bodyOf = ({ read }) => read('content/pages/more.mdx').body;

test('an include keeps the prose around its list, and reports its own file and line', async () => {
  const site = await moved(
    jekyll('more', '{% include meetings.html %}', {
      '_includes/meetings.html': `<p>${LEAD}</p>\n{% for each in site.data.meetings %}<h3>{{ each.title }}</h3>{% endfor %}\n{% calendar %}`,
      '_data/meetings.yml': '[{ title: On bends }]',
    }),
  );
  expect(bodyOf(site)).toMatch(/^We meet every Monday.*On bends$/s);
  expect(site.omissions).toMatchObject([{ file: '_includes/meetings.html', line: 3, what: '{% calendar  %}' }]);
});

test('the buttons that filtered the list of an include stay behind', async () => {
  const site = await moved(
    jekyll('more', '{% include meetings.html %}', {
      '_includes/meetings.html': `<button>All years</button> {% for each in site.data.meetings %}<h3>{{ each.title }}</h3>{% endfor %}`,
      '_data/meetings.yml': '[{ title: On bends }]',
    }),
  );
  expect(bodyOf(site)).toMatch(/^-\s+On bends$/);
});

test('a page whose text is kept by language has that of the first', async () => {
  const site = await moved(
    jekyll('more', '{% translate_file more.md %}', {
      '_config.yml': 'title: Rope Lab\nlanguages: [en, de]',
      '_i18n/en/more.md': 'We tie knots.',
      '_i18n/de/more.md': 'Wir knoten.',
    }),
  );
  expect(bodyOf(site)).toBe('We tie knots.');
});

test("an include cannot assign to its loop's variable", async () => {
  const site = await moved(
    jekyll('team', '{% for member in site.data.team %}{% include face.html %}{% endfor %}', {
      '_includes/face.html': '{% assign member = include %}{{ member.name }}',
      '_data/team.yml': '[{ name: Nell Oduya }]',
    }),
  );
  expect(names(site)).toEqual(['Nell Oduya']);
});

test('a loop over a file of data that is gone is no loss', async () => {
  const { omissions } = await moved(
    jekyll('more', 'Knots. {% for each in site.data.gone %}Former member {{ each.name }}{% endfor %}'),
  );
  expect(omissions).toEqual([]);
});

test("Minimal Mistakes' row of features becomes cards", async () => {
  const row = 'feature_row: [{ title: Tar, url: "https://tar.test/", image_path: /tar.svg, excerpt: It keeps rope. }]';
  const site = await moved(jekyll('more', '{% include feature_row %}', { 'tar.svg': PICTURE }, row));
  expect(bodyOf(site)).toMatch(/\[Tar\]\(https:\/\/tar\.test\/\).*It keeps rope\./s);
  expect(site.written).toHaveProperty(['public/tar.svg']);
});

test.each([
  ['banner', 'title: More', true],
  ['banner', 'layout: banner', false],
  ['cookie-banner', 'title: More', false],
])('a motto comes from a banner that only the home page has: %s, %s', async (name, other, comes) => {
  const { read } = await moved({
    '_config.yml': 'title: Rope Lab',
    'index.md': page('layout: about', 'Welcome.'),
    'more.md': page(other, 'More.'),
    '_layouts/about.html': page('layout: banner', '{{ content }}'),
    '_layouts/banner.html': `<div class="${name}">Tying the world together since long ago</div>{{ content }}`,
  });
  expect(read('content/pages/index.mdx').body.includes('Tying the world')).toBe(comes);
});

test.each([
  ['footer.html', `<p>${LEAD}</p>`],
  ['contact.html', `<form></form><div class="modal"><p>${LEAD}</p></div>`],
])('an include of the frame, or with a dialog, is no part of its page: %s', async (name, markup) => {
  const { everything } = await moved(
    jekyll('more', `Knots. {% include ${name} %}`, { [`_includes/${name}`]: `${markup}{% if page.x %}{% endif %}` }),
  );
  expect(everything).not.toContain('every Monday');
});

test("a lab's own card comes where the page gives all of its words", async () => {
  const card = `<div class="person"><img src="{{ include.image }}"
    {% if include.wide %}

    width="9"{% endif %}><div class="person-name">{{ include.name }}{% if include.url %} <a href="{{ include.url }}">🏠</a>{% endif %}</div>
    <div>{{ include.title }}</div>{% if include.alumni %}Never shown{% endif %}</div>`;
  const site = await moved(
    jekyll(
      'team',
      '{% include person.html name="Nell Oduya" title="PhD student" url="https://nell.test/" image="/nell.svg" alumni=false %}',
      {
        '_includes/person.html': card,
        'nell.svg': PICTURE,
      },
    ),
  );
  expect(site.people).toMatchObject([{ name: 'Nell Oduya', role: 'PhD student', photo: 'nell-oduya.svg' }]);
  expect(site.everything).not.toContain('Never');
});

test('a condition on whether a file is there takes the branch that the old site took', async () => {
  const body = `{% assign cv = site.static_files | where: "path", "/cv.pdf" | first %}
{% if cv %}[CV](/cv.pdf){% else %}Upload your CV.{% endif %}`;
  expect(bodyOf(await moved(jekyll('more', body, { 'cv.pdf': '%PDF' })))).toBe('[CV](/cv.pdf)');
});
