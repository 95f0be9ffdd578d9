import { RecordIndex } from '../../catalog/corrections.ts';
import { type MergedWork, slugOf, type Work } from '../../catalog/model.ts';
import { isoDate } from '../../formats/fields/dates.ts';
import { displayName } from '../../formats/fields/name-forms.ts';
import type { Facts } from '../../formats/record.ts';
import { loadProject } from '../../project/project.ts';
import { formatDiagnostics, printable } from '../../project/report.ts';
import { placeText, Refusal } from '../../support/diagnostic.ts';
import { plural, quote, shorten } from '../../support/phrases.ts';
import { fold, wordsOf } from '../../text/fold.ts';
import { toPlain } from '../../text/rich-text.ts';

const LISTED = 10;

export default function explain(words: string[], { dir }: { dir: string }): void {
  const { works, hidden, diagnostics } = loadProject(dir).catalog;
  const work = findWork([...works, ...hidden], words.join(' '));
  const places = new Set(work.records.map(({ source }) => placeText(source)));
  console.log(describe(work).map(printable).join('\n'), '\n');
  process.stdout.write(
    formatDiagnostics(
      diagnostics.filter((each) => places.has(placeText(each))),
      { all: true, fixes: true },
    ),
  );
}

function findWork(works: (Work | MergedWork)[], query: string): Work | MergedWork {
  const index = new RecordIndex(works.flatMap(({ records }) => records));
  const [named, terms] = [index.find(query), wordsOf(query)];
  const tests: ((work: Work | MergedWork) => boolean)[] = [
    (work) => work.key === query || ('path' in work && [work.path, slugOf(work)].includes(query)),
    ({ records }) => records.some((record) => named.includes(record)),
    ({ title }) => fold(title) === fold(query),
    ({ title, facts }) =>
      terms.length > 0 &&
      terms.every((term) => fold(`${title} ${factText(facts, 'authors')} ${facts.date?.[0] ?? ''}`).includes(term)),
  ];
  const found = tests.map((test) => works.filter(test)).find((matches) => matches.length > 0) ?? [];
  if (found[0] && found.length === 1) return found[0];
  if (found.length === 0) throw new Refusal(`No paper matches ${quote(query)}.${index.suggestion(query)}`);
  const choices = found.slice(0, LISTED).map(({ key, title }) => printable(`  ${key}  ${shorten(title, 90)}`));
  throw new Refusal(
    [`${plural(found.length, 'paper')} match ${quote(query)}. Name one by its key:`, ...choices].join('\n'),
  );
}

function describe(work: Work | MergedWork): string[] {
  const fields = Object.keys(work.facts) as (keyof Facts)[];
  const fieldLines = fields.flatMap((field) => {
    const [shown, origin] = [factText(work.facts, field), work.origins[field]];
    const outvoted = work.records.filter(({ facts }) => facts[field] !== undefined && factText(facts, field) !== shown);
    return [
      `  ${field.padEnd(11)} ${shorten(shown, 100)}`,
      `  ${''.padEnd(11)}   from ${origin ? placeText(origin) : 'several records'}`,
      ...outvoted.map(
        ({ facts, source }) => `  ${''.padEnd(11)}   ${placeText(source)} has ${quote(factText(facts, field))}`,
      ),
    ];
  });
  const section = (heading: string, lines: string[]): string[] => (lines.length > 0 ? ['', heading, ...lines] : []);
  return [
    work.title,
    'path' in work ? `${work.path}, cited as ${work.key}` : 'Hidden by a correction',
    ...section(
      'Records, best first',
      work.records.map(
        ({ source }) => `  ${placeText(source)} (${[source.format, source.key].filter(Boolean).join(', ')})`,
      ),
    ),
    ...section(
      'Why they merged',
      work.reasons.map((reason) => `  ${reason}`),
    ),
    ...section(
      'Corrections',
      work.corrections.map(({ file }) => `  ${file}`),
    ),
    ...section('Fields', fieldLines),
    ...('path' in work
      ? section(
          'People',
          work.authors.slice(0, 50).map(({ name, person }) => `  ${displayName(name)}: ${person.path}`),
        )
      : []),
    ...('path' in work
      ? section(
          'Topics',
          work.topics.map(({ title, path }) => `  ${title}: ${path}`),
        )
      : []),
  ];
}

function factText(facts: Facts, field: keyof Facts): string {
  switch (field) {
    case 'title':
    case 'abstract':
    case 'note':
      return toPlain(facts[field] ?? []);
    case 'authors':
    case 'editors':
      return facts[field]?.names.map(displayName).join(', ') ?? '';
    case 'date':
      return facts.date ? isoDate(facts.date) : '';
    case 'links':
      return facts.links?.map(({ kind, target }) => `${kind} ${target}`).join(', ') ?? '';
    case 'references':
      return plural(facts.references?.length ?? 0, 'reference');
    case 'keywords':
    case 'legend':
    case 'citations':
      return Object.values(facts[field] ?? {}).join(', ');
    default:
      return String(facts[field]);
  }
}
