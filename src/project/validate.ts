import { type Document, isMap, isNode, isScalar } from 'yaml';
import { z } from 'zod';
import { isObject, valueAt } from '../formats/syntax/data.ts';
import { lineFinder } from '../formats/syntax/lines.ts';
import { parseYaml, YamlError } from '../formats/syntax/yaml.ts';
import { type Diagnostic, diagnose } from '../support/diagnostic.ts';
import { InputError } from '../support/limits.ts';
import { didYouMean } from '../support/nearest.ts';
import { quote } from '../support/phrases.ts';

interface Input<Schema> {
  file: string;
  yaml: string;
  schema: Schema;
  /** Reads every scalar as text. */
  literal?: boolean;
  /** What an empty file stands for. */
  empty?: unknown;
}

/** Reads YAML against a schema. Each mistake is reported with its line, its key and the fix. */
export function validateYaml<Schema extends z.ZodType>(
  { file, yaml, schema, literal, empty = {} }: Input<Schema>,
  diagnostics: Diagnostic[],
): z.output<Schema> | undefined {
  const lineAt = lineFinder(yaml);
  const report = (offset: number, message: string): void =>
    void diagnostics.push(diagnose('invalid-setting', { file, line: lineAt(offset) }, message));
  try {
    if (yaml.includes('\uFFFD'))
      throw new YamlError('it has letters that are not valid UTF-8. Save it as UTF-8', yaml.indexOf('\uFFFD'));
    const { tree, value } = parseYaml(yaml, { literal });
    const result = schema.safeParse(value || empty, { error: wording });
    for (const issue of result.error?.issues ?? []) {
      for (const [path, message] of explain(issue, value, schema)) report(offsetOf(tree, path), message);
    }
    return result.data;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const hint = /mapping|implicit/i.test(error.message) ? ' Put quotes around a value that holds ": ".' : '';
    report(error instanceof YamlError ? error.offset : 0, `Cannot read this: ${error.message}.${hint}`);
    return undefined;
  }
}

const EXPECTED: Record<string, string> = {
  string: 'text',
  array: 'a list',
  object: 'lines of "key: value"',
  record: 'lines of "key: value"',
  number: 'a number',
  int: 'a whole number',
};

function wording(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'invalid_type') return `must be ${EXPECTED[issue.expected] ?? issue.expected}`;
  if (issue.code === 'invalid_value') return `must be one of ${issue.values.join(', ')}`;
  if (issue.code === 'too_small')
    return issue.origin === 'string' ? 'must not be empty' : `must be at least ${issue.minimum}`;
  return issue.code === 'too_big' ? `must be at most ${issue.maximum}` : undefined;
}

/** The keys that may stand at a path. */
function shapeAt(schema: unknown, path: PropertyKey[]): Record<string, z.ZodType> {
  const [step, ...rest] = path;
  if (schema instanceof z.ZodArray) return shapeAt(schema.element, rest);
  if (schema instanceof z.ZodObject)
    return step === undefined ? schema.shape : shapeAt(schema.shape[String(step)], rest);
  if (schema instanceof z.ZodUnion)
    return Object.fromEntries(schema.options.flatMap((option) => Object.entries(shapeAt(option, path))));
  if (schema instanceof z.ZodPipe) return { ...shapeAt(schema.in, path), ...shapeAt(schema.out, path) };
  return schema instanceof z.ZodType && 'innerType' in schema.def ? shapeAt(schema.def.innerType, path) : {};
}

function explain(issue: z.core.$ZodIssue, value: unknown, schema: z.ZodType): [path: PropertyKey[], message: string][] {
  if (issue.code === 'unrecognized_keys') {
    const known = Object.keys(shapeAt(schema, issue.path));
    return issue.keys.map((key) => [
      [...issue.path, key],
      `Unknown key ${quote(key)}.${didYouMean(key, known) || ` The keys are ${known.join(', ')}.`}`,
    ]);
  }
  const key = issue.path.filter((step) => typeof step === 'string').join('.');
  const given = valueAt(value, issue.path.join('.'));
  if (!key) return [[issue.path, `The file ${issue.message}.`]];
  if (given === undefined) {
    const expected = shapeAt(schema, issue.path.slice(0, -1))[String(issue.path.at(-1))]?.description;
    return [[issue.path, `"${key}" is missing. Add it, with ${expected ?? 'a value'}.`]];
  }
  const guess =
    issue.code === 'invalid_value' && typeof given === 'string' ? didYouMean(given, issue.values.map(String)) : '';
  return [[issue.path, `"${key}" is ${describe(given)}, but ${issue.message}.${guess}`]];
}

function describe(value: unknown): string {
  if (value === null || value === '') return 'empty';
  if (Array.isArray(value)) return 'a list';
  return isObject(value) ? 'a group of keys' : quote(JSON.stringify(value).replace(/^"|"$/g, ''));
}

/** Where the key at a path was typed or, if it is missing, its parent. */
function offsetOf(tree: Document, path: PropertyKey[]): number {
  const parent = tree.getIn(path.slice(0, -1), true);
  const key = isMap(parent)
    ? parent.items.find((pair) => isScalar(pair.key) && pair.key.value === path.at(-1))?.key
    : tree.getIn(path, true);
  return [key, parent].find(isNode)?.range?.[0] ?? 0;
}
