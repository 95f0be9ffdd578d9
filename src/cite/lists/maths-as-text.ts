import type { Element } from 'domhandler';
import { textContent } from 'domutils';
import { childrenNamed, parseMarkup } from '../../text/markup.ts';
import { mathmlToPlain } from '../../text/math.ts';
import type { Inline, RichText } from '../../text/rich-text.ts';

/** For formats that have no maths: a formula becomes a line of text, with its italics and its scripts. */
export function mathsAsText(text: RichText): RichText {
  return text.flatMap((node): RichText => {
    if (typeof node === 'string' || node.kind === 'break') return [node];
    if (node.kind === 'math') return childrenNamed(parseMarkup(node.mathml)).flatMap(textOf);
    return [{ ...node, children: mathsAsText(node.children) }];
  });
}

const SCRIPTS: Record<string, ('sub' | 'sup')[]> = { msub: ['sub'], msup: ['sup'], msubsup: ['sub', 'sup'] };

function textOf(element: Element): RichText {
  const { name, attribs } = element;
  const parts = (): RichText[] => childrenNamed(element).map(textOf);
  const scripts = SCRIPTS[name];
  if (scripts) {
    const [base = [], ...raised] = parts();
    return [...base, ...scripts.map((kind, at): Inline => ({ kind, children: raised[at] ?? [] }))];
  }
  if (['math', 'mrow', 'mstyle', 'mpadded'].includes(name)) return parts().flat();
  if (name === 'mtext') return [textContent(element)];
  if (name === 'mspace') return parseFloat(attribs.width ?? '') > 0 ? [' '] : [];
  const plain = mathmlToPlain([element]);
  const isVariable = name === 'mi' && /^[a-zA-Zα-ω]$/.test(textContent(element)) && !attribs.mathvariant;
  return [isVariable ? { kind: 'italic', children: [plain] } : plain];
}
