// What both a typed reference and the fields of a record may hold.

export const BARE_YEAR = String.raw`(?<![\d.:/-]|\d–)\b(?:19|20)\d\d\b(?!(?:[.:–]|--?)?\d)`;
export const VENUE_WORD = String.raw`\b(?:Journal|Conference|Proceedings|Transactions|Symposium|Workshop)\b`;
export const OF_VENUE = new RegExp(`\\p{L}.*${BARE_YEAR}|${VENUE_WORD}`, 'u');
export const LINK_LABEL =
  /^\W*(?:pdf|link|paper|article|abstract|html|doi|download|here|full ?text|read more|link to .+|\S+\.pdf)\W*$/i;

export const without = (patterns: Record<string, RegExp>, text: string): string =>
  Object.values(patterns).reduce((left, pattern) => left.replace(pattern, ''), text);
