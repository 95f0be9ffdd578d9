import { expect, test, vi } from 'vitest';
import { Checkout } from '../../src/migrate/checkout.ts';
import { hugo, jekyll, moved, names, page, PICTURE } from './moving.ts';

// What a visitor would notice first: the order, the pictures and the links of the old site.

const TEAM = '[{ name: Nell Oduya, rank: 10 }, { name: Ada Birch, rank: 2 }, { name: Ute Brandl }]';

test.each([
  ['| sort: "rank"', '', ['Ute Brandl', 'Ada Birch', 'Nell Oduya']],
  ['| sort: "rank", "last"', '', ['Ada Birch', 'Nell Oduya', 'Ute Brandl']],
  ['| sort: "name" | reverse', '', ['Ute Brandl', 'Nell Oduya', 'Ada Birch']],
  ['', 'reversed', ['Ute Brandl', 'Ada Birch', 'Nell Oduya']],
])('people keep the order of their list: %s %s', async (filters, option, order) => {
  const body = `{% assign all = site.data.team ${filters} %}{% for each in all ${option} %}{{ each.name }}{% endfor %}`;
  expect(names(await moved(jekyll('team', body, { '_data/team.yml': TEAM })))).toEqual(order);
});

const landing = (section, files = {}) =>
  hugo({ 'content/projects/index.md': page(`title: Tour\nsections: [${section}]`), ...files });

test('a HugoBlox block sorts its people by the field that it names', async () => {
  const member = (title, since) => page(`title: ${title}\nuser_groups: [Staff]\nsince: ${since}`);
  const site = landing('{ block: people, content: { user_groups: [Staff], sort_by: Params.since } }', {
    'content/authors/a/_index.md': member('Ada Birch', 2024),
    'content/authors/n/_index.md': member('Nell Oduya', 2021),
  });
  expect(names(await moved(site))).toEqual(['Nell Oduya', 'Ada Birch']);
});

test('a slide keeps its picture, and a spacer stays behind', async () => {
  const slide = '{ title: Knots, background: { image: { filename: knot.svg } } }';
  const { everything } = await moved(
    landing(`{ block: slider, content: { image: { filename: placeholder.svg }, slides: [${slide}] } }`, {
      'assets/media/knot.svg': PICTURE,
      'assets/media/placeholder.svg': PICTURE,
    }),
  );
  expect(everything).toContain('public/media/knot.svg');
  expect(everything).not.toContain('placeholder');
});

test('an address is one line, and a form is reported', async () => {
  const contact = '{ address: { street: 1 Quay, city: Portlow, postcode: 1234 }, form: { provider: netlify } }';
  const { everything, omissions } = await moved(landing(`{ block: contact, content: ${contact} }`));
  expect(everything).toContain('1 Quay, Portlow, 1234');
  expect(omissions).toContainEqual(expect.objectContaining({ why: 'script' }));
});

const body = async (text, files = {}) => (await moved(jekyll('more', text, files))).read('content/pages/more.mdx').body;

test.each([
  [
    'a card links by its heading',
    '<a href="/">\n<h3>Knots</h3>\n<p>We tie them.</p>\n</a>',
    '### [Knots](/)\n\nWe tie them.',
  ],
  ["a script's button is no link", '<a href="#">Sign up</a>', 'Sign up'],
  ['a link to a Markdown file leads to its page', '[Home](index.md)', '[Home](/)'],
  [
    "a file comes from the checkout, and not from GitHub's copy",
    '![Knot](https://github.com/rope/rope.github.io/blob/main/img/a.svg?raw=true)',
    '![Knot](/img/a.svg)',
  ],
  [
    "another repository's file is not the site's",
    '[Knot](https://github.com/a/b/blob/main/img/a.svg)',
    '[Knot](https://github.com/a/b/blob/main/img/a.svg)',
  ],
  ['a stray copy of a folder hides no picture', '![Knot](a.svg)', '![Knot](/img/a.svg)'],
])('%s', async (_name, text, mdx) => {
  expect(await body(text, { 'img/a.svg': PICTURE, 'old/img/a.svg': PICTURE })).toBe(mdx);
});

test('a post shows its picture once', async () => {
  const { news } = await moved(
    jekyll('news', '{% for post in site.posts %}{{ post.title }}{% endfor %}', {
      '_posts/2024-05-01-knot.md': page('title: A knot\nimage: /a.svg', '![](/a.svg)\n\nWe tied it.'),
      'a.svg': PICTURE,
    }),
  );
  expect(news[0]).toMatchObject({ image: 'knot.svg', body: 'We tied it.' });
});

test("a home page's picture may be the first slide of its layout", async () => {
  const { settings } = await moved({
    '_config.yml': 'title: Rope Lab',
    'index.md': page('layout: front', 'Welcome.'),
    '_layouts/front.html': '{{ content }}<div class="carousel"><img src="{{ site.baseurl }}/a.svg"></div>',
    'a.svg': PICTURE,
  });
  expect(settings.picture).toBe('picture.svg');
});

const LAB_WEBSITE = {
  '_config.yaml': 'title: Rope Lab\nsubtitle: Harbour College\nlinks: { github: rope, twitter: YourLabHandle }',
  '_data/citations.yaml': `
- { id: "doi:10.1371/journal.pcbi.1007128", title: A sample, description: Lorem ipsum dolor sit }
- { id: "doi:10.1234/knots", title: Knots that hold, authors: [Nell Oduya], publisher: Rope Letters, date: 2021-01-01 }`,
  'index.md': page('title: Home', '# Rope Lab\n\n# Knots for all\n\nLorem ipsum dolor sit.\n\nWe tie.'),
  'research/index.md': page('title: Research\nnav: { order: 1 }', '{% include list.html data="citations" %}'),
  'images/logo.svg': PICTURE,
};

test("lab-website-template: the lab's subtitle, heading and accounts come, and the samples do not", async () => {
  const { read, settings, works } = await moved(LAB_WEBSITE);
  expect(read('content/pages/index.mdx').body).toBe('## Knots for all\n\nWe tie.');
  expect(settings).toMatchObject({
    description: 'Harbour College',
    logo: 'logo.svg',
    footer: { links: [{ label: 'GitHub', link: 'https://github.com/rope' }] },
  });
  expect(works.map(({ title }) => title)).toEqual(['Knots that hold']);
});

test("a template's own logo is known by its digest", async () => {
  const digest = vi.spyOn(Checkout.prototype, 'digest').mockReturnValue('14c6c25930c4');
  const { settings, omissions } = await moved(LAB_WEBSITE);
  digest.mockRestore();
  expect(settings).not.toHaveProperty('logo');
  expect(omissions).toContainEqual({ file: 'images/logo.svg', why: 'demo' });
});

test('groups that a template gathers from its people keep their order', async () => {
  const template = `{% assign groups = site.data.team | sort: "rank" | map: "group" | uniq %}{% for group in groups %}
{% assign some = site.data.team | where: "group", group %}{% for each in some %}{{ each.name }}{% endfor %}{% endfor %}`;
  const team = '[{ name: Ada Birch, group: Students, rank: 2 }, { name: Nell Oduya, group: Faculty, rank: 1 }]';
  expect((await moved(jekyll('team', template, { '_data/team.yml': team }))).settings.groups).toEqual([
    'Faculty',
    'Students',
  ]);
});

test('a page of plain HTML brings the files that it links to', async () => {
  const files = { 'extra/code.html': '<a href="code.zip">Code</a>', 'extra/code.zip': '', 'extra/other.zip': '' };
  const { written } = await moved(jekyll('more', '[Code](/extra/code.html)', files));
  expect(Object.keys(written).filter((path) => path.endsWith('.zip'))).toEqual(['public/extra/code.zip']);
});

test("a member's page adds no papers to the group's list", async () => {
  const { works, omissions } = await moved(
    jekyll('papers', '{% for each in site.data.papers %}{% if each.ours %}{{ each.title }}{% endif %}{% endfor %}', {
      '_config.yml': 'collections: { people: { output: true } }',
      'team.md': page('title: Team', '{% for each in site.people %}{{ each.title }}{% endfor %}'),
      '_people/nell.md': page('title: Nell Oduya', '{% for each in site.data.papers %}{{ each.title }}{% endfor %}'),
      '_data/papers.yml': '[{ title: Knots that hold, ours: true }, { title: My school essay }]',
    }),
  );
  expect(works.map(({ title }) => title)).toEqual(['Knots that hold']);
  expect(omissions).toContainEqual(expect.objectContaining({ what: 'My school essay' }));
});

test('a box that a script may unfold stays, and so does the text after a hidden one', async () => {
  expect(await body('<div id="more" style="display:none">One.</div>\n\n<div hidden>Two.</div>\n\nThree.')).toBe(
    'One.\n\nThree.',
  );
});

test('an item of any list keeps the links that were printed of it', async () => {
  const template =
    '{% for each in site.data.tools %}{{ each.title }} <a href="{{ each.paper.url }}">here</a>{% endfor %}';
  const tools = '- { title: The fid, paper: { url: "https://rope.test/a", draft: "https://rope.test/b" } }';
  expect(await body(template, { '_data/tools.yml': tools })).toBe('### The fid\n\n[Paper](https://rope.test/a)');
});

test('a profile keeps its portrait in a folder called "author"', async () => {
  const { people } = await moved(
    landing('{ block: people, content: { user_groups: [Staff] } }', {
      'content/author/n/_index.md': page('title: Nell Oduya\nuser_groups: [Staff]'),
      'content/author/n/avatar.svg': PICTURE,
    }),
  );
  expect(people[0].photo).toBe('nell-oduya.svg');
});

const captioned = (...names) =>
  names.map((name) => `{% include figure.html path="${name}.svg" caption="Day ${name}" %}`).join('\n');
const PICTURES = Object.fromEntries([...'abcd'].map((name) => [`${name}.svg`, PICTURE]));

test('an album keeps each caption with its picture, and a lost picture takes its own along', async () => {
  const mdx = await body(captioned('a', 'b', 'lost', 'c', 'd'), PICTURES);
  expect(mdx.split('\n\n').slice(1, -1)).toEqual(
    [...'abcd'].map((name) => `[![Day ${name}](/${name}.svg)](/${name}.svg)*Day ${name}*`),
  );
});

test('the pages of a report stay as wide as the text', async () => {
  const files = Object.fromEntries([1, 2, 3].map((at) => [`report_page_0${at}.svg`, PICTURE]));
  const pictures = Object.keys(files).map((name) => `![](/${name})`);
  expect(await body(pictures.join('\n\n'), files)).not.toContain('gallery');
});

test.each([
  ['above their titles are cards', '![](a.svg)\n\n## A\n\nOne.\n\n![](b.svg)\n\n## B\n\nTwo.', ['a.svg A', 'b.svg B']],
  ['that end their sections are not', '## Z\n\nNil.\n\n![](a.svg)\n\n## A\n\nOne.\n\n![](b.svg)\n\n## B\n\nTwo.', []],
])('pictures %s', async (_name, text, cards) => {
  const features = (await body(text, PICTURES)).matchAll(/"feature">\s*\[!\[\]\(\/(.*?)\).*\s*### (.*)/g);
  expect(Array.from(features, ([, picture, title]) => `${picture} ${title}`)).toEqual(cards);
});

const MEMBERS = '{% for each in site.data.team %}{{ each.name }}{% endfor %}';

test('a carousel goes below the people, and what is said of the alumni stays with them', async () => {
  const text = `${captioned(...'abcd')}\n\n${MEMBERS}\n\n## Alumni\n\nThey went [far](https://far.test/) from here.
\n{% for each in site.data.alumni %}{{ each.name }}{% endfor %}`;
  const { read } = await moved(
    jekyll('team', text, { ...PICTURES, '_data/team.yml': TEAM, '_data/alumni.yml': '[{ name: Otto Lind }]' }),
  );
  expect(read('content/pages/people.mdx')).toMatchObject({
    alumni: 'They went [far](https://far.test/) from here.',
    body: expect.stringMatching(/^<List \/>\n\n<div class="gallery">/),
  });
});

test('a link keeps the words that the old list gave it', async () => {
  const template = `{% for each in site.data.talks %}{{ each.title }} <a href="{{ each.link.url }}">{{ each.link.display }}</a>
<a href="{{ each.rec }}">Recording</a>{% endfor %}`;
  const talks = '- { title: On fids, link: { url: "https://a.test/p", display: Paper }, rec: "https://a.test/r" }';
  expect(await body(template, { '_data/talks.yml': talks })).toContain(
    '[Paper](https://a.test/p) · [Recording](https://a.test/r)',
  );
});

test("a person's second picture comes if it was shown", async () => {
  const template =
    '{% for each in site.data.team %}{{ each.name }}<img src="{{ each.img }}"><img src="/{{ each.baby }}">{% endfor %}';
  const team = '[{ name: Nell Oduya, img: a.svg, baby: b.svg, draft_photo: c.svg }]';
  const { people } = await moved(jekyll('team', template, { ...PICTURES, '_data/team.yml': team }));
  expect(people[0]).toMatchObject({ photo: 'nell-oduya.svg', body: '![](/b.svg)' });
});

test('a subscription to the old feed, and the label of a folded list, stay behind', async () => {
  const text = `Subscribe [via RSS](/feed.xml)\n\n<details><summary>Crew</summary>\n\n${MEMBERS}\n\n</details>\n\nAhoy.`;
  const { read } = await moved(jekyll('team', text, { '_data/team.yml': TEAM }));
  expect(read('content/pages/people.mdx').body).toBe('<List />\n\nAhoy.');
});

test("an event's page has its day and its picture, and a contact block its map", async () => {
  const { read } = await moved(
    landing(
      '{ block: contact, content: { coordinates: { latitude: 60.4, longitude: 5.3 }, text: "[Tour](/event/tour/)" } }',
      {
        'content/event/tour/index.md': page('title: Tour\ndate: 2024-05-17T09:00:00Z', 'We walk.'),
        'content/event/tour/featured.svg': PICTURE,
      },
    ),
  );
  expect(read('content/pages/event/tour.mdx').body).toBe(
    '17 May 2024 09:00\n\n![](/event/tour/featured.svg)\n\nWe walk.',
  );
  expect(read('content/pages/more-projects.mdx').body).toContain(
    '[Map](https://www.openstreetmap.org/?mlat=60.4&mlon=5.3)',
  );
});

test('a picture that floated in a paragraph is set beside it', async () => {
  const body = '![Hitch](/hitch.svg){: style="float: left"} A hitch holds a rope to a post.';
  const { read } = await moved(jekyll('more', body, { 'hitch.svg': PICTURE }));
  expect(read('content/pages/more.mdx').body).toMatch(
    /^<div class="feature">\s+\[!\[Hitch.*\s+A hitch holds a rope to a post\.\s+<\/div>$/,
  );
});

test.each([
  ['/', '/'],
  ['https://harbour.test/', 'https://harbour.test/'],
  ['', '/hitch.svg'],
])('the picture of a feature that links to %s leads to %s', async (link, target) => {
  const body = `{% include feature.html image="hitch.svg" title="Knots" link="${link}" text="We tie them." %}`;
  const files = { '_data/citations.yaml': '[]', 'hitch.svg': PICTURE };
  const { read } = await moved(jekyll('more', body + body, files, 'nav: { order: 1 }'));
  expect(read('content/pages/more.mdx').body).toContain(`[![](/hitch.svg)](${target})`);
});

test('cards keep their figures and their links, and a bare one is a card too', async () => {
  const body = `{% for each in site.data.facts %}{{ each.title }} <b>{{ each.value }}</b>
    <a href="{{ each.slides }}">Slides</a> <a href="{{ each.film }}">Film</a>{% endfor %}`;
  const facts =
    '[{ title: Knots, value: "1,300+", slides: "https://rope.test/a b.ppt", film: "https://rope.test/f" }, { title: Bends }]';
  const { read } = await moved(jekyll('more', body, { '_data/facts.yml': facts }));
  expect(read('content/pages/more.mdx').body).toBe(
    '### Knots\n\n1,300+\n\n[Slides](https://rope.test/a%20b.ppt) · [Film](https://rope.test/f)\n\n### Bends',
  );
});

test.each([
  ['<p align="center">\n![Map](/a.svg)\n</p>', '![Map](/a.svg)'],
  [
    '- <a href="https://rope.test/">\n    <img src="/a.svg"/>\n  </a>: Tools',
    '-   [![](/a.svg)](https://rope.test/): Tools',
  ],
  ['<img class="light-mode-banner" src="/a.svg"><img class="dark-mode-banner" src="/b.svg">', '![](/a.svg)'],
])('%j shows one picture', async (body, expected) => {
  const { read } = await moved(jekyll('visit', body, { 'a.svg': PICTURE, 'b.svg': PICTURE }));
  expect(read('content/pages/visit.mdx').body).toBe(expected);
});

test('a table with no row of headings may stand right under a heading', async () => {
  const { read } = await moved(jekyll('visit', '### Hours\n| Monday | 9 |\n| Friday | 10 |'));
  expect(read('content/pages/visit.mdx').body).toContain('| --- | --- |\n| Monday | 9 |\n| Friday | 10 |');
});

test.each([
  [
    '<iframe src="https://www.youtube.com/embed/videoseries?list=UU_1"></iframe>',
    '[Video on YouTube](https://www.youtube.com/playlist?list=UU_1)',
  ],
  ['<iframe src="https://docs.google.com/forms/d/1"></iframe>', '[Form](https://docs.google.com/forms/d/1)'],
  ['Find us.\n\n```geojson\n{ "type": "Point" }\n```', 'Find us.'],
])('what %s drew becomes a link, or is left out', async (markup, text) => {
  expect((await moved(jekyll('more', markup))).read('content/pages/more.mdx').body).toBe(text);
});

test('Markdown is read right under a picture, where its line opens in bold', async () => {
  const body = '![](/a.svg){: style="width: 8px"}\n**Knots.**\nWith the [Harbour Office](https://harbour.test/).';
  const { read } = await moved(jekyll('visit', body, { 'a.svg': PICTURE }));
  expect(read('content/pages/visit.mdx').body).toContain('With the [Harbour Office](https://harbour.test/).');
});

test("Markdown's backslash before an author's mark is no part of their name", async () => {
  const { works } = await moved(
    jekyll('publications', '{% for each in site.data.publist %}{{ each.title }} {{ each.authors }}{% endfor %}', {
      '_data/publist.yml': '- title: On the slipping of wet rope\n  year: 2020\n  authors: N. Oduya\\*, I. Varga\\#',
    }),
  );
  expect(works[0]!.facts.authors!.names.map(({ family, marks }) => family + marks)).toEqual(['Oduya*', 'Varga#']);
});

test('a title that only a logo gave is reported', async () => {
  const { omissions } = await moved(jekyll('visit', 'Come.', { '_config.yml': 'title: ""' }));
  expect(omissions).toMatchObject([{ file: 'content/site.yaml', why: 'no-site-title' }]);
});

test("a site's own include for a video is a link, whatever its markup", async () => {
  const { read } = await moved(
    jekyll('visit', '{% include youtube.html id="abcdefghijk" %}', {
      '_includes/youtube.html': '<lite-youtube videoid="{{ include.id }}"></lite-youtube>',
    }),
  );
  expect(read('content/pages/visit.mdx').body).toContain('watch?v=abcdefghijk');
});

test('a button below a list of cards is no part of the last, and the home page does not repeat its logo', async () => {
  const loop =
    '{% for each in site.data.tanks %}<img src="{{ each.image }}"><h3>{{ each.title }}</h3><p>{{ each.text }}</p>{% endfor %}';
  const { read } = await moved({
    '_config.yml': 'title: Rope Lab\nlogo: /logo.svg',
    'index.md': page(
      'title: Home\nlayout: home\nimage: /logo.svg',
      `Welcome.\n\n${loop}\n\n<a class="btn" href="https://tanks.test/">All tanks</a>`,
    ),
    '_layouts/home.html': '<img src="{{ page.image }}">{{ content }}',
    '_data/tanks.yml': ['Deep', 'Long', 'Cold']
      .map((name) => `- { title: ${name}, image: /a.svg, text: It holds water. }`)
      .join('\n'),
    'a.svg': PICTURE,
    'logo.svg': PICTURE,
  });
  expect(read('content/pages/index.mdx').body).toMatch(
    /^Welcome\.[^]*holds water\.\n\n<\/div>\n\n<div class="buttons">\n\n\[All tanks\]\S+\n\n<\/div>$/,
  );
});
