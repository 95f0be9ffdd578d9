import { expect, test } from 'vitest';
import { jekyll, moved, page } from './moving.ts';

const bodyOf = async (text) =>
  (await moved(jekyll('other', '', { 'index.md': page('title: Home', text) }))).read('content/pages/index.mdx').body;

test.each([
  ['Take $a_i * b_i * c$ here.', 'Take <Formula tex="a_i * b_i * c" /> here.'],
  ['Take $$x<y$$ here.', 'Take <Formula tex="x&lt;y" /> here.'],
  [String.raw`Take \\(\alpha\\) here.`, String.raw`Take <Formula tex="\alpha" /> here.`],
  [String.raw`<p>Take \(x &gt; 2^n\)</p>`, 'Take <Formula tex="x &gt; 2^n" />'],
  ['So:\n\n$$\n\\frac{1}{2}\n$$\n\nDone.', 'So:\n\n<Formula tex="\\frac{1}{2}" block />\n\nDone.'],
  ['<table><tr><td>$|x|$</td></tr></table>', '| |\n| --- |\n| <Formula tex="&#124;x&#124;" /> |'],
  ['A $\\text{"/>}{1+1}$ b', 'A <Formula tex="\\text{&quot;/&gt;}{1+1}" /> b'],
])('the formula in %j is set', async (text, body) => {
  expect(await bodyOf(text)).toBe(body);
});

test.each([
  ['From $5 to $10.', 'From $5 to $10.'],
  ['Grants of $50k/$100k.', 'Grants of $50k/$100k.'],
  ['Set $HOME and $PATH.', 'Set $HOME and $PATH.'],
  ['Type `$a$` there.', 'Type `$a$` there.'],
  [String.raw`Oduya \(2020\) wrote.`, 'Oduya (2020) wrote.'],
  ['Take $$\\nosuch{x}$$ here.', 'Take `\\nosuch{x}` here.'],
])('%j stays text', async (text, body) => {
  expect(await bodyOf(text)).toBe(body);
});

test('an environment needs no dollars, and a reference to it gives its number', async () => {
  const text = String.raw`By \eqref{b}:
\begin{equation}
\label{a} x = 1
\end{equation}
\begin{align}
y &= 2 \label{b}
\end{align}`;
  expect((await bodyOf(text)).split('\n\n')).toEqual([
    'By (2):',
    String.raw`<Formula tex="x = 1\qquad(1)" block />`,
    String.raw`<Formula tex="\begin{aligned}y &amp;= 2 \qquad(2)\end{aligned}" block />`,
  ]);
});

test('a block that cannot be read stays as code, and the page goes on after it', async () => {
  expect(await bodyOf('$$\\frac{\n\\right$$\n\nThen **more**.')).toBe('```\n\\frac{\n\\right\n```\n\nThen **more**.');
});

test('numbers run on past code, each labelled row has its own, and a comment stays hidden', async () => {
  const code = '```\n\\begin{equation}\n\\label{z}\n\\end{equation}\n```';
  const text = String.raw`\begin{align}
x &= 1 \label{a} \\ % a guess
y &= 2 \label{b}
\end{align}

${code}

By $\eqref{b}$ and ${'`\\eqref{a}`'}.`;
  expect((await bodyOf(text)).split('\n\n')).toEqual([
    String.raw`<Formula tex="\begin{aligned}x &amp;= 1 \qquad(1)\\ y &amp;= 2 \qquad(2)\end{aligned}" block />`,
    code,
    'By (2) and `\\eqref{a}`.',
  ]);
});

test('an environment may have dollars around it', async () => {
  expect(await bodyOf('$$\n\\begin{align*}x &= 1\\end{align*}\n$$')).toBe(
    String.raw`<Formula tex="\begin{aligned}x &amp;= 1\end{aligned}" block />`,
  );
});

test('a number follows a whole matrix, in dollars too', async () => {
  const matrix = String.raw`\begin{pmatrix}1\\2\end{pmatrix}`;
  const text = `$$\\begin{equation}\\label{a} A=${matrix}\\end{equation}$$\n\nSee \\eqref{a}.`;
  expect(await bodyOf(text)).toBe(`<Formula tex="A=${matrix}\\qquad(1)" block />\n\nSee (1).`);
});
