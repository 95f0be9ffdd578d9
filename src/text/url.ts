const SAFE_SCHEMES = new Set(['http:', 'https:', 'ftp:']);

/** The address, if a page may link to it. A missing scheme is supplied where the rest is plainly a web address. */
export function safeUrl(text: string): string | undefined {
  const address = text.trim().replace(/^\/\/(?=\w)|^(?=www\.)/, 'https://');
  if (!/^[a-z]+:\/\/\S/i.test(address) || !URL.canParse(address)) return undefined;
  const url = new URL(address);
  if (!SAFE_SCHEMES.has(url.protocol)) return undefined;
  // These would end a BibTeX field or an HTML attribute.
  return (/^[!-~]+$/.test(address) ? address : url.href).replace(/["<>\\^`{|}]/g, encodeURIComponent);
}

const BARE_HOST = /^(?=[\w-]+(?:\.[\w-]+)*\.(?:com|org|net|edu|gov|[a-z]{2})\/)/;

/** The address in a field that is meant to hold one, which may lack its scheme or have a space after it. */
export function typedUrl(text: string): string | undefined {
  return safeUrl(text.replace(/^(\w+:) +(?=\/\/)/, '$1').replace(BARE_HOST, 'https://'));
}

/** The web addresses in running text, without the punctuation that follows them. */
export function urlsIn(text: string): string[] {
  const found = text.match(/(?:https?|ftp):\/\/(?:(?![;,](?:https?|ftp):)[^\s"<>{}])+/gi) ?? [];
  return found.flatMap((address) => safeUrl(withoutClosingPunctuation(address)) ?? []);
}

/** Drops a sentence's punctuation from the end of an identifier, and closing brackets that it never opened. */
export function withoutClosingPunctuation(text: string): string {
  let end = text.length;
  const closesOuterBracket = (mark: string): boolean =>
    (mark === ')' && !text.includes('(')) || (mark === ']' && !text.includes('['));
  while (end > 0 && (/[.,;:]/.test(text.charAt(end - 1)) || closesOuterBracket(text.charAt(end - 1)))) end--;
  return text.slice(0, end);
}

/** Whether it starts as an address does, and so is no file's path. */
export function hasScheme(target: string): boolean {
  return /^[a-z][\w+.-]*:/i.test(target);
}
