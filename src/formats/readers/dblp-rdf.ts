import { sortBy } from '../../support/collections.ts';
import { plainFromHtml } from '../../text/from-html.ts';
import { dateOf, parseMonth } from '../fields/dates.ts';
import { dblpDraft, WITHDRAWN } from '../fields/dblp.ts';
import { parseDblpPid, parseOrcid } from '../fields/identifiers.ts';
import { identifiedNames, parseName } from '../fields/names.ts';
import type { TextFormat } from '../format.ts';
import type { Draft, NameList } from '../record.ts';
import { lineFinder } from '../syntax/lines.ts';
import { parseTurtle, type Resource } from '../syntax/turtle.ts';

/** Turtle and N-Triples. Properties are matched by local name, which is the same in each version of dblp's schema. */
export const dblpRdf: TextFormat = {
  id: 'dblp-rdf',
  label: 'dblp Turtle and N-Triples',
  trust: 74,
  syntax: 'text',
  opening: /@prefix [\w-]*:|^PREFIX [\w-]*:|^(?:<https?:[^\s<>]+>|_:\S+)[ \t]+<https?:[^\s<>]+>[ \t]+[<"_]/gm,
  read({ text, line }, reading) {
    const lineAt = lineFinder(text, line);
    const { resources, fault } = parseTurtle(text);
    let offset = 0;
    for (const record of resources.filter(isPublication)) {
      offset = Math.max(offset, text.indexOf(`<${record.id}>`, offset));
      reading.add(lineAt(offset), () => readRecord(record));
    }
    if (fault) reading.report('unreadable-file', line + fault.line - 1, `Cannot read past here: ${fault.message}`);
  },
};

function isPublication(resource: Resource): boolean {
  return resource.text('title') !== undefined && resource.has('bibtexType', 'yearOfPublication', 'hasSignature');
}

function readRecord(record: Resource): Draft {
  const identifier = (scheme: string): string | undefined =>
    record
      .resources('hasIdentifier')
      .find((id) => id.localName('usesIdentifierScheme') === scheme)
      ?.text('hasLiteralValue');
  const key = identifier('dblp-record') ?? /\/rec\/(.+)/.exec(record.id)?.[1];
  const draft = dblpDraft(record.localName('bibtexType'), key);
  const month = record.text('monthOfPublication') ?? '';
  return {
    ...draft,
    csl: {
      title: record.text('title'),
      'container-title':
        draft.type === 'book' || draft.type === 'thesis'
          ? undefined
          : record.text('publishedInJournal', 'publishedInBook', 'publishedIn'),
      'collection-title': record.text('publishedInSeries'),
      volume: record.text('publishedInJournalVolume', 'publishedInSeriesVolume'),
      issue: record.text('publishedInJournalVolumeIssue'),
      page: record.text('pagination', 'pageNumbers'),
      publisher: record.text('thesisAcceptedBySchool', 'publishedBy'),
      DOI: identifier('doi') ?? record.text('doi'),
      ISBN: identifier('isbn'),
      URL: record.text('primaryDocumentPage', 'primaryElectronicEdition'),
    },
    authors: namesOf(record, 'AuthorSignature', 'authoredBy'),
    editors: namesOf(record, 'EditorSignature', 'editedBy'),
    date: dateOf(record.text('yearOfPublication'), parseMonth(month)?.[0]),
    notAPaper: record.texts('type').some((type) => type.endsWith('Withdrawn')) ? WITHDRAWN : undefined,
    identifiers: record.texts('documentPage'),
  };
}

function namesOf(record: Resource, signatureType: string, property: string): NameList {
  const signatures = record
    .resources('hasSignature')
    .filter((signature) => signature.texts('type').some((type) => type.endsWith(signatureType)));
  if (signatures.length === 0) return namesInAddresses(record.resources(property));
  return identifiedNames(
    sortBy(signatures, (signature) => Number(signature.text('signatureOrdinal'))).map((signature) => ({
      printed: signature.text('signatureDblpName') ?? '',
      orcid: parseOrcid(signature.text('signatureOrcid')),
      dblp: parseDblpPid(signature.text('signatureCreator')),
    })),
  );
}

/** Before signatures, a record listed its people in no order. */
function namesInAddresses(people: Resource[]): NameList {
  const printed = people.map(
    (person) => person.text('primaryCreatorName', 'primaryFullPersonName') ?? nameInAddress(person.id),
  );
  const names = printed.flatMap((text) => parseName(plainFromHtml(text ?? '')) ?? []);
  return { names, truncated: names.length < people.length, ...(names.length > 1 && { unordered: true }) };
}

/** In an address such as /pers/s/Family=Name:Given, "=" stands for any punctuation. */
function nameInAddress(address: string): string | undefined {
  const [, family, given] = /\/pers\/\w\/([^:]+):(.*)/.exec(address) ?? [];
  if (!family) return undefined;
  return `${family}, ${given}`
    .replace(/=([a-z]\w+)=/gi, '&$1;')
    .replace(/=(?=\p{L})/gu, '-')
    .replaceAll('=', '.')
    .replaceAll('_', ' ');
}
