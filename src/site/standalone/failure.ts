import { stripVTControlCharacters } from 'node:util';
import { type Diagnostic, diagnose, Refusal } from '../../support/diagnostic.ts';
import { isInside, pathFrom } from '../../support/paths.ts';

interface Failure {
  /** From a `Refusal` thrown in a page, which has its own copy of that class. */
  diagnostics?: Diagnostic[];
  /** From Vite, for each file that it could not compile. With an `exporter`, the line is that of compiled code. */
  errors?: { message: string; id?: string; loc?: { line: number }; exporter?: string }[];
}

/** Turns a mistake in the maintainer's MDX or components into a message. Any other error keeps its stack trace. */
export function explainFailure(error: unknown, root: string): unknown {
  const { diagnostics = [], errors = [] } = error as Failure;
  const uncompiled = errors.flatMap(({ message, id, loc, exporter }) => {
    if (!id || !isInside(root, id) || id.includes('node_modules')) return [];
    const [summary = ''] = stripVTControlCharacters(message)
      .replace(/^(?:\d+:\d+:|\[\w+\]) /, '')
      .split('\n');
    const file = pathFrom(root, id);
    return diagnose('invalid-setting', { file, line: exporter ? undefined : loc?.line }, summary);
  });
  const mistakes = [...diagnostics, ...uncompiled];
  return mistakes.length > 0 ? new Refusal('Nothing was built. Any earlier build is as it was.', mistakes) : error;
}
