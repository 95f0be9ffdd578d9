import { appendFileSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { AUTHOR_PAGES, suggestAuthorPages } from '../../catalog/author-pages.ts';
import type { Catalog } from '../../catalog/model.ts';
import type { Migration } from '../../migrate/migrate.ts';
import { PUBLICATIONS, readProject } from '../../project/project.ts';
import { countOf, formatAccounts, printable } from '../../project/report.ts';
import { SETTINGS_FILE } from '../../project/settings.ts';
import { Refusal } from '../../support/diagnostic.ts';
import { plural } from '../../support/phrases.ts';
import { filesToBring } from '../init/bibliography.ts';
import { formatBrought, formatOmissions, LEFT_BEHIND } from '../init/moving-report.ts';
import { addScripts, installationAdvice, readPackageJson } from '../init/package-json.ts';
import { planMove } from '../init/plan-move.ts';
import { type Extras, holdsAnything, type Outcome, scaffold, writeNew } from '../init/scaffold.ts';

const PERMISSION =
  'Commit .github/. On GitHub, in Settings > Actions > General, allow GitHub Actions to create pull requests.';

interface Options extends Extras {
  from?: string;
  downloadPictures?: boolean;
}

export default async function init(dir: string, { from, downloadPictures, ...extras }: Options): Promise<void> {
  const root = resolve(dir);
  if (downloadPictures && !from) throw new Refusal('--download-pictures needs an old site, named by --from.');
  // Whatever can be refused is read before anything is written.
  const packageJson = readPackageJson(root);
  const migration = from ? await planMove(from, root, { downloadPictures }) : undefined;
  const copies =
    migration?.copies ?? new Map((from ? filesToBring(from) : []).map(({ path, location }) => [path, location]));
  const texts = new Map(Array.from(migration?.texts ?? [], ([path, text]) => [path, Buffer.from(text)]));

  const outcomeOf = new Map<string, Outcome>();
  for (const [path, contents] of scaffold(root, extras)) {
    const outcome = writeNew(root, path, texts.get(path) ?? contents);
    outcomeOf.set(path, outcome);
    if (outcome === 'wrote') console.log(`Wrote ${path.replace(/\.gitkeep$/, '')}`);
    if (outcome === 'kept')
      console.log(`Kept your ${path}${path === '.gitignore' ? '. It should list node_modules/ and dist/.' : ''}`);
  }
  const scripts = addScripts(root, packageJson);
  if (scripts.length > 0) console.log(`Added scripts to package.json: ${scripts.join(', ')}`);

  if (from) {
    const outcomes = [...texts.keys(), ...copies.keys()].map((path) => {
      const outcome = writeNew(root, path, texts.get(path) ?? readFileSync(copies.get(path) ?? ''));
      if (outcome === 'kept') console.log(`Kept your ${printable(path)}, so the one in ${from} was not copied.`);
      return outcome;
    });
    if (!migration)
      console.log(`Copied ${plural(outcomes.filter((each) => each === 'wrote').length, 'file')} from ${from}`);
    const { catalog } = readProject(root);
    if (outcomeOf.get(SETTINGS_FILE) === 'wrote') chooseAuthorPages(root, catalog);
    reportOn(root, catalog, migration);
  }
  const next = migration
    ? 'Next, run "npx offprint dev" and look through the site beside the old one. Then check "title", "description" and "url" in content/site.yaml, and publish.'
    : firstSteps(root, outcomeOf.get(SETTINGS_FILE) === 'kept');
  const permission = (extras.syncWorkflow ?? extras.issueForm) ? PERMISSION : undefined;
  // Installing comes first: without it, npx would look for the command on a registry.
  const advice = [installationAdvice(root, packageJson), next, permission].filter((line) => line !== undefined);
  console.log(['', ...advice].join('\n'));
}

/** Only those that are still to do, since `init` also adds workflows to a site that is in use. */
function firstSteps(root: string, hasOwnSettings: boolean): string {
  const steps = [
    ...(holdsAnything(root, PUBLICATIONS) ? [] : [`put a bibliography in ${PUBLICATIONS}/`]),
    ...(hasOwnSettings ? [] : [`name the site in ${SETTINGS_FILE}`]),
  ];
  return `Next, ${steps.map((step) => `${step}, `).join('')}${steps.length > 0 ? 'and ' : ''}run "npx offprint dev".`;
}

function chooseAuthorPages(root: string, catalog: Catalog): void {
  const choice = suggestAuthorPages(catalog);
  if (choice === 'everyone') return;
  appendFileSync(join(root, SETTINGS_FILE), `# Who gets a page: ${AUTHOR_PAGES.join(', ')}.\nauthorPages: ${choice}\n`);
  console.log(
    `With ${plural(catalog.people.length, 'author')}, only members and frequent co-authors get pages. See "authorPages" in ${SETTINGS_FILE}.`,
  );
}

function reportOn(root: string, { accounts, diagnostics }: Catalog, migration: Migration | undefined): void {
  const problems = countOf(diagnostics, 'error') + countOf(diagnostics, 'warning');
  if (migration) console.log(`\n${formatBrought(migration, accounts.published)}`);
  console.log(
    formatAccounts(accounts) + (problems > 0 ? ` "npx offprint check" lists ${plural(problems, 'problem')}.` : ''),
  );
  if (!migration?.omissions.length) return;
  writeNew(root, LEFT_BEHIND, Buffer.from(`${formatOmissions(migration.omissions)}\n`));
  console.log(
    `\n${formatOmissions(migration.omissions, { isBrief: true })}\n\nAll that was left behind is in ${LEFT_BEHIND}.`,
  );
}
