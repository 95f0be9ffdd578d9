import { textAt } from '../../formats/syntax/data.ts';
import type { JekyllSite } from './site.ts';

/** The settings have fields of the same names. */
const FIELD = /(?<=(?<!\bsite)\.|\[['"])[\w-]+/g;
const BY_VARIABLE = /\b(?:page|member|person)\[[a-z]/;
const TAG = /\{[{%][^]*?[%}]\}/g;

/**
 * An item's own page shows only the fields that some template names. A template that lies in a gem, or looks fields up
 * by a variable, may name any.
 */
export function markUnusedFields({ checkout, config, documents, templates }: JekyllSite): void {
  const tags = [...templates.values(), ...documents.map(({ body }) => body)].flatMap((text) => text.match(TAG) ?? []);
  if (textAt(config, 'theme', 'remote_theme') || tags.some((tag) => BY_VARIABLE.test(tag))) return;
  const named = new Set(tags.join('').toLowerCase().match(FIELD));
  for (const entry of documents) {
    const layout = `_layouts/${textAt(entry.data, 'layout')}`;
    if (checkout.first(`${layout}.html`, `${layout}.liquid`))
      entry.unused = Object.keys(entry.data)
        .map((field) => field.toLowerCase())
        .filter((field) => !named.has(field));
  }
}
