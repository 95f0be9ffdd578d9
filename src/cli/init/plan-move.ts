import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Migration } from '../../migrate/migrate.ts';
import { Refusal } from '../../support/diagnostic.ts';
import { atExit } from '../../support/exit.ts';
import { plural } from '../../support/phrases.ts';

/** Undefined, for a bibliography or a folder of them. */
export async function planMove(
  from: string,
  root: string,
  { downloadPictures = false },
): Promise<Migration | undefined> {
  if (!statSync(from).isDirectory()) return undefined;
  const { generatorNameOf, migrate } = await import('../../migrate/migrate.ts');
  const migration = migrate(from);
  const generator = migration ? undefined : generatorNameOf(from);
  if (generator)
    console.warn(
      `This folder has the settings of a site (${generator}), but no page of it could be read. Every bibliography in it is taken, even one that the site did not list.`,
    );
  if (migration && resolve(from) === root)
    throw new Refusal(
      'The new site needs a folder of its own, so that the old one stays as it is. Run "offprint init NEW --from OLD".',
    );
  if (!downloadPictures || !migration?.remotePictures.length) return migration;

  // Only a plan tells which pictures were on show, and only their bytes what to call them in the next.
  console.log(`Downloading ${plural(migration.remotePictures.length, 'picture')}.`);
  const { savePictures } = await import('../../remote/pictures.ts');
  const folder = mkdtempSync(join(tmpdir(), 'offprint-'));
  atExit(() => rmSync(folder, { recursive: true }));
  return migrate(from, await savePictures(migration.remotePictures, folder, process.env));
}
