import { describe, expect, test } from 'vitest';
import { formatOmissions } from '../../src/cli/init/moving-report.ts';
import { hugo, jekyll, moved, page } from './moving.ts';

const TITLE = 'Why wet rope slips on steel';
const lost = ({ omissions }) => omissions.flatMap(({ why, what }) => (why === 'unplaced-field' ? what : []));

describe('the report', () => {
  const omissions = [
    { file: 'old.md', why: 'draft' },
    { file: 'news.yml', why: 'undated-news', what: 'We moved' },
    ...[1, 2, 3, 4, 5].map((line) => ({ file: 'team.md', line, why: 'unknown-tag' })),
  ];

  test('puts first what a visitor will miss, and in brief only counts what no one saw', () => {
    expect(formatOmissions(omissions, { isBrief: true }).split('\n')).toEqual([
      'On the old site, and not on the new:',
      '  Template tags with no plain meaning (5)',
      '    team.md:1',
      '    team.md:2',
      '    team.md:3',
      '    …',
      '    → Write what each showed as MDX.',
      '',
      'On the new site, and worth a look:',
      '  News with no date, which now stands last (1)',
      '    news.yml  We moved',
      '    → Set "date" in content/news/.',
      '',
      'On neither, since the old site was not seen to show them:',
      '  Drafts (1)',
    ]);
  });

  test('has every place in full', () => {
    expect(formatOmissions(omissions)).toMatch(/team\.md:5\n[^]*old\.md\n +→ Publish/);
  });
});

describe('a field that a template reads', () => {
  const team = (template) =>
    moved(
      jekyll('team', `{% for each in site.data.team %}{{ each.name }} ${template}{% endfor %}`, {
        '_data/team.yml': '- { name: Nell Oduya, motto: Never trust wet rope, salary: Far too little }',
      }),
    );

  test('is reported if it did not come, though no rule saw it printed', async () => {
    const site = await team('{{ each.motto | emojify }}');
    expect([lost(site), site.everything.includes('wet rope')]).toEqual([['motto'], false]);
  });

  test('is not reported if it came', async () => {
    const site = await team('{{ each.motto }}');
    expect([lost(site), site.everything.includes('wet rope')]).toEqual([[], true]);
  });

  test('is reported if it is the flag of only some papers', async () => {
    const loop =
      '{% for each in site.data.publist %}{{ each.title }}{% if each.oral %}!{% endif %}{% if each.share %}!{% endif %}{% endfor %}';
    const records = `[{ title: ${TITLE}, oral: true, share: true }, { title: Bends that hold, share: true }]`;
    expect(lost(await moved(jekyll('papers', loop, { '_data/publist.yml': records })))).toEqual(['oral']);
  });

  test("is reported if it is a lab's own, in BibTeX", async () => {
    const site = await moved(
      jekyll('papers', '{% bibliography %}', {
        '_layouts/bib.html': '{{ entry.title }} {{ entry.abbr }} {{ entry.quartile }} {{ entry.cofirst }}',
        '_bibliography/references.bib': `@misc{a, title = {${TITLE}}, abbr = {RL}, quartile = {Q1}, unread = {x}}`,
      }),
    );
    expect(lost(site)).toEqual(['quartile']);
  });

  test("is reported if only a lab's Hugo layout names it", async () => {
    const site = await moved(
      hugo({
        'content/projects/knots.md': page('title: Knots\nsponsor_note: Paid for by the harbour'),
        'layouts/partials/card.html': '{{ $item.Params.sponsor_note }}',
      }),
    );
    expect(lost(site)).toEqual(['sponsor_note']);
  });
});

test('a project whose text has a paper that Offprint lists too is reported', async () => {
  const { omissions } = await moved(
    hugo({
      'content/_index.md': page('sections: [{ block: featured }]'),
      'content/publication/a/index.md': page(`title: ${TITLE}\nauthors: [Nell Oduya]\npublication: Rope Letters`),
      'content/projects/knots.md': page('title: Knots', `- Nell Oduya, ${TITLE}`),
    }),
  );
  expect(omissions).toEqual([
    { file: 'content/projects/knots.md', why: 'repeated-papers', what: 'content/projects/knots.mdx' },
  ]);
});

test('a record that is no paper is reported, and so is a paper of one member, once', async () => {
  const records = [
    `{ id: a, title: ${TITLE}, authors: [Nell Oduya], shown: true }`,
    `{ id: b, title: Table S1 from ${TITLE}, authors: [Nell Oduya], shown: true }`,
    '{ id: c, title: Bends that hold, authors: [Nell Oduya] }',
  ];
  const list = (filter) => `{% include list.html data="citations" component="citation" ${filter} %}`;
  const { omissions } = await moved({
    '_config.yml': 'title: Rope Lab\ncollections: { members: { output: true } }',
    'index.md': page(
      'title: Home',
      `${list('filter="shown == true"')}{% include list.html data="members" component="portrait" %}`,
    ),
    '_members/nell.md': page('name: Nell Oduya', list('')),
    '_data/citations.yaml': `[${records.join(', ')}]`,
  });
  expect(omissions.map(({ why }) => why).sort()).toEqual(['not-a-paper', 'other-member-paper']);
});

test('data that a layout goes through is not reported, if all its words came', async () => {
  const withBody = (body) =>
    moved(
      jekyll('more', body, {
        '_layouts/crew.html': '{% for each in site.data.crew %}{{ each.name }}{% endfor %}',
        '_data/crew.yml': '[{ name: Nell Oduya }]',
      }),
    );
  expect((await withBody('Made by Nell Oduya.')).omissions).toEqual([]);
  expect((await withBody('Made by us.')).omissions).toMatchObject([{ file: '_data/crew.yml', why: 'own-data' }]);
});
