import { table } from '../../support/collections.ts';
import { isEastAsian } from './near-names.ts';
import { detailsFit, type Spelling } from './spelling.ts';

/** What makes a woman's name of a man's, and so is no sign of a short form: Paul and Pauline, Daniel and Daniela. */
const FEMININE_ENDING = /^(?:.|[iln][ae]|(?:in|ett|i?ann?)[ae])$/;

// prettier-ignore
/** The English short forms that are not how their names start. */
const NICKNAMES = table({
  abby: 'abigail', ally: 'allison alison', andy: 'andrew', becca: 'rebecca', becky: 'rebecca', benny: 'benjamin',
  beth: 'elizabeth', bill: 'william', billy: 'william', bob: 'robert', bobby: 'robert', cathy: 'catherine',
  charlie: 'charles', chuck: 'charles', danny: 'daniel', dave: 'david', drew: 'andrew', ed: 'edward', gabe: 'gabriel',
  jake: 'jacob', jenny: 'jennifer', jim: 'james', jimmy: 'james', joe: 'joseph', kate: 'katherine kathryn catherine',
  kathy: 'katherine kathleen kathryn', katie: 'katherine kathryn catherine', larry: 'lawrence', liz: 'elizabeth',
  maddie: 'madeline madison', maggie: 'margaret', meg: 'margaret', mike: 'michael', nate: 'nathan nathaniel',
  nick: 'nicholas nicolas', pete: 'peter', rick: 'richard', steve: 'stephen steven', sue: 'susan',
  ted: 'edward theodore', tom: 'thomas', tony: 'anthony', vicky: 'victoria', zach: 'zachary', zack: 'zachary',
});

/** "Chris" for "Christopher". */
export function startsFirstName(short: string, whole: string): boolean {
  return short.length >= 3 && whole.startsWith(short) && !FEMININE_ENDING.test(whole.slice(short.length));
}

/** Whether one spelling is the other with a familiar first name, as Mike Oduya is of Michael B. Oduya. */
export function isFamiliarFormOf(short: Spelling, long: Spelling): boolean {
  const [own = '', whole = ''] = [short.firstName, long.firstName];
  if (short.family !== long.family || own === whole || !detailsFit(short, long)) return false;
  if (NICKNAMES.get(own)?.split(' ').includes(whole)) return true;
  return startsFirstName(own, whole) && !isEastAsian(whole, long.family);
}
