import { intersection, partition } from 'es-toolkit/array';
import { hidingCorrection } from '../../catalog/corrections.ts';
import { type Catalog, type MergedWork, withheldOf } from '../../catalog/model.ts';
import { sortBy, unique } from '../../support/collections.ts';
import { quote } from '../../support/phrases.ts';
import { type Claim, ClaimFinder, hasCloseTitle } from './claims.ts';
import { companionDoubt, type Doubt, doubtOf } from './doubts.ts';
import type { Pdf } from './pdf.ts';

/** The published paper that a PDF is, with what shows it. */
export interface Match {
  work: MergedWork;
  signs: string[];
}

/** Why a PDF must not be published, with the papers that it may be. */
export interface Mismatch extends Doubt {
  works: MergedWork[];
}

/** Any one shows a PDF to be a work, if nothing speaks against it. Each names what the two share. */
const SIGNS: ((claim: Claim) => string | false | undefined)[] = [
  ({ identifier }) =>
    identifier?.isOwn && `the ${identifier.kind === 'doi' ? 'DOI' : 'arXiv identifier'} on its first page`,
  ({ title }) => title?.likeness === 'same' && 'the title on its first page',
  ({ isNamed }) => isNamed && 'its file name',
];

export function pdfMatcher(catalog: Catalog): (pdf: Pdf) => Match | Mismatch {
  const withheld = new Set(withheldOf(catalog));
  const finder = new ClaimFinder([...catalog.works, ...withheld]);
  return (pdf) => {
    const [secret, claims] = partition(finder.claimsOn(pdf), ({ work }) => withheld.has(work));
    const groups = SIGNS.map((sign) => claims.filter(sign)).filter((group) => group.length > 0);
    const agreed = groups.reduce((left, right) => intersection(left, right), groups[0] ?? []);
    const claim = agreed.length === 1 ? agreed[0] : undefined;

    // A mere likeness to a withheld paper gives way to a published paper's very title. Nothing else gives way.
    const hasVeryTitle = claim?.title?.likeness === 'same' && claim.title.closeness === 1;
    const rival =
      secret.find(({ title, identifier, isNamed }) => title?.likeness === 'same' || identifier || isNamed)?.work ??
      (hasVeryTitle ? undefined : (secret[0]?.work ?? [...withheld].find((work) => finder.isMentioned(work, pdf))));
    if (rival) return withhold(rival, claim);

    if (!claim) return groups.length > 0 ? disagreement(unique(groups.flat())) : noMatch(pdf, claims);
    const doubt = doubtOf({ ...claim, pdf, isMentioned: finder.isMentioned(claim.work, pdf) });
    return doubt ? { ...doubt, works: [claim.work] } : { work: claim.work, signs: signsOf(claim) };
  };
}

function signsOf(claim: Claim): string[] {
  return SIGNS.flatMap((sign) => sign(claim) || []);
}

function withhold(work: MergedWork, claim: Claim | undefined): Mismatch {
  const cause = hidingCorrection(work)?.file.concat(' hides') ?? "the site's rules leave out";
  return { reason: `It may be ${quote(work.title)}, which ${cause}.`, works: unique([work, claim?.work]) };
}

function disagreement(claims: Claim[]): Mismatch {
  const choices = claims
    .slice(0, 4)
    .map((claim) => `${quote(claim.work.title)} (${claim.work.key}) by ${signsOf(claim)[0]}`);
  return { reason: `It may be ${choices.join(', or ')}.`, works: claims.map(({ work }) => work) };
}

function noMatch(pdf: Pdf, claims: Claim[]): Mismatch {
  const [closest] = sortBy(claims.filter(hasCloseTitle), ({ title }) => -(title?.closeness ?? 0));
  const nearest = closest ?? claims.find(({ identifier }) => identifier);
  if (!nearest) {
    const lack = pdf.page.lines.length > 0 ? "no paper's title, DOI or arXiv identifier" : 'no text, as in a scan';
    return { reason: `Its first page has ${lack}, and its name is no paper's key.`, works: [] };
  }
  const { work } = nearest;
  const reason = closest
    ? `Its title is like ${quote(work.title)}, but not the same.`
    : `Its first page only cites ${quote(work.title)}.`;
  return { ...(companionDoubt(nearest, pdf) ?? { reason }), works: [work] };
}
