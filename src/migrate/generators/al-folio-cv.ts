import { asText, listAt, textAt, textsAt } from '../../formats/syntax/data.ts';
import { table } from '../../support/collections.ts';
import { anchor } from '../reading/html.ts';

// The template draws _data/cv.yml by the `type` of each part, and prints its texts as HTML.

type View = (item: unknown) => string;

const bullets = (items: string[]): string => (items.length > 0 ? `<ul><li>${items.join('</li><li>')}</li></ul>` : '');
const line = (texts: (string | undefined)[]): string => texts.filter(Boolean).join(', ');

/** A text, or a title over more texts. */
const point: View = (item) => asText(item) ?? (textAt(item, 'title') ?? '') + bullets(textsAt(item, 'contents'));

const linksIn = (item: unknown, list: string): string[] =>
  listAt(item, list).map((each) => anchor(textAt(each, 'link'), textAt(each, 'linkname', 'name', 'link')));

const fact: View = (item) =>
  `${textAt(item, 'name') ?? ''}: ${line([textAt(item, 'value'), ...linksIn(item, 'links')])}`;

const post: View = (item) => {
  const title = textAt(item, 'title');
  const facts = ['year', 'institution', 'department', 'location'].map((field) =>
    textAt(item, field)?.replace(/<br\W*>/g, ' '),
  );
  const points = ['maindescription', 'description', 'items'].flatMap((field) => listAt(item, field)).map(point);
  return `${title ? `<h3>${title}</h3>` : ''}<p>${line(facts)}</p>${bullets([...points, ...linksIn(item, 'linkitems')])}`;
};

const skill: View = (item) => line(['name', 'level', 'school', 'time'].map((field) => textAt(item, field)));
const group =
  (view: View): View =>
  (item) =>
    (textAt(item, 'title', 'category') ?? '') + bullets(listAt(item, 'items').map(view));

const VIEWS = table<(items: unknown[]) => string>({
  list: (items) => bullets(items.map(point)),
  map: (items) => bullets(items.map(fact)),
  nested_list: (items) => bullets(items.map(group(point))),
  list_groups: (items) => bullets(items.map(group(skill))),
  time_table: (items) => items.map(post).join(''),
});

export function cvMarkup(parts: unknown[]): string {
  return parts
    .map((part) => {
      const text = VIEWS.get(textAt(part, 'type') ?? '')?.(listAt(part, 'contents')) ?? textAt(part, 'contents') ?? '';
      return `<h2>${textAt(part, 'title') ?? ''}</h2>${text}`.replace(/\s+/g, ' ');
    })
    .join('\n\n');
}
