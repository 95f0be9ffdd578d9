import { mapValues } from 'es-toolkit/object';
import { listAt, textAt } from '../../../formats/syntax/data.ts';
import { anyOf } from '../../../support/patterns.ts';
import type { JekyllSite } from '../../jekyll/site.ts';
import { asData, type Data } from '../../reading/entries.ts';
import { addressOf } from './includes.ts';

const GROUP_OF_MEMBERS = anyOf(
  /\{%(?=[^%]*(?:members?\b|alum))[^%]*\bgroup\b/,
  /(?:member|page|include)\.group\b/,
  // A filter may be put together first.
  /\{%-? *(?:assign[^%]*|capture[^%]*%\}[^{]*)\bgroup\b/,
);

/** A role and a kind of link are keys of types.yaml, which spells them out. */
export function completeMembers(site: JekyllSite): void {
  for (const member of ['members', 'data.alumni'].flatMap((list) => listAt(site.variables, list)).map(asData)) {
    const role = textAt(member, 'role');
    member.position =
      textAt(member, 'description') ??
      textAt(site.variables, `data.types.${role}.description`, `data.types.${role}.text`, `data.roles.${role}.text`) ??
      role;
    member.links &&= addressesIn(member.links, site);
  }
}

export const addressesIn = (links: unknown, site: JekyllSite): Data =>
  mapValues(asData(links), (link, type) => (typeof link === 'string' ? addressOf(type, link, site) : link));

/** Labs copy it from the sample's member. It says nothing, unless some list goes by it. */
export function dropUnreadGroups({ documents, templates, variables }: JekyllSite): void {
  const texts = [...templates.values(), ...documents.flatMap(({ file, body }) => (file === 'testbed.md' ? [] : body))];
  if (texts.some((text) => GROUP_OF_MEMBERS.test(text))) return;
  for (const member of listAt(variables, 'members')) delete asData(member).group;
}
