import { childrenOf, descendantsOf, type Node, readLoop } from './template.ts';
import { mayBe, type Scope, valuesOf, withVariable } from './values.ts';

/**
 * A loop may pick an item for what follows it, as `{% if p.id == "tides" %}{% assign project = p %}` does. The variable
 * gets that item, if there is no doubt which it is.
 */
export function assignPicked(loop: Node, scope: Scope): void {
  if (loop.name !== 'for' || /\s(?:limit|offset|reversed)\b/.test(loop.text)) return;
  if (descendantsOf(loop).some((each) => each.name === 'continue')) return;
  const { name, expression } = readLoop(loop.text);
  for (const node of childrenOf(loop).filter((each) => each.name === 'if')) {
    const steps = node.branches[0]?.nodes ?? [];
    const [variable] = steps.flatMap((step) => {
      const [left = '', right] = step.text.split(/\s*=\s*/);
      return step.name === 'assign' && right === name ? left : [];
    });
    const breaksElsewhere = descendantsOf(loop).some((each) => each.name === 'break' && !steps.includes(each));
    if (!variable || breaksElsewhere) continue;
    const may = (truth: boolean, item: unknown): boolean =>
      mayBe(truth, valuesOf(node.text, withVariable({ variables: scope.variables }, name, [item])));
    const items = valuesOf(expression, { variables: scope.variables, isExact: true }).flat();
    const [item, ...others] = items.filter((each) => may(true, each));
    if (item && others.length === 0 && !may(false, item)) scope.variables.set(variable, [item]);
  }
}
