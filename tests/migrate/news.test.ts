import { expect, test } from 'vitest';
import { datesOfList } from '../../src/migrate/things/news-dates.ts';
import { jekyll, moved, page, PICTURE } from './moving.ts';

const withNews = (records) =>
  moved(jekyll('news', '{% for each in site.data.news %}{{ each }}{% endfor %}', { '_data/news.yml': records }));

test.each([
  ['one date puts the month first', '03/14/2024 03/04/2024', '2024,3,14 2024,3,4'],
  ['one date puts the day first', '14/03/2024 03/04/2024', '2024,3,14 2024,4,3'],
  ['nothing tells the order', '05/03/2024 03/04/2024', '2024 2024'],
  ['the list has both orders', '14/03/2024 03/14/2024 03/04/2024', '2024,3,14 2024,3,14 2024'],
  ['the last numbers repeat as years do', '11/23 05/23 01/23 10/22 02/22', '2023,11 2023,5 2023,1 2022,10 2022,2'],
  ['the last numbers vary as days do', '11/23 10/21 05/19 01/12', '? ? ? ?'],
  ['short years follow days', '3/14/24 2/1/24 1/5/24 1/2/24', '2024,3,14 2024,2,1 2024,1,5 2024,1,2'],
  ['an apostrophe stands for the century', "Mar'24", '2024,3'],
])('a list settles how its dates are read, where %s', (_, typed, dates) => {
  expect(datesOfList(typed.split(' ')).map((date) => date?.join() ?? '?')).toEqual(dates.split(' '));
});

const loop = (list: string): string => `{% for item in site.data.${list} %}{{ item.date }} {{ item.info }}{% endfor %}`;

test('news has its text in a field of any name, and an item with none is reported', async () => {
  const { news, omissions } = await moved(
    jekyll('news', loop('news'), {
      '_data/news.yml': '[{ date: 2024-05-01, info: We tied a new knot. }, { date: 2024-04-01 }]',
    }),
  );
  expect(news).toEqual([{ date: '2024-05-01', body: 'We tied a new knot.' }]);
  expect(omissions).toMatchObject([{ why: 'textless-news', what: '2024-04-01' }]);
});

test('news that a second list repeats comes once', async () => {
  const item = '{ date: 2024-05-01, info: We tied a new knot. }';
  const { news } = await moved(
    jekyll('news', loop('news.latest') + loop('news.all'), { '_data/news.yml': `latest: [${item}]\nall: [${item}]` }),
  );
  expect(news).toHaveLength(1);
});

test.each([
  ['## 2024\n\n*16 Jul*: We met.', { date: '2024-07-16', body: 'We met.' }],
  ['## 2024\n\nMay Oduya joined.', { date: '2024', body: 'May Oduya joined.' }],
  ['## Winter 2024 Update\n\n- We met.', { date: '2024', body: 'We met.' }],
  ["- [Mar '24] We met.", { date: '2024-03', body: 'We met.' }],
])('typed news is dated: %j', async (text, item) => {
  expect((await moved(jekyll('news', text))).news).toEqual([item]);
});

test('a dated list of any name on the page of news is news, but for workshops', async () => {
  const files = {
    '_data/toots.yml': '- { date: 2024-05-01, info: We tied a new knot. }',
    '_data/workshops.yml': '- { date: 2024-06-01, info: Learn to splice with us. }',
  };
  const { news, everything } = await moved(jekyll('news', loop('toots') + loop('workshops'), files));
  expect(news).toEqual([{ date: '2024-05-01', body: 'We tied a new knot.' }]);
  expect(everything).toContain('Learn to splice');
});

test("an item's link is named by its host, and quotes inside a quoted title are kept", async () => {
  const front = "title: 'On 'wet' rope'\nlink: https://www.example.org/a/long/path";
  const { news } = await moved(
    jekyll('news', '{% for post in site.posts %}{{ post }}{% endfor %}', {
      '_posts/2024-05-01-rope.md': page(front, 'It slips.'),
    }),
  );
  expect(news).toMatchObject([
    { title: "On 'wet' rope", body: 'It slips.\n\n[example.org](https://www.example.org/a/long/path)' },
  ]);
});

test('the page of all news is found by the link beside the latest', async () => {
  const { news } = await moved(
    jekyll('old', loop('news'), {
      '_config.yml': 'header_pages: [index.md]',
      'index.md': page('layout: front', 'Welcome.'),
      '_layouts/front.html': '{% include latest.html %}',
      '_includes/latest.html': `{% for item in site.data.news %}{% if item.front %}{{ item }}{% endif %}{% endfor %}
        <a href="{{ site.baseurl }}/old.html">See all news</a>`,
      '_data/news.yml':
        '[{ date: 2024-05-01, info: We tied a new knot., front: 1 }, { date: 2020-05-01, info: We laid a long rope. }]',
    }),
  );
  expect(news).toHaveLength(2);
});

test('a hidden post is in no list, and is a page only if something links to it', async () => {
  const site = await moved(
    jekyll('news', '{% for post in paginator.posts %}{{ post }}{% endfor %}', {
      '_posts/2024-05-01-rope.md': page('title: Rope', '[Auf Deutsch](/2024/05/01/seil.html)'),
      '_posts/2024-05-01-seil.md': page('{ title: Seil, hidden: true }', 'Es rutscht.'),
      '_posts/2024-05-02-secret.md': page('{ title: Secret, hidden: true }', 'Hush.'),
    }),
  );
  expect(site.news).toMatchObject([{ title: 'Rope' }]);
  expect(site.read('content/pages/2024/05/01/seil.mdx').body).toBe('Es rutscht.');
  expect(site.everything).not.toContain('Hush');
});

test("news may be in another page's front matter", async () => {
  const home = `{% assign all = site.pages | where: 'title', 'Store' | first %}
    {% for item in all.news_items %}{{ item }}{% endfor %}`;
  const store = page('{ title: Store, news_items: [{ date: 2024-05-01, headline: We tied a knot. }] }');
  expect((await moved(jekyll('index', home, { 'store.md': store }))).news).toHaveLength(1);
});

test('a file of a collection needs no extension', async () => {
  const { news } = await moved(
    jekyll('news', '{% for each in site.news %}{{ each.content }}{% endfor %}', {
      '_config.yml': 'collections: [news]',
      '_news/visit': page('date: 2024-05-01', 'Nell came by.'),
    }),
  );
  expect(news).toEqual([{ date: '2024-05-01', body: 'Nell came by.' }]);
});

test("short news is not judged by the sample's title, which it does not show", async () => {
  const { news } = await moved(
    jekyll('news', '{% for each in site.news %}{{ each.content }}{% endfor %}', {
      '_config.yml': 'collections: [news]',
      '_news/a.md': page('date: 2024-05-01\ninline: true\ntitle: A long announcement with details', 'Nell came by.'),
    }),
  );
  expect(news).toHaveLength(1);
});

test('a heading with a date is over one item, and a month over several', async () => {
  const body = '## June 24th, 2026: A prize\n\nWe won.\n\nThanks.\n\n## May 2026\n\n- We met.\n- We tied.';
  expect((await moved(jekyll('news', body))).news).toMatchObject([
    { date: '2026-06-24', title: 'A prize', body: 'We won.\n\nThanks.' },
    { date: '2026-05', body: 'We met.' },
    { date: '2026-05', body: 'We tied.' },
  ]);
});

test("a course's notices stay on its page", async () => {
  const body = '{% for each in page.news %}{{ each.title }} {{ each.date }}{% endfor %}';
  const { news, read } = await moved(jekyll('course', body, {}, 'news: [{ title: No class, date: 2025-12-25 }]'));
  expect(news).toEqual([]);
  expect(read('content/pages/course.mdx').body).toContain('### No class');
});

test('a HugoBlox post that is hidden from its list is no news', async () => {
  const { news } = await moved({
    'hugo.yaml': 'title: Rope Lab\nmenus: { main: [{ name: News, url: post }] }',
    'content/post/a.md': page('title: Shown\ndate: 2024-01-02'),
    'content/post/b.md': page('title: Kept back\ndate: 2024-01-03\nhide: true'),
  });
  expect(news).toMatchObject([{ body: 'Shown' }]);
});

test('a date on a line of its own heads the lines below it', async () => {
  const { news } = await moved(jekyll('news', '**July 2025** \\\nWe met.\n\n**May 2025 -- Well done!** \\\nAda won.'));
  expect(news).toMatchObject([
    { date: '2025-07', body: 'We met.' },
    { date: '2025-05', body: expect.stringMatching(/Well done!.*Ada won\./s) },
  ]);
});

test("an item's link keeps its words, and a badge is set apart", async () => {
  const body =
    '{% for n in site.data.news %}{{ n.date }} {{ n.headline }} <a href="{{ n.link }}">{{ n.link_text }}</a>{% endfor %}';
  const item = `date: 2024-01-02, link: "https://rope.test/", link_text: "[ Watch it ]"`;
  const headline = `headline: '<span class="badge">Grant</span>We won.'`;
  const { news } = await moved(jekyll('news', body, { '_data/news.yml': `[{ ${item}, ${headline} }]` }));
  expect(news[0].body).toBe('Grant · We won.\n\n[Watch it](https://rope.test/)');
});

test('headings with dates in figures are read as their list tells', async () => {
  const { news } = await moved(jekyll('news', '### 09/21/2025\n\nWe met.\n\n### 08/10/2025\n\nWe tied.'));
  expect(news.map(({ date }) => date)).toEqual(['2025-09-21', '2025-08-10']);
});

test('words that are named for a link come too where they stand beside it', async () => {
  const body =
    '{% for n in site.data.news %}{{ n.date }} {{ n.headline }} {{ n.link_text }} <a href="{{ n.link }}">Film</a>{% endfor %}';
  const item = 'date: 2024-01-02, headline: We won., link: "https://rope.test/", link_text: It was on the radio.';
  const { news } = await moved(jekyll('news', body, { '_data/news.yml': `[{ ${item} }]` }));
  expect(news[0].body).toContain('It was on the radio.');
});

test('a date that a stray dash parts from its item is still its date', async () => {
  const body = '{% for n in site.data.news %}{{ n.date }} {{ n.headline }}{% endfor %}';
  const { news } = await moved(jekyll('news', body, { '_data/news.yml': '- date: Oct 19, 2025\n- headline: We won.' }));
  expect(news).toMatchObject([{ date: '2025-10-19', body: 'We won.' }]);
});

test("an item with no date takes the month that opens its file's name", async () => {
  const { news } = await moved(
    jekyll('news', '{% for n in site.news %}{{ n.title }}{% endfor %}', {
      '_config.yml': 'collections: { news: { output: true } }',
      '_news/2023_11_grants.md': page('title: Grants', 'We won.'),
    }),
  );
  expect(news).toMatchObject([{ date: '2023-11' }]);
});

test('an item that lasted some days is of its first', async () => {
  const { news } = await withNews('- { date: 08/19-22/2024, headline: We met. }');
  expect(news).toMatchObject([{ date: '2024-08-19' }]);
});

test('a picture comes where a template asks whether an item contains one', async () => {
  const template =
    '{% for each in site.data.news %}{{ each.date }} {{ each.headline }}{% if each contains "image" %}<img src="/{{ each.image }}">{% endif %}{% endfor %}';
  const { news } = await moved(
    jekyll('news', template, {
      '_data/news.yml': '- { date: 2024-05-01, headline: We met., image: us.svg }',
      'us.svg': PICTURE,
    }),
  );
  expect(news[0].image).toMatch(/\.svg$/);
});

test('a remark on a date stays, and a badge before one does not hide it', async () => {
  const { news } = await moved(
    jekyll(
      'news',
      '<ul><li><span>NEW</span><span>June 2026.</span> We won.</li></ul>{% for each in site.data.news %}{{ each.date }} {{ each.headline }}{% endfor %}',
      {
        '_data/news.yml': '- { date: 3 November 2019 (Cancelled!), headline: A talk. }',
      },
    ),
  );
  expect(news).toEqual([
    { date: '2019-11-03', body: '(Cancelled!)\n\nA talk.' },
    { date: '2026-06', body: 'We won.' },
  ]);
});

test.each(['## Afloat (25/03/2024)', '## Afloat (March 25th, 2024)', '#### - **March 25, 2024: Afloat**'])(
  'a dated heading opens a post: %s',
  async (heading) => {
    const { news } = await moved(jekyll('blog', `${heading}\n\nWe sail.`));
    expect(news).toEqual([{ date: '2024-03-25', title: 'Afloat', body: 'We sail.' }]);
  },
);

test('a headline in a list is no second item beside its story', async () => {
  const { news } = await moved(
    jekyll('news', '## March 25, 2024: The boat is afloat\n\nWe sail.', {
      'index.md': page('title: Home', '{% for each in site.data.news %}{{ each }}{% endfor %}'),
      '_data/news.yml':
        '[{ date: 2024-03-25, headline: The boat is afloat }, { date: 2024-03-25, headline: The mast is up }]',
    }),
  );
  expect(news.map(({ body }) => body).sort()).toEqual(['The mast is up', 'We sail.']);
});

test('a Hugo post with no date has the day that it was published', async () => {
  const { news } = await moved({
    'hugo.yaml': 'menus: { main: [{ name: News, url: post }] }',
    'content/post/afloat.md': page('title: Afloat\npublishDate: 2023-06-22', 'We sail.'),
  });
  expect(news).toMatchObject([{ date: '2023-06-22' }]);
});

test('a heading with a month in brackets is no post over the dated lines below it', async () => {
  const { news } = await moved(jekyll('news', '## Latest (June 2024)\n\n- 3 June 2024: Afloat\n- 5 May 2024: Ashore'));
  expect(news.map(({ date }) => date)).toEqual(['2024-06-03', '2024-05-05']);
});

test('a table of news needs no row of headings, even right below a style', async () => {
  const { news } = await moved(
    jekyll('news', '<style>td { border: none }</style>\n| 2024/07/05 | We tied. |\n| 2024/06/23 | We spliced. |\n'),
  );
  expect(news).toMatchObject([{ date: '2024-07-05', body: 'We tied.' }, { body: 'We spliced.' }]);
});

test("a file's language counts only if the site has that language, or the page in its own", async () => {
  const post = (title) => page(`title: ${title}\ndate: 2024-01-02`, 'Nudos.');
  const { news } = await moved({
    'hugo.yaml': 'title: Rope Lab\ndefaultContentLanguage: es',
    'content/_index.md': page('sections: [{ block: collection, content: { page_type: post } }]'),
    'content/post/a/index.en.md': post('Solo'),
    'content/post/b/index.md': post('Redes'),
    'content/post/b/index.en.md': post('Nets'),
  });
  expect(news.map(({ title }) => title)).toEqual(['Solo', 'Redes']);
});

test('news keeps its order within a date, and the words that gave it none', async () => {
  const items = [
    ['', 'We won a grant, 2024.'],
    ['May 2023', 'We tied.'],
    ['May 2023', 'Ada joined.'],
    ['Last spring', 'We moved.'],
    ['', 'A paper at KNOTS 2019'],
    ['', 'A prize for a paper published in 2013.'],
    ['', 'Ada starts in May 2099.'],
  ];
  const { news } = await moved(
    jekyll('news', '{% for each in site.data.news %}{{ each.date }} {{ each.headline }}{% endfor %}', {
      '_data/news.yml': JSON.stringify(items.map(([date, headline]) => ({ date, headline }))),
    }),
  );
  expect(news).toEqual([
    { date: '2024', body: 'We won a grant, 2024.' },
    { date: '2023-05', order: 10, body: 'We tied.' },
    { date: '2023-05', order: 20, body: 'Ada joined.' },
    { date: 'undated', order: 10, body: 'Last spring\n\nWe moved.' },
    { date: 'undated', order: 20, body: 'A paper at KNOTS 2019' },
    { date: 'undated', order: 30, body: 'A prize for a paper published in 2013.' },
    { date: 'undated', order: 40, body: 'Ada starts in May 2099.' },
  ]);
});

test('a headline stands out from the text below it', async () => {
  const { news } = await withNews('- { date: 2024, headline: Afloat, text: We sail. }');
  expect(news).toMatchObject([{ body: '**Afloat**\n\nWe sail.' }]);
});

test('an item needs no link to the list that it is in', async () => {
  const { news } = await withNews('- { date: 2024, headline: We sail., link: /news.html }');
  expect(news).toMatchObject([{ body: 'We sail.' }]);
});

test('an item of two months is dated by the first, and its text keeps both', async () => {
  const { news } = await moved(jekyll('news', '- **June-July, 2022:** We held a school.'));
  expect(news).toEqual([{ date: '2022-06', body: 'June-July, 2022\n\nWe held a school.' }]);
});

test.each(['🆕✍️*Apr 17, 2024*: We tied knots.', '🎉 [2024.04.17] We tied knots.', '**Apr 17，2024** We tied knots.'])(
  '%s is dated',
  async (line) => {
    const { news } = await moved(jekyll('news', `- ${line}\n- **May 2, 2023** We met.`));
    expect(news).toContainEqual(expect.objectContaining({ date: '2024-04-17', body: 'We tied knots.' }));
  },
);

test('words after an emoji are no date', async () => {
  const { everything } = await moved(jekyll('news', '- 🏆 Congrats 2024 graduates!\n- **May 2, 2023** We met.'));
  expect(everything).toContain('Congrats 2024 graduates!');
});

test.each([
  ['Received 2024 Rope Award.--2024.09', '2024-09', 'Received 2024 Rope Award.'],
  ['**May 2023 » We moved.** To the quay.', '2023-05', '**We moved.** To the quay.'],
  ['We won the Rope Cup 2024 -- 2024.09', '2024-09', 'We won the Rope Cup 2024'],
  ['Early 2023 We moved.', '2023', 'We moved.'],
])('the line %s is dated', async (line, date, body) => {
  const { news } = await moved(jekyll('news', `- ${line}`));
  expect(news.map((item) => [String(item.date), item.body])).toEqual([[date, body]]);
});

test('an item with a list of pictures is news, with its pictures', async () => {
  const loop = `{% for each in site.data.news %}{{ each.date }} {{ each.headline }}
    {% for one in each.pictures %}<img src="/shots/{{ one.image }}">{% endfor %}{% endfor %}`;
  const { news } = await moved(
    jekyll('news', loop, {
      '_data/news.yml': '- { date: 2024-01-02, headline: We won a prize., pictures: [{ image: a.svg }] }',
      'shots/a.svg': PICTURE,
    }),
  );
  expect(news).toMatchObject([{ date: '2024-01-02', body: 'We won a prize.\n\n![](/shots/a.svg)' }]);
});

test('a colon that only aligns a cell is no part of its news', async () => {
  const { news } = await moved(jekyll('news', '| Date | What |\n| - | - |\n| 2024/07/05 | : We moved. |'));
  expect(news).toMatchObject([{ date: '2024-07-05', body: 'We moved.' }]);
});

test('a dated line that only links to a post of its month is that post', async () => {
  const { news } = await moved({
    '_config.yml': 'title: Rope Lab',
    'index.md': page(
      'title: Home',
      '## News\n\n**2024-03** [We have moved](/2024/03/05/move.html)\n\n**2025-01** [It won a prize](/2024/03/05/move.html)',
    ),
    '_posts/2024-03-05-move.md': page('title: A new loft', 'It is dry.'),
  });
  expect(news.map(({ body }) => body).sort()).toEqual(['It is dry.', '[It won a prize](/news/move/)']);
});

test('a date that could be either way round keeps its year, stays in the text, and is reported', async () => {
  const { news, omissions } = await moved(jekyll('news', '- 03/04/2024: We held a school.'));
  expect(news).toEqual([{ date: '2024', body: '03/04/2024\n\nWe held a school.' }]);
  expect(omissions).toMatchObject([{ why: 'ambiguous-date', what: '03/04/2024' }]);
});

test('the headline of a post is that post, though it is dated by a range of days', async () => {
  const loop =
    '{% for each in site.data.news %}{{ each.date }} {{ each.headline }}{% endfor %}{% for each in site.posts %}{{ each }}{% endfor %}';
  const { news } = await moved(
    jekyll('news', loop, {
      '_data/news.yml': '- { date: "24-25 October 2024", headline: Research day }',
      '_posts/2024-10-24-day.md': page('title: Research day', 'We met.'),
    }),
  );
  expect(news).toMatchObject([{ title: 'Research day', body: 'We met.' }]);
});
