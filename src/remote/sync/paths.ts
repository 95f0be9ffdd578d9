import { SYNCED } from '../../catalog/merge/ranking.ts';
import { PUBLICATIONS } from '../../project/project.ts';
import { digest } from '../../support/digest.ts';
import { slugify } from '../../text/fold.ts';

const LISTS = `${PUBLICATIONS}/${SYNCED.lists}`;
const DETAILS = `${PUBLICATIONS}/${SYNCED.details}`;

/** Named for the member, not the identifier, so that correcting a wrong identifier replaces a stranger's papers. */
export function listPath(member: string, ending: string): string {
  return `${LISTS}${member}.${ending}`;
}

/** The digest keeps apart DOIs that differ only in punctuation. */
export function detailPath(doi: string, lookup: string): string {
  return `${DETAILS}${slugify(doi)}-${digest(doi, 6)}.${lookup}.json`;
}

export function isList(path: string): boolean {
  return path.startsWith(LISTS);
}

/** Only a name that `detailPath` could have given, since sync deletes these. */
export function isDetail(path: string): boolean {
  return path.startsWith(DETAILS) && /-[\da-f]{6}\.[a-z]+\.json$/.test(path);
}
