import { mapValues } from 'es-toolkit/object';
import { listAt, textAt } from '../../../formats/syntax/data.ts';
import { unique } from '../../../support/collections.ts';
import type { JekyllSite } from '../../jekyll/site.ts';
import { asData, type Data } from '../../reading/entries.ts';
import { withoutHidden } from '../../reading/hidden.ts';
import { addressOf, bodiesOfOwnPages } from './includes.ts';

const LIST_OF_OTHERS = /\{%-?\s*include list\.html[^%]*data=["'](?!members)[^%]*/g;
/** In a tag, or in the text of a filter. */
const READS_GROUP = /\{[{%][^%}]*\bgroup\b|\bgroup *(?:[=!][=~]|:)/;

const PRINTED_POSITION = /\{\{-? *(?:page|member)\.position\b/;

/** A role and a kind of link are keys of types.yaml, which spells them out. */
export function completeMembers(site: JekyllSite): void {
  const printsPosition = [...site.templates.values()].some((text) => PRINTED_POSITION.test(withoutHidden(text)));
  const fields = [...(printsPosition ? ['position'] : []), 'description'];
  const ownLists = unique(site.documents.map(({ list }) => list)).filter((list) => list.includes('members'));
  for (const member of [...ownLists, 'data.alumni'].flatMap((list) => listAt(site.variables, list)).map(asData)) {
    const role = textAt(member, 'role');
    member.position =
      textAt(member, ...fields) ??
      textAt(site.variables, `data.types.${role}.description`, `data.types.${role}.text`, `data.roles.${role}.text`) ??
      role;
    member.links &&= addressesIn(member.links, site);
    // Its page has a button that dials it.
    const phone = textAt(member, 'links.phone');
    if (phone) asData(member.links).phone = { link: `tel:${phone}` };
  }
}

export const addressesIn = (links: unknown, site: JekyllSite): Data =>
  mapValues(asData(links), (link, type) => (typeof link === 'string' ? addressOf(type, link, site) : link));

/** Labs copy it from the sample's member. It says nothing, unless some list goes by it. */
export function dropUnreadGroups(site: JekyllSite): void {
  const texts = [...site.templates.values(), ...bodiesOfOwnPages(site)];
  if (texts.some((text) => READS_GROUP.test(text.replace(LIST_OF_OTHERS, '')))) return;
  for (const member of listAt(site.variables, 'members')) delete asData(member).group;
}
