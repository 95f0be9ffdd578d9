import type { Element } from 'domhandler';
import type { Code } from '../support/diagnostic.ts';
import type { BibtexLibrary } from './bibtex/library.ts';
import type { Draft } from './record.ts';
import type { Part } from './syntax/lines.ts';

export interface SourceFile {
  /** Relative, with forward slashes. */
  path: string;
  text: string;
}

/** Reports something about the item that is being read. A correction of `field`, a key of its file, settles it. */
export type Note = (code: Code, message: string, field?: string) => void;

/** What a reader can see and do while it reads one file. */
export interface Reading {
  file: string;
  /** Whether the collection has such a file, as a source or as an attachment. */
  hasFile: (path: string) => boolean;
  /** The text of a Hugo author's page. */
  profileOf: (author: string) => string | undefined;
  bibtex: BibtexLibrary;
  /** Adds the record that `read` drafts. If that throws, the entry is reported and the rest go on. */
  add(line: number, read: (note: Note) => Draft): void;
  report(code: Code, line: number, message: string): void;
}

interface BaseFormat {
  /** Its name in exports. */
  id: string;
  /** Its name in messages. */
  label: string;
  /** Where records of one paper disagree, the higher wins. */
  trust: number;
}

/** A format with a syntax of its own. */
export interface TextFormat extends BaseFormat {
  syntax: 'text';
  /** A global pattern that matches where the format starts. */
  opening: RegExp;
  /** Where the item that opens at `start` ends, if another format's opening could stand inside it. */
  skip?(text: string, start: number): number;
  read(part: Part, reading: Reading): void;
}

/** A format in JSON or YAML. */
export interface DataFormat extends BaseFormat {
  syntax: 'data';
  /** The items of a value in this format. Undefined for any other value. */
  items(value: unknown, file: string): unknown[] | undefined;
  read(item: unknown, note: Note, reading: Reading): Draft;
}

/** A format in XML or HTML. */
export interface MarkupFormat extends BaseFormat {
  syntax: 'xml' | 'html';
  /** The names of the elements that its documents open with, where they may lack an XML declaration. */
  roots?: readonly string[];
  /** The items of a document in this format. Undefined for any other document. */
  items(root: Element): Element[] | undefined;
  read(item: Element, note: Note, reading: Reading): Draft;
}

export type Format = TextFormat | DataFormat | MarkupFormat;
