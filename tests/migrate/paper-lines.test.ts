import { expect, test } from 'vitest';
import { jekyll, moved, page } from './moving.ts';

const TITLE = 'Why wet rope slips on steel';
const NAMES = 'Nell Oduya, **Ivo Wu**, Ada Birch.';
const papers = (body) => moved(jekyll('publications', body));

test.each([
  ["### OOPSLA'21", { venue: 'OOPSLA', date: [2021], type: 'paper-conference' }],
  ['### S&P 2021', { venue: 'S&P', date: [2021], type: 'paper-conference' }],
  ['### NeurIPS‘21b', { venue: 'NeurIPS', date: [2021] }],
])('a meeting that heads a paper is its venue: %s', async (heading, facts) => {
  expect((await papers(`${heading}\n**${TITLE}**  \n${NAMES}`)).works).toMatchObject([{ title: TITLE, facts }]);
});

test.each(['Spring 2021', 'Before 2021', 'PAPERS 2021', 'SINCE 2021', 'FALL 2021', 'FY2021'])(
  '%s is no venue',
  async (heading) => {
    const { works } = await papers(`### ${heading}\n**${TITLE}**  \n${NAMES}`);
    expect(works.map(({ facts }) => facts.venue)).toEqual([undefined]);
  },
);

test("a paper's own venue and year stand against its heading's", async () => {
  const { works } = await papers(`### KNOTS'21\n**${TITLE}**  \n${NAMES}  \n*Rope Letters*, 2022`);
  expect(works).toMatchObject([{ facts: { venue: 'Rope Letters', date: [2022] } }]);
});

test('a year dates the papers under its subheadings, and no others', async () => {
  const paper = (title) => `**${title}**  \n${NAMES}  \n*Rope Letters*`;
  const { works } = await papers(
    `## 2021\n### Journals\n${paper(TITLE)}\n\n## Earlier\n${paper('How dry twine frays')}`,
  );
  expect(works.map(({ facts }) => facts.date)).toEqual([[2021], undefined]);
});

test('a remark or a link may follow a title that has its own line', async () => {
  const { works, everything } = await papers(
    `**${TITLE}** (To appear)  \n${NAMES}\n\n**How dry twine frays** [[Code]](https://rope.test/code)  \n${NAMES}`,
  );
  expect(works.map(({ title, facts }) => [title, facts.authors.names.length, facts.venue]).sort()).toEqual([
    ['How dry twine frays', 3, undefined],
    [TITLE, 3, undefined],
  ]);
  expect(everything).toContain('(To appear)');
  expect(everything).toContain('https://rope.test/code');
});

test('a year that is an item of a list dates the list inside it', async () => {
  const item = (year, title) => `- **${year}**\n  - Nell Oduya, Ivo Wu. "${title}". *Rope Letters*\n`;
  const { works } = await papers(item(2022, TITLE) + item(2021, 'How dry twine frays'));
  expect(works.map(({ facts }) => facts.date)).toEqual([[2022], [2021]]);
});

test("the links that follow a card's title are no part of it", async () => {
  const { works } = await papers(
    `<p><b>${TITLE}</b> <b>[</b><a href="https://rope.test/code">Code</a><b>]</b></p><p>Nell Oduya, Ivo Wu<br>in Proc. of 2021 Conf. on Knots</p>`,
  );
  expect(works).toMatchObject([{ title: TITLE, facts: { date: [2021], type: 'paper-conference' } }]);
  expect(JSON.stringify(works[0].facts.links)).toContain('https://rope.test/code');
});

test('names and a venue with no title are no paper', async () => {
  const body = 'Nell Oduya, Ivo Wu, Ada Birch<br>in Proc. of 2021 ACM Int. Conf. on Knots, Aug. 2021';
  expect((await papers(body)).works).toEqual([]);
});

test('the papers on a page called "Research" come, though a tag above them is never closed', async () => {
  const body = `<span style="color: navy">\n\n## Aims\n\nWe tie knots.\n\n## Publications\n\n- Nell Oduya. "${TITLE}". Rope Letters, 2021.`;
  const { works, everything } = await moved(jekyll('research', body));
  expect(works).toMatchObject([{ title: TITLE }]);
  expect(everything).toContain('We tie knots.');
});

test('a ranking on a line of its own is text, and no part of the venue', async () => {
  const { works, everything } = await papers(`"${TITLE}"  \n${NAMES}  \n*Rope Letters 2021*  \n(**CCF A**, Online)`);
  expect(works).toMatchObject([{ facts: { venue: 'Rope Letters' } }]);
  expect(everything).toContain('(**CCF A**, Online)');
});

test("the links after a card's venue are links, and one author is enough", async () => {
  const links = ['Appendix', 'Benchmark'].map((name) => ` / <a href="https://rope.test/${name}">${name}</a>`);
  const { works, everything } = await papers(
    `<p>${TITLE}</p><p><span class="author">Nell Oduya</span></p><p>Rope Letters 2021${links.join('')}</p>`,
  );
  expect(works).toMatchObject([{ facts: { venue: 'Rope Letters', links: [{ kind: 'supplement' }] } }]);
  expect(everything).toContain('[Benchmark](https://rope.test/Benchmark)');
});

test("a reading list holds no papers of the group's", async () => {
  const list = `- Nell Oduya, Ivo Wu. "${TITLE}". Rope Letters, 2021.`;
  const { works, read } = await moved({ ...jekyll('read', ''), 'read.md': page('title: Papers We Read', list) });
  expect(works).toEqual([]);
  expect(read('content/pages/read.mdx').body).toContain(TITLE);
});

test('a page of some papers keeps its years', async () => {
  const paper = (title) => `- Nell Oduya, Ivo Wu. "${title}". Rope Letters.`;
  const { read } = await moved(
    jekyll('publications', paper('Knots in the pouring rain'), {
      'index.md': page('title: Home', '[All](/publications.html)'),
      'theory.md': page(
        'title: Theory papers',
        `Ours.\n\n## 2022\n${paper(TITLE)}\n\n## 2021\n${paper('How dry twine frays')}`,
      ),
    }),
  );
  expect(read('content/pages/theory.mdx').body).toMatch(/^Ours.\s+### 2022\s+<Cite[^>]*>\s+### 2021\s+<Cite[^>]*>$/);
});

test('a lab that studies reading has papers of its own', async () => {
  const list = `- Nell Oduya, Ivo Wu. "${TITLE}". Rope Letters, 2021.`;
  const { works } = await moved({ ...jekyll('read', ''), 'read.md': page('title: Papers | Reading Lab', list) });
  expect(works).toHaveLength(1);
});

test('the papers of a theme stay in its text', async () => {
  const theme = (name) =>
    `## ${name}\n\nIt slips.\n\n### Papers\n\n- Nell Oduya. "${name} on steel decks". Rope, 2021.\n\n`;
  const { read } = await moved(jekyll('research', theme('Wet rope') + theme('Dry rope')));
  expect(read('content/pages/research.mdx').body).toMatch(/Wet rope on steel[^]*Dry rope on steel/);
});

test("a card's venue may be a link", async () => {
  const { works } = await papers(
    `### ${TITLE}\n\nNell Oduya, Ivo Wu\n\nSpotlight | [NeurIPS 2021](https://rope.test/)`,
  );
  expect(works).toMatchObject([{ facts: { type: 'paper-conference', date: [2021] } }]);
});

test.each([
  `52 - Oduya, N., Wu, I., Birch, A. ${TITLE}. Rope Letters, 2021`,
  `Oduya, N.M.D, Wu, I, **Van Birch A.**, ... and Lind, J-C. ${TITLE}. Rope Letters, 2021`,
  `Oduya, N., …, Wu, I., …, Birch, A. ${TITLE}. Rope Letters, 2021`,
  `Oduya, N., **Van Birch, A.**, Wu, I. ${TITLE}. Rope Letters, 2021`,
  `Oduya, N., Wu, I. (*shared first authorship*), Birch, A. ${TITLE}. Rope Letters, vol. 4, pp. 58---65, 2021`,
  `N. Oduya§, I. Wu and A. Birch, “${TITLE},” *Rope Letters*, 2021`,
])('marks and loose stops do not hide a title: %s', async (line) => {
  const { works } = await papers(`- ${line}`);
  expect(works).toMatchObject([{ title: TITLE, facts: { venue: 'Rope Letters', date: [2021] } }]);
  expect(works[0].authors[0].name.family).toBe('Oduya');
  expect(JSON.stringify(works[0].facts.authors)).not.toContain('…');
});

test('an honour in bold after a reference is its award', async () => {
  const { works } = await papers(
    `- Oduya, N., Wu, I. (2020). ${TITLE}, Rope Letters, 62 (7), 61-68. <b><i>Top 10 most read paper.</i></b>`,
  );
  expect(works).toMatchObject([{ title: TITLE, facts: { venue: 'Rope Letters', award: 'Top 10 most read paper' } }]);
});

test('a reference that cannot be read is reported, and prose is not', async () => {
  const { works, omissions } = await papers(
    `Since 2010, we have published on ropes, knots and steel.\n\n- ${NAMES} "${TITLE}". Rope Letters, 2021\n- Oduya, N., Wu, I., 2019, 12`,
  );
  expect(works).toHaveLength(1);
  expect(omissions.filter(({ why }) => why === 'unread-reference')).toMatchObject([
    { what: 'Oduya, N., Wu, I., 2019, 12' },
  ]);
});

test('the few papers under "Selected Publications" are selected', async () => {
  const line = (title) => `- ${NAMES} "${title}". Rope Letters, 2021`;
  const { works } = await papers(
    `## Selected Publications\n\n${line(TITLE)}\n\n## All\n\n${line('Knots that hold in the cold')}\n${line('Splices for harbour work')}`,
  );
  expect(works.filter(({ facts }) => facts.selected).map(({ title }) => title)).toEqual([TITLE]);
});

test('the initial of a genus ends no title, and labelled pages are no years', async () => {
  const { works } = await papers(
    '- Oduya, N.A.\\*, Birch, A., Wu I.H., Lind, J.C.\\* Knots in early C. elegans embryos. Rope Cell, pp. 2080-2088, 2020.',
  );
  expect(works).toMatchObject([
    { title: 'Knots in early C. elegans embryos', facts: { venue: 'Rope Cell', pages: '2080-2088' } },
  ]);
});

test.each([
  `Nell G. Oduya, Ivo A. Wu, and Ada Birch. "${TITLE}" *Rope Letters* (2021).`,
  `Nell M. Oduya, Ivo Wu, and Ada Birch, "${TITLE}", in *Rope Letters*, 2021.`,
  `Nell A. Oduya and Ivo Varga. ${TITLE}. Rope Letters, 2021.`,
  `Nell Oduya; Ivo Varga; Ada Birch, et al. ${TITLE}. *Rope Letters*, 2021.`,
  `Nell Oduya; Ivo Varga; Ada Birch, and Tom Reed. ${TITLE}. *Rope Letters*, 2021.`,
  `Nell Oduya and Ivo Wu, "${TITLE}," *Rope Letters*, 2021<br><span class="badge">29.3%</span>`,
])('no initial, comma or badge moves the parts of %s', async (line) => {
  expect((await papers(`- ${line}`)).works).toMatchObject([{ title: TITLE, facts: { venue: 'Rope Letters' } }]);
});

test('a title in bold on its own line may have commas', async () => {
  const title = 'Slipping of the rope: how, when, and where';
  const { works } = await papers(`* **${title}.**  \nOduya, NF.; Wu, I; Birch, A. ***Rope Letters.*** 2021.`);
  expect(works).toMatchObject([{ title }]);
});

test.each([
  ['Publications', 1],
  ['Events', 0],
])('a page of conferences under %s gives %i papers', async (parent, count) => {
  const { works } = await moved({
    'hugo.yaml': `menus: { main: [{ name: ${parent} }, { name: Conferences, parent: ${parent}, url: /talks/ }] }`,
    'content/talks.md': page('title: Conferences', `${NAMES} "${TITLE}". KNOTS, 2021`),
  });
  expect(works).toHaveLength(count);
});

test.each([
  ['Design and Experimental Validation of Long Ropes', 'Oduya N. TITLE. Nature. 2021;12:3-4.'],
  ['Ropes (corresponding states) under load', 'Nell Oduya and Ivo Wu, "TITLE," arXiv 2101.01234 (2021): 1-20.'],
])('the title %s stays whole', async (title, line) => {
  const [work] = (await papers(`- ${line.replace('TITLE', title)}`)).works;
  expect([work.title, work.facts.issue]).toEqual([title, undefined]);
});

test.each([
  `**Nell Oduya**; Ivo Wu; Ada Birch, ${TITLE}, **Rope Letters**, 2021, 33: 48 - 50. **(顶级期刊, CCF B)**`,
  `NA Oduya & I Wu (2021). ${TITLE}. Rope Letters, 33:48-50`,
])('the names of %s end before its title', async (line) => {
  const { works } = await papers(`- ${line}`);
  expect(works).toMatchObject([{ title: TITLE, facts: { venue: 'Rope Letters', volume: '33', date: [2021] } }]);
  expect(works[0].authors[1].name.family).toBe('Wu');
});

test('italics inside a title do not end it', async () => {
  const { works } = await papers(
    '- Nell Oduya; Ivo Varga; Ada Birch, Growth of films formed by *Escherichia coli* on ropes, **Rope Letters**, 2021.',
  );
  expect(works.map(({ title }) => title)).not.toContain('Growth of films formed by');
});

test('a reference that stays text is reported on a page that only the menu calls papers', async () => {
  const { omissions } = await moved({
    'hugo.yaml': 'menus: { main: [{ name: Publications }, { name: Conferences, parent: Publications, url: /talks/ }] }',
    'content/talks.md': page('title: Conferences', 'Nell Oduya, Ivo Wu, 2021'),
  });
  expect(omissions[0]).toMatchObject({ file: 'content/talks.md', what: 'Nell Oduya, Ivo Wu, 2021' });
});

test.each(['Belt and braces - adding a lower knot to wet rope', 'RopeWings: Tying the ends of a wet rope'])(
  'the sentence after the last name is the title, though the venue is in italics: %s',
  async (title) => {
    const { works } = await papers(
      `- N. Oduya, A. Birch, and I. Wu. ${title}. *KNOTS 26: Proceedings of the Rope Conference*, 2026.`,
    );
    expect(works).toMatchObject([{ title, facts: { authors: { names: [{}, {}, { family: 'Wu' }] } } }]);
  },
);

test('a quoted title may hold a quotation', async () => {
  const { works } = await papers('- Nell Oduya, Ivo Wu: "How the Old "Bowline" Knots are Tied", Rope Letters, 2020.');
  expect(works).toMatchObject([{ title: expect.stringMatching(/^How the Old .Bowline. Knots are Tied$/) }]);
});

test('a year may have a letter after it', async () => {
  const { works } = await papers(
    `Oduya, N., and Wu, I. (2024b). ${TITLE}. *Rope Letters*. Available at: <https://rope.test/1>.`,
  );
  expect(works).toMatchObject([{ title: TITLE, facts: { date: [2024], venue: 'Rope Letters' } }]);
});

test.each([
  'Why does it slip? A study of wet rope',
  'Why does it slip? In search of COVID-19 on wet rope',
  '"Why does it slip?": A study of wet rope',
])('a title goes on after its question, up to the italics: %s', async (title) => {
  const { works } = await papers(`Oduya, N., & Wu, I. (2024). ${title}. *Rope Letters, 4*(2), 20-31.`);
  expect(works).toMatchObject([{ title: expect.stringMatching(/wet rope$/), facts: { venue: 'Rope Letters' } }]);
});

test.each([
  ['Nell Oduya, Ivo Wu, AdaBirch, Ute Brandl, Tom Reed', 5],
  ['Nell Oduya, Ivo Wu, Ada Birch,<br>Ute Brandl', 4],
  ['<b>Nell Oduya</b>, Ivo Wu, Ada Birch,<br><b>Ute Brandl</b>, Tom Reed', 5],
])('the lines between a title and its venue are all names: %s', async (line, count) => {
  const { works } = await papers(`**${TITLE}**<br>${line}<br>Rope Letters, 2024`);
  expect(works[0].facts.authors.names).toHaveLength(count);
  expect(works[0].facts.venue).toBe('Rope Letters');
});

test.each([' (highlighted in Knot Facts 2024, 19(12), 1208)', '<br><font color=red>Most cited paper 2 of 551</font>'])(
  'a remark after the pages is text, and changes no number: %s',
  async (remark) => {
    const { works, everything } = await papers(`**${TITLE}**<br>${NAMES}<br>Rope Letters 2023, 6, 847-857.${remark}`);
    expect(works).toMatchObject([{ facts: { venue: 'Rope Letters', volume: '6' } }]);
    expect(everything).toMatch(/Knot Facts|Most cited/);
  },
);

test.each(['Proc. SPIE 7432, 11-19 (2009).', '<font color="red">KNOTS 2009 (Best Paper Award)</font>'])(
  'what holds the year is no remark: %s',
  async (place) => {
    const { works } = await papers(`**${TITLE}**<br>${NAMES}<br>${place}`);
    expect(works).toMatchObject([{ facts: { date: [2009] } }]);
  },
);

test('a question ends its title where a venue follows', async () => {
  const { works } = await papers(
    'Oduya, N., & Wu, I. (2020). Why do knots slip under load? In Proceedings of CHI. *Best Paper*',
  );
  expect(works).toMatchObject([{ title: 'Why do knots slip under load?' }]);
});

test.each([
  ['Oduya, N., Wu, I. Birch, A.B.', ['Oduya', 'Wu', 'Birch']],
  ['Nell Oduya⁺, Ivo Wu⁺, Ada Birch', ['Oduya', 'Wu', 'Birch']],
])('a byline may lack a comma, or have a raised plus: %s', async (line, families) => {
  const { works } = await papers(`- ${line}, "${TITLE}", Rope Letters, 10.2: 879-891, 2024.`);
  expect(works[0].facts.authors.names.map(({ family }) => family)).toEqual(families);
  expect(works[0].facts).toMatchObject({ venue: 'Rope Letters', volume: '10' });
});

test('a paragraph with a title, names and a venue is one paper, and an icon is no part of its title', async () => {
  const titles = [TITLE, 'How tar keeps a rope', 'What a knot can bear'];
  const { works } = await papers(
    `## 2024\n\n${titles.map((title) => `**${title}** [📄](https://rope.test/${title.length})<br>\nNell Oduya, Ivo Wu, Ada Birch, Ute Brandl, Tom Reed.<br>\nRope Letters`).join('\n\n')}`,
  );
  expect(works.map(({ title }) => title).sort()).toEqual(titles.sort());
});

test('a sole author keeps their initial', async () => {
  const { works } = await papers(`- **Oduya, N.** (2025). ${TITLE}. *Rope Letters*.`);
  expect(works).toMatchObject([{ title: TITLE, facts: { authors: { names: [{ family: 'Oduya', given: 'N.' }] } } }]);
});
