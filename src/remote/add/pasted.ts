import { InputError } from '../../support/limits.ts';
import { type Identifier, parseIdentifier } from './request.ts';

/** Nobody means to wait for more, and a form should not be a way to flood a service. */
const MOST_IDENTIFIERS = 50;
/** As an issue form or a chat puts it around code. */
const FENCED = /^```+\w*\n(.*)^```+$/ms;

export type Pasted = Identifier | { kind: 'text'; text: string };

/** What some pasted text asks for: one paper for each identifier, or else all of it as one source. It never names a file. */
export function parsePasted(whole: string): Pasted[] {
  const unix = whole.replaceAll('\r\n', '\n');
  const text = (FENCED.exec(unix)?.[1] ?? unix).trim();
  if (!text) throw new InputError('It is empty. Paste DOIs, arXiv identifiers or BibTeX.');
  const lines = text.split('\n').filter((line) => line.trim());
  const found = lines.map(identifiersIn);
  const identifiers = found.flat();
  if (identifiers.length === 0) return [{ kind: 'text', text: `${text}\n` }];
  if (found.some(({ length }) => length === 0))
    throw new InputError('It has both lines of identifiers and other text. Paste them apart, so that nothing is lost.');
  if (identifiers.length > MOST_IDENTIFIERS)
    throw new InputError(`It has ${identifiers.length} identifiers. Paste at most ${MOST_IDENTIFIERS} at a time.`);
  return identifiers;
}

/** None, unless the line holds nothing else. An indented one goes on with a field of some record. */
function identifiersIn(line: string): Identifier[] {
  if (/^\s{2}|[{}"=]/.test(line)) return [];
  const words = line
    .trim()
    .replace(/\b(doi|arxiv):\s+/gi, '$1:')
    .split(/[,;]?\s+/);
  const identifiers = words.flatMap((word) => parseIdentifier(word) ?? []);
  return identifiers.length === words.length ? identifiers : [];
}
