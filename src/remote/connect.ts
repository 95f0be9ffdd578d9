import type { Project } from '../project/project.ts';
import { Client } from './http/client.ts';

/** The client that the commands use. */
export function connect({ settings }: Project): Client {
  return new Client({ environment: process.env, contact: settings.contact, onRetry: console.error });
}
