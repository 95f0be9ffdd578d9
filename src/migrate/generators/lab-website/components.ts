import { asText, isObject } from '../../../formats/syntax/data.ts';
import { unique } from '../../../support/collections.ts';
import type { Checkout } from '../../checkout.ts';
import type { JekyllSite } from '../../jekyll/site.ts';
import { type Node, parseTemplate, readInclude } from '../../jekyll/template.ts';
import type { Component, Parameters } from '../../jekyll/theme.ts';
import { mayBe, type Scope, UNKNOWN, valuesOf } from '../../jekyll/values.ts';
import type { Data } from '../../reading/entries.ts';
import { withoutHidden } from '../../reading/hidden.ts';

/** It may sort or group an item, though it is not shown. A record of user names is no key. */
const isKey = (value: unknown): boolean =>
  [value].flat().every((each) => !isObject(each) && /^[\w-]*$/.test(asText(each) ?? ''));

/** The includes of a name, or whose name is worked out, but for those in a branch that is surely not taken. */
function callsIn(node: Node, name: string, scope: Scope): Node[] {
  if (node.name === 'include') return node.text.startsWith('{{') || node.text.startsWith(name) ? [node] : [];
  const outcomes = node.name === 'if' ? valuesOf(node.text, scope) : [UNKNOWN];
  return node.branches
    .filter((_, at) => mayBe(at === 0, outcomes))
    .flatMap(({ nodes }) => nodes.flatMap((each) => callsIn(each, name, scope)));
}

/** The text of an include, and of those that it calls. */
function withIncludes(name: string, checkout: Checkout): string {
  const text = withoutHidden(checkout.text(`_includes/${name}`));
  const called = text.match(/(?<=\binclude\s+)[\w/.-]+/g) ?? [];
  return text + called.map((each) => withoutHidden(checkout.text(`_includes/${each}`))).join('');
}

/** The include that a list draws its items with. Where the list calls it in several places, they must agree on a parameter. */
export function componentOf(list: string, given: Parameters, { checkout }: JekyllSite): Component | undefined {
  const name = `${given.component}.html`;
  // Papers are read from their own file.
  if (given.component === 'citation' || !withoutHidden(checkout.text(`_includes/${name}`))) return undefined;
  const calls = parseTemplate(checkout.text(`_includes/${list}`))
    .flatMap((node) => callsIn(node, name, { variables: new Map([['include', [given]]]) }))
    .map(({ text }) => readInclude(text.replace(/^\{\{.*?\}\}/, name)).parameters);
  if (calls.length === 0) return undefined;
  const keys = unique(calls.flat().map(([key]) => key));
  const parametersOf = (item: Data): Data => {
    const variables = new Map(
      Object.entries({ d: [item], item: [item], include: [given], style: [item.style ?? given.style] }),
    );
    return Object.fromEntries(
      keys.map((key) => {
        const values = new Set(calls.flatMap((call) => valuesOf(new Map(call).get(key) ?? 'nil', { variables })));
        return [key, values.size === 1 ? [...values][0] : UNKNOWN];
      }),
    );
  };
  const template = withIncludes(name, checkout);
  // A member's `position` is made of a `description`, theirs or their role's.
  const reads = (key: string): boolean => template.includes(`.${key}`) || (key === 'position' && reads('description'));
  const fieldsOf = (item: Data): string[] => {
    const shown = Object.entries(parametersOf(item)).flatMap(([key, value]) => (reads(key) ? [value] : []));
    const mayShow = (key: string): boolean =>
      reads(key) || shown.includes(item[key]) || key === 'aliases' || isKey(item[key]);
    // Jekyll makes a document's `url`, which is in no file.
    return [...Object.keys(item).filter(mayShow), 'url'];
  };
  return { name, parametersOf, fieldsOf };
}
