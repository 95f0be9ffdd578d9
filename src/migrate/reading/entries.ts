import { posix } from 'node:path';
import { parse as parseCsv } from 'csv-parse/sync';
import { mapKeys } from 'es-toolkit/object';
import { parse as parseToml, TomlError } from 'smol-toml';
import { parseDocument } from 'yaml';
import { isObject, valueAt } from '../../formats/syntax/data.ts';
import type { Place } from '../../support/diagnostic.ts';
import { messageOf } from '../../support/phrases.ts';
import type { Checkout } from '../checkout.ts';
import type { Reason } from '../omissions.ts';

export type Data = Record<string, unknown>;

/** A document of the old site, or one record of a data file. */
export interface Entry extends Place {
  data: Data;
  /** The name of the collection or data file that holds it. A page has none. */
  list?: string;
  /** The name of the group that it is nested in. */
  label?: string;
  /** Its own name in its list, as other entries refer to it. */
  id?: string;
  /** Padded, so that its lines are the file's. */
  body: string;
  addresses: string[];
  /** For one with no page of its own, the address of the page that shows it. */
  base?: string;
  /** Made by the generator, with no file of its own. */
  isImplied?: boolean;
  /** Its fields that no page reads, in lower case, where that is known. */
  unused?: Set<string>;
  /** Whether another page links to it, prints its text or does neither, where that is known. */
  reach?: 'linked' | 'printed' | 'none';
  /** Set by a generator that knows it for a sample, where its words would not tell. */
  isDemo?: boolean;
}

const FRONT_MATTER = /^\s*(---|\+\+\+)[ \t]*\n((?:[^\n]*\n)*?)(?:\1-*|\.\.\.)[ \t]*(?:\n|$)/;

/** As in `title: 'A sailor's knots'`, which would be cut short. */
const INNER_QUOTES = /^( *(?:- )?[\w-]+: +)'((?:[^'\n]|'')*'(?!'| +#| *$).*)' *$/gm;

/** Hugo trims it from the first key, where the others have none. */
const STRAY_INDENT = /^ +(?=\w.*\n(?: *(?:#.*)?\n)*\w+:)/;

/** A no-break space after a key, as in text from a web page. */
const PASTED_SPACE = /^([ -]*[\w-]+:)\u00A0/gm;

export const stemOf = (file: string): string => posix.parse(file).name;

/** Ruby and Go accept tabs, repeated keys and loose indentation, so whatever can be read of YAML is kept. */
function parseLooseYaml(text: string, onError: (message: string) => void): unknown {
  const spaced = text.replace(/^[ \t]+/gm, (indent) => indent.replaceAll('\t', '  ')).replace(PASTED_SPACE, '$1 ');
  const options = { uniqueKeys: false, merge: true, logLevel: 'silent' } as const;
  const tree = parseDocument(spaced, options);
  if (tree.errors.length === 0) return tree.toJS();
  // They also let a quoted value go on at any indentation.
  const indented = spaced.replace(
    /^( *)(?:(?:- )?[\w-]+ *:|-) +(?:&[\w-]+ +)?(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*') *(?: #[^\n]*)?$/gms,
    (pair, indent) => pair.replaceAll('\n', `\n${indent}    `),
  );
  const mended = indented
    .replace(STRAY_INDENT, '')
    .replace(INNER_QUOTES, (_, key: string, value: string) => key + JSON.stringify(value));
  const rest = parseDocument(mended, options);
  if (rest.errors[0]) onError(rest.errors[0].message);
  return rest.toJS();
}

/** A key that is given twice need not cost the rest of the settings. */
function parseLooseToml(text: string): unknown {
  try {
    return parseToml(text);
  } catch (error) {
    const lines = text.split('\n');
    const at = error instanceof TomlError && error.message.includes('already defined') ? error.line - 1 : -1;
    if (!/^\s*\w+ *= *["\w]/.test(lines[at] ?? '')) throw error;
    return parseLooseToml(lines.with(at, '').join('\n'));
  }
}

const PARSERS: Record<string, typeof parseLooseYaml> = {
  '.toml': parseLooseToml,
  '.csv': (text) => parseCsv(text, { columns: true, relaxColumnCount: true, skipEmptyLines: true }),
};

function parse(checkout: Checkout, file: string, text: string, extension: string): unknown {
  const report = (why: Reason, error: unknown): void => checkout.leave({ file }, why, messageOf(error).split('\n')[0]);
  const parser = PARSERS[extension] ?? parseLooseYaml;
  try {
    const value = parser(text, (error) => report('faulty-yaml', error));
    // Through JSON, dates become text, and a record that holds itself is refused.
    return JSON.parse(JSON.stringify(value ?? null));
  } catch (error) {
    report('unreadable', error);
    return undefined;
  }
}

export function readData(checkout: Checkout, file: string | undefined): unknown {
  return file && parse(checkout, file, checkout.text(file), posix.extname(file));
}

/** It has an address, but no list shows it. */
export const isUnlisted = (data: unknown): boolean => ['hidden', 'hide'].some((field) => valueAt(data, field) === true);

export const asData = (value: unknown): Data => (isObject(value) ? value : {});

export const inLowerCase = (data: Data): Data => mapKeys(data, (_, key) => key.toLowerCase());

/** A file with front matter. Any other is no document. */
export function readDocument(checkout: Checkout, file: string): Entry | undefined {
  // Hugo lets it start on the line of its fence.
  const text = checkout.text(file).replace(/^---(?=\w+:)/, file.startsWith('content/') ? '---\n' : '---');
  const [head, fence, front = ''] = FRONT_MATTER.exec(text) ?? [];
  if (!head && text.startsWith('---\n')) checkout.leave({ file }, 'unreadable', 'Its front matter has no end');
  if (!head) return undefined;
  const data = asData(parse(checkout, file, front, fence === '+++' ? '.toml' : '.yaml'));
  return { file, data, id: stemOf(file), body: head.replace(/.+/g, '') + text.slice(head.length), addresses: [] };
}

/** Hugo's page for an author. */
export const isProfile = ({ list }: Entry): boolean => list === 'authors';

/** Hugo's page for a folder. */
export const isSectionPage = ({ file }: Pick<Entry, 'file'>): boolean => file.includes('/_index.');
