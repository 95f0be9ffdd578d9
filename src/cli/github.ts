import { join } from 'node:path';
import { groupBy } from '../support/collections.ts';
import { type Diagnostic, headingOf } from '../support/diagnostic.ts';
import { pathFrom } from '../support/paths.ts';

const COMMANDS = { error: 'error', warning: 'warning', advice: 'notice' };
/** GitHub shows only ten annotations of each level for a step. */
const OF_EACH_KIND = 10;

const escapeData = (text: string): string => text.replace(/[%\r\n]/g, encodeURIComponent);
const escapeProperty = (text: string): string => escapeData(text).replace(/[:,]/g, encodeURIComponent);

/** The workflow commands that make GitHub Actions show diagnostics at their file and line. */
export function githubAnnotations(diagnostics: Diagnostic[], root: string): string {
  const workspace = process.env.GITHUB_WORKSPACE ?? process.cwd();
  return [...groupBy(diagnostics, ({ code }) => code).values()]
    .flatMap((group) => group.slice(0, OF_EACH_KIND))
    .map(({ severity, code, file, line, message, remedy }) => {
      const path = pathFrom(workspace, join(root, file));
      const properties = [
        `file=${escapeProperty(path)}`,
        line && `line=${line}`,
        `title=${escapeProperty(headingOf(code))}`,
      ].filter(Boolean);
      return `::${COMMANDS[severity]} ${properties.join(',')}::${escapeData(`${message} ${remedy}`)}\n`;
    })
    .join('');
}
