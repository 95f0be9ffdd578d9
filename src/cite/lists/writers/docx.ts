import {
  Document,
  ExternalHyperlink,
  type IRunOptions,
  Packer,
  Paragraph,
  type ParagraphChild,
  Tab,
  TextRun,
} from 'docx';
import type { RichText, Style } from '../../../text/rich-text.ts';
import { mathsAsText } from '../maths-as-text.ts';
import { countsUp, type ListedReference, type ReferenceList } from '../reference-list.ts';

// Lengths are in twentieths of a point, and sizes of type in halves.
const INDENT = { left: 620, hanging: 620 };
const HEADING = { bold: true, color: '000000' };
const STYLES = {
  default: {
    document: { run: { font: 'Times New Roman', size: 22 } },
    title: { run: { ...HEADING, size: 32 }, paragraph: { spacing: { after: 200 } } },
    heading1: { run: { ...HEADING, size: 26 }, paragraph: { keepNext: true, spacing: { before: 280, after: 120 } } },
  },
  paragraphStyles: [
    {
      id: 'Bibliography',
      name: 'Bibliography',
      paragraph: { keepLines: true, indent: INDENT, spacing: { after: 100 } },
    },
  ],
};
const NUMBERS = { reference: 'references', level: 0 };
const NUMBERING = {
  config: [
    { ...NUMBERS, levels: [{ level: 0, format: 'decimal', text: '%1.', style: { paragraph: { indent: INDENT } } }] },
  ],
} as const;

const RUNS: Record<Style, IRunOptions> = {
  italic: { italics: true },
  bold: { bold: true },
  code: { font: 'Courier New' },
  smallcaps: { smallCaps: true },
  sub: { subScript: true },
  sup: { superScript: true },
};

function runsOf(text: RichText, format: IRunOptions = {}): ParagraphChild[] {
  return text.flatMap((node) => {
    if (typeof node === 'string') return new TextRun({ ...format, text: node });
    if (!('children' in node)) return [];
    if (node.kind !== 'link') return runsOf(node.children, { ...format, ...RUNS[node.kind] });
    return new ExternalHyperlink({
      link: node.url,
      children: runsOf(node.children, { ...format, style: 'Hyperlink' }),
    });
  });
}

function paragraphOf({ number, reference }: ListedReference, isNumberedByWord: boolean): Paragraph {
  const typed = number && !isNumberedByWord ? [new TextRun({ children: [`${number}.`, new Tab()] })] : [];
  return new Paragraph({
    style: 'Bibliography',
    numbering: isNumberedByWord ? NUMBERS : undefined,
    children: [...typed, ...runsOf(mathsAsText(reference))],
  });
}

export function toDocx(list: ReferenceList): Promise<Uint8Array> {
  const { title, groups, isRightToLeft: bidirectional } = list;
  const isNumberedByWord = countsUp(list);
  const children = [
    new Paragraph({ heading: 'Title', text: title, bidirectional }),
    ...groups.flatMap(({ heading, entries }) => [
      ...(heading ? [new Paragraph({ heading: 'Heading1', text: heading, bidirectional })] : []),
      ...entries.map((entry) => paragraphOf(entry, isNumberedByWord)),
    ]),
  ];
  const properties = { title, creator: 'Offprint', lastModifiedBy: 'Offprint' };
  return Packer.toBuffer(
    new Document({ ...properties, styles: STYLES, numbering: NUMBERING, sections: [{ children }] }),
  );
}
