import { expect, test } from 'vitest';
import { hugo, jekyll, listed, moved, page } from './moving.ts';

test("a post's authors may be records", async () => {
  const { news } = await moved(
    jekyll('team', '- Nell Oduya\n- Ivo Varga', {
      'blog.md': page('title: Blog', '{% for post in site.posts %}{{ post }}{% endfor %}'),
      '_posts/2024-01-02-a.md': page('title: Knots\nauthors: [{ name: Ivo Varga }]', 'We tied.'),
    }),
  );
  expect(news[0].authors).toEqual(['ivo-varga']);
});

test('a post with a guest among its authors names them all in its text', async () => {
  const { news } = await moved(
    jekyll('team', '- Nell Oduya\n- Ivo Varga', {
      'blog.md': page('title: Blog', '{% for post in site.posts %}{{ post }}{% endfor %}'),
      '_posts/2024-01-02-a.md': page('title: Knots\nlayout: post\nauthors: [Ada Birch, ivo-varga]', 'We tied.'),
      '_layouts/post.html': '{{ page.authors | join: ", " }} {{ content }}',
    }),
  );
  expect(news).toMatchObject([{ people: ['ivo-varga'], body: '*Ada Birch, Ivo Varga*\n\nWe tied.' }]);
  expect(news[0].authors).toBeUndefined();
});

test('a guest whom no template names is reported, and leaves no member as the only author', async () => {
  const site = await moved(
    jekyll('blog', '{% for post in site.posts %}{{ post.title }}{% endfor %}', {
      '_posts/2024-01-02-a.md': page('title: Knots\nauthor: [Ada Birch, Ivo Varga]', 'We tied.'),
      'team.md': page('title: Team', '- Nell Oduya\n- Ivo Varga'),
    }),
  );
  expect(site.news).toMatchObject([{ body: 'We tied.', people: ['ivo-varga'] }]);
  expect(site.news[0].authors).toBeUndefined();
  expect(site.omissions).toContainEqual(expect.objectContaining({ file: '_posts/2024-01-02-a.md', what: 'author' }));
});

test("HugoBlox names a post's guests", async () => {
  const { news } = await moved(
    hugo({
      'content/_index.md': page('sections: [{ block: collection, content: { page_type: post } }]'),
      'content/post/a.md': page('title: Knots\ndate: 2024-01-02\nauthors: [Ada Birch]', 'We tied.'),
    }),
  );
  expect(news).toMatchObject([{ body: '*Ada Birch*\n\nWe tied.' }]);
});

test('a post may name its authors by their files, in one text', async () => {
  const { news } = await listed('[{ name: Nell Oduya }, { name: Ivo Varga }]', {
    'blog.md': page('title: Blog', '{% for each in site.posts %}{{ each }}{% endfor %}'),
    '_posts/2024-05-01-afloat.md': page('title: Afloat\nauthor: nell-oduya, ivo-varga', 'We sail.'),
  });
  expect(news).toMatchObject([{ authors: ['nell-oduya', 'ivo-varga'] }]);
});

test('a Hugo post keeps an author whose profile no list shows', async () => {
  const { news } = await moved(
    hugo({
      'content/_index.md': page('sections: [{ block: collection }]'),
      'content/authors/birch/_index.md': page('title: Dr. Ada Birch'),
      'content/post/a.md': page('title: Knots\ndate: 2024-01-02\nauthors: [birch, Ivo Varga]', 'We tied.'),
    }),
  );
  expect(news[0].body).toBe('*Ada Birch, Ivo Varga*\n\nWe tied.');
});

test("a Hugo post's citations come from the file that it names", async () => {
  const cited = {
    id: 'lind',
    type: 'book',
    title: 'On hemp',
    author: [{ family: 'Lind' }],
    issued: { 'date-parts': [[1964]] },
  };
  const { news } = await moved(
    hugo({
      'content/_index.md': page('sections: [{ block: collection }]'),
      'content/post/a/index.md': page(
        'title: Knots\ndate: 2024-01-02\nbibFile: content/post/a/refs.json',
        'See {{< cite "lind" >}}.',
      ),
      'content/post/a/refs.json': JSON.stringify([cited]),
    }),
  );
  expect(news[0].body).toMatch(/^See Lind, 1964\.[^]*On hemp/);
});

test('one field may name two authors of a post', async () => {
  const { news } = await moved(
    jekyll('team', '{% for each in site.data.team %}{{ each }}{% endfor %}', {
      '_data/team.yml': '[{ name: Nell Oduya }, { name: Ivo Wu }]',
      'news.md': page('title: News', '{% for each in site.posts %}{{ each }}{% endfor %}'),
      '_posts/2024-03-05-knots.md': page('title: Knots\nauthor: Nell Oduya, with Ivo Wu', 'We tie.'),
    }),
  );
  expect(news).toMatchObject([{ authors: ['nell-oduya', 'ivo-wu'] }]);
});
