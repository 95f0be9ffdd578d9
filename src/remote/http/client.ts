import { decodeText } from '../../project/files.ts';
import { compact } from '../../support/collections.ts';
import { LIMITS } from '../../support/limits.ts';
import { type Bounds, download } from './download.ts';
import { type Clock, Pacer, requestedPauseMs, SYSTEM_CLOCK } from './pacer.ts';
import { type Route, routeOf } from './proxy.ts';
import { addressOf, type Environment, type Service, ServiceError } from './services.ts';

const BOUNDS: Bounds = { timeoutMs: 60_000, maxBytes: LIMITS.fileBytes };
const ATTEMPTS = 4;
const FIRST_BACKOFF_MS = 1000;
const LONGEST_PAUSE_MS = 120_000;
/** One record can trip a healthy service. This many failed requests in a row mean that it is down. */
const FAILURES_OF_AN_OUTAGE = 3;

export interface ClientOptions {
  environment: Environment;
  /** The maintainer's e-mail address. */
  contact?: string;
  /** Told why the next attempt has to wait. */
  onRetry?: (message: string) => void;
  clock?: Clock;
  bounds?: Partial<Bounds>;
}

export interface Answer {
  status: number;
  contentType: string;
  /** Empty unless the status is a success. */
  text: string;
}

/** Asks services politely and within bounds. Callers await each request before they make the next. */
export class Client {
  private readonly options: ClientOptions;
  private readonly clock: Clock;
  private readonly pacer: Pacer;
  private readonly route: Route;
  private readonly failuresInARow = new Map<Service, number>();
  private readonly abandoned = new Map<Service, ServiceError>();

  constructor(options: ClientOptions) {
    this.options = options;
    this.clock = options.clock ?? SYSTEM_CLOCK;
    this.pacer = new Pacer(this.clock);
    this.route = routeOf(options.environment);
  }

  /** Retries what may pass, and leaves the meaning of any other status to the caller. */
  async get(service: Service, path: string, query: Record<string, string> = {}): Promise<Answer> {
    const earlier = this.abandoned.get(service);
    if (earlier) throw earlier;
    const url = this.urlOf(service, path, query);
    const bounds = { ...BOUNDS, ...this.options.bounds };

    for (let attempt = 1; ; attempt++) {
      await this.pacer.waitFor(service);
      const result = await download(url, service.accept, this.route, bounds);
      const requestedMs = result.kind === 'answer' ? requestedPauseMs(result.headers, this.clock.now()) : 0;
      this.pacer.pause(service, Math.min(requestedMs, LONGEST_PAUSE_MS));

      if (result.kind === 'oversize') throw new ServiceError(service, result.predicate);
      if (result.kind === 'answer' && !mayPass(result.status)) {
        this.failuresInARow.delete(service);
        return {
          status: result.status,
          contentType: result.headers.get('content-type') ?? '',
          text: decodeText(result.bytes),
        };
      }
      if (requestedMs > LONGEST_PAUSE_MS)
        throw this.abandon(service, `asks not to be called for ${Math.ceil(requestedMs / 60_000)} minutes`);

      const predicate = result.kind === 'answer' ? `answered with status ${result.status}` : result.predicate;
      if (attempt === ATTEMPTS) {
        const isOverQuota = result.kind === 'answer' && result.status === 429;
        throw isOverQuota
          ? this.abandon(service, 'says that it has had too many requests')
          : this.fail(service, predicate);
      }
      const pauseMs = Math.max(requestedMs, service.pauseMs, FIRST_BACKOFF_MS * 2 ** (attempt - 1));
      this.pacer.pause(service, pauseMs);
      this.options.onRetry?.(`${service.label} ${predicate}. Trying again in ${Math.ceil(pauseMs / 1000)} s.`);
    }
  }

  /** Takes a refusal at its word: every later request to the service fails alike, without being sent. */
  abandon(service: Service, predicate: string, Kind = ServiceError): ServiceError {
    const error = new Kind(service, predicate, service.remedy);
    this.abandoned.set(service, error);
    return error;
  }

  private fail(service: Service, predicate: string): ServiceError {
    const error = new ServiceError(service, predicate);
    const failures = (this.failuresInARow.get(service) ?? 0) + 1;
    this.failuresInARow.set(service, failures);
    if (failures === FAILURES_OF_AN_OUTAGE) this.abandoned.set(service, error);
    return error;
  }

  private urlOf(service: Service, path: string, query: Record<string, string>): URL {
    const { environment, contact } = this.options;
    const url = new URL(addressOf(service, environment) + path);
    const identity = compact({
      mailto: service.takesContact ? contact : undefined,
      api_key: (service.keyVariable && environment[service.keyVariable]?.trim()) || undefined,
    });
    url.search = new URLSearchParams({ ...query, ...(identity as Record<string, string>) }).toString();
    return url;
  }
}

function mayPass(status: number): boolean {
  return status === 408 || status === 429 || status >= 500;
}
