import { text } from 'node:stream/consumers';
import { type Project, readProject } from '../../project/project.ts';
import { printable } from '../../project/report.ts';
import { addPaper, addPasted } from '../../remote/add/add.ts';
import { parsePasted } from '../../remote/add/pasted.ts';
import { formatAddition } from '../../remote/add/report.ts';
import type { Addition } from '../../remote/add/save.ts';
import { connect } from '../../remote/connect.ts';
import { ServiceError } from '../../remote/http/services.ts';
import { InputError } from '../../support/limits.ts';
import { printDiagnostics } from '../output.ts';

const PASTED = 'the pasted text';

export default async function add(papers: string[], { dir }: { dir: string }): Promise<void> {
  let project: Project = readProject(dir);
  const client = connect(project);
  const report = (addition: Addition): void => {
    project = addition.project;
    console.log(formatAddition(addition));
    printDiagnostics(project.catalog.diagnostics.filter(({ file }) => file === addition.saved));
  };
  const addInput = async (): Promise<void> => {
    for (const each of parsePasted(await text(process.stdin)))
      await attempt('id' in each ? each.id : PASTED, async () => report(await addPasted(project, each, client)));
  };
  for (const argument of papers) {
    if (argument === '-') await attempt(PASTED, addInput);
    else await attempt(argument, async () => report(await addPaper(project, argument, client)));
  }
}

/** One paper that cannot be added does not hold back the others. */
async function attempt(what: string, action: () => Promise<void>): Promise<void> {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof InputError || error instanceof ServiceError)) throw error;
    console.error(printable(`Cannot add ${what}: ${error.message}`));
    process.exitCode = 1;
  }
}
