import { BIBTEX_FILE, bibtexFile } from '../../lists/downloads.ts';
import type { Kind } from '../kind.ts';
import { asCited } from '../publications/abridged.ts';
import { paperFiles } from '../publications/kind.ts';
import { type RedirectData, redirectEntries } from './entries.ts';
import { formerAddresses } from './former-addresses.ts';

export const redirects: Kind<RedirectData> = {
  entries: redirectEntries,
  // A static host cannot redirect a download, so a former address has its own copy.
  files: (site) =>
    formerAddresses(site).flatMap(({ of, path, papers }) => {
      if (of === 'works') return paperFiles(path, papers, site);
      const cited = papers.map((paper) => asCited(paper, site));
      return bibtexFile(path + BIBTEX_FILE, cited, { isShort: of === 'people' });
    }),
};
