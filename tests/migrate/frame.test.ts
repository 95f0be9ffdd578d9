import { expect, test } from 'vitest';
import { hugo, jekyll, moved, page, PICTURE } from './moving.ts';

// What stands around every page: the footer, the icon and the menus.

const framed = (frame, files = {}) =>
  jekyll('more', 'Knots.', {
    '_config.yml': 'title: Rope Lab\nheader_pages: [more.md]',
    'index.md': page('layout: default', 'Welcome.'),
    '_layouts/default.html': `{{ content }}${frame}`,
    ...files,
  });
const withFooter = (footer, files = {}) =>
  framed('{% include footer.html %}', { '_includes/footer.html': footer, ...files });

test.each([
  [
    'an address',
    '<div>Contact:<br>1 Quay<br>(<a href="https://maps.test/a">Map</a>)</div>',
    { notes: ['Contact:\n1 Quay\n([Map](https://maps.test/a))'] },
  ],
  [
    'single lines',
    '<p>Department of Rope</p><p>Part of <a href="https://harbour.test/">Harbour College</a>.</p>',
    { notes: ['Department of Rope\nPart of [Harbour College](https://harbour.test/).'] },
  ],
  [
    "what follows the template's credit",
    '<p>&copy; 2020 Rope Lab. Funded by the Quay Trust. Site made with <a href="https://jekyllrb.com">Jekyll</a>.</p>',
    { notes: ['Funded by the Quay Trust.'] },
  ],
  ['a notice that names the institution', '<p>© Harbour University.</p>', { notes: ['© Harbour University.'] }],
  [
    'an icon',
    '<p>Follow us: <a href="https://github.com/rope"><i class="fab"></i></a></p>',
    { links: [{ label: 'GitHub', link: 'https://github.com/rope' }] },
  ],
  [
    'a link that runs a script',
    '<p>Call <a href="javascript:ring()">the office</a></p>',
    { notes: ['Call the office'] },
  ],
  ['words that look like a link', '<p>See [a](https://a.test)</p>', { notes: ['See [a] (https://a.test)'] }],
  ['the menu again', '<a href="/">Home</a> | <a href="/more.html">More</a> | <a href="/feed.xml">Feed</a>', undefined],
  ['a comment', '<!-- <p>1 Quay</p> -->{% if site.office %}<p>2 Quay</p>{% endif %}', undefined],
  ["the Allan Lab's own address", '<p>Contact:<br>Huygens Laboratory and Oort building</p>', undefined],
  [
    'thanks for a picture, after its credit',
    '<p>Powered by Jekyll. Background image created by Ivo Wu.\nLast updated: May 2020.</p>',
    { notes: ['Background image created by Ivo Wu.'] },
  ],
])('a footer with %s', async (_name, footer, expected) => {
  expect((await moved(withFooter(footer))).settings.footer).toEqual(expected);
});

test('a footer that no layout includes stays behind', async () => {
  const { everything } = await moved(framed('', { '_includes/footer.html': '<p>1 Quay</p>' }));
  expect(everything).not.toContain('Quay');
});

test('a footer may be typed into the layout', async () => {
  expect((await moved(framed('<p>Tides</p><footer>1 Quay</footer>'))).settings.footer).toEqual({ notes: ['1 Quay'] });
});

test('a page that only the footer links to comes, from a loop too', async () => {
  const { settings, read } = await moved(
    withFooter('{% for each in site.data.legal %}<a href="{{ each.url }}">{{ each.name }}</a>{% endfor %}', {
      '_data/legal.yml': '[{ name: Imprint, url: /imprint.html }]',
      'imprint.md': page('title: Imprint', 'Ours.'),
    }),
  );
  expect(settings.footer).toEqual({ links: [{ label: 'Imprint', link: '/imprint/' }] });
  expect(read('content/pages/imprint.mdx').body).toBe('Ours.');
});

test("HugoBlox's footer links to the legal pages that are no drafts", async () => {
  const { settings } = await moved(
    hugo({
      'content/privacy.md': page('title: Privacy', 'We keep nothing.'),
      'content/terms.md': page('title: Terms\ndraft: true', 'None.'),
    }),
  );
  expect(settings.footer).toEqual({ links: [{ label: 'Privacy', link: '/privacy/' }] });
});

test.each([
  [true, { notes: ['1 Quay\nnell [at] rope.test'], links: [{ label: 'GitHub', link: 'https://github.com/rope' }] }],
  [false, undefined],
])("al-folio's accounts come if the home page shows them: %s", async (social, expected) => {
  const { settings } = await moved({
    '_config.yml': 'title: Rope Lab\ncontact_note: 1 Quay',
    '_data/socials.yml': 'email: nell@rope.test\ngithub_username: rope\nscholar_userid: qc6CJjYAAAAJ',
    '_pages/about.md': page(`layout: about\npermalink: /\nsocial: ${social}`, 'Welcome.'),
  });
  expect(settings.footer).toEqual(expected);
});

test('the icon is the one that the layout names', async () => {
  const head = '<link rel="shortcut icon" href="{{ \'/img/k.svg\' | relative_url }}">';
  expect((await moved(framed(head, { 'img/k.svg': PICTURE }))).settings.favicon).toBe('favicon.svg');
});

const withLayout = (layout, files = {}) =>
  jekyll(
    'more',
    'Knots.',
    { '_layouts/own.html': page('layout: default', layout), '_layouts/default.html': '{{ content }}', ...files },
    'layout: own',
  );

test('words that are typed into the layout of one page stay around its text', async () => {
  const layout = `<h1>{{ page.title }}</h1><p>Above.</p>{{ content }}<h2>Riggers</h2>
<ul>{% for each in site.data.riggers %}<li>{{ each }}</li>{% endfor %}</ul>
{% if page.share %}<p>Share it</p>{% endif %}<!-- <p>Hidden.</p> -->`;
  const { read } = await moved(withLayout(layout, { '_data/riggers.yml': '["Oduya, Nell"]' }));
  expect(read('content/pages/more.mdx').body).toBe('Above.\n\nKnots.\n\n## Riggers\n\n-   Oduya, Nell');
});

test('a figure that a script would count up stays behind, with its label', async () => {
  const { read } = await moved(framed('', { 'index.md': page('title: Home', '0\n\nPapers so far\n\nWelcome.') }));
  expect(read('content/pages/index.mdx').body).toBe('Welcome.');
});

test("the words of a layout that several pages have are the theme's", async () => {
  const { everything } = await moved(
    withLayout('{{ content }}<p>Share it</p>', { 'other.md': page('layout: own', 'Sails.') }),
  );
  expect(everything).not.toContain('Share it');
});

test('a page brings the pages of a submenu that only it has', async () => {
  const { read } = await moved(
    framed('{% if page.title == "More" %}{% include header2.html %}{% else %}{% include header.html %}{% endif %}', {
      '_includes/header.html': '<a href="/more.html">More</a>',
      '_includes/header2.html': '<a href="/more.html">More</a> <a href="/talks.html">Talks</a>',
      'more.md': page('title: More\nlayout: default', 'Knots.'),
      'talks.md': page('title: Talks', 'On Fridays.'),
    }),
  );
  expect(read('content/pages/more.mdx').body).toBe('[Talks](/talks/)\n\nKnots.');
});

test("a submenu keeps the part that the main menu leads to, and the page's title is not repeated below it", async () => {
  const { read } = await moved(
    framed('{% if page.title == "Talks" %}{% include header2.html %}{% else %}{% include header.html %}{% endif %}', {
      '_includes/header.html': '<a href="/more.html">More</a>',
      '_includes/header2.html':
        '<a href="/more.html">More</a> <a href="/more.html">Films</a> <a href="/talks.html">Talks</a>',
      'more.md': page('title: More', 'See [the talks](/talks.html).'),
      'talks.md': page('title: Talks\nlayout: default', '# Talks\n\nOn Fridays.'),
    }),
  );
  expect(read('content/pages/talks.mdx').body).toBe('[Films](/more/) · [Talks](/talks/)\n\nOn Fridays.');
});

test.each([
  ['most of its links lead to files of the site', 'abc', '/a.pdf'],
  ['few do', 'axy', 'https://rope.github.io/a.pdf'],
])("with no address in the settings, a host is the site's own if %s", async (_name, names, link) => {
  const links = [...names].map((name) => `[${name}](https://rope.github.io/${name}.pdf)`).join(' ');
  const { read } = await moved(jekyll('more', links, { 'a.pdf': '', 'b.pdf': '', 'c.pdf': '' }));
  expect(read('content/pages/more.mdx').body).toContain(`[a](${link})`);
});

test('the address of a page of which nothing is left leads home', async () => {
  expect((await moved(jekyll('talks', ''))).redirects).toEqual({ '/talks.html': '/' });
});

test('a page with no title is named by the link to it', async () => {
  const { read } = await moved(
    jekyll('more', '[Common Questions](/faq.html)', { 'faq.md': page('layout: x', 'Ask.') }),
  );
  expect(read('content/pages/faq.mdx').title).toBe('Common Questions');
});

test('a long notice in a footer is not cut', async () => {
  const notice = `Copyright in these pages is shared with ${'those who tie and those who splice, '.repeat(3)}as is fair.`;
  expect((await moved(withFooter(`<p>${notice}</p>`))).settings.footer).toEqual({ notes: [notice] });
});

test('one person alone gets no place in the menu', async () => {
  const { settings, people } = await moved({
    '_config.yml': 'title: Nell Oduya\nauthor: { name: Nell Oduya }',
    '_data/navigation.yml': 'main: [{ title: More, url: /more/ }]',
    '_includes/archive-single.html': '',
    '_pages/about.md': page('permalink: /', 'Welcome.'),
    '_pages/more.md': page('title: More\npermalink: /more/', 'Knots.'),
    '_publications/wet.md': page('title: Wet rope'),
  });
  expect(people).toHaveLength(1);
  expect(settings.navigation).not.toContain('people');
});

test.each([`<div style="background-image: url('/wide.svg')"></div>`, '{% include header.html %}'])(
  "the banner of the home page's frame is its picture: %s",
  async (frame) => {
    const files = { '_includes/header.html': '<img class="banner" src="/wide.svg">', 'wide.svg': PICTURE };
    expect((await moved(framed(frame, files))).settings.picture).toBe('picture.svg');
  },
);

test.each([
  ['enable: true, allow_derivatives: true, share_alike: true', 'by-nc-sa'],
  ['enable: true, allow_commercial: true, share_alike: true', 'by-nd'],
  ['enable: false', undefined],
])("HugoBlox's footer names the licence that is set: %s", async (terms, code) => {
  const { settings } = await moved(
    hugo({
      'config/_default/params.yaml': `footer: { copyright: { notice: "Licensed under {license}", license: { ${terms} } } }`,
      'content/projects/index.md': page('title: Tour', 'Knots.'),
    }),
  );
  expect(settings.footer?.notes[0].match(/licenses\/([\w-]+)/)[1]).toBe(code);
});

test('a CNAME may have comments', async () => {
  const { settings } = await moved(jekyll('guide', 'Pull.', { CNAME: '# Our domain\n#\n\nrope.test\n' }));
  expect(settings.url).toBe('https://rope.test');
});

test.each([
  [{ CNAME: 'placeholder' }, 'https://rope.test', 'https://rope.test'],
  [{}, 'http://localhost:8080', undefined],
])("an address that no visitor could have used is not the site's: %o %s", async (files, url, expected) => {
  const { settings } = await moved(jekyll('more', 'Knots.', { ...files, '_config.yml': `url: ${url}` }));
  expect(settings.url).toBe(expected);
});

test.each([
  [
    'data',
    {
      '_data/navigation.yml': `- { title: About, url: '#', children: [{ title: Aims, url: /aims/ }, { title: Join, url: /join/ }] }
- { title: Help, children: [{ title: More, url: /more/ }, { title: Gone, url: /gone/ }] }`,
    },
  ],
  [
    'HTML',
    {
      '_includes/header.html': `<ul><li><a href="#">About</a><button><span class="sr-only">Toggle</span></button><ul class="dropdown-menu">
<li><a href="/aims/">Aims</a></li><li><a href="/join/">Join</a></li></ul></li>
<li><button>Help</button><div class="dropdown-content"><a href="/more/">More</a></div></li></ul>`,
    },
  ],
])('a dropdown written as %s stays one, unless one link is left of it', async (_, menu) => {
  const pages = { 'aims.md': page('title: Aims', 'Knots.'), 'join.md': page('title: Join', 'Write.') };
  const { settings } = await moved(jekyll('more', 'Ropes.', { ...pages, ...menu }));
  expect(settings.navigation).toEqual([
    { label: 'Aims', link: '/aims/', under: 'About' },
    { label: 'Join', link: '/join/', under: 'About' },
    { label: 'More', link: '/more/' },
  ]);
});

test('lists of papers that become one take the name of their dropdown', async () => {
  const list = (title) => page(`title: ${title} papers`, '{% bibliography %}');
  const { settings } = await moved(
    jekyll('more', 'Ropes.', {
      '_bibliography/references.bib': '@article{a, title = {Knots}, author = {Oduya, Nell}, year = 2020}',
      'long.md': list('Long'),
      'short.md': list('Short'),
      '_data/navigation.yml':
        '- { title: Publications, children: [{ title: Long, url: /long/ }, { title: Short, url: /short/ }] }',
    }),
  );
  expect(settings.navigation).toEqual([{ label: 'Publications', link: '/papers/' }]);
});

test('of a site in two languages one comes, and its home page takes the place of a root that only redirects', async () => {
  const { read, settings, omissions, redirects } = await moved({
    '_config.yml': 'title: 绳索\nlang: cn',
    'index.md': page('layout: none', '<meta http-equiv="refresh" content="0; url=/en/">'),
    'about.md': page('lang: cn\npermalink: /cn/', '绳结。'),
    'about.en.md': page('lang: en\npermalink: /en/\ntitle: About', 'Knots.'),
    'join.md': page('lang: en\ntitle: Join', 'Write to us.'),
  });
  expect(read('content/pages/index.mdx').body).toBe('绳结。');
  expect(settings).toMatchObject({ language: 'zh', navigation: [{ label: 'Join' }] });
  expect(redirects['/cn/']).toBe('/');
  expect(omissions).toMatchObject([{ file: 'about.en.md', why: 'translation' }]);
});

test.each([true, false])(
  "a video that is typed into the home page's layout comes if its flag is on: %s",
  async (isOn) => {
    const { everything } = await moved({
      '_config.yml': 'title: Rope Lab',
      'index.md': page(`layout: front\nvideos: ${isOn}`, 'Knots.'),
      '_layouts/default.html': '{{ content }}',
      '_layouts/front.html': page(
        'layout: default',
        '{{ content }}{% if page.videos %}<iframe src="https://www.youtube.com/embed/knots"></iframe>{% endif %}',
      ),
    });
    expect(everything.includes('watch?v=knots')).toBe(isOn);
  },
);

test("the picture that the home page's layout prints is the site's, and a footer outlasts its credit", async () => {
  const { settings } = await moved({
    '_config.yml': 'title: Rope Lab',
    'index.md': page('layout: front\nimage: /us.svg', 'Knots.'),
    '_layouts/front.html':
      '<img src="{{ page.image }}">{{ content }}<footer><p>Site made with Jekyll; © 2021 Harbour University</p></footer>',
    'us.svg': PICTURE,
  });
  expect(settings).toMatchObject({ picture: 'picture.svg', footer: { notes: ['© 2021 Harbour University'] } });
});

test('a whole address as `baseurl` is the address', async () => {
  const site = await moved(
    jekyll('more', 'Knots.', { '_config.yml': 'url: https://old.test\nbaseurl: https://rope.test/' }),
  );
  expect(site.settings.url).toBe('https://rope.test/');
});

test("a menu's links need no first slash", async () => {
  const { settings } = await moved(
    jekyll('old', 'Stale.', {
      '_includes/header.html': '<a href="visit">Visit</a><a href="about">About</a>',
      'about.md': page('title: About', 'Us.'),
      'visit.md': page('title: Visit', 'Come.'),
    }),
  );
  expect(settings.navigation.map(({ label }) => label)).toEqual(['Visit', 'About']);
});

test.each(['description : "We tie.\nWe splice."', 'description: &words "We tie.\nWe splice." # Ours'])(
  'a quoted setting may go on in the first column: %j',
  async (setting) => {
    const { settings } = await moved(jekyll('visit', 'Come.', { '_config.yml': `${setting}\ntitle: Rope Lab` }));
    expect(settings).toMatchObject({ title: 'Rope Lab', description: 'We tie. We splice.' });
  },
);

test('YAML that cannot be read whole is reported', async () => {
  const { omissions } = await moved(
    jekyll('visit', 'Come.', { '_config.yml': 'title: Rope Lab\ndescription: "We tie' }),
  );
  expect(omissions).toMatchObject([{ file: '_config.yml', what: expect.stringContaining('line 2') }]);
});

test('of a logo for each scheme, the light one comes', async () => {
  const { settings } = await moved(
    jekyll('visit', 'Come.', {
      '_config.yml': 'title: Rope Lab\nlogo: { light: a.svg, dark: b.png }',
      'a.svg': PICTURE,
    }),
  );
  expect(settings.logo).toBe('logo.svg');
});

test("a lab's own Hugo footer gives what is surely in it", async () => {
  const { settings } = await moved(
    hugo({
      'content/_index.md': page('title: Home', 'Welcome.'),
      'layouts/partials/site_footer.html': `<table><tr><td><i></i></td><td>1 Quay</td></tr></table>
        {{ if site.Params.shows }}<p>A secret plan</p>{{ end }}
        <p>Last built {{ now }}</p>
        {{ partial "components/footers/minimal.html" . }}`,
      'layouts/partials/components/footers/minimal.html': '<p><a href="https://harbour.test/legal">Legal</a></p>',
      'layouts/partials/components/footers/other.html': '<p>An unused block</p>',
    }),
  );
  expect(settings.footer).toEqual({
    notes: ['1 Quay'],
    links: [{ label: 'Legal', link: 'https://harbour.test/legal' }],
  });
});

test("the language that a layout is typed in is the site's", async () => {
  const { settings } = await moved(jekyll('rope', 'Hi.', { '_layouts/default.html': '<html lang="de">{{ content }}' }));
  expect(settings.language).toBe('de');
});

test("a menu's page that sends its visitors on at once is a link", async () => {
  const { settings, redirects, omissions } = await moved(
    jekyll('films', '<meta http-equiv="refresh" content="0; url=https://rope.test/films">'),
  );
  expect([settings.navigation[0].link, redirects['/films.html']]).toEqual(Array(2).fill('https://rope.test/films'));
  expect(omissions).toEqual([]);
});

test('the address of a section that the new site lacks may be redirected', async () => {
  const paper = '- Nell Oduya. "Why wet rope slips on steel". Rope Letters, 2021.';
  const { redirects } = await moved(jekyll('publications', paper, {}, 'permalink: /projects/'));
  expect(redirects).toEqual({ '/projects/': '/papers/' });
});

test('a link to the rest of a list goes with the list, in any language', async () => {
  const loop = '{% for one in site.data.news %}{{ one.headline }}{% endfor %}';
  const { read } = await moved(
    jekyll(
      'news',
      loop,
      {
        'index.md': page('title: Home', `Olá.\n\n${loop}\n\n[Veja mais](/news/)`),
        '_data/news.yml': '- { date: 2021-06-15, headline: We won. }',
      },
      'permalink: /news/',
    ),
  );
  expect(read('content/pages/index.mdx').body).toBe('Olá.');
});

test('a link between two lists that are now one is no link', async () => {
  const { read } = await moved(
    jekyll('people', 'We miss [those who left](/team.html).\n\n## Students\n\n- **Nell Oduya**', {
      'team.md': page('title: Alumni', '- **Ivo Varga**, PhD 2020'),
    }),
  );
  expect(read('content/pages/people.mdx').body).toBe('We miss those who left.');
});

test('a menu may be a loop over a list in the settings', async () => {
  const { settings } = await moved({
    '_config.yml': 'title: Rope Lab\nnav_pages: [{ name: software }, { name: openings }]',
    '_layouts/homelay.html': '{{ content }}',
    '_includes/header.html':
      '{% for page in site.nav_pages %}<a href="/{{ page.name }}">{{ page.name | capitalize }}</a>{% endfor %}',
    'index.md': page('title: Home', 'Welcome.'),
    'software.md': page('title: Software', 'Tools.'),
    'openings.md': page('title: Openings', 'Come.'),
  });
  expect(settings.navigation.slice(0, 2)).toMatchObject([{ label: 'Software' }, { label: 'Openings' }]);
});

test('the footer keeps the credit for a logo', async () => {
  const { settings } = await moved({
    '_config.yml': 'title: Rope Lab',
    'index.md': page('layout: default', 'Welcome.'),
    '_layouts/default.html': '{{ content }}<footer><p>Logo created by Ada Birch.</p><p>Powered by Jekyll.</p></footer>',
  });
  expect(JSON.stringify(settings.footer)).toMatch(/^(?!.*Jekyll).*Logo created by Ada Birch/);
});

test('the word that a font draws as an icon is no part of a label', async () => {
  const { settings } = await moved(
    jekyll('more', 'Knots.', {
      '_includes/header.html': '<a href="/more.html"><i class="material-icons">science</i> Research</a>',
      '_layouts/gridlay.html': '',
    }),
  );
  expect(settings.navigation).toEqual([{ label: 'Research', link: '/more/' }]);
});
