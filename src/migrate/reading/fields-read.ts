import { memoize } from 'es-toolkit/function';
import { textAt } from '../../formats/syntax/data.ts';
import { anyOf } from '../../support/patterns.ts';
import { IMAGE, WEB_ADDRESS } from '../addresses.ts';
import type { ReadField } from '../model.ts';
import { isDemoAccount, isDemoField } from './demo.ts';
import type { Entry } from './entries.ts';
import { type Field, fieldsIn } from './fields.ts';
import { plainAt } from './markdown.ts';
import type { Listed } from './survey.ts';
import { PICTURE_FIELDS, SUMMARY_FIELDS } from './usual-fields.ts';

/** These place or sort an item, or are reported in a way of their own. */
const NO_CONTENT = anyOf(
  /^_|^(?:nav|pagination|sections|toc|header|design)\b|(?:^|\.)(?:id|date|alt|icon|class|style|path|permalink)$/,
  /^(?:title|name|authors?|tags|group|\w*categor(?:y|ies)|user_groups|selected|featured|highlight)$/,
);

/**
 * What entries hold in the fields that a template reads, whether or not it could be told that they were printed.
 * `named` has every word that follows a dot in the site's templates, in lower case.
 */
export function fieldsReadOf(shown: Listed[], named: ReadonlySet<string>): ReadField[] {
  const papers = shown.filter(({ section }) => section === 'papers').map(({ entry }) => entry.data);
  // A flag that only some papers have stands for words of the template, such as "Spotlight".
  const isTelling = memoize((flag: string): boolean => papers.some((data) => data[flag] !== true));
  return shown.flatMap((listed) => {
    const { file, data } = listed.entry;
    const flags = listed.section === 'papers' ? Object.keys(data).filter((key) => data[key] === true) : [];
    return [...textsOf(listed.entry), ...flags.filter(isTelling).map((path) => ({ path, text: path }))]
      .filter(({ path }) => isRead(path, listed, named))
      .map(({ path, text }) => ({ file, path, text: WEB_ADDRESS.test(text) ? text : (plainAt([text], '0') ?? '') }));
  });
}

function isRead(path: string, { entry, fields }: Listed, named: ReadonlySet<string>): boolean {
  const [key = '', last = key] = path.split(/\.(?:.*\.)?/);
  const isAsked = fields ? fields.has(key) : !entry.unused?.has(key.toLowerCase());
  // A page's summary is for search engines, and a picture has reports of its own.
  const isApart = PICTURE_FIELDS.includes(path) || (!entry.list && SUMMARY_FIELDS.includes(path));
  return isAsked && !isApart && named.has(last.toLowerCase()) && !NO_CONTENT.test(path);
}

/** Several words, an address or the name of a file. One word alone is most often a key. */
const CONTENT = /\s|\p{sc=Han}{4}|^https?:|\.[a-z]\w{2,3}$/u;

function textsOf({ data }: Entry): Field[] {
  const isSample = (text: string): boolean => isDemoField(text) || isDemoAccount(text, textAt(data, 'name') ?? '');
  return fieldsIn(data).filter(({ text }) => CONTENT.test(text) && !IMAGE.test(text) && !isSample(text));
}
