import { anyOf } from '../../support/patterns.ts';
import { HONORIFIC } from '../reading/vocabulary.ts';

/** A line such as "Dr. Nell Oduya, postdoc (2019-2021) → Harbour Office". */
export interface NameLine {
  name: string;
  /** Most often a role. */
  remark?: string;
  /** Where they went on to. */
  next?: string;
}

/** What ends a name. One in another script, or a nickname in brackets, is part of it. */
const ENDINGS = {
  punctuation: /(?<=\S\s+\S+)\s*(?:[,:|]|\s[-–—])\s*/,
  arrow: /\s*(?:[→-⇿➔-➾]|->)/,
  degree: /\s+(?=(?:Ph\.?D|[BM]\.?Sc|M\.D)\b)/,
  finalBrackets: /\s*(?=\((?=[^()]*[a-z\d])[^()]*\)(?:\W*$|\s*[-–,:(→-⇿➔-➾]))/,
};
const AFTER_NAME = anyOf(...Object.values(ENDINGS));
const WENT_ON_TO = /\s*(?:[→-⇿➔-➾]|->|[;,]? \b(?:next|first job|now|currently)(?::| at\b))\s*/i;

/** What is trimmed from a remark, in turn. */
const TRIMMINGS: Record<string, [pattern: RegExp, kept: string]> = {
  punctuation: [/^[\s,:|–—-]+|(?<!\.\w)\.$/g, ''],
  doctorate: [/^(?:Ph\.?D|M\.?D)\.?(?:$|\s+[–—|-]\s+)/, ''],
  brackets: [/^\(\s*([^()]*?)\s*(?:\)|$)$|^\[([^[\]]*)\]$/, '$1$2'],
};

export function readNameLine(line: string): NameLine {
  const text = line.replace(HONORIFIC, '');
  const [name = ''] = text.split(AFTER_NAME);
  const [rest = '', ...steps] = text.slice(name.length).split(WENT_ON_TO);
  const remark = Object.values(TRIMMINGS).reduce((left, [pattern, kept]) => left.replace(pattern, kept), rest);
  return { name, remark: remark || undefined, next: steps.at(-1)?.replace(/(?<!\(.*)\)$|\.$/, '') };
}

const YEAR = String.raw`(?:19|20)\d\d`;
const SPAN = new RegExp(
  String.raw`\b(${YEAR})(?:\.\d\d)?\s*(?:[-–—]|to)\s*(?:\p{L}+\.? )?(${YEAR}|now|present|(?=[\s.)]*$))`,
  'iu',
);
const ONE_YEAR = new RegExp(String.raw`(?:^|\()(${YEAR})(?:$|\))`);
/** Years that open a remark, which have fields of their own. */
export const ONLY_YEARS = new RegExp(String.raw`^\(?${YEAR}(?:\s*[-–—]\s*${YEAR})?(?:\)?$|\),\s*)`);

/** When someone was a member. A year alone is the one in which they left, if they have. */
export function yearsIn(texts: (string | undefined)[]): { from?: string; to?: string } {
  const find = (pattern: RegExp): string[] => texts.map((text) => pattern.exec(text ?? '')).find(Boolean) ?? [];
  const [, from, to = find(ONE_YEAR)[1]] = find(SPAN);
  return { from, to };
}
