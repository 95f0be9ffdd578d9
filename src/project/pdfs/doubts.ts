import { isPreprintDoi } from '../../formats/fields/preprints.ts';
import type { LinkKind } from '../../formats/record.ts';
import { unique } from '../../support/collections.ts';
import { quote } from '../../support/phrases.ts';
import { type Claim, hasCloseTitle, namesAuthor, versionsOf } from './claims.ts';
import { companionOf } from './companions.ts';
import type { Heading } from './headings.ts';
import type { Pdf } from './pdf.ts';

export interface Doubt {
  reason: string;
  /** What it seems to be instead, as the key that would link to it. */
  link?: LinkKind;
}

interface Case extends Claim {
  pdf: Pdf;
  /** The work's title is somewhere on the page. */
  isMentioned: boolean;
}

/** Says why not to trust the signs that a PDF is a work. */
type Objection = (given: Case) => string | false | undefined;

/** Opens with a name, such as "Nell Oduya" or "N. Oduya", or says that it withholds them. */
const BYLINE = /^(?:(?:[Bb]y )?\p{Lu}[\p{L}.'’-]*(?: \p{Lu}[\p{L}.'’-]*){1,2}(?: ?[,\d*∗†]| and | & |$)|Anonymous)/u;
const hasByline = ({ below: [next] }: Heading): boolean => BYLINE.test(next?.text ?? '');
/** A title such as "Editorial" or "Deep Learning" is that of many papers. */
const isShort = ({ title }: Heading): boolean => title.words.length < 3;

const sequel: Objection = ({ work, title }) =>
  title?.likeness === 'other' && `Its title is ${quote(title.heading.title.text)}, not ${quote(work.title)}.`;

/** Such as the journal version of a conference paper. */
const otherDoi: Objection = ({ work, pdf, identifier }) => {
  if (identifier?.kind === 'doi' && identifier.isOwn) return false;
  const known = unique(versionsOf(work).map(({ doi }) => doi)).find((doi) => !isPreprintDoi(doi));
  const printed = pdf.identifiers.find(({ kind, id, isOwn }) => isOwn && kind === 'doi' && !isPreprintDoi(id))?.id;
  // The end of a line can cut one short.
  const differs = known && printed && !known.startsWith(printed);
  return differs && `Its DOI is ${printed}, but that of ${quote(work.title)} is ${known}.`;
};

const otherAuthors: Objection = ({ work, pdf, title, identifier, isNamed }) => {
  if (!work.facts.authors || namesAuthor(pdf.text, work) || (title && (isNamed || identifier?.isOwn))) return false;
  const isOthers = title ? isShort(title.heading) || hasByline(title.heading) : pdf.headings.some(hasByline);
  return isOthers && `Its first page names none of the authors of ${quote(work.title)}.`;
};

/** For a PDF that has the identifier alone. */
const citation: Objection = (given) => {
  const { work, pdf, identifier, isNamed, isMentioned } = given;
  if (isNamed || hasCloseTitle(given)) return false;
  if (isMentioned) return `Its first page seems only to cite ${quote(work.title)}.`;
  const stamps = pdf.identifiers.filter(({ kind, isOwn }) => isOwn && kind === identifier?.kind);
  return stamps.length > 1 && `Its first page has several identifiers, of which one is that of ${quote(work.title)}.`;
};

/** For a PDF that has the name alone. */
const otherTitle: Objection = (given) => {
  const { work, pdf, identifier } = given;
  if (identifier?.isOwn || hasCloseTitle(given)) return false;
  const other = pdf.headings.find((heading) => hasByline(heading) && !isShort(heading));
  return other && `Its name is the key of ${quote(work.title)}, but its title is ${quote(other.title.text)}.`;
};

const OBJECTIONS = [sequel, otherDoi, otherAuthors, citation, otherTitle];

export function doubtOf(given: Case): Doubt | undefined {
  const reason = OBJECTIONS.map((objection) => objection(given)).find(Boolean);
  return companionDoubt(given, given.pdf) ?? (reason ? { reason } : undefined);
}

export function companionDoubt(claim: Claim, pdf: Pdf): Doubt | undefined {
  const companion = companionOf(claim, pdf);
  return companion && { reason: `It seems to be ${companion.what} ${quote(claim.work.title)}.`, link: companion.link };
}
