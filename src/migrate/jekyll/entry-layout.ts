import { textAt } from '../../formats/syntax/data.ts';
import type { JekyllSite } from './site.ts';
import { type Node, parseTemplate } from './template.ts';
import type { Theme } from './theme.ts';
import { mayBe, type Scope, valuesOf } from './values.ts';
import { templateOf } from './walker.ts';

function mayPrint(nodes: Node[], scope: Scope): boolean {
  return nodes.some(({ name, text, branches }) => {
    if (name === 'assign')
      scope.variables.set(text.replace(/\s*=.*/s, ''), valuesOf(text.replace(/^[^=]*=/, ''), scope));
    if (name !== 'if' && name !== 'unless') return name !== 'text' && name !== 'assign';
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
export function hidesEntry(fieldOf: (name: string) => string, site: JekyllSite, theme: Theme): boolean {
  const mayHaveOthers = site.documents.some(({ body }) => /\{%-? *bibliography\b[^%]*(?:-T|--template)/.test(body));
  const { body } = templateOf(site, theme, `_layouts/${textAt(site.config, 'scholar.bibliography_template')}`);
  const names = body.match(/(?<=\bentry(?:\.|\[['"]))\w+/g) ?? [];
  const entry = Object.fromEntries(names.map((name) => [name, fieldOf(name) || undefined]));
  const variables = new Map([['entry', [entry]]]);
  return !mayHaveOthers && body.includes('{{') && names.length > 0 && !mayPrint(parseTemplate(body), { variables });
}
