import { urlsIn } from '../../text/url.ts';
import { WITHDRAWN } from '../fields/dblp.ts';
import { parseArxiv } from '../fields/identifiers.ts';
import type { Draft } from '../record.ts';
import type { EntryText } from './entry-text.ts';

/** A note that speaks of another paper holds that paper's identifiers. */
const ABOUT_ANOTHER =
  /version|errat|see also|published (?:in|as)|reprint|translat|correct|supersede|comment on|reply|data|code/i;
/** Fields in which a paper's own DOI or arXiv identifier may stand. */
const IDENTIFYING = 'url ee howpublished eprint html preprint pdf journal volume number pages'.split(' ');

/** An entry's identifiers and address. They are not TeX, and people put them in many fields. */
export function identifiersOf(key: string, text: EntryText): Draft {
  const remark = text.verbatim('note');
  const ownRemark = ABOUT_ANOTHER.test(remark?.replace(/https?:\S+/g, '') ?? '') ? undefined : remark;
  const dblp = /^DBLP:(.+)/.exec(key)?.[1];
  return {
    dblp,
    doi: text.verbatim('doi'),
    arxiv: arxivIdentifier(text),
    url:
      address(text.verbatim('url')) ??
      [text.verbatim('howpublished'), text.verbatim('ee'), ownRemark].flatMap((field) => urlsIn(field ?? ''))[0],
    identifiers: [...IDENTIFYING.map((name) => text.verbatim(name)), ownRemark],
    notAPaper: dblp && /^withdrawn\.?$/i.test(remark ?? '') ? WITHDRAWN : undefined,
  };
}

function arxivIdentifier(text: EntryText): string | undefined {
  const archive = text.plain('eprinttype', 'archiveprefix') ?? 'arxiv';
  const eprint = /arxiv/i.test(archive) ? text.verbatim('eprint') : undefined;
  return [eprint, text.verbatim('arxiv'), text.verbatim('arxivid')].map(parseArxiv).find(Boolean);
}

/** An address may be wrapped over lines, be one of several, or stand inside HTML. */
function address(field: string | undefined): string | undefined {
  if (!field) return undefined;
  const unwrapped = field.replace(/\s+/g, (space, at: number) =>
    space.includes('\n') && !/^https?:/.test(field.slice(at + space.length)) ? '' : space,
  );
  return /^[^\s;<]+$/.test(unwrapped) ? unwrapped : (urlsIn(unwrapped)[0] ?? unwrapped);
}
