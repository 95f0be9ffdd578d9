import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { parse } from 'yaml';
import { migrate } from '../../src/migrate/migrate.ts';
import { inspectSite } from '../../src/project/site.ts';
import { folderWith } from '../helpers/scratch.ts';

export const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>';

export const page = (front, body = '') => `---\n${front}\n---\n${body}`;

export const jekyll = (name, body, files = {}, front = '') => ({
  '_config.yml': 'title: Rope Lab',
  'index.md': page('title: Home', 'Welcome.'),
  [`${name}.md`]: page(`title: ${name}\n${front}`, body),
  ...files,
});
export const hugo = (files) => ({
  'hugo.yaml': 'title: Rope Lab\nmenus: { main: [{ name: Projects, url: projects }] }',
  ...files,
});
export const buttons = (links: string): string => `<div class="buttons">\n\n${links}\n\n</div>`;
export const names = ({ people }) => people.map(({ name }) => name);

/** Moves a made-up site, and checks that a build would find no fault in the result. */
export async function moved(files, prepare?) {
  const old = folderWith(files);
  prepare?.(old);
  const { generator, texts, copies, omissions } = migrate(old)!;
  const copied = Array.from(copies, ([path, location]) => [path, readFileSync(location, 'utf8')]);
  const written = Object.fromEntries([...texts, ...copied]);
  const { catalog, diagnostics } = await inspectSite(folderWith(written));
  const faults = ['invalid-setting', 'missing-file', 'dead-link', 'unused-file', 'unmatched-correction'];
  expect(diagnostics.filter(({ code }) => faults.includes(code))).toEqual([]);

  const read = (path) => {
    const [, front, body] = /^---\n([^]*?)---\n([^]*)/.exec(written[path])!;
    return { ...parse(front), body: body.trim() };
  };
  const folder = (name) =>
    Object.keys(written)
      .filter((path) => path.startsWith(`content/${name}/`) && path.endsWith('.mdx'))
      .map(read);
  return {
    generator,
    written,
    read,
    everything: JSON.stringify(written),
    works: catalog.works,
    people: folder('people'),
    news: folder('news'),
    projects: folder('projects'),
    settings: parse(written['content/site.yaml']),
    redirects: parse(written['content/redirects.yaml'] ?? '{}'),
    omissions,
  };
}

/** Moves a site whose team page lists these records. */
export const listed = async (records: string, files = {}): ReturnType<typeof moved> =>
  moved(
    jekyll('team', '{% for each in site.data.team %}{{ each }}{% endfor %}', { '_data/team.yml': records, ...files }),
  );
