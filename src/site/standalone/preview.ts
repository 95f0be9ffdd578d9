import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { Refusal } from '../../support/diagnostic.ts';
import { BIBLIOGRAPHY, contentTypeOf } from '../files/content-type.ts';
import { readManifest } from './manifest.ts';

export const LOOPBACK = '127.0.0.1';

/** Serves a built site under the base path that it was built for, and returns its address. */
export async function servePreview(output: string, port: number): Promise<string> {
  const base = readManifest(output)?.base;
  if (base === undefined) throw new Refusal(`There is no built site in ${output}. Run "offprint build" first.`);
  const serveFile = sirv(output, {
    dev: true,
    setHeaders: (response, path) => BIBLIOGRAPHY.test(path) && response.setHeader('Content-Type', contentTypeOf(path)),
  });
  const server = createServer((request, response) => {
    const notFound = (): void =>
      void response
        .writeHead(404, { 'Content-Type': contentTypeOf('404.html') })
        .end(readFileSync(join(output, '404.html')));
    const { url = '' } = request;
    if (url.startsWith(base))
      serveFile(Object.assign(request, { url: url.slice(base.length - 1) }), response, notFound);
    else if (url === '/' || `${url}/` === base) response.writeHead(302, { Location: base }).end();
    else notFound();
  });
  await listenFrom(server, port);
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}${base}`;
}

async function listenFrom(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    await listenFrom(server, port + 1);
  }
}
