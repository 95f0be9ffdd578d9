import { type Document, isCollection, isMap, isSeq, parseDocument, visit } from 'yaml';
import { assertNesting, InputError } from '../../support/limits.ts';
import { messageOf } from '../../support/phrases.ts';
import { type DataDocument, isObject } from './data.ts';

const FRONT_MATTER = /^\s*---[ \t]*\n((?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/;

/** A file's front matter, padded so that its offsets and lines are the file's, and the text after it. */
export function splitFrontMatter(text: string): { yaml: string; body: string } | undefined {
  const match = FRONT_MATTER.exec(text);
  if (!match) return undefined;
  const yaml = match[1] ?? '';
  return {
    yaml: text.slice(0, text.indexOf('\n', text.indexOf('---')) + 1).replace(/-/g, ' ') + yaml,
    body: text.slice(match[0].length),
  };
}

export class YamlError extends InputError {
  readonly offset: number;

  constructor(message: string, offset: number) {
    super(message);
    this.offset = offset;
  }
}

/** With `literal`, every scalar stays text, so that "2301.10000" and "no" are read as typed. */
export function parseYaml(text: string, { literal = false } = {}): { tree: Document; value: unknown } {
  assertShallow(text);
  const tree = parseDocument(text, { schema: literal ? 'failsafe' : 'core', prettyErrors: false, logLevel: 'silent' });
  const [error] = tree.errors;
  if (error) throw new YamlError(`the YAML is not valid: ${error.message}`, error.pos[0]);
  try {
    return { tree, value: tree.toJS() };
  } catch (cause) {
    throw new YamlError(`the YAML is not valid: ${messageOf(cause)}`, 0);
  }
}

/** Checked on the text, because the parser itself recurses. */
function assertShallow(text: string): void {
  let depth = 0;
  for (const [mark] of text.matchAll(/[[\]{}]|\n(?=[\w-])/g)) {
    depth = mark === '\n' ? 0 : Math.max(0, depth + ('[{'.includes(mark) ? 1 : -1));
    assertNesting(depth);
  }
}

export function readYaml(text: string): DataDocument {
  const { tree } = parseYaml(text);
  // The page 084001 and the volume 1.10 are not the numbers that YAML makes of them.
  visit(tree, {
    Scalar(_, scalar) {
      if (typeof scalar.value === 'number' && String(scalar.value) !== scalar.source) scalar.value = scalar.source;
    },
  });
  const value: unknown = tree.toJS();
  const offsets = new WeakMap<object, number>();
  const locate = (node: unknown, data: unknown, depth: number): void => {
    if (!isCollection(node) || typeof data !== 'object' || data === null) return;
    assertNesting(depth);
    offsets.set(data, node.range?.[0] ?? 0);
    if (isSeq(node) && Array.isArray(data)) node.items.forEach((item, at) => locate(item, data[at], depth + 1));
    if (isMap(node) && isObject(data))
      for (const pair of node.items) locate(pair.value, data[String(pair.key)], depth + 1);
  };
  locate(tree.contents, value, 1);
  return { value, offsets };
}
