import type { Catalog } from '../../catalog/model.ts';
import type { Project } from '../../project/project.ts';
import { unique } from '../../support/collections.ts';
import { Refusal } from '../../support/diagnostic.ts';
import { plural } from '../../support/phrases.ts';
import { type Changes, changesBetween, exposures } from '../changes.ts';
import type { Client } from '../http/client.ts';
import { dropStrayDetails, fillGaps, findIncomplete } from './details.ts';
import { listsOf, type MemberList, refreshList } from './lists.ts';
import { isList } from './paths.ts';
import { Plan } from './plan.ts';

const LOOKUPS_A_REPORT = 25;

export interface Sync {
  plan: Plan;
  changes: Changes;
}

/** Asks the services, and writes nothing. */
export async function planSync(project: Project, client: Client, report: (line: string) => void): Promise<Sync> {
  const plan = new Plan(project.root);
  const lists = listsOf(project.members);
  plan.notes.push(...notesOn(lists, project.catalog));
  for (const [at, list] of lists.entries()) {
    const subject = `${list.member.name} at ${list.service.label}`;
    const outcome = await plan.attempt(subject, () => refreshList(list, client, plan));
    report(`[${at + 1}/${lists.length}] ${subject}: ${outcome ?? 'failed'}`);
  }

  const incomplete = findIncomplete(plan.preview());
  if (incomplete.length > 0)
    report(`Looking up what ${plural(incomplete.length, 'paper lacks', 'papers lack')} by DOI.`);
  for (const [at, paper] of incomplete.entries()) {
    await fillGaps(paper, client, plan);
    if ((at + 1) % LOOKUPS_A_REPORT === 0) report(`[${at + 1}/${incomplete.length}] looked up`);
  }
  dropStrayDetails(plan.preview(), plan);

  const after = plan.preview();
  const [exposure] = exposures(project.catalog, after);
  if (exposure) throw new Refusal(`Nothing was written. ${exposure}`);
  return { plan, changes: changesBetween(project.catalog, after) };
}

/** The list of someone who has gone from content/people/ stays, since their papers are still the group's. */
function notesOn(lists: MemberList[], { works }: Catalog): string[] {
  const files = unique(works.flatMap(({ records }) => records.map(({ source }) => source.file)));
  const notes = files
    .filter((file) => isList(file) && !lists.some(({ path }) => path === file))
    .map((file) => `No member's identifier refreshes ${file}. Its papers stay until you delete it.`);
  if (lists.length === 0) notes.push('No member in content/people/ has an "orcid", "openalex" or "dblp" identifier.');
  return notes;
}
