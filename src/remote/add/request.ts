import { existsSync } from 'node:fs';
import { findDoi, isArxivDoi, parseArxiv } from '../../formats/fields/identifiers.ts';
import { InputError } from '../../support/limits.ts';

export interface Identifier {
  kind: 'doi' | 'arxiv';
  id: string;
}

export type Request = Identifier | { kind: 'file'; location: string };

export function parseIdentifier(text: string): Identifier | undefined {
  const doi = findDoi(text.trim());
  // arXiv's own answer is fuller than the one that its DOIs lead to.
  if (doi && !isArxivDoi(doi)) return { kind: 'doi', id: doi };
  const arxiv = parseArxiv(text);
  return arxiv ? { kind: 'arxiv', id: arxiv } : undefined;
}

/** What an argument of `add` asks for. */
export function parseRequest(argument: string): Request {
  if (existsSync(argument)) return { kind: 'file', location: argument };
  const identifier = parseIdentifier(argument);
  if (identifier) return identifier;
  throw new InputError(
    /^https?:/i.test(argument)
      ? "No DOI or arXiv identifier is in this address. Give the paper's DOI, or save the page and add that file."
      : 'It is not a DOI (10.1000/xyz123), an arXiv identifier (2301.01234) or a file that exists.',
  );
}
