import { wordSet } from '../../../support/collections.ts';
import { hasInitials, isParticle, type ListStyle, SUFFIX } from './words.ts';

/** "Md." is not among them, since it starts many Bangladeshi names. */
const TITLES =
  /^(?:(?:Prof(?:essor)?|PD(?= Dr)|Priv\.-Doz|Univ\.-Prof|Dr|Mrs?|Ms|Rev|Dipl)(?:\.?-Ing)?(?:\.\s?|\s)(?:(?:med|phil|rer|nat|habil)\.\s?)*)+/;
const DEGREES = wordSet('PhD PHD DPhil MPhil MSc BSc DSc ScD MEng BEng PharmD PsyD EdD DrPH MBBS MBChB FRCP FRCS');
/** These are somebody's initials too. */
const DEGREES_OR_INITIALS = wordSet('MD MA MS BA BS RN JD MPH MBA DDS DVM FRS');
/** Every degree has them within one word, as few names do. */
const TWO_CAPITALS = /[A-Z](?:[a-z]*\.?|[a-z]\. )[A-Z]/;

const isDegree = (word: string): boolean => DEGREES.has(word.replace(/\. ?/g, ''));
export const mayBeDegree = (word: string): boolean => DEGREES_OR_INITIALS.has(word.replaceAll('.', ''));
const isDegrees = (part: string): boolean =>
  isDegree(part) || part.split(' ').every((word) => isDegree(word) || mayBeDegree(word));

/** What stands between the commas of a name, without "Prof. Dr." before it and "MD, PhD" after it. */
export function withoutDegrees(parts: string[], style: ListStyle): string[] {
  if (!parts.some((part) => TITLES.test(part) || TWO_CAPITALS.test(part))) return parts;
  const isTitled = parts.some((part) => TITLES.test(part) || isDegree(part) || part.split(' ').some(isDegree));
  const kept: string[] = [];
  for (const part of parts) {
    const isAfterWholeName = kept.length === 2 && !kept.some((each) => SUFFIX.test(each));
    const last = kept.at(-1) ?? '';
    const isAfterFullName = last.includes(' ') && (isTitled || style === 'given-first' || hasInitials(last));
    const isDropped = kept.length > 0 && (isDegree(part) || (isDegrees(part) && (isAfterWholeName || isAfterFullName)));
    if (!isDropped) kept.push(withoutDegreeWords(part, parts.length === 1 && style !== 'vancouver'));
  }
  // "Dr. Seuss" has no name to spare.
  return kept.map((part) => {
    const untitled = part.replace(TITLES, '');
    return untitled.includes(' ') || (untitled && kept.length > 1) ? untitled : part;
  });
}

/** "Ute Brandl PhD", and "Ute Brandl MD" unless it could be a family name with its initials. */
function withoutDegreeWords(part: string, isGivenFirst: boolean): string {
  const words = part.split(' ');
  const isDropped = (word = ''): boolean =>
    isDegree(word) || (isGivenFirst && words.length > 2 && mayBeDegree(word) && !isParticle(words[0] ?? '', 1));
  while (words.length > 1 && isDropped(words.at(-1))) words.pop();
  return words.join(' ');
}
