import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { inspectSite } from '../../src/project/site.ts';
import { savePictures } from '../../src/remote/pictures.ts';
import { mustRun, OFFPRINT, offprint } from '../helpers/command.ts';
import { folderWith } from '../helpers/scratch.ts';
import { jekyll, page } from '../migrate/moving.ts';

const PHOTO = await sharp({ create: { width: 8, height: 8, channels: 3, background: '#468' } })
  .jpeg()
  .toBuffer();

async function listening(answer) {
  const server = createServer(answer);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

async function move(...flags) {
  const asked: string[] = [];
  const host = await listening(({ url }, response) => {
    asked.push(url);
    if (url === '/gone.png') response.writeHead(404).end();
    else response.end(url === '/wall.png' ? '<html>Sign in</html>' : PHOTO);
  });
  const old = folderWith(
    jekyll('team', '{% for each in site.data.team %}{% unless each.hide %}{{ each }}{% endunless %}{% endfor %}', {
      '_data/team.yml': JSON.stringify([
        { name: 'Nell Oduya', photo: `${host}/u/1?v=4` },
        { name: 'Ivo Varga', photo: `${host}/gone.png` },
        { name: 'Ada Birch', photo: `${host}/wall.png` },
        { name: 'Otis Pellham', photo: `${host}/secret.png`, hide: true },
      ]),
      '_config.yml': `title: Rope Lab\nlogo: ${host}/anchor.png`,
      'index.md': page('title: Home', '[Team](/team.html) {% bibliography %}'),
      '_bibliography/references.bib': `@book{k, title = {Knots}, author = {Nell Oduya}, year = 2020, preview = {${host}/knots.png}}`,
    }),
  );
  const [root, temporary] = [folderWith({}), folderWith({})];
  const env = { no_proxy: '127.0.0.1', TMPDIR: temporary };
  const { stdout } = await mustRun([...OFFPRINT, 'init', root, '--from', old, ...flags], { env });
  return {
    root,
    stdout,
    asked: asked.sort(),
    litter: readdirSync(temporary).filter((name) => name.startsWith('offprint')),
  };
}

test('a move asks no host for anything, and tells of the flag', async () => {
  const { stdout, asked } = await move();
  expect(asked).toEqual([]);
  expect(stdout).toMatch(/on another host \(5\)[^(]*with --download-pictures/);
});

test('with the flag, the pictures that were on show come, named by what they are', async () => {
  const { root, stdout, asked, litter } = await move('--download-pictures');
  expect(asked).toEqual(['/anchor.png', '/gone.png', '/knots.png', '/u/1?v=4', '/wall.png']);
  for (const file of ['logo.jpg', 'people/nell-oduya.jpg', 'papers/knots.jpg'])
    expect(readFileSync(join(root, 'content', file))).toEqual(PHOTO);
  expect(stdout).toMatch(/could not be downloaded \(2\)\n.*status 404: \S+gone.png\n.*sent no picture: \S+wall.png/);
  const { diagnostics } = await inspectSite(root);
  expect(diagnostics.filter(({ code }) => ['missing-file', 'unused-file'].includes(code))).toEqual([]);
  expect(litter).toEqual([]);
});

test('a host that does not answer is asked once', async () => {
  let asked = 0;
  const host = await listening(({ socket }) => {
    asked++;
    socket.destroy();
  });
  const { failures } = await savePictures([`${host}/a.png`, `${host}/b.png`], folderWith({}), {});
  expect([asked, failures.size]).toEqual([1, 2]);
});

test('the flag is refused with no site to move', async () => {
  const { status, stderr } = await offprint('init', folderWith({}), '--download-pictures');
  expect([status, stderr]).toEqual([1, expect.stringContaining('--from')]);
});
