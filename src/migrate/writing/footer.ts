import { uniqBy } from 'es-toolkit/array';
import { isEmpty } from 'es-toolkit/compat';
import { omitBy } from 'es-toolkit/object';
import { unique } from '../../support/collections.ts';
import type { Footer, MenuItem } from '../model.ts';
import { linksIn } from '../reading/html.ts';
import { labelOfAddress } from '../things/profiles.ts';
import { targetOf, toLinkedText } from './linked-text.ts';
import type { Links } from './links.ts';

/** The footer of site.yaml. It repeats no link of the menu. */
export function footerSettings(footer: Footer, menu: MenuItem[], links: Links): Record<string, unknown> {
  const inNotes = linksIn(footer.notes.flat().join('')).map(({ link }) => targetOf(link, links));
  const known = new Set(['/', ...menu.map(({ link }) => link), ...inNotes]);
  const alone = footer.links.flatMap(({ label, link }) => {
    const [target, name] = [targetOf(link, links), label || labelOfAddress(link)];
    return target && name && !known.has(target) ? { label: name, link: target } : [];
  });
  const notes = footer.notes.map((lines) => lines.map((line) => toLinkedText(line, links)).join('\n'));
  return omitBy(
    {
      notes: unique(notes),
      links: uniqBy(alone, ({ link }) =>
        link
          .toLowerCase()
          .replace(/^https?:\/\/(?:www\.)?|\/$/g, '')
          .replace(/^twitter\./, 'x.'),
      ),
    },
    isEmpty,
  );
}
