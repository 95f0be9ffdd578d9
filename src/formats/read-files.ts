import type { Cache } from '../support/cache.ts';
import { type Diagnostic, diagnose } from '../support/diagnostic.ts';
import { digest } from '../support/digest.ts';
import { quote } from '../support/phrases.ts';
import { BibtexLibrary } from './bibtex/library.ts';
import { foldUnknownCommands } from './bibtex/unknown-commands.ts';
import { cleanText } from './clean-text.ts';
import type { Format, Reading, SourceFile } from './format.ts';
import { Lookups, type Remembered } from './lookups.ts';
import { readSection } from './read-section.ts';
import { bibtex } from './readers/bibtex.ts';
import { isHugoSupportFile, profilesAmong } from './readers/hugoblox.ts';
import { type Sources, startReading } from './reading.ts';
import { type Section, splitSections } from './split.ts';
import { FORMATS } from './table.ts';

export const SUPPORTED_FORMATS = `Supported formats: ${FORMATS.map(({ label }) => label).join(', ')}.`;

export type ReadingCache = Cache<Remembered<Sources>>;

/** Files that are read together, because BibTeX's strings and crossrefs reach across them. */
export class Collection {
  readonly files: SourceFile[];
  /** The paths of the PDFs and images that lie among them. */
  readonly attachments: string[];
  readonly cache?: ReadingCache;

  constructor(files: SourceFile[], attachments: string[] = [], cache?: ReadingCache) {
    this.files = files;
    this.attachments = attachments;
    this.cache = cache;
  }
}

type SplitFile = SourceFile & { sections: Section[] };
type OtherFiles = Pick<Reading, 'hasFile' | 'profileOf' | 'bibtex'>;

export function readFiles({ files, attachments, cache }: Collection): Sources {
  const diagnostics: Diagnostic[] = [];
  const texts = files.map((file) => ({ path: file.path, text: cleanText(file, diagnostics) }));
  const split = texts
    .filter(({ path }) => !isHugoSupportFile(path))
    .map((file) => ({ ...file, sections: splitSections(file.text) }));

  const lookups = new Lookups();
  const paths = new Set([...attachments, ...texts.map(({ path }) => path)]);
  const profiles = profilesAmong(texts);
  const others: OtherFiles = {
    hasFile: lookups.watch('file', (path) => paths.has(path)),
    profileOf: lookups.watch('profile', (author) => profiles.get(author)),
    bibtex: new BibtexLibrary(
      split.flatMap(({ path, sections }) => sections.filter(isBibtex).map((part) => ({ file: path, part }))),
      lookups,
    ),
  };
  const readings = split.map((file) => {
    const read = (): Sources => readFile(file, others);
    return cache ? lookups.readOrRecall(cache, `${digest(file.text)} ${file.path}`, read) : read();
  });
  return {
    records: readings.flatMap(({ records }) => records),
    diagnostics: foldUnknownCommands([...diagnostics, ...readings.flatMap((each) => each.diagnostics)]),
  };
}

function readFile({ path, text, sections }: SplitFile, others: OtherFiles): Sources {
  const sources: Sources = { records: [], diagnostics: [] };
  const readingIn = (format?: Format): Reading => startReading({ file: path, ...others }, format, sources);
  const unknown = sections.filter((section) => !readSection(section, readingIn));
  if (text.trim() && unknown.length === sections.length && !isOnlyComments(text)) {
    sources.diagnostics.push(
      diagnose('unknown-format', { file: path }, `Its content is not a bibliography. ${SUPPORTED_FORMATS}`),
    );
    return sources;
  }
  for (const { line, text: skipped } of unknown)
    readingIn().report('skipped-text', line, `${quote(skipped)} is in no known format.`);
  if (sources.records.length + sources.diagnostics.length === 0 && !others.bibtex.definesAnything(path)) {
    sources.diagnostics.push(
      diagnose('no-records', { file: path }, text.trim() ? 'It describes no paper.' : 'It is empty.'),
    );
  }
  return sources;
}

function isBibtex(section: Section): boolean {
  return section.syntax === 'text' && section.format === bibtex;
}

function isOnlyComments(text: string): boolean {
  return !/^[ \t]*(?!---)[^%\s]/m.test(text);
}
