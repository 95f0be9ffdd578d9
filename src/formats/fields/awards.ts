const PRIZE = String.raw`[^()<>,]*\b(?:best [\w ]*(?:paper|poster)|(?:paper|poster) award|honou?rable mention)\b[^()<>,]*`;
const MARKED_OUT = new RegExp(String.raw`\s*(?:\((${PRIZE})\)|<(?:b|strong)>(${PRIZE})<\/(?:b|strong)>)`, 'i');

/** A site with no field for an award may type it into the venue, in brackets or in bold. */
export function splitAward(typed: string | undefined): { venue?: string; award?: string } {
  const [, bracketed, award = bracketed] = MARKED_OUT.exec(typed ?? '') ?? [];
  const venue = typed?.replace(MARKED_OUT, '').trim();
  return venue ? { venue, award: award?.replace(/[\s!]+$/, '') } : { venue: typed };
}
