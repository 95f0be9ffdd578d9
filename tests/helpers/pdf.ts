import { deflateSync } from 'node:zlib';

/** A line of text, with its size in points unless that is 10. A negative size runs up the margin. */
export type Printed = string | [size: number, text: string];

export const BODY = Array.from(
  { length: 14 },
  () => 'the water rose and fell again while the gauges were read each day',
);

export function stream(content: string | Buffer, keys = '') {
  const bytes = deflateSync(typeof content === 'string' ? Buffer.from(content, 'latin1') : content).toString('latin1');
  return `<< ${keys} /Filter /FlateDecode /Length ${bytes.length} >>\nstream\n${bytes}\nendstream`;
}

/** A PDF of one page, whose content is object 4. `objects` are numbered from 5. */
export function rawPdf(content, { size = [595, 842], objects = [], resources = '', catalog = '', trailer = '' } = {}) {
  const font = '/Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >> >>';
  const all = [
    `<< /Type /Catalog /Pages 2 0 R ${catalog} >>`,
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 ${size.join(' ')}] /Contents 4 0 R /Resources << ${font} ${resources} >> >>`,
    stream(content),
    ...objects,
  ];
  let file = '%PDF-1.4\n';
  const entries = all.map((object, at) => {
    const offset = file.length;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
    return `${String(offset).padStart(10, '0')} 00000 n \n`;
  });
  const table = `xref\n0 ${all.length + 1}\n0000000000 65535 f \n${entries.join('')}`;
  const end = `trailer\n<< /Size ${all.length + 1} /Root 1 0 R ${trailer} >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + end, 'latin1');
}

export function pdf(lines: Printed[], options = {}) {
  let height = (options.size?.[1] ?? 842) - 40;
  const content = lines.map((line) => {
    const [size, text] = typeof line === 'string' ? [10, line] : line;
    const place = size < 0 ? '0 1 -1 0 30 200' : `1 0 0 1 50 ${(height -= size * 1.3)}`;
    return `BT /F ${Math.abs(size)} Tf ${place} Tm (${text.replace(/[()\\]/g, '\\$&')}) Tj ET`;
  });
  return rawPdf(content.join('\n'), options);
}

/** The first page of a paper, with any lines above its title and at its foot. */
export function paperPdf(title: string, { by = 'Nell Oduya', above = [], below = [] } = {}) {
  return pdf([...above, ...title.split('\n').map((line) => [17, line]), [12, by], ...BODY, ...below]);
}
