import { unescape } from 'node:querystring';
import type { Connect } from 'vite';
import { contentTypeOf } from '../files/content-type.ts';
import type { LiveSession } from './live-session.ts';

/** Serves under `dev` the files that a build writes after Astro's pages. */
export function liveFiles(session: LiveSession): Connect.NextHandleFunction {
  return (request, response, next) => {
    const { home } = session.site.frame;
    const [address = ''] = (request.originalUrl ?? '').split('?');
    if (!address.startsWith(home)) return next();
    const path = unescape(address.slice(home.length - 1)).replace(/\/$/, '/index.html');
    session.file(path).then((contents) => {
      if (contents === undefined) next();
      else response.writeHead(200, { 'Content-Type': contentTypeOf(path) }).end(contents);
    }, next);
  };
}
