import { describe, expect, test } from 'vitest';
import { readReference } from '../../src/migrate/things/reference.ts';
import { splitReference } from '../../src/migrate/things/typed-reference.ts';
import { jekyll, moved, page, PICTURE } from './moving.ts';

const TITLE = 'Why wet rope slips on steel';

test.each([
  [`Oduya N, Wu I. 2021. ${TITLE}. Rope Letters 4, 20.`, 'Oduya N and Wu I'],
  [`Nell Oduya and Ivo Wu. 2021. ${TITLE}. Rope Letters.`, 'Nell Oduya and Ivo Wu'],
  [`${TITLE}. Nell Oduya and Ivo Wu. Rope Letters, 2021.`, 'Nell Oduya and Ivo Wu'],
  [`N. Oduya, I. Wu. ${TITLE}. Rope Letters, 2021.`, 'N. Oduya and I. Wu'],
  [`Nell Oduya, Ivo Wu, ${TITLE}, Rope Letters, 2021`, 'Nell Oduya and Ivo Wu'],
  [`Nell Oduya, Ivo Wu: ${TITLE}. Rope Letters, 2021`, 'Nell Oduya and Ivo Wu'],
  [`Nell Oduya, Ada Birch and Ivo Wu: ${TITLE}, Rope Letters, 2021.`, 'Nell Oduya and Ada Birch and Ivo Wu'],
  [`${TITLE}<br>Nell Oduya, Ivo Wu<br>Rope Letters, 2021`, 'Nell Oduya and Ivo Wu'],
  [`<p>${TITLE}</p> <p>N. Oduya</p> <p>Rope Letters, 2021</p>`, 'N. Oduya'],
])('a title that nothing marks is found beside the names: %s', (typed, authors) => {
  const data = splitReference(typed) ?? {};
  expect(data).toMatchObject({ title: TITLE, year: '2021' });
  expect(readReference(data, TITLE)).toMatchObject({ authors, venue: 'Rope Letters' });
});

test.each([
  ['Oduya, N. et al.', 'Oduya, N. and others'],
  ['N. B. Oduya et al.', 'N. B. Oduya and others'],
])('one name may stand for all: %s', (byline, authors) => {
  const data = splitReference(`${byline} <em>${TITLE}.</em> Rope Letters 4, 20 (2021).`) ?? {};
  expect(readReference(data, TITLE)).toMatchObject({ authors, venue: 'Rope Letters', volume: '4' });
});

test('an abbreviation that opens a venue does not end the title', () => {
  const typed = `N. Oduya and I. Wu: ${TITLE}, Proc. KNOTS 2021`;
  expect(splitReference(typed)).toMatchObject({ title: TITLE, venue: 'Proc. KNOTS 2021' });
});

test("a title's link ends it, where only commas follow", () => {
  const typed = `N Oduya, I Wu (2021) <a href="https://rope.test/">${TITLE}</a>, Rope Letters, [citations: 5].`;
  const data = splitReference(typed) ?? {};
  expect([data.title, readReference(data, TITLE).venue]).toEqual([TITLE, 'Rope Letters']);
});

test.each(['Link to ACM Library version', '../papers/knots.pdf'])('"%s" is no venue', (display) => {
  expect(readReference({ link: { display } }, TITLE).venue).toBe('');
});

test('a colon in a title does not end the names', () => {
  const typed = 'Nell Oduya, Ivo Wu, Wet Rope: Why it slips on steel, Journal of Rope, Nov. 2021';
  expect(splitReference(typed)?.title).toBe('Wet Rope: Why it slips on steel');
});

test('a remark on partners is no author', () => {
  const data = { authors: 'Nell Oduya, Ivo Wu (with Reed and Silt)' };
  expect(readReference(data, TITLE).authors).toBe('Nell Oduya and Ivo Wu');
});

test.each([
  'The full list is kept by the library. Nell Oduya.',
  'We began to publish in 2019. Most of our papers are free to read. Ask for the others.',
])('prose is no reference: %s', (text) => {
  expect(splitReference(text)).toBeUndefined();
});

test.each([
  [{ authors: 'N. Oduya\\*, I. Wu\\* (\\* equal contribution)' }, { authors: 'N. Oduya* and I. Wu*' }],
  [{ authors: 'Oduya, N.A.B.C., Wu, I.' }, { authors: 'Oduya, N.A.B.C. and Wu, I.' }],
  [{ authors: 'Nell Oduya, Ivo Wu (2021)' }, { authors: 'Nell Oduya and Ivo Wu', year: '2021' }],
  [{ authors: [{ name: 'N Oduya', type: 'pi' }, { name: 'I Wu' }] }, { authors: 'N Oduya and I Wu' }],
  [{ venue: '2021.03，Rope Days' }, { venue: 'Rope Days' }],
  [{ venue: 'Rope Letters 58, 1915--1925 (2018)' }, { venue: 'Rope Letters', pages: '1915-1925', year: '2018' }],
  [
    { venue: 'N. Oduya et al., Rope Letters (Quay; 2024)' },
    { authors: 'N. Oduya and others', venue: 'Rope Letters (Quay)' },
  ],
  [{ venue: 'In submission' }, { venue: 'In submission' }],
  [{ venue: 'Rope Days, 2021, Quay' }, { venue: 'Rope Days, Quay' }],
  [{ pubinfo: 'Rope Letters v11:68-70' }, { venue: 'Rope Letters', volume: '11', pages: '68-70' }],
])('the details of %j are read', (data, details) => {
  expect(readReference(data, TITLE)).toMatchObject(details);
});

test('references that lie loose in HTML are parted by empty lines', async () => {
  const typed = [TITLE, 'How dry rope holds on wood'].map(
    (title, at) => `Oduya N, Wu I. 2021. ${title}. Rope Letters. <a href="https://rope.test/${at}">Full text</a>`,
  );
  const { works } = await moved(
    jekyll('about', '', { 'papers.html': page('title: Papers', typed.join('\n<br><br>\n')) }),
  );
  expect(works).toHaveLength(2);
});

test('a badge before a title is no part of it', async () => {
  const card = `<h3><span class="badge">New</span> ${TITLE}</h3><p>Nell Oduya, Ivo Wu</p><p>Rope Letters, 2021</p>`;
  expect((await moved(jekyll('papers', card))).works).toMatchObject([{ title: TITLE }]);
});

test('a list may have its own words for a title and for links', async () => {
  const { written } = await moved(
    jekyll('papers', '{% for each in site.data.papers %}{{ each }}{% endfor %}', {
      '_data/papers.yml': `- { paper: ${TITLE}, authors: Nell Oduya, paper-link: "https://rope.test/1", code: none }`,
    }),
  );
  const bibtex = written['content/publications/papers.bib'];
  expect(bibtex).toContain(`title = {${TITLE}}`);
  expect(bibtex).toContain('url = {https://rope.test/1}');
  expect(bibtex).not.toContain('none');
});

test('highlights that only advertise papers are no more papers', async () => {
  const lists = ['highlights', 'all'].map((list) => `{% for each in site.data.papers.${list} %}{{ each }}{% endfor %}`);
  const { works, omissions } = await moved(
    jekyll('papers', lists.join(''), {
      '_data/papers.yml': `highlights: [{ title: Slipping rope }]\nall: [{ title: ${TITLE}, authors: Nell Oduya }]`,
    }),
  );
  expect(works).toMatchObject([{ title: TITLE }]);
  expect(omissions).toMatchObject([{ what: 'Slipping rope' }]);
});

test("a member's own bibliography stays behind, where the group has its own", async () => {
  const entry = (title: string): string =>
    `@article{a${title.length}, title={${title}}, author={Nell Oduya}, year=2021}`;
  const { works, omissions } = await moved(
    jekyll('papers', '{% bibliography %} [Nell](/people/nell.html)', {
      '_config.yml': 'title: Rope Lab\ncollections: { people: { output: true } }',
      '_people/nell.md': page('name: Nell Oduya', '{% bibliography -f nell %}'),
      '_bibliography/references.bib': entry(TITLE),
      '_bibliography/nell.bib': entry('Sails of my youth'),
    }),
  );
  expect(works).toMatchObject([{ title: TITLE }]);
  expect(omissions).toMatchObject([{ file: '_bibliography/nell.bib', why: 'other-member-paper' }]);
});

test('a tag before a reference is no part of its names', () => {
  const typed = `<b>[Knots]</b> Nell Oduya, Ivo Wu:. “${TITLE}.” Rope Letters, doi: 10.1234/rope.5,2021`;
  expect(splitReference(typed)).toMatchObject({ authors: 'Nell Oduya, Ivo Wu', doi: '10.1234/rope.5' });
});

test.each([
  [`citation: 'Oduya, N. "${TITLE}." Rope Letters, 2021.'`, '', 'journal = {Rope Letters}'],
  ['venue: Rope Letters', 'Read it.\n\n## Authors\n\nNell Oduya, Ivo Wu', 'author = {Nell Oduya and Ivo Wu}'],
])("a paper's page gives what its fields lack: %s", async (front, body, field) => {
  const { everything } = await moved(
    jekyll('papers', '{% for each in site.papers %}{{ each }}{% endfor %}', {
      '_config.yml': 'collections: { papers: { output: true } }',
      '_papers/one.md': page(`title: ${TITLE}\n${front}`, body),
    }),
  );
  expect(everything).toContain(field);
});

test('under a year in bold a reference needs none, and its last author is no part of the venue', async () => {
  const { works } = await moved(jekyll('papers', `**2021**\n\n${TITLE}. Oduya N, Wu I, Birch A. *Rope Letters*`));
  expect(works).toMatchObject([{ title: TITLE, facts: { venue: 'Rope Letters', date: [2021] } }]);
  expect(works[0].authors).toHaveLength(3);
});

test("a paper's names and venue may be only in the citation that its page recommends", async () => {
  const { written } = await moved(
    jekyll('papers', '{% for each in site.publications %}{{ each }}{% endfor %}', {
      '_config.yml': 'collections: [publications]',
      '_publications/a.md': page(`title: ${TITLE}`, `Recommended citation: N. Oduya. "${TITLE}". Rope Letters, 2021.`),
    }),
  );
  expect(written['content/publications/publications.bib']).toMatch(
    /author = \{N. Oduya\}.*journal = \{Rope Letters\}/s,
  );
});

test('papers that are only looked up one by one come, and no others', async () => {
  const files = {
    '_data/citations.yaml': [TITLE, 'Sails']
      .map((title) => `- id: ${title}\n  title: ${title}\n  authors: [Nell Oduya]\n`)
      .join(''),
  };
  const lookup = '{% include citation.html lookup="wet rope" %}';
  const { works } = await moved(jekyll('research', lookup, files, 'nav: { order: 1 }'));
  expect(works).toMatchObject([{ title: TITLE }]);
});

test.each(['Rope Letters', 'Ropes'])('a venue after a linked title is no author: %s', (venue) => {
  const data = splitReference(`<a href="https://rope.test/">${TITLE}</a>; <b>${venue}</b>; 2021`) ?? {};
  expect(readReference(data, TITLE)).toMatchObject({ authors: '', venue, year: '2021' });
});

test.each(['Oduya et al.', 'Oduya, N., et al.,'])('"%s" before a venue is no part of it', (names) => {
  const { authors, venue } = readReference({ venue: `${names} Rope Letters (2021). [Source Code]` }, TITLE);
  expect([authors, venue]).toEqual([expect.stringMatching(/^Oduya.* and others$/), 'Rope Letters']);
});

test('a reference may have many authors', () => {
  const data = splitReference(`${'Varga I, '.repeat(60)}Wu I (2021) ${TITLE}. Rope Letters.`);
  expect(data).toMatchObject({ title: TITLE, year: '2021' });
});

test.each([
  ['Rope Res. 2021 Oct 26; Available from: https://rope.test/1', { venue: 'Rope Res' }],
  ['Rope Res. Harbour Press; 2021 Oct 22; PMID: 1', { venue: 'Rope Res', volume: undefined }],
  ['Rope Res; 2021 Nov 22;6(22):eabl9806.', { venue: 'Rope Res', volume: '6', pages: 'eabl9806' }],
])("PubMed's imprint is read: %s", (imprint, details) => {
  expect(readReference(splitReference(`Oduya N, Wu I. ${TITLE}. ${imprint}`), TITLE)).toMatchObject(details);
});

test.each([
  ['category: thesis, venue: Harbour College, citation: "PhD thesis"', { type: 'thesis' }],
  ['category: books, venue: Quay Press', { type: 'document' }],
  ['venue: Rope Letters, note: "(Best Paper Award)"', { award: 'Best Paper Award' }],
])('a paper is read from its fields: %s', async (fields, facts) => {
  const body = '{% for each in site.data.papers %}{{ each.title }} {{ each.note }}{% endfor %}';
  const files = { '_data/papers.yml': `- { title: ${TITLE}, authors: Nell Oduya, year: 2021, ${fields} }` };
  const { works } = await moved(jekyll('publications', body, files));
  expect(works).toMatchObject([{ facts }]);
});

test.each([
  [`${TITLE} [Oral]`, [{ title: TITLE, facts: { award: 'Oral' } }]],
  ['How dry twine holds on wood', [{}, {}]],
])('a reference and the page that it links to are one paper, if their titles agree: %s', async (title, papers) => {
  const body = `- Nell Oduya‚ Ivo Wu. [${title}](/papers/wet.html). Rope Letters, 2021.`;
  const { works } = await moved(
    jekyll('publications', body, {
      '_config.yml': 'title: Rope Lab\ncollections: { papers: { output: true } }',
      '_papers/wet.md': page(`title: "Wet: ${TITLE}"`, 'It slips.'),
    }),
  );
  expect(works).toMatchObject(papers);
  expect(works.flatMap(({ facts }) => facts.authors?.names ?? [])).toHaveLength(2);
});

test('a loop may name the files of a bibliography, and its headings are no papers', async () => {
  const body = '{% for part in page.parts %}<h2>{{ part.title }}</h2>{% bibliography -f {{ part.file }} %}{% endfor %}';
  const entry = (title) => `@article{a, title={${title}}, author={Wu, Ivo}, year=2021}`;
  const files = { '_bibliography/a.bib': entry('Wet rope'), '_bibliography/b.bib': entry('Dry twine') };
  const front = 'parts: [{ title: Journals, file: a }, { title: Workshops, file: b }]';
  const { works } = await moved(jekyll('publications', body, files, front));
  expect(works.map(({ title }) => title).sort()).toEqual(['Dry twine', 'Wet rope']);
});

test('a template that builds long texts from every paper still lists them', async () => {
  const papers = Array.from({ length: 100 }, (_, at) => ({ id: `p${at}`, title: `Knot number ${at}`, link: `l${at}` }));
  const body = `{% for c in site.data.citations %}
    {% assign all = c.title | append: c.link | append: c.id | append: c.title | append: c.link %}
    {% if all contains "Knot" %}{% include citation.html citation=c %}{% endif %}{% endfor %}`;
  const files = { '_data/citations.yaml': JSON.stringify(papers) };
  expect((await moved(jekyll('research', body, files, 'nav: { order: 1 }'))).works).toHaveLength(100);
});

test('braces around joint authors, and a remark on partners, leave a card a paper', async () => {
  const body = `### ${TITLE}\n\n{Nell Oduya, Ivo Wu} (with Reed)\n\nRope Letters, 2021`;
  const { works } = await moved(jekyll('publications', body));
  expect(works).toMatchObject([{ facts: { authors: { names: [{ given: 'Nell' }, { family: 'Wu' }] } } }]);
});

test('chapters that are typed below a list are papers, and talks are not', async () => {
  const typed = (title) => `- Nell Oduya, Ivo Wu (2021). ${title}. Rope Letters.`;
  const body = `{% bibliography %}\n\n## Talks\n\n${typed('How dry twine holds on wood')}\n\n## Book chapters\n\n${typed(TITLE)}`;
  const files = { '_bibliography/references.bib': '@article{a, title={Knots}, author={Wu, Ivo}, year=2020}' };
  const { works } = await moved(jekyll('publications', body, files));
  expect(works.map(({ title }) => title)).toEqual([TITLE, 'Knots']);
});

test('an abbreviated venue is no byline', () => {
  const venue = 'Proc. Natl. Rope Acad., Port Royal';
  expect(readReference({ venue, authors: 'Nell Oduya' }, TITLE).venue).toBe(venue);
});

test.each([
  [{ venue: '<b>Rope Letters</b>. Nell Oduya, and Ivo Wu' }, 'Nell Oduya and Ivo Wu'],
  [{ venue: 'Rope Letters', authors: 'Oduya N et al (includes Wu I)' }, 'Oduya N and others'],
])('names are parted from what is typed with them: %o', (data, authors) => {
  expect(readReference(data, TITLE)).toMatchObject({ authors, venue: 'Rope Letters' });
});

test.each([
  ['On {R}ope knots', { volume: '7', issue: '2', pages: '31-42', doi: '10.1234/rope' }],
  ['Another paper', {}],
])('BibTeX that is typed into a record completes it only if it has its title: %s', async (title, expected) => {
  const bibtex = `@article{a,<br> title={${title}},<br> volume={7}, number={2}, pages={31--42}, doi={10.1234/rope}}`;
  const { works } = await moved(
    jekyll('publications', '{% for p in site.data.publist %}{{ p }}{% endfor %}', {
      '_data/publist.yml': `- { title: On Rope Knots, authors: Nell Oduya, journal: Rope Letters, bibtex: "${bibtex}" }`,
    }),
  );
  const { volume, issue, pages, doi } = works[0].facts;
  expect({ volume, issue, pages, doi }).toEqual(expected);
});

describe('a record of a list of papers', () => {
  const factsOf = async (fields, files = {}) => {
    const site = await moved(
      jekyll('publications', '{% for p in site.data.publist %}{{ p }}{% endfor %}', {
        '_data/publist.yml': `- { title: On Rope Knots, ${fields} }`,
        ...files,
      }),
    );
    return site.works[0].facts;
  };
  const families = ({ authors }) => authors.names.map(({ family }) => family);

  test.each([
    'Rope Lett 2001 Dec;29(4):412-7',
    'Rope Lett. 2001 Dec 3;29:412-7',
    'Rope Lett 2001;29(4):412-7',
    'Rope Lett Dec 3;29(4):412-7 (2001)',
  ])('may give its place as medicine does: %s', async (place) => {
    expect(await factsOf(`authors: Nell Oduya, link: { display: "${place}" }`)).toMatchObject({
      venue: 'Rope Lett',
      volume: '29',
      date: [2001],
    });
  });

  test('may have its names above its venue, with accents in TeX', async () => {
    const facts = await factsOf(
      `citation: '<b>Nell Oduya</b>, Tam M{\\&quot;{u}}ller</br> Rope Days', venue: Rope Days`,
    );
    expect(families(facts)).toEqual(['Oduya', 'Müller']);
  });

  test('may name its authors by their records, and give its date in parts', async () => {
    const facts = await factsOf(
      'authors: [{ key: nell, is_first: true }, { name: Ivo Varga }], journal: Rope Letters, pubdate: { year: 2020 }',
      { '_data/team.yml': '- { name: Ada Birch, key: ada }\n- { name: Nell Oduya, key: nell }' },
    );
    expect(families(facts)).toEqual(['Oduya', 'Varga']);
    expect(facts.date).toEqual([2020]);
  });

  test('takes its type from its venue, where its own word names two kinds', async () => {
    expect(await factsOf('authors: Nell Oduya, type: conf-journal, venue: Rope Conference')).toMatchObject({
      type: 'paper-conference',
    });
  });

  test('may have an award in its venue', async () => {
    expect(await factsOf('authors: Nell Oduya, venue: Rope Days (Best Student Paper Award)')).toMatchObject({
      venue: 'Rope Days',
      award: 'Best Student Paper Award',
    });
  });
});

test("a title of two sentences ends where the venue's italics start", async () => {
  const title = 'Studies of Rope Knots. Friction versus Bending in Wet Hemp';
  const { works } = await moved(jekyll('publications', `1. Oduya N, Varga I (2005) ${title}. *Ropes*, 24:64--66.`));
  expect(works).toMatchObject([{ title, facts: { venue: 'Ropes' } }]);
});

test('a teaser takes the names from the page that it links to, accents in TeX too, and is selected', async () => {
  const { works } = await moved({
    '_config.yml': 'collections: { publications: { output: true } }',
    'index.md': page('', '{% for p in site.data.selected_papers %}<a href="{{ p.url }}">{{ p.title }}</a>{% endfor %}'),
    '_data/selected_papers.yml': '- { title: On Rope Knots, venue: Rope Days, url: /publications/a.html }',
    '_publications/a.md': page(
      `title: On Rope Knots\ncitation: 'N Oduya, T M{\\&quot;u}ller, &quot;On Rope Knots.&quot; Rope Days, 2020.'`,
    ),
  });
  expect(works).toMatchObject([
    { facts: { selected: true, authors: { names: [{ family: 'Oduya' }, { family: 'Müller' }] } } },
  ]);
});

test('a whole reference as a title is parted, however many spaces come before its year', async () => {
  const { works } = await moved(
    jekyll('publications', '{% for p in site.data.publist %}{{ p }}{% endfor %}', {
      '_data/publist.yml':
        '- { title: "Studies of Rope Knots,  2018, Rope Letters, doi:10.1234/rope", authors: Nell Oduya }',
    }),
  );
  expect(works).toMatchObject([
    { title: 'Studies of Rope Knots', facts: { venue: 'Rope Letters', date: [2018], doi: '10.1234/rope' } },
  ]);
});

test("a typed reference keeps all its links, and takes no author's page for its own", async () => {
  const links =
    '[[PDF]](https://quay.test/paper) [[CODE]](https://quay.test/code) [Résumé](https://quay.test/fr) [Abstract](#a)';
  const site = await moved(
    jekyll(
      'publications',
      `- [Nell Oduya](https://nell.test/), Ivo Varga. "Studies of Rope Knots." Rope Letters, 2020. ${links}`,
    ),
  );
  expect(site.works[0].facts).toMatchObject({
    url: 'https://quay.test/paper',
    links: [{ kind: 'code', target: 'https://quay.test/code' }],
  });
  expect(site.read('content/papers/studies-of-rope-knots.mdx').body).toBe('[Résumé](https://quay.test/fr)');
});

const ofLists = (...lists) =>
  moved(
    jekyll(
      'papers',
      lists.map((_, at) => `{% for each in site.data.papers${at} %}{{ each }}{% endfor %}`).join(''),
      Object.fromEntries(lists.map((records, at) => [`_data/papers${at}.yml`, records])),
    ),
  );

test('papers of two lists whose titles start alike each keep their own text', async () => {
  const { written } = await ofLists(
    ...['rope', 'wire'].map((kind) => `[{ title: How to tie knots in ${kind}, description: All of ${kind}. }]`),
  );
  expect(written['content/papers/how-to-tie-knots-in-rope.mdx']).toContain('All of rope.');
  expect(written['content/papers/how-to-tie-knots-in-wire.mdx']).toContain('All of wire.');
});

test('a paper with few fields and a list of its own is no group', async () => {
  const { works } = await ofLists('[{ title: Knots that hold, authors: Nell Oduya, proofs: [{ label: First }] }]');
  expect(works.map(({ title }) => title)).toEqual(['Knots that hold']);
});

test.each([
  ['Rope Letters, Volume 22, Issue 2, 2018', { venue: 'Rope Letters', volume: '22', issue: '2' }],
  ['Rope Letters 30 235033 (2013)', { venue: 'Rope Letters', volume: '30' }],
  ['US Patent 10,620,503', { type: 'patent', venue: 'US Patent 10,620,503' }],
])('the venue %s is read', async (venue, facts) => {
  const { works } = await ofLists(`[{ title: Knots that hold, authors: Nell Oduya, venue: "${venue}" }]`);
  expect(works[0].facts).toMatchObject(facts);
});

test.each([
  ['Oduya, Nell; Varga, Imre. ***Rope letters.*** 2022.', 2, 'Rope letters'],
  ['Oduya, N; Varga, I; Birch, A. ***Rope letters.*** 2022.', 3, 'Rope letters'],
  ['Oduya, N.#, Varga, I.\\*, **Birch, A.**\\* & Lind, O.\\* ***BMC Rope*** 2022', 4, 'BMC Rope'],
  ['Oduya N, Varga I. [Rope Letters](https://rope.test/). 2022/01/06.', 2, 'Rope Letters'],
  ['Nell Oduya, Imre Varga. J. Rope Soc. 136, 23, 8145-8148 (2022)', 2, 'J. Rope Soc.'],
])('the names below a title end before the venue: %s', async (line, count, venue) => {
  const { works } = await moved(jekyll('papers', `- **Knots that hold in wet rope.**  \n  ${line}`));
  expect(works.map(({ facts }) => [facts.authors?.names.length, facts.venue])).toEqual([[count, venue]]);
});

test.each(['N Oduya, I Varga * Oduya and Varga contributed equally', 'N Oduya, I Varga, ... and 79 other co-authors'])(
  'a remark is no author: %s',
  async (authors) => {
    const { works } = await ofLists(`[{ title: Knots that hold, authors: "${authors}" }]`);
    expect(works[0].facts.authors?.names.map(({ family }) => family)).toEqual(['Oduya', 'Varga']);
  },
);

test.each([
  ['Book Chapters', 'chapter'],
  ['Conference Publications', 'paper-conference'],
])('the heading %s gives its papers their type', async (heading, type) => {
  const body = `## ${heading}\n{% for each in site.data.papers %}{{ each }}{% endfor %}`;
  const files = { '_data/papers.yml': '[{ title: Knots that hold, venue: Rope Days }]' };
  expect((await moved(jekyll('papers', body, files))).works[0].facts.type).toBe(type);
});

test("a paper's page gives its BibTeX and its DOI to its record, and does not repeat them", async () => {
  const front = 'title: Knots that hold\nvenue: Rope Letters\npaper: /a.pdf\nlink: https://doi.org/10.5555/knots';
  const { works, written } = await moved(
    jekyll('papers', '{% for each in site.papers %}{{ each }}{% endfor %}', {
      '_config.yml': 'collections: { papers: { output: true } }',
      '_papers/a.md': page(front, 'Told.\n\n```\n@article{a, title = {Knots that hold}, volume = {7}}\n```'),
      'a.pdf': '',
    }),
  );
  expect(works[0].facts).toMatchObject({ doi: '10.5555/knots', volume: '7' });
  expect(written['content/papers/knots-that-hold.mdx']).toMatch(/Told\.\s*$/);
});

test('the headings of a list of papers are no papers', async () => {
  const body =
    '{% for each in site.data.paper_groups %}{{ each.title }}{% endfor %}\n\n{% for each in site.data.papers %}{{ each }}{% endfor %}';
  const { works } = await moved(
    jekyll('papers', body, {
      '_data/paper_groups.yml': '[{ id: talks, title: Invited talks }]',
      '_data/papers.yml': '[{ title: Knots that hold, year: 2020 }]',
    }),
  );
  expect(works.map(({ title }) => title)).toEqual(['Knots that hold']);
});

test('a citation that names only its publisher merges with the one that names the meeting', async () => {
  const citation = (id, publisher) =>
    `- { id: "${id}", title: Knots that hold in wet rope, authors: [Nell Oduya], date: 2024-08-28, publisher: ${publisher} }`;
  const files = {
    '_data/citations.yaml': `${citation('a', 'IEEE')}\n${citation('doi:10.5555/a', 'Conference on Rope')}`,
  };
  const { works } = await moved(
    jekyll('papers', '{% include list.html data="citations" %}', files, 'nav: { order: 1 }'),
  );
  expect(works.map(({ facts }) => facts.venue)).toEqual(['Conference on Rope']);
});

test.each([
  ['Oduya, Nell and van der Berg, Ivo and Wu, Li', 'Oduya, Nell and van der Berg, Ivo and Wu, Li'],
  ['Oduya, Nell; Varga, Ivo; Wu, Li', 'Oduya, Nell and Varga, Ivo and Wu, Li'],
  ['Nell Oduya, Ivo Varga and Li Wu, Ana Reis', 'Nell Oduya and Ivo Varga and Li Wu and Ana Reis'],
  ['Nell Oduya, Ivo Varga and Bo Lind, Jr.', 'Nell Oduya and Ivo Varga and Bo Lind, Jr'],
  ['Oduya & Varga', 'Oduya and Varga'],
  ['Oduya, Nell', 'Oduya, Nell'],
])('the names %s are parted where they end', (author, authors) => {
  expect(readReference({ author }, TITLE).authors).toBe(authors);
});

test('a short title above a line of names is no name', () => {
  const typed = '[4] <a href="https://rope.test/4">Wet Rope</a><br>Nell Oduya, Ivo Wu<br>Rope Letters, 2021';
  const data = splitReference(typed) ?? {};
  expect([data.title, readReference(data, 'Wet Rope').authors]).toEqual(['Wet Rope', 'Nell Oduya and Ivo Wu']);
});

test.each([
  [`Nell Oduya and Ivo Wu, ''${TITLE},'' in Rope Letters, 2021.`],
  ['Nell Oduya and Ivo Wu, ``' + `${TITLE},'' in Rope Letters, 2021.`],
])('a title is found in the quotation marks of TeX: %s', (typed) => {
  const data = splitReference(typed) ?? {};
  expect([data.title, readReference(data, TITLE)]).toMatchObject([
    TITLE,
    { authors: 'Nell Oduya and Ivo Wu', venue: 'Rope Letters' },
  ]);
});

test('a count of further authors is no name', () => {
  expect(readReference({ authors: 'Oduya N, Wu I, et al. [and 34 others, including Varga I]' }, TITLE).authors).toBe(
    'Oduya N and Wu I and others',
  );
});

test("a typed paper keeps the links on its further lines, and its year's label goes with it", async () => {
  const text = `2021\n\n- N Oduya, I Wu. (2021) **${TITLE}**.\n  <br> <span>*Rope Letters*</span>\n  <br>\n  &nbsp;\n  [Code](https://rope.test/code)`;
  const { works, written } = await moved(jekyll('papers', text));
  expect(works[0].facts.url).toBe('https://rope.test/code');
  expect(written['content/pages/papers.mdx']).toBeUndefined();
});

test.each([
  [`Oduya, N.✉ & Wu, I. J. ${TITLE}. Rope Lett. 4, 20–31 (2021).`, 'Oduya, N. and Wu, I. J.', 'Rope Lett.'],
  [`(12) <b>${TITLE}.</b> N. Oduya and I. Wu <i>J. Rope</i>, <b>2021</b>`, 'N. Oduya and I. Wu', 'J. Rope'],
  [`“${TITLE}.” Rope Letters Weekly. 4(2): 20–31. 2021.`, '', 'Rope Letters Weekly'],
  [`N. Oduya, “${TITLE},” Rope Letters, vol. 4, pp. 20-31, Oct. 2021`, 'N. Oduya', 'Rope Letters'],
])('the names and venue of %s are told apart', (typed, authors, venue) => {
  const data = splitReference(typed) ?? {};
  expect([data.title, readReference(data, TITLE)]).toMatchObject([TITLE, { authors, venue }]);
});

test('a year may be joined to its venue, in the first of some links', () => {
  expect(readReference({ links: [{ display: 'KNOT2018' }] }, TITLE)).toMatchObject({ venue: 'KNOT', year: '2018' });
});

test('the menu of a page of papers, and its pending patents, are no papers', async () => {
  const loop = (list) => `{% for each in site.data.${list} %}{{ each }}{% endfor %}`;
  const { works } = await moved(
    jekyll('papers', loop('navigation.pubs') + loop('patent_pending') + loop('papers'), {
      '_data/navigation.yml': 'pubs: [{ title: The year 2021, url: "#2021" }]',
      '_data/patent_pending.yml': '- title: A new kind of fid',
      '_data/papers.yml': `- title: ${TITLE}`,
    }),
  );
  expect(works.map(({ title }) => title)).toEqual([TITLE]);
});

test.each([
  ['<em>Nets hold very well indeed</em>, Phys. Rev. Lett. 4, 20 (2017).', 'Nets hold very well indeed'],
  [
    '<b>Does wet rope slip at all? Evidence from docks.</b> Nature 4, 20 (2019).',
    'Does wet rope slip at all? Evidence from docks',
  ],
  ['Erosion across the U.S. Great Plains. Nature 4, 20 (2021).', 'Erosion across the U.S. Great Plains'],
])('after turned names, the title of %s ends where it should', (rest, title) => {
  expect(splitReference(`Oduya, N., and Varga, I. ${rest}`)?.title).toBe(title);
});

test.each([
  [`<a href="https://rope.test/">18. ${TITLE}</a><br>Oduya, Nell; Wu, Ivo; Birch, Ada. <b>Rope Letters</b>, 2021`, 3],
  [`<a href="https://rope.test/">${TITLE}</a><br>N Oduya, I Wu etc. <b>Rope Letters</b>, 2021`, 3],
  [`N. Oduya, I. Wu. “${TITLE}.” <i>Rope Letters</i> 10, 1957–1967 (2021).`, 2],
])('the names, venue and year of %s are read', (typed, count) => {
  const data = splitReference(typed) ?? {};
  const { authors = '', venue } = readReference(data, TITLE);
  expect([data.title, data.year, venue, authors.split(' and ').length]).toEqual([TITLE, '2021', 'Rope Letters', count]);
});

test('a count of authors is no part of a name', () => {
  expect(readReference({ authors: 'N. Oduya & I. Wu (108 authors)' }, TITLE).authors).toBe('N. Oduya and I. Wu');
});

test("a link's words are the venue only if no other field is", () => {
  const data = { info: 'Rope Letters, 2021', links: [{ display: 'Knot Server' }] };
  expect(readReference(data, TITLE, [{ path: 'info', text: data.info }]).venue).toBe('Rope Letters');
  expect(readReference(data, TITLE).venue).toBe('Knot Server');
});

test('a year in bold parts two references of one paragraph', async () => {
  const reference = (title): string => `<a href="https://rope.test/">${title}</a><br>N Oduya, I Wu. Rope Letters<br>`;
  const { works } = await moved(
    jekyll('papers', `${reference(TITLE)}<b>2020</b><br>${reference('Nets that hold in a gale')}`),
  );
  expect(works.map(({ title, facts }) => [title, facts.venue, facts.date]).sort()).toEqual([
    ['Nets that hold in a gale', 'Rope Letters', [2020]],
    [TITLE, 'Rope Letters', undefined],
  ]);
});

test.each([
  ['Harbour University of Technology', '@misc'],
  ['Journal of University of Hull', '@article'],
  ['NL2021950B1, Priority date Nov. 07', '@patent'],
])('a paper that appeared at %s is an %s', async (venue, type) => {
  const files = { '_data/papers.yml': `- { title: ${TITLE}, venue: "${venue}" }` };
  const { written } = await moved(jekyll('papers', '{% for each in site.data.papers %}{{ each }}{% endfor %}', files));
  expect(written['content/publications/papers.bib'].split('{')[0]).toBe(type);
});

test("a reference's own year in bold parts nothing", async () => {
  const reference = (title, year): string =>
    `<p><a href="https://rope.test/">${title}</a><br>N Oduya, I Wu. Rope Letters<br><b>${year}</b><br><a href="https://rope.test/${year}.pdf">PDF</a><br></p>`;
  const { works } = await moved(jekyll('papers', reference(TITLE, 2020) + reference('Nets that hold in a gale', 2019)));
  expect(works.map(({ facts }) => facts.date)).toEqual([[2020], [2019]]);
});

test.each([
  ['Rope Letters, Vol: 15, No. 6, pp: 147 - 162.', { venue: 'Rope Letters', volume: '15', pages: '147-162' }],
  ["KNOTS'2022", { venue: 'KNOTS', year: '2022' }],
])('the imprint %s is read', (venue, details) => {
  expect(readReference({ venue }, TITLE)).toMatchObject(details);
});

test.each([
  [`van den Berg, N., & Wu, I. (2021). ${TITLE}. Rope Letters.`, 'van den Berg, N. and Wu, I.'],
  [`<b>Nell Oduya</b>， Ivo Wu: ${TITLE}. Rope Letters, 2021`, 'Nell Oduya and Ivo Wu'],
  [`Nell Oduya, Ivo Wu. "${TITLE}" <a href="">Rope Letters</a> (2021)`, 'Nell Oduya and Ivo Wu'],
])('the reference %s is read whole', (typed, authors) => {
  const data = splitReference(typed) ?? {};
  expect([data.title, readReference(data, TITLE)]).toMatchObject([TITLE, { authors, venue: 'Rope Letters' }]);
});

test('a link to code that is still to come is no venue', () => {
  const data = splitReference(`Nell Oduya, Ivo Wu. "${TITLE}". <a href="">Code</a> (2020)`) ?? {};
  expect(readReference(data, TITLE).venue).toBe('');
});

test.each([
  [3, 3],
  [20, 0],
])('of 20 papers with %i highlights, %i are selected', async (highlights, selected) => {
  const records = Array.from({ length: 20 }, (_, at) => ({
    title: `Knot number ${at}`,
    authors: 'N. Oduya',
    highlight: Number(at < highlights),
  }));
  const loop = '{% for each in site.data.publist %}{{ each }}{% endfor %}';
  const { works } = await moved(jekyll('papers', loop, { '_data/publist.yml': JSON.stringify(records) }));
  expect(works.filter(({ facts }) => facts.selected)).toHaveLength(selected);
});

test('names that a record gives in two forms are read once', () => {
  const data = { authors: ['Nell Oduya', 'Ivo Wu'], authors_text: 'N. Oduya, I. Wu' };
  expect(readReference(data, TITLE).authors).toBe('Nell Oduya and Ivo Wu');
});

test('a link on the first words of a title does not end it', () => {
  const typed = `Oduya N, Wu I (2021) <a href="https://rope.test/">${TITLE}</a>, and on wood. Rope Letters 4, 20.`;
  expect(splitReference(typed)?.title).toBe(`${TITLE}, and on wood`);
});

const papersIn = (records, loop) =>
  moved(jekyll('papers', `{% for each in site.data.publist %}${loop}{% endfor %}`, { '_data/publist.yml': records }));

test.each([
  [
    `- { t: ${TITLE}, a: 'N. Oduya, I. Wu', i: 'Rope Letters, vol. 4, pp. 20-31, Jun. 2021' }`,
    '{{ each.t }}<br>{{ each.a }}<br>{{ each.i }}',
  ],
  [
    `- { title: ${TITLE}, display: 'Nell Oduya, Ivo Wu. 2021, Rope Letters 4, 20-31' }`,
    '{{ each.title }} {{ each.display }}',
  ],
  [
    `- { title: ${TITLE}, authors: 'N. Oduya, I. Wu', media: 'Rope Letters 4, 20-31, 2021' }`,
    '{{ each.title }} {{ each.media }}',
  ],
])("a paper is read from fields of the lab's own: %s", async (records, loop) => {
  const [{ title, facts }] = (await papersIn(records, loop)).works;
  expect([title, facts.authors.names.length, facts.venue, facts.volume, facts.date[0]]).toEqual([
    TITLE,
    2,
    'Rope Letters',
    '4',
    2021,
  ]);
});

test('a link that is named after a preprint server is the venue', () => {
  const data = splitReference(`Nell Oduya, Ivo Wu. <em>${TITLE}.</em> <a href="https://rope.test/1">bioRxiv</a>`);
  expect(data).toMatchObject({ venue: 'bioRxiv', url: 'https://rope.test/1' });
});

test.each([
  ['venue: "Rope Letters, 52, 8369- 8372 (2016)"', { venue: 'Rope Letters', volume: '52', pages: '8369-8372' }],
  ['venue: "Rope Letters, 10, 4989−4996 (2016)"', { venue: 'Rope Letters', volume: '10', pages: '4989-4996' }],
  ['venue: Rope Letters 146034 (2021)', { venue: 'Rope Letters', pages: '146034' }],
  ['venue: "KNOTS 2019, Leith, Scotland"', { venue: 'KNOTS 2019, Leith, Scotland', date: [2019] }],
  ['venue: "KNOTS 2019, Long Oral"', { venue: 'KNOTS, Long Oral' }],
  ['venue: Colloque des cordes, venuetype: proceeding', { type: 'paper-conference' }],
])('a paper with a quoted title, and with %s', async (fields, facts) => {
  const loop = '{% for each in site.data.papers %}{{ each }}{% endfor %}';
  const { works } = await moved(
    jekyll('papers', loop, { '_data/papers.yml': `- { title: "“${TITLE}”,", authors: Nell Oduya, ${fields} }` }),
  );
  expect(works).toMatchObject([{ title: TITLE, facts }]);
});

test.each([
  [`Oduya N, Varga I. ${TITLE}[J]. Rope Letters, 2020, 43(2): 100-110.`, [TITLE, 2, 'Rope Letters', '100-110']],
  [
    `Oduya N, Varga I. ${TITLE}[C]//Conference on Rigging. 2020: 100-110.`,
    [TITLE, 2, 'Conference on Rigging', '100-110'],
  ],
  [
    '张三, 李四, 王五. 绳结识别方法研究[J]. 绳索学报, 2020, 43(2): 100-110.',
    ['绳结识别方法研究', 3, '绳索学报', '100-110'],
  ],
  [
    '김민수, 박지영 (2020) 젖은 밧줄에서 풀리지 않는 매듭에 관한 연구, 매듭학회 논문지',
    ['젖은 밧줄에서 풀리지 않는 매듭에 관한 연구', 2, '매듭학회 논문지', undefined],
  ],
])('a reference is read as labs in China and Korea type it: %s', async (typed, parts) => {
  const [{ title, facts }] = (await moved(jekyll('publications', typed))).works;
  expect([title, facts.authors.names.length, facts.venue, facts.pages]).toEqual(parts);
  expect(facts.date).toEqual([2020]);
});

test.each([
  ['inproceedings', 'paper-conference'],
  ['phdthesis', 'thesis'],
])("the BibTeX in a paper's text gives its type, and goes with its label: %s", async (kind, type) => {
  const { works, read } = await moved(
    jekyll('papers', '{% for each in site.publications %}{{ each }}{% endfor %}', {
      '_config.yml': 'collections: { publications: { output: true } }',
      '_publications/a.md': page(
        `title: ${TITLE}\nvenue: Ropewalk\ndate: 2020-01-02`,
        `We tie.\n\nBibtex:\n\n<pre>@${kind}{a, title = {${TITLE}}}</pre>`,
      ),
    }),
  );
  expect([works[0].facts.type, read('content/papers/why-wet-rope-slips-on-steel.mdx').body]).toEqual([type, 'We tie.']);
});

test('a Japanese reference is read', async () => {
  const line = '1. 縄田 結，港 太郎：「濡れた縄が鋼の上で滑る理由」, 縄学会論文誌, Vol.18, No.1, pp.14-23, 2025年1月.';
  const [{ title, facts }] = (await moved(jekyll('publications', line))).works;
  expect(title).toBe('濡れた縄が鋼の上で滑る理由');
  expect(facts).toMatchObject({ venue: '縄学会論文誌', volume: '18', date: [2025], authors: { names: [{}, {}] } });
});

test.each([
  ['Rope Letters; | |', 'Rope Letters'],
  ['Conference on Rope, 2025. Forthcoming.', 'Conference on Rope. Forthcoming'],
  ['2024년도 밧줄학회', '2024년도 밧줄학회'],
  ['KNOTS’22.', 'KNOTS'],
])('a venue is left whole and clean: %s', (typed, venue) => {
  expect(readReference({ venue: typed }, TITLE).venue).toBe(venue);
});

test('a citation may hold only the names', () => {
  expect(readReference({ citation: 'Nell Oduya, and Ivo Wu' }, TITLE).authors).toBe('Nell Oduya and Ivo Wu');
  expect(readReference({ citation: 'Nell Oduya, Ivo Wu, Ada Birch, Rope Communications' }, TITLE).authors).toBe('');
});

test('a marked name needs no space before the next', () => {
  expect(splitReference(`"${TITLE}" Nell Oduya#,Ivo Wu*, Ada Birch. Rope Letters, 2021`)).toMatchObject({
    title: TITLE,
  });
});

test.each([
  ["are the authors, if the group's head is on every paper", 'Nell Oduya, ', 2],
  ['are not, where only an adviser is', 'Ben Mast, ', undefined],
])('co-authors %s', async (_name, owner, count) => {
  const others = ['Ivo Wu', 'Ada Birch', 'Otis Reed', 'Mia Quay', 'Sam Dock', 'Eva Keel'];
  const site = await moved(
    jekyll(
      'papers',
      '{% for p in site.data.papers %}{{ p.title }}{% for n in p.coauthors %}{{ site.data.authors[n].name }}{% endfor %}{% endfor %}',
      {
        '_data/papers.yml': others.map((name) => `- { title: On ${name}, coauthors: [${owner}${name}] }`).join('\n'),
        'team.md': page('title: Team', '- **Nell Oduya**, professor'),
        '_data/authors.yml': 'Ivo Wu: { name: Ivo Wu, uri: "https://wu.test/" }',
      },
    ),
  );
  expect(site.works.map(({ facts }) => facts.authors?.names.length)).toEqual(others.map(() => count));
  expect(site.everything).not.toContain('wu.test');
});

test.each([
  [`<b>${TITLE}.</b> N. Oduya, B.-J. Wu and I. Varga <i>Rope Lett.</i>, <b>2021</b>, <i>4</i>, 20`, TITLE],
  [
    '<b>Taming Wet Hemp.</b> N. Oduya, B. Wu and I. Varga <i>Rope Lett.</i>, <b>2021</b>, 4, 20 (* = corresponding author)',
    'Taming Wet Hemp',
  ],
])("a chemist's reference is read: %s", async (line, title) => {
  const { works } = await moved(jekyll('publications', line));
  expect(works).toMatchObject([
    { title, facts: { venue: 'Rope Lett.', volume: '4', authors: { names: [{}, {}, { family: 'Varga' }] } } },
  ]);
});

test('the picture below each typed reference is its own', async () => {
  const paper = (title, file) => `Oduya N, Wu I. 2021. ${title}. Rope Letters 4, 20.\n\n![](/${file})\n\n`;
  const { works } = await moved(
    jekyll('publications', paper(TITLE, 'a.png') + paper('A table of tides for harbours', 'b.png'), {
      'a.png': PICTURE,
      'b.png': PICTURE,
    }),
  );
  expect(works.find(({ title }) => title === TITLE)?.facts.links).toMatchObject([{ kind: 'image', target: '/a.png' }]);
});

test('an excerpt may be labelled as the authors', () => {
  expect(readReference({ excerpt: 'Authors: Oduya, N., & Wu, I.' }, TITLE).authors).toBe('Oduya, N. and Wu, I.');
});

test.each([
  [
    'Why  H<sub>2</sub>O wets <i>Cannabis sativa</i> & rope',
    String.raw`Why H\textsubscript{2}O wets \emph{Cannabis sativa} \& rope`,
  ],
  ['<i>Why H<sub>2</sub>O wets rope so</i>', String.raw`Why H\textsubscript{2}O wets rope so`],
  ['<b>Why water wets rope so</b>', 'Why water wets rope so'],
])('a title keeps the styles that mean something: %s', async (title, tex) => {
  const typed = await moved(jekyll('publications', `Oduya N, Wu I. 2021. ${title}. Rope Letters 4, 20.`));
  const listed = await moved(
    jekyll('publications', '{% for p in site.data.publications %}{{ p.title }}{% endfor %}', {
      '_data/publications.yml': `- title: ${title}`,
    }),
  );
  for (const { written } of [typed, listed])
    expect(written['content/publications/publications.bib']).toContain(`title = {${tex}},`);
});

test('typed papers may follow a list, under years', async () => {
  const body = `{% bibliography %}\n\n## Conference papers\n\n### 2021\n\nOduya N, Wu I. 2021. ${TITLE}. KNOTS.`;
  const bibtex = '@book{k, title = {Knots}, author = {Nell Oduya}, year = 2020}';
  expect((await moved(jekyll('publications', body, { '_bibliography/references.bib': bibtex }))).works).toHaveLength(2);
});

test('a picture between two references stays on the page, if nothing tells whose it is', async () => {
  const references = [TITLE, 'A table of tides for harbours', 'How dry rope frays in the sun'].map(
    (title) => `Oduya N, Wu I. 2021. ${title}. Rope Letters.`,
  );
  const { works } = await moved(jekyll('publications', references.join('\n\n![](/a.png)\n\n'), { 'a.png': PICTURE }));
  expect(works.map(({ facts }) => facts.links ?? [])).toEqual([[], [], []]);
});

test('a venue in bold ends the title, and rankings and the press are the text', async () => {
  const line = `1. Nell Oduya, Ivo Wu. ${TITLE}, **KNOTS 2024**. AR=16.9% (CCF A)\n    - Media coverage: the radio`;
  const { works, read } = await moved(jekyll('publications', line));
  expect(works).toMatchObject([{ title: TITLE, facts: { venue: 'KNOTS', date: [2024] } }]);
  expect(read('content/papers/why-wet-rope-slips-on-steel.mdx').body).toBe(
    'AR=16.9% (CCF A)\n\n-   Media coverage: the radio',
  );
});

test('a paper that is headed by its venue has its title in the excerpt', async () => {
  const { works } = await moved(
    jekyll('papers', '{% for p in site.data.papers %}{{ p.title }}{{ p.excerpt }}{% endfor %}', {
      '_data/papers.yml': `- { title: "KNOTS [2024]", venue: KNOTS, excerpt: "${TITLE}." }`,
    }),
  );
  expect(works).toMatchObject([{ title: TITLE }]);
});

test.each([
  [`- **${TITLE}**\n  - Nell Oduya, Ivo Wu. Rope Letters, 2021.`, TITLE],
  [`Nell Oduya, Ivo Wu. ${TITLE}, International Conference on Ropes, **ICR 2021**`, TITLE],
  [
    'Nell Oduya, Ivo Wu, "Walking after spinal cord injury (SCI) in rats." Rope Letters, 2021',
    'Walking after spinal cord injury (SCI) in rats',
  ],
])('a title is neither lost, lengthened nor cut: %j', async (line, title) => {
  expect((await moved(jekyll('publications', line))).works).toMatchObject([{ title, facts: { date: [2021] } }]);
});

test('a no-break space after its number still opens a reference', async () => {
  const list = ['steel', 'wood'].map(
    (on, at) => `${at + 1}.\u00A0Nell Oduya. "Why wet rope slips on ${on}". Rope Letters, 2021.`,
  );
  const { works } = await moved(jekyll('publications', list.join('\n')));
  expect(works.map(({ facts }) => facts.venue)).toEqual(['Rope Letters', 'Rope Letters']);
});

test('a colon ends the names where the rest of the list has it so', async () => {
  const list = ['steel', 'wood'].map(
    (on) => `- Nell Oduya, Ada Birch, Ivo Wu: Why wet rope slips on ${on}, Rope Letters, 2021.`,
  );
  const { works } = await moved(jekyll('publications', list.join('\n')));
  expect(works.map(({ title }) => title).sort()).toEqual([TITLE, 'Why wet rope slips on wood']);
});

test.each([
  ['Oduya, N., & Wu, I. (2021, January).', 'Oduya, N. and Wu, I.'],
  ['Oduya, Nell, Birch, Ada, and Wu, Ivo K.', 'Oduya, Nell and Birch, Ada and Wu, Ivo K'],
  ['Oduya, Birch, Varga, and Wu.', 'Oduya and Birch and Varga and Wu'],
])('the commas of a citation part only its names: %s', (names, authors) => {
  expect(readReference({ citation: `${names} ${TITLE}. Rope Letters.` }, TITLE)).toMatchObject({ authors });
});
