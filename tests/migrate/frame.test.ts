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
