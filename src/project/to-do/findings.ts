import { advise } from '../../catalog/advice.ts';
import type { Catalog } from '../../catalog/model.ts';
import { type Diagnostic, Refusal } from '../../support/diagnostic.ts';
import { ordered } from '../report.ts';
import { inspectSite } from '../site.ts';
import { withoutDismissed } from './dismissed.ts';

/** All that `check` has to say of a site. */
export interface Findings {
  /** Those that are not dismissed, in order. */
  diagnostics: Diagnostic[];
  /** How many are. */
  dismissed: number;
  /** The kinds and cases that the maintainer has dismissed. */
  dismissals: string[];
  /** There is none if the site could not be read. */
  catalog?: Catalog;
}

/** Invalid settings are a finding like any other here, though they leave nothing to count. */
export async function examine(root: string): Promise<Findings> {
  try {
    const site = await inspectSite(root);
    const all = ordered([...site.diagnostics, ...advise(site.catalog)]);
    const diagnostics = withoutDismissed(all, site.dismissed);
    return {
      diagnostics,
      dismissed: all.length - diagnostics.length,
      dismissals: site.dismissed,
      catalog: site.catalog,
    };
  } catch (error) {
    if (!(error instanceof Refusal) || error.diagnostics.length === 0) throw error;
    return { diagnostics: ordered(error.diagnostics), dismissed: 0, dismissals: [] };
  }
}
