export type Severity = 'error' | 'warning' | 'advice';

/** Every kind of diagnostic, most serious first: its severity, what it means for the site, and the remedy. */
// prettier-ignore
const KINDS = {
  'invalid-setting': ['error', 'Invalid settings', 'Nothing is built until these are corrected.'],
  'unsafe-hiding': ['error', 'Papers that may not be hidden', 'Nothing is built until it is certain which papers these hide.'],
  'merge-conflict': ['error', 'Unresolved merge conflicts', 'Keep one side of each conflict, and delete its marker lines.'],
  'unreadable-file': ['error', 'Files that could not be read', 'Save the file again from its source, or remove it.'],
  'unknown-format': ['error', 'Files in no known format', 'Export the file in a supported format, or move it out of the publications folder.'],
  'unreadable-entry': ['error', 'Entries left out', 'Correct the entry in its file, or save it again from its source.'],
  'unmatched-correction': ['error', 'Corrections that match nothing', 'Name the paper by its DOI, arXiv identifier or key, or remove the correction.'],
  retracted: ['warning', 'Retracted papers', 'Their pages and rows say so. To leave one out, hide it in content/papers/.'],
  'fragile-reference': ['warning', 'Papers named by their line', 'An edit above that line would move it. Name the paper in a way that lasts.'],
  'misplaced-file': ['warning', 'Files that are not read', 'Move or rename each, or take it out of content/.'],
  'no-records': ['warning', 'Files with no papers in them', 'Save a page or an answer that lists the papers themselves, or remove the file.'],
  'damaged-record': ['warning', 'Records too damaged to read', 'Correct the record in its file, or remove it.'],
  'not-a-paper': ['warning', 'Records that are not papers', 'To publish one all the same, set its "type" in content/papers/. To silence this, hide it there.'],
  'skipped-text': ['warning', 'Text that was not read', 'If it describes a paper, correct it or move it to a file of its own.'],
  mended: ['warning', 'Mistakes mended on reading', 'Each had one reading, which the site uses. Correct the source to silence this.'],
  'dropped-value': ['warning', 'Values left out', 'Correct the source, or set the field in content/papers/.'],
  'undefined-string': ['warning', 'Undefined @string names', 'Add the file that defines them to the publications folder.'],
  'missing-crossref': ['warning', 'Broken crossref fields', 'Add the parent entry to any file in the publications folder.'],
  'unknown-macro': ['warning', 'Unknown TeX commands', 'Their arguments are kept, and a name that stands for a word is shown. Define each in any .bib file: @preamble{"\\newcommand{\\name}{text}"}'],
  'repeated-key': ['warning', 'Keys used by different papers', 'All are published, and the export adds a suffix to all but one. Give each its own key.'],
  'author-order': ['warning', 'Authors in uncertain order', 'Add another source for the paper, or set "authors" in content/papers/.'],
  'no-year': ['warning', 'Papers with no year', 'They are listed as undated. Set "date" in content/papers/.'],
  'unknown-venue': ['warning', 'Unknown venues', 'Name them in content/venues.yaml.'],
  'shared-identifier': ['warning', 'Different papers with one identifier', 'They stay apart. Correct the identifier, or join them with "merge" in content/papers/.'],
  'copied-identifier': ['warning', 'Different members with one identifier', 'It counts for neither, and is not shown. Remove it from one file, or join the two files if they are one person.'],
  'possible-duplicate': ['warning', 'Possible duplicates, kept apart', 'Settle each with "merge" or "distinct" in content/papers/.'],
  'ambiguous-name': ['warning', 'Ambiguous names', 'Each has a page of its own. Declare an alias in content/people/, or pin the author in content/papers/.'],
  'missing-file': ['warning', 'Missing local files', 'Their links and images are left out. Add the file, or correct the path.'],
  'unattached-pdf': ['warning', 'PDFs that found no paper', 'They are not published. Name each as a paper\'s "pdf" or "supplement" in content/papers/, or remove it.'],
  'dead-link': ['warning', 'Links that lead nowhere', 'Correct the path, or remove the line.'],
  'unknown-component': ['warning', 'Components that replace nothing', 'Name the file after a built-in component, or move it to a folder inside content/theme/.'],
  'empty-site': ['advice', 'No papers yet', 'Put a bibliography in content/publications/, or run "offprint add" with a DOI.'],
  'topicless-site': ['advice', 'No topics yet', 'Run "offprint topics", which proposes some from the papers.'],
  'unused-file': ['advice', 'Files that nothing uses', 'They are not published. Link to each, or move it to public/, which is published whole.'],
  'attached-pdf': ['advice', 'PDFs that attached themselves', 'Each is published with its paper. To stop that, move it out of the publications folder.'],
  'doubtful-member': ['advice', 'Members who may have a namesake', 'If the papers are theirs, add that name to "aliases". If not, give it a file in content/people/, with "status: external".'],
  'idle-member': ['advice', 'Members with no papers', 'If they have some, correct the name or add "aliases" in their file.'],
  excluded: ['advice', 'Papers that the rules leave out', 'If one belongs on the site, widen "papers" in content/site.yaml, or the years of its members.'],
  'similar-people': ['advice', 'People who may be the same', 'If they are, declare the alias in content/people/.'],
  'similar-venues': ['advice', 'Venues that may be the same', 'If they are, declare the alias in content/venues.yaml.'],
  'no-topic': ['advice', 'Papers with no topic', 'Run "offprint topics" for proposals, or widen the rules in content/topics/.'],
  'no-abstract': ['advice', 'Papers with no abstract', 'Google Scholar skips these. Run "offprint sync", or add the abstract in content/papers/.'],
} as const satisfies Record<string, readonly [Severity, heading: string, remedy: string]>;

export type Code = keyof typeof KINDS;
export const CODES = Object.keys(KINDS) as Code[];

export interface Place {
  file: string;
  line?: number;
}

/** Lines that settle a diagnostic, and the file to put them in. */
export interface Fix {
  file: string;
  lines: string;
}

export interface Diagnostic extends Place {
  severity: Severity;
  code: Code;
  message: string;
  remedy: string;
  fix?: Fix;
  /** The values of source records that it is about. Once corrections replace or hide them all, it is dropped. */
  values?: SourceValue[];
}

/** One value of the record at a place. */
export interface SourceValue extends Place {
  /** The key that sets it in a correction, such as "date", "venue" or "pdf". */
  field?: string;
}

export function diagnose(code: Code, { file, line }: Place, message: string, fix?: Fix): Diagnostic {
  const [severity, , remedy] = KINDS[code];
  return { severity, code, file, line, message, remedy, fix };
}

export function isCode(text: string): text is Code {
  return Object.hasOwn(KINDS, text);
}

export function severityOf(code: Code): Severity {
  return KINDS[code][0];
}

export function headingOf(code: Code): string {
  return KINDS[code][1];
}

export function placeText({ file, line }: Place): string {
  return line === undefined ? file : `${file}:${line}`;
}

/** Ends a command with a message for the user and no stack trace. */
export class Refusal extends Error {
  readonly diagnostics: Diagnostic[];

  constructor(message: string, diagnostics: Diagnostic[] = []) {
    super(message);
    this.diagnostics = diagnostics;
  }
}
