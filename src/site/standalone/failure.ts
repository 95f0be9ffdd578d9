import { relative, sep } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { isInside } from '../../project/local-files.ts';
import { diagnose, Refusal } from '../../support/diagnostic.ts';
import { messageOf } from '../../support/phrases.ts';

/** What Vite knows of a file that it could not compile. */
interface CompileError {
  message: string;
  id?: string;
  loc?: { line: number };
  /** Set where the line is that of compiled code. */
  exporter?: string;
}

/**
 * Turns a mistake in the maintainer's MDX or components into a message that names the file. Any other error keeps its
 * stack trace. `renderedBody` is the MDX file of the page that was being rendered, if any.
 */
export function explainFailure(error: unknown, root: string, renderedBody: string | undefined): unknown {
  const { errors = [] } = error as { errors?: CompileError[] };
  const mistakes = errors.flatMap(({ message, id, loc, exporter }) => {
    if (!id || !isInside(root, id) || id.includes('node_modules')) return [];
    const [summary = ''] = stripVTControlCharacters(message)
      .replace(/^(?:\d+:\d+:|\[\w+\]) /, '')
      .split('\n');
    return diagnose(
      'invalid-setting',
      { file: relative(root, id).replaceAll(sep, '/'), line: exporter ? undefined : loc?.line },
      summary,
    );
  });
  if (renderedBody) {
    const hint = error instanceof ReferenceError ? '. In MDX, braces hold code: write \\{ for a brace.' : '';
    mistakes.push(diagnose('invalid-setting', { file: renderedBody }, messageOf(error) + hint));
  }
  return mistakes.length > 0 ? new Refusal('Nothing was built. Any earlier build is as it was.', mistakes) : error;
}
