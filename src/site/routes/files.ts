import type { APIRoute, GetStaticPaths } from 'astro';
import { inWorker } from 'virtual:offprint/workers';
import { digest } from '../../support/digest.ts';
import { site } from '../collections/current.ts';
import { fileResponse } from '../files/content-type.ts';
import { contentsOf } from '../files/contents.ts';
import type { FileEntry } from '../files/file-entry.ts';
import { filesOf } from './site-map.ts';
import { paramsOf, planned } from './static-paths.ts';

export const getStaticPaths: GetStaticPaths = (options) =>
  filesOf(site).map((file) => {
    // A host serves index.html for its folder. `dev` has to be told to.
    const path = import.meta.env.DEV ? file.path.replace(/index\.html$/, '') : file.path;
    const text = import.meta.env.PROD && 'contents' in file ? file.contents() : undefined;
    const cacheKey = text && digest(text);
    if (cacheKey) planned.set(cacheKey, { text });
    return { params: paramsOf(path, options), props: { file, text }, cacheKey };
  });

export const GET: APIRoute<{ file: FileEntry; text?: string }> = async ({ props: { file, text } }) =>
  fileResponse(file.path, text ?? (await contentsOf(file, (picture) => inWorker('resizePicture', picture))));
