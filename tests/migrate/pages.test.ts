import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../helpers/scratch.ts';
import { hugo, jekyll, moved, page, PICTURE } from './moving.ts';

const withPage = (title, body, files = {}) => ({
  '_config.yml': 'title: Reed Lab\nurl: https://reed.test',
  'index.md': page('', 'Home.'),
  'more.md': page(`title: ${title}`, body),
  ...files,
});

test.each([
  ['braces and signs', 'a {b} < c', 'a \\{b\\} \\< c'],
  ['a line that reads as code', 'import taxes rose', '&#105;mport taxes rose'],
  ['indented, unclosed HTML', '<div>\n\n    <p>One<br>\n    <b>two', 'One  \n**two**'],
  ['styles, scripts and comments', '<style>p {}</style><script>x()</script>\n\nText <!-- unclosed', 'Text'],
  ["a slider's controls", 'Text <a href="#c" data-slide="prev">Previous</a>', 'Text'],
  ['attribute lists', '[Home](/){: .btn}', '[Home](/)'],
  [
    'a video',
    '<iframe src="https://www.youtube.com/embed/abc"></iframe>',
    '[Video on YouTube](https://www.youtube.com/watch?v=abc)',
  ],
  ['a table', '| a | b |\n|-|-|\n| 1 | 2 |', '| a | b |\n| --- | --- |\n| 1 | 2 |'],
  ['raw code', '{% raw %}`{{ x }}`{% endraw %}', '`{{ x }}`'],
  ['an address', "![A]({{ '/a.svg' | relative_url }})", '![A](/a.svg)'],
  ['a figure', '{% include figure.liquid path="a.svg" alt="A" %}', '![A](/a.svg)'],
  ['a condition on a setting', '{% if site.hiring %}Join{% else %}{{ site.title }}{% endif %}', 'Reed Lab'],
  ['a link to a script or to nothing', '<a href="javascript:x()">A</a> [B](/gone/)', 'A B'],
  ['an emoji by its name', 'Done :tada: at 10:30:00 :no_such:', 'Done 🎉 at 10:30:00 :no\\_such:'],
  ['bold that kramdown allows', '**Head **and **研究（新）**です', '**Head** and <strong>研究（新）</strong>です'],
  [
    'a redirect after a while',
    '<meta http-equiv="refresh" content="5; URL=https://a.test/">',
    '[https://a.test/](https://a.test/)',
  ],
  ['a small picture', '<img src="/a.svg" alt="A" width="120">', '<img src="/a.svg" alt="A" style="width: 120px" />'],
  ['a wide picture', '<img src="/a.svg" alt="A" style="width: 100%; height: 90px">', '![A](/a.svg)'],
  ['a video by its number', '{% include video id="7" provider="vimeo" %}', '[vimeo.com](https://vimeo.com/7)'],
])('a body with %s', async (_name, body, mdx) => {
  const site = await moved(withPage('More', body, { 'a.svg': PICTURE }));
  expect(site.read('content/pages/more.mdx').body).toBe(mdx);
});

const loopOverFiles = (folder) => `{% assign files = site.static_files | sort: 'name' %}
{% for file in files %}{% if file.path contains ${folder} %}{% unless file.basename == 'private' %}
<li><img src="{{ file.path | relative_url }}"></li>{% endunless %}{% endif %}{% endfor %}`;

test('a gallery whose choice cannot be told without running it brings no picture, and is reported', async () => {
  const site = await moved(
    withPage('More', `Ours.\n${loopOverFiles('site.time | date: "%Y"')}`, { 'trip/1.svg': PICTURE }),
  );
  expect(site.everything).not.toContain('1.svg');
  expect(site.omissions).toContainEqual(expect.objectContaining({ what: '{% for file in files %}' }));
});

test.each([
  ['typed one by one', '', '![](/trip/1.svg)\n\n![](/trip/2.svg) ![](/trip/3.svg)'],
  [
    'of a list of paths',
    '\ntrip: [1.svg, 2.svg, 3.svg]',
    '{% for name in page.trip %}<img src="/trip/{{ name }}">{% endfor %}',
  ],
  ['of a folder that an include goes through', '', '{% include gallery.html folder="trip" %}'],
  ['of a folder that the page goes through', '', loopOverFiles('"/trip/" || true')],
  [
    'of a list',
    `\ntrip: [${[1, 2, 3].map((n) => `{ image_path: /trip/${n}.svg }`).join()}]`,
    '{% include gallery id="trip" %}',
  ],
])('three pictures %s become a gallery', async (_name, front, body) => {
  const paths = ['trip/1.svg', 'trip/2.svg', 'trip/3.svg'];
  const files = Object.fromEntries([...paths, 'trip/private.svg', 'other/4.svg'].map((path) => [path, PICTURE]));
  files['_includes/gallery.html'] = loopOverFiles('include.folder');
  const site = await moved(withPage(`More${front}`, body, files));
  expect(site.read('content/pages/more.mdx').body.split('\n\n')).toEqual([
    '<div class="gallery">',
    ...paths.map((path) => `[![](/${path})](/${path})`),
    '</div>',
  ]);
});

test("the home page does not repeat the site's title", async () => {
  const site = await moved(
    withPage('More', 'A.', { 'index.md': page('', '![](/a.svg)\n\n## Reed Lab\n\nWe row.'), 'a.svg': PICTURE }),
  );
  expect(site.read('content/pages/index.mdx').body).toBe('![](/a.svg)\n\nWe row.');
});

test('text that is typed into a layout is reported', async () => {
  const site = await moved(
    withPage('More\nlayout: own', '', { '_layouts/own.html': `<p>${'We row. '.repeat(60)}</p>` }),
  );
  expect(site.omissions).toContainEqual(expect.objectContaining({ file: 'more.md', why: 'text-in-layout' }));
});

test('a page that only a Hugo button leads to comes', async () => {
  const site = await moved(
    hugo({
      'content/_index.md': page('title: Home', '{{< cta cta_link="/join/" cta_text="Join" >}}'),
      'content/join.md': page('title: Join', 'Write to us.'),
    }),
  );
  expect(site.read('content/pages/index.mdx').body).toBe('[Join](/join/)');
  expect(site.read('content/pages/join.mdx').body).toBe('Write to us.');
});

test('a tag with no plain meaning is left out, and reported with its line', async () => {
  const site = await moved(withPage('More', 'One\n\n{% gallery lab %}\n\n{% if visitor %}Secret{% endif %}'));
  expect(site.read('content/pages/more.mdx').body).toBe('One');
  expect(site.omissions).toMatchObject([
    { file: 'more.md', line: 6, what: '{% gallery lab %}' },
    { file: 'more.md', line: 8 },
  ]);
});

test('nothing comes from outside the old site', async () => {
  const outside = folderWith({ 'a.pdf': 'Secret', 'a.md': 'Secret' });
  const body = `[A](/link.pdf) [B](../../../${outside}/a.pdf) {% include_relative ../../../${outside}/a.md %}`;
  const site = await moved(withPage('More', body), (old) => symlinkSync(join(outside, 'a.pdf'), join(old, 'link.pdf')));
  expect(site.everything).not.toContain('Secret');
});

test('people who are typed into a page', async () => {
  const body = `We are few.\n\n## Head\n\n### Dr. Nell Oduya\n\n![](/a.svg)\n\nProfessor\n\n## Alumni
- [Otis Pellham](https://otis.test/), PhD 2019\n- Femke van der Plas (MSc)\n\n## Funding\n\n- Reed Trust\n- Silt Fund`;
  const site = await moved(withPage('People', body, { 'a.svg': PICTURE }));
  expect(site.people).toMatchObject([
    { name: 'Nell Oduya', role: 'Professor', group: 'Head', photo: 'nell-oduya.svg' },
    { name: 'Otis Pellham', role: 'PhD 2019', status: 'alumni', links: { Website: 'https://otis.test/' } },
    { name: 'Femke van der Plas', role: 'MSc' },
  ]);
  expect(site.read('content/pages/people.mdx').body).toBe(
    'We are few.\n\n<List />\n\n## Funding\n\n-   Reed Trust\n-   Silt Fund',
  );
});

test("a list's text stays on its side of it, without the headings that the new list has itself", async () => {
  const loop = (list) => `{% for each in site.data.${list} %}{{ each.name }}{% endfor %}`;
  const body = ['## Staff', 'We are few.', loop('team'), '## Alumni', 'We miss them.', loop('alumni')].join('\n\n');
  const files = { '_data/team.yml': '- name: Nell Oduya', '_data/alumni.yml': '- name: Ada Birch' };
  const site = await moved(withPage('People', body, files));
  expect(site.read('content/pages/people.mdx').body).toBe('We are few.\n\n<List />\n\nWe miss them.');
});

test.each([
  'N. Oduya and O. Pellham, "Anchors in soft silt," Knot Letters, 2019.',
  'Oduya, N., & Pellham, O. (2019). Anchors in soft silt. *Knot Letters*.',
  '[Anchors in soft silt](https://knots.test/1)<br>N. Oduya and O. Pellham, *Knot Letters*, 2019',
  '**Anchors in soft silt**<br>Nell Oduya, Otis Pellham<br>Knot Letters 2019',
])('a typed reference: %s', async (line) => {
  const { works } = await moved(withPage('Publications', `- ${line}`));
  const authors = { names: [{ family: 'Oduya' }, { family: 'Pellham' }] };
  expect(works).toMatchObject([
    { title: 'Anchors in soft silt', facts: { authors, venue: 'Knot Letters', date: [2019] } },
  ]);
});

test('typed news takes its date from its line or its heading', async () => {
  const { news } = await moved(withPage('News', '- **May 2021**: A prize\n\n## 2020\n\n- A grant'));
  expect(news).toEqual([
    { date: '2021-05', body: 'A prize' },
    { date: '2020', body: 'A grant' },
  ]);
});

test('the sections of a page of projects', async () => {
  const { projects } = await moved(withPage('Projects', '## Silt\n\nOn silt.\n\n## Reeds\n\nOn reeds.'));
  expect(projects).toMatchObject([
    { title: 'Silt', body: 'On silt.' },
    { title: 'Reeds', body: 'On reeds.' },
  ]);
});

test('a page of HTML keeps its spaces and line breaks, and renders what it marks as Markdown', async () => {
  const html =
    '<b>Quay</b> <i>4</i><br>Harbour<hr>{% capture way %}Go **north**.{% endcapture %}{{ way | markdownify }}';
  const { read } = await moved(jekyll('about', '', { 'visit.html': page('title: Visit', html) }));
  expect(read('content/pages/visit.mdx').body).toBe('**Quay** *4*  \nHarbour\n\nGo **north**.');
});

test("a theme's labels and a record's numbers are no text", async () => {
  const loop = '{% for each in site.data.ropes %}{{ each }}{{ site.data.ui-text.en.by }}{% endfor %}';
  const { read } = await moved(
    jekyll('ropes', loop, {
      '_data/ropes.yml': '- { title: Hemp, id: "12345678" }',
      '_data/ui-text.yml': 'en: { by: Powered by }',
    }),
  );
  expect(read('content/pages/ropes.mdx').body).toMatch(/^- +Hemp$/);
});

test("the template's own title and domain give way", async () => {
  const { settings } = await moved(
    jekyll('about', 'We tie knots.', {
      '_config.yml': 'title: The Allan Lab',
      CNAME: 'www.allanlab.org',
      '_includes/header.html': '<a class="navbar-brand" href="/">Rope Lab</a>',
    }),
  );
  expect(settings.title).toBe('Rope Lab');
  expect(settings.url).toBeUndefined();
});

test('the page that the root redirects to is the home page', async () => {
  const site = await moved({
    '_config.yml': 'url: https://https://rope.test',
    'home.md': page('{ permalink: /home/, redirect_from: / }', 'Welcome.'),
  });
  expect(site.read('content/pages/index.mdx').body).toBe('Welcome.');
  expect(site.redirects).toEqual({ '/home/': '/' });
  expect(site.settings.url).toBe('https://rope.test');
});

test('a page that is named for a list, and shows it by a layout that cannot be read, gives way to it', async () => {
  const { redirects, read } = await moved(
    jekyll('blog', 'What we did.', {
      'index.md': page('title: Home', '{% for post in site.posts %}{{ post }}{% endfor %}'),
      '_posts/2024-05-01-rope.md': page('title: Rope', 'It slips.'),
    }),
  );
  expect(redirects).toMatchObject({ '/blog.html': '/news/' });
  expect(read('content/pages/news.mdx').body).toBe('What we did.');
});

test('short sections with a picture each have it beside their text, and a long one keeps its figure', async () => {
  const section = (title, text) => `## ${title}\n\n![](/a.svg)\n\n${text}`;
  const body = [section('Knots', 'We tie.'), section('Sails', 'We sew.'), section('Rope', 'We lay it. '.repeat(50))];
  const site = await moved(withPage('More', body.join('\n\n'), { 'a.svg': PICTURE }));
  expect(site.read('content/pages/more.mdx').body.split('\n\n').slice(5, 12)).toEqual([
    ...['<div class="feature">', '[![](/a.svg)](/a.svg)', '## Sails', 'We sew.', '</div>'],
    ...['## Rope', '![](/a.svg)'],
  ]);
});

test('a picture with a caption is no part of the gallery above it', async () => {
  const body = `${'![](/a.svg)\n\n'.repeat(3)}{% include figure.html path="/a.svg" caption="Our loft" %}`;
  const site = await moved(withPage('More', body, { 'a.svg': PICTURE }));
  expect(site.read('content/pages/more.mdx').body).toContain(
    '</div>\n\n<figure>\n\n![Our loft](/a.svg)\n\n<figcaption>Our loft</figcaption>',
  );
});

test('emphasis that ends in a line break leaves no stars', async () => {
  const site = await moved(withPage('More', '<p><i>Funded by us.<br></i>Knots <b>hold<br></b>fast.</p>'));
  expect(site.read('content/pages/more.mdx').body).toBe('*Funded by us.*  \nKnots **hold**  \nfast.');
});

test('talks come newest first, each with its place and date on one line', async () => {
  const site = await moved(
    jekyll('talks', '{% for talk in site.talks reversed %}{{ talk }}{% endfor %}', {
      '_config.yml': 'collections: { talks: { output: true } }',
      '_talks/a.md': page('{ title: Knots, venue: Rope Days, date: 2020-05-01 }', 'On knots.'),
      '_talks/b.md': page('{ title: Sails, date: 2021-05-01 }', 'On sails.'),
    }),
  );
  expect(site.read('content/pages/talks.mdx').body.split('\n\n')).toEqual([
    ...['### [Sails](/talks/b/)', '1 May 2021'],
    ...['### [Knots](/talks/a/)', 'Rope Days · 1 May 2020'],
  ]);
});

test('the lines that a record lists come with it', async () => {
  const loop =
    '{% for each in site.data.kit %}{{ each.group }}{% for line in each.items %}{{ line }}{% endfor %}{% endfor %}';
  const files = { '_data/kit.yml': '- { group: Tools, items: [A wooden fid, Two needles], notes: [Not for show] }' };
  const site = await moved(withPage('More', loop, files));
  expect(site.read('content/pages/more.mdx').body).toBe('### Tools\n\n-   A wooden fid\n-   Two needles');
});

test('a gallery may include itself, and quoted text may hold what looks like an operator', async () => {
  const files = {
    '_includes/all.html': '{% assign all = site.static_files %}{% include all.html %}',
    '_includes/note.html': '{{ include.text }}',
  };
  const site = await moved(withPage('More', '{% include all.html %}{% include note.html text="Tie || cut" %}', files));
  expect(site.read('content/pages/more.mdx').body).toBe('Tie \\|\\| cut');
});

test("a HugoBlox gallery brings its album's pictures, and no others", async () => {
  const { written } = await moved(
    hugo({
      'content/projects/index.md': page('title: Outings', '{{< gallery album="picnic" >}}'),
      'assets/media/albums/picnic/a.svg': PICTURE,
      'assets/media/albums/party/b.svg': PICTURE,
    }),
  );
  expect(Object.keys(written).filter((path) => path.endsWith('.svg'))).toEqual(['public/media/albums/picnic/a.svg']);
});

test('a carousel brings the pictures that its number names', async () => {
  const front = 'carousels: [{ images: [{ image: /a.svg }] }, { images: [{ image: /b.svg, label: A picnic }] }]';
  const files = { 'a.svg': PICTURE, 'b.svg': PICTURE };
  const { read } = await moved(jekyll('outings', '{% include carousel.html number="2" %}', files, front));
  expect(read('content/pages/outings.mdx').body).toBe('![A picnic](/b.svg)');
});

test.each([
  ['[Notes](/notes (1).pdf)', '[Notes](/notes%20%281%29.pdf)'],
  ['<a class="notes"\n\n   href="/notes (1).pdf">Notes</a>', '[Notes](/notes%20%281%29.pdf)'],
  ['[Course](/Knots-101/)', '[Course](https://rope.test/Knots-101/)'],
  ['[Gone](/gone/)', 'Gone'],
  ['See <a href="https://knots.test/bends">www.knots.test</a>', 'See [www.knots.test](https://knots.test/bends)'],
  ['<iframe src="https://www.google.com/maps/embed?q=1"></iframe>', '[Map](https://www.google.com/maps/embed?q=1)'],
])('a link is kept as it was meant: %s', async (typed, link) => {
  const files = { '_config.yml': 'title: Rope Lab\nurl: https://rope.test', 'notes (1).pdf': '%PDF' };
  expect((await moved(jekyll('more', typed, files))).read('content/pages/more.mdx').body).toBe(link);
});

test('front matter may end in three dots', async () => {
  const { read } = await moved(jekyll('other', '', { 'index.md': '---\ntitle: Home\n...\nWe tie knots.' }));
  expect(read('content/pages/index.mdx').body).toBe('We tie knots.');
});

test("al-folio's repositories become links, but for the samples", async () => {
  const loop = `{% for repo in site.data.repositories.github_repos %}
    {% include repository/repo.liquid repository=repo %}{% endfor %}`;
  const { read } = await moved({
    '_config.yml': 'title: Rope Lab',
    '_data/socials.yml': '',
    '_pages/about.md': page('layout: about\npermalink: /', 'Welcome.'),
    '_pages/code.md': page('title: Code\npermalink: /code/\nnav: true', loop),
    '_data/repositories.yml': 'github_repos: [rope/knots, twbs/bootstrap]',
  });
  expect(read('content/pages/code.mdx').body).toBe('[rope/knots](https://github.com/rope/knots)');
});

test('a PDF that is given by its name alone is found in its folder', async () => {
  const files = { 'index.md': page('title: Home', '[CV](nell.pdf)'), 'assets/cv/nell.pdf': '%PDF' };
  expect((await moved(jekyll('other', '', files))).read('content/pages/index.mdx').body).toBe(
    '[CV](/assets/cv/nell.pdf)',
  );
});

test('a Distill post keeps its footnotes, and its citations by their keys', async () => {
  const text = 'Knots hold<d-footnote>when dry</d-footnote> <d-cite key="wu2020, oduya2021"></d-cite>.';
  const { read, omissions } = await moved(jekyll('other', '', { 'index.md': page('title: Home', text) }));
  expect(read('content/pages/index.mdx').body).toBe('Knots hold (when dry) (wu2020; oduya2021).');
  expect(JSON.stringify(omissions)).toContain('oduya2021');
});

test.each([
  ['| Week 1 | Knots |\n| Week 2 | Splices |', '| |  |\n| --- | --- |\n| Week 1 | Knots |\n| Week 2 | Splices |'],
  ['| Week | Topic |\n|:--|\t--|\n| 1 | Knots |', '| Week | Topic |\n| --- | --- |\n| 1 | Knots |'],
  ['<p>Hello.</p>\n<script>go()</script>\nWe tie **knots**.', 'Hello.\n\nWe tie **knots**.'],
])('%j is read as kramdown reads it', async (text, body) => {
  const { read } = await moved(jekyll('other', '', { 'index.md': page('title: Home', text) }));
  expect(read('content/pages/index.mdx').body).toBe(body);
});

test.each([
  ["a headline that is also the page's title", 'Knots of the north', '# Knots of the north\n\nWe tie.'],
  [
    'a sentence that is set as a heading',
    'Home',
    '##### We are a group that ties all kinds of knots.\n\n## Us\n\nWe tie.',
  ],
])('the home page keeps %s', async (_name, title, body) => {
  const site = await moved(jekyll('index', body, { 'index.md': page(`title: ${title}`, body) }));
  expect(site.read('content/pages/index.mdx').body).toBe(body.replace(/^# /, '## '));
});

test("a first heading that repeats the page's title stays if it is a link", async () => {
  const body = '### [Places](https://places.test/)\n\nWe walk.';
  expect((await moved(jekyll('places', body))).read('content/pages/places.mdx').body).toBe(body);
});

test('a description that only repeats the title is left out', async () => {
  const { settings } = await moved(jekyll('a', 'A.', { '_config.yml': 'title: Rope Lab\ndescription: Rope Lab' }));
  expect(settings).not.toHaveProperty('description');
});

test.each([
  ['the first of several top headings', '# Spring\n\nA.\n\n# Autumn\n\nB.', '## Spring\n\nA.\n\n## Autumn\n\nB.'],
  ['no top heading that repeats the title', '# Our guide\n\nA.\n\n# Autumn\n\nB.', 'A.\n\n## Autumn\n\nB.'],
  ['no path of a missing video', 'A.\n\n<video src="/gone.mp4"></video>', 'A.'],
  ['a picture once', '![](/a.svg)\n\n![](/a.svg)', '![](/a.svg)'],
  ['no twin for the dark', '<img class="light-mode" src="/a.svg"><img class="dark-mode" src="/b.svg">', '![](/a.svg)'],
  ['a picture for the dark that has no twin', '<img class="dark-mode" src="/b.svg">', '![](/b.svg)'],
  ['a picture that only adapts to the dark', '<img class="light-mode dark-mode-invert" src="/b.svg">', '![](/b.svg)'],
  ["Bootstrap's picture on its own line", 'A. <img class="img-responsive" src="/a.svg">', 'A. \n\n![](/a.svg)'],
])('a page keeps %s', async (_name, body, expected) => {
  const site = await moved(jekyll('guide', body, { 'a.svg': PICTURE, 'b.svg': PICTURE }));
  expect(site.read('content/pages/guide.mdx').body).toBe(expected);
});

test("the home page names a site with no title, and repeats neither its description nor a list's link", async () => {
  const site = await moved({
    '_config.yml': 'description: We tie.',
    'index.md': page(
      'title: The Rope Lab',
      'We tie.\n\nDaily.\n\n{% for p in site.posts %}{{ p }}{% endfor %}\n\n[See more](/)',
    ),
    '_posts/2024-01-02-a.md': page('title: Knots', 'Tied.'),
  });
  expect(site.settings.title).toBe('The Rope Lab');
  expect(site.read('content/pages/index.mdx').body).toBe('Daily.');
});

test("a list is known by its address where its tab's title is another page's, and its patents stay text", async () => {
  const loops =
    '{% for p in site.data.publist %}{{ p }}{% endfor %}\n{% for p in site.data.patent %}{{ p }}{% endfor %}';
  const site = await moved(
    jekyll('publications', '', {
      'publications.md': page('title: Rope Lab - Team', loops),
      '_data/publist.yml': '- { title: On Rope Knots, authors: Nell Oduya }',
      '_data/patent.yml': '- { title: A Knot Machine }',
    }),
  );
  expect(site.works).toHaveLength(1);
  expect(site.read('content/pages/papers.mdx').body).toContain('A Knot Machine');
});

test.each(['<embed src="/cv.pdf" type="application/pdf">', "<object data='/cv.pdf'></object>"])(
  'a page that only embeds a PDF links to it: %s',
  async (body) => {
    const site = await moved(jekyll('cv', body, { 'cv.pdf': '%PDF' }));
    expect(site.read('content/pages/cv.mdx').body).toBe('[PDF](/cv.pdf)');
    expect(site.written).toHaveProperty(['public/cv.pdf']);
  },
);

test('a list shows the text of a document that has no page, only if its loop does', async () => {
  const bodyWith = async (printed) => {
    const site = await moved(
      jekyll('teaching', `{% for c in site.teaching %}${printed}{% endfor %}`, {
        '_config.yml': 'collections: [teaching]',
        '_includes/box.html': '{{ include.text }}',
        '_teaching/a.md': page('title: Knots 101', 'We tie.'),
      }),
    );
    return site.read('content/pages/teaching.mdx').body;
  };
  for (const all of ['{{ c.content }}', '{{ c.content | strip }}', '{% include box.html text=c.content %}'])
    expect(await bodyWith(`{{ c.title }} ${all}`)).toBe('### Knots 101\n\nWe tie.');
  for (const less of ['', '{{ c.content | truncate: 3 }}', '{% if c.content %}More{% endif %}'])
    expect(await bodyWith(`{{ c.title }} ${less}`)).not.toContain('We tie');
});

test("the home page keeps its layout's sponsors and its hero, and the footer no words for screen readers", async () => {
  const site = await moved({
    '_config.yml': 'title: Rope Lab',
    'index.md': page('layout: home\nhero_image: /a.svg', 'We tie.'),
    '_layouts/home.html': page('layout: frame', '{% include hero.html %}{{ content }}{% include backers.html %}'),
    '_includes/hero.html': '<style>header { background: url({{ page.hero_image }}) }</style>',
    '_layouts/frame.html':
      '{{ content }}<footer><a href="https://u.test">Quay<span class="sr-only">(external)</span></a></footer>',
    '_includes/backers.html': '{% for s in site.data.sponsors %}{{ s.name }}{% endfor %}',
    '_data/sponsors.yml': '- name: The Harbour Fund',
    'a.svg': PICTURE,
  });
  expect(site.read('content/pages/index.mdx').body).toContain('The Harbour Fund');
  expect(site.settings).toMatchObject({ picture: 'picture.svg', footer: { links: [{ label: 'Quay' }] } });
});

describe('a page with lists of several kinds', () => {
  const loop = (list) => `{% for each in ${list} %}{{ each }}{% endfor %}`;
  const files = {
    '_data/projects.yml': '- title: Sails',
    '_data/publist.yml': '- { title: On Rope Knots, authors: Nell Oduya }',
    '_posts/2024-01-02-a.md': page('title: Knots', 'Tied.'),
  };

  test('gives way to the first of them', async () => {
    const site = await moved(jekyll('work', `${loop('site.data.projects')}\n\n${loop('site.posts')}`, files));
    expect(site.redirects['/work.html']).toBe('/projects/');
  });

  test('keeps the heading that names its list, if it stays a page', async () => {
    const site = await moved(
      jekyll('cv', `## Skills\n\nKnots.\n\n## Publications\n\n${loop('site.data.publist')}`, {
        ...files,
        'publications.md': page('title: Publications', loop('site.data.publist')),
      }),
    );
    expect(site.read('content/pages/cv.mdx').body).toMatch(/## Publications\n\n<Publications \/>$/);
  });
});

test('a picture above a dated line is a part of that news', async () => {
  const { news } = await moved(jekyll('news', '![](/a.svg)\n**May 2024**: We sailed.', { 'a.svg': PICTURE }));
  expect(news).toMatchObject([{ body: 'We sailed.\n\n![](/a.svg)' }]);
});

test.each([
  ['stays behind if no layout prints it', 'title: Rope Lab', undefined],
  ['comes if a theme in a gem may', 'theme: bulma-clean-theme', 'picture.svg'],
])('a hero %s', async (_name, config, picture) => {
  const site = await moved(
    jekyll('index', 'We tie.', { '_config.yml': config, 'a.svg': PICTURE }, 'hero_image: /a.svg'),
  );
  expect(site.settings.picture).toBe(picture);
});

test.each(['`<embed src="a.pdf">`', '```\n<embed src="a.pdf">\n```'])(
  'a sample of markup stays as typed: %s',
  async (body) => {
    expect((await moved(jekyll('guide', body))).read('content/pages/guide.mdx').body).toBe(body);
  },
);

test.each([
  ['guide', '<script>draw()</script>', 1],
  ['papers', '<script>draw()</script>', 1],
  ['team', '![](/gone.png)\n\n- Nell Oduya\n- Ivo Varga', 0],
])(
  'a page that is left empty is reported, but not a list that only lost a picture: %s, %j',
  async (name, body, count) => {
    const { omissions } = await moved(jekyll(name, body));
    expect(omissions.filter(({ why }) => why === 'empty-page')).toHaveLength(count);
  },
);

test('a paginated collection comes without its pager', async () => {
  const body = '{% for each in paginator.seminars %}{{ each.title }}{% endfor %}\n\nPrevious\n\nNext';
  const files = {
    '_config.yml': 'collections: { seminars: { output: true } }',
    '_seminars/one.md': page('title: On knots', 'Told.'),
  };
  const { read } = await moved(jekyll('talks', body, files, 'pagination: { collection: seminars }'));
  expect(read('content/pages/talks.mdx').body).toMatch(/^- +\[On knots\]\(\/seminars\/one\/\)$/);
});

test('a list nests after tabs, and a tag may run over several lines', async () => {
  const body = '*\tKnots\n    *\tBowline\n\n<img\n  src="/a.svg"\n  alt="Rope"\n>';
  const { read } = await moved(jekyll('more', body, { 'a.svg': PICTURE }));
  expect(read('content/pages/more.mdx').body).toBe('-   Knots\n    -   Bowline\n\n![Rope](/a.svg)');
});

test('front matter that never ends is reported', async () => {
  const { omissions } = await moved(jekyll('more', 'Knots.', { 'odd.md': '---\ntitle: Odd\n--- Text' }));
  expect(omissions).toContainEqual(expect.objectContaining({ file: 'odd.md', why: 'unreadable' }));
});

test('a comment with no end is reported, since all that follows it stays behind', async () => {
  const { omissions, everything } = await moved(jekyll('more', 'We tie.\n\n<!-- a --> <!-- Knots\n\nA secret.'));
  expect(everything).not.toContain('secret');
  expect(omissions).toContainEqual({ file: 'more.md', line: 7, why: 'unclosed-comment' });
});

test('a card has the labelled parts of a field', async () => {
  const body =
    '{% for each in site.data.looms %}<h3>{{ each.name }}</h3><p>Speed: {{ each.motor.speed }}</p>{% endfor %}';
  const looms = '- { name: Big loom, motor: { speed: 40 rpm, price: a secret } }\n- { name: Small loom }';
  const { read } = await moved(jekyll('more', body, { '_data/looms.yml': looms }));
  expect(read('content/pages/more.mdx').body).toBe('### Big loom\n\nSpeed: 40 rpm\n\n### Small loom');
});

test.each([
  ['Use {% ihighlight sql %}a < b{% endihighlight %}.', 'Use `a < b`.'],
  [
    '{% youtube "https://www.youtube.com/watch?v=abcdefghijk" %}',
    '[Video on YouTube](https://www.youtube.com/watch?v=abcdefghijk)',
  ],
  ['{% image_gallery img/quay %}', '![](/img/quay/a.svg)'],
])("a plug-in's tag %s has a plain meaning", async (tag, body) => {
  const { read } = await moved(jekyll('more', tag, { 'img/quay/a.svg': '<svg/>', 'img/b.svg': '<svg/>' }));
  expect(read('content/pages/more.mdx').body).toBe(body);
});

test.each([
  ['<pre data-lang="bash">tie</pre><pre data-lang="python">splice</pre>', /tie.*splice/s],
  [
    '<figure><img src="/a.svg"><figcaption><h4>Knots</h4><p>We tie.</p></figcaption></figure>',
    /^#### Knots\n\nWe tie\.$/m,
  ],
])('%s keeps its parts', async (html, parts) => {
  expect((await moved(jekyll('more', html, { 'a.svg': '<svg/>' }))).read('content/pages/more.mdx').body).toMatch(parts);
});

test("academicpages shows only a course's year, and its owner's contacts as they were typed", async () => {
  const site = await moved(
    jekyll('teaching', '{% for post in site.teaching %}{{ post }}{% endfor %}', {
      '_config.yml': `collections: { teaching: { output: true } }
author: { name: Nell Oduya, linkedin: nell-oduya/en, email: nell at rope.test }`,
      '_includes/archive-single.html': '',
      '_data/navigation.yml': 'main: [{ title: Teaching, url: /teaching.html }]',
      '_teaching/a.md': page('title: Knots 101\ndate: 2022-11-01', 'We tie.'),
    }),
  );
  expect(site.read('content/pages/teaching.mdx').body).toMatch(/\n2022$/);
  expect(site.people).toMatchObject([
    { links: { LinkedIn: 'https://www.linkedin.com/in/nell-oduya/en' }, body: 'nell at rope.test' },
  ]);
});

test.each([
  ['<style>p { color: red }</style>\n\n## Research\n\nWe tie.', 'We tie.'],
  ['At <strong>Reed<strong> of <strong>Lind.<strong>', 'At **Reed of Lind.**'],
])('%s is written as %s', async (body, text) => {
  expect((await moved(withPage('Research', body))).read('content/pages/more.mdx').body).toBe(text);
});

test('a site that is titled "Home" takes its owner\'s name', async () => {
  const { settings } = await moved({
    '_config.yml': 'title: Home\nauthor: { name: Nell Oduya }',
    'index.md': 'Hello.',
  });
  expect(settings.title).toBe('Nell Oduya');
});

test("the few words of a home page's later slides go with their pictures", async () => {
  const slide = (title, content, file) => ({ title, content, background: { image: { filename: file } } });
  const slides = [
    slide('Ropes', 'At sea', 'a.svg'),
    slide('Open Day', '@ Harbour', 'b.svg'),
    slide('Knots', 'We study why wet knots slip on steel.', 'b.svg'),
  ];
  const { read } = await moved(
    hugo({
      'content/_index.md': page(`sections: ${JSON.stringify([{ block: 'slider', content: { slides } }])}`),
      'assets/media/a.svg': PICTURE,
      'assets/media/b.svg': PICTURE,
    }),
  );
  expect(read('content/pages/index.mdx').body).toBe(
    '### Ropes\n\nAt sea\n\n### Knots\n\nWe study why wet knots slip on steel.',
  );
});

test('Markdown inside a paragraph of HTML is read', async () => {
  const { read } = await moved(withPage('More', '<p>We tie **wet knots**.</p>'));
  expect(read('content/pages/more.mdx').body).toBe('We tie **wet knots**.');
});

test('pets on a page of their own are no members', async () => {
  const { people, everything } = await moved({
    'hugo.yaml': 'menus: { main: [{ name: Pets, url: pets }] }',
    'content/pets/index.md': page(
      'title: Pets of the Rope Lab\nsections: [{ block: people, content: { user_groups: [Cats] } }]',
    ),
    'content/authors/bosun/_index.md': page('title: Bosun\nuser_groups: [Cats]', 'He naps.'),
  });
  expect([people, everything.includes('He naps.')]).toEqual([[], true]);
});

test('an item of a list may go on at any indentation', async () => {
  const files = { 'more.md': page('title: More\nlines:\n  - "Wet \n  rope"', '{{ page.lines.first }}') };
  expect((await moved(withPage('More', '', files))).read('content/pages/more.mdx').body).toBe('Wet rope');
});

test("a card brings its album, and leaves the carousel's buttons", async () => {
  const loop = `{% for each in site.data.albums %}<h3>{{ each.title }}</h3><img src="/shots/{{ each.shots[0] }}">{% endfor %}
    <a class="carousel-control-next" href="#slides"><span>Next</span></a>`;
  const { read } = await moved(
    jekyll('more', loop, {
      '_data/albums.yml': '- { title: Our picnic, shots: [a.svg, b.svg] }',
      'shots/a.svg': PICTURE,
      'shots/b.svg': PICTURE,
    }),
  );
  const { body } = read('content/pages/more.mdx');
  expect(body.match(/\/shots\/\w+\.svg/g)).toEqual(expect.arrayContaining(['/shots/a.svg', '/shots/b.svg']));
  expect(body).not.toContain('Next');
});

test("a picture that a page's layout prints from its front matter comes", async () => {
  const files = {
    '_layouts/photo.html': '<img src="{{ page.thumbnail }}">{{ content }}',
    'crew.svg': PICTURE,
    'secret.svg': PICTURE,
  };
  const { read } = await moved(
    jekyll('more', 'Knots.', files, 'layout: photo\nthumbnail: /crew.svg\nlogo: /secret.svg'),
  );
  expect(read('content/pages/more.mdx').body).toBe('Knots.\n\n![](/crew.svg)');
});

test('cells that span rows or columns leave the others in their columns', async () => {
  const rows = [
    '<th>Part</th><th>Topic</th><th>Who</th>',
    '<td rowspan="2">Knots</td><td>Bends</td><td>Nell</td>',
    '<td>Hitches</td><td>Ivo</td>',
    '<td colspan="2">Break</td><td>All</td>',
  ];
  const { read } = await moved(jekyll('more', `<table><tr>${rows.join('</tr><tr>')}</tr></table>`));
  expect(read('content/pages/more.mdx').body.replace(/ +/g, '').split('\n').slice(2)).toEqual([
    '|Knots|Bends|Nell|',
    '||Hitches|Ivo|',
    '|Break||All|',
  ]);
});

test('a heading stays over its cards on the page of papers', async () => {
  const patents =
    '### Patents pending\n\n{% for each in site.data.patent %}<h4>{{ each.title }}</h4>{{ each.number }}{% endfor %}';
  const { read } = await moved(
    jekyll('publications', `{% for each in site.data.publist %}{{ each }}{% endfor %}\n\n${patents}`, {
      '_data/publist.yml': '[{ title: On rope knots, authors: Nell Oduya, journal: Rope Letters, year: 2020 }]',
      '_data/patent.yml': '[{ title: A cleat, number: KR 10 2020 }]',
    }),
  );
  expect(read('content/pages/papers.mdx').body).toMatch(/Patents pending.*A cleat/s);
});

test("a card's links keep the labels that its list printed", async () => {
  const loop = `{% for each in site.data.software %}<h3>{{ each.title }}</h3>{% for link in each.links %}{{ link.label }}: <a href="{{ link.url }}">{{ link.url }}</a>{% endfor %}{% endfor %}`;
  const links = '[{ label: Web app, url: "https://a.test/" }, { label: Manual, url: "https://b.test/" }]';
  const { read } = await moved(jekyll('more', loop, { '_data/software.yml': `[{ title: Splicer, links: ${links} }]` }));
  expect(read('content/pages/more.mdx').body).toContain('[Web app](https://a.test/) · [Manual](https://b.test/)');
});

test.each([
  ['In 2019--2021 we tied -- and untied---knots.', 'In 2019–2021 we tied – and untied—knots.'],
  [
    'Run it with --fast, or see https://xn--knt.test/a--b.',
    'Run it with --fast, or see [https://xn--knt.test/a--b](https://xn--knt.test/a--b).',
  ],
  ['1. Bends\n  - Sheet\n  - Carrick\n2. Hitches', '1.  Bends\n    -   Sheet\n    -   Carrick\n2.  Hitches'],
])('dashes and lists are read as kramdown does: %s', async (typed, written) => {
  expect((await moved(jekyll('more', typed))).read('content/pages/more.mdx').body).toBe(written);
});

test('a picture that floated at the end of a paragraph stands beside it', async () => {
  const { read } = await moved(
    jekyll('more', 'We tar rope.![](/tar.svg){: style="float: left"}', { 'tar.svg': PICTURE }),
  );
  expect(read('content/pages/more.mdx').body).toMatch(/^<div class="feature">.*tar\.svg.*\n\nWe tar rope\./s);
});

const LONG = 'The first assembly of all who tie knots, on 15 September 2021, in the old harbour';
test.each([
  ['says more, and so is its title', '# Open positions', '', ['Open positions', 'Apply.']],
  ['is its title where only the menu had another', '# Open positions', 'layout: menu', ['Open positions', 'Apply.']],
  ['may have stood below a title, in a gem', '# Spring 2025', 'layout: page', ['Jobs', '## Spring 2025\n\nApply.']],
  ['heads only a part', '# About us\n\nKnots.\n\n# Rules', '', ['Jobs', '## About us\n\nKnots.\n\n## Rules\n\nApply.']],
  ['only repeats its title', '# Welcome to the jobs page', '', ['Jobs', 'Apply.']],
  ['is too long for a title', `# ${LONG}`, '', ['Jobs', `## ${LONG}\n\nApply.`]],
  ['stood below its title', '# Open positions', 'layout: titled', ['Jobs', '## Open positions\n\nApply.']],
])('the heading that opens a page %s', async (_name, heading, front, expected) => {
  const layout = {
    '_layouts/titled.html': '<div>{{ page.title }}</div>{{ content }}',
    '_layouts/default.html': '{{ content }}',
    '_layouts/menu.html': '<a href="/jobs">{{ page.title }}</a>{{ content }}',
  };
  const { title, body } = (await moved(jekyll('jobs', `${heading}\n\nApply.`, layout, front))).read(
    'content/pages/jobs.mdx',
  );
  expect([title, body]).toEqual(expected);
});

test("a card's short facts come before its long text", async () => {
  const text = 'Wet rope slips. '.repeat(30).trim();
  const loop =
    '{% for each in site.data.talks %}<h3>{{ each.title }}</h3><p>{{ each.text }}</p><p>{{ each.end }}</p><p>{{ each.speaker }}</p>{% endfor %}';
  const { read } = await moved(
    jekyll('talks', loop, {
      '_data/talks.yml': `- { title: On knots, text: ${text}, end: That is all., speaker: Ivo Wu }`,
    }),
  );
  expect(read('content/pages/talks.mdx').body).toBe(`### On knots\n\nIvo Wu\n\n${text}\n\nThat is all.`);
});

test.each([
  ['<p>2023: <a class="btn" href="https://knots.test/">Get</a></p>', '2023: [Get](https://knots.test/)'],
  ['<p><del><a class="btn" href="https://knots.test/">Apply</a></del></p>', '~~[Apply](https://knots.test/)~~'],
])('a button with anything beside or around it stays a link: %s', async (typed, text) => {
  expect((await moved(jekyll('more', typed))).read('content/pages/more.mdx').body).toBe(text);
});
