import { difference } from 'es-toolkit/array';
import { mapValues, pick } from 'es-toolkit/object';
import { asText, isObject, listAt, textAt, textsAt, valueAt } from '../../formats/syntax/data.ts';
import { table } from '../../support/collections.ts';
import type { JekyllSite } from '../jekyll/site.ts';
import { descendantsOf, type Node, parseTemplate } from '../jekyll/template.ts';
import { asData } from '../reading/entries.ts';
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

export const post: View = (item) => {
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

const STOCK_TEST = /^(?:site\.data\.(?:cv|resume)|\w+\.type *== *\S+|\w+\.(?:title|img))$/;

const testsType = ({ name, text }: Node): boolean => ['if', 'unless', 'case'].includes(name) && text.includes('.type');

/** Whether a layout shows every part, as the template's own does. A lab's may hide some. */
function showsEveryPart(nodes: Node[]): boolean {
  const isLoop = ({ name, text }: Node): boolean => name === 'for' && /^\w+ in site\.data\.cv$/.test(text);
  const isStock = ({ name, branches }: Node): boolean =>
    !['if', 'unless'].includes(name) ||
    branches.every((branch) => branch.name === 'else' || STOCK_TEST.test(branch.text));
  return nodes.some((node) =>
    isLoop(node)
      ? descendantsOf(node).every(isStock) && descendantsOf(node).filter(testsType).length === 1
      : isStock(node) && showsEveryPart(node.branches[0]?.nodes ?? []),
  );
}

/** Those for which it has a branch with something in it. */
const typesDrawnBy = (nodes: Node[]): string[] =>
  nodes
    .flatMap(descendantsOf)
    .flatMap(({ branches }) => branches)
    .filter((branch) => branch.nodes.some(({ name }) => name !== 'text'))
    .flatMap(({ text }) => /\.type *== *['"](\w+)/.exec(text)?.[1] ?? [])
    .filter((type) => VIEWS.has(type));

/** As cards it would lose its parts, so it becomes its page's text. */
export function spellOutCv(site: JekyllSite): void {
  const { templates, documents, checkout } = site;
  const { data } = site.variables;
  if (valueAt(data, 'cv.cv.sections')) return checkout.leave({ file: '_data/cv.yml' }, 'cv');
  const own = [...templates].filter(([file]) => /^_(?:layouts\/cv|includes\/cv\/\w+)\.(?:html|liquid)$/.test(file));
  const others = [
    ...difference(
      [...templates.values()],
      own.map(([, text]) => text),
    ),
    ...documents.map(({ body }) => body),
  ];
  const nodes = own.flatMap(([, text]) => parseTemplate(text));
  const printed = new Set(
    nodes
      .flatMap(descendantsOf)
      .flatMap(({ name, text, branches }) =>
        name === 'text' ? [] : ([text, ...branches.map((each) => each.text)].join(' ').match(/(?<=\.)\w+/g) ?? []),
      ),
  );
  const parts = listAt(data, 'cv').map((part) => withOnly(printed, part));
  const drawn = typesDrawnBy(nodes);
  const isPlain = parts.every((part) => drawn.includes(textAt(part, 'type') ?? '')) && showsEveryPart(nodes);
  if (!isPlain || valueAt(data, 'resume') || others.some((text) => text.includes('site.data.cv'))) return;
  const markup = parts.map(
    (part) =>
      `<h2>${textAt(part, 'title') ?? ''}</h2>${VIEWS.get(textAt(part, 'type') ?? '')?.(listAt(part, 'contents'))}`,
  );
  addToCv(markup.join(''), site);
  asData(data).cv = [];
}

export function addToCv(markup: string, { documents }: JekyllSite): void {
  for (const page of documents.filter((each) => !each.list && each.data.layout === 'cv'))
    page.body += `\n\n{% raw %}${markup.replace(/\s+/g, ' ')}{% endraw %}`;
}

function withOnly(fields: Set<string>, value: unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => withOnly(fields, item));
  return isObject(value) ? mapValues(pick(value, [...fields]), (each) => withOnly(fields, each)) : value;
}
