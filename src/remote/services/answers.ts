import { readSources } from '../../formats/read-sources.ts';
import type { SourceRecord } from '../../formats/record.ts';
import { numeral } from '../../support/phrases.ts';
import type { Client } from '../http/client.ts';
import { RobotCheck, type Service, ServiceError } from '../http/services.ts';

/** A service's answer about one paper, as it came and as it reads. */
export interface FetchedPaper {
  text: string;
  record: SourceRecord;
  extension: 'json' | 'xml';
}

/** A service's list of one person's works. */
export interface FetchedList {
  /** In a fixed order. Each is a source in its own right. */
  entries: string[];
  /** Makes one file of some of them. */
  join(entries: string[]): string;
}

export const WEB_PAGE = /^\s*<(?:!doctype\s+html|html|head|body|script|!--)/i;
const MOST_WORKS = 10_000;

/** The text of a successful answer, or undefined if the service has no such thing. */
export async function fetchText(
  client: Client,
  service: Service,
  path: string,
  query?: Record<string, string>,
): Promise<string | undefined> {
  const { status, text } = await client.get(service, path, query);
  if (status === 404 || status === 410) return undefined;
  const refused = (predicate: string): ServiceError =>
    client.abandon(service, predicate, service.screensRobots ? RobotCheck : ServiceError);
  if (status === 401 || status === 403) throw refused(`refused the request with status ${status}`);
  if (status === 409) throw new ServiceError(service, 'has locked or deactivated this record');
  if (status !== 200) throw new ServiceError(service, `answered with status ${status}`);
  if (WEB_PAGE.test(text)) throw refused('sent a web page in place of data, probably a robot check');
  if (!text.trim()) throw new ServiceError(service, 'sent an empty answer');
  return text;
}

export function parseJson(service: Service, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new ServiceError(service, 'sent JSON that is cut off or not valid');
  }
}

/** The one paper in an answer, read just as a build would read it. */
export function readPaper(service: Service, text: string, extension: FetchedPaper['extension']): FetchedPaper {
  // Readers forgive damage that a maintainer could mend. A service can be asked again.
  if (extension === 'json') parseJson(service, text);
  const { records, diagnostics } = readSources([{ path: service.label, text }]);
  const [record] = records;
  const fault = diagnostics.find(({ severity }) => severity === 'error');
  if (fault && fault.code !== 'unknown-format')
    throw new ServiceError(service, 'sent an answer that cannot be used', fault.message);
  if (!record || records.length > 1) throw new ServiceError(service, 'sent something other than one paper');
  return { text, record, extension };
}

/** One entry to a line, so that a new paper is one line of a diff. */
export function jsonLines(entries: string[]): string {
  return `[\n${entries.join(',\n')}\n]\n`;
}

export function assertListSize(service: Service, works: number): void {
  if (works > MOST_WORKS)
    throw new ServiceError(service, `lists more than ${numeral(MOST_WORKS)} works, which is the limit`);
}
