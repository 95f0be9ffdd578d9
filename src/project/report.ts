import { stripVTControlCharacters, styleText } from 'node:util';
import { uniqBy } from 'es-toolkit/array';
import type { Accounts } from '../catalog/model.ts';
import { groupBy, sortBy } from '../support/collections.ts';
import { CODES, type Diagnostic, headingOf, placeText, type Severity } from '../support/diagnostic.ts';
import { numeral, plural, shorten } from '../support/phrases.ts';
import { caseName } from './to-do/cases.ts';

/** How many of each kind are shown, unless all are asked for. */
const EXAMPLES: Record<Severity, number> = { error: 10, warning: 3, advice: 2 };
const COLOURS = { error: 'red', warning: 'yellow', advice: 'cyan' } as const;

/** Source text and file names must not steer the terminal. */
export function printable(text: string): string {
  return stripVTControlCharacters(text).replace(/\p{Cc}/gu, ' ');
}

/** By kind, most serious first, then by place. */
export function ordered(diagnostics: Diagnostic[]): Diagnostic[] {
  const distinct = uniqBy(diagnostics, (each) => `${each.code} ${placeText(each)} ${each.message}`);
  return sortBy(distinct, ({ code, file, line, severity }) =>
    severity === 'advice' ? [CODES.indexOf(code)] : [CODES.indexOf(code), file, line ?? 0],
  );
}

/** One example of each message says more than one message three times. */
export function examplesOf(group: Diagnostic[], most: number): Diagnostic[] {
  return uniqBy(group, (each) => (each.severity === 'error' ? each : each.message)).slice(0, most);
}

export type Style = (format: Parameters<typeof styleText>[0], text: string) => string;

export function styler(colour: boolean): Style {
  return (format, text) => (colour ? styleText(format, text, { validateStream: false }) : text);
}

/** `name` is what the flags of `check` call it. */
function withName(text: string, name: string | undefined, style: Style): string {
  return name ? `${text} ${style('dim', `[${name}]`)}` : text;
}

export function formatHeading(group: Diagnostic[], style: Style, { named = false }): string {
  const [{ severity, code }] = group as [Diagnostic];
  const heading = `${style(COLOURS[severity], severity)}: ${style('bold', headingOf(code))}`;
  return withName(`${heading} (${numeral(group.length)})`, named ? code : undefined, style);
}

export function formatCase(diagnostic: Diagnostic, style: Style, { named = false, longest = Infinity }): string {
  const message = shorten(printable(diagnostic.message), longest);
  const place = style('dim', `${printable(placeText(diagnostic))}:`);
  return withName(`${place} ${message}`, named ? caseName(diagnostic) : undefined, style);
}

export function formatFix({ fix }: Diagnostic, style: Style): string[] {
  if (!fix) return [];
  const lines = fix.lines.split('\n').map((line) => style('green', `      ${printable(line)}`));
  return [`    In ${printable(fix.file)}:`, ...lines];
}

interface ReportOptions {
  /** Shows every diagnostic, not a few of each kind. A command that has no --all leaves it out. */
  all?: boolean;
  /** Shows the lines to paste, and the name of each kind and case. */
  fixes?: boolean;
  colour?: boolean;
}

/** Each kind once, with its count, some examples and its remedy. */
export function formatDiagnostics(
  diagnostics: Diagnostic[],
  { all, fixes = false, colour = false }: ReportOptions = {},
): string {
  const style = styler(colour);
  const lister = all === undefined ? '"offprint check --all"' : '--all';
  const lines: string[] = [];
  for (const group of groupBy(ordered(diagnostics), (each) => each.code).values()) {
    const [{ severity, remedy }] = group as [Diagnostic];
    const shown = all || group.length <= EXAMPLES[severity] + 1 ? group : examplesOf(group, EXAMPLES[severity]);
    lines.push(formatHeading(group, style, { named: fixes }));
    for (const each of shown) {
      lines.push(`  ${formatCase(each, style, { named: fixes })}`);
      if (fixes) lines.push(...formatFix(each, style));
    }
    if (shown.length < group.length)
      lines.push(`  … and ${numeral(group.length - shown.length)} more, which ${lister} lists.`);
    lines.push(`  ${remedy}`, '');
  }
  return lines.map((line) => `${line}\n`).join('');
}

export function formatAccounts({ records, published, merged, hidden, excluded, parents, reported }: Accounts): string {
  const parts = [
    `${numeral(published)} published`,
    `${numeral(merged)} merged`,
    `${numeral(hidden)} hidden`,
    ...(excluded > 0 ? [`${numeral(excluded)} excluded`] : []),
    `${numeral(reported)} reported`,
  ];
  return `${plural(records, 'record')}: ${[...parts, ...(parents > 0 ? [plural(parents, 'crossref parent')] : [])].join(', ')}.`;
}

export function countOf(diagnostics: Diagnostic[], severity: Severity): number {
  return ordered(diagnostics.filter((each) => each.severity === severity)).length;
}
