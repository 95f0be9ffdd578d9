import { type Step, stepsOf, stepsWithin } from './steps.ts';

/** The only tests of a `where` that a move follows. */
const FOLLOWED_TEST = /"\.?(?:Type|Section)"|"\.?Params\.user_groups" +"intersect"/g;
const PRINTS_ITEM = /^(?![$\w]+ *:?=)(?:partial\b|[^"]*\.)/;
const TAG = /<\/?[a-z][^<>]*>/gi;

const isCondition = ({ action }: Step): boolean => /^(?:if|with)\b/.test(action);

/** And not a loop over a field of one page, such as a member's links. */
const isLoopOfItems = ({ action }: Step): boolean =>
  /^range\b/.test(action) && (!/\.Params\./.test(action) || /user_groups|\bwhere\b/.test(action));

/** Only asks whether a loop has anything to go through. */
function isGuard(step: Step): boolean {
  const subject = step.action.replace(/^\w+|\b(?:gt|len|0)\b|[()]/g, '').trim();
  const names = step.action.startsWith('with') ? [subject, '.'] : [subject];
  return stepsWithin(step).some(
    ({ action }) => /^range\b/.test(action) && action.split(/[\s()]+/).some((word) => names.includes(word)),
  );
}

function surelyPrints(step: Step): boolean {
  const [first, ...others] = step.branches.map((branch) => branch.some(surelyPrints));
  if (first === undefined) return PRINTS_ITEM.test(step.action);
  return first && (!isCondition(step) || isGuard(step) || (!!step.hasElse && others.every(Boolean)));
}

function mayHide(step: Step): boolean {
  const within = stepsWithin(step);
  if (isCondition(step) && !isGuard(step)) return within.some(isLoopOfItems);
  return (isLoopOfItems(step) && within.some(isCondition) && !surelyPrints(step)) || step.branches.flat().some(mayHide);
}

/** Whether the loops of a template may pass over an item. Which one is not known, so none is then taken to be on show. */
export function mayFilter(template: string): boolean {
  const actions = template.match(/\{\{.*?\}\}/gs)?.join('') ?? '';
  const countOf = (pattern: RegExp): number => actions.match(pattern)?.length ?? 0;
  // What is printed into a tag, such as an id, shows nothing.
  return (
    countOf(/\b(?:where|continue|break)\b/g) > countOf(FOLLOWED_TEST) ||
    stepsOf(template.replace(TAG, '')).some(mayHide)
  );
}
