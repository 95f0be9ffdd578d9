import { textAt } from '../../formats/syntax/data.ts';
import { entryFieldsIn } from './scholar.ts';
import type { JekyllSite } from './site.ts';
import { type Node, parseTemplate, readAssign } from './template.ts';
import type { Theme } from './theme.ts';
import { mayBe, type Scope, valuesOf } from './values.ts';
import { templateOf } from './walker.ts';

function mayPrint(nodes: Node[], scope: Scope): boolean {
  return nodes.some(({ name, text, branches }) => {
    if (name === 'assign') {
      const { name: variable, expression } = readAssign(text);
      scope.variables.set(variable, valuesOf(expression, scope));
      return false;
    }
    if (name !== 'if' && name !== 'unless') return name !== 'text';
    for (const branch of branches) {
      const outcomes = branch.name === 'else' ? [true] : valuesOf(branch.text, scope);
      const isTaken = branch.name !== 'unless';
      // What a branch assigns is in doubt after it.
      if (mayBe(isTaken, outcomes) && branch.nodes.some((node) => node.name === 'assign' || mayPrint([node], scope)))
        return true;
      if (!mayBe(!isTaken, outcomes)) break;
    }
    return false;
  });
}

/** A lab's layout of an entry of BibTeX may print nothing of some, such as talks. */
export function entryHider(site: JekyllSite, theme: Theme): (fieldOf: (name: string) => string) => boolean {
  const mayHaveOthers = site.documents.some(({ body }) => /\{%-? *bibliography\b[^%]*(?:-T|--template)/.test(body));
  const { body } = templateOf(site, theme, `_layouts/${textAt(site.config, 'scholar.bibliography_template')}`);
  const names = entryFieldsIn(body);
  if (mayHaveOthers || !body.includes('{{') || names.length === 0) return () => false;
  return (fieldOf) => {
    const entry = Object.fromEntries(names.map((name) => [name, fieldOf(name) || undefined]));
    return !mayPrint(parseTemplate(body), { variables: new Map([['entry', [entry]]]) });
  };
}
