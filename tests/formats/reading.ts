import { invertedName } from '../../src/formats/fields/name-forms.ts';
import { readSources, type Sources } from '../../src/formats/read-sources.ts';
import type { Facts, NameList } from '../../src/formats/record.ts';
import type { Code, Diagnostic } from '../../src/support/diagnostic.ts';
import { toPlain } from '../../src/text/rich-text.ts';

/** Texts by path. One text stands for a file called "a.txt". */
export type Files = string | Record<string, string>;

export function read(files: Files, attachments?: string[]): Sources {
  const texts = Object.entries(typeof files === 'string' ? { 'a.txt': files } : files);
  return readSources(
    texts.map(([path, text]) => ({ path, text })),
    attachments,
  );
}

export const namesOf = (list?: NameList): string[] | undefined => list?.names.map(invertedName);

/** Facts with their rich text and names as strings, which a table can hold. */
export function plain(facts: Facts): Record<string, unknown> {
  return {
    ...facts,
    title: facts.title && toPlain(facts.title),
    abstract: facts.abstract && toPlain(facts.abstract),
    note: facts.note && toPlain(facts.note),
    authors: namesOf(facts.authors),
    editors: namesOf(facts.editors),
  };
}

export function titlesOf({ records }: Sources): string[] {
  return records.map(({ facts }) => toPlain(facts.title ?? []));
}

export function messagesOf({ diagnostics }: { diagnostics: Diagnostic[] }, code: Code): string[] {
  return diagnostics.filter((each) => each.code === code).map(({ message }) => message);
}

export type Fields = Record<string, string | number | undefined>;

/** A BibTeX entry of a made-up paper. `fields` replace its own, and an undefined one is left out. */
export function entry(key: string, fields: Fields = {}, type = 'article'): string {
  const all: Fields = {
    author: 'Nell Oduya and Imre Varga',
    title: 'Folding Sparse Lattices on Shared Memory',
    [type === 'article' ? 'journal' : 'booktitle']: type === 'article' ? 'Journal of Knots' : 'Symposium on Ropes',
    year: 2020,
    ...fields,
  };
  const lines = Object.entries(all).flatMap(([name, value]) => (value === undefined ? [] : `  ${name} = {${value}}`));
  return `@${type}{${key},\n${lines.join(',\n')}\n}\n`;
}
