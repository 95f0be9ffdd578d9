/** A text or an action of a Go template. */
export interface Step {
  text: string;
  /** What stands between the braces. A text has none. */
  action: string;
  /** What it encloses, divided at each `else`. */
  branches: Step[][];
  /** One of its branches always runs. */
  hasElse?: boolean;
}

const ACTION = /(\{\{.*?\}\})/gs;
const OPENING = /^(?:if|with|range|define|block)\b/;
const PARTIAL = /\{\{-?\s*partial(?:Cached)? "(.+?)(?:\.html)?".*?\}\}/gs;

export const actionsIn = (templates: (string | undefined)[]): string =>
  templates.join('').match(ACTION)?.join('') ?? '';

export function stepsOf(template = ''): Step[] {
  const steps: Step[] = [];
  const open: Step[] = [];
  for (const text of template.split(ACTION)) {
    const action = text.startsWith('{{') ? text.replace(/^\{\{-?|-?\}\}$/g, '').trim() : '';
    const parent = open.at(-1);
    if (action === 'end') open.pop();
    else if (parent && /^else\b/.test(action)) {
      parent.branches.push([]);
      parent.hasElse = action === 'else';
    } else {
      const step: Step = { text, action, branches: OPENING.test(action) ? [[]] : [] };
      (parent?.branches.at(-1) ?? steps).push(step);
      if (step.branches.length > 0) open.push(step);
    }
  }
  return steps;
}

/** At any depth. */
export const stepsWithin = ({ branches }: Step): Step[] =>
  branches.flat().flatMap((step) => [step, ...stepsWithin(step)]);

/** A template with the site's own partials in place of the calls to them. The depth ends a partial that calls itself. */
export const withPartials = (template: string, layouts: ReadonlyMap<string, string>, depth = 4): string =>
  template.replace(PARTIAL, (call, name: string) => {
    const partial = layouts.get(`layouts/partials/${name}.html`);
    if (partial === undefined) return call;
    return depth > 0 ? withPartials(partial, layouts, depth - 1) : '';
  });
