import { expect, test } from 'vitest';
import { jekyll, moved } from './moving.ts';

const loop = (list) => `{% for one in site.data.${list} %}{{ one.name }}{% endfor %}`;
const team = (text, heads = '- name: Nell Oduya') =>
  moved(
    jekyll('team', `## Head\n\n${loop('pi')}\n\n${text}\n\n## Students\n\n${loop('students')}`, {
      '_data/pi.yml': heads,
      '_data/students.yml': '[{ name: Ivo Varga }, { name: Ada Birch }]',
    }),
  );

test.each(['I am a professor of rope.', 'Dr. Nell Oduya studies rope.'])(
  'text beside the only person under a heading is theirs: %s',
  async (text) => {
    const { people, read } = await team(`${text}\n\nHer knots hold.\n\nWe welcome visitors.`);
    expect(people.map(({ body }) => body)).toEqual([`${text}\n\nHer knots hold.`, '', '']);
    expect(read('content/pages/people.mdx').body).toBe('<List />\n\nWe welcome visitors.');
  },
);

test.each([
  ['Li Wu founded the lab.', '- name: Nell Oduya'],
  ['We study rope.', '- name: Nell Oduya'],
  ['I am a professor of rope.', '[{ name: Nell Oduya }, { name: Li Wu }]'],
])('text that may be about another stays in the page: %s', async (text, heads) => {
  const { people, read } = await team(text, heads);
  expect(people.map(({ body }) => body).join('')).toBe('');
  expect(read('content/pages/people.mdx').body).toContain(text);
});
