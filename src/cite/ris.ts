import type { Work } from '../catalog/model.ts';
import { isoDate } from '../formats/fields/dates.ts';
import { arxivUrl } from '../formats/fields/identifiers.ts';
import { invertedName } from '../formats/fields/name-forms.ts';
import { pageEnds } from '../formats/fields/pages.ts';
import { PREPRINT } from '../formats/fields/preprints.ts';
import { RIS_TYPES } from '../formats/readers/ris.ts';
import type { NameList } from '../formats/record.ts';
import { toPlain } from '../text/rich-text.ts';

const TAG_OF_TYPE = new Map([
  [PREPRINT, 'UNPB'],
  ...Array.from(RIS_TYPES, ([tag, type]) => [type, tag] as const).reverse(),
]);

/** Reference managers take a trailing comma to mean that a name has no given part. */
const risNames = (list: NameList | undefined): string[] =>
  list?.names.map((name) => (name.literal === undefined ? invertedName(name) : `${name.literal},`)) ?? [];

export function toRis({ key, title, facts }: Work): string {
  const [firstPage, lastPage] = pageEnds(facts.pages);
  const fields: Record<string, string | string[] | undefined> = {
    TY: TAG_OF_TYPE.get(facts.type ?? '') ?? 'GEN',
    ID: key,
    TI: title,
    AU: risNames(facts.authors),
    A2: risNames(facts.editors),
    T2: facts.venue,
    T3: facts.series,
    PY: facts.date?.[0].toString(),
    DA: facts.date?.[1] ? isoDate(facts.date, '/') : undefined,
    VL: facts.volume,
    IS: facts.issue ?? facts.number,
    SP: firstPage,
    EP: lastPage,
    ET: facts.edition,
    M3: facts.genre,
    PB: facts.publisher,
    CY: facts.place,
    SN: facts.isbn ?? facts.issn,
    DO: facts.doi,
    UR: facts.url ?? (facts.arxiv && arxivUrl(facts.arxiv)),
    AB: facts.abstract && toPlain(facts.abstract),
    KW: facts.keywords,
  };
  const lines = Object.entries(fields).flatMap(([tag, values = []]) =>
    [values].flat().map((value) => `${tag}  - ${value}\n`),
  );
  return `${lines.join('')}ER  - \n`;
}
