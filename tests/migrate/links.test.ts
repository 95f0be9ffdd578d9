import { describe, expect, test } from 'vitest';
import { hugo, jekyll, moved, page } from './moving.ts';

const BIB = '@article{oduya20, title={On Rope Knots}, author={Nell Oduya}, journal={Rope Letters}, year=2020, FIELDS}';
const withBibtex = (fields, files = {}) =>
  jekyll('publications', '{% bibliography %}', {
    '_bibliography/references.bib': BIB.replace('FIELDS', fields),
    ...files,
  });
const PAPER = 'content/papers/on-rope-knots.mdx';

describe('a link to a part of its own page', () => {
  const guide = async (body) => {
    const site = await moved(jekyll('guide', body));
    return { ...site, body: site.read('content/pages/guide.mdx').body };
  };

  test.each([
    ['an id', '<h2 id="k">Tying knots</h2>', '## <span id="k" />Tying knots'],
    ['a named anchor', '## Tying knots <a name="k"></a>', '## Tying knots <span id="k" />'],
    ['a box around the heading that it names', '<div id="k">\n\n## Knots\n\n</div>', '## <span id="k" />Knots'],
    ["kramdown's id on the heading that it names", '## Knots {#k}', '## <span id="k" />Knots'],
  ])('keeps its target: %s', async (_name, target, expected) => {
    const { body } = await guide(`See [knots](#k).\n\n${target}\n\nPull.`);
    expect(body).toBe(`See [knots](#k).\n\n${expected}\n\nPull.`);
  });

  test('adds no second id to a heading that gets the same one anyway', async () => {
    const text = 'See [this](#dr-oduyas-knots).\n\n## Dr. Oduya’s knots\n\nPull.';
    expect((await guide(text)).body).toBe(text);
  });

  test('leads to a footnote and back', async () => {
    const { body } = await guide('Rope[^a] holds.\n\n[^a]: Mostly.');
    const targets = Array.from(body.matchAll(/\]\(#(.*?)\)/g), ([, id]) => id);
    expect(targets).toHaveLength(2);
    for (const id of targets) expect(body).toContain(`<span id="${id}" />`);
  });

  test('is reported, and becomes text, if there is no such part', async () => {
    const { body, omissions } = await guide('See [knots](#k).');
    expect(body).toBe('See knots.');
    expect(omissions).toContainEqual(expect.objectContaining({ file: 'guide.md', what: '#k' }));
  });
});

test.each([
  ['/publications#oduya20', '/papers/on-rope-knots/'],
  ['/publications#2020', '/papers/'],
  ['/guide.html#knots', '/guide/#knots'],
])('a link to %s leads to %s', async (link, expected) => {
  const site = await moved(
    withBibtex('', {
      'index.md': page('title: Home', `See [it](${link}).`),
      'guide.md': page('title: Guide', 'Pull.'),
    }),
  );
  expect(site.read('content/pages/index.mdx').body).toBe(`See [it](${expected}).`);
});

describe("a paper's link to a page of the site goes in its text", () => {
  test('from BibTeX, with all that a page of plain HTML needs', async () => {
    const site = await moved(
      withBibtex('website={../sites/knots}, blog={/guide.html}', {
        'guide.md': page('title: Guide', 'Pull.'),
        'sites/knots/index.html': '<script src="/shared/main.js"></script>',
        'shared/main.js': '',
      }),
    );
    expect(site.read(PAPER).body.split(' · ').sort()).toEqual([
      '[Blog](/guide/)',
      '[Website](/sites/knots/index.html)',
    ]);
    expect(site.written).toHaveProperty(['public/shared/main.js']);
  });

  test("from a HugoBlox page, but for one to the paper's own", async () => {
    const links = 'url_project: /project/sails/\nlinks: [{ name: Here, url: /publication/knots/ }]';
    const site = await moved(
      hugo({
        'content/_index.md': page('sections: [{ block: collection, content: { page_type: publication } }]'),
        'content/projects/_index.md': page('title: Projects', '[Sails](/project/sails/)'),
        'content/project/sails/index.md': page('title: Sails', 'We sail.'),
        'content/publication/knots/index.md': page(`title: On Rope Knots\nauthors: [Nell Oduya]\ndate: 2020\n${links}`),
      }),
    );
    expect(site.read(PAPER).body).toBe('[Project](/projects/sails/)');
  });
});

test("a post's citations of others' work get names, a year and a reference, and are no papers of the group", async () => {
  const site = await moved(
    withBibtex('', {
      'index.md': page(
        'title: Home\nbibliography: post.bib',
        'See <d-cite key="oduya20,varga99"></d-cite> and <d-cite key="varga99"></d-cite>.',
      ),
      'assets/bibliography/post.bib': `
        @book{varga99, title={Old {S}ails}, author={Ivo Varga and Tam M{\\"u}ller}, year=1999, publisher={Quay}}
        @book{uncited, title={Never Cited}, author={Ada Birch}, year=1990}`,
    }),
  );
  expect(site.read('content/pages/index.mdx').body.split('\n\n')).toEqual([
    'See (<Cite paper="oduya20" />; Varga & Müller, 1999) and (Varga & Müller, 1999).',
    '---',
    '-   Varga, I., & Müller, T. (1999). *Old Sails*. Quay.',
  ]);
  expect(site.works).toHaveLength(1);
});

describe("a host that the settings do not name is the site's own", () => {
  const linking = (...paths) =>
    moved(
      hugo({
        'content/_index.md': page('title: Home', paths.map((path) => `[Go](https://rope.test${path})`).join('\n\n')),
        ...Object.fromEntries(
          ['knot-guide', 'sail-guide', 'research', 'contact', 'about-us', 'our-team'].map((name) => [
            `content/${name}.md`,
            page(`title: ${name}`, `Also at <https://mirror.test/${name}/>.`),
          ]),
        ),
      }),
    );

  test("if its links lead to the site's pages, and not if each page links to its own copy there", async () => {
    const site = await linking('/knot-guide/', '/sail-guide/');
    expect(site.read('content/pages/index.mdx').body).toBe('[Go](/knot-guide/)\n\n[Go](/sail-guide/)');
    expect(site.read('content/pages/knot-guide.mdx').body).toContain('(https://mirror.test/knot-guide/)');
    expect(site.settings.url).toBe('https://rope.test');
  });

  test.each([
    ['any site has those pages', ['/research/', '/contact/', '/about-us/', '/our-team/']],
    ['as many lead elsewhere', ['/knot-guide/', '/sail-guide/', '/a-b/', '/c-d/']],
  ])('but not if %s', async (_name, paths) => {
    const site = await linking(...paths);
    expect(site.settings.url).toBeUndefined();
    expect(Object.keys(site.written).filter((path) => path.includes('pages/'))).toEqual(['content/pages/index.mdx']);
  });
});

test("a project's link by the site's own host brings its file", async () => {
  const site = await moved(
    jekyll('projects', '{% for p in site.data.projects %}{{ p }}{% endfor %}', {
      '_config.yml': 'url: https://rope.test',
      '_data/projects.yml': '- { title: Game, link: "https://rope.test/game/" }',
      'game/index.html': '<p>Play.</p>',
    }),
  );
  expect(site.written).toHaveProperty(['public/game/index.html']);
});

test.each([
  ['a file that the post does not name', 'assets/bibliography/drafts.bib', (entry) => entry],
  ['a comment', 'assets/bibliography/post.bib', (entry) => `@comment{${entry}}`],
])('a citation gets no reference from %s', async (_name, file, typed) => {
  const site = await moved(
    jekyll(
      'guide',
      'See <d-cite key="v"></d-cite>.',
      { [file]: typed('@book{v, title={Secret Sails}, year=1999}') },
      'bibliography: post.bib',
    ),
  );
  expect(site.everything).not.toContain('Secret');
});

test('a link to a block of code adds nothing to the code', async () => {
  const site = await moved(jekyll('guide', 'See [this](#k).\n\n<pre id="k"><code>tie()</code></pre>'));
  expect(site.read('content/pages/guide.mdx').body).toBe('See [this](#k).\n\n<span id="k" />\n\n```\ntie()\n```');
});

test("a PDF is its HugoBlox paper's though its name has another case than the folder's", async () => {
  const site = await moved(
    hugo({
      'content/_index.md': page('sections: [{ block: collection, content: { page_type: publication } }]'),
      'content/publication/knots/index.md': page('title: On Rope Knots\nauthors: [Nell Oduya]\ndate: 2020'),
      'content/publication/knots/Knots.pdf': '%PDF',
    }),
  );
  expect(site.written).toHaveProperty(['public/publication/knots/Knots.pdf']);
  expect(site.works[0].facts.links).toMatchObject([{ kind: 'pdf' }]);
});

test.each([
  [
    'only an icon is named after its site',
    '<a href="https://github.com/rope"><i class="fab"></i></a>',
    'See [GitHub](https://github.com/rope)',
  ],
  ['a hidden icon stays hidden', '<a class="d-none" href="https://github.com/rope"><i></i></a>', 'See'],
  ['an icon to share the old page goes', '<a href="https://twitter.com/intent/tweet?url=a"><i></i></a>', 'See'],
  ['nothing to see stays unseen', '<a href="https://github.com/rope"></a>', 'See'],
  [
    "a post's tag leads to the post",
    '{% twitter https://x.com/rope/status/1 %}',
    'See [Post on X](https://x.com/rope/status/1)',
  ],
])('a link with %s', async (_name, markup, expected) => {
  const site = await moved(jekyll('guide', `See ${markup}`));
  expect(site.read('content/pages/guide.mdx').body.replace(/\s+/g, ' ')).toBe(expected);
});

test("Hugo's icon may be a link, and an event may link to a picture", async () => {
  const site = await moved(
    hugo({
      'content/_index.md': page(
        'title: Home',
        '[{{< icon "download" >}}](https://quay.test/a.pdf) [Tour](/event/tour/)',
      ),
      'content/event/tour/index.md': page(
        'title: Tour\nlinks: [{ name: Poster, url: "https://quay.test/a.png" }]',
        'We walk.',
      ),
    }),
  );
  expect(site.read('content/pages/index.mdx').body).toContain('[quay.test](https://quay.test/a.pdf)');
  expect(site.read('content/pages/event/tour.mdx').body).toContain('[Poster](https://quay.test/a.png)');
});

test("a line of a member's education keeps its links", async () => {
  const { people } = await moved(
    jekyll('team', '{% for m in site.data.team %}{{ m.name }}<li>{{ m.education1 }}</li>{% endfor %}', {
      '_data/team.yml': '- name: Nell Oduya\n  education1: -PhD at <a href="https://quay.test/">Quay</a>',
    }),
  );
  expect(people[0].body).toBe('-   PhD at [Quay](https://quay.test/)');
});

test("a `cite` tag finds its reference in jekyll-scholar's own folder", async () => {
  const site = await moved(
    jekyll('guide', 'See {% cite v %}.', {
      '_config.yml': 'scholar: { source: ./assets/bib/ }',
      'assets/bib/all.bib': '@book{v, title={Sails}, author={Ivo Varga}, year=1999}',
    }),
  );
  expect(site.read('content/pages/guide.mdx').body).toContain('See Varga, 1999.');
});

test('a file of HTML is not the page of the same name, and a folder may be named like one', async () => {
  const { read, written } = await moved({
    ...jekyll('more', '[Map](/map.html), [page](/map/), [join](/join.html/)'),
    'map.html': '<p>Drawn',
    'map/index.md': page('title: Map', 'Told.'),
    'join.html/index.md': page('title: Join', 'Do.'),
  });
  expect(read('content/pages/more.mdx').body).toBe('[Map](/map.html), [page](/map/), [join](/join/)');
  expect(written['public/map.html']).toBe('<p>Drawn');
});

test("a link that opened one of Bootstrap's dialogs keeps its words", async () => {
  const { read } = await moved(jekyll('more', 'See <a href="https://rope.test/" data-target="#box">our knots</a>.'));
  expect(read('content/pages/more.mdx').body).toBe('See [our knots](https://rope.test/).');
});

test('two addresses that differ by accents are two pages', async () => {
  const { everything } = await moved(
    jekyll(
      'cv',
      'In English.',
      { 'fr.md': page('title: Vie\npermalink: /résumé/', 'En français.') },
      'permalink: /resume/',
    ),
  );
  expect(everything).toMatch(/In English/);
  expect(everything).toMatch(/En français/);
});

test('a video that is typed as a picture becomes a link', async () => {
  const { read } = await moved(jekyll('more', 'See ![Our harbour](https://vimeo.com/123).'));
  expect(read('content/pages/more.mdx').body).toBe('See [Our harbour](https://vimeo.com/123).');
});

test.each([
  ['', 'bibtex', '/bibliography/oduya_2020.html'],
  ['permalink: pretty\nscholar: { details_dir: refs, details_layout: paper.html }', 'paper', '/refs/oduya_2020/'],
  ['scholar: { details_permalink: "/:year/:key" }', 'bibtex', undefined],
  ['', 'bib', undefined],
])("jekyll-scholar's page of details leads to the paper: %j, with the layout %s", async (settings, layout, address) => {
  const { redirects } = await moved(
    jekyll('papers', '{% bibliography -q @book %}', {
      '_config.yml': `title: Rope Lab\n${settings}`,
      [`_layouts/${layout}.html`]: '{{ page.entry.title }}',
      '_bibliography/references.bib': `@book{oduya:2020, title = {Knots}, author = {Nell Oduya}, year = 2020}
@misc{secret, title = {Secret}, author = {Nell Oduya}, year = 2021}`,
    }),
  );
  const ofPapers = Object.entries(redirects).filter(([, to]) => to !== '/papers/');
  expect(ofPapers).toEqual(address ? [[address, '/papers/knots/']] : []);
});

test.each(['## Knots {#k}', '<h2 id="k">Knots</h2>'])(
  'a link from another page keeps its target: %s',
  async (heading) => {
    const { read } = await moved(
      jekyll('guide', `We tie.\n\n${heading}\n\nPull.`, { 'index.md': page('title: Home', '[Knots](/guide.html#k)') }),
    );
    expect(read('content/pages/index.mdx').body).toBe('[Knots](/guide/#k)');
    expect(read('content/pages/guide.mdx').body).toContain('## <span id="k" />Knots');
  },
);

test("the menu finds a part of the home page by its block's id", async () => {
  const { settings } = await moved({
    'hugo.yaml': 'title: Rope Lab\nmenus: { main: [{ name: Contact, url: "/#reach" }] }',
    'content/_index.md': page('sections: [{ block: markdown, id: reach, content: { title: Write to us, text: Do. } }]'),
  });
  expect(settings.navigation).toEqual([{ label: 'Contact', link: '/#write-to-us' }]);
});

test('where even the first language had a folder, links and old addresses have it', async () => {
  const { redirects, read } = await moved({
    'hugo.yaml': 'title: Rope Lab\ndefaultContentLanguage: de\ndefaultContentLanguageInSubdir: true',
    'content/_index.md': page('title: Start', '[Knoten](/de/post/knoten/)'),
    'content/post/knoten.md': page('title: Knoten\ndate: 2024-01-02', 'Sie halten.'),
  });
  expect(read('content/pages/index.mdx').body).toBe('[Knoten](/news/knoten/)');
  expect(redirects).toMatchObject({ '/de/': '/', '/de/post/knoten/': '/news/knoten/' });
});

test.each([
  [`<button onclick="window.open('https://rope.test/a', '_blank')">Data</button>`, '[Data](https://rope.test/a)'],
  [`<button class="b" onclick="location.href='https://rope.test/a'">Data</button>`, '[Data](https://rope.test/a)'],
  [`Rope. <button class="b" hidden onclick="window.open('https://rope.test/a')">Draft</button>`, 'Rope.'],
  ['Rope. <a data-filter="" onclick="filter(this)">All</a>', 'Rope.'],
  ['We study <a onclick="unfold()">rope</a>.', 'We study rope.'],
  ['Rope.\n\n<div class="mermaid">gantt title Plans</div>', 'Rope.'],
  [
    '<object data="https://rope.test/a.pdf"><iframe src="https://rope.test/a.pdf"></iframe></object>',
    '[PDF](https://rope.test/a.pdf)',
  ],
])('what a script or a browser made of some markup: %s', async (markup, body) => {
  expect((await moved(jekyll('guide', markup))).read('content/pages/guide.mdx').body).toBe(body);
});

test.each([
  [
    '<table><tr><th>Tool</th></tr><tr><td><ul><li>Knots</li><li>Tides</li></ul></td></tr></table>',
    '| Knots<br />Tides |',
  ],
  [`See <a href='https://rope.test/a'target='_blank'>this</a>.`, 'See [this](https://rope.test/a).'],
])('loose markup keeps its sense: %s', async (markup, text) => {
  expect((await moved(jekyll('guide', markup))).read('content/pages/guide.mdx').body).toContain(text);
});

test('an old address that no file can have is reported, and gets no redirect', async () => {
  const { redirects, omissions } = await moved(
    jekyll('about', '[More](/more/etc./)', { 'more.md': page('title: More\npermalink: /more/etc./', 'Knots.') }),
  );
  expect(redirects).not.toHaveProperty(['/more/etc./']);
  expect(omissions).toMatchObject([{ file: '/more/etc./', why: 'no-redirect' }]);
});

test("links by the repository's folder on GitHub Pages are the site's own", async () => {
  const links = ['wet-rope', 'dry-rope'].map((name) => `[${name}](https://rope.github.io/website/posters/${name}/)`);
  const poster = (name) => page(`title: ${name}\npermalink: /posters/${name}/`, 'A poster.');
  const { read } = await moved(
    jekyll('more', links.join(' '), { 'posters/a.md': poster('wet-rope'), 'posters/b.md': poster('dry-rope') }),
  );
  expect(read('content/pages/more.mdx').body).toBe('[wet-rope](/posters/wet-rope/) [dry-rope](/posters/dry-rope/)');
});

test("BibBase's `url_paper` is the paper's PDF, which comes along", async () => {
  const { works, written } = await moved(
    jekyll('publications', '{% bibliography %}', {
      '_config.yml': 'title: Rope Lab\nurl: https://rope.test',
      '_bibliography/references.bib': BIB.replace('FIELDS', 'url_paper={https://rope.test/papers/knots.pdf}'),
      'papers/knots.pdf': '%PDF',
    }),
  );
  expect(works[0].facts.links).toMatchObject([{ kind: 'pdf' }]);
  expect(written).toHaveProperty(['public/papers/knots.pdf']);
});

test('a page that was served as a folder and as a file gets a redirect for each', async () => {
  const { redirects } = await moved(
    jekyll('more', 'Knots.', {}, 'permalink: /more/\nredirect_from: [/about/, /about.html]'),
  );
  expect(redirects).toEqual({ '/about/': '/more/', '/about.html': '/more/' });
});

test('a PDF comes, though its link is in another case', async () => {
  const { read } = await moved(jekyll('more', '[Notes](/files/NOTES.pdf)', { 'files/notes.pdf': '%PDF' }));
  expect(read('content/pages/more.mdx').body).toBe('[Notes](/files/notes.pdf)');
});
