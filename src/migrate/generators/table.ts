import type { Checkout } from '../checkout.ts';
import { HUGO_CONFIG } from '../hugo/site.ts';
import { jekyllSite } from '../jekyll/jekyll.ts';
import type { Theme } from '../jekyll/theme.ts';
import type { Site } from '../reading/survey.ts';
import { academicPages } from './academicpages.ts';
import { alFolio } from './al-folio.ts';
import { allanLab } from './allan-lab.ts';
import { hugoBlox } from './hugoblox.ts';
import { plainJekyll } from './jekyll.ts';
import { labWebsite } from './lab-website/index.ts';

export interface Generator {
  name: string;
  /** Each must match some path of the checkout. */
  marks: RegExp[];
  read(checkout: Checkout): Site;
}

const jekyll = (name: string, theme: Theme, ...marks: RegExp[]): Generator => ({
  name,
  marks: [/^_config\.ya?ml$/, ...marks],
  read: (checkout) => jekyllSite(checkout, theme),
});

/** The first to match reads the site. */
const GENERATORS: Generator[] = [
  jekyll('lab-website-template', labWebsite, /^_data\/citations\.yaml$/),
  jekyll('academicpages', academicPages, /^_includes\/archive-single\.html$/, /^_data\/navigation\.yml$/),
  jekyll('Allan Lab', allanLab, /^_layouts\/(?:gridlay|homelay)\.html$/),
  jekyll('al-folio', alFolio, /^_pages\//, /^_layouts\/about\.|^_data\/(?:coauthors|socials|venues)\.yml$/),
  jekyll('Jekyll', plainJekyll, /^_(?:layouts|includes|pages|posts|data)\/|^index\./),
  { name: 'HugoBlox', marks: [HUGO_CONFIG, /^content\//], read: hugoBlox },
  // Its settings alone say little, since GitHub's chooser of themes leaves them in any repository.
  jekyll('Jekyll', plainJekyll),
];

export function generatorOf(checkout: Checkout): Generator | undefined {
  return GENERATORS.find(({ marks }) => marks.every((mark) => checkout.matching(mark).length > 0));
}
