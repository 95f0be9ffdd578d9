import { Parser, type Quad } from 'n3';
import { addTo } from '../../support/collections.ts';
import { assertNesting } from '../../support/limits.ts';
import { messageOf } from '../../support/phrases.ts';

/** Stands for an IRI that was stripped from the text. */
const LOST = 'urn:lost:';

const localNameOf = (iri: string): string => iri.slice(Math.max(iri.lastIndexOf('#'), iri.lastIndexOf('/')) + 1);

/** A subject with its properties, by their local names. */
export class Resource {
  readonly id: string;
  readonly properties = new Map<string, (Resource | string)[]>();

  constructor(id: string) {
    this.id = id;
  }

  has(...names: string[]): boolean {
    return names.some((name) => this.properties.has(name));
  }

  resources(name: string): Resource[] {
    return (this.properties.get(name) ?? []).filter((value) => typeof value !== 'string');
  }

  /** Literals and IRIs alike. */
  texts(name: string): string[] {
    return (this.properties.get(name) ?? [])
      .map((value) => (typeof value === 'string' ? value : value.id))
      .filter((text) => !text.startsWith(LOST));
  }

  text(...names: string[]): string | undefined {
    return names.flatMap((name) => this.texts(name))[0];
  }

  localName(name: string): string | undefined {
    const iri = this.text(name);
    return iri && localNameOf(iri);
  }
}

/** Reads Turtle or N-Triples. Of a damaged text, it keeps the statements before the damage. */
export function parseTurtle(source: string): { resources: Resource[]; fault?: { line: number; message: string } } {
  const text = /@prefix [\w-]*:\s*\./.test(source) ? restoreIris(source) : source;
  const end = lastStatementEnd(text);
  try {
    const rest = text.slice(end);
    const isCutOff = /\b(?:dblp|rdfs|owl):\w|^\s*<http/.test(rest);
    const fault = isCutOff ? { line: text.trimEnd().split('\n').length, message: 'the Turtle is cut off.' } : undefined;
    return { resources: resourcesOf(new Parser({ format: 'text/turtle' }).parse(text.slice(0, end))), fault };
  } catch (error) {
    const line = Number(/line (\d+)/.exec(messageOf(error))?.[1] ?? 1);
    const before = text.split('\n', line - 1).join('\n');
    const { resources } = line > 1 && before.length < end ? parseTurtle(before) : { resources: [] };
    return {
      resources,
      fault: { line, message: `the Turtle is not valid (${messageOf(error).replace(/ on line \d+\.$/, '')}).` },
    };
  }
}

const TOKEN = /"(?:[^"\\\n]|\\.)*"(?:@[\w-]+)?|<[^\s<>]*>|\^\^|[;,[\]]|\.(?=\s|$)|(?:[^\s;,[\]".^]|\.(?=[^\s]))+/g;

/** What follows the last statement, such as a proxy's footer, is not Turtle. */
function lastStatementEnd(text: string): number {
  let [end, depth, previous] = [0, 0, ''];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    assertNesting((depth += Number(token === '[') - Number(token === ']')));
    if (token === '.' && /[:"\]>]|^\d+$/.test(previous)) end = index + 1;
    previous = token;
  }
  return end;
}

/** A proxy that took each <IRI> for an HTML tag left gaps. The grammar shows where, and a stand-in goes in each. */
function restoreIris(source: string): string {
  let lost = 0;
  const standIn = (): string => `<${LOST}${lost++}> `;
  let expected: 'subject' | 'predicate' | 'object' | 'punctuation' | 'datatype' = 'subject';
  let isPrefix = false;
  return source.replace(/(@prefix ([\w-]*):)\s*(?=\.)/g, '$1 <urn:prefix:$2#> ').replace(TOKEN, (token) => {
    const state = expected;
    if (token === '@prefix' || isPrefix) {
      isPrefix = token !== '.';
      return token;
    }
    if (token === '^^') expected = 'datatype';
    else if (token === '[' || token === ';') expected = 'predicate';
    else if (token === ',') expected = 'object';
    else if (token === '.') expected = 'subject';
    else expected = state === 'subject' || state === 'predicate' ? 'object' : 'punctuation';
    if (token === ']') expected = 'punctuation';
    const isGap = state === 'subject' || (/^[;,.\]]$/.test(token) && (state === 'object' || state === 'datatype'));
    return isGap ? standIn() + token : token;
  });
}

function resourcesOf(quads: Quad[]): Resource[] {
  const resources = new Map<string, Resource>();
  const resource = (id: string): Resource =>
    resources.get(id) ?? (resources.set(id, new Resource(id)).get(id) as Resource);
  for (const { subject, predicate, object } of quads) {
    addTo(
      resource(subject.value).properties,
      localNameOf(predicate.value),
      object.termType === 'Literal' ? object.value : resource(object.value),
    );
  }
  return [...resources.values()];
}
