import { type AnyNode, isTag, isText } from 'domhandler';
import { escape } from 'es-toolkit/string';
import { runsOf, wordSet } from '../../support/collections.ts';
import { fromHtml } from '../../text/from-html.ts';
import { escapeTex, toTex } from '../../text/tex/write.ts';
import { nodesOf } from '../reading/html.ts';

/** These carry a meaning, as in a formula or the name of a species. */
const STYLES = wordSet('sub sup i em');

interface Letter {
  letter: string;
  /** The innermost. */
  style?: string;
}

const lettersIn = (node: AnyNode, style?: string): Letter[] =>
  isText(node)
    ? node.data.split('').map((letter) => ({ letter, style }))
    : isTag(node)
      ? node.children.flatMap((child) => lettersIn(child, STYLES.has(node.name) ? node.name : style))
      : [];

/** A title as TeX, with the styles that it has in the markup that it was read from. */
export function styledTitle(title: string, markup: string): string {
  const all = nodesOf(markup)
    .flatMap((node) => lettersIn(node))
    .filter(({ letter }, at, letters) => /\S/.test(letter) || /\S/.test(letters[at - 1]?.letter ?? ''));
  const start = all
    .map(({ letter }) => letter.replace(/\s/, ' '))
    .join('')
    .indexOf(title);
  const own = start < 0 ? [] : all.slice(start, start + title.length);
  // Italics with no upright word beside them only mark the title as one.
  const isMarked = own.every(({ letter, style }) => style || !/\p{L}/u.test(letter));
  const styleOf = ({ style }: Partial<Letter> = {}): string | undefined =>
    isMarked && !style?.startsWith('su') ? undefined : style;
  if (!own.some(styleOf)) return escapeTex(title);
  const runs = runsOf(own, (each, at) => styleOf(each) !== styleOf(own[at - 1])).map((run) => {
    const [style, text] = [styleOf(run[0]), escape(run.map(({ letter }) => letter).join(''))];
    return style ? `<${style}>${text}</${style}>` : text;
  });
  return toTex(fromHtml(runs.join('')));
}
