/** A word's stem may be as short as this, so no more of it is looked for. */
const STEM_LENGTH = 5;

/** A pasted address finds the paper that it names. */
export function withoutResolver(query: string): string {
  return query
    .replace(/(?:https?:\/\/)?(?:(?:dx\.)?doi\.org|arxiv\.org\/(?:abs|pdf))\/|\b(?:doi|arxiv):\s*(?=\d)/gi, '')
    .trim();
}

function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}+#\s]/gu, '');
}

/** Whether each word of a query, or something with its stem, is in a text. Identifiers and "C#" must be there whole. */
export function hasEveryWord(query: string, text: string): boolean {
  const folded = fold(text).replace(/\s/g, '');
  const stemOf = (word: string): string =>
    /[\d+#]/.test(word) ? word : word.replace(/(?<=..)(?:i?e[sd]|ing|[sey])$/, '').slice(0, STEM_LENGTH);
  return fold(query)
    .split(/\s+/)
    .every((word) => folded.includes(stemOf(word)));
}
