import { gzipSync } from 'node:zlib';
import { describe, expect } from 'vitest';
import { SERVICES } from '../../src/remote/http/services.ts';
import { test } from './support/fixtures.ts';
import { cutOff, Imitation, reply, silence } from './support/imitation.ts';

const { arxiv, crossref, dblp, openalex, orcid } = SERVICES;
const ANY = /./;

describe('pacing', () => {
  test('pauses between requests to one service, not between services', async ({ connect, clock }) => {
    const client = connect();
    for (const service of [arxiv, dblp, arxiv]) await client.get(service, 'x');
    expect(clock.pauses).toEqual([3000]);
  });

  test("slows to the rate in Crossref's headers", async ({ connect, clock, services }) => {
    services.override(ANY, reply(200, '', { 'x-rate-limit-limit': '2', 'x-rate-limit-interval': '1s' }));
    const client = connect();
    await client.get(crossref, 'x');
    await client.get(crossref, 'y');
    expect(clock.pauses).toEqual([500]);
  });
});

describe('retries', () => {
  test.for([
    ['in seconds', '30', 30_000],
    ['as a date', 'Tue, 01 Jan 2030 00:00:45 GMT', 45_000],
    ['as a date gone by', 'Mon, 01 Jan 2001 00:00:00 GMT', 1000],
    ['as nonsense', 'soon', 1000],
  ] as const)('honours Retry-After %s', async ([, header, pause], { connect, clock, services }) => {
    services.override(ANY, reply(429, '<html>Slow down</html>', { 'retry-after': header }), 1);
    const said: string[] = [];
    await connect({ onRetry: (message) => said.push(message) }).get(crossref, 'x');
    expect(clock.pauses).toEqual([pause]);
    expect(said).toEqual([`Crossref answered with status 429. Trying again in ${pause / 1000} s.`]);
  });

  test.for([
    ['a server error', reply(503), 'ORCID answered with status 503.'],
    ['a cut-off body', cutOff, 'ORCID broke off its answer.'],
    ['a redirect loop', reply(302, '', { location: '/loop' }), 'ORCID could not be reached (redirect count exceeded).'],
  ] as const)('backs off from %s, then gives up', async ([, fault, message], { connect, clock, services }) => {
    services.override(ANY, fault);
    await expect(connect().get(orcid, 'x')).rejects.toThrow(message);
    expect(clock.pauses).toEqual([1000, 2000, 4000]);
  });

  test('does not retry a mistake of its own', async ({ connect, services }) => {
    services.override(ANY, reply(400));
    expect(await connect().get(orcid, 'x')).toMatchObject({ status: 400 });
    expect(services.requests).toHaveLength(1);
  });

  test('leaves a service alone that asks for a long pause', async ({ connect, services }) => {
    services.override(/dblp/, reply(429, '', { 'retry-after': '3600' }));
    const client = connect();
    for (const path of ['x', 'y'])
      await expect(client.get(dblp, path)).rejects.toThrow('dblp asks not to be called for 60 minutes.');
    await client.get(orcid, 'z');
    expect(services.paths).toEqual(['/dblp/x', '/orcid/z']);
  });

  test('stops asking after three failed requests in a row, but not after one', async ({ connect, services }) => {
    services.override(/bad/, reply(500));
    const client = connect();
    for (const path of ['bad', 'good', 'bad', 'bad', 'bad', 'late']) await client.get(crossref, path).catch(() => {});
    expect(services.paths.filter((path) => !path.endsWith('bad'))).toEqual(['/crossref/good']);
    expect(services.requests).toHaveLength(4 * 4 + 1);
  });
});

describe('bounds', () => {
  test.for([
    ['never answers', silence],
    ['never finishes', (response) => void response.writeHead(200).write('{')],
  ] satisfies [string, typeof silence][])('times out a service that %s', async ([, fault], { connect, services }) => {
    services.override(ANY, fault);
    const client = connect({ bounds: { timeoutMs: 20 } });
    await expect(client.get(orcid, 'x')).rejects.toThrow('ORCID did not answer within 0.02 s.');
  });

  test('measures an answer after decompression', async ({ connect, services }) => {
    services.override(ANY, (response) =>
      response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(' '.repeat(2e6))),
    );
    const client = connect({ bounds: { maxBytes: 1e6 } });
    await expect(client.get(orcid, 'x')).rejects.toThrow('ORCID sent more than 1 MB, which is the limit.');
    expect(services.requests).toHaveLength(1);
  });
});

describe('addresses', () => {
  test('gives the contact and the key only to the services that take them', async ({ connect, services }) => {
    const client = connect({ contact: 'lab@example.org', environment: { OPENALEX_API_KEY: 'sesame' } });
    for (const service of [crossref, openalex, dblp]) await client.get(service, 'x');
    expect(services.requests.map(({ url }) => url.search)).toEqual([
      '?mailto=lab%40example.org',
      '?mailto=lab%40example.org&api_key=sesame',
      '',
    ]);
    expect(services.requests[0]!.headers['user-agent']).toMatch(/^Offprint\/\d/);
  });

  test('says why a service cannot be reached', async ({ connect }) => {
    const gone = await new Imitation().start();
    const client = connect({ environment: gone.environment });
    await gone.stop();
    await expect(client.get(orcid, 'x')).rejects.toThrow('ORCID could not be reached (ECONNREFUSED).');
  });

  test('keeps the key out of an error that quotes the URL', async ({ connect, services }) => {
    const environment = { OPENALEX_API_KEY: 'sesame', OFFPRINT_OPENALEX_URL: services.origin.replace('//', '//a:b@') };
    await expect(connect({ environment }).get(openalex, 'x')).rejects.toThrow(/^OpenAlex could not be reached\.$/);
  });

  test('refuses an override that is no address', async ({ connect }) => {
    const client = connect({ environment: { OFFPRINT_DBLP_URL: 'mirror' } });
    await expect(client.get(dblp, 'x')).rejects.toThrow('OFFPRINT_DBLP_URL must be a whole address');
  });
});
