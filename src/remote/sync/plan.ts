import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Catalog } from '../../catalog/model.ts';
import { readProject } from '../../project/project.ts';
import { addTo } from '../../support/collections.ts';
import { RobotCheck, ServiceError } from '../http/services.ts';
import { saveAtomically } from '../store.ts';

/** What a sync will do. Nothing is written until all of it is known, so a dry run is the same run less `apply`. */
export class Plan {
  readonly root: string;
  readonly writes = new Map<string, string>();
  readonly deletions = new Set<string>();
  /** For each cause, what it kept from being fetched. */
  readonly failures = new Map<string, string[]>();
  /** Likewise for robot checks. These would fail every run, so they fail none. */
  readonly skips = new Map<string, string[]>();
  /** What the maintainer should know, though nothing failed. */
  readonly notes: string[] = [];

  constructor(root: string) {
    this.root = root;
  }

  /** Runs a step whose failure costs only its subject. */
  async attempt<Result>(subject: string, step: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await step();
    } catch (error) {
      if (!(error instanceof ServiceError)) throw error;
      addTo(error instanceof RobotCheck ? this.skips : this.failures, error.message, subject);
      return undefined;
    }
  }

  /** The catalog that the site would have after `apply`. */
  preview(): Catalog {
    const written = Array.from(this.writes, ([path, text]) => ({ path, text }));
    const emptied = Array.from(this.deletions, (path) => ({ path, text: '' }));
    return readProject(this.root, { pending: [...written, ...emptied] }).catalog;
  }

  apply(): void {
    for (const [path, text] of this.writes) saveAtomically(this.root, path, text);
    for (const path of this.deletions) rmSync(join(this.root, path), { force: true });
  }
}
