import { anyOf } from '../../support/patterns.ts';
import { PREPRINT } from './preprints.ts';

/** It has both meetings and journals. */
export const PUBLISHER_ALONE = anyOf(
  /^(?:ieee|acm|asme|spie|elsevier(?: bv)?|american society of mechanical engineers)$/,
  // With an imprint or a town, but not as in "Springer Handbook of Ropes".
  /^springer\b(?!.*\b(?:of|in|on|for|journal|handbook|proceedings|nature (?!swi|sing)\w+)\b).{0,32}$/,
);

/** The first that matches decides. */
const TYPES: [pattern: RegExp, type: string | undefined][] = [
  [/rxiv|preprint|^cold spring harbor laboratory$|^research square|^ssrn|^corr$/i, PREPRINT],
  [
    /^(?!.*(?:journal|\bproc|workshop|conference|information|law)).*\bpatent\b|intellectual property office|\bpriority date\b/i,
    'patent',
  ],
  [
    /^(?:zenodo|figshare|dryad|osf|github)\b|database$|^submitted|^(?:under|in) revi(?:ew|sion)(?! of)|^in prep|^working paper$|thesis|^(?:pdf|link|paper|abs)$/i,
    undefined,
  ],
  [PUBLISHER_ALONE, undefined],
  [
    /^proc(?:eedings|\.)? (?:of )?(?:the )?(?:nat(?:ional|l)|r(?:oyal|\.? soc)|ieee$|vldb|acm on|inst(?:itution|\.)|\w+ math\S* soc)|journal|transactions/i,
    'article-journal',
  ],
  [
    anyOf(
      /conference|proceedings|^proceeding$|\bproc\b|symposium|workshop|congress|meeting|\bseminar\b|lecture notes|neural information processing|학술대회|^volume \w+: /,
      /\b(?:neurips|nips|icml|iclr|cvpr|[ie]ccv|wacv|aaai|ijcai|aistats|uai|n?a?acl|emnlp|kdd|chi|icra|iros|miccai|icassp)\b/,
      /\b(?:sig(?:ir|kdd|mod|comm|metrics|cse)|www|wsdm|cikm|icd[em]|recsys|eacl|coling|colm|infocom|usenix|ndss|interspeech)\b(?!\.| forum| record| expl)/,
      /\b(?:p(?:opl|ldi|popp)|oopsla|icse|asplos|isca|[on]sdi|sosp|mobicom|uist|cscw|corl|bmvc|ecai|aamas|iccad)\b/,
      /\b(?:acm ccs|dimva|acsac|esorics|(?:euro|asia)crypt|dasfaa|pakdd|ecml|icpr|ictir|ecir|lrec|asp-?dac|issta|eurosys)\b/,
      /^(?:ieee )?(?:ase|ccs|fse|s&p)\P{L}*$/u,
      /\b(?:embc|icip|isbi|ijcnn|icme|accv|hpca|ipdps|icdcs|globecom|ismar|inlg|conll|ijcnlp|iswc)\b/,
    ),
    'paper-conference',
  ],
  // Where a thesis or a report was written.
  [/^(?:[\p{L}-]+ ){0,2}university(?: of (?:technology|[\p{L}-]+))?$/iu, undefined],
];

/** Such as "paper" and "Conference and journal papers", which say nothing of any one. */
const ANY_KIND = /^paper$|conf.*journal|journal.*conf/i;

/**
 * The type of a paper whose source gives only where it appeared, and perhaps a word of its own for the kind. A venue
 * that is no meeting, server or archive is a journal.
 */
export function typeOfVenue(venue: string | undefined, kind = ''): string | undefined {
  const match = [ANY_KIND.test(kind) ? '' : kind, venue ?? '']
    .map((text) => TYPES.find(([pattern]) => pattern.test(text)))
    .find(Boolean);
  return match ? match[1] : venue && 'article-journal';
}
