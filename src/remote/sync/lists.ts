import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Member } from '../../catalog/declarations.ts';
import { isInGroup, wasMemberIn, yearOf } from '../../catalog/model.ts';
import { readSources } from '../../formats/read-sources.ts';
import type { SourceRecord } from '../../formats/record.ts';
import { readSourceFiles } from '../../project/files.ts';
import { LIMITS } from '../../support/limits.ts';
import { plural } from '../../support/phrases.ts';
import type { Client } from '../http/client.ts';
import { type Service, ServiceError, SERVICES } from '../http/services.ts';
import type { FetchedList } from '../services/answers.ts';
import { fetchDblpList } from '../services/dblp.ts';
import { fetchOpenalexList } from '../services/openalex.ts';
import { fetchOrcidList } from '../services/orcid.ts';
import { listPath } from './paths.ts';
import type { Plan } from './plan.ts';

const KINDS = [
  { field: 'orcid', extension: 'json', fetch: fetchOrcidList },
  { field: 'openalex', extension: 'json', fetch: fetchOpenalexList },
  { field: 'dblp', extension: 'bib', fetch: fetchDblpList },
] as const;

/** One member's works at one service. */
export interface MemberList {
  member: Member;
  service: Service;
  id: string;
  path: string;
  fetch: (client: Client, id: string) => Promise<FetchedList | undefined>;
}

export function listsOf(members: Member[]): MemberList[] {
  return members
    .filter((member) => isInGroup({ member }))
    .flatMap((member) =>
      KINDS.flatMap(({ field, extension, fetch }) => {
        const id = member[field];
        const path = listPath(member.slug, `${field}.${extension}`);
        return id ? [{ member, service: SERVICES[field], id, path, fetch }] : [];
      }),
    );
}

/** Plans the list's file, and says in a few words what the service had. */
export async function refreshList(list: MemberList, client: Client, plan: Plan): Promise<string> {
  const { member, service, id, path } = list;
  const fetched = await list.fetch(client, id);
  if (!fetched) throw new ServiceError(service, `does not know ${id}`, `Check it in ${member.file}.`);
  const location = join(plan.root, path);
  const isSaved = existsSync(location);

  const readable = fetched.entries.flatMap((entry) => {
    const [record] = recordsOf(entry);
    return record?.facts.title ? [{ entry, record }] : [];
  });
  if (readable.length === 0 && isSaved)
    throw new ServiceError(service, 'now lists no works', `If that is right, delete ${path}.`);
  const kept = readable.filter(({ record }) => isWithinYears(member, yearOf(record)));

  const text = fetched.join(kept.map(({ entry }) => entry));
  if (Buffer.byteLength(text) > LIMITS.fileBytes)
    throw new ServiceError(service, `sent more than ${LIMITS.fileBytes / 1e6} MB of works, which is the limit`);
  const [saved] = readSourceFiles([{ path, location }], []);
  if (kept.length === 0) {
    if (isSaved) plan.deletions.add(path);
  } else if (!saved || meaningOf(saved.text) !== meaningOf(text)) plan.writes.set(path, text);

  // These stay in the file, where each build counts them and a correction can still publish one.
  const others = kept.filter(({ record }) => record.notAPaper).length;
  return describeCounts(kept.length - others, {
    'peer reviews or the like': others,
    'outside their years': readable.length - kept.length,
    'untitled or unreadable': fetched.entries.length - readable.length,
  });
}

function describeCounts(kept: number, leftOut: Record<string, number>): string {
  const reasons = Object.entries(leftOut).flatMap(([reason, count]) => (count > 0 ? [`${count} ${reason}`] : []));
  return plural(kept, 'work') + (reasons.length > 0 ? ` (left out: ${reasons.join(', ')})` : '');
}

/** An undated work cannot be shown to lie within any bound. */
function isWithinYears(member: Member, year: number | undefined): boolean {
  return year === undefined ? member.from === undefined && member.to === undefined : wasMemberIn(year, member);
}

function recordsOf(text: string): SourceRecord[] {
  return readSources([{ path: 'list', text }]).records;
}

/** What a build takes from a list. Timestamps, counts and order can change without changing this. */
function meaningOf(text: string): string {
  return recordsOf(text)
    .map(({ source, facts, notAPaper }) => JSON.stringify([source.key, notAPaper, { ...facts, citations: undefined }]))
    .sort()
    .join('\n');
}
