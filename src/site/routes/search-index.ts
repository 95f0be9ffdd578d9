import type { APIRoute, GetStaticPaths } from 'astro';
import { inWorker } from 'virtual:offprint/workers';
import { editionOf } from '../../search/edition.ts';
import { site } from '../collections/current.ts';
import { fileResponse } from '../files/content-type.ts';
import { paramsOf } from './static-paths.ts';

export const getStaticPaths: GetStaticPaths = async (options) => {
  const files = await inWorker('indexSearch', editionOf(site));
  return Array.from(files, ([path, bytes]) => ({ params: paramsOf(path, options), props: { path, bytes } }));
};

export const GET: APIRoute<{ path: string; bytes: Uint8Array }> = ({ props }) => fileResponse(props.path, props.bytes);
