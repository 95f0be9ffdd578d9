import { markdownToMdast, type MdastNode, mdxToMdast } from 'satteri';
import type { Work } from '../catalog/model.ts';
import { mathFromTex } from '../text/math.ts';
import { tidyText } from '../text/rich-text.ts';

/** What a body says and points to, for search, feeds and links back. */
export interface Outline {
  text: string;
  links: string[];
  cited: Work[];
}

const BLOCKS = new Set(['paragraph', 'heading', 'tableCell', 'break']);

/** The body must be free of mistakes. */
export function outlineOf(file: string, source: string, cite: (name: string) => Work | undefined): Outline {
  const outline: Outline = { text: '', links: [], cited: [] };
  const visit = (node: MdastNode): void => {
    const attributes = 'attributes' in node && Array.isArray(node.attributes) ? node.attributes : [];
    const attribute = (name: string): string | undefined =>
      attributes.flatMap((each) =>
        'name' in each && each.name === name && typeof each.value === 'string' ? each.value : [],
      )[0];
    const children = 'children' in node ? (node.children as MdastNode[]) : [];
    const work = 'name' in node && node.name === 'Cite' ? cite(attribute('paper') ?? '') : undefined;
    const link = node.type === 'link' || node.type === 'definition' ? node.url : attribute('href');

    // A footnote's number would run into the word before it.
    if (link?.startsWith('#user-content-fn')) return;
    if (work) outline.cited.push(work);
    if (work && children.length === 0) outline.text += `“${work.title}”`;
    if ('name' in node && node.name === 'Formula') outline.text += mathFromTex(attribute('tex') ?? '')?.plain ?? '';
    if (link) outline.links.push(link);
    if (node.type === 'text' || node.type === 'inlineCode') outline.text += node.value;
    // Two lines with no full stop between them would read as one.
    if (node.type === 'paragraph') outline.text = outline.text.replace(/(?<=[\p{L}\d]) $/u, ' · ');
    children.forEach(visit);
    // It would run into the sentence below it.
    if (node.type === 'heading' && /[\p{L}\d]$/u.test(outline.text)) outline.text += ':';
    if (BLOCKS.has(node.type)) outline.text += ' ';
  };
  visit((file.endsWith('.md') ? markdownToMdast : mdxToMdast)(source));
  return { ...outline, text: tidyText(outline.text) };
}
