import { assertWithin, InputError, LIMITS } from '../../support/limits.ts';
import { argumentAt, groupAt } from './groups.ts';

export interface Macro {
  arity: number;
  body: string;
}

export type Macros = ReadonlyMap<string, Macro>;

/** Commands of common packages, in plain LaTeX, so that a copied entry needs none of them. */
export const PACKAGE_MACROS: Macros = new Map(
  Object.entries({
    enquote: "``#1''",
    mkbibquote: "``#1''",
    mkbibemph: '\\emph{#1}',
    mkbibitalic: '\\textit{#1}',
    mkbibbold: '\\textbf{#1}',
    ensuremath: '$#1$',
    text: '\\textrm{#1}',
    textcolor: '{#2}',
    texorpdfstring: '#1',
    path: '\\url{#1}',
    doi: '\\url{https://doi.org/#1}',
    cite: '[#1]',
    citep: '[#1]',
    citet: '[#1]',
    euro: '\\texteuro{}',
    BibTeX: '{BibTeX}',
    xspace: '',
  }).map(([name, body]) => [name, { body, arity: Number(/#(\d)/.exec(body)?.[1] ?? 0) }]),
);

const NEW_COMMAND =
  /\\(?:(?:new|renew|provide)command|DeclareRobustCommand)\*?\s*\{?\\([a-zA-Z]+)\}?\s*(?:\[(\d)\]\s*)?/;
const DEF = /\\g?def\s*\\([a-zA-Z]+)((?:#\d)*)\s*/;
const DEFINITION = new RegExp(`(?:${NEW_COMMAND.source}|${DEF.source})(?=\\{)`, 'g');

/** The macros that a `@preamble` defines. */
export function definitionsIn(preamble: string): [string, Macro][] {
  return Array.from(
    preamble.matchAll(DEFINITION),
    ({ 0: head, 1: name, 2: arity, 3: defName = '', 4: parameters = '', index }) => [
      name ?? defName,
      { arity: arity ? Number(arity) : parameters.length / 2, body: groupAt(preamble, index + head.length).text },
    ],
  );
}

export function expandMacros(source: string, macros: Macros): string {
  const command = /\\([a-zA-Z]+)|\\./gs;
  let [text, expansions] = [source, 0];
  for (let match = command.exec(text); match; match = command.exec(text)) {
    const macro = macros.get(match[1] ?? '');
    if (!macro) continue;
    if (++expansions > LIMITS.expansions) {
      const suspicion = `at ${match[0]}, which may be defined by itself`;
      throw new InputError(`its macros are still expanding after ${LIMITS.expansions} steps, ${suspicion}`);
    }
    let end = command.lastIndex;
    const values = Array.from({ length: macro.arity }, () => {
      const argument = argumentAt(text, end);
      end = argument.end;
      return argument.text;
    });
    let length = text.length;
    const body = macro.body.replace(/#(\d)/g, (_, position: string) => {
      const value = values[Number(position) - 1] ?? '';
      assertWithin((length += value.length), LIMITS.fieldLength, 'characters in a field once macros are expanded');
      return value;
    });
    text = text.slice(0, match.index) + body + text.slice(end);
    assertWithin(text.length, LIMITS.fieldLength, 'characters in a field once macros are expanded');
    command.lastIndex = match.index;
  }
  return text;
}
