import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { hugo, jekyll, listed, moved, page, PICTURE } from './moving.ts';

// In each of these sites, whatever is called "secret" was not on show.

const overFiles = (condition, list = 'site.static_files') =>
  `{% for file in ${list} %}{% if ${condition} %}<img src="{{ file.path }}">{% endif %}{% endfor %}`;
const GALLERY = { '_includes/gallery.html': overFiles('file.path contains include.folder') };

test.each([
  ['skips the others', overFiles('true').replace('<img', '{% if file.name != "a.svg" %}{% continue %}{% endif %}<img')],
  ['takes the first', overFiles('true', 'site.static_files limit:1')],
  ['takes a slice', `{% assign few = site.static_files | slice: 0, 1 %}${overFiles('true', 'few')}`],
  ['is of an unknown folder', '{% assign name = page.title | slugify %}{% include gallery.html folder=name %}'],
  [
    'is of a folder that is partly known',
    `{% capture at %}img/{{ now }}{% endcapture %}${overFiles('file.path contains at')}`,
  ],
  [
    'is filtered by an unknown',
    `{% assign few = site.static_files | where_exp: "f", "f.name == now" %}${overFiles('true', 'few')}`,
  ],
  ['only names the files', '{% for file in site.static_files %}<img src="/img/a.svg">{{ file.extname }}{% endfor %}'],
])('a gallery that %s brings no other picture', async (_name, body) => {
  const { everything } = await moved(
    jekyll('more', body, { ...GALLERY, 'img/a.svg': PICTURE, 'img/secret.svg': PICTURE }),
  );
  expect(everything).not.toContain('secret');
});

const commented = (text) => `{% comment %}${text}{% endcomment %}`;
const bibbase = (more) => `<script src="https://bibbase.org/show?bib=https://rope.test/all.bib${more}"></script>`;
const BIB = { 'all.bib': '@misc{a, title={Secret}, year=2020}' };
const UNLINKED = { '_config.yml': 'header_pages: [more.md]', 'inner.md': page('title: Nell Oduya', 'Secret.') };
const LATEST = '{% for item in site.data.news %}{{ item }}{% endfor %}';

test.each([
  ['a loop over the pages', jekyll('more', '{% for each in site.pages %}{{ each.title }}{% endfor %}', UNLINKED)],
  [
    'a box that is hidden',
    jekyll('more', 'Hello.\n\n<div style="display: none">\n<div>One</div>\n\nA secret.\n</div>'),
  ],
  [
    'a list in a hidden box',
    jekyll('news', `<div hidden>${LATEST}</div>`, { '_data/news.yml': '- { date: 2024-05-01, headline: A secret. }' }),
  ],
  ['a script in a comment', jekyll('papers', commented(bibbase('')), BIB)],
  ['a script with a filter', jekyll('papers', bibbase('&filter=year:2019'), BIB)],
  [
    'a link in a comment',
    jekyll('more', '', {
      ...UNLINKED,
      'index.md': page('layout: front', 'Welcome.'),
      '_layouts/front.html': '{% include latest.html %}',
      '_includes/latest.html': LATEST + commented('<a href="/inner.html">All news</a>'),
      '_data/news.yml': '- { date: 2024-05-01, headline: We tied a knot. }',
    }),
  ],
  [
    "a paper's link with a flag",
    jekyll('papers', '{% for each in site.data.papers %}{{ each }}{% endfor %}', {
      '_data/papers.yml': '- { title: Knots, links: [{ label: PDF, url: /secret.pdf, public: false }] }',
      'secret.pdf': '',
    }),
  ],
  [
    'profiles that no layout prints',
    {
      '_config.yml': 'title: Rope Lab',
      '_data/socials.yml': '',
      '_pages/about.md': page('{ permalink: /, old_profiles: [{ content: notes.md }] }', 'Us.'),
      '_pages/notes.md': 'Secret.',
    },
  ],
  [
    "a project's block with an unknown filter",
    hugo({
      'content/projects/rope.md': page(
        '{ title: Rope, sections: [{ block: collection, content: { filters: { folders: [event], author: nell } } }] }',
      ),
      'content/event/a.md': page('title: Secret'),
    }),
  ],
])('%s brings nothing hidden', async (_name, files) => {
  expect((await moved(files)).everything).not.toMatch(/secret/i);
});

test.each([
  ['the theme', {}, undefined],
  ['its own layout', { 'layouts/authors/list.html': '<a href="mailto:{{ .Params.email }}">' }, 'nell@rope.test'],
])("a Hugo profile's e-mail is only for Gravatar, as %s has it", async (_, files, email) => {
  const { people } = await moved(
    hugo({
      'content/_index.md': page('sections: [{ block: people, content: { user_groups: [Staff] } }]'),
      'content/authors/nell/_index.md': page('title: Nell Oduya\nuser_groups: [Staff]\nemail: nell@rope.test'),
      ...files,
    }),
  );
  expect(people.map((each) => each.email)).toEqual([email]);
});

test("a parameter that the site's own include ignores stays behind", async () => {
  const files = { '_data/citations.yaml': '[]', '_includes/feature.html': '{{ include.title }} {{ include.text }}' };
  const body = '{% include feature.html headline="Secret" text="We tie." %}';
  const { read } = await moved(jekyll('more', body, files, 'nav: { order: 1 }'));
  expect(read('content/pages/more.mdx').body).toBe('We tie.');
});

test.each([
  '{% assign text = item.title | emojify %}{% if item.shown %}{{ text }}{% endif %}',
  '{% if item.shown %}{% assign text = item.title %}{% endif %}{{ text }}',
])('news that is printed through a variable comes, unless a condition hides it: %s', async (inside) => {
  const { news } = await moved(
    jekyll('news', `{% for item in site.news %}${inside}{% endfor %}`, {
      '_config.yml': 'title: Rope Lab\ncollections: { news: { output: true } }',
      '_news/a.md': page('title: Open\ndate: 2024-01-02\nshown: true', 'Knots.'),
      '_news/b.md': page('title: Secret\ndate: 2024-01-03', 'Knots.'),
    }),
  );
  expect(news.map(({ title }) => title)).toEqual(['Open']);
});

test.each([
  ['{ tags: [rope, wire] }', ['Open']],
  ['{ exclude_tags: [sandbox] }', ['Open']],
])("what Hugo ignores, or a block's filter %s leaves out, stays behind", async (filters, expected) => {
  const { projects } = await moved({
    'hugo.yaml': 'title: Rope Lab',
    'content/_index.md': page(`sections: [{ block: portfolio, content: { filters: ${filters} } }]`),
    'content/project/a/index.md': page('title: Open\ntags: [rope]'),
    'content/project/b/index.md': page('title: Secret\ntags: [sandbox]'),
    'content/project/#old/c/index.md': page('title: Shelved\ntags: [rope]'),
  });
  expect(projects.map(({ title }) => title)).toEqual(expected);
});

test("what a lab's own Hugo layouts filter out, or show under a condition, stays behind", async () => {
  const post = (front) => page(`${front}\ndate: 2024-01-02\nshots: [/secret.svg]`, 'Knots.');
  const { news, everything } = await moved({
    'hugo.yaml': 'title: Rope Lab',
    'content/_index.md': page('sections: [{ block: latest }]'),
    'layouts/partials/blocks/latest.html': '{{ range where (where site.Pages "Section" "post") "Params.open" true }}',
    'layouts/post/single.html': '{{ if .Params.show }}{{ range .Params.shots }}{{ end }}{{ end }}',
    'content/post/a.md': post('title: Open\nopen: true'),
    'content/post/b.md': post('title: Secret\nopen: false'),
    'content/post/c.md': post('title: Secret too\nopen: true\nhidden: true'),
    'static/secret.svg': PICTURE,
  });
  expect(news).toMatchObject([{ title: 'Open' }]);
  expect(everything).not.toMatch(/secret/i);
});

test('an icon that a class hides gives no contact', async () => {
  const bio = `<p class='d-none'><a href='mailto:secret@rope.test'><i></i></a></p><p>She ties.</p>`;
  expect((await listed(`- { name: Nell Oduya, bio: "${bio}" }`)).everything).not.toContain('secret');
});

test('a page that paginates one category brings no other', async () => {
  const files = {
    '_config.yml': 'collections: { notes: { output: true } }',
    '_notes/a.md': page('title: Open\ncategory: public', 'Told.'),
    '_notes/b.md': page('title: Secret\ncategory: staff', 'Told.'),
  };
  const body = '{% for each in paginator.posts %}{{ each.title }}{% endfor %}';
  const { everything } = await moved(
    jekyll('more', body, files, 'pagination: { collection: notes, category: public }'),
  );
  expect([everything.includes('Open'), everything.includes('Secret')]).toEqual([true, false]);
});

test("a flag that a block's own layout tests, a gallery's pattern and a class keep things back", async () => {
  const { everything, people } = await moved({
    'hugo.yaml': 'menus: { main: [{ name: Team, url: team }] }',
    'content/team/index.md': page(
      'title: Team\nsections: [{ block: staff }]',
      `{{< gallery match="shots/open-*" >}}\n\n<ul><li>Ada Birch<li>Otto Lind<li>Imre Varga<li class="d-none">A secret post</ul>`,
    ),
    'content/team/shots/secret.svg': PICTURE,
    'layouts/partials/blocks/staff.html': '{{ range where site.Pages "Section" "members" }}{{ if .Params.show }}',
    'content/members/a/index.md': page('title: Nell Secret'),
    'content/members/b/index.md': page('title: Sam Secret\nshow: false'),
  });
  expect(people).toHaveLength(3);
  expect(everything).not.toMatch(/secret/i);
});

test.each(['<!-- {{ .Inner }} -->', '{{ if .Inner }}{{ end }}'])(
  'a shortcode that is %s hides what it encloses',
  async (layout) => {
    const { read } = await moved(
      hugo({
        'content/_index.md': page(
          'title: Home',
          '{{< box >}}Knots.{{< /box >}}\n\n{{% aside /%}}{{% aside by="Nell" %}}\nSecret\n{{% /aside %}}',
        ),
        'layouts/shortcodes/aside.html': layout,
        'layouts/shortcodes/box.html': '<div>{{ .Inner }}</div>',
      }),
    );
    expect(read('content/pages/index.mdx').body).toBe('Knots.');
  },
);

test("al-folio's CV stays behind where one in JSON hid it, and that one is reported", async () => {
  const { everything, omissions } = await moved({
    '_config.yml': 'jekyll_get_json: [{ data: resume, json: assets/json/resume.json }]',
    '_pages/about.md': page('permalink: /', '[CV](/cv/)'),
    '_pages/cv.md': page(
      'permalink: /cv/\ntitle: CV',
      '{% unless site.data.resume %}{% for each in site.data.cv %}{{ each }}{% endfor %}{% endunless %}',
    ),
    '_data/socials.yml': '',
    '_data/cv.yml': '- { title: Secret birthday }',
    'assets/json/resume.json': '{ "work": [] }',
  });
  expect(omissions).toContainEqual({
    file: 'assets/json/resume.json',
    why: 'cv',
    what: 'work',
  });
  expect(everything).not.toContain('Secret');
});

test('a notice about cookies stays behind', async () => {
  const { read } = await moved(jekyll('more', 'Knots.\n\n<div id="cookie-notice">Approve or deny.</div>'));
  expect(read('content/pages/more.mdx').body).toBe('Knots.');
});

test("a list's filter that is made by a capture still filters", async () => {
  const site = await moved({
    '_config.yaml': 'collections: { members: { output: true } }\nroles: [pi, phd]',
    '_data/citations.yaml': '',
    'index.md': page(
      'title: Home',
      '{% for role in site.roles %}{% capture wanted %}role: {{ role }}{% endcapture %}{% include list.html data="members" component="portrait" filters=wanted %}{% endfor %}',
    ),
    '_members/a.md': page('name: Ivo Varga\nrole: phd'),
    '_members/b.md': page('name: Nell Oduya\nrole: pi'),
    '_members/c.md': page('name: Li Wu\nrole: incoming'),
  });
  expect(site.people.map(({ name, group }) => [name, group])).toEqual([
    ['Nell Oduya', undefined],
    ['Ivo Varga', undefined],
  ]);
});

test('a loop skips what a condition inside another tells it to', async () => {
  const guard = '{% if each.kind == "guest" %}{% unless each.agreed %}{% continue %}{% endunless %}{% endif %}';
  const site = await moved(
    jekyll('team', `{% for each in site.data.team %}${guard}{{ each.name }}{% endfor %}`, {
      '_data/team.yml':
        '[{ name: Nell Oduya, kind: guest, agreed: true }, { name: Li Wu, kind: guest }, { name: Ivo Varga }]',
    }),
  );
  expect(site.people.map(({ name }) => name)).toEqual(['Nell Oduya', 'Ivo Varga']);
});

test("a remark on a date stays behind where the date's format cut it off", async () => {
  const { news } = await moved(
    jekyll('news', '{% for each in site.data.news %}{{ each.date | date: "%Y" }} {{ each.headline }}{% endfor %}', {
      '_data/news.yml': '- { date: 3 November 2019 (Secret), headline: A talk. }',
    }),
  );
  expect(news).toEqual([{ date: '2019', body: 'A talk.' }]);
});

test('a contact or a tag that no template printed ties a project to nothing', async () => {
  const { projects } = await moved(
    jekyll('projects', '{% for each in site.projects %}{{ each.title }}{% endfor %}', {
      '_config.yml': 'collections: { projects: { output: true } }',
      '_projects/wet.md': page('{ title: Wet Rope, contact: Nell Oduya }', 'It slips.'),
      'team.md': page('title: Team', '- Nell Oduya\n- Ivo Varga'),
      'papers.md': page('title: Papers', '{% for each in site.data.papers %}{{ each.title }}{% endfor %}'),
      '_data/papers.yml': '- { title: Knots that hold, tags: [Wet Rope] }',
    }),
  );
  expect(projects).toEqual([{ title: 'Wet Rope', order: 10, body: 'It slips.' }]);
});

test('a paper that a loop passes over by its authors stays behind', async () => {
  const body = `{% for member in site.data.team %}{% assign family = member.name | split: ' ' | last %}
    {% for paper in site.data.papers %}{% assign names = paper.authors | split: ',' %}
    {% for name in names %}{% if name contains family %}{{ paper.title }}{% endif %}{% endfor %}{% endfor %}{% endfor %}`;
  const { works } = await moved(
    jekyll('papers', body, {
      '_data/team.yml': '- name: Nell Oduya',
      '_data/papers.yml': `
        - { title: Knots that hold, authors: "Ivo Varga, Nell Oduya" }
        - { title: Nets that tear, authors: "Ivo Varga, Ada Birch" }`,
    }),
  );
  expect(works.map(({ title }) => title)).toEqual(['Knots that hold']);
});

test('posts in a folder with a leading underscore stay behind', async () => {
  const { news } = await moved(
    jekyll('blog', '{% for post in site.posts %}{{ post.title }}{% endfor %}', {
      '_posts/2024-01-02-a.md': page('title: Knots', 'We tied.'),
      '_posts/_old/2024-01-03-b.md': page('title: Nets', 'We tore.'),
    }),
  );
  expect(news).toMatchObject([{ title: 'Knots' }]);
});

test('the last of a shortened list is not the last of the whole', async () => {
  const body = 'Ours. {% assign one = site.data.news | slice: 0, 1 | last %}{{ one.text }}';
  const files = { '_data/news.yml': '[{ date: 2024-01-02, text: We tied }, { date: 2024-01-03, text: Embargoed }]' };
  expect((await moved(jekyll('about', body, files))).everything).not.toContain('Embargoed');
});

test('a loop may strip the parts by which it chooses', async () => {
  const body = `{% for paper in site.data.papers %}{% assign topics = paper.topics | split: ',' %}{% for each in topics %}
    {% assign topic = each | strip %}{% if topic == 'nets' %}{{ paper.title }}{% endif %}{% endfor %}{% endfor %}`;
  const files = { '_data/papers.yml': '- { title: Nets that tear, topics: "knots, nets" }' };
  expect((await moved(jekyll('papers', body, files))).works).toHaveLength(1);
});

test('a contact that a layout looks up by a variable comes', async () => {
  const { people } = await moved(
    jekyll('team', '{% for each in site.people %}{{ each.name }}{% endfor %}', {
      '_config.yml': 'collections: { people: { output: true } }',
      '_layouts/member.html': '{% for kind in site.contacts %}{{ page[kind] }}{% endfor %}',
      '_people/nell.md': page('{ name: Nell Oduya, layout: member, email: nell@rope.test }'),
    }),
  );
  expect(people).toMatchObject([{ email: 'nell@rope.test' }]);
});

test('a link that is typed as one text stays behind, where the template prints only its parts', async () => {
  const loop = `{% for talk in site.data.talks %}<div><h3>{{ talk.title }}</h3>
    <a href="{{ talk.link.url }}">{{ talk.link.display }}</a></div>{% endfor %}`;
  const talks = `- { title: On knots, link: "https://meet.test/secret-room" }
- { title: On sails, link: { url: "https://video.test/sails", display: Watch the video } }`;
  const { everything, read } = await moved(jekyll('talks', loop, { '_data/talks.yml': talks }));
  expect(everything).not.toContain('secret-room');
  expect(read('content/pages/talks.mdx').body).toContain('[Watch the video](https://video.test/sails)');
});

test.each([
  ['{{ entry.title }}', '', undefined],
  ['{{ entry.title }} {{ entry.note }}', '', 'Turned down twice'],
  ['{{ entry.title }}', '% online first', undefined],
  ['{{ entry.title }} {{ entry["note"] }}', '', 'Turned down twice'],
  ['{{ entry.title }} {% include note.html %}', '', 'Turned down twice'],
  ['{{ entry.title }} {{ entry.bibtex }}', '', 'Turned down twice'],
  ['{{ entry.title }} {% if entry.bibtex_show %}{{ entry.bibtex }}{% endif %}', '', undefined],
  [
    '{{ entry.title }} {% if entry.bibtex_show %}{{ entry.bibtex }}{% endif %}',
    'bibtex_show={true},',
    'Turned down twice',
  ],
])("a paper's note is published only if the old layout showed it: %s %s", async (layout, more, note) => {
  const { works, omissions } = await moved(
    jekyll('papers', '{% bibliography %}', {
      '_layouts/bib.html': layout,
      '_includes/note.html': '{{ entry.note }}',
      '_bibliography/references.bib': `@article{a, title={Anchors}, author={Nell Oduya}, year=2020, ${more}\n Note = {Turned down twice}}`,
    }),
  );
  expect(works.map(({ facts }) => facts.note?.join(''))).toEqual([note]);
  expect(omissions.map(({ what }) => what)).toEqual(note ? [] : ['a']);
});

test.each([
  [
    'papers',
    '{{ range site.Data.papers }}{{ partial "row" . }}{{ end }}',
    '{{ if eq .status "out" }}{{ .title }}{{ end }}',
  ],
  ['papers', '{{ if site.Params.show }}{{ range site.Data.papers }}{{ .title }}{{ end }}{{ end }}', ''],
  ['team', '{{ range site.Data.team }}{{ .name }}{{ end }}{{ partial "row" . }}', '{{ site.Params.email }}'],
])("what a Hugo list's own layout may have left out stays behind: %s %s", async (name, layout, partial) => {
  const { everything } = await moved({
    'hugo.yaml': `menus: { main: [{ name: More, url: ${name} }] }`,
    [`content/${name}/_index.md`]: page('title: More', 'Ours.'),
    [`layouts/${name}/list.html`]: layout,
    'layouts/partials/row.html': partial,
    [`data/${name}.yaml`]: '[{ title: A secret paper, name: Nell Oduya, email: secret@rope.test, status: draft }]',
  });
  expect(everything).not.toContain('secret');
});

const WITH_PAGES = {
  '_config.yml': 'collections: { team: { output: true }, projects: { output: true } }',
  '_layouts/default.html': '{{ content }}',
};

test.each([
  ['in a layout of their own', 'layout: member\n', { '_layouts/member.html': '{{ content }}' }],
  ['with no layout', '', {}],
])("contacts that a list shows only of members are not an alumnus's, %s", async (_name, layout, files) => {
  const body = `{% for each in site.team %}{{ each.name }}
    {% unless each.alumni %}<a href="mailto:{{ each.email }}">Mail</a> {{ each.interests }}{% endunless %}{% endfor %}`;
  const { people, everything, omissions } = await moved(
    jekyll('team', body, {
      ...WITH_PAGES,
      ...files,
      '_team/ivo.md': page(`${layout}name: Ivo Varga\nalumni: true\nemail: secret@rope.test\ninterests: secret knots`),
      '_team/nell.md': page(`${layout}name: Nell Oduya\nemail: nell@rope.test`),
    }),
  );
  expect(people.map(({ email }) => email)).toEqual([undefined, 'nell@rope.test']);
  expect(everything).not.toContain('secret');
  expect(omissions).toContainEqual(expect.objectContaining({ file: '_team/ivo.md', what: 'email' }));
});

test("a project's link that no page reads stays behind", async () => {
  const { projects } = await moved(
    jekyll(
      'projects',
      '{% for each in site.projects %}{{ each.title }} <a href="{{ each.code }}">Code</a>{% endfor %}',
      {
        ...WITH_PAGES,
        '_projects/a.md': page('title: Knots\nsource: https://docs.test/secret\ncode: https://code.test/knots'),
      },
    ),
  );
  expect(projects[0].links).toEqual({ Code: 'https://code.test/knots' });
});

test("a widget that is active only in the theme's demo stays behind", async () => {
  const { everything } = await moved(
    hugo({
      'content/home/index.md': page('type: widget_page\nheadless: true'),
      'content/home/a.md': page('widget: blank', 'We tie knots.'),
      'content/home/b.md': page('widget: blank\nactive: demo', 'A secret demo.'),
    }),
  );
  expect(everything).toContain('We tie knots');
  expect(everything).not.toContain('secret');
});

test("a member's own page is on show only if a list or a text leads to it", async () => {
  const body = `{% for each in site.team %}{{ each.name }}
    {% unless each.alumni %}<a href="{{ each.url }}">More</a>{% endunless %}{% endfor %} [Ada](/team/ada.html) founded the lab.`;
  const { people, omissions } = await moved(
    jekyll('team', body, {
      ...WITH_PAGES,
      '_team/ada.md': page('name: Ada Birch\nalumni: true', 'Ada splices.'),
      '_team/ivo.md': page('name: Ivo Varga\nalumni: true\ndescription: A secret', 'A secret life.'),
      '_team/nell.md': page('name: Nell Oduya', 'Nell ties.'),
    }),
  );
  expect(people.map(({ body }) => body)).toEqual(['Ada splices.', '', 'Nell ties.']);
  expect(omissions).toContainEqual(expect.objectContaining({ file: '_team/ivo.md' }));
});

test.each([
  ['Languages: { en: {}, DE: {} }', 'secret.de.md'],
  ['disableLanguages: [de]', 'secret.de.md'],
  ['', 'knots.de.md'],
])('a post in another language stays behind: %s %j', async (settings, file) => {
  const post = (title) => page(`title: ${title}\ndate: 2024-01-02`, 'We tie.');
  const { news } = await moved({
    'hugo.yaml': `title: Rope Lab\n${settings}`,
    'content/_index.md': page('sections: [{ block: collection, content: { page_type: post } }]'),
    'content/post/knots/index.md': post('Knots'),
    [`content/post/${file}`]: post('Secret'),
  });
  expect(news.map(({ title }) => title)).toEqual(['Knots']);
});

test.each([
  {},
  { '_layouts/default.html': '<link rel="canonical" href="{{ page.url }}">{{ content }}' },
  { 'index.md': page('title: Home', '{% assign head = site.team | first %}{{ head.content }}') },
])('a list that makes its links in its own way leads to every page: %j', async (files) => {
  const body =
    '{% for each in site.team %}<a href="/team/{{ each.name | slugify }}.html">{{ each.name }}</a>{% endfor %}';
  const members = {
    '_team/ada-birch.md': page('name: Ada Birch\nlayout: default', 'Ada splices.'),
    '_team/nell-oduya.md': page('name: Nell Oduya\nlayout: default', 'Nell ties.'),
  };
  const { people } = await moved(jekyll('team', body, { ...WITH_PAGES, ...members, ...files }));
  expect(people.map(({ body }) => body)).toEqual(['Ada splices.', 'Nell ties.']);
});

test("a site's own include for a portrait shows only what it prints", async () => {
  const portrait = (name) => `{% include portrait.html name="${name}" role="PhD student" description="A secret" %}\n`;
  const site = await moved(
    jekyll('team', portrait('Nell Oduya') + portrait('Ivo Varga'), {
      '_includes/portrait.html': '<h4>{{ include.name }}</h4><p>{{ include.role }}</p>',
    }),
  );
  expect(site.people).toMatchObject([{ role: 'PhD student' }, { role: 'PhD student' }]);
  expect(site.everything).not.toContain('secret');
});

test('a translation within a page is reported', async () => {
  const { omissions } = await moved(jekyll('visit', '<p data-lang="en">Come.</p><p data-lang="de">Kommt.</p>'));
  expect(omissions).toMatchObject([{ file: 'visit.md', why: 'translation' }]);
});

test('the text of a member with no page is on show only where a list prints it', async () => {
  const body = '{% for each in site.team %}{{ each.name }}{% if each.head %}{{ each.content }}{% endif %}{% endfor %}';
  const { people, omissions } = await moved(
    jekyll('team', body, {
      ...WITH_PAGES,
      '_config.yml': 'title: Rope Lab\ncollections: [team]',
      '_team/ada.md': page('name: Ada Birch\nhead: true', 'Ada splices.'),
      '_team/ivo.md': page('name: Ivo Varga', 'A secret life.'),
    }),
  );
  expect(people.map(({ body }) => body)).toEqual(['Ada splices.', '']);
  expect(omissions).toMatchObject([{ file: '_team/ivo.md' }]);
});

test.each([
  ['{% assign initial = parts[0] | slice: 0 %}{{ initial }}. {{ parts | last }}', 'N. Oduya'],
  ['{{ parts | first }} O.', 'Nell'],
  ['{{ parts | first }} {{ one.name | remove_first: parts[0] }}', 'Nell Oduya'],
  ['{{ parts | first }} {{ parts | shift | join }}', 'Nell Oduya'],
  ['{{ parts | first }} <b>{{ parts | last }}</b>', 'Nell Oduya'],
])('a name that a list cut short stays so: %s', async (template, name) => {
  const body = `{% for one in site.data.alumni %}{% assign parts = one.name | split: ' ' %}{{ one.now }} ${template}{% endfor %}`;
  const { people } = await moved(jekyll('team', body, { '_data/alumni.yml': '- { name: Nell Oduya, now: Rigger }' }));
  expect(people.map((person) => person.name)).toEqual([name]);
});

test.each([
  ['{{ one.date | date: "%-m/%Y" }}', '2021-06'],
  ['{{ one.date | date: "%Y" }}', '2021'],
  ['{{ one.date | date: "%b %-d, %Y" }}', '2021-06-15'],
  ['{{ one.date | date: "%Y" }} {{ one.date | date: "%b %d" }}', '2021-06-15'],
  ['{{ one.date | date: "%Y" }} {{ one.date | date_to_string }}', '2021-06-15'],
  ['{{ one.date | date: "%Y" }} {{ one.date }}', '2021-06-15'],
  ['{{ one.date | date: "%Y" }} {% assign day = one.date | date: "%b %-d" %}{{ day }}', '2021-06-15'],
  ['{{ one.date | date: "%B %_d, %Y" }}', '2021-06-15'],
])('a date is no more exact than its list showed it: %s', async (template, date) => {
  const body = `{% for one in site.data.news %}${template} {{ one.headline }}{% endfor %}`;
  const { news } = await moved(jekyll('news', body, { '_data/news.yml': '- { date: 2021-06-15, headline: We won. }' }));
  expect(news.map((item) => String(item.date))).toEqual([date]);
});

test.each([
  ['Birthday: {{ one.born | date: "%B %-d" }}', '1994'],
  ['Status: {{ one.note | remove: " (on leave)" }}', 'leave'],
])('what a filter cut off stays behind: %s', async (template, secret) => {
  const body = `{% for one in site.data.team %}{{ one.name }} ${template}{% endfor %}`;
  const team = '- { name: Nell Oduya, born: 1994-03-17, note: In her third year (on leave) }';
  const site = await moved(jekyll('team', body, { '_data/team.yml': team }));
  expect([site.people.length, site.everything.includes(secret)]).toEqual([1, false]);
});

test("a card's hidden links stay behind", async () => {
  const links =
    '<a href="https://rope.test/code">Code</a> <a class="d-none" href="https://rope.test/secret">Reviews</a>';
  const { works, everything } = await moved(
    jekyll('publications', `### Why wet rope slips\n\nNell Oduya, Ivo Wu\n\nRope Letters 2021\n\n<p>${links}</p>`),
  );
  expect(works[0].facts.links).toMatchObject([{ kind: 'code' }]);
  expect(everything).not.toContain('secret');
});

test('of a folder that is excluded, only the pages that are included come', async () => {
  const { everything } = await moved({
    '_config.yml': 'title: Rope Lab\ninclude: [_pages/home.md, _pages/knots.md]\nexclude: [_pages]',
    '_pages/home.md': page('permalink: /', '[Knots](/knots/) and [more](/more/).'),
    '_pages/knots.md': page('title: Knots\npermalink: /knots/', 'We tie them.'),
    '_pages/more.md': page('title: More\npermalink: /more/', 'A secret.'),
  });
  expect([everything.includes('We tie them.'), everything.includes('secret')]).toEqual([true, false]);
});

test('what stands under a flag that a loop may have set stays behind', async () => {
  const flag =
    '{% assign any = false %}{% for each in site.data.knots %}{% if each.tied %}{% assign any = true %}{% endif %}{% endfor %}';
  const { everything } = await moved(
    jekyll('more', `Knots. ${flag}{% unless any %}A secret.{% endunless %}`, { '_data/knots.yml': '- { tied: true }' }),
  );
  expect(everything).not.toContain('secret');
});

test("a slider widget's own text stays behind", async () => {
  const { everything } = await moved(
    hugo({
      'content/home/slider.md': page('widget: slider\nitem: [{ title: Knots, content: We tie them. }]', 'A secret.'),
    }),
  );
  expect([everything.includes('We tie them.'), everything.includes('secret')]).toEqual([true, false]);
});

test("the links that a member's own page never printed stay behind, and the list's come", async () => {
  const row = '<a href="{{ each.url }}">{{ each.name }}</a><a href="{{ each.links.github }}">Code</a>';
  const { people, everything } = await moved(
    jekyll('team', `{% for each in site.data.team %}${row}{% endfor %}`, {
      '_config.yml': 'collections: { members: { output: true } }',
      '_layouts/default.html': '{{ content }}',
      '_layouts/member.html': '{{ content }}',
      '_data/team.yml': '- { name: Nell Oduya, url: /members/nell.html, links: { github: "https://github.com/nell" } }',
      '_members/nell.md': page('layout: member\nname: Nell Oduya\nlinks: { instagram: secret }', 'She ties.'),
    }),
  );
  expect(people).toMatchObject([{ links: { GitHub: 'https://github.com/nell' }, body: 'She ties.' }]);
  expect(everything).not.toContain('secret');
});

test.each([
  [
    '{% assign shown = "article book" %}{% if shown contains entry.type %}{{ entry.title }}{% endif %}',
    ['Knots', 'Splices'],
  ],
  ['{% unless entry.keywords == "minor" %}{{ entry.title }}{% endunless %}', ['Knots', 'Talks']],
  [
    '{% if entry.type == "article" %}{{ entry.title }}{% else %}{{ reference }}{% endif %}',
    ['Knots', 'Splices', 'Talks'],
  ],
  ['{% if entry.title %}{{ reference }}{% endif %}', ['Knots', 'Splices', 'Talks']],
  ['{% if page.all or entry.type == "book" %}{{ entry.title }}{% endif %}', ['Knots', 'Splices', 'Talks']],
])('only the papers that %s may print come', async (layout, titles) => {
  const { works } = await moved(
    jekyll('papers', '{% bibliography %}', {
      '_config.yml': 'scholar: { bibliography_template: row }',
      '_layouts/row.html': page('', layout),
      '_bibliography/references.bib':
        '@article{a, title={Knots}}\n@article{b, title={Splices}, keywords={minor}}\n@misc{c, title={Talks}}',
    }),
  );
  expect(works.map(({ title }) => title).sort()).toEqual(titles);
});

test('a block that is hidden from screen readers too stays behind', async () => {
  const body = 'Knots.\n\n<div style="display: none;" aria-hidden="true">A secret.</div>';
  expect((await moved(jekyll('more', body))).everything).not.toContain('secret');
});

describe.each([
  ['shortcode', 'layouts/shortcodes/latest.html', page('title: Home', 'Knots. {{< latest >}}')],
  ['block', 'layouts/partials/blocks/latest.html', page('sections: [{ block: latest, content: { text: Knots. } }]')],
])("a lab's own %s", (_, layout, home) => {
  const posts = '(where site.RegularPages "Section" "post")';
  const titlesListedBy = async (template) => {
    const { news } = await moved({
      'hugo.yaml': 'title: Rope Lab',
      'content/_index.md': home,
      [layout]: template,
      'layouts/partials/row.html': '{{ if ne .Params.audience "staff" }}{{ .Title }}{{ end }}',
      'content/post/a.md': page('title: Open\ndate: 2024-01-02\naudience: all', 'Told.'),
      'content/post/b.md': page('title: Closed\ndate: 2024-01-01\naudience: staff', 'Told.'),
    });
    return news.map(({ title }) => title).sort();
  };

  test.each([
    [`{{ range ${posts} }}{{ .Title }}{{ with .Params.audience }}{{ . }}{{ end }}{{ end }}`, ['Closed', 'Open']],
    [`{{ range ${posts} }}{{ .LinkTitle }}{{ if .Params.audience }}★{{ end }}{{ end }}`, ['Closed', 'Open']],
    [`{{ range where ${posts} "Params.audience" "all" }}{{ .Title }}{{ end }}`, ['Open']],
    [`{{ range where ${posts} "Params.audience" "!=" "staff" }}{{ .Title }}{{ end }}`, []],
    [`{{ range ${posts} }}{{ if eq .Params.audience "all" }}{{ .Title }}{{ end }}{{ end }}`, []],
    [`{{ range ${posts} }}{{ partial "row" . }}{{ end }}`, []],
  ])('brings no page that %s may pass over', async (template, titles) => {
    expect(await titlesListedBy(template)).toEqual(titles);
  });
});

test("a block's own layout that goes through groups brings nobody of another", async () => {
  const { people } = await moved({
    'hugo.yaml': 'title: Rope Lab',
    'content/_index.md': page('sections: [{ block: staff, content: { groups: [Postdoc] } }]'),
    'layouts/partials/blocks/staff.html': `{{ range $page.Params.content.groups }}
      {{ range where (where site.Pages "Section" "members") ".Params.role" "in" (slice .) }}{{ .Title }}{{ end }}{{ end }}`,
    'content/members/a/index.md': page('title: Nell Oduya\nrole: Postdoc'),
    'content/members/b/index.md': page('title: Sam Secret\nrole: Applicant'),
  });
  expect(people).toMatchObject([{ name: 'Nell Oduya' }]);
});

test('a post is still to come by the date of a reproducible run', async () => {
  vi.stubEnv('SOURCE_DATE_EPOCH', String(Date.UTC(2024, 0, 1) / 1000));
  onTestFinished(() => void vi.unstubAllEnvs());
  const { news } = await moved(
    jekyll('news', '{% for each in site.posts %}{{ each.title }}{% endfor %}', {
      '_posts/2023-01-02-a.md': page('title: Past', 'Told.'),
      '_posts/2024-06-02-b.md': page('title: To come', 'Told.'),
    }),
  );
  expect(news).toMatchObject([{ title: 'Past' }]);
});

test("a block's groups pick its pages, though its layout does not show how", async () => {
  const { people } = await moved({
    'hugo.yaml': 'title: Rope Lab',
    'content/_index.md': page('sections: [{ block: staff, content: { user_groups: [Staff] } }]'),
    'layouts/partials/blocks/staff.html':
      '{{ range where site.Pages "Section" "members" }}{{ partial "card" . }}{{ end }}',
    'content/members/a/index.md': page('title: Nell Oduya\nuser_groups: [Staff]'),
    'content/members/b/index.md': page('title: Sam Secret\nuser_groups: [Applicants]'),
  });
  expect(people).toMatchObject([{ name: 'Nell Oduya' }]);
});

test.each(['show_cta', 'show_apply_button', 'showButton', 'enabled'])(
  'a button that %s switches off leads nowhere',
  async (name) => {
    const content = `{ text: Knots., ${name}: false, apply_link: /secret/, apply_text: Apply }`;
    const { everything } = await moved({
      'hugo.yaml': 'title: Rope Lab',
      'content/_index.md': page(`sections: [{ block: own, content: ${content} }]`),
      'content/secret.md': page('title: Secret', 'Told.'),
    });
    expect(everything).not.toMatch(/secret/i);
  },
);

test('a comment names no bibliography', async () => {
  const files = { 'assets/img/index.html': '<p>Secret</p>' };
  const { everything } = await moved(jekyll('more', 'Knots. <!-- old -->{% comment %}old{% endcomment %}', files));
  expect(everything).not.toMatch(/secret|%\}/i);
});

test.each([
  ['We moved.', [{ title: 'To The Quay', body: 'We moved.' }]],
  ['---\npublished: false\n\nWe moved.', []],
])('a post with no front matter that can be read comes only if it has none: %j', async (text, posts) => {
  const list = '{% for each in site.posts %}{{ each.title }}{% endfor %}';
  expect((await moved(jekyll('news', list, { '_posts/2024-01-02-to-the-quay.md': text }))).news).toMatchObject(posts);
});

test('a lookup by a key that cannot be told shows nobody', async () => {
  const lookup = `{% assign key = "a" | own_filter %}
    {% assign one = site.data.team | where_exp: "each", "each.id == key" | first %}{{ one.name }}`;
  const team = '- { id: a, name: Sam Secret }\n- { id: b, name: Nell Oduya }';
  expect((await moved(jekyll('team', lookup, { '_data/team.yml': team }))).everything).not.toContain('Secret');
});

test("a lookup of one member by their slug leads to no other's page", async () => {
  const body = `{% assign head = site.members | where_exp: "each", "each.slug == 'nell'" | first %}
    <a href="{{ head.url }}">{{ head.name }}</a>{% for each in site.members %}{{ each.name }}{% endfor %}`;
  const { people, everything } = await moved(
    jekyll('team', body, {
      '_config.yml': 'collections: { members: { output: true } }',
      '_layouts/default.html': '{{ page.email }}{{ content }}',
      '_members/nell.md': page('layout: default\nname: Nell Oduya\nemail: nell@rope.test'),
      '_members/ivo.md': page('layout: default\nname: Ivo Wu\nemail: secret@rope.test', 'A secret.'),
    }),
  );
  expect(people.map(({ email }) => email)).toEqual(expect.arrayContaining(['nell@rope.test', undefined]));
  expect(everything).not.toContain('secret');
});

test.each([
  '<div style="display:none"><a href="/secret/">Apply</a></div>',
  '<a href="/secret/" {{ if not .Params.open }}hidden{{ end }}>Apply</a>',
])("a link that a list's layout hides leads nowhere: %s", async (link) => {
  const { everything } = await moved({
    'hugo.yaml': 'menus: { main: [{ name: More, url: more }] }',
    'content/more/_index.md': page('title: More', 'Knots.'),
    'layouts/more/list.html': `{{ with .Title }}{{ . }}{{ end }}${link}<a href="/open/">Open</a>`,
    'content/open.md': page('title: Open', 'Told openly.'),
    'content/secret.md': page('title: Secret', 'Told.'),
  });
  expect(everything).toContain('Told openly.');
  expect(everything).not.toMatch(/secret/i);
});

test.each([
  '<div class="{{ if .Params.retired }}off{{ end }}">{{ .Title }}</div>',
  '{{ if not .Params.retired }}{{ .Title }}{{ end }}{{ partial "divider" . }}',
])('a page with a flag that %s tests stays behind', async (row) => {
  const { people } = await moved({
    'hugo.yaml': 'title: Rope Lab',
    'content/_index.md': page('title: Home', '{{< staff >}}'),
    'layouts/shortcodes/staff.html': `{{ range where site.Pages "Section" "members" }}${row}{{ end }}`,
    'content/members/a/index.md': page('title: Nell Oduya'),
    'content/members/b/index.md': page('title: Sam Secret\nretired: true'),
  });
  expect(people).toMatchObject([{ name: 'Nell Oduya' }]);
});

test("a list that shows some of a member's links, and leads to no page, brings no others", async () => {
  const body = `{% for each in site.members %}{% if each.alum %}<a href="{{ each.links.home }}">{{ each.name }}</a>
    {% else %}<a href="{{ each.url }}">{{ each.name }}</a>{% endif %}{% endfor %}`;
  const member = (name, front) => page(`layout: default\nname: ${name}\n${front}`);
  const { people, everything } = await moved(
    jekyll('team', body, {
      '_config.yml': 'collections: { members: { output: true } }',
      '_layouts/default.html': '{% for link in page.links %}{{ link[1] }}{% endfor %}',
      '_members/nell.md': member('Nell Oduya', 'links: { email: nell@rope.test }'),
      '_members/ivo.md': member('Ivo Wu', 'alum: true\nlinks: { home: "https://ivo.test/", email: secret@rope.test }'),
    }),
  );
  expect(people.map(({ email }) => email)).toContain('nell@rope.test');
  expect(everything).toContain('https://ivo.test/');
  expect(everything).not.toContain('secret');
});

test('a bar ends a condition, as it does in Jekyll', async () => {
  const loop = `{% for each in site.data.team %}{% if each.status == "applicant" | each.status == "guest" %}{% continue %}{% endif %}{{ each.name }}{% endfor %}`;
  const { people } = await moved(
    jekyll('team', loop, { '_data/team.yml': '[{ name: Nell Oduya }, { name: Ivo Wu, status: applicant }]' }),
  );
  expect(people.map(({ name }) => name)).toEqual(['Nell Oduya']);
});

test('a CV in JSON with comments stays behind', async () => {
  const { everything, omissions } = await moved({
    '_config.yml': 'title: Rope Lab\njekyll_get_json: [{ data: resume, json: resume.json }]',
    '_data/venues.yml': '',
    '_pages/cv.md': page('permalink: /\nlayout: cv', 'Welcome.'),
    '_layouts/cv.liquid': '{% include resume/work.liquid %}',
    '_includes/resume/work.liquid': '{{ content.name }}',
    'resume.json': '{ "work": [\n// { "name": "Never shown" },\n{ "name": "Harbour" }] }',
  });
  expect(everything).not.toContain('Never');
  expect(omissions).toContainEqual({ file: 'resume.json', why: 'cv' });
});
