import { expect, test } from 'vitest';
import { jekyll, moved } from './moving.ts';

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

test.each(['Spring 2021', 'Before 2021', 'PAPERS 2021', 'SINCE 2021'])('%s is no venue', async (heading) => {
  const { works } = await papers(`### ${heading}\n**${TITLE}**  \n${NAMES}`);
  expect(works.map(({ facts }) => facts.venue)).toEqual([undefined]);
});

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
