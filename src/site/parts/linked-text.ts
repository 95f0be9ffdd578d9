import type { Addresses } from '../addresses.ts';
import type { LinkedText } from '../props.ts';

const WRITTEN_LINK = /\[([^[\]]+)\]\(((?:\/(?!\/)|https?:\/\/|mailto:)[^\s)]*)\)/;

/** A text, split at the links that are written in it as in Markdown. */
export function linkedText(text: string, addresses: Addresses): LinkedText {
  const match = WRITTEN_LINK.exec(text);
  if (!match) return [text];
  const [whole, label = '', link = ''] = match;
  const rest = linkedText(text.slice(match.index + whole.length), addresses);
  return [text.slice(0, match.index), { label, href: addresses.typed(link) }, ...rest];
}
