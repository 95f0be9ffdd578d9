// Pagefind's stemmers are off. With them a half-typed word, longer than its stem, finds almost nothing. Every word of a
// query is a prefix, so a query only has to lose its plural endings.

const RESOLVER = /(?:https?:\/\/)?(?:(?:dx\.)?doi\.org|arxiv\.org\/(?:abs|pdf))\/|\b(?:doi|arxiv):\s*(?=\d)/gi;
const PLURAL = /(?<=\p{L}{3})(?:ies|(?<=[sxz]|[cs]h)es|(?<!s)s)(?=[\s,;]|$)/giu;

/** What to ask Pagefind for. A pasted address or citation finds the paper that it names. */
export function searchTerms(query: string): string {
  const bare = query
    .replace(RESOLVER, '')
    .replace(/\bet al\b\.?/gi, '')
    .trim();
  const isPhrase = /^".+"$/.test(bare);
  return isPhrase ? bare : bare.replace(PLURAL, (ending) => (ending.length === 3 ? 'y' : ''));
}

function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}+#\s]/gu, '');
}

export function hasEveryWord(terms: string, text: string): boolean {
  const folded = fold(text);
  return fold(terms)
    .split(/\s+/)
    .every((word) => folded.includes(word));
}
