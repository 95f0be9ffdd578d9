import { sumBy } from 'es-toolkit/math';
import { actionsIn, type Step, stepsOf, stepsWithin } from './steps.ts';

export const OF_SECTION = /"\.?(?:Type|Section)"/g;
const OF_USER_GROUP = /"\.?Params\.user_groups" +"intersect"/g;
/** It prints an item's name, or the whole item, itself or by a partial of the theme. */
const NAMES_ITEM =
  /^(?:partial\b|(?:with |markdownify )?(?:\.|(?:\$\w+)?(?:\.Params)?\.(?:(?:(?:first|last|full)_?)?name(?:_\w\w)?|(?:link)?title|headline))(?: *\||$))/i;
/** Such as a member's links. */
const LOOP_OF_FIELD = /^range (?:.*:= *)?(?:\$\w*)?\.Params\.(?!.*user_groups)\S+$/;
const TAG = /<\/?[a-z][^<>]*>/gi;
const HIDES_TAG = /\{\{-? *(?:if|with)\b.*(?:hidden|display: *none|d-none)/s;

const isCondition = ({ action }: Step): boolean => /^(?:if|with)\b/.test(action);
const isLoopOfItems = ({ action }: Step): boolean => /^range\b/.test(action) && !LOOP_OF_FIELD.test(action);

/** Only asks whether a loop has anything to go through. */
function isGuard(step: Step): boolean {
  const [, subject = ''] = /^(?:with|if)(?: gt)? \(?(?:len )?([$\w.]+)\)?(?: 0)?$/.exec(step.action) ?? [];
  // Inside a `with`, a dot stands for its subject.
  const isSubject = (word: string): boolean =>
    word === subject ||
    (step.action.startsWith('with') && (word === '.' || (subject.includes('.Data.') && /^\.[a-z]/.test(word))));
  const lists = stepsWithin(step).filter(({ action }) => /^range\b|:= *sort\b/.test(action));
  return subject !== '' && lists.some(({ action }) => action.split(/[\s()]+/).some(isSubject));
}

function surelyNames(step: Step): boolean {
  if (NAMES_ITEM.test(step.action)) return true;
  const [first = false, ...others] = step.branches.map((branch) => branch.some(surelyNames));
  if (isCondition(step)) return first && (isGuard(step) || (!!step.hasElse && others.every(Boolean)));
  return first && !LOOP_OF_FIELD.test(step.action);
}

function mayHide(step: Step): boolean {
  const within = stepsWithin(step);
  if (isCondition(step) && !isGuard(step)) return within.some(isLoopOfItems);
  return (isLoopOfItems(step) && within.some(isCondition) && !surelyNames(step)) || step.branches.flat().some(mayHide);
}

/**
 * Whether the loops of a template may pass over an item, but for the tests of a `where` that its caller follows. Which
 * item is not known, so none is then taken to be on show.
 */
export function mayFilter(template: string, followed = [OF_SECTION, OF_USER_GROUP]): boolean {
  const countOf = (pattern: RegExp): number => actionsIn([template]).match(pattern)?.length ?? 0;
  return (
    countOf(/\b(?:where|continue|break)\b/g) > sumBy(followed, countOf) ||
    (template.match(TAG) ?? []).some((tag) => HIDES_TAG.test(tag)) ||
    // A name that is printed into a tag, as an id, is not on show.
    stepsOf(template.replace(TAG, '')).some(mayHide)
  );
}
