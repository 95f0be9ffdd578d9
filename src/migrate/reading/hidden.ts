import type { Element } from 'domhandler';
import { findAll, findOne, prevElementSibling } from 'domutils';
import { parseDocument } from 'htmlparser2';
import type { Leave } from '../omissions.ts';
import type { Entry } from './entries.ts';

export const LIQUID_COMMENT = /\{%-? *comment[^]*?endcomment/g;

const DARK_ONLY = /(?<!\S)(?:dark-(?:mode|only)(?:-\w+)?|(?:only|img|logo)-dark|theme-dark-img)(?!\S)/;

/** A script shows it once. */
const COOKIE_NOTICE = /(?<!\S)cookie[-_]?(?:notice|banner|consent)(?!\S)/;

/** The buttons of a carousel or a dialog, which do nothing without its script. */
const CONTROL = /(?<!\S)(?:carousel-control\S*|(?:btn-)?close)(?!\S)/;

/** Unless another shows it on a wider screen. */
const HIDING_CLASS = /^(?!.*\bd-(?:sm|md|lg|xl)-(?!none)).*(?<!\S)(?:d-none|hidden)(?!\S)/s;

export const isHidden = ({ attribs }: Element): boolean =>
  'hidden' in attribs || /display: *none/.test(attribs.style ?? '');

/** Hidden, or given a class that usually hides. */
export const isUnseen = (element: Element): boolean =>
  isHidden(element) || HIDING_CLASS.test(element.attribs.class ?? '');

/** With an id or a class, a script may unfold it. */
const isHiddenForGood = (element: Element): boolean =>
  isHidden(element) && Object.keys(element.attribs).every((name) => ['hidden', 'aria-hidden', 'style'].includes(name));

/** One with a heading may be a part of a page on privacy. */
const isCookieNotice = ({ attribs, children }: Element): boolean =>
  COOKIE_NOTICE.test(`${attribs.id} ${attribs.class}`) &&
  findAll(({ name }) => /^h\d$/.test(name), children).length === 0;

const isControl = ({ name, attribs }: Element): boolean =>
  /^(?:a|button|i|img|label|span)$/.test(name) && CONTROL.test(attribs.class ?? '');

/** It stands in for another picture, when the page is dark. */
function isDarkTwin({ name, attribs }: Element, markup: string): boolean {
  const dark = name === 'img' && DARK_ONLY.exec(attribs.class ?? '')?.[0];
  return !!dark && markup.includes(dark.replace('dark', 'light'));
}

/** A script shows it in place of the English before it. */
function isTranslation(element: Element): boolean {
  const [own, before] = [element, prevElementSibling(element)].map((each) => each?.attribs['data-lang']);
  return before === 'en' && !!own && own !== 'en' && element.name !== 'a';
}

/** What `withoutHidden` takes out, though a visitor may have seen it. */
export function reportHidden({ file, body }: Entry, leave: Leave): void {
  const at = body.indexOf('<!--', body.lastIndexOf('-->') + 1);
  if (at >= 0) leave({ file, line: body.slice(0, at).split('\n').length }, 'unclosed-comment');
  if (body.includes('data-lang') && findOne(isTranslation, parseDocument(body).children))
    leave({ file }, 'translation');
}

/** Some markup without its comments and what it hides. `rest` gives what is to stay of each. */
export function withoutHidden(markup: string, rest: (hidden: string) => string = () => ''): string {
  const shown = markup.replace(/<!--[^]*?(?:-->|$)/g, rest);
  if (!/hidden|display: *none|dark|cookie|data-lang|carousel-control|close/.test(shown)) return shown;
  const { children } = parseDocument(shown, { withStartIndices: true, withEndIndices: true });
  const hidden = findAll(
    (each) =>
      isHiddenForGood(each) ||
      isControl(each) ||
      isCookieNotice(each) ||
      isDarkTwin(each, shown) ||
      isTranslation(each),
    children,
  ).map(({ startIndex, endIndex }) => shown.slice(startIndex ?? 0, (endIndex ?? 0) + 1));
  return hidden.reduce((left, each) => left.replace(each, rest), shown);
}
