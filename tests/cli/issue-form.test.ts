import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { entry, mustRun, OFFPRINT, offprint, run, writeFiles } from '../helpers/command.ts';
import { folderWith } from '../helpers/scratch.ts';

/** Records what it is asked, and knows one collaborator. */
const GH = `#!/bin/sh
echo "$*" >> "$RUNNER_TEMP/gh.log"
[ "$1" != api ] || [ "$3" = repos/lab/site/collaborators/nell ]
`;
const HOSTILE = 'Knots $(touch ran) `touch ran` "; touch ran; @everyone';

/** Runs the workflow's own scripts as GitHub would, in a new site with a remote on disk. */
async function submit(pasted: string, author = 'nell') {
  const temp = folderWith({ 'bin/gh': GH, output: '' });
  const [site, origin] = [join(temp, 'site'), join(temp, 'origin.git')];
  await offprint('init', site, '--issue-form');
  const read = (path) => parse(readFileSync(join(site, '.github', path), 'utf8'));
  const [{ jobs }, form] = [read('workflows/add-paper.yml'), read('ISSUE_TEMPLATE/add-paper.yml')];
  const body = `### ${form.body[0].attributes.label}\n\n\`\`\`text\n${pasted}\n\`\`\``;
  writeFiles(temp, {
    'event.json': JSON.stringify({ issue: { body } }),
    'site/node_modules/.bin/offprint': `#!/bin/sh\nexec "${OFFPRINT.join('" "')}" "$@"\n`,
  });
  for (const program of ['bin/gh', 'site/node_modules/.bin/offprint']) chmodSync(join(temp, program), 0o755);
  const git = (...args) =>
    mustRun(['git', '-c', 'user.name=A', '-c', 'user.email=a@example.org', ...args], { cwd: site });
  for (const args of [['init', '--bare', origin], ['init'], ['add', '.'], ['commit', '-m', 'Start']])
    await git(...args);
  await git('remote', 'add', 'origin', origin);

  const env = {
    PATH: join(temp, 'bin') + delimiter + process.env.PATH,
    RUNNER_TEMP: temp,
    GITHUB_EVENT_PATH: join(temp, 'event.json'),
    GITHUB_OUTPUT: join(temp, 'output'),
    GITHUB_REPOSITORY: 'lab/site',
    GITHUB_REF_NAME: 'main',
    AUTHOR: author,
    ISSUE: '7',
  };
  const textOf = (name) => (existsSync(join(temp, name)) ? readFileSync(join(temp, name), 'utf8') : '');
  const scriptsOf = ({ steps }) => steps.filter((step) => step.name).map((step) => step.run);
  const results = [];
  const runJob = async (job) => {
    for (const script of scriptsOf(job))
      results.push(await run(['bash', '-eo', 'pipefail', '-c', script], { cwd: site, env }));
  };
  await runJob(jobs.permit);
  if (textOf('output') === 'collaborator=true\n') await runJob(jobs.add);
  const pushed = await run(['git', '--git-dir', origin, 'show', 'add-paper-7']);
  return { jobs, body, site, results, pushed: pushed.stdout, gh: textOf('gh.log'), message: textOf('body.md') };
}

test('pasted BibTeX becomes a pull request that says what it adds, and stays text in every step', async () => {
  const { jobs, body, site, results, pushed, gh, message } = await submit(entry('knots', HOSTILE));
  expect(jobs.permit.if).toContain(`startsWith(github.event.issue.body, '${body.split('\n')[0]}')`);
  expect(JSON.stringify([jobs.permit.steps, jobs.add])).not.toMatch(/event\.issue\.(?:body|title)/);
  expect(results.map(({ status }) => status)).toEqual([0, 0, 0]);
  expect(results.map(({ stdout, stderr }) => stdout + stderr).join()).not.toContain('Knots');
  expect(pushed).toContain(`+@article{knots, title = {${HOSTILE}}`);
  expect(gh).toContain('pr create --head add-paper-7 --base main');
  expect(message).toMatch(/^ {4}Added: Knots.*\n(?: {4}.*\n)+\nCloses #7\.\n$/);
  expect(existsSync(join(site, 'ran'))).toBe(false);
});

test('text that is no paper gets the reason as a comment, and no pull request', async () => {
  const { results, pushed, gh, message } = await submit('Please add my new paper');
  expect([results[1].status, pushed]).toEqual([1, '']);
  expect(gh).toContain('issue comment 7');
  expect(message).toContain('    Cannot add the pasted text:');
});

test('a stranger starts nothing', async () => {
  const { jobs, results } = await submit(entry('knots', 'Knots'), 'stranger');
  expect(results).toHaveLength(1);
  expect(jobs.add).toMatchObject({ needs: 'permit', if: "${{ needs.permit.outputs.collaborator == 'true' }}" });
});
