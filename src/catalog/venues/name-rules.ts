import { fold, wordsOf } from '../../text/fold.ts';
import { initialsOf, isSubsequence } from '../words.ts';
import {
  ACRONYM,
  EDITION,
  EVENT,
  MONTH,
  ORDINAL_NUMBER,
  ORDINAL_WORD,
  PROCEEDINGS,
  REGION,
  REMARK,
  ROMAN,
  SERIES,
  SHORT_YEAR,
  SPONSORS,
  TOWN,
  YEAR,
} from './vocabulary.ts';

/** What a rule may ask before it applies. */
export interface Context {
  printed: string;
  /** The name as it would be after the rule. */
  rest: string;
  acronym?: string;
  /** The papers show that a number in the name is no edition: "Limnology 2000", "Journal de Physique IV". */
  hasOwnNumber: boolean;
}

export interface NameRule {
  /** What it matches is dropped. A group called `acronym` is kept as the venue's short name. */
  pattern: RegExp;
  replacement?: string;
  when?: (context: Context) => boolean;
}

const exactCase = (...parts: Parameters<typeof String.raw>): RegExp => new RegExp(String.raw(...parts), 'gu');
const anyCase = (...parts: Parameters<typeof String.raw>): RegExp => new RegExp(String.raw(...parts), 'giu');

const BREAK = String.raw`(?:[,;:.] ?| [-–—] |[–—])`;
const SHORT_NAME = String.raw`(?:(?:IEEE|ACM)[ /])*(?<acronym>${ACRONYM})`;
/** After these an ordinal is part of the subject: "Nineteenth-Century Music", "Second Language Research Forum". */
const NOT_AN_EDITION = String.raw`(?![ -](?:century|order|generation|person|(?<=second.)language)\b)`;
const DAYS = String.raw`\d\d?(?:st|nd|rd|th)?(?: ?[-–]+ ?\d\d?(?:st|nd|rd|th)?)?`;

const NAMES_AN_EVENT = new RegExp(EVENT, 'iu');
const HAS_AN_EDITION = new RegExp(
  `${YEAR}|${SHORT_YEAR}|${ORDINAL_NUMBER}|${PROCEEDINGS} of the ${ORDINAL_WORD}|[\\p{L} ]\\d\\d?$`,
  'iu',
);
const IS_AN_ACRONYM = new RegExp(`^(?:(?:IEEE|ACM) )?${ACRONYM}$`, 'u');
const IS_A_NUMERAL_OR_COUNTRY = new RegExp(`^(?:${ROMAN}|USA|UK)$`);

const isEvent = ({ printed }: Context): boolean => NAMES_AN_EVENT.test(printed);
const isEventOrEdition = (context: Context): boolean =>
  isEvent(context) || (HAS_AN_EDITION.test(context.printed) && !context.hasOwnNumber);
const hasEditionNumbers = (context: Context): boolean => isEvent(context) || !context.hasOwnNumber;
const isShortName = ({ acronym = '' }: Context): boolean =>
  !SPONSORS.has(acronym.toLowerCase()) && !IS_A_NUMERAL_OR_COUNTRY.test(acronym);
/** With no year to mark it as one, an acronym must take its letters from the name, or follow an event's. */
const fitsTheName = (context: Context): boolean => {
  const { acronym = '', rest } = context;
  const followsAnEvent = isEvent(context) && rest !== rest.toUpperCase();
  return isShortName(context) && (followsAnEvent || isSubsequence(fold(acronym), fold(rest)));
};

const areItsInitials = ({ acronym = '', rest }: Context): boolean =>
  isSubsequence(fold(acronym), initialsOf(wordsOf(rest)));

/** What people and catalogues add to a venue's name, in the order in which it is taken off. */
export const NAME_RULES = {
  'editors before it': {
    pattern: exactCase`^(?:[Ii]n:? |\p{Lu}\. ).*?(?:\([Ee]ds?\.?\)|, eds?\.|, editors?)[,:]? (?=\p{L}{3})`,
  },
  'a lead-in': {
    pattern: anyCase`^(?:(?:to appear|submitted|accepted|(?:\w+ )?presented) (?:in|to|at|for) |papers from (?=the )|in: ?|in (?=the |\d|${PROCEEDINGS}))`,
  },
  'a remark': {
    pattern: anyCase`,? ?[([](?![^()]*workshop)[^()]*?${REMARK}[^()]*[)\]]|(?:[,;] | [-–—] )${REMARK}(?![^,]*(?:workshop|\band\b|&)|[ -]\p{L}+,).*$`,
  },
  'editors after it': {
    pattern: exactCase`[,;(] ?(?:\p{Lu}\.|\p{L}+, \p{Lu}\p{Ll}?\.).*\b(?:[Ee]ds?|[Ee]ditors?)\b.*$`,
  },
  'a book series after it': { pattern: anyCase`(?:${BREAK}| \()(?:series: .*|(?:vol\S* \d+ of )?${SERIES}.*)$` },
  'the event that hosts it': {
    pattern: anyCase`(?:${BREAK}| \(?)(?:held (?:as part of|at|with)|(?:held )?in conjunction with|co-?located with) .*$`,
  },
  "a workshop's host": {
    pattern: exactCase`,? (?:at|@)(?<=[Ww]orkshop\b.*) (?:the )?(?:${ACRONYM}|[^,]*\b(?:Conference|Symposium)\b).*$`,
  },
  'a volume before it': { pattern: anyCase`^vol(?:ume|\.) \w+: ` },
  'a volume, an issue or pages after it': {
    pattern: anyCase`(?:${BREAK}|-| \(?)(?:(?:vol(?:ume|s)?|v(?=\. )|no|num|issue|pp?|pages?|article|paper)[.:]? ?[#a-z]?\d|vol(?:ume|\.)? ${ROMAN}|(?:vol(?:ume)?|paper no)\.?$|#\d|doi\b).*$`,
  },
  'a subject filed first': {
    pattern: anyCase`^(.+?),(?: ${YEAR}\..*\.)? ([^,]*(?:transactions|journal|${EVENT}) (?:on|of|for))$`,
    replacement: '$2 $1',
  },
  'the title of the book that holds the proceedings': {
    pattern: anyCase`^(?!.*${EVENT}.*${PROCEEDINGS})[^:]*\p{L}{2} [\p{L}\d][^:]*?${BREAK}(?=${PROCEEDINGS} of .*${EVENT})`,
    when: ({ printed }) => !exactCase`^${ACRONYM}${EDITION}`.test(printed),
  },
  'a place or a year in brackets': {
    pattern: exactCase` ?\((?:(?:[^()]*, )?(?:${YEAR}[^()]*)|[^()]*, ${REGION}(?: ?: .*)?|(?=.{3})${REGION})\)`,
  },
  'a medium or a run in brackets': { pattern: anyCase` ?\((?:online|print|n\. ?s\.|[\d -]+)\)` },
  'an acronym in brackets': {
    pattern: exactCase` ?\(${SHORT_NAME}(?: \p{Lu}{3,})?(?:${EDITION})?\)`,
    when: isShortName,
  },
  'an acronym and edition before it': {
    pattern: exactCase`^(?:Proc\S* (?:of )?(?:the )?)?${SHORT_NAME}${EDITION}(?: Proceedings)? ?${BREAK}(?=.*\p{L}{3} \p{L})`,
    when: ({ rest, ...context }) => isShortName({ rest, ...context }) && !exactCase`^${TOWN}, `.test(rest),
  },
  'an acronym and edition after it': {
    pattern: exactCase`${BREAK}${SHORT_NAME}${EDITION}(?:[,.:;].*| Proceedings)?$`,
    when: isShortName,
  },
  'a date': {
    pattern: anyCase`(?:${BREAK}| (?=${MONTH} \d))(?:held )?(?:${DAYS} ${MONTH}|${MONTH}(?: \d|$)|\d\d?\.\d\d?\.).*$`,
  },
  'the year of a citation': { pattern: exactCase`, ${YEAR}(?:[,.] .*)?$`, when: hasEditionNumbers },
  'bare numbers after it': {
    pattern: exactCase`(?:, | (?=\d+ ?[,:( ]))(?!${YEAR})\p{L}?\d+(?:[ ,:/()–-]+\p{L}?\d+){0,8}\)?\.?$|(?<=\p{Ll}{3}\.? [A-E])\d+$`,
  },
  'what is left of a citation': { pattern: exactCase`,(?! ?${YEAR}[-–]${YEAR}$)[^\p{L},]*[/-]\d+$| \+\d$|[ /]+$` },
  'a note on its papers': {
    pattern: anyCase`(?:${BREAK}| \(?)(?:(?:revised|selected|invited|long|short|full|research|technical|and) )+(?:papers|lectures)\b.*$`,
    when: isEventOrEdition,
  },
  'a part of the proceedings': {
    pattern: anyCase`(?:${BREAK}| \()(?:${PROCEEDINGS}(?:, part \w+)?|part (?:\d+|${ROMAN}))\)?\.?$`,
    when: hasEditionNumbers,
  },
  'a track': {
    pattern: anyCase`(?:(?:${BREAK}| \()[\p{L} ]+ (?:track|session)| (?:\p{L}+ )track|${BREAK}(?:system )?demonstrations)\)?$`,
  },
  'a publisher after it': {
    pattern: exactCase`, (?:Springer|Elsevier|Wiley|(?:\p{Lu}\S* ){1,2}(?:Press|Verlag))\b.*$`,
  },
  'the institution that hosts it': {
    pattern: exactCase`, [^,]*\b(?:Universi|Institut|College|Department|Cent(?:er|re)\b).*$`,
    when: ({ rest }) => NAMES_AN_EVENT.test(rest),
  },
  'a town and country': {
    pattern: exactCase`(?:[,:] (?:[Aa]t )?${TOWN}|(?=, .{3}))(?:, ${REGION})+\.?$`,
    when: isEventOrEdition,
  },
  'an acronym after it': { pattern: exactCase`(?:, | ?: | [-–—] )${SHORT_NAME}$`, when: fitsTheName },
  'an acronym before it': { pattern: exactCase`^${SHORT_NAME}(?: ?: | [-–—] )(?=\S+ \S+ )`, when: fitsTheName },
  'its initials after it': { pattern: exactCase` (?<acronym>\p{Lu}{4,})(?:${EDITION})?$`, when: areItsInitials },
  'a year': {
    pattern: anyCase`(?: (?=\d{4}:)|(?<=\p{L})[-–])?(?<!\b(?:in|since|after|before|until|from|to|beyond|(?<!${PROCEEDINGS} )of) |\d[-–])${YEAR}(?![-–]\d)| ?${SHORT_YEAR}`,
    when: hasEditionNumbers,
  },
  'an ordinal': { pattern: anyCase`${ORDINAL_NUMBER}${NOT_AN_EDITION}|(?<=^|${PROCEEDINGS} )\d\d?\. ` },
  'an ordinal in words': {
    pattern: anyCase`${ORDINAL_WORD}${NOT_AN_EDITION}(?= .*${EVENT})|(?<=${PROCEEDINGS} of the )${ORDINAL_WORD}`,
  },
  'an ordinal in Roman numerals': {
    pattern: exactCase`(?<=^|[Tt]he |of |Proc\. |, )[IVXL]+(?:th|e)? (?=\p{Lu}\p{L})`,
    when: isEvent,
  },
  'the word "annual"': { pattern: anyCase`\bannual\b`, when: isEvent },
  'the word "proceedings"': {
    pattern: anyCase`^(?:the )?${PROCEEDINGS}[ ,:–-]*(?:of:? )?(?:the )?(?:on (?:the )?)?|(?<!^\S+) proceedings$`,
    // "Proceedings of the IEEE" is a journal, and has neither an edition nor an event in its name.
    when: (context) =>
      isEventOrEdition(context) || (IS_AN_ACRONYM.test(context.rest) && !SPONSORS.has(context.rest.toLowerCase())),
  },
  'a sponsor filed last': { pattern: exactCase`^(?:(?:IEEE|ACM) )?(.+?)[,.]+ (IEEE|ACM)\.?$`, replacement: '$2 $1' },
  "the stray word in ACM's titles": { pattern: anyCase`(?<=^ACM) on(?= (?:international )?${EVENT})` },
  'an article before an event': { pattern: anyCase`^the `, when: isEventOrEdition },
  'a number that is too high for a section': {
    pattern: exactCase`,? (?:(?:[5-9]|[1-9]\d\d?)(?: ?\(\d+\))?(?:[,:] ?\p{L}?\d.*)?|(?![VXL]$|I+$|IV$)${ROMAN})$`,
  },
  'any other number': {
    pattern: exactCase`,? (?:[1-4]|${ROMAN})$|(?<=^${ACRONYM})-?\d\d?$`,
    when: hasEditionNumbers,
  },
} satisfies Record<string, NameRule>;
