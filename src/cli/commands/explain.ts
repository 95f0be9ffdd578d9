import { type MergedWork, slugOf, withheldOf, type Work } from '../../catalog/model.ts';
import { finderOfWorks } from '../../catalog/paper-names.ts';
import { displayName } from '../../formats/fields/name-forms.ts';
import { FIELD_LIST, type FieldName } from '../../formats/fields/table.ts';
import { textOf } from '../../formats/fields/text.ts';
import type { Source } from '../../formats/record.ts';
import { attachPdfs, type Finding } from '../../project/pdfs/attach.ts';
import { readProject } from '../../project/project.ts';
import { formatDiagnostics, printable } from '../../project/report.ts';
import { SETTINGS_FILE } from '../../project/settings.ts';
import { type Code, placeText, Refusal } from '../../support/diagnostic.ts';
import { plural, quote, shorten } from '../../support/phrases.ts';
import { fold, wordsOf } from '../../text/fold.ts';

const LISTED = 10;
const LISTED_AUTHORS = 50;
const NAME_WIDTH = 13;

export default async function explain(words: string[], { dir }: { dir: string }): Promise<void> {
  const project = readProject(dir);
  const { works, excluded, diagnostics } = project.catalog;
  const work = findWork([...works, ...withheldOf(project.catalog)], words.join(' '));
  const places = new Set(work.records.map(({ source }) => placeText(source)));
  const pdfs = (await attachPdfs(project)).filter((finding) => finding.works.includes(work));
  console.log(`${describe(work, pdfs, excluded.get(work)).map(printable).join('\n')}\n`);
  process.stdout.write(
    formatDiagnostics(
      diagnostics.filter((each) => places.has(placeText(each))),
      { all: true, fixes: true },
    ),
  );
}

function findWork(works: (Work | MergedWork)[], query: string): Work | MergedWork {
  const finder = finderOfWorks(works);
  const [named, terms] = [finder.find(query), wordsOf(query)];
  const tests: ((work: Work | MergedWork) => boolean)[] = [
    (work) => work.key === query || ('path' in work && [work.path, slugOf(work)].includes(query)),
    (work) => named.includes(work),
    ({ title }) => fold(title) === fold(query),
    ({ title, facts }) =>
      terms.length > 0 &&
      terms.every((term) => fold(`${title} ${textOf(facts, 'authors') ?? ''} ${facts.date?.[0] ?? ''}`).includes(term)),
  ];
  const found = tests.map((test) => works.filter(test)).find((matches) => matches.length > 0) ?? [];
  if (found[0] && found.length === 1) return found[0];
  if (found.length === 0) throw new Refusal(`No paper matches ${quote(query)}.${finder.suggestion(query)}`);
  const choices = found.slice(0, LISTED).map(({ key, title }) => printable(`  ${key}  ${shorten(title, 90)}`));
  throw new Refusal(
    [`${plural(found.length, 'paper')} match ${quote(query)}. Name one by its key:`, ...choices].join('\n'),
  );
}

function describe(work: Work | MergedWork, pdfs: Finding[], exclusion: string | undefined): string[] {
  const isPublished = 'path' in work && !exclusion;
  const absence = exclusion ? `Left out by "papers" in ${SETTINGS_FILE}: ${exclusion}` : 'Hidden by a correction';
  const [authors, topics] = isPublished ? [work.authors.slice(0, LISTED_AUTHORS), work.topics] : [[], []];
  const sections = {
    'Records, best first': work.records.map(({ source }) => sourceText(source)),
    'Why they merged': work.reasons,
    Corrections: work.corrections.map(({ file }) => file),
    'Fields, from the best record unless noted': FIELD_LIST.flatMap(({ name }) =>
      name in work.facts ? describeField(work, name) : [],
    ),
    'PDFs that are attached': pdfLines(pdfs, 'attached-pdf'),
    'PDFs that are not attached': pdfLines(pdfs, 'unattached-pdf'),
    People: authors.map(({ name, person }) => `${displayName(name)}: ${person.path}`),
    Topics: topics.map(({ title, path }) => `${title}: ${path}`),
  };
  const filled = Object.entries(sections).filter(([, lines]) => lines.length > 0);
  return [
    work.title,
    isPublished ? `${work.path}, cited as ${work.key}` : absence,
    ...filled.flatMap(([heading, lines]) => ['', heading, ...lines.map((line) => `  ${line}`)]),
  ];
}

function pdfLines(pdfs: Finding[], code: Code): string[] {
  return pdfs.flatMap(({ diagnostic }) =>
    diagnostic.code === code ? `${diagnostic.file}: ${diagnostic.message}` : [],
  );
}

function sourceText(source: Source): string {
  return `${placeText(source)} (${[source.format, source.key].filter(Boolean).join(', ')})`;
}

/** A field's value, its origin unless that is the best record, and what other records say instead. */
function describeField({ facts, origins, records }: MergedWork, field: FieldName): string[] {
  const [shown, origin] = [textOf(facts, field) ?? '', origins[field]];
  const outvoted = records.filter(
    (record) => record.facts[field] !== undefined && textOf(record.facts, field) !== shown,
  );
  const isObvious = origin === records[0]?.source;
  const remarks = [
    ...(isObvious ? [] : [`from ${origin ? placeText(origin) : 'several records'}`]),
    ...outvoted.map((record) => `${placeText(record.source)} has ${quote(textOf(record.facts, field) ?? '')}`),
  ];
  return [
    field.padEnd(NAME_WIDTH) + shorten(shown, 100),
    ...remarks.map((remark) => ' '.repeat(NAME_WIDTH + 2) + remark),
  ];
}
