import type { References } from './integration/references.ts';
import type { Page } from './model/types.ts';
import type { Site } from './site.ts';

/** What the integration hands to routes and components. */
export interface Session {
  site: Site;
  /** The paths for Astro to route. A build leaves out those that it reuses or renders in a batch. */
  paths(): string[];
  page(path: string): Page | undefined;
  reference: References;
}

/** Vite gives routes their own copy of every module, so the one parse is shared through a global. */
const SLOT = Symbol.for('offprint.session');
const slots = globalThis as { [SLOT]?: Session };

export function openSession(session: Session): void {
  slots[SLOT] = session;
}

export function currentSession(): Session {
  const session = slots[SLOT];
  if (!session) throw new Error('Add offprint() to the integrations in astro.config.mjs.');
  return session;
}
