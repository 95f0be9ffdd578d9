import { formatSync } from '../../../src/remote/sync/report.ts';
import { planSync } from '../../../src/remote/sync/sync.ts';
import { test as base } from './fixtures.ts';

/** Adds `sync`, which runs one and returns its summary. */
export const test = base.extend<{ sync: () => Promise<string> }>({
  sync: ({ site, connect }, use) =>
    use(async () => {
      const outcome = await planSync(site.load(), connect(), () => undefined);
      outcome.plan.apply();
      return formatSync(outcome);
    }),
});
