import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { entry } from '../helpers/command.ts';
import { openSite } from './open.ts';

const mdx = (frontMatter, body = '') => `---\n${frontMatter}\n---\n${body}`;
const PAPERS = {
  'content/publications/a.bib':
    entry('a', 'Anchors', 'doi = {10.5555/a},') +
    entry('b', 'Buoys', 'grants = {Grant no. EP/K 012345/1},') +
    entry('c', 'Cleats', 'grants = {9123456},'),
  'content/people/nell.mdx': mdx('name: Nell Oduya\ngroup: students\nlinks:\n  Code: https://github.com/example'),
};
const open = (files) => openSite({ ...PAPERS, ...files });
const page = (site, path) => site.pages.get(path)();
const labels = (links) => links.map(({ label }) => label);
const messages = ({ diagnostics }) => diagnostics.map(({ message }) => message);
const refusal = (files) => open(files).catch(messages);

describe('/people/', () => {
  test('shows the groups in the order of the settings, then the rest, then alumni by when they left', async () => {
    const site = await open({
      'content/site.yaml': 'groups: [Faculty, Students]',
      'content/people/ilse.mdx': mdx('name: Ilse Varga\ngroup: Faculty'),
      'content/people/otto.mdx': mdx('name: Otto Lind'),
      'content/people/runa.mdx': mdx('name: Runa Eskola\ngroup: Visitors'),
      'content/people/ada.mdx': mdx('name: Ada Ash\nfrom: 2001\nto: 2005'),
      'content/people/ben.mdx': mdx('name: Ben Boro\nto: 2012\nnow: Port of Bergen'),
    });
    const { groups, alumni } = page(site, '/people/');
    expect(groups.map(({ title, cards }) => `${title}: ${labels(cards)}`)).toEqual([
      'Faculty: Ilse Varga',
      'Students: Nell Oduya',
      'Visitors: Runa Eskola',
      'Members: Otto Lind',
    ]);
    expect(alumni).toMatchObject([{ years: '2012', now: 'Port of Bergen' }, { years: '2001–2005' }]);
    expect(page(site, '/authors/otto/')).toMatchObject({ summary: '', downloads: [], profile: { initials: 'OL' } });
  });

  test('shows collaborators after the members, and takes them for members nowhere', async () => {
    const site = await open({
      'content/site.yaml': 'groups: [Industry]\npapers: { byMembers: true }',
      'content/publications/more.bib': `@article{d, title={Davits}, author={Ilse Varga}, year=2020}
        @article{e, title={Ensigns}, author={Ilse Varga and Nell Oduya}, year=2020}`,
      'content/people/ilse.mdx': mdx('name: Ilse Varga\nstatus: collaborator'),
      'content/people/otto.mdx': mdx('name: Otto Lind\nstatus: collaborator\ngroup: Industry'),
      'content/people/runa.mdx': mdx('name: Runa Eskola\nstatus: external\ngroup: Industry'),
    });
    const { groups, summary } = page(site, '/people/');
    expect(groups.map(({ title, cards }) => `${title}: ${labels(cards)}`)).toEqual([
      'students: Nell Oduya',
      'Industry: Otto Lind',
      'Collaborators: Ilse Varga',
    ]);
    expect(summary).toBe('1 member');
    expect(page(site, '/authors/otto/').profile).toMatchObject({ role: 'Collaborator', initials: 'OL' });
    expect(
      JSON.stringify(page(site, '/papers/ensigns/'))
        .match(/(?<="isMember":)\w+/g)
        .slice(0, 2),
    ).toEqual(['false', 'true']);
    expect(site.pages.has('/papers/davits/')).toBe(false);
  });

  test.each([
    [12, [[undefined, 12]]],
    [
      13,
      [
        [undefined, 1],
        ['Students', 6],
        ['Visitors', 6],
      ],
    ],
  ])('sets %i alumni out in groups only if they are many', async (count, expected) => {
    const fileOf = (at) => [
      `content/people/p${at}.mdx`,
      mdx(
        `name: Ada Ash${'s'.repeat(at)}\nto: ${2010 - at}\n${at === 12 ? '' : `group: ${at % 2 ? 'Students' : 'Visitors'}`}`,
      ),
    ];
    const files = Object.fromEntries(Array.from({ length: count }, (_, at) => fileOf(at)));
    const { alumniGroups } = page(await open({ ...files, 'content/site.yaml': 'groups: [Students]' }), '/people/');
    expect(alumniGroups.map(({ title, cards }) => [title, cards.length])).toEqual(expected);
  });

  test('shows those with no group first, if one of them is ordered before everyone', async () => {
    const titles = async (files) => {
      const site = await open({ 'content/people/otto.mdx': mdx('name: Otto Lind\norder: 1'), ...files });
      return page(site, '/people/').groups.map(({ title }) => title);
    };
    expect(await titles({})).toEqual(['students', 'Members']);
    const ordered = { 'content/people/ada.mdx': mdx('name: Ada Ash\ngroup: students\norder: 2') };
    expect(await titles(ordered)).toEqual(['Members', 'students']);
  });

  test('is introduced by a free page of its name, which stands alone where there are no members', async () => {
    const introduction = { 'content/pages/people.mdx': mdx('title: Crew', 'Ahoy.') };
    const body = 'content/pages/people.mdx';
    expect(page(await open(introduction), '/people/')).toMatchObject({ kind: 'people', head: { title: 'Crew' }, body });
    expect(page(await openSite(introduction), '/people/')).toMatchObject({ kind: 'prose', body });
  });
});

test.each([PAPERS, {}])('a free page introduces the list of papers, even an empty one', async (papers) => {
  const body = 'content/pages/papers.mdx';
  const site = await openSite({ ...papers, [body]: mdx('title: Research', 'What we wrote.') });
  expect(page(site, '/papers/')).toMatchObject({ kind: 'list', title: 'Research', body });
});

describe('news', () => {
  test.each([
    ['lists', mdx('date: 2024\npapers: a\npeople: nell', 'Accepted.')],
    ['cites and names', mdx('date: 2024', 'Nell Odúya presents <Cite paper="a" />.')],
    ['links to', mdx('date: 2024', '[She](/authors/nell) wrote [it](https://doi.org/10.5555/A).')],
  ])('shows on the page of the paper and the member that it %s', async (_how, item) => {
    const site = await open({ 'content/news/item.mdx': item });
    const counts = ['/', '/papers/anchors/', '/authors/nell/', '/papers/buoys/'].map(
      (path) => page(site, path).news.length,
    );
    expect(counts).toEqual([1, 1, 1, 0]);
  });

  test.each([
    ['“Why wet rope slips on steel” was accepted.', [1, 0, 0]],
    ['Why wet rope slips on steel and on *brass* is out.', [0, 1, 0]],
    ['[Our preprint](https://arxiv.org/pdf/2401.01234v2) is out.', [0, 0, 1]],
    ['We hire a postdoc to find out why wet rope slips on steel.', [0, 0, 0]],
    ['We wrote on wet rope, and on why wet rope slips.', [0, 0, 0]],
  ])('shows on the page of a paper by its whole title, or its address at arXiv: %s', async (text, expected) => {
    const papers = {
      steel: 'title = {Why wet rope slips on steel}, year = 2020',
      brass: 'title = {Why wet rope slips on steel and on brass}, year = 2023',
      short: 'title = {On wet rope}, year = 2024, eprint = {2401.01234}, archiveprefix = {arXiv}',
    };
    const entries = Object.entries(papers).map(([key, fields]) => `@misc{${key}, author = {${key}, Nell}, ${fields}}`);
    const site = await openSite({
      'content/publications/rope.bib': entries.join('\n'),
      'content/news/item.mdx': mdx('date: 2024', text),
    });
    const slugs = ['why-wet-rope-slips-on-steel', 'why-wet-rope-slips-on-steel-and-on-brass', 'on-wet-rope'];
    expect(slugs.map((slug) => page(site, `/papers/${slug}/`).news.length)).toEqual(expected);
  });

  test('a post has a page, a short item leads to its place in the list, and both are in the feed', async () => {
    const site = await open({
      'content/site.yaml': 'pageSize: 5',
      'content/news/short.mdx': mdx('date: 2020-03', 'We *moved*.'),
      ...Object.fromEntries(
        [1, 2, 3, 4, 5].map((n) => [`content/news/p${n}.md`, mdx(`date: 2021-01-0${n}\ntitle: Post ${n}`)]),
      ),
    });
    expect(page(site, '/news/p5/')).toMatchObject({ kind: 'post', when: '5 January 2021' });
    expect(site.redirects.get('/news/short/')).toBe('/lab/news/page/2/#news-short');
    expect(site.files.get('/news/feed.xml')()).toMatch(/Post 5.*Post 1.*We moved\./s);
  });

  test('what is undated stands last and is in no feed, and `order` sorts the items of one date', async () => {
    const site = await open({
      'content/news/a.mdx': mdx('date: Undated\ntitle: Adrift'),
      'content/news/b.mdx': mdx('date: 2020\ntitle: Becalmed\norder: 2'),
      'content/news/c.mdx': mdx('date: 2020\ntitle: Capsized\norder: 1'),
    });
    expect(page(site, '/news/').years).toMatchObject([
      { label: '2020', items: [{ title: 'Capsized' }, { title: 'Becalmed' }] },
      { label: 'Undated', items: [{ title: 'Adrift', when: undefined }] },
    ]);
    expect(site.files.get('/news/feed.xml')()).not.toContain('Adrift');
  });

  test.each([
    ['2020', '/lab/news/feed.xml'],
    ['undated', undefined],
  ])('the feed is offered only if it holds something: %s', async (date, feed) => {
    const site = await open({ 'content/news/a.mdx': mdx(`date: ${date}\ntitle: Adrift`) });
    expect(page(site, '/news/').head.feed).toBe(feed);
  });

  test('a date that was forgotten is a mistake', async () => {
    expect(await refusal({ 'content/news/a.mdx': mdx('title: Adrift') })).toEqual([expect.stringContaining('date')]);
  });

  test('naming no paper is a mistake, and naming a hidden one shows nothing', async () => {
    const item = { 'content/news/item.mdx': mdx('date: 2024\ntitle: T\npapers: z') };
    expect(await refusal(item)).toEqual([expect.stringContaining('No paper is called "z"')]);
    const site = await open({
      ...item,
      'content/publications/z.bib': entry('z', 'Zeolite'),
      'content/papers/z.mdx': mdx('paper: z\nhidden: true'),
    });
    expect(page(site, '/news/item/').rows).toEqual([]);
  });
});

describe('a project', () => {
  test.each([
    ['papers: [10.5555/a]', ['Anchors']],
    ['query:\n  author: nell\n  year: 2019-', ['Anchors', 'Buoys', 'Cleats']],
    ['grant: EP/K012345/1', ['Buoys']],
    ['grant: 123456', []],
    ['papers: c\ngrant: [ep-k012345-1]', ['Buoys', 'Cleats']],
  ])('with %j has %j', async (keys, titles) => {
    const { site } = await open({ 'content/projects/p.mdx': mdx(`title: P\n${keys}`) });
    expect(site.projects[0].works.map(({ title }) => title)).toEqual(titles);
  });

  test.each([
    ['a photo, cut to fit', [900, 600], [680, 380]],
    ['a square logo, whole', [500, 500], [380, 380]],
    ['a wide logo, whole', [1000, 250], [680, 170]],
  ])('has on its card %s', async (_, [width, height], shown) => {
    const site = await open({
      'content/projects/p.mdx': mdx('title: P\nimage: p.svg'),
      'content/projects/p.svg': `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"/>`,
    });
    const { picture } = page(site, '/projects/').groups[0].cards[0];
    expect([picture.width, picture.height]).toEqual(shown);
  });

  test.each([
    ['its summary', 'summary: In short.', 'At length.', 'In short.'],
    ['its text, with no summary', '', 'At [length](https://example.org/).', 'At length.'],
    ['two lines with no full stop', '', 'Quay Trust\n\nAt length.', 'Quay Trust · At length.'],
    ['the start of a long text', '', 'Tidal '.repeat(99), `${'Tidal '.repeat(33).trim()}…`],
    ['no words, with neither', '', '', undefined],
  ])('is described on its card by %s', async (_, keys, text, shown) => {
    const site = await open({ 'content/projects/p.mdx': `---\ntitle: P\n${keys}\n---\n${text}` });
    expect(page(site, '/projects/').groups[0].cards[0].summary).toBe(shown);
  });

  test('is linked from its papers and its people, and is finished once its last year is', async () => {
    const site = await open({
      'content/projects/old.mdx': mdx('title: Old\nto: 2001\npapers: a\npeople: Nell Oduya'),
      'content/projects/new.mdx': mdx('title: New\nfrom: 2020'),
      'content/projects/over.mdx': mdx('title: Over\nfinished: true'),
    });
    expect(page(site, '/papers/anchors/').projects).toEqual([{ label: 'Old', href: '/lab/projects/old/' }]);
    expect(labels(page(site, '/authors/nell/').tallies[0].links)).toEqual(['Old']);
    expect(page(site, '/projects/').groups.map(({ title, cards }) => `${title}: ${labels(cards)}`)).toEqual([
      'Current: New',
      'Finished: Over,Old',
    ]);
  });
});

describe('the frame', () => {
  test('has only the sections with content, in the order and with the labels of the settings', async () => {
    expect(labels((await open({})).frame.navigation)).toEqual(['People', 'Papers', 'Authors', 'Venues']);
    const { frame } = await open({
      'content/pages/join.mdx': 'Join.',
      'content/site.yaml':
        'navigation: [join, news, {label: Output, link: /papers/}, {label: Uni, link: "https://example.edu/"}]',
    });
    expect(frame.navigation.map(({ label, href }) => `${label} ${href}`)).toEqual([
      'Join /lab/join/',
      'Output /lab/papers/',
      'Uni https://example.edu/',
    ]);
  });

  test('heads a section with its label in the navigation', async () => {
    const site = await open({ 'content/site.yaml': 'navigation: [{label: Team, link: /people/}, papers]' });
    expect(['/people/', '/papers/'].map((path) => page(site, path).head.title)).toEqual(['Team', 'Papers']);
  });

  test('reports a link of the navigation that leads nowhere', async () => {
    expect(messages(await open({ 'content/site.yaml': 'navigation: [peeple]' }))).toEqual([
      'The site has no page "/peeple/". Did you mean "/people/"?',
    ]);
  });

  test('has a logo, a favicon and a picture, each at its size', async () => {
    const image = await sharp({ create: { width: 2000, height: 1000, channels: 3, background: '#357' } })
      .png()
      .toBuffer();
    const site = await open({
      'content/site.yaml': 'logo: a.png\nfavicon: a.png\npicture: a.png',
      'content/a.png': image,
    });
    expect(site.frame).toMatchObject({ logo: { src: '/lab/logo.webp', height: 112 }, favicon: '/lab/favicon.png' });
    expect(page(site, '/').picture).toMatchObject({ width: 1400, height: 700 });
    expect(await sharp(await site.files.get('/favicon.png')()).metadata()).toMatchObject({ format: 'png', width: 96 });
    expect(site.diagnostics).toEqual([]);
  });

  const withPhoto = async (file, photo) => {
    const site = await open({
      'content/people/nell.mdx': `---\nname: Nell Oduya\nphoto: ${file}\n---\n`,
      [`content/people/${file}`]: photo,
    });
    return { site, portrait: sharp(await site.files.get('/authors/nell/portrait.webp')()) };
  };

  test('cuts a tall photo a quarter above and three quarters below', async () => {
    const { portrait } = await withPhoto(
      'tall.svg',
      '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="300"><rect width="100" height="300"/><rect y="50" width="100" height="100" fill="#fff"/></svg>',
    );
    expect((await portrait.stats()).channels[0].mean).toBeGreaterThan(250);
    expect(await portrait.metadata()).toMatchObject({ width: 360, height: 360 });
  });

  test('takes a JPEG with a flaw that browsers overlook', async () => {
    const create = { width: 16, height: 16, channels: 3, background: '#468' };
    const jpeg = await sharp({ create }).jpeg().toBuffer();
    // The last coefficient of the scan, which some phones leave at zero.
    jpeg[jpeg.indexOf(Buffer.from([0xff, 0xda])) + 12] = 0;
    await expect(sharp(jpeg).raw().toBuffer()).rejects.toThrow('SOS');
    const { site, portrait } = await withPhoto('a.jpg', jpeg);
    expect(site.diagnostics).toEqual([]);
    expect(await portrait.metadata()).toMatchObject({ width: 360 });
  });

  test.each([
    ['white on nothing', '<rect width="4" height="8" fill="#fff"/>', true],
    ['black on nothing', '<rect width="4" height="8"/>', false],
    ['half white and half black', '<rect width="2" height="8" fill="#fff"/><rect x="2" width="2" height="8"/>', false],
    [
      'white strokes beside a black emblem',
      '<path d="M0 0h1v8H0zM2 0h1v8H2z" fill="#fff"/><rect x="5" y="3" width="2" height="2"/>',
      true,
    ],
    [
      'white inside a red shape',
      '<rect width="5" height="8" fill="red"/><rect x="1" y="1" width="3" height="6" fill="#fff"/>',
      false,
    ],
    ['on a white ground', '<rect width="8" height="8" fill="#fff"/><rect width="1" height="8" fill="red"/>', false],
  ])('knows whether a logo or a picture needs a dark ground: %s', async (_name, shapes, isPale) => {
    const logo = `<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8">${shapes}</svg>`;
    const site = await open({ 'content/site.yaml': 'logo: a.svg\npicture: a.svg', 'content/a.svg': logo });
    expect(site.frame.hasPaleLogo).toBe(isPale);
    expect(page(site, '/').hasPalePicture).toBe(isPale);
  });

  test("makes links of those in a footer's note, and of nothing else", async () => {
    const note = 'See [us](/people/), <b> and [this](javascript:go).';
    const site = await open({ 'content/site.yaml': `footer: { notes: ['${note}'] }` });
    expect(site.frame.footer.notes).toEqual([
      ['See ', { label: 'us', href: '/lab/people/' }, ', <b> and [this](javascript:go).'],
    ]);
  });
});

describe('redirects.yaml', () => {
  test('leads from any old path, and serves a download at its old address', async () => {
    const site = await open({
      'content/papers/a.mdx': mdx('paper: a\npdf: a.pdf'),
      'content/files/a.pdf': '%PDF anchors',
      'content/redirects.yaml': `/team: /people/\n/members/nell.html: /authors/nell/\n/../up/: /\n/wiki/: https://example.edu/\n/pdf/a.pdf: /papers/anchors/paper.pdf`,
    });
    expect(Object.fromEntries(site.redirects)).toMatchObject({
      '/team/': '/lab/people/',
      '/members/nell.html': '/lab/authors/nell/',
      '/up/': '/lab/',
      '/wiki/': 'https://example.edu/',
    });
    expect(String(await site.files.get('/pdf/a.pdf')())).toBe('%PDF anchors');
    expect(site.diagnostics).toEqual([]);
  });

  test('keeps a long path whole, and reports one that no file can have', async () => {
    const long = `/publication/${'on-knots-'.repeat(20)}nell's/`;
    const site = await open({ 'content/redirects.yaml': `${long}: /people/\n"/knots:2/": /people/` });
    expect(site.redirects.get(long)).toBe('/lab/people/');
    expect(messages(site)).toEqual([expect.stringContaining('No file can have the name "/knots:2/"')]);
  });

  test('never covers a page, and reports that and a dead end', async () => {
    const site = await open({ 'content/redirects.yaml': '/papers: /people/\n/old/: /nowhere/' });
    expect(site.redirects.has('/papers/')).toBe(false);
    expect(messages(site)).toEqual([
      expect.stringContaining('no page "/nowhere/"'),
      expect.stringContaining('"/papers" is a page'),
    ]);
  });
});

test('projects stand under their groups, and the finished come last', async () => {
  const site = await open({
    'content/projects/a.mdx': mdx('title: A\ngroup: Tools\norder: 1\nfinished: true'),
    'content/projects/b.mdx': mdx('title: B\ngroup: Tools\norder: 2'),
    'content/projects/c.mdx': mdx('title: C\norder: 3'),
    'content/projects/d.mdx': mdx('title: D\ngroup: tools\norder: 4'),
  });
  expect(page(site, '/projects/').groups.map(({ title, cards }) => [title, labels(cards)])).toEqual([
    ['Tools', ['B', 'D']],
    ['Current', ['C']],
    ['Finished', ['A']],
  ]);
});

test('a post names its authors, on its page and in the feed', async () => {
  const site = await open({
    'content/news/a.mdx': mdx('date: 2024\ntitle: Afloat\nauthors: [nell]', '## Context\n\nWe sail.'),
  });
  expect(page(site, '/news/a/')).toMatchObject({
    authors: [{ label: 'Nell Oduya', href: '/lab/authors/nell/' }],
    head: { description: 'Context: We sail.' },
  });
  expect(await site.files.get('/news/feed.xml')()).toMatch(/<entry>.*<name>Nell Oduya</s);
});

test('a member with no role is shown with their group, and the alumni may be introduced', async () => {
  const site = await open({ 'content/pages/people.mdx': mdx('alumni: They went [far](/news/)') });
  expect(page(site, '/authors/nell/').profile.role).toBe('students');
  expect(page(site, '/people/').alumniLead).toContainEqual({ label: 'far', href: '/lab/news/' });
});

test('an unpublished manuscript is not forthcoming, and a submitted paper is not published', async () => {
  const site = await openSite({
    'content/publications/a.bib': `@misc{a, title={Anchors}, author={Nell Oduya}, year={unpublished manuscript}}
@misc{b, title={Buoys}, author={Nell Oduya}, year=2020, pubstate={submitted}}
@misc{c, title={Cleats}, author={Nell Oduya}, year={in press}}`,
  });
  expect(page(site, '/papers/').years.map(({ label }) => label)).toEqual(['Forthcoming', '2020', 'Undated']);
  expect(labels(page(site, '/papers/buoys/').details)).not.toContain('Published');
});
