import { describe, expect, test } from 'vitest';
import { fromHtml, plainFromHtml } from '../../src/text/from-html.ts';
import { paragraphs, type RichText, toPlain } from '../../src/text/rich-text.ts';
import { portableTex } from '../../src/text/tex/portable.ts';
import { fromTex } from '../../src/text/tex/read.ts';
import { toTex } from '../../src/text/tex/write.ts';
import { toHtml } from '../../src/text/to-html.ts';

const readTex = (tex: string): RichText => fromTex(portableTex(tex));

describe('from TeX', () => {
  test.each([
    [String.raw`Pekkil{\"a}, \v{S}koda, Garc\'{\i}a, Stra\ss e, {\L}\'od\'z`, 'Pekkilä, Škoda, García, Straße, Łódź'],
    ["``Fast''---or 1--2 {GPU}s", '“Fast”—or 1–2 GPUs'],
    [String.raw`R\&D at 50% & a_b #1`, 'R&D at 50% & a_b #1'],
    ['Dı\u0301az', 'Díaz'],
    ['From $5 to $10', 'From $5 to $10'],
    ['Fig.~3 has ~5 parts', 'Fig. 3 has ~5 parts'],
    [String.raw`$O(n^2)$, $\alpha$-stable, H$_2$O, 50$^{th}$`, 'O(n²), α-stable, H₂O, 50th'],
    [String.raw`NC\({}^{\mbox{1}}\)`, 'NC¹'],
    [String.raw`$\text{big data}$`, 'big data'],
    [String.raw`\private{Kept} \LaTeX is`, 'Kept LaTeX is'],
    [String.raw`Knots\footnote{Funded.}`, 'Knots'],
    [String.raw`{\textdollar}{\textbackslash}mathrm\{AC\}{\^{}}0{\textdollar} circuits`, 'AC⁰ circuits'],
    [String.raw`On \{GPU\} and \{a, b\}`, 'On GPU and {a, b}'],
    ['Knots &amp; List<T> &#233;', 'Knots & List<T> é'],
  ])('%s', (tex, plain) => {
    expect(toPlain(readTex(tex))).toBe(plain);
  });

  test.each([
    [String.raw`\emph{E. coli} and {\bf bold} type`, '<i>E. coli</i> and <b>bold</b> type'],
    ['<i>in vivo</i> CO<sub>2</sub>', '<i>in vivo</i> CO<sub>2</sub>'],
    [String.raw`\href{https://example.org/a_b}{site}`, '<a href="https://example.org/a_b">site</a>'],
    [String.raw`\href{javascript:alert(1)}{site}`, 'site'],
    ['<script>alert(1)</script>', '&lt;script&gt;alert(1)&lt;/script&gt;'],
  ])('%s as HTML', (tex, html) => {
    expect(toHtml(readTex(tex))).toBe(html);
  });

  test('maths becomes MathML, which holds no link', () => {
    expect(toHtml(readTex('$x^2$'))).toMatch(/^<math.*<msup>/);
    expect(toHtml(readTex(String.raw`$\href{javascript:alert(1)}{x}$`))).not.toContain('href=');
  });
});

describe('from JATS and HTML', () => {
  test.each([
    ['<jats:italic>E. coli</jats:italic> at 10<sup>3</sup>', '<i>E. coli</i> at 10<sup>3</sup>'],
    ['&lt;i&gt;twice&lt;/i&gt; &amp;amp; again', '<i>twice</i> &amp; again'],
    ['List<T> where a < b & R&D&notes', 'List&lt;T&gt; where a &lt; b &amp; R&amp;D&amp;notes'],
    ['<a href="javascript:alert(1)" onclick="x">text</a>', 'text'],
    ['<mml:math><mml:msup><mml:mi>x</mml:mi><mml:mn>2</mml:mn></mml:msup></mml:math>', 'x²'],
    [String.raw`Exposici\'on de D\'Arcy`, "Exposición de D'Arcy"],
    ['soft\u00ADhyphen\u202E  and\nspace', 'softhyphen and space'],
  ])('%s', (source, html) => {
    expect(toHtml(fromHtml(source))).toBe(html);
  });

  test.each([
    ['Roots of<i>Salix alba</i>on Banks', 'Roots of Salix alba on Banks'],
    ['The <i>n</i>th <i>trans</i>activator of<i>Drosophila</i>', 'The nth transactivator of Drosophila'],
    [
      'Al|<sub>2</sub>|O|<sub>3</sub>|Films (|<i>in situ</i>|), TiO|<sub>2</sub>|NPs',
      'Al₂O₃ Films (in situ), TiO₂ NPs',
    ],
    ['Uptake Of|<sup>13</sup>|C per m|<sup>2</sup>|In Water', 'Uptake Of ¹³C per m² In Water'],
    ['&amp;lt;scp&amp;gt;DNA&amp;lt;/scp&amp;gt; and &lt;b&gt; in <i>Homo sap', 'DNA and <b> in Homo sap'],
    ['<math><mmultiscripts><mi>C</mi><mprescripts/><none/><mn>14</mn></mmultiscripts></math>', '¹⁴C'],
    [String.raw`Fran\c cois on \textit{in vivo} R\&D with {GPU}s`, 'François on in vivo R&D with GPUs'],
    [String.raw`\ensuremath{\beta} decay by \mine{this} tool`, String.raw`β decay by \mine{this} tool`],
    [String.raw`Crohn\'s and O\'Brien\'s \"own\" Wi\'sla`, `Crohn's and O'Brien's "own" Wiśla`],
    [String.raw`w\o C:\temp\new on {111} -- a~b`, String.raw`w\o C:\temp\new on {111} -- a~b`],
  ])('%s, where | is a line break and an indent', (source, plain) => {
    expect(toPlain(fromHtml(source.replaceAll('|', '\n      ')))).toBe(plain);
  });

  test("a short field that is an astronomer's macro names the journal", () => {
    expect(plainFromHtml(String.raw`\aj`)).toBe('The Astronomical Journal');
  });

  test('paragraphs stay, and the heading "Abstract" goes', () => {
    const abstract = fromHtml('<jats:title>Abstract</jats:title><jats:p>One.</jats:p> <jats:p>Two.</jats:p>');
    expect(paragraphs(abstract).map(toPlain)).toEqual(['One.', 'Two.']);
  });
});

describe('to TeX', () => {
  test.each([
    ['Stencils on Fermi and Kepler graphics cards', 'Stencils on {Fermi} and {Kepler} graphics cards'],
    ['Tuning CUDA Kernels in SkelCL', 'Tuning {CUDA} Kernels in {SkelCL}'],
    ['50% of R&D by Pekkilä', String.raw`50\% of {R}\&{D} by Pekkil{\"a}`],
  ])('protects the capitals of %s', (title, tex) => {
    expect(toTex([title], { protectCapitals: true })).toBe(tex);
  });

  test.each([
    'a_b ^ ~ {GPU} \\emph $5',
    "-- and '' and `",
    'M\\"uller \\alpha $k$ <i>x</i><br/> f"ur',
    'Łódź ≤ 3 μm',
    'Кириллица 林',
  ])('%s reads back', (text) => {
    expect(toPlain(readTex(toTex([text])))).toBe(text);
  });
});
