import { describe, expect, test } from 'vitest';
import { hugo, moved, names, page, PICTURE } from './moving.ts';

// Older Wowchemy sites make their home page of one file a widget.

const withWidget = (widget, settings = '', files = {}) => ({
  'config.toml': `title = "Rope Lab"\n${settings}`,
  'content/home/part.md': page(widget),
  'content/post/one.md': page('title: One\ndate: 2024-01-02', 'Knots.'),
  ...files,
});
const OLDER_THEME = 'module = { imports = [{ path = "wowchemy" }] }';
const homeOf = async (site) => (await moved(site)).read('content/pages/index.mdx').body;

test('a contact widget takes its details from the settings, but not those of the sample', async () => {
  const settings = `[params]
    email = "rope@harbour.test"
    phone = "888 888 88 88"
    address = { street = "1 Quay,", city = "Harbour" }`;
  expect(await homeOf(withWidget('widget: contact\ntitle: Contact', settings))).toBe(
    '## Contact\n\n[rope@harbour.test](mailto:rope@harbour.test)\n\n1 Quay, Harbour',
  );
});

test('a widget about one person shows their biography', async () => {
  const profile = { 'content/authors/admin/_index.md': page('title: Nell Oduya', 'We study knots.') };
  expect(await homeOf(withWidget('widget: about\ntitle: Research', '', profile))).toBe(
    '## Research\n\nWe study knots.',
  );
});

test('features that are only names make a list', async () => {
  const body = await homeOf(withWidget('widget: featurette\nfeature: [{ name: Knots }, { name: Splices }]'));
  expect(body).toMatch(/^- +Knots\s+- +Splices$/);
});

test('a setting that is given twice costs no other', async () => {
  const site = withWidget('widget: pages', 'paginate = 5\npaginate = 9\nbaseurl = "https://rope.test/"');
  expect((await moved(site)).settings).toMatchObject({ title: 'Rope Lab', url: 'https://rope.test/' });
});

test.each(['cv.pdf', '/cv.pdf'])('staticref leads to %s', async (path) => {
  const files = {
    'content/home/part.md': page('widget: blank', `{{< staticref "${path}" >}}CV{{< /staticref >}}`),
    'static/cv.pdf': '%PDF',
  };
  expect(await homeOf(withWidget('', '', files))).toBe('[CV](/cv.pdf)');
});

test("a member gets the name that a paper's BibTeX has in their place", async () => {
  const { people } = await moved(
    withWidget('widget: about', '', {
      'content/authors/admin/_index.md': page('title: Nell Oduya Birch'),
      'content/publication/wet/index.md': page('title: Wet rope\ndate: 2021-01-01\nauthors: [admin, Ivo Wu]'),
      'content/publication/wet/cite.bib': '@article{a, title={Wet rope}, author={Oduya, Nell and Wu, Ivo}, year=2021}',
      'content/home/papers.md': page('widget: pages\ncontent: { page_type: publication }'),
    }),
  );
  expect(people).toMatchObject([{ name: 'Nell Oduya Birch', aliases: ['Nell Oduya'] }]);
});

test("a page's own layout may draw it as a widget, and link to more", async () => {
  const site = withWidget('widget: pages', '[[menu.main]]\nname = "Team"\nurl = "team/"', {
    'layouts/team/list.html': `{{ partial "widgets/people.html" . }}<a href="/alumni/">Alumni</a>
      <!-- <a href="/draft/">Draft</a> -->{{ if .Params.open }}<a href="/draft/">Draft</a>{{ end }}`,
    'content/team/_index.md': page('title: Team\ncontent: { user_groups: [Staff] }'),
    'content/authors/nell/_index.md': page('title: Nell Oduya\nuser_groups: [Staff]'),
    'content/alumni/index.md': page('title: Alumni', 'Students\n\n- Ada Birch\n- Ivo Wu'),
    'content/draft/index.md': page('title: Draft', 'Not yet.'),
  });
  const { people, everything } = await moved(site);
  expect(people).toMatchObject([{ status: 'alumni' }, { status: 'alumni' }, { name: 'Nell Oduya', group: 'Staff' }]);
  expect(everything).not.toContain('Not yet');
});

test.each([
  ['team', '{{ .Title }}', ['Nell Oduya', 'Ada Birch']],
  ['section', '{{ .Title }}', ['Nell Oduya', 'Ada Birch']],
  ['list', '{{ .Title }}', ['Nell Oduya', 'Ada Birch']],
  ['unused', '{{ .Title }}', []],
  ['team', '{{ if .Params.public }}{{ .Title }}{{ end }}', []],
  ['team', '{{ with .Params.public }}{{ $.Title }}{{ end }}', []],
  ['team', '{{ $shown := .Params.public }}<p id="{{ .Slug }}">{{ if $shown }}{{ .Title }}{{ end }}</p>', []],
  ['team', '{{ if .Params.public }}{{ .Title }}{{ else if .Params.old }}{{ .Title }}{{ end }}', []],
  ['team', '{{ if .Params.hidden }}{{ continue }}{{ end }}{{ .Title }}', []],
  ['team', '{{ partial "if-public" . }}', []],
  ['team', '{{ .Params.year }}{{ if .Params.public }}{{ .Title }}{{ end }}{{ $.Scratch.Set "a" .Title }}', []],
  ['team', '<p {{ if .Params.left }}hidden{{ end }}>{{ .Title }}</p>', []],
  ['team', '{{ .Title }}{{ range sort $q ".Params.last" }}{{ if .Params.public }}{{ .Title }}{{ end }}{{ end }}', []],
  ['team', '{{ partial "card.html" . }}', ['Nell Oduya', 'Ada Birch']],
  ['team', '{{ .Title }}{{ if .Params.role }}{{ .Params.role }}{{ end }}', ['Nell Oduya', 'Ada Birch']],
])(
  'the groups that layouts/team/%s.html goes through come, unless it may hide someone: %s',
  async (name, row, shown) => {
    const loop = (field) => `{{ range $.Params.content.${field} }}
    {{ range where (where site.Pages "Section" "authors") ".Params.user_groups" "intersect" (slice .) }}${row}{{ end }}
    {{ end }}`;
    const site = withWidget('widget: pages', '[[menu.main]]\nname = "Team"\nurl = "team/"', {
      [`layouts/team/${name}.html`]: loop('user_groups') + loop('user_groups2'),
      'layouts/partials/if-public.html': '{{ if .Params.public }}{{ partial "card" . }}{{ end }}',
      'layouts/partials/card.html': '{{ .Title }}{{ range .Params.social }}{{ if .link }}<i></i>{{ end }}{{ end }}',
      'content/team/_index.md': page(
        'content: { user_groups: [Staff], user_groups2: [Alumni], user_groups3: [Guests] }',
      ),
      'content/authors/nell/_index.md': page('title: Nell Oduya\nuser_groups: [Staff]'),
      'content/authors/ada/_index.md': page('title: Ada Birch\nuser_groups: [Alumni]'),
      'content/authors/ivo/_index.md': page('title: Ivo Wu\nuser_groups: [Guests]'),
    });
    const { people } = await moved(site);
    expect(people.map((person) => person.name)).toEqual(shown);
  },
);

test.each([
  ['email: rope@harbour.test', '[rope@harbour.test](mailto:rope@harbour.test)'],
  ['email: rope@harbour.test, autolink: false', 'rope@harbour.test'],
  ['email: rope AT harbour DOT test', 'rope AT harbour DOT test'],
])('a widget with "%s" under its content says so once', async (fields, body) => {
  expect(await homeOf(withWidget(`widget: contact\ncontent: { ${fields} }`))).toBe(body);
});

test('a member whom the home page links to keeps their group and their place', async () => {
  const member = (name, group) => page(`title: ${name}\nuser_groups: [${group}]`);
  const { people, settings } = await moved(
    withWidget('widget: blank\ntext: x', '', {
      'content/home/a.md': page('widget: blank\nweight: 1', '[Ivo](/authors/ivo/) won. Meet [us](/people/).'),
      'content/people/index.md': page('title: People\ntype: widget_page'),
      'content/people/all.md': page('widget: people\ncontent: { user_groups: [Faculty, Students] }'),
      'content/authors/nell/_index.md': member('Nell Oduya', 'Faculty'),
      'content/authors/ivo/_index.md': member('Ivo Wu', 'Students'),
    }),
  );
  expect(people.map(({ name, group }) => `${name}: ${group}`)).toEqual(['Nell Oduya: Faculty', 'Ivo Wu: Students']);
  expect(settings.groups).toEqual(['Faculty', 'Students']);
});

test('the menu leads to a part of the home page that kept its heading', async () => {
  const menu = 'menu.main = [{ name = "Find us", url = "#contact" }, { name = "Skills", url = "#skills" }]';
  const site = withWidget('widget: contact\ntitle: Contact\ncontent: { phone: "555 0100" }', menu);
  expect((await moved(site)).settings.navigation).toEqual([{ label: 'Find us', link: '/#contact' }]);
});

test('a card with an external link leads there', async () => {
  const files = { 'content/dataset/knots.md': page('title: Knots\nexternal_link: https://data.test/knots') };
  const body = await homeOf(withWidget('widget: pages\ncontent: { page_type: dataset }', '', files));
  expect(body).toContain('[Knots](https://data.test/knots)');
});

test("a group's own profile is no member, and gives the site its picture and its accounts", async () => {
  const site = await moved(
    hugo({
      'content/home/about.md': page('widget: about'),
      'content/authors/admin/_index.md': page(
        'title: Rope Lab\nsocial: [{ icon: grin, link: "https://huggingface.co/rope" }]',
        'We tie.',
      ),
      'content/authors/admin/avatar.svg': PICTURE,
    }),
  );
  expect(site.people).toEqual([]);
  expect(site.read('content/pages/index.mdx').body).toBe('We tie.');
  expect(site.settings).toMatchObject({
    picture: 'picture.svg',
    footer: { links: [{ label: 'Hugging Face', link: 'https://huggingface.co/rope' }] },
  });
});

describe('on a page of its own', () => {
  const withPage = (front, body, files) =>
    moved(
      hugo({
        'content/_index.md': page('title: Home', '[Tour](/tour/)'),
        'content/tour/index.md': page(`title: Tour\n${front}`, body),
        ...files,
      }),
    );
  const TOUR = 'content/pages/tour.mdx';

  test('a backdrop comes only if its block has nothing else', async () => {
    const block = (image, text) =>
      `{ block: markdown, content: { text: "${text}" }, design: { background: { image: ${image} } } }`;
    const site = await withPage(`sections: [${block('a.svg', '')}, ${block('b.svg', 'We walk.')}]`, '', {
      'assets/media/a.svg': PICTURE,
      'assets/media/b.svg': PICTURE,
    });
    expect(site.read(TOUR).body).toBe('![](/media/a.svg)\n\nWe walk.');
  });

  test("a gallery's pictures have the captions of their own album", async () => {
    const items = '[{ album: other, image: a.svg, caption: Wrong }, { album: quay, image: a.svg, caption: At dawn }]';
    const site = await withPage(`gallery_item: ${items}`, '{{< gallery album="quay" >}}', {
      'assets/media/albums/quay/a.svg': PICTURE,
    });
    expect(site.read(TOUR).body).toBe(
      '<figure>\n\n![At dawn](/media/albums/quay/a.svg)\n\n<figcaption>At dawn</figcaption>\n\n</figure>',
    );
  });

  test('HTML beside the Markdown is no second page', async () => {
    const site = await withPage('', 'We walk.', { 'content/tour/index.html': '<p>Stale.</p>' });
    expect(site.everything).not.toContain('Stale');
    expect(site.omissions).toContainEqual(expect.objectContaining({ file: 'content/tour/index.html' }));
  });
});

test("a menu of one page keeps its order, and the footer its licence without the template's owner", async () => {
  const license = '{ enable: true, allow_derivatives: true, allow_commercial: true }';
  const { settings } = await moved({
    'hugo.yaml': `title: Rope Lab
menus: { main: [{ name: Our news, url: '#news' }, { name: Contact, url: '#contact' }, { name: Projects, url: '#projects' }] }
params: { footer: { copyright: { notice: '© {year} Me. This work is licensed under {license}', license: ${license} } } }`,
    'content/home/news.md': page('widget: pages'),
    'content/home/contact.md': page('title: Contact', 'Write to us.'),
    'content/post/a.md': page('title: Knots\ndate: 2024-01-02', 'We tied.'),
  });
  expect(settings.navigation.map(({ link }) => link)).toEqual(['/news/', '/#contact']);
  expect(settings.footer.notes).toEqual([
    'This work is licensed under [CC BY 4.0](https://creativecommons.org/licenses/by/4.0/)',
  ]);
});

test("a block of logos shows its folder, a post may name its picture, and another language's folder is reported", async () => {
  const site = await moved(
    hugo({
      'content/en/_index.md': page(
        'sections: [{ block: logos, content: { logo_folder: logos } }, { block: collection }]',
      ),
      'content/en/post/a/index.md': page('title: Knots\ndate: 2024-01-02\nimage: { filename: trips/b.svg }', 'Tied.'),
      'content/ko/_index.md': page('title: Home'),
      'assets/media/logos/a.svg': PICTURE,
      'assets/media/trips/b.svg': PICTURE,
    }),
  );
  expect(site.read('content/pages/index.mdx').body).toBe('![](/media/logos/a.svg)');
  expect(site.news).toMatchObject([{ image: 'a.svg' }]);
  expect(site.omissions).toContainEqual(expect.objectContaining({ file: 'content/ko/_index.md' }));
});

test.each([
  ['{{ range .Pages }}{{ end }}{{ partial "alumni.html" . }}', ['Ada Birch', 'Nell Oduya', 'Otto Lind']],
  ['{{ if .Params.alumni }}{{ partial "alumni.html" . }}{{ end }}', ['Nell Oduya']],
])("plain HTML that a block's own layout surely includes comes: %s", async (layout, expected) => {
  const site = await moved({
    'hugo.yaml': 'menus: { main: [{ name: People, url: people }] }',
    'content/people/index.md': page('title: People\nsections: [{ block: people, content: { user_groups: [Staff] } }]'),
    'content/authors/nell/_index.md': page('title: Nell Oduya\nuser_groups: [Staff]'),
    'layouts/partials/blocks/people.html': layout,
    'layouts/partials/alumni.html': '<h2>Alumni</h2><ul><li>Ada Birch<li>Otto Lind<!-- <li>Imre Varga --></ul>',
  });
  expect(names(site).sort()).toEqual(expected);
});

test("an event with only an abstract keeps its day, and the pictures that its section's layout shows", async () => {
  const { read } = await moved({
    'hugo.yaml': 'menus: { main: [{ name: Events, url: event }] }',
    'content/event/fair/index.md': page(
      'title: Fair\ndate: 2024-01-02\nsummary: Short.\nabstract: Long.\nshots: [/a.svg]',
    ),
    'layouts/event/single.html': '{{ with .Params.shots }}{{ end }}{{ .Params.abstract }}',
    'static/a.svg': PICTURE,
  });
  expect(read('content/pages/event/fair.mdx').body).toBe('2 January 2024\n\nLong.\n\n![](/a.svg)');
});

test("a lab's own widget lists papers with fields of its own, and a post names people as Hugo does", async () => {
  const { works, news } = await moved({
    ...withWidget('widget: mine'),
    'content/home/news.md': page('widget: pages'),
    'layouts/partials/widgets/mine.html': '{{ range where site.Pages "Section" "papers" }}{{ end }}',
    'content/papers/Knots/index.md': page('title: Knots that hold\nauthors: [Nell Oduya]\nconference: ICRA'),
    'content/authors/admin/_index.md': page('title: Nell Oduya'),
    'content/post/one.md': page('title: One\ndate: 2024-01-02', 'By {{< mention "admin" >}}.'),
  });
  expect(works.map(({ facts }) => facts.venue)).toEqual(['ICRA']);
  expect(news[0].body).toContain('By [Nell Oduya](');
});

test("a profile's files follow its permalink, and a submenu's overview takes its parent's name", async () => {
  const menu = '[{ name: Research }, { name: Overview, parent: Research, url: aims }]';
  const { written, settings } = await moved({
    'hugo.yaml': `permalinks: { authors: "/author/:slug/" }\nmenus: { main: ${menu} }`,
    'content/aims.md': page('linktitle: Aims', '[CV](/author/nell-oduya/cv.pdf)'),
    'content/authors/admin/_index.md': page('title: Nell Oduya'),
    'content/authors/admin/cv.pdf': 'cv',
  });
  expect(written['public/author/nell-oduya/cv.pdf']).toBe('cv');
  expect(settings.navigation).toEqual([{ label: 'Research', link: '/aims/' }]);
});

test('a widget may be a file of HTML, and a caption needs its picture', async () => {
  const site = await moved(
    withWidget('widget: pages', '', {
      'content/home/where.html': page('widget: blank', '<p>On the quay.</p>'),
      'content/post/one.md': page('title: One\ndate: 2024-01-02\nimage: { caption: Caption }', 'Knots.'),
    }),
  );
  expect(site.read('content/pages/index.mdx').body).toBe('On the quay.');
  expect(site.news[0].body).toBe('Knots.');
});

test('a gallery with no folder shows the pictures that its page names', async () => {
  const { read, written } = await moved(
    hugo({
      'content/_index.md': page('title: Home', '[Photos](/photos/)'),
      'content/photos/_index.md': page(
        'title: Photos\ngallery_item: [{ album: gallery, image: a.svg, caption: At sea }, { image: unnamed.svg }]',
        '{{< gallery >}}',
      ),
      'static/img/a.svg': PICTURE,
      'static/img/unnamed.svg': PICTURE,
    }),
  );
  expect(read('content/pages/photos.mdx').body).toContain('![At sea](/img/a.svg)');
  expect(written).not.toHaveProperty(['public/img/unnamed.svg']);
});

test('the list of events leaves their talks to each event', async () => {
  const { read } = await moved(
    hugo({
      'content/_index.md': page('title: Home', '[Events](/events/)'),
      'content/events/day/_index.md': page('title: Rope Day'),
      'content/events/day/knots.md': page('title: On knots', 'Loops.'),
    }),
  );
  expect(read('content/pages/events.mdx').body).toMatch(/^(?!.*On knots).*Rope Day/s);
  expect(read('content/pages/events/day.mdx').body).toContain('On knots');
});

test('an address on one line comes with the contacts', async () => {
  const { everything } = await moved(
    hugo({
      'config/_default/params.yaml': 'address: 1 Quay Street, Ropeton',
      'content/home/contact.md': page('widget: contact\ntitle: Contact'),
    }),
  );
  expect(everything).toContain('1 Quay Street, Ropeton');
});

test('a portfolio with no button for all shows only what its buttons pick', async () => {
  const { projects } = await moved({
    'hugo.yaml': 'title: Rope Lab',
    'content/home/work.md': page('widget: portfolio\ncontent: { filter_button: [{ tag: Knots }, { tag: Nets }] }'),
    'content/project/a.md': page('title: Bowlines\ntags: [Knots]\nsummary: ---'),
    'content/project/b.md': page('title: Shelved\ntags: [Old]'),
  });
  expect(projects).toEqual([expect.objectContaining({ title: 'Bowlines' })]);
  expect(projects[0]).not.toHaveProperty('summary');
});

test("a lab's own shortcode and layout come where they are plain HTML", async () => {
  const { read } = await moved(
    hugo({
      'content/_index.md': page('title: Home', '{{< more >}}'),
      'layouts/shortcodes/more.html':
        '<style>a { color: red }</style><a href="/aims/"><button>Our aims</button></a><p class="d-none">Secret</p>',
      'content/aims/_index.md': page('title: Aims\nlayout: plain'),
      'layouts/section/plain.html': '{{ define "main" }}<p>Knots.</p><!-- Secret -->{{ end }}',
    }),
  );
  expect(['index', 'aims'].map((name) => read(`content/pages/${name}.mdx`).body)).toEqual([
    '[Our aims](/aims/)',
    'Knots.',
  ]);
});

test("a figure of a page's folder is found in any case", async () => {
  const { read } = await moved(
    hugo({
      'content/projects/a/index.md': page('title: Knots', '{{< figure src="Loop.svg" >}}'),
      'content/projects/a/loop.svg': PICTURE,
      'content/projects/b/loop.svg': PICTURE,
    }),
  );
  expect(read('content/projects/a.mdx').body).toBe('![](/projects/a/loop.svg)');
});

test('a profile that only a post links to is a page, and no member', async () => {
  const site = await moved(
    withWidget('widget: people\ncontent: { user_groups: [Crew] }', '', {
      'content/home/news.md': page('widget: pages'),
      'content/post/one.md': page('title: One\ndate: 2024-01-02', 'With [Ivo](/authors/ivó/).'),
      'content/authors/nell/_index.md': page('title: Nell Oduya\nuser_groups: [Crew]'),
      'content/authors/ivo/_index.md': page('title: Ivo Varga\nuser_groups: [Guests]', 'He sails.'),
    }),
  );
  expect(names(site)).toEqual(['Nell Oduya']);
  expect(site.news[0].body).toBe('With [Ivo](/more-authors/ivo/).');
});

test("what lies deep in a page's folder is no page", async () => {
  const { everything } = await moved(
    withWidget('widget: pages', '', {
      'content/post/talk/index.md': page('title: Talk\ndate: 2024-01-02', 'Knots.'),
      'content/post/talk/lib/slides/README.md': page('title: Secret\ndate: 2024-01-02', 'Secret.'),
      'content/post/talk/lib/index.html': page('title: Secret\ndate: 2024-01-02', 'Secret.'),
    }),
  );
  expect(everything).toContain('Talk');
  expect(everything).not.toContain('Secret');
});

test.each([
  [
    'widget: slider\ncontent: { slides: [{ title: Our work, link: { text: Donate, url: "https://give.test/" } }] }',
    '',
    '### Our work\n\n[Donate](https://give.test/)',
  ],
  [
    'widget: blank',
    String.raw`{{% cta cta_link="https://give.test/" cta_text="<i class=\"fas\"></i> Donate" %}}`,
    '[Donate](https://give.test/)',
  ],
])('a button keeps its words: %s', async (front, body, text) => {
  expect(await homeOf(withWidget('', '', { 'content/home/part.md': page(front, body) }))).toBe(text);
});

test('events keep their speakers and places, newest first though one has no date', async () => {
  const event = (title, more) => page(`title: ${title}\n${more}`);
  const { read } = await moved(
    withWidget('widget: blank', 'menus.main = [{ name = "Talks", url = "event" }]', {
      'content/authors/admin/_index.md': page('title: Nell Oduya'),
      'content/event/a/index.md': event(
        'Knots',
        'date: 2020-01-02\nlocation: Online\nauthors: [admin, Ivo Varga, gone]',
      ),
      'content/event/b/index.md': event('Bends', ''),
      'content/event/c/index.md': event('Splices', 'date: 2024-01-02'),
    }),
  );
  expect(read('content/pages/event.mdx').body.match(/Knots|Bends|Splices/g)).toEqual(['Splices', 'Knots', 'Bends']);
  expect(read('content/pages/event/a.mdx').body).toBe('Location: Online\n\n2 January 2020\n\nNell Oduya, Ivo Varga');
});

test("blogdown's pages come, and a member keeps their name beside the sample's", async () => {
  const site = await moved(
    withWidget('widget: people\ncontent: { user_groups: [Crew] }', '', {
      'content/home/news.md': page('widget: pages'),
      'content/home/tags.md': page('widget: tag_cloud\ntitle: Topics\nsubtitle: All of them'),
      'content/post/r/index.en.Rmd': page('title: In R\ndate: 2024-03-01', 'Secret source.'),
      'content/post/r/index.en.html': page('title: In R\ndate: 2024-03-01', '<p>Plots.</p>'),
      'content/authors/admin/_index.md': page(
        'title: Nell Oduya\nfirst_name: Nelson\nlast_name: Bighetti\nuser_groups: [Crew]',
      ),
    }),
  );
  expect(site.news).toContainEqual({ date: '2024-03-01', title: 'In R', body: 'Plots.' });
  expect(names(site)).toEqual(['Nell Oduya']);
  expect(site.everything).not.toMatch(/Secret|Topics/);
});

test("a table comes from the CSV beside its page, and a biography's picture from its profile", async () => {
  const { read } = await moved(
    withWidget('widget: about', 'menus.main = [{ name = "Prizes", url = "prizes" }]', {
      'content/authors/admin/_index.md': page('title: Rope Lab', 'We study knots. ![](us.svg)'),
      'content/authors/admin/us.svg': PICTURE,
      'content/prizes/index.md': page('title: Prizes', '{{< table path="all.csv" >}}'),
      'content/prizes/all.csv': 'Year,Prize\n2024,"Knots, <b>"\n',
    }),
  );
  expect(read('content/pages/prizes.mdx').body).toBe('| Year | Prize |\n| --- | --- |\n| 2024 | Knots, \\<b> |');
  expect(read('content/pages/index.mdx').body).toBe('We study knots. ![](/authors/admin/us.svg)');
});

test.each([1, 2])('a page that lists one of %i projects shows no other', async (count) => {
  const portfolio = (filters) => `type: landing\nsections: [{ block: portfolio, content: { filters: ${filters} } }]`;
  const { written, redirects } = await moved({
    'hugo.yaml': 'menus: { main: [{ name: Projects, url: projects }, { name: Kit, url: kit }] }',
    'content/projects.md': page(`title: Projects\n${portfolio('{}')}`),
    'content/kit.md': page(`title: Kit\n${portfolio('{ tags: [kit] }')}`),
    'content/project/fid/index.md': page('title: Fid\ntags: [kit]\ndate: 2020-01-02\nsummary: It splices rope.'),
    ...(count > 1 && { 'content/project/wet/index.md': page('title: Wet rope') }),
  });
  expect(written['content/pages/kit.mdx']?.split('---\n')[2].trim() ?? redirects['/kit/']).toBe(
    count > 1 ? '### [Fid](/projects/fid/)\n\nIt splices rope.' : '/projects/',
  );
});

test('a block titled News holds news, whatever its folder, and a widget may have a folder of its own', async () => {
  const site = await moved(
    withWidget('widget: pages\ntitle: News\ncontent: { page_type: talk }', 'baseURL = "rope.test"', {
      'content/talk/won/index.md': page('title: We won\ndate: 2024-02-03', 'A prize.'),
      'content/home/aims/index.md': page('weight: 1', 'We study knots.'),
    }),
  );
  expect(site.news).toMatchObject([{ title: 'We won' }]);
  expect(site.read('content/pages/index.mdx').body).toBe('We study knots.');
  expect(site.settings.url).toBe('https://rope.test');
});

test('citations on lines of their own are each in full', async () => {
  const { news } = await moved(
    withWidget('widget: pages', '', {
      'content/home/papers.md': page('widget: publications'),
      'content/post/one.md': page(
        'title: One\ndate: 2024-01-02',
        '{{< cite page="/publication/a" >}}\n{{< cite page="/publication/b" >}}',
      ),
      'content/publication/a/index.md': page('title: Knots that hold\nauthors: [Nell Oduya]\ndate: 2020-01-01'),
      'content/publication/b/index.md': page('title: Lines that part\nauthors: [Ivo Varga]\ndate: 2021-01-01'),
    }),
  );
  expect(news[0].body).toMatch(/^<Cite paper="\w+" full \/>\n\n<Cite paper="\w+" full \/>$/);
});

test('a portrait is found in any case, and a post may have a banner', async () => {
  const blocks = '[{ block: people, content: { user_groups: [Staff] } }, { block: collection }]';
  const { people, news } = await moved(
    hugo({
      'content/_index.md': page(`sections: ${blocks}`),
      'content/authors/nell/_index.md': page('{ title: Nell Oduya, user_groups: [Staff] }'),
      'content/authors/nell/Avatar.svg': PICTURE,
      'content/post/a.md': page('{ title: Knots, date: 2024-01-02, header: { image: dock.svg } }', 'We tied.'),
      'static/img/dock.svg': PICTURE,
    }),
  );
  expect([people[0].photo, news[0].image]).toEqual(['nell-oduya.svg', 'a.svg']);
});

test('a landing page shows none of the widgets that came before it', async () => {
  const { everything } = await moved(
    hugo({
      'content/_index.md': page('{ type: landing, sections: [{ block: markdown, content: { text: New words. } }] }'),
      'content/home/welcome.md': page('widget: blank', 'Old words.'),
    }),
  );
  expect(everything).toContain('New words.');
  expect(everything).not.toContain('Old words.');
});

test('equipment that is kept among the projects stays on its page', async () => {
  const block = (title, tag): string =>
    `{ block: portfolio, content: { title: '<div>${title}</div>', filters: { tags: [${tag}] } } }`;
  const site = await moved(
    hugo({
      'content/_index.md': page(`sections: [${block('Nets', 'net')}, ${block('Knots', 'knot')}]`, '[Kit](/equipment/)'),
      'content/equipment/index.md': page(`{ title: Kit, sections: [${block('Ours', 'kit')}] }`),
      'content/project/a/index.md': page('{ title: Wet nets, tags: [net] }', 'They tear.'),
      'content/project/b/index.md': page('{ title: Wet knots, tags: [knot] }', 'They slip.'),
      'content/project/c/index.md': page('{ title: The winch, tags: [kit] }', 'It pulls.'),
    }),
  );
  expect(site.projects.map(({ group }) => group)).toEqual(['Nets', 'Knots']);
  expect(site.read('content/pages/equipment.mdx').body).toContain('[The winch](/project/c/)');
});

test.each([
  ['date_end: 2024-05-17T15:00:00Z', '17 May 2024 13:00 – 15:00'],
  ['date_end: 2024-05-19T15:00:00Z\nall_day: true', '17 May 2024 – 19 May 2024'],
  ['address: { street: 1 Quay Road, city: Hull }', '17 May 2024 13:00\n\n1 Quay Road, Hull'],
])('an event keeps its time and place: %s', async (front, text) => {
  const { read } = await moved(
    hugo({
      'content/_index.md': page('title: Home', '[Talk](/event/a/)'),
      'content/event/a/index.md': page(`title: On knots\ndate: 2024-05-17T13:00:00Z\n${front}`, 'Come.'),
    }),
  );
  expect(read('content/pages/event/a.mdx').body).toBe(`${text}\n\nCome.`);
});

test('a section may be named in Spanish', async () => {
  const { projects } = await moved(
    hugo({
      'content/_index.md': page('title: Inicio', '[Proyectos](/proyectos/)'),
      'content/proyectos/a/index.md': page('title: Cabos mojados', 'Resbalan.'),
    }),
  );
  expect(projects).toMatchObject([{ title: 'Cabos mojados' }]);
});

test.each([
  ['{{< staticref "https://harbour.test/" "newtab" >}}Harbour{{< /staticref >}}', '[Harbour](https://harbour.test/)'],
  ['{{< table src="kit.csv" >}}', '| Tool |\n| --- |\n| Fid |'],
])('the shortcode %s is read', async (body, text) => {
  const { read } = await moved(
    hugo({ 'content/_index.md': page('title: Home', body), 'content/kit.csv': 'Tool\nFid' }),
  );
  expect(read('content/pages/index.mdx').body).toBe(text);
});

test('tools and courses that have profiles are no members', async () => {
  const site = await moved(
    hugo({
      'content/_index.md': page(`sections:
  - { block: people, content: { user_groups: [Students, Tools] } }
  - { block: about, content: { username: course } }`),
      'content/authors/nell/_index.md': page('title: Nell Oduya\nuser_groups: [Students]'),
      'content/authors/tool/_index.md': page('title: Knot Checker\nuser_groups: [Tools]', 'It checks knots.'),
      'content/authors/course/_index.md': page('title: Introduction to the Theory of Knots', 'It has ten lectures.'),
    }),
  );
  expect(site.people.map(({ name }) => name)).toEqual(['Nell Oduya']);
  expect(site.everything).toMatch(/It checks knots/);
  expect(site.everything).toMatch(/It has ten lectures/);
});

test('the groups on a page of collaborators are collaborators', async () => {
  const { people } = await moved({
    'hugo.yaml': 'menus: { main: [{ name: Friends, url: friends }] }',
    'content/friends/index.md': page(
      'title: Collaborators\nsections: [{ block: people, content: { user_groups: [Industry] } }]',
    ),
    'content/authors/nell/_index.md': page('title: Nell Oduya\nuser_groups: [Industry]'),
  });
  expect(people).toMatchObject([{ status: 'collaborator', group: 'Industry' }]);
});

const withProfile = (front, files) =>
  moved({
    'hugo.yaml': 'title: Rope Lab',
    'content/_index.md': page(
      'sections: [{ block: people, content: { user_groups: [Crew] } }]',
      '{{% mention "Nell Oduya" %}}',
    ),
    'content/authors/Nell-Oduya/_index.md': page(`title: Nell Oduya\nuser_groups: [Crew]\n${front}`),
    ...files,
  });

test('a mention finds a profile by its name', async () => {
  expect((await withProfile('', {})).read('content/pages/index.mdx').body).toContain(
    '[Nell Oduya](/authors/nell-oduya/)',
  );
});

test.each([
  [
    '{{ with $person.career }}{{ range .posts }}{{ .post }}, {{ .year }}{{ end }}{{ end }}',
    '## Career\n\n-   Rigger, 2010 - 2015',
  ],
  ['{{ $person.role }}', ''],
])(
  "a profile's list of posts comes if the lab's layout printed it, and is reported if not: %s",
  async (layout, body) => {
    const { people, omissions } = await withProfile('career: { posts: [{ post: Rigger, year: 2010 - 2015 }] }', {
      'layouts/partials/widgets/about.html': layout,
    });
    expect(people).toEqual([{ name: 'Nell Oduya', group: 'Crew', order: 10, body }]);
    expect(omissions.some(({ what }) => what?.includes('career'))).toBe(!body);
  },
);

test('a course that is kept as a profile is no member', async () => {
  const { people } = await withProfile('', {
    'hugo.yaml': 'title: Rope Lab\nmenus: { main: [{ name: Course, url: course }] }',
    'content/course/index.md': page('sections: [{ block: about.biography, content: { username: knots } }]'),
    'content/authors/knots/_index.md': page('title: Knot Theory\nuser_groups: [Courses]', 'A first course.'),
  });
  expect(people).toMatchObject([{ name: 'Nell Oduya' }]);
});

test("a layout for a folder's list says nothing of what its pages show", async () => {
  const { read } = await withProfile('', {
    'hugo.yaml': 'title: Rope Lab\nmenus: { main: [{ name: Teaching, url: teaching }] }',
    'layouts/teaching/list.html': '{{ range .Pages }}{{ .Title }}{{ end }}',
    'content/teaching/knots/index.md': page(
      'title: Knots\nlinks: [{ name: Enrol, url: "https://rope.test/k" }]',
      'A course.',
    ),
  });
  expect(read('content/pages/teaching/knots.mdx').body).toContain('[Enrol](https://rope.test/k)');
});

test("a profile's layout that hands over to the theme's shows what the theme does", async () => {
  const { people } = await withProfile('organizations: [{ name: Rope School }]', {
    'layouts/authors/list.html': '{{ $widget := "blocks/v1/about.html" }}{{ partial $widget . }}',
  });
  expect(people).toMatchObject([{ body: 'Rope School' }]);
});

test('a post that was held keeps its employer and its years', async () => {
  const posts = `[{ title: Rigger, company: Ropewalk, location: Leith, date_start: 2017-04-01, date_end: "" },
  { title: Cadet, company: Dock School, date_start: 2010-01-01, date_end: 2012-06-01 }]`;
  expect(await homeOf(withWidget(`widget: experience\nexperience: ${posts}`))).toBe(
    '### Rigger\n\nRopewalk, Leith, 2017–\n\n### Cadet\n\nDock School, 2010–2012',
  );
});

test("a lab's own layout of the home page gives what is surely in it, and the posts that it lists", async () => {
  const site = await moved(
    hugo({
      'content/post/one.md': page('title: One\ndate: 2024-01-02', 'Knots.'),
      'layouts/index.html': `{{ define "main" }}<p>{{ .Site.Title }} ties knots.</p><p>We are {{ len .Pages }}.</p>
        {{ if .Params.shows }}<p>A secret plan</p>{{ end }}
        <div {{ if not .Site.Params.shows }}hidden{{ end }}><p>A secret banner</p></div>
        {{ if .Site.Params.shows }}{{ range where .Site.RegularPages "Section" "project" }}{{ .Title }}{{ end }}{{ end }}
        {{ range where .Site.RegularPages "Type" "project" }}{{ if not (.Param "internal") }}{{ .Title }}{{ end }}{{ end }}
        {{ len (where .Site.RegularPages "Section" "project") }}
        <h2>Latest posts</h2>{{ range first 5 (where .Site.RegularPages "Section" "post") }}{{ .Title }}{{ end }}{{ end }}
        {{ define "old" }}<p>A secret past</p>{{ end }}`,
      'content/project/plan.md': page('title: A secret project'),
    }),
  );
  expect(site.read('content/pages/index.mdx').body).toBe('Rope Lab ties knots.');
  expect(site.news).toMatchObject([{ title: 'One' }]);
  expect(site.everything).not.toContain('secret');
});

test.each([
  ['a widget of text, copied from one that lists projects', 'widget: blank\ncontent: { page_type: project }', {}],
  [
    'a block of a page whose type shows none',
    'widget: blank',
    {
      'content/_index.md': page('{ type: other, sections: [{ block: portfolio }] }', 'Welcome.'),
    },
  ],
])('%s lists nothing', async (_name, widget, files) => {
  const site = await moved(
    withWidget(widget, OLDER_THEME, {
      'content/home/text.md': page('widget: blank', 'Welcome.'),
      ...files,
      'content/project/plan.md': page('title: A secret plan'),
    }),
  );
  expect(site.everything).not.toContain('secret');
});

test("a type's own layout shows the blocks that it names", async () => {
  const block = (text) => `{ block: markdown, content: { text: ${text} } }`;
  const files = {
    'content/_index.md': page(`{ type: front, hero: ${block('We tie.')}, spare: ${block('A secret.')} }`),
    'layouts/partials/front.html': '{{ $hero := .Params.hero }}{{ $hero.content.text }}',
  };
  expect(await homeOf({ 'config.toml': OLDER_THEME, ...files })).toBe('We tie.');
});

test('a title in markup still says that talks are news, and years divide the group before them', async () => {
  const { news, people } = await moved(
    withWidget('widget: pages\ntitle: <center>News</center><br>\ncontent: { page_type: talk }', '', {
      'content/talk/prize.md': page('title: A prize\ndate: 2024-01-02'),
      'content/home/people.md': page('widget: people\ncontent: { user_groups: [Past Visitors, "2019"] }'),
      'content/authors/nell/_index.md': page('title: Nell Oduya\nuser_groups: ["2019"]'),
    }),
  );
  expect(news).toMatchObject([{ date: '2024-01-02' }]);
  expect(people).toMatchObject([{ status: 'alumni' }]);
});

test.each([
  ['first_name: Xiaoming\nlast_name: Wang', 'Xiaoming Wang (王小明)'],
  ['first_name: Alice\nlast_name: Wu', '王小明'],
])('a name in characters stays on show: %j', async (parts, name) => {
  const files = { 'content/authors/w/_index.md': page(`title: 王小明\nuser_groups: [Staff]\n${parts}`) };
  expect(names(await moved(withWidget('widget: people\ncontent: { user_groups: [Staff] }', '', files)))).toEqual([
    name,
  ]);
});

test('the page of an empty folder is no project', async () => {
  const { projects } = await moved(
    hugo({
      'content/projects/knots.md': page('title: Wet knots', 'On knots.'),
      'content/projects/past/_index.md': page('title: Earlier work'),
      'content/projects/splice/_index.md': page('title: Splice\nurl_code: https://rope.test/splice'),
    }),
  );
  expect(projects.map(({ title }) => title)).toEqual(['Wet knots', 'Splice']);
});

test('a stray indent before the first key costs no other', async () => {
  const { projects } = await moved(
    hugo({ 'content/projects/knots.md': page('  title: Wet knots\nsummary: They slip.') }),
  );
  expect(projects).toMatchObject([{ title: 'Wet knots', summary: 'They slip.' }]);
});

test('a summary that opens with a picture and a line break opens with no comma', async () => {
  const front = 'title: Wet knots\nsummary: <img src="a.svg"><br/>They slip.';
  expect((await moved(hugo({ 'content/projects/knots.md': page(front) }))).projects[0].summary).toBe('They slip.');
});

test('the text below the sections of a landing page was never on show', async () => {
  const front = 'title: Wet knots\ntype: landing\nsections: [{ block: markdown, content: { text: They slip. } }]';
  const { projects, everything, omissions } = await moved(
    hugo({ 'content/projects/knots.md': page(front, 'Secret.') }),
  );
  expect(projects).toMatchObject([{ body: 'They slip.' }]);
  expect(everything).not.toContain('Secret');
  expect(omissions).toMatchObject([{ file: 'content/projects/knots.md' }]);
});

test("a portfolio's cards show no dates", async () => {
  const { read } = await moved(
    hugo({
      'content/_index.md': page('sections: [{ block: portfolio, content: { filters: { folders: [software] } } }]'),
      'content/software/splice.md': page('title: Splice\ndate: 2020-01-01\nsummary: It joins rope.'),
    }),
  );
  expect(read('content/pages/index.mdx').body).toMatch(/Splice.*\s+It joins rope\.$/);
});

test("a post's subtitle keeps its links, and its administrator is no author", async () => {
  const subtitle = '[Read it {{< icon name="file" >}}](https://rope.test/wet) today';
  const { news } = await moved(
    hugo({
      'content/_index.md': page('sections: [{ block: collection }]'),
      'content/post/wet.md': page(
        `title: Wet\ndate: 2020-01-01\nauthors: [Administrator]\nsubtitle: '${subtitle}'`,
        'Out.',
      ),
    }),
  );
  expect(news).toEqual([{ date: '2020-01-01', title: 'Wet', body: 'Out.\n\n[Read it](https://rope.test/wet) today' }]);
});

test.each([
  ['', ['Nell Oduya']],
  ['draft: true', undefined],
])("a profile's English name is its alias, if it was published: %s", async (draft, aliases) => {
  const { people } = await moved({
    'hugo.yaml': 'title: Rope Lab\ndefaultContentLanguage: ru',
    'content/ru/_index.md': page('sections: [{ block: people, content: { user_groups: [Все] } }]'),
    'content/ru/authors/nell/_index.md': page('title: Нелли Одуя\nuser_groups: [Все]'),
    'content/en/authors/nell/_index.md': page(`title: Nell Oduya\n${draft}`),
  });
  expect(people.map((person) => [person.name, person.aliases])).toEqual([['Нелли Одуя', aliases]]);
});

test("the BibTeX behind a lab's own button is the paper's, and ties a short name to the long one", async () => {
  const { works, people } = await moved(
    hugo({
      'content/_index.md': page('sections: [{ block: about }, { block: featured }]'),
      'content/authors/admin/_index.md': page('title: Quill Oduya'),
      'content/publication/wet/index.md': page(
        'title: Wet rope\nauthors: [admin]\nlinks: [{ name: Cite, url: own.bib }]',
      ),
      'content/publication/wet/own.bib': '@article{wet, title={Wet rope}, author={Oduya, Quillon}, volume={7}}',
    }),
  );
  expect(works.map(({ facts }) => [facts.volume, facts.links ?? []])).toEqual([['7', []]]);
  expect(people[0].aliases).toEqual(['Quillon Oduya']);
});

test.each([
  ['menu: main', ['Knots']],
  ['menus: [main, footer]', ['Knots']],
  ['menu:\n  main:', ['Knots']],
  ['menu: { main: { name: Hitches } }', ['Hitches']],
  ['menu: main\nheadless: true', []],
  ['menu: main\n_build: { render: never }', []],
  ['menu: { manual: { weight: 1 } }', []],
])('a page may put itself in the menu by %j', async (front, labels) => {
  const { settings } = await moved(
    withWidget('widget: contact\ncontent: { phone: "555 0100" }', '', {
      'content/knots.md': page(`title: Knots\n${front}`, 'We tie.'),
    }),
  );
  expect((settings.navigation ?? []).map(({ label }) => label)).toEqual(labels);
});

test.each([
  ['projects', true],
  ['custom', false],
])('whether an old widget of %s lists its folder: %s', async (widget, isListed) => {
  const site = withWidget(`widget: ${widget}\nfolder: software\nsubtitle: Our tools`, '', {
    'content/software/a.md': page('title: Knotter', 'It ties.'),
  });
  expect((await moved(site)).everything.includes('It ties.')).toBe(isListed);
});

test('a vacancy is known by its title, whatever its name', async () => {
  const site = withWidget('widget: people\ncontent: { user_groups: [Staff] }', '', {
    'content/authors/a/_index.md': page(
      'title: We Need You\nfirst_name: Robin\nlast_name: Future\nuser_groups: [Staff]',
    ),
    'content/authors/b/_index.md': page('title: Nell Oduya\nuser_groups: [Staff]'),
  });
  expect((await moved(site)).people).toMatchObject([{ name: 'Nell Oduya' }]);
});

test("a profile is named by its title, where the parts of a name are another's", async () => {
  const site = withWidget('widget: people\ncontent: { user_groups: [Staff] }', '', {
    'content/authors/a/_index.md': page('title: Ivo Varga\nfirst_name: Nell\nlast_name: Oduya\nuser_groups: [Staff]'),
  });
  expect((await moved(site)).people).toMatchObject([{ name: 'Ivo Varga' }]);
});

test('the folder of settings overrules a leftover file', async () => {
  const { settings } = await moved({
    'hugo.toml': 'title = "My New Hugo Site"',
    'config/_default/hugo.yaml': 'title: Rope Lab',
    'content/_index.md': page('', 'Hello.'),
  });
  expect(settings.title).toBe('Rope Lab');
});

test.each([
  ['{{ .Params.avatar_filename }}', 'nell-oduya.svg'],
  ['{{ .Title }}', undefined],
])('a portrait of any name comes if a layout reads its field: %s', async (layout, photo) => {
  const site = withWidget('widget: people\ncontent: { user_groups: [Staff] }', '', {
    'layouts/partials/portrait.html': layout,
    'content/authors/a/_index.md': page('title: Nell Oduya\navatar_filename: img_1.svg\nuser_groups: [Staff]'),
    'content/authors/a/img_1.svg': PICTURE,
  });
  expect((await moved(site)).people[0].photo).toBe(photo);
});

test("a key of Hugo's front matter is read in any case, and a name in its menus and groups as HTML", async () => {
  const { people, settings, everything } = await moved({
    'hugo.yaml': 'title: Rope Lab\nmenus: { main: [{ name: "<b>Team</b>", url: team }] }',
    'content/team/index.md': page('sections: [{ block: people, content: { user_groups: ["<b>Staff</b>"] } }]'),
    'content/authors/nell/_index.md': page('Title: Nell Oduya\nuser_groups: ["<b>Staff</b>"]'),
    'content/authors/sam/_index.md': page('title: Sam Secret\nDraft: true\nuser_groups: ["<b>Staff</b>"]'),
    'content/authors/sue/_index.md': page('title: Sue Secret\nexpirydate: 2020-01-01\nuser_groups: ["<b>Staff</b>"]'),
  });
  expect(people).toMatchObject([{ name: 'Nell Oduya', group: 'Staff' }]);
  expect(JSON.stringify(settings)).not.toContain('<b>');
  expect(everything).not.toContain('Secret');
});

test("a block's button is a link, whatever its fields are called", async () => {
  const { news } = await moved({
    'hugo.yaml': 'title: Rope Lab',
    'content/_index.md': page('sections: [{ block: own, content: { archive_link: /post/, archive_text: All } }]'),
    'content/post/a.md': page('title: We moved\ndate: 2024-01-02', 'To the quay.'),
  });
  expect(news).toMatchObject([{ title: 'We moved' }]);
});

test('accomplishments that are headed as news are news', async () => {
  const items = '[{ title: Nell won a prize, date_start: 2024-03-02 }, { title: We moved, date_start: 2023-01-09 }]';
  const { news } = await moved({
    'hugo.yaml': 'title: Rope Lab',
    'content/_index.md': page(`sections: [{ block: accomplishments, content: { title: Lab News, items: ${items} } }]`),
  });
  expect(news).toMatchObject([{ date: '2024-03', body: 'Nell won a prize' }, { date: '2023-01' }]);
});

test("each theme's papers stay under its own text", async () => {
  const theme = (tag) =>
    `{ block: markdown, content: { text: On ${tag}. } }, { block: collection, content: { filters: { folders: [publication], tag: ${tag} } } }`;
  const paper = (tag) => page(`title: All about ${tag}\nauthors: [Nell Oduya]\ndate: 2020-01-02\ntags: [${tag}]`);
  const { read, works } = await moved({
    'hugo.yaml': 'title: Rope Lab\nmenus: { main: [{ name: Themes, url: themes }] }',
    'content/themes/index.md': page(`title: Themes\nsections: [${theme('bends')}, ${theme('hitches')}]`),
    'content/publication/a/index.md': paper('bends'),
    'content/publication/b/index.md': paper('hitches'),
  });
  expect(works).toHaveLength(2);
  expect(read('content/pages/themes.mdx').body).toMatch(/^On bends\.\s+<Cite.*bends.*\s+On hitches\.\s+<Cite.*$/);
});

test('a typed alumnus gets the profile that their name links to', async () => {
  const { people, written } = await moved({
    'hugo.yaml': 'title: Rope Lab\nmenus: { main: [{ name: Team, url: team }, { name: Alumni, url: past/alumni }] }',
    'content/team/index.md': page('sections: [{ block: people, content: { user_groups: [Staff] } }]'),
    'content/past/alumni/index.md': page('title: More', '[Nell Oduya](/authors/nell/)'),
    'content/alumni.md': page('title: Alumni', '- [Nell Oduya](/authors/nell/), postdoc\n- Otto Lind, postdoc'),
    'content/_index.md': page('title: Home', '[Alumni](/alumni/)'),
    'content/authors/ivo/_index.md': page('title: Ivo Wu\nuser_groups: [Staff]'),
    'content/authors/nell/_index.md': page('title: Oduya Nell\nuser_groups: [Alumni]', 'She ties.'),
    'content/authors/nell/avatar.svg': PICTURE,
  });
  expect(people).toContainEqual(
    expect.objectContaining({ name: 'Nell Oduya', role: 'postdoc', photo: 'nell-oduya.svg', body: 'She ties.' }),
  );
  expect(Object.keys(written).join()).not.toMatch(/pages\/[^,]*nell/);
});

test("a member's page of widgets is one person with the profile that it shows", async () => {
  const { people } = await moved({
    'hugo.yaml': 'title: Rope Lab\nmenus: { main: [{ name: Nell, url: staff/nell }] }',
    'content/staff/nell/index.md': page('type: widget_page\ntitle: Nellie Oduya'),
    'content/staff/nell/about.md': page('widget: about\nauthor: nell'),
    'content/authors/nell/_index.md': page('title: Nell Oduya\nrole: Rigger', 'She ties.'),
  });
  expect(people).toMatchObject([{ name: 'Nell Oduya', role: 'Rigger', body: 'She ties.' }]);
});

test("a category's page cites its papers", async () => {
  const paper = (title, front = '') => page(`title: ${title}\nauthors: [Nell Oduya]\ndate: 2020-01-02\n${front}`);
  const { read } = await moved({
    'hugo.yaml': 'menus: { main: [{ name: Papers, url: publication }, { name: Code, url: categories/code }] }',
    'content/categories/code/_index.md': page('title: Code'),
    'content/publication/a/index.md': paper('Bends', 'categories: [Code]'),
    'content/publication/b/index.md': paper('Hitches'),
  });
  expect(read('content/pages/categories/code.mdx').body).toMatch(/^<Cite paper="[^"]*bends" full \/>$/);
});

test('a portfolio of research holds projects, and a relref finds one by its folder', async () => {
  const blocks = `[{ block: portfolio, content: { title: Research, page_type: themes } },
    { block: markdown, content: { text: '[Tar]({{< relref "/themes/a" >}})' } }]`;
  const { projects, read } = await moved({
    'hugo.yaml': 'title: Rope Lab',
    'content/_index.md': page(`sections: ${blocks}`),
    'content/themes/a/index.md': page('title: Tar\nslug: tar', 'We tar.'),
  });
  expect(projects).toMatchObject([{ title: 'Tar' }]);
  expect(read('content/pages/index.mdx').body).toContain('[Tar](/projects/a/)');
});

test("a portfolio of members has its buttons for groups, and a card's line for a role", async () => {
  const buttons = '[{ name: All, tag: C }, { name: Faculty, tag: F }, { name: Alumni, tag: A }]';
  const { people } = await moved({
    'hugo.yaml': 'title: Rope Lab',
    'content/_index.md': page(`sections: [{ block: portfolio, content: { page_type: members, buttons: ${buttons} } }]`),
    'content/members/a/index.md': page('title: Nell Oduya\nsummary: Professor\ntags: [C, F]'),
    'content/members/b/index.md': page('title: Ivo Wu\ntags: [F, A]'),
  });
  expect(people).toMatchObject([{ group: 'Faculty', role: 'Professor' }, { status: 'alumni' }]);
});

test('a widget of people lists no projects, whatever settings it was copied with', async () => {
  const files = { 'content/project/tar/index.md': page('title: Tar', 'We tar.') };
  const { projects } = await moved(
    withWidget('widget: people\ncontent: { page_type: project }', '', {
      ...files,
      'content/home/us.md': page('widget: blank', 'We tie.'),
    }),
  );
  expect(projects).toEqual([]);
});

test('the teachers of a course are no members, and `active` does not switch its page off', async () => {
  const site = await moved(
    withWidget('widget: blank\ntitle: Teaching', '', {
      'content/home/link.md': page('widget: blank', '[Knots](/classes/knots/)'),
      'content/classes/knots/index.md': page('title: Knots\ntype: widget_page\nactive: false'),
      'content/classes/knots/staff.md': page('widget: people\ncontent: { user_groups: [Lecturers] }'),
      'content/authors/ivo/_index.md': page('title: Ivo Wu\nuser_groups: [Lecturers]'),
    }),
  );
  expect(site.people).toEqual([]);
  expect(site.read('content/pages/classes/knots.mdx').body).toContain('Ivo Wu');
});

test.each([
  [
    ['nell', 'ivo'],
    ['Nell Oduya', 'Ivo Wu'],
  ],
  [['nell'], ['Nell Oduya', 'Ada Birch', 'Ivo Wu']],
])('a dropdown that names most pages of a folder shows only those: %s', async (named, expected) => {
  const children = named.map((id) => `{ name: ${id}, parent: Staff, url: /staff/${id}/ }`);
  const site = await moved({
    'hugo.yaml': `title: Rope Lab\nmenus: { main: [{ name: Staff, url: /staff/ }, ${children}] }`,
    'content/staff/nell/index.md': page('title: Nell Oduya'),
    'content/staff/ivo/index.md': page('title: Ivo Wu'),
    'content/staff/ada/index.md': page('title: Ada Birch'),
  });
  expect(names(site)).toEqual(expected);
});

test("a lab's own block lists its data", async () => {
  const { people } = await moved({
    'hugo.yaml': 'title: Rope Lab',
    'content/_index.md': page('type: landing\nsections: [{ block: alumni }]'),
    'layouts/partials/blocks/alumni.html': '{{ range site.Data.alumni }}<h2>{{ .title }}</h2>{{ end }}',
    'data/alumni.yaml': '[{ title: Ivo Wu, email: ivo@rope.test }]',
  });
  expect(people).toEqual([{ name: 'Ivo Wu', status: 'alumni', order: 10, body: '' }]);
});

test('a shortcode of plain HTML keeps its place in a sentence', async () => {
  const files = {
    'content/home/part.md': page('widget: blank', '{{< us >}} is a team of riggers.'),
    'layouts/shortcodes/us.html': '<a href="https://rope.test/">ROPE</a>\n',
  };
  expect(await homeOf(withWidget('', '', files))).toBe('[ROPE](https://rope.test/) is a team of riggers.');
});

test('the links in the title of a dated item stay links', async () => {
  const files = {
    'content/talk/one.md': page(`title: 'Accepted at <a href="https://knots.test/">KNOTS</a>'\ndate: 2024-03-05`),
  };
  const { news } = await moved(withWidget('widget: pages\ntitle: News\ncontent: { page_type: talk }', '', files));
  expect(news).toMatchObject([{ body: 'Accepted at [KNOTS](https://knots.test/)' }]);
});

test.each(['{{ len site.Data.staff }}', '{{ range first 1 site.Data.staff }}{{ .name }}{{ end }}'])(
  "a lab's own block that shows only a part of its data brings none: %s",
  async (layout) => {
    const { people } = await moved({
      'hugo.yaml': 'title: Rope Lab',
      'content/_index.md': page('type: landing\nsections: [{ block: staff, content: { text: We tie. } }]'),
      'layouts/partials/blocks/staff.html': layout,
      'data/staff.yaml': '[{ name: Ivo Wu }, { name: Ada Birch }]',
    });
    expect(people).toEqual([]);
  },
);

test("a post may be HTML with front matter, and its widget's subtitle goes with the list", async () => {
  const files = {
    'content/post/two.html': page('title: Two\ndate: 2024-02-03', '<p>Bends.</p>'),
    'content/home/us.md': page('widget: blank', 'We tie.'),
  };
  const site = await moved(withWidget('widget: pages\ntitle: Posts\nsubtitle: News, thoughts, etc.', '', files));
  expect(site.news.map(({ body }) => body)).toEqual(['Knots.', 'Bends.']);
  expect(site.read('content/pages/index.mdx').body).toBe('We tie.');
});

test('a shortcode may put its parameter into an address', async () => {
  const files = {
    'content/home/part.md': page('widget: blank', 'See [the poster]({{< resource url="/poster.pdf" >}}).'),
    'layouts/shortcodes/resource.html': '{{ .Site.BaseURL }}{{ .Get "url" }}',
    'static/poster.pdf': '%PDF',
  };
  expect(await homeOf(withWidget('', '', files))).toBe('See [the poster](/poster.pdf).');
});

test('an alumnus who collaborates is an alumnus, and a profile called "Alumni" is their list', async () => {
  const { people } = await moved(
    withWidget('widget: people\ncontent: { user_groups: [Collaborators, Alumni, Datasets] }', '', {
      'content/authors/ivo/_index.md': page('title: Ivo Wu\nuser_groups: [Alumni, Collaborators]'),
      'content/authors/tides/_index.md': page('title: Harbour Tides\nuser_groups: [Datasets]'),
      'content/authors/all/_index.md': page(
        'title: Alumni\nuser_groups: [Alumni]',
        '- Ada Birch, 2020\n- Ute Brandl, 2021',
      ),
    }),
  );
  expect(people.map(({ name, status }) => `${name} ${status}`).sort()).toEqual([
    'Ada Birch alumni',
    'Ivo Wu alumni',
    'Ute Brandl alumni',
  ]);
});

test("a block's title of alumni holds for all of its groups", async () => {
  const { people } = await moved(
    withWidget('widget: people\ntitle: Masters/Undergraduate Alumni\ncontent: { user_groups: [Thesis Grads] }', '', {
      'content/authors/ivo/_index.md': page('title: Ivo Wu\nuser_groups: [Thesis Grads]'),
    }),
  );
  expect(people).toMatchObject([{ status: 'alumni' }]);
});

test("a section's title tells projects from the people whom its folder names", async () => {
  const site = await moved({
    'hugo.yaml': 'menus: { main: [{ name: Postdoc, url: postdoc }] }',
    'content/postdoc/_index.md': page('title: Postdoc Research Projects'),
    'content/postdoc/ivo/index.md': page('title: Solving wet knots', 'We solve them.'),
  });
  expect([site.people, site.projects.map(({ title }) => title)]).toEqual([[], ['Solving wet knots']]);
});

test('an affiliation keeps its link, though the biography has its words', async () => {
  const { people } = await moved(
    hugo({
      'content/_index.md': page('sections: [{ block: people, content: { user_groups: [Staff] } }]'),
      'content/authors/nell/_index.md': page(
        'title: Nell Oduya\nuser_groups: [Staff]\norganizations: [{ name: Harbour College, url: "https://harbour.test/" }]',
        'She teaches at Harbour College.',
      ),
    }),
  );
  expect(people[0].body).toBe('[Harbour College](https://harbour.test/)\n\nShe teaches at Harbour College.');
});

test('a role in a field of its own stays whole, however long', async () => {
  const role =
    'The William R. Birchall and Margaret Elizabeth Birchall Distinguished University Professor of Rope Science';
  const { people } = await moved(
    hugo({
      'content/_index.md': page('sections: [{ block: people, content: { user_groups: [Staff] } }]'),
      'content/authors/nell/_index.md': page(`title: Nell Oduya\nuser_groups: [Staff]\nrole: ${role}`),
    }),
  );
  expect(people[0].role).toBe(role);
});
